### Chapter Oracle in English. The format is Fluent: https://projectfluent.org/fluent/guide/

## The language, and how it writes numbers, lists and dates. See docs/languages.md.

# The language's name in that language, with a capital: Français, not French. It is a button in the footer.
language-name = English
# For screen readers, before those buttons.
language-picker = The site’s language
language-needs-server = The language can’t be changed until the server can be reached. Check your connection, then try again.
language-needs-cookie = This browser won’t keep your choice of language. Allow cookies for this site, or change the browser’s own language.
# The sign between groups of three digits, as in 12,500. Keep the quotation marks. A narrow space is { "\u202F" }.
number-group-sign = { "," }
# How many digits a number must have to be grouped: 4 where a thousand is 1,000, and 5 where it is 1000, as in Spanish.
number-group-from = 4
# The sign before a fraction, as in 2.5.
number-decimal-sign = { "." }
# Between the items of a list, with its space.
list-comma = { ", " }
# Joins the last item of a list to all the others, which are $first.
list-end = { $first } and { $last }
# 25 December 2026. $day and $month are numbers, so a first of the month can have a form of its own.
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
# 25 Dec 2026, for tables.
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
# Friday 25 December, for the day that homework is due. $weekday is 1 for Monday.
day-with-weekday =
    { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    } { $day } { $month ->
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
    }

## Pieces that many messages use

verbatim = { $text }
book-count =
    { $count ->
        [one] { $count } book
       *[other] { $count } books
    }

## Calls to the server

api-offline = The server can't be reached. Check your connection, then try again.
api-senseless-reply = The server's reply made no sense. It may be restarting: try again, or reload the page.
api-malformed = The server can't read this request ({ $cause }). Reload the page, in case the site has been updated.
api-too-large = This is more than the server takes in one request. Send less at a time.
api-broken-off = The request broke off on its way. Check your connection, then try again.
api-failed = The server failed to answer. Try again, or tell the site's host.

## The frame around every page

site-name = Chapter Oracle
# Under the icon on a phone's home screen.
site-short-name = Oracle
site-description = Read a passage. Name its book, then its chapter.
site-tab-title = { $title } · Chapter Oracle
site-cannot-start = The games couldn’t start. Check your connection and reload the page. If it happens again, update your browser.
site-too-old = This browser is too old for the games. They need Safari 16.4 (iOS 16.4), Chrome or Edge 111, Firefox 121, or something newer. Update this browser, or open the site in another.
site-no-wasm = This browser can’t run the games, because WebAssembly is turned off or out of date. Update it, or allow this site in Lockdown Mode or in the browser’s security settings.
site-activities = Activities
site-quiz = Quiz
site-guess-it = Guess It
site-study = Study
# The title of a page whose code is still on its way.
area-title = One moment
area-loading = Turning the page…
area-failed = This page couldn’t be fetched. Check your connection, then try again. If the site was just updated, reload the page.

## The first start of the app, when it was installed from Safari

new-app-title = Played in Safari before?
new-app-why = This app can’t see the scores, games and books that you have in Safari. They are still there. To bring your progress here, export it to a file in Safari, then import that file here.
new-app-import = Import a file

## Controls that many pages have

ui-cancel = Cancel
ui-close = Close
ui-copied = Copied.
ui-undo = Undo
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
manual-topics = Topics
manual-more-topics = More topics
manual-previous = Previous: { $title }
manual-next = Next: { $title }
manual-no-topic = The manual has no such page. Choose one of these topics.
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
sign-out = Sign out
sign-out-title = Sign out of this site?
sign-out-effect = The site’s books, and your unfinished runs on them, are removed from this browser. Your scores and your own books stay.
sign-out-cancel = Go back to the site
signed-out = You are signed out. Enter the password to sign in again.
refused-signed-out = This site is private. Reload the page to sign in.
refused-other-site = This request came from another site, so it was refused. If the site is behind a proxy, have that pass the Host header on unchanged.
unknown-host-name = Unknown name
unknown-host-why = This site doesn’t answer to the name “{ $name }” yet.
unknown-host-cure = If you run it and that is its name, start it with { $flag }, or set { $variable }.

## The foot of every page

footer-transfer = Back up or move your data
footer-library-check = Book files and problems
footer-feedback = Bugs, wishes and accessibility
footer-donate = Donate
footer-copy-address = Copy the site’s address
footer-copy-failed = Copy it yourself: { $address }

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
library-misnamed-series-toml = This file isn't read, since its name goes on after “series.toml”. Save it as plain text, under just that name.
library-misnamed-epub = This is an EPUB whose name ends in .zip, so it isn't read. Rename it to end in .epub.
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
shelf-search = Find a series, book or author
shelf-search-hint = Series, book or author
shelf-found-nothing = No series, book or author has that in its name.
shelf-found =
    { $series ->
        [0] { $books ->
            [one] { $books } book found.
           *[other] { $books } books found.
        }
       *[other] { $books ->
            [0] { $series } series found.
            [one] { $series } series and { $books } book found.
           *[other] { $series } series and { $books } books found.
        }
    }
shelf-books = Books
shelf-own-books = Your own books
# The heading over novels that belong to no series.
shelf-novels = Single books
# $count is how many are not shown yet.
shelf-more-series = Show more series ({ $count } left)
shelf-more-books = Show more books ({ $count } left)
shelf-mix = Make a mix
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

## The first page, for a player who comes back

back-daily = Today’s daily
back-daily-to-play = Not played yet
back-daily-begun = Started, not finished
back-daily-done = Done. You scored { $score }.
back-daily-play = Play
back-daily-go-on = Continue
back-daily-result = See result
back-streak =
    { $count ->
        [0] No streak yet
        [one] { $count } day in a row
       *[other] { $count } days in a row
    }
back-runs = Continue playing
# $mode is the name of a game, such as "Timed".
back-run = { $mode } · { $answered } answered · score { $score }

## A series' books

book-list = Play one book
book-list-search = Find a book here
book-list-none = No book here has that in its title or author.
book-list-no-title = No book here has that in its title.
book-list-of-mix = The books in this mix
book-list-change-mix = Change the books
# $link is the name of a series.
book-list-part-of = This book is part of { $link }.
book-list-mix-it = Mix it with other books

## Mixes

mix-title = Make a mix
mix-lede = Pick any books, and play them together.
mix-loading = Fetching the books…
mix-pick-for-me = Pick eight for me
mix-picked-for-you = New books were picked for your mix.
mix-yours = Your mix
mix-count =
    { $count ->
        [0] No books picked yet.
        [one] { $count } book picked.
       *[other] { $count } books picked.
    }
mix-full = That is { $most } books, the most for a mix. Take one out to add another.
mix-empty = Choose up to { $most } books from the list.
mix-take-out = Take out { $title }
mix-taken-out = { $title } was taken out.
mix-play = Play this mix
mix-name =
    { $count ->
        [one] A mix of { $count } book
       *[other] A mix of { $count } books
    }
