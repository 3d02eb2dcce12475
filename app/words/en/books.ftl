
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
