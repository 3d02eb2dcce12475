import { appendFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { command } from "../support/command";
import { addOwnBooks } from "../support/device";
import { loseNextReply, wake } from "../support/outbox";
import { addGrove, answer, missBook, namedBook, nextButton, startRun, waitAfterAnswers } from "../support/quiz";
import type { Site } from "../support/site";
import { expect, expectAccessible, reload, test, visit } from "../support/test";

interface Reported {
  number: number;
  count: number;
  reason: string;
  passage: string;
}

const opener = (page: Page): Locator => page.getByRole("button", { name: "Report this question" });
const thanks = (page: Page): Locator => page.getByRole("button", { name: "Reported. Thank you." });
const reason = (page: Page, name: string): Locator => page.getByRole("dialog").getByRole("button", { name });

async function reported(site: Site): Promise<Reported[]> {
  return (JSON.parse((await command(site, ["check", "--json"])).output) as { reported: Reported[] }).reported;
}

async function firstBook(site: Site): Promise<{ text_hash: string; chapters: { title: string; passages: number }[] }> {
  const series = (await (await fetch(site.url("/api/series?id=Grove"))).json()) as {
    manifest: { books: Awaited<ReturnType<typeof firstBook>>[] };
  };
  return series.manifest.books[0];
}

/** Reports a passage of the first book, and gives the reply. */
async function post(site: Site, index: number, reason: string, more = {}): Promise<{ ok: boolean; text: string }> {
  const report = { series: "Grove", text_hash: (await firstBook(site)).text_hash, kind: "passage", index, reason, ...more };
  const reply = await fetch(site.url("/api/reports/add"), {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ report }),
  });
  return { ok: reply.ok, text: await reply.text() };
}

/** Playwright's timer ids don't fit the 32 bits that WASM keeps of them, so they are swapped for small ones. */
async function stopClock(page: Page): Promise<void> {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.evaluate(() => {
    const [set, clear] = [window.setTimeout.bind(window), window.clearTimeout.bind(window)];
    const ids: number[] = [];
    Object.assign(window, {
      setTimeout: (work: () => void, delay: number) => ids.push(set(work, delay)),
      clearTimeout: (id: number) => clear(ids[id - 1]),
    });
  });
}

test("a report counts once, through a double tap and a reload", async ({ page, site }) => {
  addGrove(site);
  await waitAfterAnswers(page);
  await startRun(page, site, "normal");
  const passage = await page.getByTestId("passage").innerText();
  await expect(opener(page)).toHaveCount(0);
  await answer(page);
  await opener(page).dblclick();
  await expectAccessible(page);
  await reason(page, "Garbled").evaluate((button: HTMLElement) => [button.click(), button.click()]);
  await expect(thanks(page)).toBeVisible();
  await reload(page);
  await expect(thanks(page)).toBeDisabled();
  expect(await reported(site)).toMatchObject([{ count: 1, reason: "garbled", passage: passage.trim() }]);
});

