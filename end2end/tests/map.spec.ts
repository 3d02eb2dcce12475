import { renameSync } from "node:fs";
import { join } from "node:path";
import { addGrove, answer, CHAPTERS, missBook, nextButton, scoreAndMoveOn, startRun, stored, truth, waitAfterAnswers } from "../support/quiz";
import { passageName } from "../support/rounds";
import { expect, expectAccessible, test, visit } from "../support/test";

test.beforeEach(async ({ page, site }) => {
  addGrove(site);
  await waitAfterAnswers(page);
});

test("an answer shows where it was, and the end screen opens the text around it", async ({ page, site }) => {
  await startRun(page, site, "normal");
  const name = await passageName(page);
  const { book, chapter } = await truth(page);
  await answer(page, false);
  const strip = page.getByTestId("where");
  await expect(strip).toContainText(chapter === 2 ? "You were 2 chapters early" : "You were 1 chapter late");
  const across = ["16.67%", "50.00%", "83.33%"];
  await expect(strip.locator("circle.true")).toHaveAttribute("cx", across[chapter]);
  await expect(strip.locator("circle.guessed")).toHaveAttribute("cx", across[(chapter + 1) % 3]);
  await nextButton(page).click();
  await missBook(page);
  await expect(strip).toContainText("You chose the wrong book");
  await nextButton(page).click();

  await expect(page.getByText("Read the text around it")).toHaveCount(2);
  await page.getByText("See the passages").click();
  await page.getByText("Read the text around it").last().click();
  const around = page.getByTestId("surroundings");
  await expect(around.locator(".asked")).toContainText(name);
  for (const index of [0, 1, 2, 3]) await expect(around).toContainText(`${book}-${chapter}-${index}`);
  await expectAccessible(page);
});

test("one right answer doesn't make a chapter known", async ({ page, site }) => {
  await startRun(page, site, "normal");
  await scoreAndMoveOn(page);
  await expect.poll(() => stored(page, "chapterOracle_history:Grove")).toContain("chapters");
  await visit(page, site.url("/map/Grove"));
  await expect(page.getByRole("radio", { name: /: partly known, 1 of 1 right/ })).toHaveCount(1);
  await expect(page.getByText("You know 0 of 3 chapters.")).toHaveCount(3);
});

test("the map follows answers and a renamed file, and practice works the misses off @dist", async ({ page, site }) => {
  await visit(page, site.url("/map/Grove"));
  await expect(page.getByRole("radio", { name: /not asked yet/ })).toHaveCount(9);
  await expect(page.getByText("Your map is empty so far. Play a game")).toBeVisible();
  await expect(page.getByRole("link", { name: "Choose a game" })).toHaveAttribute("href", "/quiz/Grove");

  await startRun(page, site, "normal");
  const missed = await passageName(page);
  const { book, chapter } = await truth(page);
  await missBook(page);
  await nextButton(page).click();
  await expect.poll(() => stored(page, "chapterOracle_history:Grove")).toContain("misses");

  renameSync(join(site.books, `Grove/${book}.epub`), join(site.books, "Grove/Zelkova.epub"));
  await visit(page, site.url("/map/Grove"));
  const cell = page.getByRole("group", { name: book }).getByRole("radio").nth(chapter);
  await expect(cell).toHaveAccessibleName(`${CHAPTERS[chapter]}: needs practice, 0 of 1 right`);
  await expect(cell.locator("..")).toContainText("✗");
  await cell.check();
  await expect(page.getByText(`${CHAPTERS[chapter]}: needs practice`)).toBeVisible();

  await page.getByRole("button", { name: "Practise my weakest chapters" }).click();
  const chapters = [];
  while (chapters.length < 10) {
    chapters.push((await passageName(page)).slice(0, -2));
    await missBook(page);
    await nextButton(page).click();
  }
  expect(chapters.filter((name) => name === missed.slice(0, -2))).toHaveLength(2);
  await expect(page.getByTestId("run-over")).toContainText("Practice doesn’t count for the leaderboards");
  await page.getByRole("link", { name: "Practise more" }).click();

  const misses = Number(/\d+/.exec(await page.getByText(/passages to retry/).innerText()));
  await page.getByRole("button", { name: "Retry the ones I got wrong" }).click();
  await scoreAndMoveOn(page, misses);
  await expect(page.getByTestId("score")).toHaveText(String(misses));
  await expect(page.getByLabel("Your name for the board")).toHaveCount(0);
  expect(await stored(page, "chapterOracle_hs:Grove:normal")).toBeNull();
  await page.getByRole("link", { name: "Your map" }).click();
  await expect(page.getByText("No wrong answer is left to retry")).toBeVisible();
  await expect(page.getByRole("img", { name: "Accuracy went from 0% to 100%" }).locator("circle")).toHaveCount(3);
  await expect(page.getByRole("img", { name: `Score went from 0 to ${misses}` })).toBeVisible();
  await page.getByLabel("Scores in").selectOption("Normal");
  await expect(page.getByRole("img", { name: "Score went from 0 to 0" })).toBeVisible();
  await page.getByText("Every game, as a table").click();
  await expectAccessible(page);
});
