// Results that can't be sent at once. Scores stand for every kind here; each kind's own spec has the rest.
import type { Page } from "@playwright/test";
import { stopTimers, waitingLine, wake } from "../support/outbox";
import { addGrove, scoreAndMoveOn, startRun, stored, waitAfterAnswers } from "../support/quiz";
import { endRun, playAs, rows, saving } from "../support/scores";
import type { Site } from "../support/site";
import { expect, expectAccessible, test, visit } from "../support/test";

const SAVE = "**/api/scores/save";

test.beforeEach(async ({ page, site, expectedErrors }) => {
  expectedErrors.push(/Failed to load resource/);
  addGrove(site);
  await waitAfterAnswers(page);
  await playAs(page, "Ada");
});

async function finishRun(page: Page, site: Site): Promise<void> {
  await startRun(page, site, "normal");
  await scoreAndMoveOn(page);
  await endRun(page);
}

async function finishUnsent(page: Page, site: Site): Promise<void> {
  await page.context().route(SAVE, (route) => route.abort());
  await finishRun(page, site);
  await expect(saving(page)).toContainText("It is kept on this device");
}

const signsOfLife: Record<string, (page: Page) => Promise<unknown>> = {
  "another call succeeds": (page) => saving(page).getByRole("link", { name: "See the board" }).press("Enter"),
  "the network is back": (page) => page.evaluate(() => dispatchEvent(new Event("online"))),
  "the tab wakes": wake,
  "a pause has passed": (page) => page.clock.fastForward(60_000),
  "Retry is pressed": (page) => saving(page).getByRole("button", { name: "Retry" }).press("Enter"),
};
for (const [when, happen] of Object.entries(signsOfLife)) {
  test(`a waiting score is sent when ${when}`, async ({ page, site, context }) => {
    await page.clock.install();
    await finishUnsent(page, site);
    await stopTimers(page);
    await context.unroute(SAVE);
    await happen(page);
    await expect(page.getByRole("main")).toContainText(/Rank 1 Ada has a new best|Ada You/);
  });
}

test("a save that hangs is given up, and can be tried again", async ({ page, site }) => {
  await page.clock.install();
  await page.route(SAVE, () => undefined);
  await finishRun(page, site);
  await expect(saving(page)).toContainText("Saving your score…");
  await page.clock.fastForward(16_000);
  await expect(saving(page).getByRole("button", { name: "Retry" })).toBeVisible();
});

test("every page and tab counts what waits, and only one tab sends it", async ({ page, site, context }) => {
  await finishUnsent(page, site);
  await expect(waitingLine(page)).toHaveCount(0);
  const other = await context.newPage();
  await visit(other, site.url("/study"));
  await waitingLine(other).click();
  await expect(other.getByText("Your score of 1 isn’t on the board.")).toBeVisible();
  await expectAccessible(other);
  await other.getByRole("button", { name: "Don’t send" }).click();
  await expect(waitingLine(other)).toHaveCount(0);
  await other.locator(".undo-bar").getByRole("button", { name: "Undo" }).click();
  await expect(waitingLine(other)).toBeVisible();

  const held: (() => Promise<void>)[] = [];
  await context.route(SAVE, (route) => void held.push(() => route.continue()));
  await wake(page);
  await expect.poll(() => held.length).toBe(1);
  await wake(other);
  await wake(page);
  await held[0]();
  await expect(saving(page)).toContainText("Rank 1 Ada has a new best");
  await expect(waitingLine(other)).toHaveCount(0);
  expect(held).toHaveLength(1);
});

test("a refusal that comes later is shown with its cause until it is dismissed", async ({ page, site, context }) => {
  await finishUnsent(page, site);
  await visit(page, site.url("/study"));
  await context.route(SAVE, (route) => route.fulfill({ status: 400, json: { scores: "no-such-series" } }));
  const refusal = page.getByText("Your score of 1 isn’t on the board. There is no such series");
  await wake(page);
  await expect(refusal).toBeVisible();
  await visit(page, site.url("/"));
  await expect(refusal).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Dismiss" }).first().click();
  await expect(refusal).toHaveCount(0);
});

test("a score that meets a request to sign in is kept", async ({ page, site, context }) => {
  await finishUnsent(page, site);
  await context.route(SAVE, (route) => route.fulfill({ status: 401, json: { error: "Sign in first." } }));
  const answered = page.waitForResponse(SAVE);
  await wake(page);
  await answered;
  await page.goto(site.url("/healthz"));
  await context.unroute(SAVE);
  await visit(page, site.url("/boards/Grove/normal"));
  await expect(rows(page).getByRole("cell")).toHaveText(["1", "1", "Replay"]);
});

test("a score that the first release left waiting is sent", async ({ page, site, browser }) => {
  const sent = page.waitForRequest(SAVE);
  await finishUnsent(page, site);
  const { run } = (await sent).postDataJSON() as { run: { setup: { seed: string } } };
  const key = `chapterOracle_waitingScore:${run.setup.seed}`;
  const upgraded = await browser.newPage();
  await visit(upgraded, site.url("/study"));
  await upgraded.evaluate(([key, run]) => localStorage.setItem(key, run), [key, JSON.stringify(run)]);
  await visit(upgraded, site.url("/boards/Grove/normal"));
  await expect(rows(upgraded).getByRole("cell")).toHaveText(["1", "1", "Replay"]);
  expect(await stored(upgraded, key)).toBeNull();
  await upgraded.close();
});
