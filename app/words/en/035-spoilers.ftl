## The quiz: No spoilers

reading-title = No spoilers
reading-heading = What have you read?
reading-place = The last chapter you finished
reading-place-none = Choose a book and chapter
# $chapter is such as "Chapter 5".
reading-place-option = { $book }: { $chapter }
reading-place-how = Earlier books then count as read, and later ones as unread.
reading-place-is = That is “{ $chapter }”. Everything after it is hidden.
reading-place-set = Your place is saved.
# These three name a chapter without its title.
reading-chapter = Chapter { $number }
reading-part = Part { $number }
reading-part-and-chapter = { $part }, { $chapter }
reading-book-by-book = Or choose the books you have read
reading-explanation = You won’t be asked about anything you haven’t read, or shown it. While some is unread, your scores stay off the leaderboards.
reading-all = I’ve read them all
reading-all-done = Every book is marked as read.
reading-none = I’ve read none
reading-none-done = Every book is marked as unread.
reading-done = Done
reading-everything = Nothing is hidden
reading-count =
    { $total ->
        [one] { $read } of { $total } chapter read
       *[other] { $read } of { $total } chapters read
    }
# Before a list of reading-the-end and the book’s chapters.
reading-up-to = Read up to
reading-the-end = The end
reading-last = The last chapter you read is “{ $chapter }”.
reading-in-doubt = This book’s chapters have changed, so some that you have read may be hidden. Check how far you have read.
reading-is-right = This is right

## The quiz: what No spoilers hides

# $link is "what you have read".
spoilers-hidden = This question is hidden, since it isn’t from { $link }.
# $link is "what you have read".
spoilers-remedies-hidden = The fix is hidden, since it may name chapters beyond { $link }.
spoilers-you-chose-unread = You chose a chapter that you haven’t read yet
spoilers-heading = Before you go on
spoilers-leave = Don’t play now

## The quiz: looking back at answers

answers-title = Your answers, newest first
answers-around = Read the text around it
answers-book-changed = This book has changed or was removed, so the text around the passage can’t be shown.
answers-unread = This text is hidden, since you haven’t marked its chapter as read.
# After a wrong book was corrected, the player picked this chapter of the right one.
spoilers-then-you-chose = Then you chose { $chapter }
strip-chapter = Chapter { $number } of { $total }
strip-wrong-book = You chose the wrong book
# Follows strip-wrong-book.
strip-right-chapter = Then you found the right chapter

## The quiz: the map

map-title = Your map
map-empty = Your map is empty so far. Play a game, and each chapter that you are asked about gets a mark here that shows how well you know it.
map-empty-play = Choose a game
map-resume-practice = Continue practising
map-redo-misses = Retry the ones I got wrong
map-practise-weakest = Practise my weakest chapters
map-misses =
    { $count ->
        [one] { $count } passage to retry. Practice doesn’t count for the leaderboards.
       *[other] { $count } passages to retry. Practice doesn’t count for the leaderboards.
    }
map-no-misses = No wrong answer is left to retry. Practice doesn’t count for the leaderboards.
map-nothing-to-practise = Nothing to practise yet. When you get a passage wrong, you can retry it here.
map-chapters = Chapters
map-how-judged = Each square is a chapter, marked by your last { $count } answers about it. It takes at least two right answers to know one. Choose a square to see its name.
# $link is map-limited-link.
map-limited = The map shows only { $link }.
map-limited-link = what you have read
map-known = Known
map-shaky = Partly known
map-weak = Needs practice
map-unasked = Not asked yet
map-cell-known = { $chapter }: known, { $right } of { $asked } right
map-cell-shaky = { $chapter }: partly known, { $right } of { $asked } right
map-cell-weak = { $chapter }: needs practice, { $right } of { $asked } right
map-cell-unasked = { $chapter }: not asked yet
map-book-known =
    { $total ->
        [one] You know { $known } of { $total } chapter.
       *[other] You know { $known } of { $total } chapters.
    }
map-over-time = Over time
map-accuracy = Right answers in each game
map-percent = { $number }%
# For screen readers, in place of each chart.
map-accuracy-went = Accuracy went from { $first }% to { $last }%
map-score-went = Score went from { $first } to { $last }
# Before a list of modes to choose from.
map-scores-in = Scores in
map-table = Every game, as a table
map-table-date = Date
map-table-mode = Mode
map-table-score = Score
# The heading of a column of map-table-right-of.
map-table-right = Right
map-table-right-of = { $right } of { $asked }
map-challenges = Your challenges

