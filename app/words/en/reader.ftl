
## Why a book can’t be read

