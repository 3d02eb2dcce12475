import type { Page } from "@playwright/test";
import { addOwnBooks } from "../support/device";
import { addGrove, answer, namedBook, nextButton, scoreAndMoveOn, startRun, waitAfterAnswers } from "../support/quiz";
import { moveClock } from "../support/rounds";
import { expect, expectAccessible, hydrated, reload, test, visit } from "../support/test";

const search = (page: Page) => page.getByRole("searchbox", { name: "Find a series, book or author" });
const heading = (page: Page) => page.getByRole("heading", { level: 1 });

/** Stores the dailies that were played on these days of December 2026, for 72 points each. */
async function playedDailies(page: Page, series: string, days: number[]): Promise<void> {
  const attempt = { points: [0, 12, 20, 20, 20], on_the_day: true, moves: [] };
  const diary = { version: 1, days: Object.fromEntries(days.map((day) => [`2026-12-${day}`, attempt])) };
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [`chapterOracle_daily:${series}`, JSON.stringify(diary)]);
}

test.beforeEach(({ page }) => waitAfterAnswers(page));

test("a search finds a book inside a series, whatever the case and accents", async ({ page, site }) => {
  addGrove(site);
  site.add("Grove/4.epub", namedBook("Érable"));
  await visit(page, site.url());
  await search(page).fill("ERAB");
  await expect(page.getByTestId("book")).toHaveText([/Érable\s+Grove/]);
  await expect(page.getByTestId("series")).toHaveCount(0);
  await expect(page.getByText("1 book found.")).toBeVisible();
  await expectAccessible(page);
  await search(page).fill("grov");
  await expect(page.getByTestId("series")).toHaveText([/Grove/]);
  await search(page).fill("<b>oak");
  await expect(page.getByText("No series, book or author has that in its name.")).toBeVisible();
  await search(page).fill("birch");
  await page.keyboard.press("Enter");
  await expect(heading(page)).toHaveText("Birch");
});

test("a search finds a player's own book", async ({ page, site }) => {
  await visit(page, site.url("/own"));
  await addOwnBooks(page, "Rowan", "Willow");
  await visit(page, site.url());
  await search(page).fill("willow");
  await expect(page.getByRole("list", { name: "Your own books" }).getByTestId("book")).toHaveText([/Willow/]);
});

test("a novel of no series has a card, two taps from a passage, and its old series keeps its address", async ({ page, site }) => {
  for (const name of ["Yew", "Alder"]) site.add(`${name}.epub`, namedBook(name));
  await visit(page, site.url());
  await expect(page.getByTestId("series")).toHaveText([/Books.*2 books/, "Alder", "Yew"]);
  await expectAccessible(page);
  await page.getByTestId("series").filter({ hasText: "Yew" }).click();
  await page.getByTestId("mode-normal").click();
  await expect(page.getByTestId("passage")).toContainText("Yew-");
  await startRun(page, site, "normal", "Books");
  const catalog = (await (await page.request.get(site.url("/api/catalog"))).json()) as { series: { id: string }[] };
  expect(catalog.series.map(({ id }) => id)).toEqual(["Books"]);
});

test("a large library comes a part at a time, and all of it is searched", async ({ page, site }) => {
  for (let number = 1; number <= 80; number++) site.add(`Novel${number}.epub`, namedBook(`Novel${number}`, 1));
  await visit(page, site.url());
  const novels = page.getByRole("list", { name: "Single books" }).getByRole("link");
  await expect(novels).toHaveCount(36);
  expect(await (await page.request.get(site.url())).text()).not.toContain("Novel79");
  await page.getByRole("button", { name: "Show more books (44 left)" }).click();
  await expect(novels).toHaveCount(72);
  await expect(page.getByRole("button", { name: "Show more books (8 left)" })).toBeFocused();
  await search(page).fill("novel79");
  await expect(page.getByTestId("series")).toHaveText(["Novel79"]);
});

