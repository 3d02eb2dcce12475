### Chapter Oracle in English. The format is Fluent: https://projectfluent.org/fluent/guide/

## Pieces that many messages use

verbatim = { $text }
list-comma = { ", " }
list-end = { $first } and { $last }
book-count =
    { $count ->
        [one] { $count } book
       *[other] { $count } books
    }

## Calls to the server

api-offline = The server can't be reached. Check your connection, then try again.
api-senseless-reply = The server's reply made no sense. It may be restarting: try again, or reload the page.
api-failed = The server failed to answer. Try again, or tell the site's host.

## The frame around every page

site-name = Chapter Oracle
# Under the icon on a phone's home screen.
site-short-name = Oracle
site-description = Read a passage. Name its book, then its chapter.
site-tab-title = { $title } · Chapter Oracle
site-cannot-start = The games couldn’t start. Check your connection and reload the page. If it happens again, update your browser.
site-activities = Activities
site-quiz = Quiz
site-guess-it = Guess It
site-study = Study
# The title of a page whose code is still on its way.
area-title = One moment
area-loading = Turning the page…
area-failed = This page couldn’t be fetched. Check your connection, then try again. If the site was just updated, reload the page.
footer-transfer = Take it with you
footer-library-check = Library check
footer-feedback = Bugs, wishes and accessibility
footer-donate = Donate
footer-copy-address = Copy the site’s address
footer-copy-failed = Copy it yourself: { $address }

## Controls that many pages have

ui-cancel = Cancel
ui-close = Close
ui-copied = Copied.
ui-dismiss = Dismiss
ui-try-again = Try again
ui-storage-not-promised = This browser hasn’t promised to keep what you save here, and some clear a site’s data after a week without a visit. Export your work to be safe.
share-link = Link
share-copy = Copy link
share-copy-failed = This browser wouldn’t copy. The link is selected: copy it yourself.
share-code = QR code of the link
share-code-too-long = This link is too long for a QR code that scans well. Send the link, or the file.
share-code-enlarge = Fill the screen
share-code-shrink = Make it small
# $flag is what to type on the command line.
share-loopback = This address works only on this computer, so other devices can’t open the link. Start the server with { $flag }, and open the site by this computer’s name or network address.

## The manual, and addresses that lead nowhere

manual-title = Player’s manual
manual-loading = Opening the manual…
missing-page = This page is missing
missing-page-why = Nothing is at this address. It may be mistyped.
missing-go-home = Go to the first page

## A site with a password, and what the server refuses before any page

sign-in = Sign in
sign-in-why = This library is private. Whoever runs it can give you the password.
sign-in-password = Password
sign-in-wrong = That isn’t the password. Try again.
sign-in-cut-short = That didn’t arrive whole. Try again.
sign-in-too-many = There were too many wrong passwords. Wait { $seconds } s, then try again.
signed-in = You are signed in
signed-in-onward = Go to the library
sign-out = Sign out
refused-signed-out = This site is private. Reload the page to sign in.
refused-other-site = This request came from another site, so it was refused. If the site is behind a proxy, have that pass the Host header on unchanged.
unknown-host-name = Unknown name

## Signs while a page's data loads

loading-shelves = Looking along the shelves…
loading-series = Taking the books down…
loading-book = Opening the book…
loading-board = Fetching the board…
loading-replay = Fetching the replay…
loading-passages = Fetching the passages…
loading-calendar = Looking at the calendar…
loading-challenge = Opening the challenge…
loading-link = Making the link…
loading-sets = Looking for sets…
loading-own-sets = Looking in this browser…
loading-game = Opening the game…
loading-editor = Opening the editor…
loading-study-book = Opening your book…

## Opening books

# $status is an HTTP status, such as 503.
book-not-sent = The server can't send a book just now (status { $status }). Try again in a moment.
library-no-answer = The books folder isn't answering. Try again in a moment.
# $cause is what the operating system said.
library-book-away = This book can't be read just now: { $cause }. Try again once the books folder is back.
library-text-away = The text of this series can't be read just now. Try again later.
books-changed = The books have changed on the server. Reload the page.
book-no-access = The file can't be read. Check that it is still there, and choose it again.
book-gone = The book is no longer on this device. Add it again under Your own books.
books-storage-blocked = This browser won't let the site at its storage. Allow site data, then try again.
books-stored-unreadable = What is stored for this series can't be read. Remove it under Your own books, and add its books again.
books-worker-stopped = The part of the page that opens books has stopped. Try again, or reload the page.

## The first page

shelf-title = Choose a series
shelf-heading = How well do you know your books?
shelf-list = Series
shelf-offline = The server can’t be reached.
# $cause is a whole sentence.
shelf-unreached = { $cause } These series are on this device, and play without it.
shelf-search = Find a series
shelf-search-hint = Find a series or an author
shelf-found =
    { $count ->
        [0] No series has that in its name or author.
       *[other] { $count } series found.
    }
shelf-problem-count =
    { $count ->
        [one] { $count } problem
       *[other] { $count } problems
    }
shelf-own = your own
shelf-last-played = Last played
shelf-add-books = Put books on these shelves
shelf-add-books-how = These tales come with the site, retold by a language model. If you are the host, make a folder in { $folder } for each series, put its books in it, and reload this page.
series-missing = This series isn’t here
series-missing-why = It may have been renamed or taken off the shelf. Your scores in it are kept.
mode-missing = There is no such mode
mode-missing-why = The address may be mistyped.

## A player's own books

own-title = Your own books
own-lede = Play on the books that you have. They never leave this device.
own-loading = Looking along your shelf…
# $link is own-offer-link.
own-offer = Or play on { $link }. They stay on this device.
own-offer-link = your own books
own-choose-files = Choose EPUB files or other books
own-choose-folder = Choose a folder
own-choose-how = EPUB, Kindle and FB2 files all play. Books that you choose or drop here together make one series.
own-drop = Drop your books to play on them
own-reading = Reading book { $number } of { $count }…
own-progress = Books read
own-none-picked = That holds no books.
own-none-added = No book was added.
own-added =
    { $count ->
        [one] Added { $count } book.
       *[other] Added { $count } books.
    }
own-added-some =
    Added { $count ->
        [one] { $count } book
       *[other] { $count } books
    }, and left out { $left_out ->
        [one] { $left_out } file
       *[other] { $left_out } files
    }.
