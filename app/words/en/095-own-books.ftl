## Storage

storage-blocked = This browser blocks storage, so what you do here is kept only until you reload or leave. Allow site data to keep it.
storage-full = This browser's storage is full, so what you do now is kept only until you reload or leave. Remove something that you no longer need.
storage-unreadable = Something saved in this browser couldn't be read. It was set aside, not deleted, and you can play on.
storage-sets-full = This browser’s storage is full, so nothing was saved. Export and delete a set that you no longer need.
storage-sets-blocked = This browser won’t keep sets for this site. Allow site data, or leave private browsing.

## Files that a player picks or downloads

file-too-large = { $name } is over the limit of { $megabytes } MB. Pick a smaller file.
file-unreadable = { $name } can't be read. Check that it is still there, and pick it again.
file-not-downloaded = This browser wouldn't start the download. Allow downloads for this site.

## Links that hold a book or a set

link-too-long = This is too long for a link. Share the file instead.
link-empty = This link has nothing after its #. Ask for the link again, and copy all of it.
link-other-kind = This link was made for another page. Ask for the link again.
link-newer = This link was made by a newer Chapter Oracle. Ask for the file, or ask the host to update this site.
link-damaged = This link was cut short or changed on its way. Ask for the link again, and copy all of it.

## Back up or move your data: the page

transfer-lede = Your scores, sets and progress are saved only in this browser. Export them to a file, to keep as a backup or to import on another device.
transfer-loading = Looking in this browser…
transfer-here = In this browser
transfer-export = Export everything
transfer-elsewhere = From another browser
transfer-how-merged = What an import changes
transfer-import = Import a file
transfer-export-what = The file also has your name and settings. It never has the text of your own books: add those again on the other device, and their scores come back.
transfer-import-what = An import adds to what is here and takes nothing away. Of two best scores the better stays, and the same file can be imported twice.
transfer-packing = Making the file…
transfer-unpacking = Reading the file…
transfer-exported = Exported as { $file }.
transfer-imported = { $file } is imported.
transfer-nothing-new = { $file } has nothing new for this browser.
transfer-nothing-yet = Nothing yet
transfer-gains = New in { $activity }: { $list }.

## Back up or move your data: what a browser holds

tally-best =
    { $count ->
        [one] { $count } best score
       *[other] { $count } best scores
    }
tally-run =
    { $count ->
        [one] { $count } run in progress
       *[other] { $count } runs in progress
    }
tally-waiting-score =
    { $count ->
        [one] { $count } score waiting to be sent
       *[other] { $count } scores waiting to be sent
    }
tally-daily =
    { $count ->
        [one] { $count } daily
       *[other] { $count } dailies
    }
tally-challenge =
    { $count ->
        [one] { $count } challenge
       *[other] { $count } challenges
    }
tally-map =
    { $count ->
        [one] { $count } map
       *[other] { $count } maps
    }
tally-reading =
    { $count ->
        [one] { $count } No spoilers setting
       *[other] { $count } No spoilers settings
    }
tally-set =
    { $count ->
        [one] { $count } set
       *[other] { $count } sets
    }
tally-draft =
    { $count ->
        [one] { $count } draft
       *[other] { $count } drafts
    }
tally-recording =
    { $count ->
        [one] { $count } recording
       *[other] { $count } recordings
    }
tally-game =
    { $count ->
        [one] { $count } game in progress
       *[other] { $count } games in progress
    }
tally-book =
    { $count ->
        [one] { $count } book
       *[other] { $count } books
    }
tally-task =
    { $count ->
        [one] { $count } completed task
       *[other] { $count } completed tasks
    }

## Back up or move your data: what was left out or refused

# $why is one of the messages below, whose “it” is the file.
transfer-not-imported = { $file } was not imported, and nothing has changed. { $why }
transfer-not-an-export = It is not a file that this page exported. Choose the one whose name starts with “chapter-oracle”.
transfer-is-study-book = It is one Study book. Import it in Study, under Edit books.
transfer-is-guess-it-set = It is one Guess It set. Import it in Guess It, under Your sets.
transfer-newer = It was made by a newer Chapter Oracle. Reload this page, or ask the host to update the site.
# $detail is one of the next three, or what is wrong with a book of Slumper’s.
transfer-damaged = It is damaged ({ $detail }). Export it again, and copy the whole file.
transfer-damage-empty = it is empty
transfer-damage-cut-short = its end is missing, as when a download stops early
transfer-damage-changed = it was changed after it was exported
transfer-full = This browser’s storage is too full for it. Remove books or sets that you no longer need, and import again.
transfer-blocked = This browser won’t store data for this site. Allow site data, or leave private browsing.
transfer-study-unreadable = Something that Study stored in this browser can’t be read. Open Study, start afresh, and import again.
# In this and the next, $what is one of the four that follow them.
transfer-part-unreadable = { $what } in it can’t be read here. Reload this page, or ask the host to update the site.
transfer-part-left-out = { $what } can’t be read, and was left out.
transfer-part-record = The record “{ $key }”
transfer-part-set = A Guess It set
transfer-part-draft = A Guess It draft
transfer-part-recording = A Guess It recording
transfer-sets-left-out = This browser’s Guess It sets couldn’t be read, so they were left out.
transfer-too-large = The file would be over the limit of { $megabytes } MB. In Guess It, export the sets with the most audio as .h5p files, and delete them.
transfer-both-versions = The set “{ $title }” differs from the one here, so you now have both versions.
transfer-draft-left-out = The draft “{ $title }” was left out, because another is open in its place. To get it, save or discard that one in Guess It, and import again.
