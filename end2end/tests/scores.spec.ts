// From the end of a run to its board and its replay.
import { rmSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { command } from "../support/command";
import { wake } from "../support/outbox";
import {
  addGrove,
  answer,
  CHAPTERS,
  guess,
  missBook,
  namedBook,
  nextButton,
  scoreAndMoveOn,
  startRun,
  truth,
  waitAfterAnswers,
} from "../support/quiz";
import { endRun, expectFacts, giveName, PHP_DATA, playAs, rows, saving } from "../support/scores";
import type { Site } from "../support/site";
import { expect, expectAccessible, reload, test, visit } from "../support/test";

test.beforeEach(async ({ page, site }) => {
  addGrove(site);
  await waitAfterAnswers(page);
});

async function finishRun(page: Page, site: Site, points: number): Promise<void> {
  await startRun(page, site, "normal");
  await scoreAndMoveOn(page, points);
  await endRun(page);
}

async function board(site: Site): Promise<unknown> {
  const reply = await fetch(site.url("/leaderboard.php?series=Grove&mode=normal"));
  return ((await reply.json()) as { entries: unknown }).entries;
}

test("a run of each mode is on its board for another browser, with its replay @dist", async ({ page, site, browser }) => {
  test.slow();
  const name = "<b>Zoë</b>";
  const start = Date.parse("2030-01-01T12:00:00Z");
  await page.clock.setFixedTime(start);
  const playNext = async (mode: string): Promise<void> => {
    await expect(saving(page)).toContainText(`Rank 1 ${name} has a new best`);
    await page.getByRole("link", { name: "Other games" }).click();
    await page.getByTestId(`mode-${mode}`).click();
  };

  await startRun(page, site, "normal");
  const [passage, { book, chapter }] = [await page.getByTestId("passage").innerText(), await truth(page)];
  await scoreAndMoveOn(page);
  await missBook(page);
  await nextButton(page).click();
  await giveName(page, "x".repeat(21));
  await expect(saving(page).getByRole("alert")).toContainText("20");
  await expectAccessible(page);
  await giveName(page, name);

  await playNext("timed");
  await expect(page.getByRole("timer")).toContainText("60");
  await expect(page.getByTestId("passage")).toBeVisible();
  await page.clock.setFixedTime(start + 12_500);
  await answer(page);
  await expect(page.getByTestId("book-choice").first()).toBeVisible();
  await page.clock.setFixedTime(start + 60_000);

  await playNext("minimum");
  await page.getByRole("button", { name: "+ Add a word" }).click();
  await scoreAndMoveOn(page);
  await endRun(page);

  await playNext("specific");
  await page.getByLabel("Alder").uncheck();
  await page.getByRole("button", { name: "Start" }).click();
  await scoreAndMoveOn(page, 2);
  await endRun(page);

  await playNext("descriptor");
  await page.getByRole("button", { name: "Hint" }).click();
  await guess(page, "wispered");
  await nextButton(page).click();
  await endRun(page);
  await expect(saving(page)).toContainText("0.5 points");
  await saving(page).getByRole("link", { name: "See the board" }).click();
  await expect(rows(page)).toHaveAttribute("aria-current", "true");
  await expectAccessible(page);

  const other = await browser.newPage();
  const faults: string[] = [];
  other.on("pageerror", (error) => faults.push(error.message));
  await visit(other, site.url("/boards/Grove/normal"));
  const watch = async (mode: string, entry: string, score: string): Promise<void> => {
    await other.getByRole("navigation", { name: "Modes" }).getByRole("link", { name: mode }).click();
    await expect(other).toHaveTitle(new RegExp(`^${mode}`));
    await expect(rows(other).getByRole("rowheader")).toContainText(`${name}✓ Scored in ${entry}`);
    await expect(rows(other).getByRole("cell")).toHaveText(["1", score, "Replay"]);
    await rows(other).click();
    await expect(other.getByRole("heading", { level: 1 })).toHaveText(`Replay of ${name}`);
  };

  await watch("Normal", "2 questions", "1");
  const address = other.url();
  await expect(other.getByTestId("passage")).toHaveText(passage);
  await expectFacts(other, { "Answer given": `${book} · ${CHAPTERS[chapter]}`, "Score so far": "1" });
  await other.keyboard.press("ArrowRight");
  await expect(other.getByRole("region", { name: "Question 2 of 2" })).toContainText("A wrong book ended the run.");
  await expectAccessible(other);
  await other.goBack();

  await watch("Timed", "2 questions", "1");
  await expectFacts(other, { "Time left": "47.5 s" });
  await other.getByRole("button", { name: "Next" }).click();
  await expect(other.getByRole("heading", { level: 2 })).toContainText("Out of time");
  await other.goBack();

  await watch("Minimum Context", "1 question", "19");
  await expectFacts(other, { "Words shown": "2" });
  await expect(other.getByTestId("passage").locator("mark")).toHaveText(/^\S+ lay$/);
  await other.goBack();

  await watch("Specific Books", "2 questions · 2 books", "2");
  await other.getByRole("slider").fill("1");
  await expectFacts(other, { "Score so far": "2" });
  await other.goBack();

  await watch("Response Descriptor", "1 question", "0.5");
  await expectFacts(other, { "Answer given": "wispered", "Right answer": "whispered", Hint: "Used" });

  // A replay needs no book, and goes with its entry.
  rmSync(join(site.books, "Grove"), { recursive: true });
  await site.start();
  await visit(other, address);
  await expect(other.getByTestId("passage")).toHaveText(passage);
  await command(site, ["scores", "remove", name]);
  expect((await other.reload())?.status()).toBe(404);
  await expect(other.getByRole("heading", { level: 1 })).toHaveText("This replay is gone");
  expect(faults).toEqual([]);
  await other.close();
});

test("a score is saved by itself after the server was down, or by the next visit", async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load resource/);
  await playAs(page, "Ada");
  const finishWhileDown = async (points: number): Promise<void> => {
    await startRun(page, site, "normal");
    await scoreAndMoveOn(page, points);
    await site.stop();
    await endRun(page);
    await expect(saving(page)).toContainText(/isn’t on the board.*can't be reached/);
    await expectAccessible(page);
    await site.start();
  };

  await finishWhileDown(1);
  await wake(page);
  await expect(saving(page)).toContainText("Rank 1 Ada has a new best of 1 point.");
  await reload(page);
  await expect(saving(page)).toContainText("Rank 1 Ada has a new best of 1 point.");

  await finishWhileDown(2);
  await visit(page, site.url("/boards/Grove/normal"));
  await expect(rows(page).getByRole("cell")).toHaveText(["1", "2", "Replay"]);
  expect(await board(site)).toMatchObject([{ name: "Ada", score: 2, checked: true }]);
});

