// A player's own EPUBs: how they are added, kept and removed, and that nothing of them is sent.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { unzipSync, zipSync } from "fflate";
import { PLAIN_HTTP_HOST } from "../playwright.config";
import { addOwnBooks, choose, COPIES, drop, keysIn, link, OWN_BOOKS, test } from "../support/device";
import { plainBook } from "../support/plain-book";
import { addGrove, answer, booksLoaded, guess, namedBook, scoreAndMoveOn, waitAfterAnswers } from "../support/quiz";
import { button } from "../support/study";
import { expect, expectAccessible, reload, visit } from "../support/test";

const COVER = `<svg xmlns="http://www.w3.org/2000/svg" width="120" height="180"><circle r="90"/></svg>`;

const series = (page: Page, name: string): Locator => page.getByRole("region", { name, exact: true });
const confirm = (page: Page, name: string): Promise<void> => button(page.getByRole("dialog"), name).click();

/** Chromium remembers for a while that there was room, so the first call must come before the first visit. */
async function roomSetter(page: Page, home: string): Promise<(bytes: number) => Promise<unknown>> {
  const browser = await page.context().newCDPSession(page);
  return (quotaSize) => browser.send("Storage.overrideQuotaForOrigin", { origin: new URL(home).origin, quotaSize });
}

/** A book that also holds a megabyte that can't be compressed. */
function heavyBook(name: string): [string, Uint8Array] {
  const noise = new Uint8Array(1 << 20).map(() => Math.random() * 256);
  return [`${name}.epub`, zipSync({ ...unzipSync(namedBook(name)), "plate.jpg": [noise, { level: 0 }] })];
}

test("over plain HTTP, picked books are played, kept, renamed and removed @dist", async ({ page, site }) => {
  await site.start(["--allowed-host", PLAIN_HTTP_HOST, "--base-path", "/games"]);
  const home = site.home.replace("127.0.0.1", PLAIN_HTTP_HOST);
  await waitAfterAnswers(page);
  await visit(page, home);
  await link(page, "your own books").click();
  await expect(page.getByRole("region", { name: "With no network" })).toContainText("only over HTTPS");
  await addOwnBooks(page, "Rowan", "Larch");
  await expect(page.getByText("hasn’t promised to keep")).toBeVisible();

  const name = "<b>Bed</b> & time";
  await button(series(page, "My books"), "Rename").click();
  await page.getByRole("textbox", { name: "Name" }).fill(name);
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await series(page, name).getByText("2 books").click();
  await choose(page.getByLabel("Add books"), "Maple", ["Rowan again.epub", namedBook("Rowan")]);
  await expect(page.getByRole("definition")).toContainText("in the series already, as “Rowan”");
  await expect(series(page, name).getByRole("listitem")).toContainText(["Larch", "Maple", "Rowan"]);
  await expectAccessible(page);
  await button(page, "Remove Larch").click();
  await confirm(page, "Remove the book");
  await expect(page.getByText("The book was removed.")).toBeVisible();
  await expect(button(page, "Remove Maple")).toBeFocused();

  await visit(page, home);
  await expect(page.getByTestId("series")).toContainText([/<b>Bed<\/b> & time.*2 books · your own/, "Fireside Tales"]);
  await page.getByTestId("series").first().click();
  await page.getByTestId("mode-normal").click();
  await expect(page.getByTestId("book-choice")).toHaveText(["Maple", "Rowan"]);
  await scoreAndMoveOn(page);
  await reload(page);
  await scoreAndMoveOn(page);
  await button(page, "End run").click();
  await link(page, "Other games").click();
  await expect(page.getByTestId("mode-normal")).toContainText("Best 2");
  const address = page.url();

  await visit(page, `${home}own`);
  await button(series(page, name), "Remove").click();
  await confirm(page, "Remove the series");
  await expect(page.getByText("The series was removed.")).toBeFocused();
  expect(await keysIn(page, OWN_BOOKS)).toEqual([]);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/Rowan|Maple|own-/);
  await visit(page, address);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("This series isn’t here");
});

