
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
