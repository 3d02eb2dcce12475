## The quiz: modes

mode-pinpoint = Pinpoint
# $level is one of the levels' names.
mode-pinpoint-at = Pinpoint, { $level }
mode-pinpoint-description = Read a passage, and put a pin where it is in the book. The closer you get, the more you score.
level-legend = Level
level-easy = Easy
level-easy-description = Choose from four chapters that lie far apart.
level-standard = Standard
level-standard-description = Ten passages that a reader can place.
level-expert = Expert
level-expert-description = Any passage at all, however little it gives away.
mode-normal = Normal
mode-normal-one-book-description = Name the exact chapter, for a point each. Play until you want to stop.
mode-minimum-one-book-description = A passage starts as one word. Name its chapter from as few words as you can.
mode-normal-description = Name the book, then the exact chapter. One wrong book ends the run.
mode-timed = Timed
mode-timed-description = Place as many passages as you can in 60 seconds. Mistakes cost only time.
mode-minimum = Minimum Context
mode-minimum-description = A passage starts as one word. The fewer words you need, the more you score.
mode-specific = Specific Books
mode-specific-description = The same as Normal, on only the books that you choose.
mode-descriptor = Response Descriptor
mode-descriptor-description = Whispered, or roared? Type the missing word that says how a line was spoken. Three lives.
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
setup-no-books = No book is chosen. Choose at least one.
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
# A sign at the foot of a passage that goes on below.
play-more-below = More below
play-get-ready = Get ready
play-wait-for-me = Wait for me after each answer (not in Timed)
choice-which-book = Which book is this from?
choice-which-chapter = Which chapter of { $book }?
# The first words of a chapter.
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

## The quiz: Pinpoint

pin-play = Play
pin-continue =
    { $answered ->
        [0] Continue your game
        [one] Continue: { $points } after { $answered } passage
       *[other] Continue: { $points } after { $answered } passages
    }
pin-show-more = Show more
pin-worth-and-cost = Worth { $points }. Showing more costs a fifth.
pin-read-on = Read on
pin-search-books = Find a book
pin-search-stories = Find a book, story or chapter
pin-search-chapters = Find a chapter by title or number
pin-search-no-match = Nothing matches. Try fewer letters.
pin-more-books =
    { $count ->
        [one] Search to find { $count } more book.
       *[other] Search to find { $count } more books.
    }
pin-where = Where in { $book }?
pin-where-after-wrong-book = It’s from { $book }. Place it for half points.
pin-earlier = One chapter earlier
pin-later = One chapter later
pin-confirm = Pin it here
pin-exact = Spot on!
pin-exact-after-wrong-book = Right chapter, for half points
pin-early =
    { $count ->
        [one] You were { $count } chapter early
       *[other] You were { $count } chapters early
    }
pin-late =
    { $count ->
        [one] You were { $count } chapter late
       *[other] You were { $count } chapters late
    }
pin-you-named = You chose { $book } as the book.
pin-your-pin = Your pin was on { $chapter }.
# For screen readers: the chapter under the pin, with its first words.
pin-spoken = { $title }. { $opening }. { $number } of { $total }.
# These three are for screen readers too.
pin-shown-more-spoken = The passage now has more text around it, and is worth { $points }.
pin-wrong-book-spoken = Wrong book. Place the passage in the right one, for half points.
pin-verdict-spoken = { $verdict }. { $points }. The answer is { $answer }, in { $source }. Score { $score }.
# What the end of a game says, from the best score to the worst.
praise-perfect = Perfect!
praise-superb = You know it by heart
praise-very-good = Very well read
praise-good = You know your way around
praise-fair = It’s coming back to you
praise-low = A good excuse to read it again

## The quiz: the list of keys. A key-… is a key's name, and a keys-… says what keys do.

key-enter = Enter
key-escape = Esc
keys-title = Keys and settings
keys-digits = Choose a book, or a chapter of a short book
keys-letters = In a long book, type part of a chapter’s title or its number
keys-arrows = Move through the choices
keys-enter = Choose, guess, or go on to the next passage
keys-pin = Move the pin. Home and End go to the first and last chapter.
keys-plus = Show more, add a word, or show the first letter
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
review-earlier = Show earlier answers

## The quiz: starting and ending

# A page's name, then its series'.
quiz-tab-title = { $page } · { $series }
start-loading = Finding a passage…
start-failed = This run can’t start
start-choose-books = Choose books
start-say-what-is-read = Say what you have read
start-other-modes = Other games
end-title = Run over
end-series-and-mode = { $series } · { $mode }
end-wrong-book = Wrong book, so the run is over
end-time = Time’s up
end-complete = You played every question
end-lives = Out of lives
end-stopped = You ended the run
end-cut-short = This run can’t go on
end-cut-short-why = Its books have changed, or you have changed what No spoilers allows. Your score so far counts.
# $number is the score, in large type.
end-points-of = { $number } out of { $most }
end-strips = How near each answer was
end-strips-truth = The passage
end-strips-guess = Your answer
end-see-passages = See the passages
end-new-best = New personal best
end-facts = { $right } of { $asked } right · Your best is { $best }
end-facts-no-spoilers = { $right } of { $asked } right · Your best with no spoilers is { $best }
end-facts-pinpoint = { $right } of { $asked } spot on · Your best is { $best }
end-facts-pinpoint-no-spoilers = { $right } of { $asked } spot on · Your best with no spoilers is { $best }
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
modes-classic = Classic modes
modes-opened-label = Books loaded
modes-opening = Loading books: { $opened } of { $books }. You can play now.
modes-not-opened =
    { $count ->
        [one] { $count } book didn’t load. The game will try again.
       *[other] { $count } books didn’t load. The game will try again.
    }
modes-no-books = None of this series’ files can be played. The reasons are below.
modes-resume = Continue with { $points }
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
        [0] Choose at least one book.
        [one] { $count } book chosen
       *[other] { $count } books chosen
    }
ticks-run-left = You have a run in progress, with { $points }. Starting a new one ends it, and its score counts.
ticks-continue = Continue it
ticks-start = Start

