
## The quiz: playing