own-left-out = Files that were left out
own-file-too-large = The file is over { $megabytes } MB. Use an edition with fewer pictures.
own-no-book = This isn't an EPUB, Kindle or FB2 file. If it is a book, convert it, for example with Calibre.
own-folder-unpacked = This is an unpacked EPUB, as Apple Books keeps them. Make one file of it, for example with Calibre.
own-folder-empty = This folder holds no EPUB files or other books. Choose the one that has the books.
own-repeat = This book is in the series already, as “{ $title }”.
own-too-many = A series holds at most { $most } books. Make another series for the rest.
own-unnamed-series = My books
own-unreadable-series = An unreadable series
own-play = Play
own-add-books = Add books
own-rename = Rename
own-rename-title = Rename the series
own-rename-name = Name
own-rename-save = Save
own-renamed = The series was renamed.
own-remove = Remove
own-remove-named = Remove { $name }
own-remove-question = Remove { $name }?
own-remove-series = Remove the series
own-remove-series-effect = Its books and your scores in it are removed from this browser. Your files aren’t touched.
own-series-removed = The series was removed.
own-remove-book = Remove the book
own-remove-book-effect = It is taken out of this series. Your file isn’t touched.
own-book-removed = The book was removed.
own-unsaved-full = This browser’s storage is full, so the latest changes to this series last only until you reload or leave. You can play it now. Remove another series or free some space to keep it.
own-unsaved-blocked = This browser blocks storage, so the latest changes to this series last only until you reload or leave. You can play it now. Allow site data to keep it.
own-dropped-full = This browser’s storage is full, so the books that you added last only until you reload or leave. You can play them now.
own-dropped-blocked = This browser blocks storage, so the books that you added last only until you reload or leave. You can play them now.
own-save-again = Try to keep it
own-keep-files = An export has your scores but not the books, so keep your book files too.

## What works with no network

offline-title = With no network
offline-preparing = The site is being stored on this device…
offline-ready = The site is stored on this device, and starts with no network.
offline-plain-http = The site can’t be installed or started with no network, because browsers allow that only over HTTPS. Its host can set that up. A page that is already open plays on.
offline-refused = This browser didn’t store the site, so it needs a network to start. Free some space, allow site data or leave private browsing, then reload.
offline-no-series = Once you have opened one of the site’s series, its books are kept here too.
offline-series = Of the site’s series, these are kept here too: { $names }.

## Why a book can’t be read

# $cause is one of the reader-damage-… messages.
reader-damaged = The file is damaged: { $cause }. Download or copy it again.
reader-damaged-or-unusual = The file is damaged: { $cause }. Download or copy it again. If other programs open it, convert it, for example with Calibre: ebook-convert FILE book.epub
reader-damage-empty = it is empty
reader-damage-cut-short = its end is missing, as when a download stops early
reader-damage-web-page = it is a web page saved under a book's name
reader-damage-no-book = it is no EPUB, Kindle or FB2 book
reader-damage-file-list = its list of files is broken
reader-damage-packing = { $name } can't be unpacked
reader-damage-not-text = { $name } is not text
reader-damage-not-plain-xml = a page is not plain XML
reader-damage-no-package = it has no package file (.opf) to list its pages
reader-damage-no-pages = the pages that it lists are not in it
reader-damage-no-metadata = it holds no metadata
reader-damage-no-cover = its cover is missing
reader-damage-cover-is-no-picture = its cover is not a picture
reader-damage-tables = the tables that say where its text is are broken
reader-damage-text = its text can't be unpacked

reader-drm = The book is locked with DRM, so its text can't be read. Use a DRM-free copy.
reader-only-pictures = The book has no story text: its pages may be pictures, as in a comic or a scan. Use an edition with real text, in prose.
reader-only-short-lines = The book has no story text: no paragraph is long enough to ask about, as in verse or a picture book. Use an edition with real text, in prose.

# $cause is one of the reader-limit-… messages.
reader-too-large = The book is too large: { $cause }. Use another edition, or split or convert it, for example with Calibre.
reader-limit-files = it holds more than { $most } files
reader-limit-file = { $name } unpacks to more than { $most } MiB
reader-limit-document = a document may decode to more than { $most } MiB
reader-limit-text = its text unpacks to more than { $most } MiB
reader-limit-tags = its markup has more than { $most } tags
reader-limit-nesting = its markup is nested more than { $most } deep
reader-limit-items = it lists more than { $most } items
reader-limit-entries = its contents have more than { $most } entries
reader-limit-paragraphs = it has more than { $most } paragraphs
reader-limit-chapters = it has more than { $most } chapters

reader-kfx = This is a Kindle book in KFX format, which can't be read. Use a DRM-free copy in EPUB, AZW3 or MOBI. If this one has no DRM, Calibre converts it with its KFX Input plug-in.
reader-topaz = This is a Kindle book in Topaz format, which can't be read. Use a DRM-free copy in EPUB, AZW3 or MOBI.
# $format is a format's own name, such as PDF.
reader-convert = This is a { $format } file, which can't be read. Convert it, for example with Calibre: ebook-convert FILE book.epub
reader-unusual-zip = This is a ZIP archive packed in an unusual way, which can't be read. Convert it, for example with Calibre: ebook-convert FILE book.epub
reader-zipped = This is a ZIP archive with a book, or several, inside it. Unzip it, and use what is in it.

reader-unreadable = The file can't be read just now: { $cause }. Check its disk and its permissions.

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

## The quiz: series, boards, dailies and challenges

# $month is a number from 1 to 12.
day-long =
    { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
day-short =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }

## The quiz: why a name or a score is refused

name-empty = The name is empty. Type 1 to { $most } characters.
name-too-long = The name is too long. Use at most { $most } characters.
name-control = The name holds a control character. Type it again instead of pasting it.
score-range = The score must be a number from { $least } to { $most }.
# $cause is a clause, such as "a move comes after the end of the run".
score-impossible-run = This run can't have been played: { $cause }. Reload the page and play again.
score-unfinished = This run isn't over. Finish or end it first.
score-wrong = This run's moves score { $played }, not { $claimed }. Reload the page and play again.
score-unranked = Only a run on the whole series goes on a board. Turn off No spoilers, and play one of the five modes.
score-run-spent = This run is already on the board under another name. Play a new one.
score-no-such-series = There is no such series on this site. Its host may have renamed or removed it.
score-checked-only = This site takes only scores that it can check: runs that were played on its own pages, with its books as they are now. Play a new run there.
score-no-such-replay = There is no such replay. A replay goes when its entry leaves the board or is bettered.
score-too-large = The request is over { $most } bytes. Send the score with a shorter replay, or with none.
score-too-many = Too many scores have come from your address. Try again in { $seconds } s.
score-none-kept = This site keeps no scores.
score-unknown-sender = The server can't tell where this score came from.
score-given-up = The server had to give this up. Try again.
score-store-failed = The server can't use its score store just now. Try again later, or tell the host.

## The quiz: what only the JSON API says. It always answers in English, so these need no translation.

