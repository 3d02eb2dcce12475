// A game of Guess It is kept through reloads, other tabs and other pupils.
import type { Page } from "@playwright/test";
import { blanks, button, deafen, goOn, guess, link, otherTab, playOwn, rows, setFile, totals } from "../support/guess-it";
import { RecordStore } from "../support/record-store";
import { expect, reload, test, visit } from "../support/test";

const WORDS = setFile("Words", ["plant", "level"], { kind: "wordle", settings: { maxTries: 8 } });
const counters = (page: Page) => page.locator(".gi-counters");

test("tries outlast a reload, a new title, a start by mistake and a copy of the set", async ({ page, site }) => {
  await playOwn(page, site.url("/guess-it"), WORDS);
  for (let round = 1; round <= 7; round++) {
    await guess(page, "zzzzz");
  }
  await reload(page);
  await expect(rows(page)).toHaveCount(7);
  await expect(counters(page)).toContainText("Round 8/8");

  await link(page, "Edit").click();
  await page.getByLabel("Title").fill("Other words");
  await button(page, "Save").click();
  await expect(rows(page)).toHaveCount(7);

  await button(page, "Start over").click();
  await page.getByRole("dialog").getByRole("button").last().click();
  await expect(rows(page)).toHaveCount(0);
  await button(page, "Undo").click();
  await reload(page);
  await expect(rows(page)).toHaveCount(7);

  await button(page, "Share").click();
  await visit(page, await page.getByRole("textbox", { name: "Link" }).inputValue());
  await guess(page, "zzzzz");
  await button(page, "Add to my sets").click();
  await expect(page).toHaveURL(/\/mine\//);
  await expect(rows(page)).toHaveCount(1);
});

test("tabs show one game, and one that has slept undoes nothing", async ({ page, site }) => {
  await playOwn(page, site.url("/guess-it"), WORDS);
  const [awake, asleep] = [await otherTab(page), await otherTab(page)];
  await deafen(asleep);
  await reload(asleep);
  await expect(blanks(asleep)).toHaveCount(5);
  await guess(page, "plant");
  await goOn(page, "Next word");
  await guess(page, "zzzzz");
  await expect(rows(awake)).toHaveText([/Z/]);

  await guess(asleep, "yyyyy");
  await expect(rows(asleep)).toHaveText([/Z/]);
  await reload(page);
  await expect(counters(page)).toContainText(/Round 2\/8.*2\/2/);
  await expect(rows(page)).toHaveText([/Z/]);
});

test("each pupil at a browser has their own game and time, and a result is sent once", async ({ page, site }) => {
  const store = new RecordStore();
  await store.start();
  site.add("words.json", WORDS.buffer);
  await site.start(["--lrs-url", store.url, "--public-url", "https://books.example.org"]);
  const playAs = async (name: string): Promise<void> => {
    await page.getByLabel("Your name").fill(name);
    await page.keyboard.press("Enter");
  };
  const finish = async (): Promise<void> => {
    await guess(page, "level");
    await goOn(page, "End game");
  };
  await page.clock.install();
  await visit(page, site.url("/guess-it/sets/words"));
  await playAs("Ann");
  await guess(page, "plant");
  await goOn(page, "Next word");
  await page.clock.fastForward("30:00");

  await button(page, "Change name").click();
  await playAs("Bo");
  for (const [game, next] of [[1, "Start over"], [2, "Change name"]] as const) {
    await expect(counters(page)).toContainText("1/2");
    await guess(page, "plant");
    await goOn(page, "Next word");
    await finish();
    await expect.poll(() => store.taken.length).toBe(game);
    if (game === 2) await reload(page);
    expect(await totals(page)).toMatchObject({ "Words found": "2/2", "Total time": expect.stringMatching(/^0 min/) });
    await page.clock.fastForward("30:00");
    await button(page, next).click();
  }

  await playAs("Ann");
  await expect(counters(page)).toContainText("2/2");
  await finish();
  await expect.poll(() => store.taken.map((statement) => statement.actor.name)).toEqual(["Bo", "Bo", "Ann"]);
  for (const { result } of store.taken) expect(parseFloat(String(result.duration).slice(2))).toBeLessThan(30 * 60);
  store.stop();
});
