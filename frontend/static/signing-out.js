// Completes a sign-out in this browser. On a site with a password every page runs this script, and so does the sign-in
// form, which has no WASM.
//
// Signing out leaves a cookie with its time, until the next sign-in. A session that merely expired leaves no cookie.
{
  /** In localStorage: the last sign-out whose data has been cleared. Writing it also wakes the other tabs. */
  const CLEARED = "chapter-oracle-signed-out";
  /** In sessionStorage: this tab was still playing, and may have saved a passage since. */
  const WAS_OPEN = "chapter-oracle-was-open";

  const signOut = () => /(?:^|; )chapter_oracle_signed_out=(\d+)/.exec(document.cookie)?.[1];
  const atStart = signOut();

  /** Storage may be blocked or full, and a record may be damaged. None of that may stop the rest. */
  const attempt = (work) => {
    try {
      return work();
    } catch {}
  };

  const forgetCopies = () => {
    attempt(() => indexedDB.deleteDatabase("chapter-oracle-cache"));
    const forgetReplies = (names) => names.filter((name) => name.startsWith("replies ")).map((name) => caches.delete(name));
    attempt(() => caches.keys().then(forgetReplies, () => {}));
  };

  /** A score that has yet to be sent, less its passages. The server makes its replay again from its moves. */
  const scoreOnly = (json) =>
    JSON.stringify(
      JSON.parse(json, (field, value) => {
        if (field === "body" && value) return scoreOnly(value);
        if (field === "reply" && typeof value === "string") return "";
        if (["records", "clues", "openings"].includes(field)) return [];
        return field === "replay" || field === "prompt" ? null : value;
      }),
    );

  /** The keys are those of the rules crates' stored values. One that was set aside as unreadable ends in its key. */
  const forgetPassages = () => {
    for (const [key, text] of Object.entries(localStorage)) {
      if (/:own-[0-9a-f]{16}[:-]/.test(key) || /"series":"own-[0-9a-f]{16}["-]/.test(text)) continue;
      if (/chapterOracle_(run:|lastRun$)/.test(key)) localStorage.removeItem(key);
      if (/chapterOracle_(outbox|waitingScore|unnamedBest):/.test(key)) {
        attempt(() => localStorage.setItem(key, scoreOnly(text)));
      }
    }
  };

  /** The server decides what this address shows now: the sign-in form, or a page that is open to all. */
  const lock = () => {
    document.documentElement.style.display = "none";
    attempt(() => sessionStorage.setItem(WAS_OPEN, "yes"));
    addEventListener("beforeunload", (event) => event.stopImmediatePropagation(), true);
    location.reload();
  };

  if (atStart && attempt(() => localStorage.getItem(CLEARED) === atStart && !sessionStorage.getItem(WAS_OPEN)) !== true) {
    forgetCopies();
    attempt(forgetPassages);
    attempt(() => localStorage.setItem(CLEARED, atStart));
  } else if (document.currentScript.hasAttribute("data-shut-out")) {
    forgetCopies();
  }
  attempt(() => sessionStorage.removeItem(WAS_OPEN));

  // Back may show a page from the browser's cache without asking the server.
  if (atStart && performance.getEntriesByType("navigation")[0]?.type === "back_forward") lock();

  let isLocked = false;
  for (const occasion of ["storage", "pageshow", "visibilitychange", "focus", "sign-in-refused"]) {
    addEventListener(occasion, () => {
      if (isLocked || [undefined, atStart].includes(signOut())) return;
      isLocked = true;
      lock();
    });
  }
}
