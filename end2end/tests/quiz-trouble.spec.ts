import { spawnSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { addGrove, answer, bookChoice, booksLoaded, namedBook, scoreAndMoveOn, startRun, stored, truth, waitAfterAnswers } from "../support/quiz";
import { BINARY } from "../support/site";
import { expect, expectAccessible, reload, test, visit } from "../support/test";

/** Both ways in which a passage can come. */
const TEXT = /\/books\/|\/api\/prompt/;

test.beforeEach(({ site }) => addGrove(site));

test("a reload resumes the run at the same passage and step", async ({ page, site }) => {
  await waitAfterAnswers(page);
  await startRun(page, site, "normal");
  await scoreAndMoveOn(page, 2);
  await bookChoice(page, (await truth(page)).book).click();
  await expect(page.getByTestId("chapter-choice")).toHaveCount(3);
  const passage = await page.getByTestId("passage").innerText();
  await reload(page);
  await expect(page.getByTestId("passage")).toHaveText(passage);
  await expect(page.getByTestId("book-choice")).toHaveCount(0);
  await scoreAndMoveOn(page);

  await page.getByRole("link", { name: "Back to Grove" }).click();
  await page.getByRole("link", { name: /Normal.*Continue with 3 points/ }).click();
  await page.getByRole("button", { name: "End run" }).click();
  await expect(page.getByTestId("run-over")).toBeVisible();
  await reload(page);
  await expect(page.getByTestId("run-over")).toContainText("3 points");
});

test("a book added while the server runs shows on the next load, and a run goes on with it", async ({ page, site }) => {
  await waitAfterAnswers(page);
  await startRun(page, site, "normal");
  await scoreAndMoveOn(page, 2);
  site.add("Grove/Damson.EPUB", namedBook("Damson"));
  await reload(page);
  await expect(page.getByTestId("book-choice")).toHaveText(["Alder", "Birch", "Cedar", "Damson"]);
  await scoreAndMoveOn(page);
  await expect(page.getByTestId("score")).toHaveText("3");

  site.add("new_wood-2/Elm.epub", namedBook("Elm"));
  await visit(page, site.url());
  await expect(page.getByTestId("series")).toContainText([/Grove.*4 books/, "new wood 2"]);
});

test("books replaced between the mode picker and the first passage are picked up", async ({ page, site, context }) => {
  let release = (): void => {};
  const replaced = new Promise<void>((resolve) => (release = resolve));
  await context.route(TEXT, (route) => replaced.then(() => route.continue()));
  await visit(page, site.url("/quiz/Grove"));
  await expect(page.getByText("Loading books: 0 of 3")).toBeVisible();
  await page.getByTestId("mode-normal").click();
  await expect(page.getByText("Opening the book…")).toBeVisible();
  for (const name of ["Alder", "Birch", "Cedar"]) site.add(`Grove/${name}.epub`, namedBook(`Young${name}`));
  release();
  await expect(page.getByTestId("passage")).toContainText("Young");
  await answer(page);
  await expect(page.getByTestId("score")).toHaveText("1");
});

test("unusable files are listed with cause and cure, while the rest play", async ({ page, site }) => {
  site.add("Grove/Cut short.epub", namedBook("Cut").slice(0, 300));
  site.add("Grove/Kindle.mobi", "BOOKMOBI");
  await visit(page, site.url("/quiz/Grove"));
  const problems = page.getByRole("region", { name: "Files that need attention" });
  await expect(problems.getByRole("term")).toHaveText(["Cut short.epub", "Kindle.mobi"]);
  await expect(problems.getByRole("definition")).toContainText([/download/i, /Calibre/]);
  await expectAccessible(page);
  await page.getByTestId("mode-normal").click();
  await expect(page.getByTestId("book-choice")).toHaveCount(3);
});

test("a server that goes away stops only what needs it, and the run goes on", async ({
  page,
  site,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load resource/);
  await waitAfterAnswers(page);
  await context.route(TEXT, (route) => route.abort());
  await visit(page, site.url("/quiz/Grove/normal"));
  await expect(page.getByRole("alert")).toContainText(/can't be reached.*Your run is saved/);
  await expectAccessible(page);
  await context.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await scoreAndMoveOn(page);

  await visit(page, site.url("/quiz/Grove"));
  await booksLoaded(page);
  await page.getByTestId("mode-normal").click();
  await site.stop();
  await scoreAndMoveOn(page, 3);
  await page.getByRole("button", { name: "End run" }).click();
  await expect(page.getByTestId("run-over")).toContainText("4 points");

  await page.getByRole("link", { name: "Chapter Oracle" }).click();
  await expect(page.getByText("The server can’t be reached. These series are on this device")).toBeVisible();
  site.add("Wood/Elm.epub", namedBook("Elm"));
  await site.start();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByTestId("series")).toContainText(["Grove", "Wood"]);
});

for (const [fault, message, breakStorage] of [
  [
    "blocked",
    "blocks storage",
    () =>
      Object.defineProperty(window, "localStorage", {
        get: () => {
          throw new DOMException("denied", "SecurityError");
        },
      }),
  ],
  [
    "full",
    "storage is full",
    () =>
      (Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      }),
  ],
] as const) {
  test(`with ${fault} storage the page says so, and a run plays to its end`, async ({ page, site }) => {
    await page.addInitScript(breakStorage as () => void);
    // The first page reads storage in a script of its own.
    await visit(page, site.url());
    await startRun(page, site, "normal");
    await expect(page.getByRole("alert")).toContainText(message);
    await page.getByRole("button", { name: "Dismiss" }).click();
    await answer(page);
    await page.getByRole("button", { name: "End run" }).click();
    await expect(page.getByTestId("run-over")).toContainText("Your best is 1");
  });
}

