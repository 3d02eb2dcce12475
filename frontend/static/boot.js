const root = document.documentElement;
// This script doesn't wait for the page to be parsed, so the WASM compiles meanwhile.
const parsed = document.readyState === "loading" && new Promise((done) => addEventListener("DOMContentLoaded", done));

try {
  const { default: init, start } = await import(`./${root.dataset.bundle}.js`);
  await init({ module_or_path: new URL(`${root.dataset.bundle}.wasm`, import.meta.url) });
  await parsed;
  start();
} catch (error) {
  // The style sheet then says that the games couldn't start.
  root.dataset.failed = "";
  throw error;
}
