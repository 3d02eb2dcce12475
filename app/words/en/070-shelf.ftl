## Book files and problems

check-title = Book files and problems
check-lede = For whoever runs this site: which files in the books folder can be played, and what is wrong with the others.
check-again = Check again
check-summary =
    { $books ->
        [one] { $books } book
       *[other] { $books } books
    } in { $series } series, { $problems ->
        [one] { $problems } problem
       *[other] { $problems } problems
    }.
check-waiting =
    { $count ->
        [one] { $count } file still to be read.
       *[other] { $count } files still to be read.
    }
# A blank is a word that the mode Response Descriptor can ask for.
check-book-counts =
    { $chapters ->
        [one] { $chapters } chapter
       *[other] { $chapters } chapters
    } · { $passages ->
        [one] { $passages } passage
       *[other] { $passages } passages
    } · { $blanks ->
        [one] { $blanks } blank
       *[other] { $blanks } blanks
    }
check-activities = Guess It and Study
check-warnings-hidden =
    { $count ->
        [one] One warning, which is hidden while No spoilers is on.
       *[other] { $count } warnings, which are hidden while No spoilers is on.
    }
check-warning = Warning: { $warning }
check-problem = { $file }: { $problem }

## Book files and problems: questions that players have reported

check-reported = Reported questions
# $command is what to type on the command line.
check-reported-how = A report leaves this list once its fault is mended. To drop one that is mistaken, run { $command }.
# $reason is one of "Wrong chapter", "Not story" and "Garbled".
check-reported-heading =
    { $count ->
        [one] { $reason }, reported once
       *[other] { $reason }, reported { $count } times
    }
# $number is what the host calls the report by.
check-reported-place = Number { $number } · { $series } · { $file }
check-reported-show = Show the passage and its cure (may spoil the book)
check-reported-chapter = The site has it in “{ $chapter }”.
# $count is the number of cures that follow. Each is a few lines for the file at $path.
check-reported-add =
    { $count ->
        [one] Add these lines at the end of { $path } in the books folder. Make the file if there is none.
       *[other] Add one of these at the end of { $path } in the books folder. Make the file if there is none.
    }
check-reported-more =
    { $count ->
        [one] { $count } more is listed by { $command }.
       *[other] { $count } more are listed by { $command }.
    }
check-reported-waiting =
    { $count ->
        [one] { $count } report is about a book that hasn’t been opened yet. Check again in a moment.
       *[other] { $count } reports are about books that haven’t been opened yet. Check again in a moment.
    }
check-copy = Copy these lines
check-copy-failed = This browser wouldn’t copy. Select the lines yourself.
remedy-start = Start a chapter there, under a title of your choice:
remedy-join = Join its chapter to the one before:
remedy-rename = Give its chapter a title of your choice:
remedy-leave-out = Leave its whole chapter out:
remedy-ban = Never ask this passage:

