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
gi-deleted = “{ $title }” was deleted.
gi-discarded = Your changes were discarded.
gi-drafts =
    { $count ->
        [one] You have a draft that isn’t saved yet:
       *[other] You have drafts that aren’t saved yet:
    }
gi-draft-untitled = A set without a title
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
gi-exported = “{ $title }” was exported for version { $version } of H5P’s Guess It. Some hosts take it only if they have that very version.
gi-export-again = Export again
gi-host-version = Version on your H5P host
gi-host-version-any = Not known
gi-started-over = The game was started over.
gi-keep = Add to my sets

## Guess It: the editor

gi-edit-heading = Edit a set
gi-edit-is-draft = This is your unsaved draft.
gi-edit-draft-kept = Your draft is kept in this browser.
gi-edit-moved = This set was changed in another tab too. So that nothing is lost, what you see here is now a separate draft.
gi-edit-save = Save
gi-edit-preview = Preview
gi-edit-preview-notice = This is a preview. Nothing is kept or sent.
gi-edit-preview-leave = Back to the editor
gi-edit-discard = Discard changes
gi-edit-discard-question = Discard your changes?
gi-edit-discard-warning = All that you did since the set was last saved will be taken back.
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
       *[sentence] Each word is a blank. Slashes divide a word into several: un/break/able. For a slash that players type, write and\/or.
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
gi-item-removed =
    { $kind ->
        [word] Word { $number } was removed.
       *[sentence] Sentence { $number } was removed.
    }
gi-item-divided = Slashes divide words, so this reads “{ $text }”.
gi-item-keep-slashes = Keep the slashes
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
gi-paste-will-add = To be added: { $count }
gi-paste-more = And { $count } more.
gi-paste-tips = Tips
gi-paste-left-out = Left out
gi-paste-separator = A tip follows
gi-paste-tab = A tab
gi-paste-comma = A comma
gi-paste-semicolon = A semicolon
gi-paste-dash = A dash
gi-paste-tip-first = The tip is in the first column
gi-paste-keep-headings = Keep the first lines: they are not headings
gi-paste-keep-marks = Keep the numbers and bullets
gi-paste-waiting = The text that you pasted isn’t in the list yet. Press “Add to the list”, or empty the box.
gi-paste-heading = “{ $line }” is left out, as a heading.
gi-paste-column = The column “{ $name }” is left out.
gi-paste-list-marks = Numbers and bullets at the start of a line are left out.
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
gi-clip-removed = The earlier audio was removed.
gi-clip-done = Done
gi-clip-needs-https = Browsers offer the microphone only over HTTPS. Record with another app, and choose the file.
gi-clip-no-microphone = The microphone can’t be used. Check that there is one, and allow it for this site.
gi-clip-silent = Nothing was recorded. Try again.

## Guess It: a set's settings

gi-settings = Settings
gi-setting-case = Capitals count
gi-setting-punctuation = Print the punctuation, so that players type only the words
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
gi-setting-aid-round = After round
gi-setting-extras = The list of finished items offers
gi-extras-none = No buttons
gi-extras-tip = The tip
gi-extras-audio = The audio
gi-extras-both = The tip and the audio
gi-wording = Your own wording for buttons and messages
gi-wording-advice = What you type replaces the phrase above it. Keep words that start with @ or a colon: they are filled in.

