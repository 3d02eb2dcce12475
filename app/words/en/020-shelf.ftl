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

