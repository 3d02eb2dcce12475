import { execFileSync } from "node:child_process";
import type { Browser, Page } from "@playwright/test";
import { OPEN_QUESTION, waitAfterAnswers } from "./quiz";
import type { Site } from "./site";
import { expect, visit } from "./test";

/**
 * Starts the server again, in New York, with its clock set to a time in UTC such as `2026-12-25 17:00:00`.
 * A static binary ignores this, so no test that is tagged `@dist` may count on it.
 */
export async function moveClock(site: Site, utc: string): Promise<void> {
  // The library is preloaded directly, since the wrapper would stand between the test and the server's process.
  const library = execFileSync("faketime", ["-m", "-f", "+0", "printenv", "LD_PRELOAD"], { encoding: "utf8" }).trim();
  await site.start(["--time-zone", "America/New_York"], {
    LD_PRELOAD: library,
    FAKETIME: `@${utc}`,
    FAKETIME_DONT_FAKE_MONOTONIC: "1",
    TZ: "UTC",
  });
}

/** A zone in which it is about noon, so that no day ends during a test, and the date there. */
export function noonSomewhere(): { zone: string; day: string } {
  const now = new Date();
  const behind = now.getUTCHours() - 12;
  return { zone: `Etc/GMT${behind < 0 ? "" : "+"}${behind}`, day: now.toISOString().slice(0, 10) };
}

/** Another player, on a device of their own. */
export async function friend(browser: Browser): Promise<Page> {
  const page = await (await browser.newContext()).newPage();
  await waitAfterAnswers(page);
  return page;
}

/** Marks the first `chapters` of each named book of a grove as read, and the other books as unread. */
export async function markRead(page: Page, site: Site, read: Record<string, number>, series = "Grove"): Promise<void> {
  await visit(page, site.url(`/quiz/${series}/read`));
  await page.getByRole("button", { name: "I’ve read none" }).click();
  for (const [title, chapters] of Object.entries(read)) {
    const book = page.getByRole("group", { name: title });
    await book.getByRole("checkbox").check();
    await book.getByLabel("Read up to").selectOption(String(chapters));
  }
  const total = Object.values(read).reduce((sum, chapters) => sum + chapters, 0);
  await expect(page.getByText(`${total} of 9 chapters read`)).toBeVisible();
}

/** The first word of the open passage, which names it. */
export async function passageName(page: Page): Promise<string> {
  await expect(page.getByRole("heading", { name: OPEN_QUESTION })).toBeVisible();
  return (await page.getByTestId("passage").innerText()).split(" ")[0];
}
