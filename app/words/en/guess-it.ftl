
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
gi-keep = Add to my sets

## Guess It: the editor

gi-edit-heading = Edit a set
gi-edit-is-draft = This is your unsaved draft.
gi-edit-draft-kept = Your draft is kept in this browser.
gi-edit-save = Save
gi-edit-preview = Preview
gi-edit-preview-notice = This is a preview. Nothing is kept or sent.
gi-edit-preview-leave = Back to the editor
gi-edit-discard = Discard changes
gi-edit-discard-question = Discard your changes?
gi-edit-discard-warning = All that you did since the set was last saved will be lost.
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
       *[sentence] Each word is a blank. Slashes divide a word into several: un/break/able.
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
gi-clip-done = Done
gi-clip-needs-https = Browsers offer the microphone only over HTTPS. Record with another app, and choose the file.
gi-clip-no-microphone = The microphone can’t be used. Check that there is one, and allow it for this site.
gi-clip-silent = Nothing was recorded. Try again.

## Guess It: a set's settings

gi-settings = Settings
gi-setting-case = Capitals count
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
gi-setting-aid-round = From round
gi-setting-extras = The list of finished items offers
gi-extras-none = No buttons
gi-extras-tip = The tip
gi-extras-audio = The audio
gi-extras-both = The tip and the audio
gi-wording = Your own wording for buttons and messages
gi-wording-advice = What you type replaces the phrase above it. Keep words that start with @ or a colon: they are filled in.
