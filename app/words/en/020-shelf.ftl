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