score-not-json = The body isn't JSON ({ $cause }). Send an object with series, mode, name and score.
score-not-an-object = The body isn't a JSON object. Send one with series, mode, name and score.
score-no-series = The series is missing. Give an id from series.php.
score-no-mode = There is no such mode. Use normal, timed, minimum, specific or descriptor.
score-fraction = The score must be a whole number. Only the descriptor mode has half points.
score-books-missing = The specific mode needs books: how many were ticked, from 1 to { $most }.
score-books-unwanted = Only the specific mode takes books. Leave it out.
score-nothing-asked = Ask for a board with ?series=…&mode=…, or for a replay with ?replay=….
score-body-broken = The body broke off. Send it again.

## The quiz: why a daily or a challenge is refused

round-wrong-clock = The server's clock is wrong. Tell the site's host.
round-day-not-begun = That day hasn't begun on this site. Come back then.
round-no-daily = That day has no daily. Choose one from the archive.
round-nothing-to-ask = This series has no passage that can be asked. Choose another series.
round-board-closed = That day's board has closed. Play today's to get on one.
round-challenge-gone = This challenge is gone. Ask its sender for a new one.
round-nothing-left = None of this run's passages is in the books as they are now. Play a new run, and send that.
round-books-changed = The books have just changed on the server. Reload the page, and try again.
round-no-room = This site has no room for more challenges. Ask its host to make some.
round-unknown-sender = The server can't tell where this came from.
round-too-many = Too many have come from your network. Try again in { $seconds } s.
round-store-failed = The server can't use its store just now. Try again later, or tell the host.

## The quiz: boards

board-heading = Leaderboard
board-missing = There is no such board
board-missing-why = Its series may have been renamed or removed.
board-modes = Modes
board-play = Play
board-empty = Nobody is on this board yet. One point would put you first.
board-rank = Rank
board-name = Name
board-score = Score
# Marks the player's own line on a board, and heads their column in a challenge.
board-you = You
replay-heading = Replay
board-note = The server has played each checked run again, and got the same score.
board-title = { $mode } leaderboard, { $series }
board-replay-of = Replay of { $name }
board-checked =
    { $count ->
        [one] ✓ Checked, { $count } question
       *[other] ✓ Checked, { $count } questions
    }

## The quiz: saving a score

save-see-board = See the board
save-watch-replay = Watch the replay
save-change-name = Change name
save-name-for-board = Your name for the board
save-name-for-later = Your name for later runs
save-score = Save score
save-name = Save name
save-sending = Saving your score…
save-retry = Retry
# $link is "See the board".
save-no-points = It takes a point to get on the board. { $link }
save-playing-as = Playing as { $name }
save-waiting = Your score of { $score } is waiting, because many have come from your network just now. It will be sent by itself within a minute, and you can play on.
# $cause is one or more whole sentences.
save-failed = Your score of { $score } isn’t on the board. { $cause }
save-failed-but-kept = Your score of { $score } isn’t on the board. { $cause } The score is kept here, and will be sent later.
save-rank = Rank { $rank }
save-unranked = Not on the board
# $points is such as "3 points".
save-new-best = { $name } has a new best of { $points }.
save-same-best = { $name } keeps a best of { $points }.
save-not-among-best = { $name } isn’t among the best { $count } yet.

## The quiz: replays

replay-missing = This replay is gone
replay-missing-why = A replay goes when its player does better, or drops off the board.
replay-questions = Questions
replay-question = Question
replay-previous = Previous
replay-next = Next
replay-given = Answer given
# Stands for the answer of a player who gave none.
replay-none-given = None
replay-answer = Right answer
replay-time-left = Time left
replay-words = Words shown
replay-hint = Hint
replay-hint-used = Used
replay-hint-unused = Not used
# Labels the book and chapter that a passage is from.
replay-source = From
replay-score = Score so far
replay-right = ✓ Right
replay-typo = ✓ Right, with a typo
replay-wrong-chapter = ✗ Wrong chapter
replay-wrong-book = ✗ Wrong book
replay-wrong-word = ✗ Wrong word
replay-timeout = ✗ Out of time
replay-title = Replay of { $name }, { $series }
replay-board = { $series } · { $mode } leaderboard
# $facts is such as "✓ Checked, 4 questions · 5 Jan 2026".
replay-summary = { $points }, rank { $rank } · { $facts }
replay-position = Question { $number } of { $total }
replay-seconds = { $whole }.{ $tenths } s
replay-finding = Finding the passage…
# $link is "what you have read".
replay-hidden = This question is hidden, since it isn’t from { $link }.
round-reading-link = what you have read
replay-end-stopped = The player ended the run here.
replay-end-wrong-book = A wrong book ended the run.
replay-end-time = Time ran out.
replay-end-lives = That was the last life.
replay-end-complete = That was the last question there was.
replay-earlier =
    { $count ->
        [one] The replay leaves out the first { $count } question of this long run.
       *[other] The replay leaves out the first { $count } questions of this long run.
    }

## The quiz: the way into a daily or a challenge

round-resume = Resume
round-play = Play
round-play-anyway = Play anyway
# $link is "what you have read".
round-spoilers = Spoilers ahead: this goes beyond { $link }. It may show you passages and chapter titles from further on.

## The quiz: dailies

daily-heading = The daily
daily-today-heading = Today’s daily
daily-archive-heading = From the archive
daily-preview = Five passages, the same for everyone. Can you name the book and the chapter?
daily-not-begun = That day hasn’t begun
daily-not-begun-why = Each daily is drawn on its day. Come back then.
daily-no-such-day = There is no such day
daily-no-such-day-why = The address may be mistyped.
daily-no-series = This series isn’t here
daily-no-series-why = It may have been renamed or taken off the shelf.
daily-archive = Archive
daily-today = Today
daily-unplayed = Not played
daily-played = { $score } of { $most }
daily-title = { $series } daily, { $day }
daily-rules = Five passages, the same for everyone. The right chapter scores { $points }, and a near one part of that. No mistake ends it.
daily-stake-archive = A day from the archive leaves your streak and its board alone.
daily-stake-first = Your first attempt counts.
daily-stake-streak =
    { $count ->
        [one] Your first attempt counts. Your streak is { $count } day.
       *[other] Your first attempt counts. Your streak is { $count } days.
    }
daily-streak =
    { $count ->
        [one] Streak: { $count } day
       *[other] Streak: { $count } days
    }
daily-next-in-minutes =
    { $count ->
        [one] The next one comes in { $count } minute.
       *[other] The next one comes in { $count } minutes.
    }
daily-next-in-hours =
    { $count ->
        [one] The next one comes in { $count } hour.
       *[other] The next one comes in { $count } hours.
    }