test("the best run from before a name was given goes on the board", async ({ page, site }) => {
  await finishRun(page, site, 3);
  await page.getByRole("link", { name: "Play again" }).click();
  await scoreAndMoveOn(page);
  await endRun(page);
  await expect(saving(page)).toContainText("Your earlier score of 3 will be saved too.");
  await giveName(page, "Ada");
  await expect(saving(page)).toContainText("Rank 1 Ada keeps a best of 3 points.");
  expect(await board(site)).toMatchObject([{ name: "Ada", score: 3, checked: true }]);
});

test("a score that is over the rate waits, and is then sent by itself", async ({ page, site, expectedErrors }) => {
  expectedErrors.push(/status of 429/);
  await site.start(["--checked-rate", "1"]);
  await playAs(page, "Ada");
  await page.clock.install();
  await finishRun(page, site, 2);
  await expect(saving(page)).toContainText("Rank 1");
  await finishRun(page, site, 1);
  await expect(saving(page)).toContainText("Your score of 1 is waiting");

  // The limit is held in memory, so a restart stands in for the server's minute.
  await site.start(["--checked-rate", "1"]);
  await page.clock.fastForward(60_000);
  await expect(saving(page)).toContainText("Rank 1 Ada keeps a best of 2 points.");
});

test("the server refuses a run that was tampered with or copied, and a repeat changes nothing", async ({
  page,
  site,
}) => {
  await playAs(page, "Ada");
  const sent = page.waitForRequest("**/api/scores/save");
  await finishRun(page, site, 1);
  await expect(saving(page)).toContainText("Rank 1");
  const { run } = (await sent).postDataJSON() as { run: { moves: object[] } };
  const send = async (changes: object): Promise<string> => {
    const body = JSON.stringify({ run: { ...run, ...changes } });
    const headers = { "content-type": "application/json" };
    const reply = await fetch(site.url("/api/scores/save"), { method: "POST", body, headers });
    return `${reply.status} ${await reply.text()}`;
  };
  const before = await board(site);

  expect(await send({ score: 2 })).toMatch(/^400 .*score 1, not 2/);
  expect(await send({ moves: [...run.moves, run.moves.at(-1)] })).toMatch(/^400 .*can't have been played/);
  expect(await send({ name: "Copycat" })).toMatch(/^400 .*another name/);
  // As many as a class would send from its one address.
  for (const reply of await Promise.all(Array.from({ length: 30 }, () => send({})))) {
    expect(reply).toMatch(/^200 .*"improved":false/);
  }
  expect(await board(site)).toEqual(before);
});

test("a run whose books changed is saved unchecked, unless the host refuses that", async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 403/);
  await site.start(["--checked-only"]);
  await playAs(page, "Ada");
  await startRun(page, site, "normal");
  const passage = await page.getByTestId("passage").innerText();
  await scoreAndMoveOn(page);
  site.add("Grove/Damson.epub", namedBook("Damson"));
  await endRun(page);
  await expect(saving(page)).toContainText("takes only scores that it can check");

  await site.start();
  await saving(page).getByRole("button", { name: "Retry" }).click();
  await saving(page).getByRole("link", { name: "Watch the replay" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Replay of Ada");
  await expect(page.getByTestId("passage")).toHaveText(passage);
  await expect(page.getByRole("main")).not.toContainText("✓ Scored in");
});

test.describe("without script", () => {
  test.use({ javaScriptEnabled: false });

  test("the server renders the PHP site's boards, and the headings of its replays", async ({ page, site, expectedErrors }) => {
    expectedErrors.push(/status of 404.*Nowhere/);
    await command(site, ["import", PHP_DATA]);
    await command(site, ["scores", "move", "Oz", "Grove"]);
    await page.goto(site.url("/boards/Grove/normal"));
    await expect(rows(page)).toContainText(["Zoë", "<b>Ann</b>", "=1+1"]);
    await page.getByRole("link", { name: "Replay of Zoë" }).click();
    // Its passages wait for the browser, which alone knows what would be a spoiler.
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Replay of Zoë");
    expect((await page.goto(site.url("/boards/Nowhere/normal")))?.status()).toBe(404);
  });
});