test("a folder is dropped or chosen, and each file that is left out has its cause and cure @dist", async ({ page, site, onDisk }) => {
  const folder = dirname(onDisk("sea_tales/10.epub", plainBook("Ebb", COVER)));
  onDisk("sea_tales/2.EPUB", plainBook("Flood"));
  onDisk("sea_tales/more/3.epub", plainBook("Slack"));
  onDisk("sea_tales/cover.jpg", "not a book");
  onDisk("sea_tales/._2.EPUB", "what a Mac leaves behind");
  const locked = readFileSync(join(import.meta.dirname, "../../app/epub/tests/quirks/drm-lcp.epub"));
  const refused: [string, RegExp][] = [
    [onDisk("Cut short.epub", namedBook("Cut").slice(0, 300)), /download/i],
    [onDisk("Kindle.azw1", "TPZ0".padEnd(68)), /Topaz.*DRM-free copy/],
    [onDisk("Locked.epub", locked), /DRM/],
    [onDisk("Notes.txt", "milk, eggs"), /isn't an EPUB/],
    [onDisk("Paper.pdf", "%PDF-1.7\n"), /PDF.*the free program Calibre\.$/],
  ];
  await visit(page, site.url());
  await drop(page, [folder, ...refused.map(([file]) => file)]);
  await expect(page.getByText("Added 3 books, and left out 5 files.")).toBeVisible();
  await expect(page.getByRole("term")).toHaveText(["Cut short.epub", "Kindle.azw1", "Locked.epub", "Notes.txt", "Paper.pdf"]);
  await expect(page.getByRole("definition")).toContainText(refused.map(([, cure]) => cure));
  const card = page.getByTestId("series").filter({ hasText: /sea tales.*3 books/ });
  await expect.poll(() => card.locator("img").evaluate((image: HTMLImageElement) => image.naturalWidth)).toBe(120);
  await expectAccessible(page);
  await card.click();
  await page.getByTestId("mode-normal").click();
  await expect(page.getByTestId("book-choice")).toHaveText(["Flood", "Slack", "Ebb"]);

  await visit(page, site.url("/own"));
  await page.getByLabel("Choose a folder").setInputFiles(dirname(onDisk("Photos/1.jpg", "a photo")));
  await expect(page.getByRole("definition")).toContainText("holds no EPUB files");
  await page.getByLabel("Choose a folder").setInputFiles(dirname(onDisk("Wood/Elm.epub", namedBook("Elm"))));
  await expect(page.locator("h2.series-name")).toHaveText(["sea tales", "Wood"]);
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("every mode plays on own books, and not a byte of them is sent", async ({ page, relay }) => {
    await waitAfterAnswers(page);
    // A player with a name has their scores sent without being asked.
    await page.addInitScript(() => localStorage.setItem("chapterOracle_name", "Ada"));
    await visit(page, relay.url("/own"));
    await addOwnBooks(page, "Rowan", "Larch");
    await link(page, "Play").click();
    for (const mode of ["normal", "timed", "minimum", "specific", "descriptor"]) {
      await page.getByTestId(`mode-${mode}`).click();
      if (mode === "specific") await button(page, "Start").click();
      await (mode === "descriptor" ? guess(page, "whispered") : answer(page));
      await button(page, "End run").click();
      await expect(page.getByTestId("run-over")).toContainText("New personal best");
      await expect(page.locator('a[href*="/boards/"]')).toHaveCount(0);
      await link(page, "Other games").click();
      await expect(page.getByTestId(`mode-${mode}`)).toContainText("Best");
    }
    await expect(page.locator('a[href*="/boards/"]')).toHaveCount(0);
    await reload(page);
    await booksLoaded(page);
    const { pathname } = new URL(page.url());
    await link(page, "Guess It").click();
    await link(page, "Play Wordle").click();
    await expect(page.getByRole("heading", { level: 1 })).toContainText("My books");

    // Each request is one that a player with no books would make too, or loads a page by the series' random id.
    const anyonesAddress =
      /^\/(own|shell|guess-it|themes\.css|service-worker\.js|manifest\.webmanifest|assets\/\w+\/[\w.-]+|api\/[a-z/-]+\??|api\/manual\?language=[a-z]{2})$/;
    const isHostsContent = (url: string): boolean => /^\/api\/guess-it\/set\?id=/.test(url) && !url.includes("own-");
    const others = relay.sent.map(({ url }) => url).filter((url) => !anyonesAddress.test(url) && !isHostsContent(url));
    expect(others).toEqual([pathname]);
    expect(pathname).toMatch(/^\/quiz\/own-[0-9a-f]{16}$/);
    expect(relay.sent.filter(({ method, body }) => method !== "GET" || body)).toEqual([]);
    expect(JSON.stringify(relay.sent)).not.toMatch(/Rowan|Larch|nettles|My.{1,3}books/i);
  });
});

test("a full store drops the site's books first, then says so, and this visit still plays", async ({ page, site }) => {
  const setRoom = await roomSetter(page, site.home);
  addGrove(site);
  await setRoom(600_000);
  await visit(page, site.url("/quiz/Grove"));
  await booksLoaded(page);
  expect(await keysIn(page, COPIES, "book/")).toHaveLength(3);

  await visit(page, site.url("/own"));
  await addOwnBooks(page, "Elm");
  await choose(page.getByLabel("Choose EPUB files"), heavyBook("Oak"));
  await expect(series(page, "Oak").getByRole("alert")).toContainText(/storage is full.*can play it now/);
  await expect(series(page, "Elm").getByRole("alert")).toHaveCount(0);
  expect(await keysIn(page, COPIES)).toEqual([]);
  await expectAccessible(page);
  await link(series(page, "Oak"), "Play").click();
  await page.getByTestId("mode-normal").click();
  await answer(page);
  await expect(page.getByTestId("score")).toHaveText("1");

  await page.goBack();
  await page.goBack();
  await setRoom(100_000_000);
  await button(page, "Try to keep it").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await reload(page);
  await expect(page.locator("h2.series-name")).toHaveText(["Elm", "Oak"]);
});

test("a stored series that can't be read says so, and is left until it is removed", async ({ page, site }) => {
  await visit(page, site.url("/own"));
  await addOwnBooks(page, "Elm");
  await keysIn(page, OWN_BOOKS, "series/", "damage");
  await reload(page);
  await link(series(page, "An unreadable series"), "Play").click();
  await expect(page.getByRole("alert")).toContainText("add its books again");
  expect(await keysIn(page, OWN_BOOKS, "book/")).not.toEqual([]);
});

test("books that are still being read are all kept when a link is followed @dist", async ({ page, site, onDisk }) => {
  const names = Array.from({ length: 30 }, (_, index) => `Tree${String.fromCharCode(97 + (index % 26)).repeat(1 + index / 26)}`);
  await visit(page, site.url());
  await drop(page, names.map((name) => onDisk(`${name}.epub`, namedBook(name))));
  await link(page, "your own books").click();
  await expect(series(page, "My books").getByText("30 books")).toBeVisible({ timeout: 60_000 });
  await reload(page);
  await expect(series(page, "My books").getByText("30 books")).toBeVisible();
});

test("books for which there is no room outlast a visit to the map @dist", async ({ page, site }) => {
  await (await roomSetter(page, site.home))(600_000);
  await visit(page, site.url("/own"));
  await choose(page.getByLabel("Choose EPUB files"), heavyBook("Oak"));
  await expect(series(page, "Oak").getByRole("alert")).toContainText("storage is full");
  await link(page, "Play").click();
  await page.locator('a[href*="/map/"]').click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText(/map/i);
  await link(page, "Chapter Oracle").click();
  await expect(page.getByTestId("series").first()).toContainText("Oak");
});

test("removing a book and then its series can both be undone, with the scores", async ({ page, site }) => {
  await waitAfterAnswers(page);
  await visit(page, site.url("/own"));
  await addOwnBooks(page, "Rowan", "Larch", "Maple");
  await link(page, "Play").click();
  await page.getByTestId("mode-normal").click();
  await scoreAndMoveOn(page);
  await button(page, "End run").click();
  await expect(page.getByTestId("run-over")).toBeVisible();
  await visit(page, site.url("/own"));
  const before = await keysIn(page, OWN_BOOKS);

  await series(page, "My books").getByText("3 books").click();
  await button(page, "Remove Larch").click();
  await confirm(page, "Remove the book");
  await expect(page.getByText("Removed “Larch”.")).toBeVisible();
  await button(series(page, "My books"), "Remove").click();
  await confirm(page, "Remove the series");
  await expect(page.getByText("Removed “My books”.")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Undo").click();
  await expect(series(page, "My books").getByText("2 books")).toBeVisible();
  await button(page, "Undo").press("Enter");
  await expect(page.getByText("“Larch” is back.")).toBeVisible();

  await reload(page);
  expect(await keysIn(page, OWN_BOOKS)).toEqual(before);
  await link(page, "Play").click();
  await expect(page.getByTestId("mode-normal")).toContainText("Best 1");
  await page.getByTestId("mode-normal").click();
  await scoreAndMoveOn(page);
});

test("two tabs that change one series keep each other's changes, and both show them", async ({ page, site, context }) => {
  const setRoom = await roomSetter(page, site.home);
  await setRoom(900_000);
  const other = await context.newPage();
  await visit(other, site.url("/own"));
  await visit(page, site.url("/own"));
  await addOwnBooks(page, "Elm", "Fir");
  for (const tab of [page, other]) await series(tab, "My books").getByText("2 books").click();
  await Promise.all([choose(page.getByLabel("Add books"), "Ash", "Box"), choose(other.getByLabel("Add books"), "Yew", "Bay")]);
  for (const tab of [page, other]) await expect(series(tab, "My books").getByRole("listitem")).toHaveCount(6);

  // This tab now holds the series in memory, while the other changes what is stored.
  await choose(page.getByLabel("Add books"), heavyBook("Oak"));
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await button(other, "Remove Fir").click();
  await confirm(other, "Remove the book");
  await expect(other.getByText("The book was removed.")).toBeVisible();
  await setRoom(100_000_000);
  await button(page, "Try to keep it").click();
  for (const tab of [page, other]) {
    await expect(series(tab, "My books").locator("li span")).toHaveText(["Ash", "Bay", "Box", "Elm", "Oak", "Yew"]);
  }
});
