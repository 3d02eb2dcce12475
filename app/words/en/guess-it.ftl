
## Guess It