daily-result = Your result
daily-copy = Copy your result
daily-copied = Copied. It gives nothing away:
daily-copy-failed = Copy it yourself:
daily-total = { $total } of { $most } points
# What a player passes round. $day is such as 2026-12-25.
daily-shared-result =
    Chapter Oracle · { $series } · { $day }
    { $signs } { $total }/{ $most }
daily-sign-exact = exact
daily-sign-near = near
daily-sign-right-book = right book
daily-sign-missed = missed
daily-name-taken = { $name } has already played this day, and a name’s first attempt counts. If that wasn’t you, choose another name.
daily-board-full = This board is full, at { $most } names. Your result and streak are kept.
daily-board-note =
    { $count ->
        [one] { $count } player. 🎯 exact, 🔶 near, 📘 right book, ❌ missed.
       *[other] { $count } players. 🎯 exact, 🔶 near, 📘 right book, ❌ missed.
    }
daily-board = The day’s board
daily-board-empty = Nobody is on it yet.
daily-board-answers = Answers

## The quiz: challenges

challenge-name = Your name, if you like
challenge-send = Challenge a friend
challenge-send-about = A friend gets the same passages in the same order. Then you both see the two runs side by side.
challenge-make-link = Make the link
challenge-see-players = See who has played it
challenge-heading = Challenge
challenge-invited = A challenge
challenge-missing = This challenge isn’t here
challenge-missing-why = The link may be cut short, or very old. Ask its sender for a new one.
challenge-stake = Your first attempt counts. It stays off the boards.
# Stands for the name of a player who gave none.
challenge-nameless = A friend
challenge-title = { $name } challenges you: { $series }
# $points is such as "3 points", and $run is a mode's name.
challenge-boast = { $name } scored { $points } in { $run }.
challenge-preview = { $boast } Play the same passages, and see who knows the books better.
# $rules is the mode's description, in whole sentences.
challenge-rules = You get the same passages, in the same order. { $rules }
challenge-not-sent = { $cause } Your run is kept on this device.
challenge-role-sent = { $run }, sent with { $points }
challenge-role-played = { $run }, from { $name }
challenge-unplayed = Nobody else has played it yet
challenge-won = You win
challenge-tied = It’s a tie
challenge-lost = { $name } wins
challenge-rival = { $name } ({ $score })
challenge-passage-source = { $book } · { $chapter }
challenge-blank-source = “{ $word }” · { $book } · { $chapter }
challenge-right = ✓ Right, +{ $points }
challenge-given = ✗ { $given }
challenge-wrong = ✗ Wrong
challenge-not-reached = Didn’t get here
challenge-unread = From a chapter that you haven’t read
challenge-compare = Compare with
challenge-share = Share the link
challenge-share-heading = Share this challenge
challenge-new-run = Play a new run

## The quiz: reporting a question

report-open = Report this question
report-sent = Reported. Thank you.
report-title = What is wrong with it?
report-what-is-sent = The site’s host is told the passage and your reason, and nothing about you.
report-wrong-chapter = Wrong chapter
report-wrong-chapter-hint = The answer names a chapter that the passage isn’t in.
report-not-story = Not story
report-not-story-hint = It is from a preface, a note, an advert or the like.
report-garbled = Garbled
report-garbled-hint = The text is broken, or has stray characters.
# $cause is one or more whole sentences.
report-not-sent = Your report wasn’t sent. { $cause }
report-book-changed = This book has changed or left the shelf since the question was asked, so the fault may be mended already.
report-too-many = Too many reports have come from your network. Try again in { $seconds } s.
report-store-failed = The server can’t use its store of reports just now. Try again later, or tell the host.

## The library check

check-title = Library check
check-lede = What the site makes of each file in the books folder.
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
check-warning = Warning: { $warning }
check-problem = { $file }: { $problem }

## The library check: questions that players have reported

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

## Guess It

# The game's own buttons follow the set's language, not the player's: see app/games/guess-it/src/phrases.
# In these messages, $kind is "sentence" or "word": what the set has to guess.
# $number is $count as it is shown.
gi-card-items =
    { $kind ->
        [word]
            { $count ->
                [one] Wordle, { $number } word
               *[other] Wordle, { $number } words
            }
       *[sentence]
            { $count ->
                [one] { $number } sentence
               *[other] { $number } sentences
            }
    }
gi-card-with-audio = { $items }, with audio
gi-card-own =
    { $kind ->
        [word] Wordle, with a player’s own word
       *[sentence] A player’s own sentence
    }
gi-quoted = “{ $text }”

## Guess It: what is wrong with a set or a file

gi-set-no-sentences = This set has no sentence to guess. Add at least one.
gi-set-no-words = This set has no word of 4 to 8 letters to guess. Add at least one.
gi-set-too-many = This set has { $items } items, and the limit is { $most }. Split it into several sets.
gi-set-long-description = The description is longer than { $most } characters. Shorten it.
gi-set-long-wording = The set's own wording may have { $phrases } phrases of { $length } characters each. Shorten it.
gi-books-no-sentences = No short sentence of ordinary words was found here. Try a longer book, or one that has spaces between words.
gi-books-no-words = No ordinary word to guess was found here. Words are taken from books in English, French, German, Spanish, Italian, Portuguese or Dutch. Try sentences instead, or another book.
gi-books-too-little-read = The chapters that you have read hold too little for this game. Mark more as read on the series’ page, or pick another book.
gi-item-left-out = “{ $item }” was left out: { $cause }.
gi-audio-left-out = The audio of “{ $item }” was left out: { $cause }.
gi-file-not-zip = This is neither a whole H5P package (a ZIP archive) nor a set in JSON. Download the activity again.
gi-file-missing = The package has no { $file }, so it holds no activity. Download the activity itself, not its library.
gi-file-other-library = This is an activity of the type { $library }. Only H5P.GuessIt can be imported.
gi-file-other-json = This JSON file is no Guess It set. A set has "format": "{ $format }" and "version": { $version }.
gi-file-newer = This set was saved by a newer Chapter Oracle. Ask for it as an .h5p file, or update this site.
# In these two, $file is a file's name or one of the three messages below them.
gi-file-malformed = { $file } can’t be read: { $cause }. Correct it, or export the activity again.
gi-file-too-large = { $file } is larger than { $mib } MiB. Split the set, or use shorter recordings.
gi-the-file = The file
gi-the-package = The package
gi-the-unpacked-package = The unpacked package
# $item has its quotation marks.
gi-export-missing-audio = The recording of { $item } is no longer in this browser. Edit the set, and add it again or remove it.
gi-export-too-large = The package would be larger than { $mib } MiB. Split the set, or use shorter recordings.
gi-export-failed = The package could not be written: { $cause }
gi-clip-too-large = A recording may have { $mib } MiB at most. Make a shorter one.
gi-clip-not-audio = This isn’t MP3, M4A, Ogg, WAV or WebM audio. Convert it to one of those.

