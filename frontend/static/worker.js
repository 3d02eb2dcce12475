import init, { start, work } from "./reader.js";

// The page names the worker after its language.
async function load(language) {
  const [words] = await Promise.all([
    fetch(new URL(`${language}.ftl`, import.meta.url)),
    init({ module_or_path: new URL("reader.wasm", import.meta.url) }),
  ]);
  if (!words.ok) throw new Error(`${words.url} gave ${words.status}.`);
  start(language, await words.text());
}

const loaded = load(self.name);
// An error that is reported makes the page end this worker, and start another for its next job.
self.onmessage = ({ data: job }) =>
  loaded
    .then(() => work(job))
    .then((reply) => self.postMessage(reply, [reply.buffer]))
    .catch((error) => self.reportError(error));
