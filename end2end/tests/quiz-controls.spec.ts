import { epub } from "../support/epub";
import {
  addGrove,
  answer,
  bookChoice,
  nextButton,
  passage,
  startRun,
  truth,
  waitAfterAnswers,
} from "../support/quiz";
import { expect, expectAccessible, test, visit } from "../support/test";

test.beforeEach(({ site }) => addGrove(site));

test("a run can be played from the keyboard alone", async ({ page, site }) => {
  const tabTo = async (name: RegExp): Promise<void> => {
    await expect(async () => {
      await page.keyboard.press("Tab");
      expect(await page.evaluate(() => document.activeElement?.textContent)).toMatch(name);
    }).toPass({ intervals: [0] });
  };
  await waitAfterAnswers(page);
  await visit(page, site.url());
  await tabTo(/^Grove/);
  await page.keyboard.press("Enter");
  await tabTo(/^Normal/);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("region", { name: "Passage" })).toBeFocused();

  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keys and settings" })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("1");
  await page.keyboard.press("Escape");

  const { book, chapter } = await truth(page);
  await page.keyboard.press(String(["Alder", "Birch", "Cedar"].indexOf(book) + 1));
  await expect(page.getByTestId("chapter-choice")).toHaveCount(3);
  for (let down = 0; down <= chapter; down++) await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(nextButton(page)).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("book-choice")).toHaveCount(3);
  await tabTo(/^End run$/);
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("run-over")).toContainText("1 point");
});

test("feedback moves on after one second or two, unless it is told to wait", async ({ page, site }) => {
  await page.clock.install({ time: 0 });
  await startRun(page, site, "normal");
  await page.clock.pauseAt(3_600_000);
  for (const [right, pause] of [
    [true, 1000],
    [false, 2000],
  ] as const) {
    await answer(page, right);
    await expect(nextButton(page)).toBeFocused();
    await page.clock.runFor(pause - 50);
    await expect(nextButton(page)).toBeVisible();
    await page.clock.runFor(50);
    await expect(page.getByTestId("book-choice")).toHaveCount(3);
    await page.clock.runFor(500);
  }
  await page.getByRole("button", { name: "Keys and settings" }).click();
  await page.getByLabel("Wait for me").check();
  await page.getByRole("button", { name: "Close" }).click();
  await answer(page);
  await page.clock.runFor(60_000);
  await expect(nextButton(page)).toBeVisible();
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("a tap answers, and a tap on the passage moves on", async ({ page, site }) => {
    await waitAfterAnswers(page);
    await startRun(page, site, "normal");
    const { book, chapter } = await truth(page);
    // Away from its middle, where the chapter may come up: two quick taps on one spot are a double tap.
    await bookChoice(page, book).tap({ position: { x: 20, y: 20 } });
    await page.getByTestId("chapter-choice").nth(chapter).tap();
    await expect(nextButton(page)).toBeVisible();
    await page.getByTestId("passage").tap();
    await expect(page.getByTestId("book-choice")).toHaveCount(3);
    await expect(page.getByTestId("score")).toHaveText("1");
  });
});

test("a double click on a book doesn't pick a chapter", async ({ page, site }) => {
  await startRun(page, site, "normal");
  await bookChoice(page, (await truth(page)).book).dblclick({ delay: 50 });
  await expect(page.getByTestId("chapter-choice")).toHaveCount(3);
});

test("360 chapters are grouped by part, show their opening words and can be searched", async ({ page, site }) => {
  const chapters = Array.from({ length: 360 }, (_, n) => ({
    part: `Part ${Math.floor(n / 30) + 1}`,
    title: `Chapter ${(n % 30) + 1}`,
    paragraphs: [passage("Opening", n, 0), passage("Oak", n, 1)],
  }));
  site.add("Oak/Oak.epub", epub("Oak", chapters));
  await waitAfterAnswers(page);
  await startRun(page, site, "normal", "Oak");
  const choices = page.getByTestId("chapter-choice");
  await expect(choices).toHaveCount(360);
  await expect(page.getByRole("group", { name: "Part 2", exact: true }).getByRole("button").first()).toContainText(
    "Chapter 1 Opening-30-0 lay beyond",
  );

  await page.keyboard.type("dragon");
  await expect(page.getByText("No chapter matches")).toBeVisible();
  await page.keyboard.press("Escape");
  await page.keyboard.type("12 3");
  await expect(choices).toHaveAttribute("data-title", "Part 12 · Chapter 3");
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  const { book, chapter } = await truth(page);
  expect(book).toBe("Oak");
  await page.keyboard.type(`${Math.floor(chapter / 30) + 1} ${(chapter % 30) + 1}`);
  await expect(choices).toHaveCount(1);
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("score")).toHaveText("1");
  await expect(nextButton(page)).toBeVisible();
});

test("before an answer, the markup is the same whichever choice is right", async ({ page, site }) => {
  await waitAfterAnswers(page);
  await startRun(page, site, "normal");
  const markupByBook = new Map<string, string>();
  while (markupByBook.size < 2) {
    await expect(page.getByTestId("book-choice")).toHaveCount(3);
    const html = await page.locator(".table").innerHTML();
    markupByBook.set((await truth(page)).book, html.replace(/\w+-\d-\d/, "").replaceAll(/<!--.*?-->/g, ""));
    await answer(page);
    await nextButton(page).click();
  }
  expect(new Set(markupByBook.values()).size).toBe(1);
});
