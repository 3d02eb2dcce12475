import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { PLAIN_HTTP_HOST } from "../playwright.config";
import { addOwnBooks, link } from "../support/device";
import { downloaded, importFile, inSecondBrowser, sample } from "../support/guess-it";
import { addGrove, missBook, nextButton, scoreAndMoveOn, stored, waitAfterAnswers } from "../support/quiz";
import { bookFile, button, download, field, fillStorage, pick, progress } from "../support/study";
import { expect, expectAccessible, reload, test, visit } from "../support/test";

const VERSION_1 = readFileSync(join(import.meta.dirname, "../../app/games/src/transfer/tests/export-1.json"), "utf8");

const holdings = (page: Page): Locator => page.getByRole("definition");
const report = (page: Page): Locator => page.getByRole("region", { name: "From another browser" }).getByRole("status");
const follow = (page: Page, name: string): Promise<void> => page.getByRole("link", { name, exact: true }).last().click();

async function importText(page: Page, text: string, outcome: string): Promise<void> {
  await pick(page, "Import a file", "mine.json", text);
  await expect(report(page)).toContainText(outcome);
}

test("all three activities move to another browser, and back without loss @dist", async ({ page, browser, site }) => {
  addGrove(site);
  await site.start(["--base-path", "/games"], { CHAPTER_ORACLE_ALLOWED_HOST: PLAIN_HTTP_HOST });
  const url = (path: string): string => site.url(path).replace("127.0.0.1", PLAIN_HTTP_HOST);
  const playAndMiss = async (tab: Page, score: number): Promise<void> => {
    await scoreAndMoveOn(tab, score);
    await missBook(tab);
    await nextButton(tab).click();
    await expect(tab.getByTestId("run-over")).toBeVisible();
  };
  await waitAfterAnswers(page);
  await visit(page, url("/quiz/Grove/normal"));
  await playAndMiss(page, 1);
  await visit(page, url("/quiz/Grove/normal"));
  await scoreAndMoveOn(page, 2);
  await visit(page, url("/guess-it"));
  await importFile(page, { name: "french.h5p", buffer: sample("french") });
  const exportSet = (tab: Page) => downloaded(tab, button(tab, "Export Accents et morceaux de mots"));
  const setWithAudio = await exportSet(page);
  await follow(page, "Study");
  await follow(page, "Edit books");
  await pick(page, "Import", "course.json", bookFile("Course", [2, 3]));
  await expect(field(page, "Name")).toHaveValue("Course");
  await button(page, "Save").click();
  await follow(page, "Study it now");
  await button(page, "Complete").click();

  await follow(page, "Back up or move your data");
  const all = ["1 best score, 1 run in progress, 1 map", "1 set, 1 recording", "1 book, 1 completed task"];
  await expect(holdings(page)).toHaveText(all);
  const [name, first] = await download(page, button(page, "Export everything"));
  expect(name).toMatch(/^chapter-oracle-\d{4}-\d\d-\d\d\.json$/);

  await inSecondBrowser(browser, async (other) => {
    await visit(other, url("/transfer"));
    await expect(holdings(other)).toHaveText(Array(3).fill("Nothing yet"));
    await importText(other, first, "New in Study: 1 book, 1 completed task.");
    await expect(holdings(other)).toHaveText(all);
    await expectAccessible(other);
    await importText(other, first, "has nothing new");
    await follow(other, "Guess It");
    expect(await exportSet(other)).toEqual(setWithAudio);
    await follow(other, "Study");
    await button(other, "Complete").click();
    await expect(progress(other)).toContainText("2 of 5 tasks");
    await visit(other, url("/quiz/Grove/normal"));
    await expect(other.getByTestId("score")).toHaveText("2");
    await playAndMiss(other, 0);

    await visit(other, url("/transfer"));
    await importText(other, first, "has nothing new");
    await importText(page, (await download(other, button(other, "Export everything")))[1], "New in Quiz: 1 best score");
  });
  expect(await stored(page, "chapterOracle_hs:Grove:normal")).toBe("2");
  await expect(holdings(page).last()).toHaveText("1 book, 2 completed tasks");
});

