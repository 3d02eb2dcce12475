## The quiz: No spoilers

reading-title = No spoilers
reading-heading = What have you read?
reading-explanation = Nothing beyond it is asked or shown. Such runs keep their own bests, and stay off the boards.
reading-all = I’ve read them all
reading-clear-all = Clear all
reading-done = Done
reading-everything = Everything is in play
reading-count =
    { $total ->
        [one] { $read } of { $total } chapter read
       *[other] { $read } of { $total } chapters read
    }
# $field is where the player types a number.
reading-up-to = Up to chapter { $field } of { $total }
reading-not-a-chapter = Type a number from 1 to { $total }, or leave it empty for the whole book.
reading-last = The last one in play is “{ $chapter }”.
reading-in-doubt = This book’s chapters have changed, so less of it may be in play than you have read. Say again how far you are.
reading-is-right = This is right

## The quiz: the map

map-title = Your map
map-resume-practice = Resume practice
map-redo-misses = Redo my misses
map-practise-weakest = Practise my weakest chapters
map-misses =
    { $count ->
        [one] { $count } passage to redo. Practice stays off the boards.
       *[other] { $count } passages to redo. Practice stays off the boards.
    }
map-no-misses = No miss is left to redo. Practice stays off the boards.
map-nothing-to-practise = Nothing to practise yet. Play a run, and what you miss will be here.
map-chapters = Chapters
map-how-judged = Each is judged by your last { $count } answers. Choose one to see its name.
# $link is map-limited-link.
map-limited = Only { $link } is here.
map-limited-link = what you have read
map-known = Known
map-shaky = Shaky
map-weak = Weak
map-unasked = Not asked yet
map-cell-known = { $chapter }: known, { $right } of { $asked } right
map-cell-shaky = { $chapter }: shaky, { $right } of { $asked } right
map-cell-weak = { $chapter }: weak, { $right } of { $asked } right
map-cell-unasked = { $chapter }: not asked yet
map-book-known =
    { $total ->
        [one] You know { $known } of { $total } chapter.
       *[other] You know { $known } of { $total } chapters.
    }
map-over-time = Over time
map-accuracy = Accuracy in each run
map-percent = { $number }%
# For screen readers, in place of each chart.
map-accuracy-went = Accuracy went from { $first }% to { $last }%
map-score-went = Score went from { $first } to { $last }
# Before a list of modes to choose from.
map-scores-in = Scores in
map-table = Every run, as a table
map-table-date = Date
map-table-mode = Mode
map-table-score = Score
# The heading of a column of map-table-right-of.
map-table-right = Right
map-table-right-of = { $right } of { $asked }
map-challenges = Your challenges

