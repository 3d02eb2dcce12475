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
