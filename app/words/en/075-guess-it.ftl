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
gi-file-cut-short = The end of this file is missing, as when a download stops early. Download or export it again.
gi-file-damaged = This file is damaged, or was changed after it was exported. Download or export it again.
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

## Guess It: what an H5P host drops or changes

gi-host-needs-version = This set needs version { $version } or later. With an earlier one, some of it won’t work.
gi-host-words =
    { $count ->
        [one] The host will empty the word “{ $first }”. It takes only A to Z, and from version 1.6 Western European accents.
       *[other] The host will empty { $count } words, such as “{ $first }”. It takes only A to Z, and from version 1.6 Western European accents.
    }
gi-host-tries = The host will give { $there } tries, not { $here }. It allows 6, 8, 10 and so on.
gi-host-help = From version 1.9, the host shows one blank at a time in place of the whole solution.
gi-host-slashes =
    { $count ->
        [one] The host will divide “{ $first }” at its slash, and won’t show the slash.
       *[other] The host will divide { $count } sentences at their slashes, such as “{ $first }”, and won’t show the slashes.
    }
gi-host-punctuation = The host can’t print punctuation, so players there have to type it.
gi-host-title = The title is too long for a host. In the file it is “{ $title }”.
gi-host-language = The language’s code is too long for a host. In the file it is “{ $tag }”.