## Guess It: causes. Each is a $cause that follows a colon, and has no full stop.

gi-cause-empty = there is nothing to guess in it
gi-cause-not-a-word = a word needs 4 to 8 letters, and nothing but letters
gi-cause-too-long = a sentence may have at most { $most } characters
gi-cause-tip-too-long = a tip may have at most { $most } characters
gi-cause-columns = it has more than two columns, the text and its tip
gi-cause-needs-package = only an .h5p file can hold it
gi-cause-on-another-site = it is on another site
gi-cause-outside-content = it lies outside the package’s content folder
gi-cause-not-audio = it isn’t MP3, M4A, Ogg, WAV or WebM
gi-cause-missing = it is missing from the package
gi-cause-damaged = it is damaged
gi-cause-too-large = it is too large
gi-cause-no-library = it names no mainLibrary
gi-cause-locked = it is damaged or locked with a password
gi-cause-not-an-object = it is not a JSON object

## Guess It: why a result wasn't sent

gi-result-invalid =
    The result can’t be sent, because its { $field ->
        [name] name
        [learner-id] learner id
        [activity] activity
        [title] title
        [score-label] score label
        [score] score
        [list] list
       *[other] { $field }
    } is not valid. Reload the page and try again.
gi-result-unwanted = This site doesn’t take results. Download the summary instead.
gi-result-too-many = Too many results came from this address. Try again in { $seconds } s.
gi-result-queue-full = Too many results are waiting for the record store. Download the summary, and tell the site’s host.
gi-result-store-failed = The site can’t keep results just now. Try again later, or download the summary.

## Guess It: the front page

gi-lede = Find a hidden sentence or word, a few letters at a time.
gi-ready = Ready to play
gi-from-books = From the books
gi-no-books = The library has no books yet.
gi-series = Series
gi-book = Book
gi-any-book = Any
gi-no-spoilers = No spoilers: games keep to the chapters that you have read.
gi-play-sentences = Guess sentences
gi-play-wordle = Play Wordle
gi-together = Together at one device
gi-together-about = One of you types, and the others guess.
gi-own-sentence = Your own sentence
gi-own-word = Your own word
gi-your-sets = Your sets
gi-your-sets-empty = Sets that you write or import stay in this browser.
gi-export-advice = Each set’s Export button saves it as a file.
gi-write = Write a set
gi-import = Import an .h5p file
gi-edit = Edit
gi-export = Export
gi-delete = Delete
gi-delete-question = Delete this set?
gi-delete-warning = “{ $title }” and its audio will be gone from this browser.
gi-deleted-elsewhere = This set was deleted in another tab.
gi-edit-named = Edit { $title }
gi-export-named = Export { $title }
gi-delete-named = Delete { $title }
gi-imported = “{ $title }” was imported.
# Here and below, $cause is one or more whole sentences.
gi-not-imported = { $file } was not imported. { $cause }
gi-unreadable = An unreadable set
gi-unreadable-why = What is stored for this set can’t be read, and was left as it is. { $cause }
gi-more-left-out =
    { $count ->
        [one] { $count } more item left out.
       *[other] { $count } more items left out.
    }

## Guess It: around a game

gi-no-such-set = This site has no such set. Its file may have been renamed or removed.
gi-set-elsewhere = This set isn’t in this browser. To pass a set on, use its Share button and not this address.
gi-no-such-series = The library has no such series. Pick another.
gi-back = All games
gi-share = Share
gi-share-heading = Share this set
gi-share-silent = A link can’t carry audio, so this one plays without it. The file has it all.
gi-export-h5p = Export .h5p
gi-keep = Add to my sets

## Guess It: the editor

gi-edit-heading = Edit a set
gi-edit-is-draft = This is your unsaved draft.
gi-edit-draft-kept = Your draft is kept in this browser.
gi-edit-save = Save
gi-edit-preview = Preview
gi-edit-preview-notice = This is a preview. Nothing is kept or sent.
gi-edit-preview-leave = Back to the editor
gi-edit-discard = Discard changes
gi-edit-discard-question = Discard your changes?
gi-edit-discard-warning = All that you did since the set was last saved will be lost.
gi-edit-discard-confirm = Discard
gi-edit-bad-item =
    { $kind ->
        [word] Word { $number } can’t be played: { $cause }.
       *[sentence] Sentence { $number } can’t be played: { $cause }.
    }
gi-edit-title = Title
gi-edit-description = Description
gi-edit-kind = Kind
gi-edit-kind-sentences = Sentences
gi-edit-kind-wordle = Wordle
gi-edit-source = Answers come from
gi-edit-source-list = My list
gi-edit-source-player = A player, who types one
gi-edit-drops-list = If you save the set like this, its list is dropped.
gi-edit-language = Language
gi-edit-language-name =
    { $tag ->
        [ar] Arabic
        [ca] Catalan
        [hr] Croatian
        [cs] Czech
        [da] Danish
        [nl] Dutch
        [en] English
        [eo] Esperanto
        [et] Estonian
        [fi] Finnish
        [fr] French
        [de] German
        [el] Greek
        [he] Hebrew
        [hu] Hungarian
        [is] Icelandic
        [ga] Irish
        [it] Italian
        [lv] Latvian
        [lt] Lithuanian
        [no] Norwegian
        [fa] Persian
        [pl] Polish
        [pt] Portuguese
        [ro] Romanian
        [ru] Russian
        [sk] Slovak
        [sl] Slovene
        [es] Spanish
        [sv] Swedish
        [tr] Turkish
        [uk] Ukrainian
        [cy] Welsh
       *[und] Another language
    }

## Guess It: the editor's list

gi-items-heading =
    { $kind ->
        [word] Words
       *[sentence] Sentences
    }
gi-items-advice =
    { $kind ->
        [word] A word has 4 to 8 letters.
       *[sentence] Each word is a blank. Slashes divide a word into several: un/break/able.
    }
gi-items-add =
    { $kind ->
        [word] Add a word
       *[sentence] Add a sentence
    }
gi-items-place = { $first } to { $last } of { $total }
gi-items-first = First
gi-items-previous = Previous
gi-items-next = Next
gi-items-last = Last
gi-item-tip = Tip
gi-item-audio = Audio
gi-item-has-audio = Audio ✓
gi-item-remove = Remove
gi-item =
    { $kind ->
        [word] Word { $number }
       *[sentence] Sentence { $number }
    }
