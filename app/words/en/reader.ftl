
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
