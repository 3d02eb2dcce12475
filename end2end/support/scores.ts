import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { expect } from "./test";

/** A data folder of the PHP site. */
export const PHP_DATA = join(import.meta.dirname, "../../server/store/tests/samples/php-data");

/** The end screen's part in saving. */
export const saving = (page: Page): Locator => page.getByRole("region", { name: "Leaderboard" });

export async function playAs(page: Page, name: string): Promise<void> {
  await page.addInitScript((name) => localStorage.setItem("chapterOracle_name", name), name);
}

export async function giveName(page: Page, name: string): Promise<void> {
  await saving(page).getByRole("textbox").fill(name);
  await page.keyboard.press("Enter");
}

export const endRun = (page: Page): Promise<void> => page.getByRole("button", { name: "End run" }).click();

/** A board's rows, without its heading. */
export const rows = (page: Page): Locator => page.getByRole("table").locator("tbody").getByRole("row");

/** The replay's question has these facts, such as `{ Hint: "Used" }`. */
export async function expectFacts(page: Page, facts: Record<string, string | RegExp>): Promise<void> {
  for (const [term, value] of Object.entries(facts)) {
    await expect(page.locator(`dt:text-is("${term}") + dd`), term).toHaveText(value);
  }
}