gi-item-tip-label =
    { $kind ->
        [word] Tip for word { $number }
       *[sentence] Tip for sentence { $number }
    }
gi-item-audio-label =
    { $kind ->
        [word] Audio for word { $number }
       *[sentence] Audio for sentence { $number }
    }
gi-item-up =
    { $kind ->
        [word] Move word { $number } up
       *[sentence] Move sentence { $number } up
    }
gi-item-down =
    { $kind ->
        [word] Move word { $number } down
       *[sentence] Move sentence { $number } down
    }
gi-item-remove-label =
    { $kind ->
        [word] Remove word { $number }
       *[sentence] Remove sentence { $number }
    }
gi-item-fault = This can’t be played: { $cause }.
gi-paste = Paste a list
gi-paste-advice = One on each line. A tip may follow a tab, as when you copy two columns of a spreadsheet.
gi-paste-add = Add to the list
gi-paste-added =
    { $kind ->
        [word]
            { $count ->
                [one] Added { $count } word.
               *[other] Added { $count } words.
            }
       *[sentence]
            { $count ->
                [one] Added { $count } sentence.
               *[other] Added { $count } sentences.
            }
    }
gi-paste-bad-line = “{ $line }”: { $cause }.
gi-paste-left =
    { $count ->
        [one] Still in the box, for you to correct: { $count } line.
       *[other] Still in the box, for you to correct: { $count } lines.
    }

## Guess It: an item's audio

gi-clip-none = There is no audio yet.
gi-clip-choose = Choose a file
gi-clip-record = Record
gi-clip-stop = Stop recording
gi-clip-elapsed = Recorded so far
gi-clip-remove = Remove the audio
gi-clip-done = Done
gi-clip-needs-https = Browsers offer the microphone only over HTTPS. Record with another app, and choose the file.
gi-clip-no-microphone = The microphone can’t be used. Check that there is one, and allow it for this site.
gi-clip-silent = Nothing was recorded. Try again.

## Guess It: a set's settings

gi-settings = Settings
gi-setting-case = Capitals count
gi-setting-random = Play in random order
gi-setting-audio = Audio can be played from the start
gi-setting-count = The player picks how many to play
gi-setting-blanks = The player picks the number of blanks
gi-setting-length = The player picks the word length
gi-setting-list = List the finished sentences
gi-setting-listed-words = A guess must be a word of the list
gi-setting-tries = Tries for each word
gi-setting-aid = A player who is stuck can
gi-aid-none = Keep trying
gi-aid-help = Get help with one blank
gi-aid-solution = See the whole solution
gi-aid-end = End the game
gi-setting-aid-round = From round
gi-setting-extras = The list of finished items offers
gi-extras-none = No buttons
gi-extras-tip = The tip
gi-extras-audio = The audio
gi-extras-both = The tip and the audio
gi-wording = Your own wording for buttons and messages
gi-wording-advice = What you type replaces the phrase above it. Keep words that start with @ or a colon: they are filled in.

## Study: books, and what can be wrong with one

# The size of a book. Other messages take it as $summary.
study-summary =
    { $tasks ->
        [one] { $task_digits } task
       *[other] { $task_digits } tasks
    } in { $chapters ->
        [one] { $chapter_digits } chapter
       *[other] { $chapter_digits } chapters
    }
study-task-count =
    { $count ->
        [one] { $count } task
       *[other] { $count } tasks
    }
study-no-name = The book has no name. Give it one.
study-long-name = The book's name is longer than { $max } characters. Shorten it.
study-bad-cover = The cover is not a web address. Give one that starts with https:// or http://, or none.
study-bad-source = The source is not a web address. Give one that starts with https:// or http://, or none.
study-no-chapters = The book has no chapters. Give it at least one.
study-too-many-chapters = The book has more than { $max } chapters. Split it into volumes.
study-no-title = Chapter { $chapter } has no title. Give it one.
study-long-title = The title of chapter { $chapter } is longer than { $max } characters. Shorten it.
study-bad-count = Chapter { $chapter } needs a whole number of tasks, from 0 to { $max }.
study-too-many-tasks = The book has more than { $max } tasks. Split it into volumes.

## Study: book files

study-file-too-large = The file is larger than { $max } MiB, which no book file is. Choose the exported .json file.
study-file-empty = The file is empty. Export the book again.
# $detail is the parser’s own words, with a line and a column.
study-file-not-json = The file is not JSON: { $detail }. Mend it there, or export the book again.
study-file-not-an-object = The file holds JSON, but not an object as a book file does. Choose the file of one exported book.
# "tasks" is a key in the file, and is not translated.
study-file-no-task-list = Chapter { $chapter } has no list of "tasks". Give it one, which may be empty: [].
study-file-cover-left-out = The cover was left out, because it is not an http or https address.
study-file-source-left-out = The source was left out, because it is not an http or https address.
# This and the next stand in the brackets of transfer-damaged.
slumper-bad-key = “{ $key }” has { $detail }
slumper-bad-book = book { $number }: { $why }
slumper-note = “{ $book }”: { $note }
slumper-built-in = “{ $book }” is built into Slumper, so it and its progress stay there.
study-merged-under-another-name = “{ $book }” has other chapters in the file than here, so the file’s was added as “{ $added }”. Remove the one that you don’t need.

## Study: storage

study-store-full = This browser's storage is full, so the last change was not stored. Remove a book that you don't need.
study-progress-damaged = Your progress in “{ $book }” can't be read, because the stored data is damaged. Start afresh to store it again.
study-progress-newer = Your progress in “{ $book }” can't be read, because a newer version of this site stored it. Try reloading the page.
study-library-damaged = Your personal library can't be read, because the stored data is damaged. Start afresh to store it again.
study-library-newer = Your personal library can't be read, because a newer version of this site stored it. Try reloading the page.
study-download-data = Download the data
study-afresh = Start afresh
study-afresh-title = Start afresh?
study-afresh-confirm = Delete and start afresh
study-afresh-unreadable = The data that can’t be read is deleted. All else stays.
study-afresh-all = All your Study books and progress are deleted. Export them first.

## Study: the drawing page

study-chosen-finished = The ticked chapters are finished. Tick another, or go again.
study-nothing-ticked = Nothing is ticked. Tick a chapter to draw from.
study-book-empty = The book is finished: it has no tasks.
study-book-finished = The book is finished. Well done.
study-book = Book
study-edit-books = Edit books
# The tab’s title while the timer is on.
study-timed-title = { $time } · Study
study-built-in-stale = The built-in books may be out of date. { $why }
study-personal-book = { $book } (personal)
study-get-book = Get the book
study-your-task = Your task
study-go-again = Go again
study-randomize = Randomize
study-complete = Complete
study-reset = Reset
study-reset-title = Reset this book?
study-reset-loss =
    { $count ->
        [one] This forgets { $count } completed task in “{ $book }”.
       *[other] This forgets { $count } completed tasks in “{ $book }”.
    }
