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
study-completed = { $task } is done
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
study-exam-ready = No task is left in the ticked chapters.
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
        [one] { $left } task is left in the ticked chapters.
       *[other] { $left } tasks are left in the ticked chapters.
    } Do { $count } a day.
study-today = Today: { $done } of { $goal }
study-today-met = Today: { $done } of { $goal }. You have done today’s share.
study-mix = Mix several books
study-mixing = Mixing { $count } books
study-mix-how = Each task comes from one of the ticked books. Every book keeps its own chapters, progress and exam date.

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
# The words "odd" and "except" are read in English only.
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

