import { addGrove, answer, bookChoice, booksLoaded, CHAPTERS, guess, missBook, nextButton, scoreAndMoveOn, startRun, stored, truth, waitAfterAnswers } from "../support/quiz";
import { epub } from "../support/epub";
import { expect, expectAccessible, reload, test, visit } from "../support/test";

test.beforeEach(({ site }) => addGrove(site));

test("Normal goes on after a wrong chapter, ends at a wrong book and keeps the best @dist", async ({ page, site }) => {
  await waitAfterAnswers(page);
  await visit(page, site.url());
  await page.getByTestId("series").click();
  await booksLoaded(page);
  await expectAccessible(page);
  await page.getByTestId("mode-normal").click();
  await expect(page.getByTestId("book-choice")).toHaveText(["Alder", "Birch", "Cedar"]);
  await expectAccessible(page);

  await scoreAndMoveOn(page, 2);
  const { book, chapter } = await truth(page);
  await bookChoice(page, book).click();
  await expect(page.getByTestId("chapter-choice")).toHaveText(CHAPTERS);
  await expect(page.getByTestId("score")).toHaveText("2");
  await expectAccessible(page);
  await answer(page, false);
  await expect(page.getByRole("status").filter({ hasText: "wrong chapter" })).toContainText(
    `The answer is ${CHAPTERS[chapter]}, in ${book}.`,
  );
  await expectAccessible(page);
  await nextButton(page).click();

  await missBook(page);
  await nextButton(page).click();
  await expect(page.getByTestId("run-over")).toContainText("New personal best");
  await expect(page.getByTestId("score")).toHaveText("2");
  await expectAccessible(page);
  expect(await stored(page, "chapterOracle_hs:Grove:normal")).toBe("2");
  expect(await stored(page, "chapterOracle_series")).toBe("Grove");

  await page.getByRole("link", { name: "Play again" }).click();
  await scoreAndMoveOn(page);
  await page.getByRole("button", { name: "End run" }).click();
  await expect(page.getByTestId("run-over")).toContainText("Your best is 2");
  await expect(page.getByTestId("score")).toHaveText("1");
  await page.goBack();
  await expect(page.getByTestId("mode-normal")).toContainText("Best 2");
});

test("Timed outlives a wrong book, runs on through a reload and ends at 60 seconds", async ({ page, site }) => {
  const start = Date.parse("2030-01-01T12:00:00Z");
  await page.clock.setFixedTime(start);
  await waitAfterAnswers(page);
  await startRun(page, site, "timed");
  await expect(page.getByRole("timer")).toContainText("60");
  await expectAccessible(page);
  // The setting to wait doesn't hold in Timed: each answer moves on by itself.
  await missBook(page);
  await answer(page);
  await expect(page.getByTestId("score")).toHaveText("1");

  await page.clock.setFixedTime(start + 45_000);
  await reload(page);
  await expect(page.getByRole("timer")).toContainText("15");
  await page.clock.setFixedTime(start + 60_000);
  await expect(page.getByTestId("run-over")).toContainText("Time’s up");
  await expect(page.getByTestId("score")).toHaveText("1");
});

test("Minimum Context adds words at either step and scores by how few were needed", async ({ page, site }) => {
  await waitAfterAnswers(page);
  await startRun(page, site, "minimum");
  const passage = page.getByTestId("passage");
  await expect(passage).toHaveText(/^\S+$/);
  await page.getByRole("button", { name: "+ Add a word" }).click();
  await expect(passage).toHaveText(/^\S+ lay$/);
  await expectAccessible(page);
  await bookChoice(page, (await truth(page)).book).click();
  await page.keyboard.press("+");
  await expect(passage).toHaveText(/^\S+ lay beyond$/);
  expect(await page.content()).not.toContain("in a hurry");
  await answer(page);
  await expect(passage).toContainText("in a hurry.");
  await expect(page.getByTestId("score")).toHaveText("18");
  await nextButton(page).click();
  await missBook(page);
  await nextButton(page).click();
  await expect(page.getByTestId("run-over")).toContainText("18 points");
});

test("Specific Books plays the ticked books to their end and remembers the ticks", async ({ page, site }) => {
  addGrove(site, 1);
  await waitAfterAnswers(page);
  await visit(page, site.url("/quiz/Grove"));
  await page.getByTestId("mode-specific").click();
  await page.getByRole("button", { name: "Clear all" }).click();
  await expect(page.getByRole("button", { name: "Start" })).toBeDisabled();
  await page.getByRole("button", { name: "Select all" }).click();
  await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(3);
  await page.getByLabel("Alder").uncheck();
  await page.getByLabel("Cedar").uncheck();
  await expectAccessible(page);
  await reload(page);
  await expect(page.getByRole("checkbox", { checked: true })).toHaveAccessibleName("Birch");
  expect(await stored(page, "chapterOracle_pick:Grove")).toBe('["Birch.epub"]');

  await page.getByRole("button", { name: "Start" }).click();
  await expect(page.getByRole("heading", { name: "Which chapter of Birch?" })).toBeVisible();
  await scoreAndMoveOn(page, 3);
  await expect(page.getByTestId("run-over")).toContainText("You played every question");
  await expect(page.getByTestId("score")).toHaveText("3");
});

test("Response Descriptor forgives typos, halves a hinted point and ends after three lives", async ({ page, site }) => {
  await waitAfterAnswers(page);
  await startRun(page, site, "descriptor");
  expect(await page.getByRole("main").innerHTML()).not.toContain("whisper");
  await expectAccessible(page);
  await guess(page, " ");
  await expect(page.getByText("An empty guess costs nothing")).toBeVisible();
  await guess(page, "wispred");
  await expect(page.getByTestId("passage")).toContainText("Mara whispered.");
  await expectAccessible(page);
  await page.keyboard.press("Enter");

  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.getByTestId("passage")).toContainText("Mara w (blank).");
  await guess(page, "Whispering!");
  await expect(page.getByTestId("score")).toHaveText("1.5");
  for (const lives of [2, 1, 0]) {
    await page.keyboard.press("Enter");
    await guess(page, "<b>roared</b>");
    await expect(page.getByRole("img", { name: `${lives} of 3 lives left` })).toBeVisible();
  }
  await expect(page.getByText("You typed “<b>roared</b>”")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("run-over")).toContainText("Out of lives");
  expect(await stored(page, "chapterOracle_hs:Grove:descriptor")).toBe("1.5");
});

test("a series with no dialogue says so, and offers the other modes", async ({ page, site }) => {
  const chapters = CHAPTERS.map((title) => ({ title, paragraphs: [`${title} stood silent. `.repeat(10)] }));
  site.add("Quiet/Quiet.epub", epub("Quiet", chapters));
  await visit(page, site.url("/quiz/Quiet"));
  await expect(page.getByTestId("mode-descriptor")).toContainText("no dialogue");
  await expect(page.getByRole("list", { name: "Modes" }).getByRole("link")).toHaveText([/Normal/, /Timed/, /Minimum Context/]);
  await expectAccessible(page);
});
