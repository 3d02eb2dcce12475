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

