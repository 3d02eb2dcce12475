const root = document.documentElement;
// This script doesn't wait for the page to be parsed, so the WASM loads meanwhile.
const parsed = document.readyState === "loading" && new Promise((done) => addEventListener("DOMContentLoaded", done));

try {
  const words = fetch(new URL("en.ftl", import.meta.url)).then((reply) => reply.text());
  const { default: init, start } = await import(`./${root.dataset.bundle}.js`);
  // A page from the server has begun to compile it. The shell has not.
  await init({ module_or_path: (await self.compiled) ?? new URL(`${root.dataset.bundle}.wasm`, import.meta.url) });
  await parsed;
  start(await words);
} catch (error) {
  // The style sheet then says that the games couldn't start.
  root.dataset.failed = "";
  throw error;
}
