// A release build has each reader in a bundle of its own. In a debug build both are in the page's module, and the
// fragment gives each an instance of its own.
async function load(name, pageModule) {
  const isWhole = WebAssembly.Module.exports(pageModule).some(({ name }) => name === "work");
  const module_or_path = isWhole ? pageModule : fetch(new URL(`${name}.wasm`, import.meta.url));
  const reader = await import(isWhole ? `./chapter-oracle.js#${name}` : `./${name}.js`);
  await reader.default({ module_or_path });
  return reader;
}

// The first message is the page's compiled module, and each later one is a job.
self.onmessage = ({ data: pageModule }) => {
  const light = load("light-reader", pageModule);
  let whole;
  // Once the light reader has passed a job on, the whole one takes them all, so that books are open in one place.
  async function perform(job) {
    const reply = whole ? undefined : await (await light).try_work(job);
    return reply ?? (await (whole ??= load("reader", pageModule))).work(job);
  }
  self.onmessage = ({ data: job }) =>
    perform(job)
      .then((reply) => self.postMessage(reply, [reply.buffer]))
      .catch((error) => self.reportError(error));
};
