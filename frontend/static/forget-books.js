// The sign-in form runs this. It clears what came from the site's books folder, and leaves the player's own work.
indexedDB.deleteDatabase("chapter-oracle-cache");
self.caches?.keys().then((names) => names.filter((name) => name.startsWith("replies ")).map((name) => caches.delete(name)));
