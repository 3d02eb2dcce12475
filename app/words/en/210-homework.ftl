## Homework: setting it

hw-homework = Homework
hw-lede = Give your class a link, and see who has done what. Nobody needs an account.
hw-off = This site’s host has turned homework off.
hw-loading = Opening the homework…
hw-yours = Your homework
hw-new = Set new homework
hw-kind = Kind of homework
hw-kind-book = Pinpoint: say where passages are in a book
hw-kind-set = Guess It: a set of words or sentences
hw-no-books = This site has no books yet.
hw-series = Series
hw-book = Book
hw-first-chapter = From chapter
hw-last-chapter = To chapter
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