test("a player who comes back sees today's daily, then runs to continue, then the shelf", async ({ page, site }) => {
  addGrove(site);
  addGrove(site, 4, "Wood");
  await moveClock(site, "2026-12-25 17:00:00");
  await startRun(page, site, "normal", "Wood");
  await scoreAndMoveOn(page, 2);
  await playedDailies(page, "Grove", [23, 24]);
  await visit(page, site.url());
  const daily = page.getByTestId("todays-daily");
  await expect(daily).toContainText(/Grove.*Not played yet.*2 days in a row/);
  const run = page.getByTestId("run-to-continue");
  await expect(run).toHaveText([/Wood.*2 answered · score 2/]);
  const tops = await Promise.all([daily, run, page.getByTestId("series").first()].map(async (it) => (await it.boundingBox())?.y ?? NaN));
  expect(tops[0] < tops[1] && tops[1] < tops[2], String(tops)).toBe(true);
  await expectAccessible(page);

  await run.click();
  await expect(page.getByTestId("score")).toHaveText("2");
  await page.goBack();
  await daily.click();
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await expect(page.getByTestId("passage")).toBeVisible();
  await visit(page, site.url());
  await expect(daily).toContainText("Started, not finished");

  await playedDailies(page, "Grove", [23, 24, 25]);
  await reload(page);
  await expect(daily).toContainText(/Done. You scored 72\..*3 days in a row/);
});

for (const viewport of [{ width: 360, height: 740 }, { width: 1440, height: 900 }]) {
  test(`nothing moves when the browser adds its part, at ${viewport.width} px`, async ({ page, site }) => {
    await page.setViewportSize(viewport);
    addGrove(site);
    addGrove(site, 1, "Wood");
    await startRun(page, site, "normal");
    await scoreAndMoveOn(page);
    let start = (): void => {};
    const started = new Promise<void>((resolve) => (start = resolve));
    await page.route("**/*.wasm", (route) => started.then(() => route.continue()));
    await page.goto(site.url(), { waitUntil: "commit" });
    const parts = [search(page), page.getByTestId("series").first(), page.getByTestId("series").last()];
    await expect(parts[2]).toHaveCSS("display", "flex");
    const boxes = () => Promise.all(parts.map((part) => part.boundingBox()));
    const before = await boxes();
    start();
    await hydrated(page);
    await expect(page.getByTestId("run-to-continue")).toBeVisible();
    await expect(page.getByText("Last played")).toBeVisible();
    expect(await boxes()).toEqual(before);
    const [run, field] = [await page.getByTestId("run-to-continue").boundingBox(), before[0]];
    expect((run?.y ?? NaN) + (run?.height ?? NaN)).toBeLessThan(field?.y ?? NaN);
  });
}

test("a run on the starter series is found and played after other books arrive", async ({ page, site }) => {
  await startRun(page, site, "descriptor", "Fireside Tales");
  await page.getByLabel("How was it said?").fill("zzz");
  await page.keyboard.press("Enter");
  await expect(nextButton(page)).toBeVisible();
  addGrove(site);
  await visit(page, site.url());
  await expect(page.getByTestId("series")).toHaveText([/Grove/]);
  await page.getByTestId("run-to-continue").filter({ hasText: "Fireside Tales" }).click();
  await nextButton(page).click();
  await expect(page.getByTestId("passage")).toContainText("(blank)");
});

test("a run on a player's own books is offered, and its series is never named to the server", async ({ page, site }) => {
  await visit(page, site.url("/own"));
  await addOwnBooks(page, "Rowan");
  await visit(page, site.url());
  await page.getByTestId("series").filter({ hasText: "Rowan" }).click();
  await page.getByTestId("mode-normal").click();
  await answer(page);
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await visit(page, site.url());
  await expect(page.getByTestId("run-to-continue")).toContainText("Rowan");
  await expect(page.getByTestId("todays-daily")).toHaveCount(0);
  expect(asked.filter((address) => address.includes("own-"))).toEqual([]);
});