test("a wrong, damaged or newer file, or one that doesn't fit, changes nothing", async ({ page, site }) => {
  await visit(page, site.url("/transfer"));
  await page.evaluate(() => localStorage.setItem("chapterOracle_hs:Oz:normal", "3"));
  await fillStorage(page, 300);
  const everything = () => page.evaluate(() => Object.entries(localStorage).map(([key, text]) => `${key} ${String(text).slice(0, 50)}`));
  const before = (await everything()).toSorted();

  await importText(page, bookFile("Course", [1]), "It is one Study book");
  await importText(page, VERSION_1.slice(0, -40), "It is damaged (its end is missing");
  await importText(page, VERSION_1.replace(`"version": 1`, `"version": 2`), "made by a newer Chapter Oracle");
  await importText(page, VERSION_1, "nothing has changed. This browser’s storage is too full");
  await expectAccessible(page);
  await reload(page);
  await expect(holdings(page)).toHaveText(["1 best score", "Nothing yet", "Nothing yet"]);
  expect((await everything()).toSorted()).toEqual(before);

  await page.evaluate(() => localStorage.removeItem("filler"));
  await importText(page, VERSION_1, "New in Guess It: 1 set, 1 draft, 1 recording");
  await expect(report(page)).toContainText("1 daily, 1 challenge, 1 map, 1 No spoilers setting");
});

test("when there is no room for its sets, a file's other parts stay out too", async ({ page, site }) => {
  // Before the first visit, since Chromium remembers for a while that there was room.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(site.home).origin, quotaSize: 1 });
  await visit(page, site.url("/transfer"));
  await importText(page, VERSION_1, "storage is too full");
  await expect(holdings(page)).toHaveText(Array(3).fill("Nothing yet"));
});

test("an own series' best and name travel, although a copy of it was added and removed", async ({ page, browser, site }) => {
  const books = ["Rowan", "Larch", "Maple"];
  const series = (tab: Page, name: string): Locator => tab.getByRole("region", { name, exact: true });
  await waitAfterAnswers(page);
  await visit(page, site.url("/own"));
  await addOwnBooks(page, ...books);
  await button(page, "Rename").click();
  await page.getByRole("textbox", { name: "Name" }).fill("Bedtime");
  await page.keyboard.press("Enter");
  await link(series(page, "Bedtime"), "Play").click();
  await page.getByTestId("mode-normal").click();
  await scoreAndMoveOn(page);
  await button(page, "End run").click();
  await expect(page.getByTestId("run-over")).toBeVisible();

  await visit(page, site.url("/own"));
  await addOwnBooks(page, ...books);
  await expect(page.getByRole("alert")).toContainText("3 of these books were already in “Bedtime”");
  await button(series(page, "My books"), "Remove").click();
  await button(page, "Remove the series").click();
  await expect(page.getByText("The series was removed.")).toBeVisible();
  await follow(page, "Back up or move your data");
  const [, file] = await download(page, button(page, "Export everything"));

  const importIt = async (tab: Page): Promise<void> => {
    await visit(tab, site.url("/transfer"));
    await importText(tab, file, "1 best score");
  };
  const addThem = async (tab: Page): Promise<void> => {
    await visit(tab, site.url("/own"));
    await addOwnBooks(tab, ...books);
  };
  for (const steps of [[importIt, addThem], [addThem, importIt]]) {
    await inSecondBrowser(browser, async (other) => {
      for (const step of steps) await step(other);
      await visit(other, site.url("/own"));
      await link(series(other, "Bedtime"), "Play").click();
      await expect(other.getByTestId("mode-normal")).toContainText("Best 1");
    });
  }
});
