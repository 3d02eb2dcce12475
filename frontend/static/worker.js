import init, { work } from "./chapter-oracle.js";

// The first message is the page's compiled module, and each later one is a job.
self.onmessage = ({ data: module }) => {
  const ready = init({ module_or_path: module });
  self.onmessage = ({ data: job }) =>
    ready
      .then(() => work(job))
      .then((reply) => self.postMessage(reply, [reply.buffer]))
      .catch((error) => self.reportError(error));
};
