const root = document.documentElement;
// This script doesn't wait for the page to be parsed, so the WASM loads meanwhile.
const parsed = document.readyState === "loading" && new Promise((done) => addEventListener("DOMContentLoaded", done));

/** The shell that was kept for offline use has the language of that time. The player may have picked another since. */
function followPicker() {
  const picked = /(?:^|; )chapter_oracle_language=([\w-]+)/.exec(document.cookie)?.[1];
  if (picked && `|${root.dataset.languages}`.includes(`|${picked}:`)) root.lang = picked;
}

async function fetchWords() {
  if ("shell" in root.dataset) followPicker();
  const reply = (await self.catalogue) ?? (await fetch(new URL(`${root.lang}.ftl`, import.meta.url)));
  if (!reply.ok) throw new Error(`${reply.url} gave ${reply.status}.`);
  return reply.text();
}

/** The smallest module that needs SIMD: one function type, which gives a v128. */
const SIMD = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);

try {
  const [{ default: init, start }, words] = await Promise.all([import("./chapter-oracle.js"), fetchWords()]);
  // A page from the server has already begun on the catalogue and the WASM. The offline shell has not.
  await init({ module_or_path: (await self.compiled) ?? new URL("chapter-oracle.wasm", import.meta.url) });
  await parsed;
  await start(words);
} catch (error) {
  // The style sheet then says that the games couldn't start, and whether the browser is the cause.
  root.dataset.failed = self.WebAssembly?.validate(SIMD) ? "" : "browser";
  throw error;
}
