import type { Page } from "@playwright/test";
import { epub } from "../support/epub";
import { pinAt } from "../support/pinpoint";
import { chooseChapter, passage, searchForBook, startRun, truth, waitAfterAnswers } from "../support/quiz";
import { expect, expectAccessible, test, visit } from "../support/test";

/** One more than a series may have before it counts as large. */
const BOOKS = 101;

test.beforeEach(({ site }) => {
  for (let number = 0; number < BOOKS; number++) {
    const name = `Novel${number}`;
    const chapters = [0, 1, 2].map((chapter) => ({
      title: `Chapter ${chapter + 1}`,
      paragraphs: [0, 1, 2].map((index) => passage(name, chapter, index)),
    }));
    site.add(`Many/${name}.epub`, epub(name, chapters));
  }
});

async function findBook(page: Page): Promise<{ book: string; chapter: number }> {
  await expect(page.getByRole("heading", { name: /^Which book/ })).toBeVisible();
  await expect(page.getByTestId("book-choice")).toHaveCount(12);
  const right = await truth(page);
  await searchForBook(page, right.book);
  return right;
}

test("Pinpoint on a large series downloads no book, and its map has only what was asked", async ({ page, site, context }) => {
  const downloads: string[] = [];
  context.on("request", (request) => downloads.push(...(/\/books\/.*/.exec(request.url()) ?? [])));
  const html = await (await fetch(site.url("/quiz/Many"))).text();
  expect(html).not.toContain("beyond the last gate");
  await visit(page, site.url("/quiz/Many"));
  await expect(page.getByTestId("opening")).toHaveText(/needs the network/);
  await page.getByTestId("mode-pinpoint").click();
  const { book, chapter } = await findBook(page);
  await expect(page.locator(".placing .opening-words").first()).toContainText(`${book}-`);
  expect(await pinAt(page, chapter)).toBe(100);
  await page.getByTestId("next").click();
  await findBook(page);
  expect(downloads).toEqual([]);

  await visit(page, site.url("/map/Many"));
  await expect(page.locator(".map-book legend")).toHaveText([book]);
});

test("a classic mode searches a large series' books, and gets their chapters' opening words", async ({ page, site }) => {
  await fetch(site.url("/quiz/Many"));
  await waitAfterAnswers(page);
  await startRun(page, site, "normal", "Many");
  const { book, chapter } = await findBook(page);
  await expect(page.getByTestId("chapter-choice")).toContainText([0, 1, 2].map((index) => `${book}-${index}-0`));
  await chooseChapter(page, chapter);
  await expect(page.getByTestId("score")).toHaveText("1");
});

test("a large series' books are ticked, and marked as read, a few at a time", async ({ page, site }) => {
  await visit(page, site.url("/quiz/Many"));
  await page.getByTestId("mode-specific").click();
  const [boxes, search] = [page.locator(".ticks").getByRole("checkbox"), page.locator(".ticks").getByRole("searchbox")];
  await expect(boxes).toHaveCount(36);
  await search.fill("novel100");
  await expect(boxes).toHaveCount(1);
  await boxes.uncheck();
  await expect(page.getByText("100 books chosen")).toBeVisible();
  await expectAccessible(page);

  await visit(page, site.url("/quiz/Many/read"));
  await expect(boxes).toHaveCount(36);
  await search.fill("novel100");
  await expect(boxes).toHaveCount(1);
  await boxes.uncheck();
  await expect(page.locator(".ticks-start")).toContainText(/300\D+303/);
});
