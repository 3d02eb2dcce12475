// In a debug build the page's module has the reader in it. A release build has the reader in a bundle of its own.
async function load(pageModule) {
  const isWhole = WebAssembly.Module.exports(pageModule).some(({ name }) => name === "work");
  const module_or_path = isWhole ? pageModule : fetch(new URL("reader.wasm", import.meta.url));
  const { default: init, work } = await import(isWhole ? "./chapter-oracle.js" : "./reader.js");
  await init({ module_or_path });
  return work;
}

// The first message is the page's compiled module, and each later one is a job.
self.onmessage = ({ data: pageModule }) => {
  const ready = load(pageModule);
  self.onmessage = ({ data: job }) =>
    ready
      .then((work) => work(job))
      .then((reply) => self.postMessage(reply, [reply.buffer]))
      .catch((error) => self.reportError(error));
};
