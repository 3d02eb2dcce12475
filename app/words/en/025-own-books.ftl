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

