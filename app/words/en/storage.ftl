
## Storage

storage-blocked = This browser blocks storage, so what you do here is kept only until you reload or leave. Allow site data to keep it.
storage-full = This browser's storage is full, so what you do now is kept only until you reload or leave. Remove something that you no longer need.
storage-unreadable = Something saved in this browser couldn't be read. It was set aside, not deleted, and you can play on.
storage-sets-full = This browser’s storage is full, so nothing was saved. Export and delete a set that you no longer need.
storage-sets-blocked = This browser won’t keep sets for this site. Allow site data, or leave private browsing.
