import { longBook, pinExactly } from "../support/pinpoint";
import { addGrove, missBook, namedBook, nextButton, scoreAndMoveOn, startRun, truth, waitAfterAnswers } from "../support/quiz";
import { markRead } from "../support/rounds";
import { playAs } from "../support/scores";
import { epub } from "../support/epub";
import { expect, expectAccessible, reload, test, visit } from "../support/test";

for (const [mode, play, points] of [["normal", scoreAndMoveOn, 1], ["pinpoint", pinExactly, 100]] as const) {
  test(`an older tab catches up with a run of ${mode}, and stops when it ends`, async ({ page, context, site }) => {
    addGrove(site);
    await waitAfterAnswers(page);
    await startRun(page, site, mode);
    await play(page, 2);
    const second = await context.newPage();
    await startRun(second, site, mode);
    await play(second, 3);
    await expect(page.getByTestId("score")).toHaveText(String(5 * points));
    await play(page, 1);
    await reload(page);
    await expect(page.getByTestId("score")).toHaveText(String(6 * points));
    await second.getByRole("button", { name: "End run" }).click();
    await expect(page.getByTestId("run-over").getByTestId("score")).toHaveText(String(6 * points));
  });
}

test("choosing other books starts a run on them, and the run that was left counts", async ({ page, site }) => {
  addGrove(site);
  await waitAfterAnswers(page);
  await startRun(page, site, "specific");
  await scoreAndMoveOn(page, 2);
  await visit(page, site.url("/quiz/Grove/books"));
  await expect(page.getByText("You have a run in progress, with 2 points.")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Clear all" }).click();
  await page.getByLabel("Birch").check();
  await page.getByRole("button", { name: "Start" }).click();
  await expect(page.getByRole("heading", { name: "Which chapter of Birch?" })).toBeVisible();
  await expect(page.getByTestId("score")).toHaveText("0");
  await visit(page, site.url("/quiz/Grove"));
  await expect(page.getByTestId("mode-specific")).toContainText("Best 2");
});

test("Timed counts in, and a run whose clock ran out unseen has ended and is on the board", async ({ page, site }) => {
  addGrove(site);
  await playAs(page, "Ada");
  await page.addInitScript(() => {
    const counted: string[] = [];
    Object.assign(window, { counted });
    new MutationObserver(() => {
      const number = document.querySelector("[data-testid=count-in]")?.textContent;
      if (number && counted.at(-1) !== number) counted.push(number);
    }).observe(document, { subtree: true, childList: true, characterData: true });
  });
  await startRun(page, site, "timed");
  expect(await page.evaluate("counted")).toEqual(["3", "2", "1"]);
  const { book, chapter } = await truth(page);
  await page.getByTestId("book-choice").filter({ hasText: book }).click();
  await page.getByTestId("chapter-choice").nth(chapter).click();
  await page.goto(site.url("/info"));
  await page.clock.install({ time: Date.now() + 120_000 });
  await visit(page, site.url("/quiz/Grove"));
  await expect(page.getByTestId("mode-timed")).toContainText("Best 1");
  await visit(page, site.url("/boards/Grove/timed"));
  await expect(page.locator("tbody tr")).toHaveText([/Ada.*✓ Scored in 1 question/]);
});

test("a practice run that a new limit ends says why", async ({ page, site }) => {
  addGrove(site);
  await waitAfterAnswers(page);
  await startRun(page, site, "normal");
  await missBook(page);
  await nextButton(page).click();
  await expect(page.getByTestId("run-over")).toBeVisible();
  await visit(page, site.url("/map/Grove"));
  await page.getByRole("button", { name: /^Practise/ }).first().click();
  await scoreAndMoveOn(page);
  await markRead(page, site, { Alder: 1 });
  await visit(page, site.url("/quiz/Grove/practice"));
  await expect(page.getByTestId("run-over")).toContainText("you have changed what No spoilers allows");
});

test("a series of one book offers no Specific Books, and doesn't speak of wrong books", async ({ page, site }) => {
  site.add("Grove/Alder.epub", namedBook("Alder"));
  await visit(page, site.url("/quiz/Grove"));
  await expect(page.getByTestId("mode-normal")).toBeVisible();
  await expect(page.getByTestId("mode-specific")).toHaveCount(0);
  await expect(page.locator("main")).not.toContainText("wrong book");
});

test("matches can be read with a keyboard open, and Escape clears the search from the list", async ({ page, site }) => {
  site.add("Saga/Saga.epub", longBook("Saga", 60));
  await page.setViewportSize({ width: 390, height: 740 });
  // As in Safari, the keyboard leaves the page's own height as it was.
  await startRun(page, site, "minimum", "Saga");
  await page.evaluate(() => {
    Object.defineProperty(visualViewport, "height", { value: 380 });
    visualViewport?.dispatchEvent(new Event("resize"));
  });
  await page.getByRole("searchbox").fill("5");
  const matches = page.getByTestId("chapter-choice");
  await expect(matches.first()).toContainText("Chapter 5");
  const box = (await matches.first().boundingBox())!;
  const list = (await page.locator(".choices").boundingBox())!;
  expect(box.y + box.height).toBeLessThanOrEqual(Math.min(380, list.y + list.height));
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("searchbox")).toHaveValue("");
});

test("Timed and Pinpoint fit 320 px", async ({ page, site }) => {
  addGrove(site);
  await page.setViewportSize({ width: 320, height: 568 });
  for (const mode of ["timed", "pinpoint"]) {
    await startRun(page, site, mode);
    await expect(page.getByRole("button", { name: "End run" })).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  }
});

test("a passage that goes on below the panel says so, until its end is in sight", async ({ page, site }) => {
  const paragraphs = (name: string) => [`${name} ${"The road went on, and so did they. ".repeat(60)}`];
  site.add("Road/Road.epub", epub("Road", ["Out", "Back"].map((title) => ({ title, paragraphs: paragraphs(title) }))));
  await startRun(page, site, "normal", "Road");
  const isCovered = async () => (await page.locator(".leaf-end").boundingBox())!.y <= (await page.locator(".more-below").boundingBox())!.y + 1;
  await expect(page.getByText("More below")).toBeInViewport();
  expect(await isCovered()).toBe(false);
  await page.locator(".leaf").evaluate((leaf) => leaf.scrollTo(0, leaf.scrollHeight));
  expect(await isCovered()).toBe(true);
});

test("a daily that was begun before a limit was set warns before it goes on", async ({ page, site }) => {
  addGrove(site);
  await visit(page, site.url("/daily/Grove"));
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await pinExactly(page);
  const address = page.url();
  await markRead(page, site, { Alder: 1 });
  await visit(page, address);
  await expect(page.getByTestId("spoiler-warning")).toBeVisible();
  await expect(page.getByTestId("passage")).toHaveCount(0);
  await page.getByRole("button", { name: "Play anyway" }).click();
  await expect(page.getByTestId("score")).toHaveText("100");
});
