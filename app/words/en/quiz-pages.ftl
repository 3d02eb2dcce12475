
## The quiz: series, boards, dailies and challenges

