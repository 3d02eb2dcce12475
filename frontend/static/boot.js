const root = document.documentElement;

try {
  const { default: init, start } = await import(`./${root.dataset.bundle}.js`);
  await init({ module_or_path: new URL(`${root.dataset.bundle}.wasm`, import.meta.url) });
  start();
} catch (error) {
  // The style sheet then says that the games couldn't start.
  root.dataset.failed = "";
  throw error;
}