test("feedback waits while a reason is chosen from the keyboard, and then moves on", async ({ page, site }) => {
  addGrove(site);
  await startRun(page, site, "normal");
  await stopClock(page);
  await answer(page);
  await opener(page).press("Enter");
  await expect(reason(page, "Wrong chapter")).toBeFocused();
  await page.clock.runFor(10_000);
  await expect(reason(page, "Wrong chapter")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(thanks(page)).toBeVisible();
  await page.clock.resume();
  await expect(page.getByRole("heading", { name: /^Which/ })).toBeVisible();
  expect(await reported(site)).toMatchObject([{ count: 1, reason: "wrong-chapter" }]);
});

test("a report from the review is sent by itself once the server is back", async ({ page, site, expectedErrors }) => {
  expectedErrors.push(/ERR_CONNECTION_REFUSED|ERR_FAILED/);
  addGrove(site);
  await waitAfterAnswers(page);
  await startRun(page, site, "normal");
  await missBook(page);
  await nextButton(page).click();
  await expect(page.getByTestId("run-over")).toBeVisible();
  await page.getByText("See the passages").click();
  await opener(page).click();
  await site.stop();
  await reason(page, "Not story").click();
  await expect(page.getByRole("button", { name: "Your report is waiting to be sent." })).toBeDisabled();
  await site.start();
  await wake(page);
  await expect(thanks(page)).toBeVisible();
  expect(await reported(site)).toMatchObject([{ count: 1, reason: "not-story" }]);
});

test("a report counts once, through a lost reply, a restart and a second tab", async ({ page, site, context, expectedErrors }) => {
  expectedErrors.push(/ERR_CONNECTION_\w+|ERR_FAILED|ERR_EMPTY_RESPONSE/);
  addGrove(site);
  await waitAfterAnswers(page);
  await startRun(page, site, "normal");
  await missBook(page);
  await nextButton(page).click();
  await expect(page.getByTestId("run-over")).toBeVisible();
  const other = await context.newPage();
  await visit(other, page.url());
  for (const tab of [page, other]) await tab.getByText("See the passages").click();
  await expect(opener(other)).toBeVisible();
  await context.route("**/api/reports/add", (route) => route.abort());
  await loseNextReply(context, "reports/add");
  await opener(page).click();
  await reason(page, "Garbled").click();
  await expect(other.getByRole("button", { name: "Your report is waiting to be sent." })).toBeDisabled();
  await site.start();
  await context.unrouteAll();
  await wake(other);
  await expect(thanks(page)).toBeDisabled();
  await expect(thanks(other)).toBeDisabled();
  expect(await reported(site)).toMatchObject([{ count: 1 }]);
});

test("a player's own books can't be reported", async ({ page, site }) => {
  await waitAfterAnswers(page);
  await visit(page, site.url("/own"));
  await addOwnBooks(page, "Alder");
  await page.locator('a[href*="/quiz/own-"]').first().click();
  await page.getByTestId("mode-normal").click();
  await answer(page);
  await expect(nextButton(page)).toBeVisible();
  await expect(opener(page)).toHaveCount(0);
});

test("the host sees the most reported first, and the lines given mend each", async ({ page, site }) => {
  addGrove(site);
  for (const [index, why] of [[1, "garbled"], [6, "wrong-chapter"], [6, "wrong-chapter"]] as const) await post(site, index, why);
  await visit(page, site.url("/check"));
  const items = page.locator("section", { has: page.getByRole("heading", { name: "Reported questions" }) }).getByRole("listitem");
  await expect(items.getByRole("heading")).toHaveText(["Wrong chapter, reported 2 times", "Garbled, reported once"]);
  await expect(page.getByText("Alder-1-2").first()).toBeHidden();
  await items.first().getByText("Show the passage").click();
  await expect(items.first()).toContainText("Grove/series.toml");
  await expectAccessible(page);

  site.add("Grove/series.toml", await items.first().locator("pre", { hasText: "[[start]]" }).innerText());
  await page.getByRole("button", { name: "Check again" }).click();
  await expect(items.getByRole("heading")).toHaveText(["Garbled, reported once"]);

  const { status, output } = await command(site, ["check"]);
  expect([status, output]).toEqual([0, expect.stringContaining("Number 1: Garbled, 1 report.")]);
  appendFileSync(join(site.books, "Grove/series.toml"), `\n${/ +# Never ask.*?\n\n/s.exec(output)?.[0]}`);
  expect(await reported(site)).toEqual([]);
  await expect
    .poll(async () => (await firstBook(site)).chapters.map(({ title, passages }) => `${title} ${passages}`))
    .toEqual(["The Gate 3", "The Nettles 2", "New chapter 2", "The Water 4"]);
});

test("the browser opens a mended book as the server does", async ({ page, site }) => {
  site.add("Grove/Alder.epub", namedBook("Alder"));
  const tables = [`[[join]]\nchapters = [1, 2]\ntitle = "The Way"`, `[[ban]]\npassage = "Alder-2-0"`];
  site.add("Grove/series.toml", tables.map((table) => `${table}\nfile = "Alder.epub"\n`).join(""));
  await waitAfterAnswers(page);
  await startRun(page, site, "normal");
  await expect(page.getByTestId("chapter-choice")).toHaveText([/The Way/, /The Water/]);
  await page.getByTestId("chapter-choice").first().click();
  await nextButton(page).click();
  await page.getByRole("button", { name: "End run" }).click();
  await page.getByText("See the passages").click();
  await page.getByText("Read the text around it").first().click();
  await expect(page.getByTestId("surroundings")).toContainText("Alder-");
  await expect(page.getByTestId("surroundings")).not.toContainText("Alder-2-0");
});

test("reports are limited in rate and size, name a real place, and carry no text", async ({ site }) => {
  addGrove(site);
  await site.start(["--report-rate", "3"]);
  for (const more of [{ note: "Hello" }, { reason: "Hello" }, { series: "G".repeat(3000) }]) {
    expect((await post(site, 0, "garbled", more)).ok).toBe(false);
  }
  expect((await post(site, 12, "garbled")).text).toContain("This book has changed");
  expect([(await post(site, 0, "garbled")).ok, (await post(site, 1, "garbled")).ok]).toEqual([true, true]);
  expect((await post(site, 2, "garbled")).text).toContain("Too many reports");
  expect(await reported(site)).toHaveLength(2);
});

test("the host dismisses a mistaken report while the server runs", async ({ site }) => {
  addGrove(site);
  for (const index of [0, 1]) await post(site, index, "not-story");
  expect(await command(site, ["dismiss", "1"])).toEqual({ status: 0, output: "Dismissed 1 report.\n" });
  expect(await command(site, ["dismiss", "1"])).toEqual({ status: 1, output: expect.stringContaining("No report has") });
  expect(await reported(site)).toMatchObject([{ number: 2 }]);
});