# Stands where a file's name would, in the list of a series' problems.
mix-problem = This mix
mix-too-large = A mix can have at most { $most } books. Make a new one with fewer.
mix-books-gone =
    { $count ->
        [one] One of its books is no longer in the library. The rest can still be played.
       *[other] { $count } of its books are no longer in the library. The rest can still be played.
    }
mix-unranked = Mixes and your own books have no leaderboards and no daily. Play a series or a single book from the library for those.

## A player's own books

own-title = Your own books
own-lede = Play on the books that you have. They never leave this device.
own-loading = Loading your books…
# $link is own-offer-link.
own-offer = Or play on { $link }. They stay on this device.
own-offer-link = your own books
own-choose-files = Choose EPUB files or other books
own-choose-folder = Choose a folder
own-choose-how = EPUB, Kindle and FB2 files all play. Books that you choose or drop here together make one series.
own-drop = Drop your books to play on them
own-reading = Reading book { $number } of { $count }…
own-progress = Books read
own-none-picked = No books were found in that.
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
# $name is that of another series.
own-copies =
    { $count ->
        [one] This book was already in “{ $name }”, so you now have it twice.
       *[other] { $count } of these books were already in “{ $name }”, so you now have them twice.
    } Each series keeps its own scores.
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
own-removed-named = Removed “{ $name }”.
own-restored = “{ $name }” is back.
own-scores-not-restored = The books are back, but this browser’s storage is too full for some of your scores in them.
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
# The same three for players, who have no command line.
reader-plain-damaged-or-unusual = The file is damaged: { $cause }. Download or copy it again. If other programs open it, convert it to EPUB, for example with the free program Calibre.
reader-plain-convert = This is a { $format } file, which can't be read. Convert it to EPUB, for example with the free program Calibre.
reader-plain-unusual-zip = This is a ZIP archive packed in an unusual way, which can't be read. Convert it to EPUB, for example with the free program Calibre.
reader-zipped = This is a ZIP archive with a book, or several, inside it. Unzip it, and use what is in it.

reader-unreadable = The file can't be read just now: { $cause }. Check its disk and its permissions.

## The quiz: modes

mode-pinpoint = Pinpoint
# $level is one of the levels' names.
mode-pinpoint-at = Pinpoint, { $level }
mode-pinpoint-description = Read a passage, and put a pin where it is in the book. The closer you get, the more you score.
level-legend = Level
level-easy = Easy
level-easy-description = Choose from four chapters that lie far apart.
level-standard = Standard
level-standard-description = Passages that a reader can place.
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
end-facts-practice = { $right } of { $asked } right · Practice doesn’t count for the leaderboards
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
modes-needs-network = This series is too large to keep on your device, so it needs the network.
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
map-only-played = This series is large, so only the books that you have been asked about are here.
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

## The quiz: series, boards, dailies and challenges

## The quiz: why a name or a score is refused

name-empty = The name is empty. Type 1 to { $most } characters.
name-too-long = The name is too long. Use at most { $most } characters.
name-control = The name holds a control character. Type it again instead of pasting it.
score-range = The score must be a number from { $least } to { $most }.
# $cause is a clause, such as "a move comes after the end of the run".
score-impossible-run = This run can't have been played: { $cause }. Reload the page and play again.
score-unfinished = This run isn't over. Finish or end it first.
score-wrong = This run's moves score { $played }, not { $claimed }. Reload the page and play again.
score-unranked = Only a run on the whole series goes on a board. Turn off No spoilers, and play Pinpoint on Standard or a classic mode.
score-run-spent = This run is already on the board under another name. Play a new one.
score-no-such-series = There is no such series on this site. Its host may have renamed or removed it.
score-checked-only = This site takes only scores that it can check: runs that were played on its own pages, with its books as they are now. Play a new run there.
score-no-such-replay = There is no such replay. A replay is removed when its player gets a better score, or is no longer on the leaderboard.
score-too-large = The request is over { $most } bytes. Send the score with a shorter replay, or with none.
score-too-many = Too many scores have come from your address. Try again in { $seconds } s.
score-none-kept = This site keeps no scores.
score-unknown-sender = The server can't tell where this score came from.
score-given-up = The server couldn't finish this request. Try again.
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
round-too-many = Too many games were sent from your network. Try again in { $seconds } s.
round-store-failed = The server can't use its store just now. Try again later, or tell the host.

## The quiz: boards

board-heading = Leaderboard
board-missing = There is no such board
board-missing-why = Its series may have been renamed or removed.
board-modes = Modes
board-play = Play
board-empty = Nobody is on this board yet. Any score would put you first.
board-rank = Rank
board-name = Name
board-score = Score
# Marks the player's own line on a board, and heads their column in a challenge.
board-you = You
replay-heading = Replay
board-note = ✓ means that the site has checked the answers, and they add up to this score.
board-title = { $mode } leaderboard, { $series }
board-replay-of = Replay of { $name }
board-checked =
    { $count ->
        [one] ✓ Scored in { $count } question
       *[other] ✓ Scored in { $count } questions
    }

## Results that haven't reached the server

outbox-count =
    { $count ->
        [one] { $count } result is waiting to be sent.
       *[other] { $count } results are waiting to be sent.
    }
# In these three, $missing is a sentence such as "Your score of 3 isn’t on the board.", and $cause is whole sentences.
outbox-kept = { $missing } { $cause } It is kept on this device, and will be sent by itself.
outbox-refused = { $missing } { $cause }
outbox-discarded = { $missing } It won’t be sent.
outbox-discard = Don’t send
outbox-open = Open its page
outbox-unreachable = The server can't be reached.
outbox-signed-out = You need to sign in first.
outbox-too-large = It is larger than the server allows. Tell the site’s host.
outbox-long-ticket = The request’s Idempotency-Key is too long. Use at most { $most } characters.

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
save-no-points = You need at least one point to get on the leaderboard. { $link }
save-playing-as = Playing as { $name }
save-waiting = Your score of { $score } is waiting, because many scores were sent from your network just now. It will be sent by itself within a minute, and you can play on.
save-missing = Your score of { $score } isn’t on the board.
save-earlier-best = Your earlier score of { $score } will be saved too.
save-rank = Rank { $rank }
save-unranked = Not on the board
# $points is such as "3 points".
save-new-best = { $name } has a new best of { $points }.
save-same-best = { $name } keeps a best of { $points }.
save-not-among-best = { $name } isn’t among the best { $count } yet.

## The quiz: replays