# Screen readers say this before the task’s number.
study-before-task = Task
study-undo = Undo
# $task is a task’s number, such as 3.2.
study-undo-task = Undo { $task }
study-undo-reset = Undo Reset
study-undo-go-again = Undo Go again
study-chapters = Chapters
study-tick-all = All
study-tick-none = None
study-only-chapters = Only chapters
study-range-example = 1-5, 8
study-tick = Tick
study-chapter-box = Chapter { $number }: { $title }
study-range-empty = Name the chapters to tick, as in 1-5, 8.
study-range-unreadable = “{ $text }” is not a chapter or a range of chapters. Write them as in 1-5, 8.
study-range-no-such-chapter = There is no chapter { $number }. This book has chapters 1 to { $last }.
study-progress = Progress
study-whole-book = The whole book
study-no-tasks = no tasks
study-done-in-book =
    { $count ->
        [one] { $done } of { $count } task
       *[other] { $done } of { $count } tasks
    }
study-done-in-chapter = { $done } of { $tasks }
study-task-box = Task { $task }
study-task-boxes = Completed in chapter { $chapter }

## Study: the timer and the volume

study-timer = Timer
study-timer-seconds = Seconds for each task
study-timer-left = Time left
# After the field for seconds.
study-timer-unit = s
study-timer-refused = Give whole seconds, from { $min } to { $max }.
study-timer-over = Time is up.
# In the tab’s title.
study-timer-over-title = { $time } Time is up
study-volume = Volume
study-volume-keys = Keys for the volume
study-volume-percent = { $percent }%
study-louder = Louder
study-softer = Softer
study-digit-keys = 1 to 9
study-digit-volumes = 10 % to 90 %
study-mute = Mute, or go back
study-escape-key = Esc
study-close-slider = Close the slider

## Study: the editor

study-edit-lede = All that Study needs of a book is its chapters, and how many tasks each has.
study-edit-loading = Opening your books…
study-keep = Keep your work
study-save-replaces = Saving replaces your book of this name. Its progress is kept.
study-study-now = Study it now
study-name = Name
study-cover = Address of a cover picture (optional)
study-source = Address of the book’s source (optional)
study-save = Save
study-export = Export
study-clear = Clear
# $slumper is a link, with the words of study-keep-slumper.
study-keep-why = Your books and progress live in this browser only, and clearing its data loses them. Export a book, or take everything with you. You can also bring { $slumper }.
study-keep-slumper = your progress from Slumper
study-form-cleared = The form is empty.
study-form-restored = The form is as it was.
study-saved = “{ $book }” is saved, with { $summary }.
study-exported = “{ $book }” is exported as { $file }.
study-several-faults = { $first } The other faults are marked in the form.
study-column-number = No.
study-column-chapter = Chapter
study-column-tasks = Tasks
study-add-row = Add a chapter
study-hide-rows = Hide chapters without tasks
study-rows-hidden =
    { $count ->
        [one] { $count } chapter hidden
       *[other] { $count } chapters hidden
    }
study-row-position = Position of chapter { $number }
study-row-title = Title of chapter { $number }
study-row-tasks = Tasks in chapter { $number }
study-row-remove = Remove chapter { $number }

## Study: filling the form from a file or pasted contents

study-import = Import
study-from-ebook = Titles from an EPUB
study-paste = Paste contents
study-paste-title = Paste a table of contents
study-paste-field = One chapter a line, with or without a count
study-paste-are-pages = The numbers are pages
study-paste-append = Add at the end
study-paste-may-be-pages = These numbers only ever rise. If they are pages and not counts, say so below.
study-paste-example =
    1. Ripples ..... 12
    2. Lenses ..... 30
study-paste-replace = Replace the chapters
study-paste-put = Put in the form
study-found =
    { $count ->
        [one] { $count } chapter found:
       *[other] { $count } chapters found:
    }
# Only the first few follow.
study-found-more =
    { $count ->
        [one] { $count } chapter found, from these on:
       *[other] { $count } chapters found, from these on:
    }
study-filled-with-counts =
    { $count ->
        [one] { $count } chapter put in the form. Check them, then save.
       *[other] { $count } chapters put in the form. Check them, then save.
    }
study-filled-without-counts =
    { $count ->
        [one] { $count } chapter put in the form. Type in their tasks, then save.
       *[other] { $count } chapters put in the form. Type in their tasks, then save.
    }
study-fillers-added =
    { $count ->
        [one] { $count } chapter without tasks added, to keep the numbers in step.
       *[other] { $count } chapters without tasks added, to keep the numbers in step.
    }
study-filler-title = Chapter { $number }
study-imported = “{ $book }” is in the form, with { $summary }. Save it to keep it.
study-not-imported = { $file } can’t be imported. { $why }
study-opening-ebook = Opening { $file }…
study-ebook-unusable = { $file } can’t be used. { $why }
study-contents-empty = There is no chapter in this text. Paste one chapter a line.
study-contents-too-long = This is more than { $max } chapters, which is the most in a book. Paste the contents only.
study-contents-heading = “{ $line }” was left out as a heading.
study-contents-sum = “{ $line }” was left out as a sum.
study-contents-uncounted = No count was found on { $some } of the { $all } lines, starting with “{ $first }”.
study-contents-sections = Sections, such as “{ $first }”, were left out. To draw from sections, paste them without their chapters.
study-contents-several-numbers = Some lines have several numbers after the title. The first was taken as the count.
study-contents-counts-first = The numbers before the titles were taken as counts.
study-contents-out-of-step = The chapter numbered { $number } is in row { $row }, and tasks are labelled by row. Remove or move rows to keep in step with the book.

## Study: the personal library

study-your-books = Your books
study-no-books = You have no books of your own yet.
study-remove-all = Remove all
study-remove = Remove
study-remove-loss = The progress goes too. This can’t be undone.
study-share-title = Share this book
study-share-file = Export gives the same outline as a file.
study-suggest-title = Suggest this book
study-suggest-host = the host of this site
study-suggest-message = Message
study-edit = Edit
study-share = Share
study-suggest = Suggest
study-edit-named = Edit { $book }
study-export-named = Export { $book }
study-share-named = Share { $book }
study-suggest-named = Suggest { $book }
study-remove-named = Remove { $book }
study-editing = “{ $book }” is in the form.
study-remove-title = Remove “{ $book }”?
study-removed = Removed “{ $book }”.
study-remove-all-title =
    { $count ->
        [one] Remove your { $count } book?
       *[other] Remove your { $count } books?
    }
