// Guess It games that are made from the library's books.
import type { Page } from "@playwright/test";
import { epub } from "../support/epub";
import { button, goOn, guess, totals } from "../support/guess-it";
import { markRead } from "../support/rounds";
import type { Site } from "../support/site";
import { expect, expectAccessible, reload, test, visit } from "../support/test";

/** Each chapter is about one noun, and has one sentence that is short enough to guess. */
const NOUNS: Record<string, Record<string, string>> = {
  Alder: { Spring: "garden", Summer: "pony", Harvest: "basket" },
  Birch: { Autumn: "kettle", Winter: "ladder", Thaw: "puddle" },
  Cedar: { Morning: "pillow", Noon: "spoon", Night: "candle" },
};

function addBooks(site: Site): void {
  const paragraph = (noun: string, aunts: string): string =>
    `All children should have a ${noun} of their own, and the ${aunts} aunts agreed that it was worth more than all ` +
    `the rest put together. We saw the ${noun} there.`;
  for (const [book, nouns] of Object.entries(NOUNS)) {
    const chapters = Object.entries(nouns).map(([title, noun]) => ({
      title,
      paragraphs: ["two", "three", "four", "five"].map((aunts) => paragraph(noun, aunts)),
    }));
    site.add(`Grove/${book}.epub`, epub(book, chapters));
  }
}

/** Finds the answer by the book and chapter that the tip names. */
async function nounFromTip(page: Page): Promise<string> {
  await button(page, "Tip").click();
  const tip = await page.locator(".gi-entry .gi-tip").innerText();
  const [, book, chapter] = /\((\w+), (\w+)\)$/.exec(tip) ?? [];
  await page.locator("input.gi-blank").first().focus();
  return NOUNS[book][chapter];
}

/** Plays a Wordle game of `length` words to its summary, and gives the words. */
async function playWordle(page: Page, length: number): Promise<string[]> {
  const words = [];
  for (let number = 1; number <= length; number++) {
    await expect(page.locator(".gi-counters")).toContainText(`${number}/${length}`);
    words.push(await nounFromTip(page));
    await expect(page.locator(".gi-entry .gi-tip")).toContainText("should have a _____ of their own");
    await guess(page, words[number - 1]);
    await goOn(page, number < length ? "Next word" : "End game");
  }
  return words.sort();
}

test("a series gives sentences that survive a reload, and one of its books gives words", async ({ page, site }) => {
  addBooks(site);
  await visit(page, site.url("/guess-it"));
  await page.getByRole("link", { name: "Guess sentences" }).click();
  const sentence = `We saw the ${await nounFromTip(page)} there.`;
  await expect(page.locator(".gi-tip")).toContainText("the rest put together. (");
  await expectAccessible(page);
  await expect(page.locator(".gi-printed")).toHaveText(["."]);
  await guess(page, sentence.slice(0, -1));
  await goOn(page, "Next sentence");
  await reload(page);
  await expect(page.locator(".gi-counters")).toContainText("2/9");
  await expect(page.locator(".gi-finished-text")).toHaveText([sentence]);

  await page.getByRole("link", { name: "All games" }).click();
  await page.getByRole("combobox", { name: "Book" }).selectOption("Birch");
  await page.getByRole("link", { name: "Play Wordle" }).click();
  expect(await playWordle(page, 3)).toEqual(["kettle", "ladder", "puddle"]);
  expect(await totals(page)).toMatchObject({ "Words found": "3/3" });
  await page.getByRole("link", { name: "New game" }).click();
  await expect(page.locator(".gi-counters")).toContainText("1/3");

  await test.step("picking the series again goes on with its game, which a new one doesn't erase", async () => {
    await page.getByRole("link", { name: "All games" }).click();
    await page.getByRole("link", { name: "Guess sentences" }).click();
    await expect(page.locator(".gi-finished-text")).toHaveText([sentence]);
    await page.getByRole("link", { name: "New game" }).click();
    await expect(page.locator(".gi-counters")).toContainText("1/9");
    await guess(page, "a b c d e");
    await page.goBack();
    await expect(page.locator(".gi-finished-text")).toHaveText([sentence]);
  });
});

test("with No spoilers on, a game keeps to the chapters that are read", async ({ page, site }) => {
  addBooks(site);
  await markRead(page, site, {});
  await visit(page, site.url("/guess-it/books/Grove/sentences"));
  await expect(page.getByRole("alert")).toContainText("Mark more as read");

  await markRead(page, site, { Birch: 1 });
  await visit(page, site.url("/guess-it"));
  await expect(page.getByText("No spoilers")).toBeVisible();
  await expect(page.getByRole("option", { name: "Alder" })).toBeDisabled();
  await page.getByRole("link", { name: "Play Wordle" }).click();
  expect(await playWordle(page, 1)).toEqual(["kettle"]);

  await visit(page, site.url("/guess-it/books/Grove/sentences?book=1"));
  await expect(page.locator(".gi-counters")).toContainText("1/1");
  expect(await nounFromTip(page)).toBe("kettle");
  await visit(page, site.url("/guess-it/books/Grove/sentences?book=0"));
  await expect(page.getByRole("alert")).toContainText("Mark more as read");
});