replay-missing = This replay is gone
replay-missing-why = A replay is removed when its player gets a better score, or is no longer on the leaderboard.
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
# $seconds has one decimal place.
replay-seconds = { $seconds } s
replay-finding = Finding the passage…
# Stands for a chapter’s title.
replay-unread-chapter = a chapter that you haven’t read yet
# The player named a wrong book, was corrected, and picked a chapter of the right one.
replay-book-then-chapter = { $book }, then { $chapter } in the right book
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
round-spoilers = Spoilers ahead: this game goes beyond { $link }. It may show you passages and chapter titles from further on.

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
daily-unfinished = Not finished
# $link is "Finish it".
daily-left-open = You began the daily of { $day }. { $link }
daily-finish = Finish it
daily-missing = Your score of { $score } in the daily of { $day } isn’t on the board.
daily-played = { $score } of { $most }
daily-title = { $series } daily, { $day }
daily-rules-pinpoint = Five passages, the same for everyone. Put a pin where each one is, for up to { $points } points. No mistake ends it.
daily-rules = Five passages, the same for everyone. The right chapter scores { $points }, and a near one part of that. No mistake ends it.
daily-stake-archive = A day from the archive doesn’t count for your streak or for that day’s leaderboard.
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
daily-sign-far = far off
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
challenge-stake = Your first attempt counts. Challenges don’t count for the leaderboards.
# Stands for the name of a player who gave none.
challenge-nameless = A friend
challenge-title = { $name } challenges you: { $series }
# $points is such as "3 points", and $run is a mode's name.
challenge-boast = { $name } scored { $points } in { $run }.
challenge-preview = { $boast } Play the same passages, and see who knows the books better.
# $rules is the mode's description, in whole sentences.
challenge-rules = You get the same passages, in the same order. { $rules }
# $points is such as "3 points".
challenge-run-missing = Your run of { $points } isn’t in its challenge.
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
report-sending = Sending your report…
report-waiting = Your report is waiting to be sent.
report-missing = Your report of a question wasn’t sent.
report-book-changed = This book has changed or left the shelf since the question was asked, so the fault may be mended already.
report-too-many = Too many reports have come from your network. Try again in { $seconds } s.
report-store-failed = The server can’t use its store of reports just now. Try again later, or tell the host.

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

## Book files and problems: the books folder. Text between backticks is typed as it stands.

# In these messages, $books is the folder’s path, and $cause is what the operating system said.
library-being-read = The books folder is still being read. Reload in a moment.
library-missing = There is no books folder at “{ $books }”. Create it and put EPUB files in it, or name another with --books.
library-unreadable = The books folder “{ $books }” can't be read: { $cause }. Check its permissions and its disk.
library-suddenly-empty = The books folder “{ $books }” is suddenly empty. If it is a network share, mount it again. If it is meant to be empty, put any file in it.
# $notice is one of the messages above.
library-series-stay = { $notice } The series that it last held stay listed.
library-folder-unreadable = “{ $path }” in the books folder can't be read: { $cause }. Check its permissions, or where it links to.
# $number is $count as it is shown. It is 4 or more.
library-strays =
    { $count ->
       *[other] { $number } files in the books folder can't be used. The page “Book files and problems” lists them.
    }
library-file-unreadable = This file can't be read just now: { $cause }. Check its permissions and its disk.
library-too-many-open-files = This file can't be read just now: { $cause }. Raise the limit on open files.
library-index-incomplete =
    The index lacks { $count } of the books, because the data folder's disk is nearly full or can't be written. The last { $megabytes } MB are kept free for scores. { $count ->
        [one] That book still plays
       *[other] Those books still play
    }, but more slowly. Free some space, or name another folder with --data, and restart.
library-copy = This is a copy of “{ $first }”, so no passage is asked from it. Remove one of the two.
library-being-written = This file is still being written. It will appear once it is whole.
# $refusal is whole sentences that say why the file can’t be read.
library-may-be-partial = { $refusal } If it is still being copied, it will appear once it is whole.
library-reader-failed = The reader failed on this book. Try another edition.
library-unpacked = This is an unpacked EPUB, a folder. Add it to Calibre and save it to disk to get a file.
library-pdf = This is in PDF format, which can't be read. Convert it, for example with Calibre's `ebook-convert book.pdf book.epub`.
library-sidecar-damaged = This file is damaged, so the book's own metadata is used.
library-twin = “{ $file }” seems to be this book in another format, and is left out. To play both, give each a [[book]] in series.toml.
# $about is such as "12 sentences, with audio".
check-set = Guess It set: { $about }
check-study-book = Study book: { $summary }
check-study-name-taken = { $file } has a Study book called “{ $name }” too. Give this one another name.
# $first is a sentence that says what was left out. $number is $count as it is shown.
check-more-left-out =
    { $count ->
        [one] { $first } So was { $number } more, which `inspect` lists.
       *[other] { $first } So were { $number } more, which `inspect` lists.
    }

## Book files and problems: warnings about a book that can still be played

# $name is the name of a file inside the book.
reader-warning-page-missing = The book lists { $name }, which is not in the file.
reader-warning-not-text = The page { $name } is not text, so it can't be read.
reader-warning-contents-packing = The contents in { $name } can't be unpacked.
reader-warning-index = The index of the contents is broken.
reader-warning-dead-link = The contents' link to “{ $title }” leads nowhere.
reader-warning-links-astray = Links of the contents lead to other chapters than they name, so the headings place them.
reader-warning-by-headings = The contents are missing or too thin, so the headings name the chapters.
reader-warning-by-files = There are neither contents nor headings, so each file is taken as a chapter.
reader-warning-one-chapter = No chapters were found, so the whole story is one.
reader-warning-in-doubt = “{ $title }” is kept as a chapter, though it may not be story.
# $line is such as "The End".
reader-warning-after-end = The last chapter goes on after “{ $line }”. That text is kept.

## Book files and problems: mistakes in series.toml. Keep as it is what stands between backticks, in [[double brackets]] or before an equals sign.