test("what can't be read from storage is set aside, not overwritten", async ({ page, site }) => {
  const corrupt = {
    "chapterOracle_hs:Grove:normal": "lots",
    "chapterOracle_run:Grove:normal": '{"version":99}',
    "chapterOracle_pick:Grove": "[7",
  };
  await visit(page, site.url());
  await page.evaluate((values) => Object.assign(localStorage, values), corrupt);
  await startRun(page, site, "normal");
  await expect(page.getByRole("alert")).toContainText("set aside");
  await answer(page);
  await page.getByRole("button", { name: "End run" }).click();
  await expect(page.getByTestId("run-over")).toBeVisible();
  expect(await stored(page, "chapterOracle_hs:Grove:normal")).toBe("1");
  const setAside = await page.evaluate(() =>
    Object.keys(localStorage).flatMap((key) => (key.startsWith("chapterOracle_unreadable") ? [localStorage.getItem(key)] : [])),
  );
  expect(setAside.sort()).toEqual(Object.values(corrupt).sort());
});

test("the original site's bests are read until there are new ones", async ({ page, site }) => {
  addGrove(site, 1, "Harry-Potter");
  const old = { hpOracle_hs: "12", hpOracle_hs_timed: "7", hpOracle_hs_minimum: "140" };
  await visit(page, site.url());
  await page.evaluate((values) => Object.assign(localStorage, values), {
    ...old,
    "chapterOracle_hs:Harry-Potter:timed": "9",
  });
  await visit(page, site.url("/quiz/Harry-Potter"));
  await expect(page.getByTestId(/^mode-/).getByText(/^Best/)).toHaveText(["Best 12", "Best 9", "Best 140"]);
  await visit(page, site.url("/quiz/Grove"));
  await booksLoaded(page);
  await expect(page.getByText(/^Best/)).toHaveCount(0);
});

test("a finished run stored in format 1 opens whole", async ({ page, site }) => {
  addGrove(site, 1, "Shelf");
  const run = readFileSync(join(import.meta.dirname, "../../app/games/quiz/src/engine/tests/samples/saved-run-1.json"), "utf8");
  await visit(page, site.url());
  await page.evaluate((run) => localStorage.setItem("chapterOracle_lastRun", `{"run":${run},"previous_best":25}`), run);
  await visit(page, site.url("/quiz/Shelf/minimum/end"));
  await expect(page.getByTestId("run-over")).toContainText(/20 points.*1 of 2 right · Your best is 25/);
  await page.getByText("See the passages").click();
  await expect(page.getByRole("region", { name: "Your answers" }).getByRole("listitem")).toHaveCount(2);
});

test("without a books folder the site says so, and offers the starter series", async ({ page, site }) => {
  rmSync(site.books, { recursive: true });
  rmSync(site.data, { recursive: true });
  await site.start();
  await visit(page, site.url());
  await expect(page.getByText(/There is no books folder.*--books/)).toBeVisible();
  await expect(page.getByTestId("series")).toContainText("Fireside Tales");
});

test("a taken port is named, with the flag that chooses another", ({ site }) => {
  const address = new URL(site.home).host;
  const second = spawnSync(BINARY, ["--addr", address, "--data", "other"], { cwd: site.folder, encoding: "utf8" });
  expect(second.status).toBe(1);
  expect(second.stderr).toMatch(new RegExp(`${address}.*--addr`));
});