study-removed-all =
    { $count ->
        [one] Removed your { $count } book.
       *[other] Removed your { $count } books.
    }
study-share-what = A link holds the outline of “{ $book }”, and none of your progress.
# $list and $host are links, with the words of study-suggest-list and study-suggest-host.
study-suggest-how = A book is built in for everyone only if its rights holder agrees. Check that it is not on { $list }, then send this message to { $host }. Don’t send the book or its outline.
study-suggest-list = the manual’s list of refused books
study-suggest-draft =
    Title: { $book }
    ISBN or link: { $source }
    Course:{ " " }
    Reason (optional):{ " " }

## Study: the page that a shared link opens

study-shared-title = A shared book
study-shared-loading = Opening the link…
study-shared-nothing = This link holds no book
study-shared-leave = Go to Study
study-shared-eyebrow = Shared with you
study-shared-replaces = You have a book of this name. This one replaces it, and your progress is kept.
study-shared-replace = Replace my book
study-shared-add = Add to my books
study-shared-cover = Its cover will be fetched from { $address }
study-shared-unusable = The book in this link can't be used, so ask its sender to mend it. { $why }

## Storage

storage-blocked = This browser blocks storage, so what you do here is kept only until you reload or leave. Allow site data to keep it.
storage-full = This browser's storage is full, so what you do now is kept only until you reload or leave. Remove something that you no longer need.
storage-unreadable = Something saved in this browser couldn't be read. It was set aside, not deleted, and you can play on.
storage-sets-full = This browser’s storage is full, so nothing was saved. Export and delete a set that you no longer need.
storage-sets-blocked = This browser won’t keep sets for this site. Allow site data, or leave private browsing.

## Files that a player picks or downloads

file-too-large = { $name } is over the limit of { $megabytes } MB. Pick a smaller file.
file-unreadable = { $name } can't be read. Check that it is still there, and pick it again.
file-not-downloaded = This browser wouldn't start the download. Allow downloads for this site.

## Links that hold a book or a set

link-too-long = This is too long for a link. Share the file instead.
link-empty = This link has nothing after its #. Ask for the link again, and copy all of it.
link-other-kind = This link was made for another page. Ask for the link again.
link-newer = This link was made by a newer Chapter Oracle. Ask for the file, or ask the host to update this site.
link-damaged = This link was cut short or changed on its way. Ask for the link again, and copy all of it.

## Take it with you: the page

transfer-lede = What you do here lives in this browser only. One file keeps it safe, or moves it.
transfer-loading = Looking in this browser…
transfer-here = In this browser
transfer-export = Export everything
transfer-elsewhere = From another browser
transfer-how-merged = How things are merged
transfer-import = Import a file
transfer-export-what = The file also has your name and settings. It never has the text of your own books: add those again on the other device, and their scores come back.
transfer-import-what = An import adds to what is here and takes nothing away. Of two best scores the better stays, and the same file can be imported twice.
transfer-packing = Packing…
transfer-unpacking = Unpacking…
transfer-exported = Exported as { $file }.
transfer-imported = { $file } is imported.
transfer-nothing-new = { $file } has nothing new for this browser.
transfer-nothing-yet = Nothing yet
transfer-gains = New in { $activity }: { $list }.

## Take it with you: what a browser holds

tally-best =
    { $count ->
        [one] { $count } best score
       *[other] { $count } best scores
    }
tally-run =
    { $count ->
        [one] { $count } run in progress
       *[other] { $count } runs in progress
    }
tally-waiting-score =
    { $count ->
        [one] { $count } score waiting to be sent
       *[other] { $count } scores waiting to be sent
    }
tally-daily =
    { $count ->
        [one] { $count } daily
       *[other] { $count } dailies
    }
tally-challenge =
    { $count ->
        [one] { $count } challenge
       *[other] { $count } challenges
    }
tally-map =
    { $count ->
        [one] { $count } map
       *[other] { $count } maps
    }
tally-reading =
    { $count ->
        [one] { $count } No spoilers setting
       *[other] { $count } No spoilers settings
    }
tally-set =
    { $count ->
        [one] { $count } set
       *[other] { $count } sets
    }
tally-draft =
    { $count ->
        [one] { $count } draft
       *[other] { $count } drafts
    }
tally-recording =
    { $count ->
        [one] { $count } recording
       *[other] { $count } recordings
    }
tally-game =
    { $count ->
        [one] { $count } game in progress
       *[other] { $count } games in progress
    }
tally-book =
    { $count ->
        [one] { $count } book
       *[other] { $count } books
    }
tally-task =
    { $count ->
        [one] { $count } completed task
       *[other] { $count } completed tasks
    }

## Take it with you: what was left out or refused

# $why is one of the messages below, whose “it” is the file.
transfer-not-imported = { $file } was not imported, and nothing has changed. { $why }
transfer-not-an-export = It is not a file that this page exported. Choose the one whose name starts with “chapter-oracle”.
transfer-is-study-book = It is one Study book. Import it in Study, under Edit books.
transfer-is-guess-it-set = It is one Guess It set. Import it in Guess It, under Your sets.
transfer-newer = It was made by a newer Chapter Oracle. Reload this page, or ask the host to update the site.
# $detail is one of the next two, or the parser’s own words.
transfer-damaged = It is damaged ({ $detail }). Export it again, and copy the whole file.
transfer-damage-empty = it is empty
transfer-damage-changed = it was changed after it was exported
transfer-full = This browser’s storage is too full for it. Remove books or sets that you no longer need, and import again.
transfer-blocked = This browser won’t store data for this site. Allow site data, or leave private browsing.
transfer-study-unreadable = Something that Study stored in this browser can’t be read. Open Study, start afresh, and import again.
# In this and the next, $what is one of the four that follow them.
transfer-part-unreadable = { $what } in it can’t be read here. Reload this page, or ask the host to update the site.
transfer-part-left-out = { $what } can’t be read, and was left out.
transfer-part-record = The record “{ $key }”
transfer-part-set = A Guess It set
transfer-part-draft = A Guess It draft
transfer-part-recording = A Guess It recording
transfer-sets-left-out = This browser wouldn’t give up its Guess It sets, so any that it has were left out.
transfer-too-large = The file would be over the limit of { $megabytes } MB. In Guess It, export the sets with the most audio as .h5p files, and delete them.
transfer-both-versions = The set “{ $title }” differs from the one here, so you now have both versions.
transfer-draft-left-out = The draft “{ $title }” was left out, because another is open in its place. To get it, save or discard that one in Guess It, and import again.
