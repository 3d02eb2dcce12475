import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** The name that Chromium maps to loopback. Unlike localhost, it is not a secure context. */
export const PLAIN_HTTP_HOST = "bookshelf.test";

function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  // Only a release fetches areas on demand. `@dist` marks the journeys that are played on it too.
  projects: [
    { name: "debug", grepInvert: /@dist-only/ },
    { name: "dist", grep: /@dist/ },
    // These two are driven through WebDriver, so nothing in `use` applies to them.
    ...["firefox", "webkit"].map((name) => ({ name, testDir: "engines", timeout: 300_000 })),
  ],
  use: {
    viewport: { width: 360, height: 740 },
    reducedMotion: "reduce",
    // `page.route` can't see past one. The tests of offline play allow them.
    serviceWorkers: "block",
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? findChromium(),
      args: ["--disable-gpu", "--disable-quic", `--host-resolver-rules=MAP ${PLAIN_HTTP_HOST} 127.0.0.1`],
    },
  },
});
