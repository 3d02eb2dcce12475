## The quiz: modes

mode-normal = Normal
mode-normal-description = Name the book, then the chapter. One wrong book ends the run.
mode-timed = Timed
mode-timed-description = As many as you can in 60 seconds. Mistakes cost only time.
mode-minimum = Minimum Context
mode-minimum-description = Start with one word. The fewer you need, the more you score.
mode-specific = Specific Books
mode-specific-description = Normal, on only the books that you tick.
mode-descriptor = Response Descriptor
mode-descriptor-description = Whispered, or roared? Type how it was said. Three lives.
mode-practice = Practice
mode-daily = Daily
mode-challenge = Challenge
mode-forgiving-description = Name the book, then the chapter. No mistake ends it.

## The quiz: points

# $number is the figure as it is shown. $count is the same figure, to choose the plural by.
points-count =
    { $count ->
        [one] { $number } point
       *[other] { $number } points
    }

## The quiz: why a run can't start

mode-no-passages = This series has no passage that can be asked.
mode-no-blanks = This series has no dialogue with tags like “she whispered”. Try one of the other modes.
setup-no-books = No book is ticked. Tick at least one.
setup-wrong-books = The books in play don't match the series. Reload the page and start again.
setup-nothing-to-ask = These books have nothing to ask in this mode. Choose other books or another mode.
setup-nothing-read = What you have read has nothing to ask in this mode. Mark more as read, or choose another mode.

## The quiz: why a move is refused. Each is a clause in a sentence that says why a run can't be checked.

move-after-end = a move comes after the end of the run
move-backwards = a move is earlier than the one before it
move-too-late = a move comes after the 60 seconds
move-out-of-turn = a move doesn't belong to this step or this mode
move-no-such-choice = a move names a book or chapter that wasn't offered
move-not-a-guess = a guess has no letters, or too many

## The quiz: the play screen

play-back = Back to { $series }
# Which question of a round this is.
play-position = { $number } of { $length }
play-score = Score
play-time = Time
play-ten-seconds-left = Ten seconds left
play-lives = { $left } of { $total } lives left
play-end-run = End run
play-passage = Passage
# $cause is one or more whole sentences.
play-no-text = { $cause } Your run is saved, and the clock has stopped.
play-unknown-kind = This page is too old to show these questions. Reload it.
# For screen readers.
play-right-book = Right book. Now the chapter.
play-next = Next
play-see-score = See your score
play-wait-for-me = Wait for me after each answer (not in Timed)
choice-which-book = Which book is this from?
choice-which-chapter = Which chapter of { $book }?
# The first words of a chapter that has only a number.
choice-opening-words = { $words } …
choice-search = Find a chapter
choice-search-hint = Type a title or a number
choice-no-match = No chapter matches. Try fewer letters, or its number.
words-add = + Add a word
words-worth = Worth { $points }
blank-question = How was it said?
blank-guess = Guess
blank-hint = Hint: first letter, for ½ point
blank-empty-guess = Type a word first. An empty guess costs nothing.
# For screen readers, in place of the missing word.
blank-here = (blank)
# For screen readers: the text before the missing word, and after it.
blank-spoken = { $head }(blank){ $tail }
blank-starts-with = It starts with { $letter }.

## The quiz: the list of keys. A key-… is a key's name, and a keys-… says what keys do.

key-enter = Enter
key-escape = Esc
keys-title = Keys and settings
keys-digits = Choose a book, or a chapter of a short book
keys-letters = In a long book, type part of a chapter’s title or its number
keys-arrows = Move through the choices
keys-enter = Choose, guess, or go on to the next passage
keys-plus = Add a word, or show the first letter
keys-escape = Clear what you typed, or close this list
keys-question-mark = Show this list

## The quiz: after an answer

verdict-correct = Correct
verdict-typo = Close enough
verdict-wrong-chapter = Right book, wrong chapter
verdict-wrong-book = Wrong book
verdict-timeout = Out of time
verdict-wrong-word = Not that word
verdict-points = +{ $points }
# The word that was blanked, and where it is from.
verdict-word = “{ $word }”
verdict-word-source = { $book }, { $chapter }
verdict-you-typed = You typed “{ $given }”
verdict-you-chose = You chose { $given }
# For screen readers. $verdict is one of the first six above.
verdict-spoken = { $verdict }. The answer is { $answer }, in { $source }. Score { $score }.
where-it-was = Where it was
where-chapter = Chapter { $number } of the { $total } in play
where-early =
    { $count ->
        [one] You were { $count } chapter early
       *[other] You were { $count } chapters early
    }
where-late =
    { $count ->
        [one] You were { $count } chapter late
       *[other] You were { $count } chapters late
    }
where-other-book = You were in another book
review-title = Your answers, the last first
review-earlier = Show earlier answers
review-around = Read around it
review-book-changed = This book has changed or left the shelf, so the text around it can’t be shown.
review-unread = No spoilers is on, and you haven’t marked this chapter as read.

## The quiz: starting and ending

# A page's name, then its series'.
quiz-tab-title = { $page } · { $series }
start-loading = Finding a passage…
start-failed = This run can’t start
start-choose-books = Choose books
start-say-what-is-read = Say what you have read
start-other-modes = Other modes
end-title = Run over
end-series-and-mode = { $series } · { $mode }
end-wrong-book = That was another book
end-time = Time’s up
end-complete = You played every question
end-lives = Out of lives
end-stopped = You closed the book
end-new-best = New personal best
end-facts = { $right } of { $asked } right · Your best is { $best }
end-facts-no-spoilers = { $right } of { $asked } right · Your best with no spoilers is { $best }
end-facts-practice = { $right } of { $asked } right · Practice stays off the boards
end-play = Play
end-play-again = Play again
end-practise-more = Practise more
end-no-run = No run to show
end-no-run-why = This page shows the run that was last finished in this browser.

## The quiz: a series' page

passage-count =
    { $count ->
        [one] { $count } passage
       *[other] { $count } passages
    }
# "3 books · 2,000 passages".
modes-facts = { $books } · { $passages }
modes-link-title = The { $series } quiz
modes-link-description = See a passage, then name its book and chapter.
modes-list = Modes
modes-opened-label = Books opened
modes-opening = Opening books: { $opened } of { $books }. You can start now.
modes-all-open = Every book is open.
modes-not-opened =
    { $count ->
        [one] { $count } book didn’t open, and will be tried again in play.
       *[other] { $count } books didn’t open, and will be tried again in play.
    }
modes-no-books = None of this series’ files can be played. The reasons are below.
modes-resume = Resume at { $score }
modes-best = Best { $score }
modes-daily = The daily
modes-daily-note = Five passages, the same for everyone
modes-boards = Leaderboards
modes-boards-note = With replays of the best runs
modes-map-note = What you know, and what to practise
modes-no-spoilers-off = Keep to what you have read
modes-no-spoilers-on =
    { $total ->
        [one] On: { $read } of { $total } chapter
       *[other] On: { $read } of { $total } chapters
    }
modes-no-spoilers-doubt = A book has changed. Check how far you have read.
modes-problems = Files that need attention

## The quiz: Specific Books

ticks-heading = Which books?
ticks-list = Books to play on
ticks-select-all = Select all
ticks-clear-all = Clear all
ticks-count =
    { $count ->
        [0] Tick at least one book.
        [one] { $count } book ticked
       *[other] { $count } books ticked
    }
ticks-start = Start

