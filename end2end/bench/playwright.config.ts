import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

// The benchmark asserts no speed. It borrows the test runner for its TypeScript and its way of finding Chromium.
export default defineConfig({
  testMatch: ["main.ts", "large-series.ts"],
  workers: 1,
  outputDir: "../test-results",
  timeout: 0,
  reporter: "dot",
  use: { launchOptions: tests.use?.launchOptions },
});
