import init, { start } from "./chapter-oracle.js";

try {
  await init({ module_or_path: new URL("chapter-oracle.wasm", import.meta.url) });
  start();
} catch (error) {
  // The style sheet then says that the games couldn't start.
  document.documentElement.dataset.failed = "";
  throw error;
}
