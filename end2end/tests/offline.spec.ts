// What a browser keeps of the site: for a quick start, for play with no network, and across an upgrade.
import type { Page } from "@playwright/test";
import { addOwnBooks, COPIES, installed, keysIn, link, OWN_BOOKS, test } from "../support/device";
import { addGrove, answer, booksLoaded, namedBook, scoreAndMoveOn, waitAfterAnswers } from "../support/quiz";
import { button, progress } from "../support/study";
import { expect, expectAccessible, hydrated, reload, visit } from "../support/test";

test.use({ serviceWorkers: "allow" });
test.beforeEach(async ({ page, site }) => {
  addGrove(site);
  await waitAfterAnswers(page);
});

async function openSeries(page: Page, address: string): Promise<void> {
  await visit(page, address);
  await booksLoaded(page);
}

const cacheNames = (page: Page): Promise<string[]> => page.evaluate(() => caches.keys());

test("the site installs, and with the server stopped every activity starts and a score waits @dist", async ({
  page,
  site,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load resource/);
  site.add("Unopened/Yew.epub", namedBook("Yew"));
  await site.start(["--base-path", "/games"]);
  await page.addInitScript(() => localStorage.setItem("chapterOracle_name", "Ada"));
  await openSeries(page, site.url("/quiz/Grove"));
  await visit(page, site.url("/own"));
  await addOwnBooks(page, "Rowan");
  await installed(page);
  await expect(page.getByRole("region", { name: "With no network" })).toContainText(/starts with no network.*: Grove\./);

  await expect(page.locator("link[rel=manifest]")).toBeAttached();
  const browser = await context.newCDPSession(page);
  const { errors, data } = await browser.send("Page.getAppManifest");
  expect([errors, JSON.parse(data ?? "")]).toMatchObject([[], { start_url: "/games/", display: "standalone" }]);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  // A test's browser is a private window.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  await site.stop();
  await browser.send("Network.clearBrowserCache");
  await visit(page, site.url());
  await expect(page.getByTestId("series")).toContainText(["Rowan", "Grove"]);
  await expect(page.getByTestId("series")).toHaveCount(2);
  await expect(page.getByText("These series are on this device")).toBeVisible();
  await expectAccessible(page);

  await test.step("own books", async () => {
    await page.getByTestId("series").first().click();
    await page.getByTestId("mode-normal").click();
    await answer(page);
    await expect(page.getByTestId("score")).toHaveText("1");
  });
  await test.step("Guess It", async () => {
    await visit(page, site.url("/guess-it"));
    await page.getByRole("link", { name: /A night at the lighthouse/ }).click();
    await expect(page.getByRole("textbox", { name: /^Blank 1/ })).toBeFocused();
    await link(page, "All games").click();
    await page.getByRole("combobox", { name: "Series" }).selectOption("Grove");
    await link(page, "Play Wordle").click();
    await expect(page.getByRole("heading", { level: 1 })).toContainText("Grove");
  });
  await test.step("Study and the manual", async () => {
    await link(page, "Study").click();
    await button(page, "Complete").click();
    await expect(progress(page)).toContainText(/1 of \d+ tasks/);
    await link(page, "Player’s manual").click();
    await page.getByRole("heading", { name: "Your own books and no network" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Your own books and no network");
    await visit(page, site.url("/info/browsers"));
    await expect(page.getByRole("heading", { name: "The oldest that work" })).toBeVisible();
  });
  await test.step("a series of the site's", async () => {
    await visit(page, site.url("/quiz/Grove/normal"));
    await scoreAndMoveOn(page, 2);
    await button(page, "End run").click();
    await expect(page.getByRole("region", { name: "Leaderboard" })).toContainText("will be sent");
  });

  await site.start(["--base-path", "/games"]);
  await visit(page, site.url());
  await expect(page.getByTestId("series")).toContainText(["Rowan", "Grove", "Unopened"]);
  const board = async (): Promise<unknown> => (await fetch(site.url("/leaderboard.php?series=Grove&mode=normal"))).json();
  await expect.poll(board).toMatchObject({ entries: [{ name: "Ada", score: 2 }] });
});

test("a book is fetched once, and again only if it has changed or its copy is damaged", async ({ page, site, relay }) => {
  // In any order: the first question's book goes first if the server is slow with its text.
  const fetched = (): string[] =>
    relay.sent.splice(0).flatMap(({ url }) => /^\/books\/Grove\/(\w+)/.exec(url)?.[1] ?? []).toSorted();
  await openSeries(page, relay.url("/quiz/Grove"));
  expect(fetched()).toEqual(["Alder", "Birch", "Cedar"]);
  site.add("Grove/Birch.epub", namedBook("Birch", 5));
  await openSeries(page, relay.url("/quiz/Grove"));
  expect(fetched()).toEqual(["Birch"]);

  await keysIn(page, COPIES, "book/", "damage");
  await openSeries(page, relay.url("/quiz/Grove"));
  expect(fetched()).toEqual(["Alder", "Birch", "Cedar"]);
});

test("the kept site stands in for a server that is silent, or down behind its proxy", async ({ page, relay, expectedErrors }) => {
  expectedErrors.push(/Failed to load resource/);
  await openSeries(page, relay.url("/quiz/Grove"));
  await installed(page);
  for (const fault of ["failing", "silent"] as const) {
    relay[fault] = /./;
    await visit(page, relay.url("/quiz/Grove/normal"));
    await scoreAndMoveOn(page);
  }
  await expect(page.getByTestId("score")).toHaveText("2");
});

test("an upgrade arrives whole or not at all, and a run goes on through it @dist", async ({ page, site, relay, expectedErrors }) => {
  expectedErrors.push(/Failed to load resource/);
  const NEXT = "0123456789abcdef";
  const versionsInUse = async (): Promise<string[]> => {
    const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    return [...new Set(loaded.flatMap((url) => /\/assets\/(\w+)\//.exec(url)?.[1] ?? []))];
  };
  const updateEnds = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update().then(() => navigator.serviceWorker.ready);
      while (installing && !["activated", "redundant"].includes(installing.state)) {
        await new Promise((changed) => (installing.onstatechange = changed));
      }
    });
  const loadAndScore = async (version: string, score: number): Promise<void> => {
    await reload(page);
    await scoreAndMoveOn(page);
    await expect(page.getByTestId("score")).toHaveText(String(score));
    expect(await versionsInUse()).toEqual([version]);
  };
  await openSeries(page, relay.url("/quiz/Grove"));
  await installed(page);
  await page.getByTestId("mode-normal").click();
  await scoreAndMoveOn(page);
  const [first] = await versionsInUse();

  await test.step("a download that breaks off leaves the old build in place", async () => {
    relay.upgrade(first, NEXT);
    relay.failing = /site\.css/;
    await updateEnds();
    expect(relay.sent.map(({ url }) => url)).toContain(`/assets/${NEXT}/site.css`);
    relay.failing = /./;
    await loadAndScore(first, 2);
  });
  relay.failing = undefined;
  await loadAndScore(NEXT, 3);
  await updateEnds();
  await site.stop();
  await loadAndScore(NEXT, 4);
});

test("signing out clears the site's books, and leaves the player's own", async ({ page, site, expectedErrors }) => {
  expectedErrors.push(/Failed to load resource/);
  await site.start([], { CHAPTER_ORACLE_PASSWORD: "open sesame" });
  await page.goto(site.url("/own"));
  await page.getByLabel("Password").fill("open sesame");
  await button(page, "Sign in").click();
  await hydrated(page);
  await addOwnBooks(page, "Rowan");
  await openSeries(page, site.url("/quiz/Grove"));
  await installed(page);
  expect(await keysIn(page, COPIES, "book/")).toHaveLength(3);
  expect(await cacheNames(page)).toHaveLength(2);

  await page.goto(site.url("/sign-in"));
  await button(page, "Sign out").click();
  await expect(page.getByLabel("Password")).toBeVisible();
  await expect.poll(() => keysIn(page, COPIES)).toEqual([]);
  await expect.poll(() => cacheNames(page)).toEqual([expect.stringMatching(/^site /)]);
  expect(await keysIn(page, OWN_BOOKS, "series/")).toHaveLength(1);
  await page.goto(site.url("/quiz/Grove"));
  await expect(page.getByLabel("Password")).toBeVisible();

  await site.stop();
  await visit(page, site.url());
  await expect(page.getByTestId("series")).toContainText(["Rowan"]);
  await expect(page.getByTestId("series")).toHaveCount(1);
  await visit(page, site.url("/quiz/Grove"));
  await expect(page.getByRole("alert")).toContainText("can't be reached");
});
