import type { Page } from "@playwright/test";
import { addOwnBooks, COPIES, installed, keysIn } from "../support/device";
import { addGrove, answer, namedBook, scoreAndMoveOn, startRun, waitAfterAnswers } from "../support/quiz";
import { friend } from "../support/rounds";
import type { Site } from "../support/site";
import { expect, expectAccessible, reload, test, visit } from "../support/test";

const heading = (page: Page) => page.getByRole("heading", { level: 1 });
const pick = (page: Page, title: string) => page.getByRole("checkbox", { name: title });

/** The id that plays these books of the library together, or the one alone. */
async function idOf(page: Page, site: Site, ...titles: string[]): Promise<string> {
  const reply = await page.request.get(site.url("/api/library/books?most=99"));
  const { books } = (await reply.json()) as { books: { id: string; title: string }[] };
  const ids = books.filter(({ title }) => titles.includes(title)).map(({ id }) => id);
  return ids.length === 1 ? ids[0] : `mix-${ids.map((id) => id.replace("book-", "")).sort().join("")}`;
}

test.beforeEach(async ({ page, site }) => {
  addGrove(site);
  site.add("Wood/Alder.epub", namedBook("Yew"));
  await waitAfterAnswers(page);
});

test("picked books are played together, at an address that a friend can open @dist", async ({ page, site, browser }) => {
  await visit(page, site.url());
  await page.getByRole("link", { name: "Make a mix" }).click();
  for (const title of ["Alder", "Birch"]) await pick(page, title).check();
  await page.getByRole("searchbox").fill("yew");
  await expect(page.getByRole("checkbox")).toHaveCount(1);
  await pick(page, "Yew").check();
  await page.getByRole("button", { name: "Take out Birch" }).click();
  await expect(page.getByText("2 books picked.")).toBeVisible();
  await expectAccessible(page);
  await reload(page);
  await expect(pick(page, "Yew")).toBeChecked();
  await page.getByRole("link", { name: "Play this mix" }).click();
  await expect(heading(page)).toHaveText("A mix of 2 books");

  const other = await friend(browser);
  await visit(other, page.url());
  await other.getByTestId("mode-normal").click();
  await expect(other.getByTestId("book-choice")).toHaveText(["Alder", "Yew"]);
  await scoreAndMoveOn(other, 3);
  await expect(other.getByTestId("score")).toHaveText("3");
  await other.context().close();
});

test("the site picks eight, and a mix stops at its limit", async ({ page, site }) => {
  for (let number = 1; number <= 22; number++) site.add(`Park/${number}.epub`, namedBook(`Tree${number}`, 1));
  await visit(page, site.url("/mix"));
  await page.getByRole("button", { name: "Pick eight for me" }).click();
  await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(8);
  for (let count = 8; count < 24; count++) await page.getByRole("checkbox", { checked: false }).first().press("Space");
  await expect(page.getByText("That is 24 books, the most for a mix.")).toBeVisible();
  await expect(page.getByRole("checkbox", { disabled: true })).toHaveCount(2);
  await page.getByRole("link", { name: "Play this mix" }).click();
  await expect(heading(page)).toHaveText("A mix of 24 books");
  await page.getByTestId("mode-normal").click();
  await expect(page.getByTestId("passage")).toBeVisible();
});

test("the server keeps a board and a daily for one book, and neither for a mix", async ({ page, site }) => {
  const replies = async (series: string) => {
    const score = await page.request.post(site.url("/leaderboard.php"), { data: { series, mode: "normal", name: "Ada", score: 3 } });
    const calendar = await page.request.get(site.url("/api/daily/calendar"), { params: { series } });
    return [score, calendar];
  };
  expect((await replies(await idOf(page, site, "Birch"))).map((reply) => reply.status())).toEqual([200, 200]);
  for (const reply of await replies(await idOf(page, site, "Birch", "Yew"))) {
    expect(reply.ok()).toBe(false);
    expect(await reply.text()).toContain("no leaderboards and no daily");
  }
  await visit(page, site.url(`/daily/${await idOf(page, site, "Birch")}`));
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await expect(page.getByTestId("passage")).toContainText("Birch-");
});

test("a run on a mix is offered again, and has a map", async ({ page, site }) => {
  const mix = await idOf(page, site, "Birch", "Yew");
  await startRun(page, site, "normal", mix);
  await scoreAndMoveOn(page);
  await visit(page, site.url());
  await expect(page.getByTestId("run-to-continue")).toContainText("A mix of 2 books");
  await expect(page.getByTestId("todays-daily")).toHaveCount(0);
  await visit(page, site.url(`/map/${mix}`));
  await expect(page.getByRole("main")).toContainText(/Birch.*Yew/);
});

test.describe("with no network", () => {
  test.use({ serviceWorkers: "allow" });

  test("a mix that was opened before still plays", async ({ page, site, expectedErrors }) => {
    expectedErrors.push(/Failed to load resource/);
    const mix = await idOf(page, site, "Birch", "Yew");
    await visit(page, site.url(`/quiz/${mix}`));
    await installed(page);
    await expect.poll(async () => (await keysIn(page, COPIES, "book/")).length).toBe(2);
    await site.stop();
    await visit(page, site.url());
    await page.getByTestId("series").filter({ hasText: "A mix of 2 books" }).click();
    await page.getByTestId("mode-normal").click();
    await answer(page);
    await expect(page.getByTestId("score")).toHaveText("1");
  });
});

test.describe("a series' page lists its books", () => {
  test("and each plays alone, with a way back", async ({ page, site }) => {
    await visit(page, site.url("/quiz/Grove"));
    await expect(page.getByTestId("book")).toContainText(["Alder", "Birch", "Cedar"]);
    await expectAccessible(page);
    await page.getByTestId("book").filter({ hasText: "Birch" }).click();
    await expect(heading(page)).toHaveText("Birch");
    await expect(page.getByRole("link", { name: "Grove" })).toHaveAttribute("href", "/quiz/Grove");
    await page.getByTestId("mode-normal").click();
    await expect(page.getByTestId("passage")).toContainText("Birch-");
  });

  test("a part at a time, with a search, when they are many", async ({ page, site }) => {
    for (let number = 1; number <= 40; number++) site.add(`Park/${number}.epub`, namedBook(`Tree${number}`, 1));
    await visit(page, site.url("/quiz/Park"));
    await expect(page.getByTestId("book")).toHaveCount(36);
    await page.getByRole("searchbox", { name: "Find a book here" }).fill("TREE39");
    await expect(page.getByTestId("book")).toHaveText([/Tree39/]);
  });

  test("when they are the player's own too", async ({ page, site }) => {
    await visit(page, site.url("/own"));
    await addOwnBooks(page, "Rowan", "Willow");
    await visit(page, site.url());
    await page.getByTestId("series").filter({ hasText: "your own" }).click();
    const asked: string[] = [];
    page.on("request", (request) => asked.push(request.url()));
    await page.getByTestId("book").filter({ hasText: "Willow" }).click();
    await expect(heading(page)).toHaveText("Willow");
    await page.getByTestId("mode-normal").click();
    await expect(page.getByTestId("passage")).toContainText("Willow-");
    expect(asked.filter((address) => address.includes("own-"))).toEqual([]);
  });
});
