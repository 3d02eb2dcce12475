import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

export default defineConfig({ ...tests, projects: undefined, testDir: ".", testMatch: "record.ts", timeout: 600_000 });