# $mistake is one of the messages below. In those, $cure is a whole sentence.
toml-line = Line { $line }: { $mistake }
# $cause is what the parser said, in English.
toml-invalid = This is not valid TOML: { $cause }. The file is ignored until this is mended.
toml-invalid-with-cure = This is not valid TOML: { $cause }. { $cure } The file is ignored until this is mended.
toml-cure-quotes = Put text in straight quotes ("), not curly ones.
toml-cure-space = This line has a no-break space: type its spaces again.
toml-cure-fence = Remove the lines that start with ```.
toml-cure-brackets = Start each entry with double brackets, as in [[book]] or [[ban]], and give each setting once.
toml-no-such-setting = There is no setting `{ $key }`. A series has `name`, and entries that start with [[book]], [[rename]], [[join]], [[start]], [[keep]], [[leave_out]] or [[ban]].
toml-book-not-a-table = Start each book with [[book]], then file = "…".
toml-book-no-setting = A book has no setting `{ $key }`. { $cure }
toml-book-settings = It has `file`, `title`, `leave_out` and `starts_at`. The series' `name` goes above the first [[book]].
toml-book-no-file = This book names no file. Add file = "….epub".
toml-no-such-file = This series has no file “{ $file }”. Check its spelling.
toml-needs-text = `{ $key }` needs some text in quotes: { $key } = "…".
toml-bad-chapter = Name a chapter by its title, in quotes, or by its number in the list that `chapter-oracle inspect` prints, from 1.
toml-no-such-title = No chapter is called “{ $title }”. `chapter-oracle inspect` lists the file's chapters.
toml-no-such-number = There is no chapter { $number }: the file has { $last }. `chapter-oracle inspect` lists the file's chapters.
toml-title-fits-two = “{ $wanted }” fits both “{ $first }” and “{ $second }”. Give the whole title.
toml-listed-twice = This file is listed twice. To split it, give each book its own `starts_at`.
toml-other-volume = That chapter is in another book of this file.
toml-all-left-out = This leaves out every chapter, so none is left out. Remove the file instead.
# $settings is a list of the settings’ names.
toml-table-advice = Write [[{ $table }]] on a line of its own, and under it { $settings }.
toml-is-a-table = `{ $table }` is a table. { $cure }
toml-table-no-setting = [[{ $table }]] has no setting `{ $key }`. { $cure }
toml-table-needs = This [[{ $table }]] has no `{ $key }`. Add { $key } = … under it.
toml-needs-chapters = `chapters` needs a list of two or more: chapters = ["Chapter 4", "Section 5"].
toml-long-title = This title has over { $most } characters. Shorten it.
toml-join-one = These are one chapter already. Name two or more, or remove this [[join]].
toml-join-apart = Only neighbours can be joined. Name the chapters between these too.
toml-start-several = The book has these words more than once. Quote the paragraph after them.
toml-start-already = A chapter starts there already. To give it another title, use [[rename]].
toml-keep-several = “{ $wanted }” fits several sections that were left out. Quote words from the one you mean.
toml-keep-none = No one section that was left out has this title or these words. `chapter-oracle inspect` lists the sections; one that has no paragraph can't be kept.
toml-words-several = These words fit { $count } paragraphs. Quote more of the one that you mean.
toml-words-none = No paragraph of the story has these words. Copy a few words from one paragraph, as the book spells them.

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
gi-file-cut-short = The end of this file is missing, as when a download stops early. Download or export it again.
gi-file-damaged = This file is damaged, or was changed after it was exported. Download or export it again.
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

## Guess It: what an H5P host drops or changes

gi-host-needs-version = This set needs version { $version } or later. With an earlier one, some of it won’t work.
gi-host-words =
    { $count ->
        [one] The host will empty the word “{ $first }”. It takes only A to Z, and from version 1.6 Western European accents.
       *[other] The host will empty { $count } words, such as “{ $first }”. It takes only A to Z, and from version 1.6 Western European accents.
    }
gi-host-tries = The host will give { $there } tries, not { $here }. It allows 6, 8, 10 and so on.
gi-host-help = From version 1.9, the host shows one blank at a time in place of the whole solution.
gi-host-slashes =
    { $count ->
        [one] The host will divide “{ $first }” at its slash, and won’t show the slash.
       *[other] The host will divide { $count } sentences at their slashes, such as “{ $first }”, and won’t show the slashes.
    }
gi-host-punctuation = The host can’t print punctuation, so players there have to type it.
gi-host-title = The title is too long for a host. In the file it is “{ $title }”.
gi-host-language = The language’s code is too long for a host. In the file it is “{ $tag }”.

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
gi-result-missing = The result of { $name } in “{ $title }” wasn’t sent.
# $cause is one or more whole sentences.
gi-result-kept = { $cause } It is kept on this device, and will be sent by itself.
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
gi-deleted = “{ $title }” was deleted.
gi-discarded = Your changes were discarded.
gi-drafts =
    { $count ->
        [one] You have a draft that isn’t saved yet:
       *[other] You have drafts that aren’t saved yet:
    }
gi-draft-untitled = A set without a title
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
gi-exported = “{ $title }” was exported for version { $version } of H5P’s Guess It. Some hosts take it only if they have that very version.
gi-export-again = Export again
gi-host-version = Version on your H5P host
gi-host-version-any = Not known
gi-started-over = The game was started over.
gi-keep = Add to my sets

## Guess It: the editor

gi-edit-heading = Edit a set
gi-edit-is-draft = This is your unsaved draft.
gi-edit-draft-kept = Your draft is kept in this browser.
gi-edit-moved = This set was changed in another tab too. So that nothing is lost, what you see here is now a separate draft.
gi-edit-save = Save
gi-edit-preview = Preview
gi-edit-preview-notice = This is a preview. Nothing is kept or sent.
gi-edit-preview-leave = Back to the editor
gi-edit-discard = Discard changes
gi-edit-discard-question = Discard your changes?
gi-edit-discard-warning = All that you did since the set was last saved will be taken back.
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
       *[sentence] Each word is a blank. Slashes divide a word into several: un/break/able. For a slash that players type, write and\/or.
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
gi-item-removed =
    { $kind ->
        [word] Word { $number } was removed.
       *[sentence] Sentence { $number } was removed.
    }
gi-item-divided = Slashes divide words, so this reads “{ $text }”.
gi-item-keep-slashes = Keep the slashes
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
gi-paste-will-add = To be added: { $count }
gi-paste-more = And { $count } more.
gi-paste-tips = Tips
gi-paste-left-out = Left out
gi-paste-separator = A tip follows
gi-paste-tab = A tab
gi-paste-comma = A comma
gi-paste-semicolon = A semicolon
gi-paste-dash = A dash
gi-paste-tip-first = The tip is in the first column
gi-paste-keep-headings = Keep the first lines: they are not headings
gi-paste-keep-marks = Keep the numbers and bullets
gi-paste-waiting = The text that you pasted isn’t in the list yet. Press “Add to the list”, or empty the box.
gi-paste-heading = “{ $line }” is left out, as a heading.
gi-paste-column = The column “{ $name }” is left out.
gi-paste-list-marks = Numbers and bullets at the start of a line are left out.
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
gi-clip-removed = The earlier audio was removed.
gi-clip-done = Done
gi-clip-needs-https = Browsers offer the microphone only over HTTPS. Record with another app, and choose the file.
gi-clip-no-microphone = The microphone can’t be used. Check that there is one, and allow it for this site.
gi-clip-silent = Nothing was recorded. Try again.

## Guess It: a set's settings

gi-settings = Settings
gi-setting-case = Capitals count
gi-setting-punctuation = Print the punctuation, so that players type only the words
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
gi-setting-aid-round = After round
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
# $detail is study-json-mistake or transfer-damage-cut-short. For a host, it is the parser’s own words.
study-file-not-json = The file is not JSON: { $detail }. Mend it there, or export the book again.
study-json-mistake = it has a mistake in line { $line }, column { $column }
study-file-not-an-object = The file holds JSON, but not an object as a book file does. Choose the file of one exported book.
# "tasks" is a key in the file, and is not translated.
study-file-no-task-list = Chapter { $chapter } has no list of "tasks". Give it one, which may be empty: [].
study-file-cover-left-out = The cover was left out, because it is not an http or https address.
study-file-source-left-out = The source was left out, because it is not an http or https address.
# This and the next stand in the brackets of transfer-damaged.
slumper-bad-key = “{ $key }”: { $detail }
slumper-bad-book = book { $number }: { $why }
slumper-damaged = This copy of Slumper’s storage is damaged ({ $detail }). Copy it from Slumper again.
slumper-imported =
    { $books ->
        [one] { $books } book
       *[other] { $books } books
    } and { $tasks ->
        [one] { $tasks } completed task
       *[other] { $tasks } completed tasks
    } came from Slumper. See Your books.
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
study-afresh-done = The stored data was deleted.
study-afresh-all = All your Study books and progress are deleted. Export them first.

## Study: the drawing page

study-chosen-finished = The selected chapters are finished. Select another, or go again.
study-nothing-ticked = Nothing is selected. Select a chapter to draw from.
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
study-completed = { $task } is done
study-undo-reset = Undo Reset
study-undo-go-again = Undo Go again
study-chapters = Chapters
study-tick-all = All
study-tick-none = None
study-only-chapters = Only chapters
study-range-example = 1-5, 8
study-tick = Select
study-chapter-box = Chapter { $number }: { $title }
study-range-empty = Name the chapters to select, as in 1-5, 8.
study-range-unreadable = “{ $text }” is not a chapter or a range of chapters. Write them as in 1-5, 8.
study-range-no-such-chapter = There is no chapter { $number }. This book has chapters 1 to { $last }.
study-range-no-such-number = “{ $text }” is not a number in this book, or a range of them. Its numbers run from { $first } to { $last }.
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
study-task-boxes = Completed in { $chapter }
study-intro-title = Practise from your textbook
study-intro = Study picks an exercise. Solve it from your book, then press Complete, or Struggled to get it again on a later day. Add your own course under Edit books.

## Study: tasks that come back, the exam, and mixing books

study-struggled = Struggled
study-struggled-news =
    { $days ->
        [one] { $task } comes back tomorrow
       *[other] { $task } comes back in { $days } days
    }
study-struggled-before = You struggled with this one before.
study-all-waiting = That is all for today. The tasks that you struggled with come back on a later day.
study-reset-struggles = The tasks that you struggled with are forgotten too.
study-coming-back = Coming back
study-due-count =
    { $count ->
        [0] Nothing is due today
        [one] { $count } task is due today
       *[other] { $count } tasks are due today
    }
study-due-in =
    { $days ->
        [0] due today
        [one] tomorrow
       *[other] in { $days } days
    }
study-try = Try now
study-try-named = Try now: { $task }, { $title }
# Where a task is from, when books are mixed.
study-in-book = { $title } ({ $book })
study-show-all = Show all { $count }
study-exam = Exam
study-exam-date = Exam date
study-exam-set = Set
study-exam-remove = Remove the date
study-exam-removed = Removed the exam date of “{ $book }”.
study-exam-hint = Give the date of your exam in “{ $book }”, and Study says how many tasks a day that takes.
study-exam-refused = Give a whole date, today or later.
study-exam-over = The exam date has passed. Set a new one, or remove it.
study-exam-ready = No task is left in the selected chapters.
study-exam-today =
    { $left ->
        [one] The exam is today, and { $left } task is left.
       *[other] The exam is today, and { $left } tasks are left.
    }
study-exam-pace =
    { $days ->
        [one] The exam is tomorrow.
       *[other] The exam is in { $days } days.
    } { $left ->
        [one] { $left } task is left in the selected chapters.
       *[other] { $left } tasks are left in the selected chapters.
    } Do { $count } a day.
study-today = Today: { $done } of { $goal }
study-today-met = Today: { $done } of { $goal }. You have done today’s share.
study-mix = Mix several books
study-mixing = Mixing { $count } books
study-mix-how = Each task comes from one of the selected books. Every book keeps its own chapters, progress and exam date.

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
study-save-replaces = Saving replaces your book of this name. Progress stays with its chapters.
study-would-drop =
    { $count ->
        [one] This drops { $count } completed task, which has no place in the new chapters.
       *[other] This drops { $count } completed tasks, which have no place in the new chapters.
    }
study-new-name = Rename gives “{ $book }” this name and keeps its progress. Duplicate makes a second book, with no progress.
study-rename = Rename
study-duplicate = Duplicate
study-replaced = Saved over “{ $book }”.
study-renamed = Renamed “{ $book }”.
study-dropped =
    { $count ->
        [one] Saved, and { $count } completed task was dropped.
       *[other] Saved, and { $count } completed tasks were dropped.
    }
study-restored = “{ $book }” is back, with its progress.
study-caught-up = This book was changed in another tab. The form now has those changes too.
study-drafts = Unsaved in other tabs
study-draft-unnamed = A book without a name
study-draft-open = Continue
study-draft-open-named = Continue with { $book }
study-draft-remove-named = Remove the draft of { $book }
study-draft-removed = Removed the draft of “{ $book }”.
study-form-replaced = Your unsaved work in the form was replaced.
study-row-removed = Removed “{ $title }”.
study-untitled-row-removed = Removed a chapter without a title.
# $tasks is a list such as 3.1.1, 3.2.1.
study-first-tasks = The rows’ first tasks are called { $tasks }.
study-numbers-hint = To use the book’s own numbers, start the titles with them: “3.2 Limits”, “0. Basics”, “A. Proofs”.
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
study-column-number = Row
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

## Study: the exercises that were set

study-lists = Type the exercises that were set
study-list-example = 1–35 odd, 42, 50a
study-lists-hint = Give each chapter a count, such as 20, or the exercises that were set, such as 1–35 odd, 42, 50a.
# $tasks is a list such as 1, 3, 5.
study-list-understood =
    { $count ->
        [one] { $count } task: { $tasks }
       *[other] { $count } tasks: { $tasks }
    }
# Words such as "odd" and "except" are read in English, French, German and Spanish. In another language, keep the English.
study-list-unreadable = “{ $text }” was not understood. Give a count, or exercises as in 1–35 odd, 42, 50a.
study-list-dotted = “{ $text }” is not a whole number. Start the title with the section’s number, and give only the exercises here.
study-list-backwards = “{ $text }” runs backwards. Put the lower number first.
study-list-not-in-list = “{ $text }” leaves out what is not in the list. Put “except” after all the exercises that were set.
study-list-count-or-exercise = Write { $number } for that many tasks, or #{ $number } for that one exercise.
study-list-empty = This names no exercise. Give a count, or exercises as in 1–35 odd, 42, 50a.
study-list-too-long = The list is longer than { $max } characters. Use ranges, or split it over two rows.
study-list-too-many = The list names more than { $max } exercises. Split it over two rows.
study-list-in-row = Chapter { $chapter }: { $why }
study-export-numbers = Slumper can’t hold the book’s own numbers. It shows them in the titles, and calls tasks by their row.
study-export-lists = Slumper can’t hold the exercises that were set. It shows each list in its title, and counts from 1: in “{ $title }”, up to { $count }. Importing the file here brings the lists back.
study-export-course = Slumper can’t hold the tasks that you struggled with, or an exam date, so they are not in the file. “Back up or move your data” keeps them.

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
study-found-list = Chapters found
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
# The two example books, each followed by its chapters. Start no title with a number.
study-example-calculus = Example: First Calculus
study-example-functions = Functions and their graphs
study-example-limits = Limits
study-example-derivative = The derivative
study-example-interlude = Interlude: a quarrel over credit
study-example-extremes = Highest, lowest, fastest
study-example-integral = The integral
study-example-areas = Areas and volumes
study-example-series = Series
study-example-scales = Example: Twelve Scales
study-example-major-scales = The major scales, round the circle of fifths
study-imported = “{ $book }” is in the form, with { $summary }. Save it to keep it.
study-not-imported = { $file } can’t be imported. { $why }
study-not-a-book = It is not the file of one book. If it came from “Back up or move your data”, import it on that page.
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
study-contents-unnumbered = Lines such as “{ $first }” have no number. The others keep their own.
study-contents-column = The column “{ $name }” was left out.
study-contents-years = Numbers that look like years stay in their titles, as in “{ $first }”.
study-contents-joined =
    { $count ->
        [one] { $count } chapter’s number was joined to the title on the next line.
       *[other] { $count } chapters’ numbers were joined to the titles on the next lines.
    }

## Study: the personal library

study-your-books = Your books
study-no-books = You have no books of your own yet.
study-remove-all = Remove all
study-remove = Remove
study-remove-loss = The progress goes too.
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
study-shared-replaces = You have a book of this name. This one replaces it, and progress stays with its chapters.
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

## Back up or move your data: the page

transfer-lede = Your scores, sets and progress are saved only in this browser. Export them to a file, to keep as a backup or to import on another device.
transfer-loading = Looking in this browser…
transfer-here = In this browser
transfer-export = Export everything
transfer-elsewhere = From another browser
transfer-how-merged = What an import changes
transfer-import = Import a file
transfer-export-what = The file also has your name, your settings and the private links of homework that you set. It never has the text of your own books: add those again on the other device, and their scores come back.
transfer-import-what = An import adds to what is here and takes nothing away. Of two best scores the better stays, and the same file can be imported twice.
transfer-packing = Making the file…
transfer-unpacking = Reading the file…
transfer-exported = Exported as { $file }.
transfer-imported = { $file } is imported.
transfer-nothing-new = { $file } has nothing new for this browser.
transfer-nothing-yet = Nothing yet
transfer-gains = New in { $activity }: { $list }.

## Back up or move your data: what a browser holds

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

## Back up or move your data: what was left out or refused

# $why is one of the messages below, whose “it” is the file.
transfer-not-imported = { $file } was not imported, and nothing has changed. { $why }
transfer-not-an-export = It is not a file that this page exported. Choose the one whose name starts with “chapter-oracle”.
transfer-is-study-book = It is one Study book. Import it in Study, under Edit books.
transfer-is-guess-it-set = It is one Guess It set. Import it in Guess It, under Your sets.
transfer-newer = It was made by a newer Chapter Oracle. Reload this page, or ask the host to update the site.
# $detail is one of the next three, or what is wrong with a book of Slumper’s.
transfer-damaged = It is damaged ({ $detail }). Export it again, and copy the whole file.
transfer-damage-empty = it is empty
transfer-damage-cut-short = its end is missing, as when a download stops early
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
transfer-sets-left-out = This browser’s Guess It sets couldn’t be read, so they were left out.
transfer-too-large = The file would be over the limit of { $megabytes } MB. In Guess It, export the sets with the most audio as .h5p files, and delete them.
transfer-both-versions = The set “{ $title }” differs from the one here, so you now have both versions.
transfer-draft-left-out = The draft “{ $title }” was left out, because another is open in its place. To get it, save or discard that one in Guess It, and import again.
## Live rooms: what the server says

rooms-team-name = Team { $number }
rooms-not-a-code = A room’s code is { $length } letters. Look at the host’s screen and type it again.
rooms-no-such-room = No room has this code. Check it with the host. A room ends when its host closes it, or after { $hours } hours without play.
rooms-no-seat = You are no longer in this room. You can join it again with its code.
rooms-sign-in = This site has a password. Sign in first, or ask the room’s host to let guests in.
rooms-too-many-tries =
    { $seconds ->
        [one] There have been too many tries from your network. Try again in { $seconds } second.
       *[other] There have been too many tries from your network. Try again in { $seconds } seconds.
    }
rooms-too-many-rooms = This site has as many rooms as it allows. Close one that you no longer need, or try again later.
rooms-too-many-screens = You have opened this room in too many other tabs. Carry on in one of those, or reload this one.
rooms-full = This room is full: it holds { $most } players. Ask the host to make another.
rooms-locked = The host has locked this room. Ask them to unlock it.
rooms-name-taken = Somebody in this room has that name. Choose another.
rooms-host-only = Only the room’s host can do that.
rooms-no-such-player = That player is no longer in the room.
rooms-no-players = Nobody has joined yet. Wait for a player, or play yourself.
rooms-lobby-only = That can be changed only before a game starts.
rooms-not-over = Finish this game before you start another.
rooms-too-late = That came too late: the question has closed.
rooms-answered-already = You have answered this question already.
rooms-bad-passages = Choose from { $least } to { $most } passages.
rooms-bad-seconds = Choose from { $least } to { $most } seconds for each passage.
rooms-bad-teams = A room has no teams, or from 2 to { $most }. Choose among those.
rooms-no-such-series = The site doesn’t have these books. A room can use only the site’s books, not those on your device.
rooms-not-saved = The server couldn’t save that. Try again. If it keeps happening, its disk may be full.
rooms-bad-request = The server didn’t understand that. Reload the page and try again.

## Live rooms: the headings in the file of results

rooms-csv-rank = Rank
rooms-csv-name = Name
rooms-csv-score = Score
rooms-csv-team = Team
rooms-csv-team-score = Team’s score
rooms-csv-passage = Passage { $number }

## Quiz night: the way in

room-title = Quiz night
room-offer = Play together, with a TV and everyone’s phones
room-make = Make a room
room-loading = Opening the room…
room-back-to-books = Back to the books
room-join-title = Join a game
room-join-how = Type the code that is on the host’s screen.
room-code = Room code
room-code-send = Continue
room-other-code = Type another code
room-back-as-host = Back to room { $code }, as its host
room-back-as-player = Back to room { $code }
room-door-players =
    { $count ->
        [0] Quiz night. You’re the first one here.
        [one] Quiz night. One player is waiting.
       *[other] Quiz night. { $count } players are waiting.
    }
room-door-begun = The game has begun, but you can still join.
room-your-name = Your name
room-join = Join
room-joining = Joining…
room-join-again = Join again
room-join-as-player = Join as a player
room-sign-in = Sign in
room-not-hosted-here = This browser isn’t the host of this room. Open the room in the browser that made it.
room-closed = This room is closed.
room-spoilers-title = Spoilers ahead
room-spoilers = This room may ask about chapters that you haven’t read. You can ask the host to set an earlier last chapter.
room-play-anyway = Play anyway
room-leave = Leave the room
room-cut-off = No connection. Your place is kept, and we’re trying again…
# $why is a whole sentence.
room-sending-again = { $why } Sending it again…

## Quiz night: the lobby

# The code follows, in large letters.
room-go-to = Go to { $address } and type
room-join-at = Join at { $address } with { $code }
room-loopback = Phones can’t reach this room, because the server answers only this computer. Stop it, start it again with { $flag }, and come back to this page. The room will still be here.
room-address-unknown = Phones can’t use this address, which means “this computer”. Open the site by this computer’s name or network address, and make the room there.
room-guests = Let guests in by the code alone, without the password
room-seconds-each = { $seconds } seconds each
room-not-all-chapters = Up to a chosen chapter
room-speed-counts = Speed counts
room-here =
    { $count ->
        [0] Waiting for players
        [one] 1 player
       *[other] { $count } players
    }
room-here-locked =
    { $count ->
        [one] 1 player. The room is locked.
       *[other] { $count } players. The room is locked.
    }
room-and-more = and { $count } more
room-welcome = You’re in, { $name }
room-starts-soon = The host will start the game.
room-how-to-play = Read each passage, and put a pin where you think it is in the book. The closer you get, the more you score.
room-your-team = Your team

## Quiz night: the game

room-passage = Passage { $number } of { $length }
room-where-is-it = Where is this from?
room-answered = { $answered } of { $players } answered
room-pin-on-its-way = Sending your pin…
room-pin-is-in = Your pin is in
room-waiting-for-others = The answer shows when everyone has pinned, or the time is up.
room-truth-spoken = It was { $chapter }, in { $book }.
room-it-was-here = It was here
room-name-and-others = { $name } and { $count } others
room-found =
    { $count ->
        [0] Nobody found the chapter
       *[other] { $count } of { $players } found the chapter
    }
room-gained = +{ $points }
room-speed-bonus-won = Plus { $points } for speed.
room-your-place = You’re in place { $rank } of { $players }.
room-your-score = You scored { $points }.
room-host-moves-on = Waiting for the host to go on.
room-moving-on =
    { $seconds ->
        [one] Going on in 1 second
       *[other] Going on in { $seconds } seconds
    }
room-standings = Standings after { $number } of { $length }
room-teams-by-mean = Teams, by their average
room-over-spoken = The game is over.
room-winner = { $name } wins!
room-tie = It’s a tie!
room-recap = Your answers
room-no-pin = No pin
room-stay-for-rematch = Keep this page open in case the host starts a rematch.

## Quiz night: the host's controls

room-start = Start the game
room-close-question = Show the answer
room-to-standings = Standings
room-to-podium = Final results
room-next-passage = Next passage
room-rematch = Rematch
room-download = Download the results (CSV)
room-play-too = Play too
room-play-too-note = This screen will then show your own questions, so it no longer suits a TV. To keep the TV, join from your phone.
room-settings = Settings
room-settings-later = The other settings can be changed before a game starts.
room-passages = Passages
room-time = Time for each
room-seconds = { $seconds } seconds
room-teams = Teams
room-team-count =
    { $count ->
        [0] No teams
       *[other] { $count } teams
    }
room-last-chapter = Last chapter to ask
room-all-chapters = All chapters
room-as-i-have-read = As far as I have read
room-speed-bonus = Bonus for speed, of up to { $percent }%
room-moves-on = Go on without waiting for me
room-close = Close the room
# Shuts one of the host’s dialogs. It must not read like closing the room.
room-dialog-done = Done
room-close-title = Close this room?
room-close-warning = The game ends for everyone, and its results are deleted.
room-players = Players
room-lock = Lock the room, so that nobody else can join
room-away = Away
room-change = Change
room-change-player = Change { $name }
room-name = Name
room-rename = Rename
room-team = Team
room-remove = Remove { $name }
room-remove-warning = A player who is removed loses their points. Lock the room to keep them from joining again.
room-all-players = All players

## Homework: setting it

hw-homework = Homework
hw-lede = Give your class a link, and see who has done what. Nobody needs an account.
hw-off = This site’s host has turned homework off.
hw-loading = Opening the homework…
hw-yours = Your homework
hw-forget = Forget
hw-forget-named = Forget “{ $title }” in this browser
hw-forgotten = This browser has forgotten “{ $title }”. Its links still work.
hw-offer-book = For teachers: set passages, and see who has done them
hw-offer-set = Give one to your class as homework
hw-new = Set new homework
hw-kind = Kind of homework
hw-kind-book = Pinpoint: say where passages are in a book
hw-kind-set = Guess It: a set of words or sentences
hw-no-books = This site has no books yet.
hw-series = Series
hw-book = Book
hw-first-chapter = From chapter
hw-last-chapter = To chapter
hw-no-spoilers = No spoilers is on in this browser, so the lists have only the chapters that you have read.
hw-level = Level
hw-passages = Number of passages
hw-set = Set
hw-set-option = { $title } ({ $about })
hw-make-a-set = Make or import a set of your own
hw-title = Title (optional)
hw-due-date = Due date (optional)
hw-names = The class’s names (optional)
hw-names-hint = One on each line, or pasted from a spreadsheet. You then see who hasn’t begun.
hw-names-read =
    { $count ->
        [one] One name:
       *[other] { $count } names:
    }
hw-offer-names = Let pupils pick their name from a list. Anyone with their link then sees the first names.
hw-make = Set homework
hw-making = Setting homework…
hw-set-this = Set as homework
hw-is-set = “{ $title }” is set
hw-due-and-deleted = Due on { $due }. It will be deleted, with all names, on { $deleted }.
hw-deleted-on = It will be deleted, with all names, on { $deleted }.
hw-for-pupils = The link for your pupils
hw-for-you = Your private link
hw-keep-private = It shows the pupils’ names and results, so keep it to yourself. This browser remembers it. Save a copy too, since a lost link can’t be sent again.
hw-private-link = Private link
hw-copy-private-link = Copy private link
hw-snippet = HTML to put it in a page, such as in Moodle
hw-copy-snippet = Copy HTML
hw-see-results = See the results
hw-set-more = Set more homework

## Homework: doing it

hw-about =
    { $kind ->
        [passages]
            { $count ->
                [one] Your homework is to say where in the book one passage is.
               *[other] Your homework is to say where in the book { $count } passages are.
            }
        [words]
            { $count ->
                [one] Your homework is to find one word.
               *[other] Your homework is to find { $count } words.
            }
       *[sentences]
            { $count ->
                [one] Your homework is to find one sentence.
               *[other] Your homework is to find { $count } sentences.
            }
    }
hw-due = It is due on { $day }.
hw-was-due = It was due on { $day }, so it will be marked as late.
hw-pick-name = Pick your name
hw-pick-nobody = Choose…
hw-your-name = Your name
hw-start = Start
hw-spoilers = You have No spoilers on for this book. Your teacher chose the chapters, and they may go beyond what you have read.
hw-first-try-counts = Your first try counts. You can leave and go on later.
hw-teacher-sees = Your teacher sees your name and your result.
hw-teacher-and-store-see = Your name and your result go to your teacher and to this site’s learning records.
hw-name-taken = Someone has already begun as “{ $name }”. If that was someone else, add your last name.
hw-that-is-me = That was me
hw-name-not-listed = “{ $name }” isn’t on your teacher’s list. Check the spelling, or try your first name alone.
hw-use-name-anyway = Use this name anyway
hw-working-as = Homework of { $name }
hw-practising-as = Practice for { $name }
hw-not-you = Not you?
hw-sending = Sending your result…
hw-answer-missing = Your last move in “{ $title }” hasn’t arrived.
hw-result-missing = Your result for “{ $title }” hasn’t reached your teacher.
hw-arrived = Your teacher has your result: { $points } out of { $out_of }.
hw-arrived-elsewhere = Your teacher already has your result.
hw-arrived-late = It is marked as late.
hw-rest-is-practice = If you play again, it is just practice.
hw-practise = Practise
hw-practice-score = Your score in practice: { $points }.

## Homework: results

hw-results = Homework results
hw-counts = Finished: { $finished }. Begun: { $begun }. Not begun: { $waiting }.
hw-is-closed = It is closed, and takes no more answers.
hw-nobody-yet = Nobody has begun yet. Pupils appear here as soon as they give their name.
hw-not-begun = Not begun
hw-begun = Begun
hw-finished = Finished
hw-late = Late
hw-score = { $points }/{ $out_of }
hw-column-name = Name
hw-column-stage = Status
hw-column-score = Score
hw-column-out-of = Out of
hw-column-time = Time
hw-column-seconds = Time in seconds
hw-column-finished = Finished at
# Q is short for question.
hw-column-number = Q{ $number }
hw-column-question = Q{ $number }: { $text }
hw-column-notes = Notes
hw-column-new-try = New try
hw-note-unlisted = Not on your list.
hw-note-browsers = Gave this name { $count } times.
hw-note-earlier = Earlier score: { $points }.
hw-note-helped = Had help with Q{ $number }.
hw-mark-right = Right
hw-mark-helped = Right, with help
hw-mark-missed = Missed
hw-legend =
    { $kind ->
        [passages] ✓ is the right chapter, and ✗ another. The number is the points, out of 100.
       *[other] ✓ is found, ≈ is found with help, and ✗ is not found. The number is how many tries it took.
    }
hw-all-questions = All the questions
hw-most-missed = Most missed
hw-missed-by = Q{ $number }, missed by { $misses } of { $answers }.
hw-download = Download CSV
hw-refresh = Refresh
hw-manage = Manage
hw-show-links = Links and QR code
hw-close = Close homework
hw-reopen = Reopen homework
hw-delete = Delete homework
hw-delete-question = Delete this homework?
hw-delete-about = All its names and results are deleted at once, and both links stop working. This can’t be undone.
hw-delete-yes = Delete for good
hw-is-deleted = This homework has been deleted, with all its names and results.
hw-new-try = Let try again
hw-new-try-for = Let try again: { $name }
hw-new-try-question = Let { $name } try again?
hw-new-try-about = Their answers are cleared, and their next try at the same questions counts. A finished score stays as a note.
hw-new-try-yes = Allow a new try

## Homework: refusals

hw-gone = There is no homework at this link. It may have been deleted.
hw-broken-link = Part of this link is missing or wrong. Copy all of it, and try again.
hw-closed = Your teacher has closed this homework. Ask them to reopen it.
hw-full = This homework already has { $most } pupils, which is the most it takes. Tell your teacher.
hw-no-seat = This homework no longer knows this browser. Reload the page, and give your name again.
hw-no-name = Type your name.
hw-name-too-long = “{ $start }…” is too long for a name, which may have { $most } characters. Shorten it, or put each name on its own line.
hw-name-twice = “{ $name }” is on the list twice. Remove one, or add something that tells them apart.
hw-name-fits-several = That fits more than one pupil. Type your first name and your last name.
hw-too-many-names = One homework takes up to { $most } names. Set it once for each class.
hw-due-too-late = The due date may be up to { $days } days from now. Choose an earlier one.
hw-due-long-ago = That due date is so long ago that the homework would be deleted at once. Choose a later one.
hw-no-such-book = That book is no longer on this site. Reload the page, and choose again.
hw-no-such-chapters = “From chapter” must come before “To chapter”, and both must be in the book.
hw-one-chapter = Choose at least two chapters, since pupils have to say which one a passage is from.
hw-passage-count = Ask for between 1 and { $most } passages.
hw-too-few-passages =
    { $count ->
        [0] These chapters have no passage to ask. Choose more chapters.
        [one] These chapters have only one passage to ask. Ask for one, or choose more chapters.
       *[other] These chapters have only { $count } passages to ask. Ask for fewer, or choose more chapters.
    }
hw-no-items = In this set the players type the word or sentence themselves, so there is nothing to mark. Choose another.
hw-too-many-items = This set has { $count } items, and homework may have { $most }. Make a shorter copy of it.
hw-too-much-audio = This set’s recordings take more than the { $megabytes } MB that homework may have. Shorten or remove some.
hw-no-such-recording = A recording arrived damaged. Try again.
hw-not-of-this-task = That doesn’t fit this homework. Reload the page.
hw-no-room = This site has no room for more homework. Delete some of yours, or tell the site’s host.
hw-too-many = The site is busy with others on your network. Try again in { $seconds } s.
hw-store-failed = The server can’t reach its homework just now. Try again later, or tell the site’s host.

