
## The quiz: reporting a question

