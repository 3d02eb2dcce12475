
## Study

