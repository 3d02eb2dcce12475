import type { Page } from "@playwright/test";
import { addOwnBooks } from "../support/device";
import { epub } from "../support/epub";
import { longBook, nameBook, pinAt, pinExactly, strip } from "../support/pinpoint";
import { addGrove, booksLoaded, namedBook, passage, startRun, truth } from "../support/quiz";
import { friend, markRead } from "../support/rounds";
import { playAs } from "../support/scores";
import { expect, expectAccessible, reload, test, visit } from "../support/test";

const score = (page: Page) => page.getByTestId("score");

test("a newcomer is two taps from a passage, and ten of them end in a recap", { tag: "@dist" }, async ({ page, site }) => {
  addGrove(site);
  await visit(page, site.url());
  await page.getByTestId("series").click();
  await expect(page.locator("[data-testid^=mode-]").first()).toHaveAttribute("data-testid", "mode-pinpoint");
  await booksLoaded(page);
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expectAccessible(page);
  await page.getByTestId("mode-pinpoint").click();
  await expect(page.getByTestId("book-choice")).toHaveCount(3);
  await expectAccessible(page);

  const { book, chapter } = await nameBook(page, false);
  await expect(page.getByRole("heading", { name: `It’s from ${book}.` })).toBeVisible();
  await expectAccessible(page);
  expect(await pinAt(page, chapter)).toBe(50);
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await pinExactly(page, 9);

  const recap = page.getByTestId("run-over");
  await expect(recap.getByRole("heading")).toHaveText("You know it by heart");
  await expect(recap).toContainText("950 out of 1,000");
  await expect(recap.getByRole("listitem")).toHaveCount(10);
  await expect(recap.locator(".primary")).toHaveText(["Play again"]);
  await expect(recap.getByRole("link", { name: "Play again" })).toBeInViewport();
  await expect(page.locator(".review blockquote").first()).toBeHidden();
  await expectAccessible(page);
  await page.getByText("See the passages").click();
  await expect(page.locator(".review .record")).toHaveCount(10);
  await recap.getByRole("link", { name: "Your map" }).click();
  await expect(page.locator(".map-book")).toHaveCount(3);
  await expect(page.locator("main")).toContainText("Pinpoint");
});

test.describe("on a book of 360 chapters", () => {
  test.use({ hasTouch: true, isMobile: true });
  test.beforeEach(async ({ page, site }) => {
    site.add("Saga/Saga.epub", longBook("Saga", 360));
    await startRun(page, site, "pinpoint", "Saga");
  });

  test("one thumb reaches the exact chapter, and the strip stays where it is", async ({ page }) => {
    const { chapter } = await nameBook(page);
    const box = (await strip(page).boundingBox())!;
    await page.touchscreen.tap(box.x + 16 + ((box.width - 32) * chapter) / 359, box.y + box.height / 2);
    const off = chapter + 1 - Number(await strip(page).inputValue());
    expect(Math.abs(off)).toBeLessThanOrEqual(2);
    const stepper = (name: string) => page.getByRole("button", { name: `One chapter ${name}` });
    for (let step = 0; step < Math.abs(off); step++) await stepper(off > 0 ? "later" : "earlier").tap();
    await expect(page.getByTestId("under-pin")).toContainText(`Chapter ${(chapter % 30) + 1} Saga-${chapter}-0 lay beyond`);
    expect(await strip(page).boundingBox()).toEqual(box);
    await page.getByRole("button", { name: "Pin it here" }).tap();
    await expect(page.getByTestId("points")).toHaveText("100");
  });

  test("keys and the search move the pin, a screen reader hears where it is, and a near miss scores", async ({ page }) => {
    const { chapter } = await nameBook(page);
    const nth = Number((await page.getByTestId("passage").innerText()).split(/[- ]/)[2]);
    await page.keyboard.press("Home");
    await page.keyboard.press("ArrowRight");
    await expect(strip(page)).toBeFocused();
    await expect(strip(page)).toHaveAttribute("aria-valuetext", /^Part 1 · Chapter 2\. Saga-1-0 .* 2 of 360\.$/);
    await page.keyboard.type("2 5");
    await expect(page.getByTestId("chapter-found").first()).toContainText("Part 2 Chapter 5");
    await page.keyboard.press("Enter");
    await expect(strip(page)).toBeFocused();
    await expect(strip(page)).toHaveValue("35");

    const isLate = chapter < 300;
    const between = 19 * 3 + (isLate ? 2 - nth : nth);
    expect(await pinAt(page, chapter + (isLate ? 20 : -20))).toBe(Math.round(90 * (1 - (4 * between) / 1080) ** 2));
    await expect(page.getByRole("heading", { name: `You were 20 chapters ${isLate ? "late" : "early"}` })).toBeVisible();
  });

  test("a double tap on the button shows the answer, and doesn't skip it", async ({ page }) => {
    const box = (await page.getByTestId("confirm").boundingBox())!;
    for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    await expect(page.getByTestId("points")).toBeVisible();
    await expect(page.getByText("1 of 10")).toBeVisible();
  });
});

test("showing more costs a fifth each time, outlasts a reload, and reading on is free", async ({ page, site }) => {
  site.add("Grove/Alder.epub", namedBook("Alder", 9));
  await startRun(page, site, "pinpoint");
  const { chapter } = await nameBook(page);
  const paragraphs = page.getByTestId("passage").locator("p");
  await expect(paragraphs).toHaveCount(1);
  await page.getByRole("button", { name: "Show more" }).click();
  await expect(paragraphs).toHaveCount(3);
  await reload(page);
  await expect(page.getByText(/^Worth 80 points/)).toBeVisible();
  await page.keyboard.press("+");
  await expect(page.getByRole("button", { name: "Show more" })).toBeHidden();
  expect(await pinAt(page, chapter)).toBe(60);
  const before = await paragraphs.count();
  await page.getByRole("button", { name: "Read on" }).click();
  await expect.poll(() => paragraphs.count()).toBeGreaterThan(before);
  expect(await page.getByTestId("passage").innerText()).not.toMatch(new RegExp(`Alder-[^${chapter}]-`));
});

test("the search finds a story across the series, and the pin starts on it", async ({ page, site }) => {
  for (const [name, stories] of Object.entries({ Alder: ["The Gate", "The Speckled Hen"], Birch: ["The Well", "The Éclair"] })) {
    const chapters = stories.map((title, chapter) => ({ title, paragraphs: [0, 1, 2].map((nth) => passage(name, chapter, nth)) }));
    site.add(`Grove/${name}.epub`, epub(name, chapters));
  }
  await startRun(page, site, "pinpoint");
  const { book } = await truth(page);
  await page.keyboard.type(book === "Alder" ? "speckled" : "eclair");
  await expect(page.getByTestId("book-found")).toHaveText([new RegExp(book)]);
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: `Where in ${book}?` })).toBeVisible();
  await expect(strip(page)).toHaveValue("2");
});

test("Easy offers four chapters far apart, is remembered, and has a best of its own and no board", async ({ page, site }) => {
  site.add("Saga/Saga.epub", longBook("Saga", 60));
  await visit(page, site.url("/quiz/Saga"));
  await page.getByRole("radio", { name: "Easy" }).check();
  await page.getByTestId("mode-pinpoint").click();
  const { chapter } = await nameBook(page);
  const options = page.getByTestId("chapter-choice");
  await expect(options).toHaveText([0, 1, 2, 3].map((quarter) => new RegExp(`Saga-${(chapter % 15) + quarter * 15}-0`)));
  await expectAccessible(page);
  await options.nth(Math.floor(chapter / 15)).click();
  await expect(page.getByTestId("points")).toHaveText("100");
  await page.getByRole("button", { name: "End run" }).click();
  await expect(page.getByTestId("run-over")).toContainText("Pinpoint, Easy");
  await expect(page.locator(".save-score")).toHaveCount(0);
  await visit(page, site.url("/quiz/Saga"));
  await expect(page.getByRole("radio", { name: "Easy Best 100" })).toBeChecked();
  await expect(page.getByRole("radio", { name: "Standard", exact: true })).toBeAttached();
});

test("Standard goes on its own board, checked, with a replay, and can be sent to a friend", async ({ page, site, browser, request }) => {
  addGrove(site);
  await playAs(page, "Ada");
  await startRun(page, site, "pinpoint");
  const first = await page.getByTestId("passage").innerText();
  await pinExactly(page, 10);
  await page.getByRole("button", { name: "Challenge a friend" }).click();
  await page.getByRole("button", { name: "Make the link" }).click();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Watch the replay" }).click();
  await expect(page.locator("main")).toContainText(first);
  await page.getByRole("link", { name: /Pinpoint/ }).click();
  await expect(page.locator("tbody tr")).toHaveText([/Ada.*✓ Scored in 10 questions.*1,000/]);
  const entries = async (mode: string): Promise<unknown> => (await request.get(site.url(`/leaderboard.php?series=Grove&mode=${mode}`))).json();
  expect([await entries("pinpoint"), await entries("normal")]).toMatchObject([{ entries: [{ score: 1000, checked: true }] }, { entries: [] }]);

  const other = await friend(browser);
  await visit(other, link);
  await expect(other.locator("main")).toContainText("Pinpoint");
  await other.getByRole("button", { name: /^Play/ }).click();
  await expect(other.getByTestId("passage")).toHaveText(first);
  await pinAt(other, (await nameBook(other, false)).chapter);
  await other.getByTestId("next").click();
  await pinExactly(other, 9);
  await expect(other.getByTestId("comparison")).toContainText("950");
});

test("a run goes on without the server, and a new one starts from the books on the device", async ({ page, site, expectedErrors }) => {
  expectedErrors.push(/ERR_CONNECTION_REFUSED/);
  addGrove(site);
  await visit(page, site.url("/quiz/Grove"));
  await booksLoaded(page);
  await page.getByTestId("mode-pinpoint").click();
  await pinExactly(page);
  await site.stop();
  await pinExactly(page, 9);
  await page.getByRole("link", { name: "Play again" }).click();
  await pinExactly(page);
  await expect(score(page)).toHaveText("100");
});

test("it plays on a player's own book, of which nothing is sent", async ({ page, site }) => {
  const sent: string[] = [];
  page.on("request", (request) => sent.push(`${request.url()} ${request.postData() ?? ""}`));
  await visit(page, site.url("/own"));
  await addOwnBooks(page, "Rowan");
  await page.locator(".wordmark").click();
  await page.getByTestId("series").filter({ hasText: "Rowan" }).click();
  await page.getByTestId("mode-pinpoint").click();
  await pinExactly(page, 2);
  await expect(score(page)).toHaveText("200");
  expect(sent.filter((request) => /Rowan|api\/pinpoint/.test(request))).toEqual([]);
});

test("under No spoilers the strip ends where the reader is", async ({ page, site }) => {
  addGrove(site);
  await markRead(page, site, { Alder: 2 });
  await startRun(page, site, "pinpoint");
  await expect(strip(page)).toHaveAttribute("max", "2");
  await pinExactly(page, 6);
  await expect(page.getByTestId("run-over")).toContainText("Your best with no spoilers is 600");
});

test("with motion, the pin travels from the guess to the truth", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  site.add("Grove/Alder.epub", namedBook("Alder"));
  await startRun(page, site, "pinpoint");
  const { chapter } = await nameBook(page);
  const picked = (chapter + 1) % 3;
  await pinAt(page, picked);
  const ends = await page.locator(".pin").evaluate((pin: HTMLElement) => [getComputedStyle(pin).animationName, pin.style.getPropertyValue("--from"), pin.style.left]);
  expect([ends[0], parseFloat(ends[1]), parseFloat(ends[2])]).toEqual(["travel", picked * 50, chapter * 50]);
});

test("it plays on one book of a series, with a board under that book's name, and on a mix, with none", async ({ page, site }) => {
  addGrove(site);
  await playAs(page, "Ada");
  await visit(page, site.url("/quiz/Grove"));
  await page.getByRole("link", { name: /Birch/ }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Birch");
  await page.getByTestId("mode-pinpoint").click();
  await pinExactly(page, 9);
  await expect(page.getByRole("link", { name: "Watch the replay" })).toBeVisible();
  await page.getByRole("link", { name: "See the board" }).click();
  await expect(page).toHaveTitle(/^Pinpoint leaderboard, Birch/);

  await visit(page, site.url("/mix"));
  await page.getByRole("button", { name: "Pick eight for me" }).click();
  await page.getByRole("link", { name: "Play this mix" }).click();
  await page.getByTestId("mode-pinpoint").click();
  await pinExactly(page, 10);
  await expect(page.getByTestId("run-over")).toContainText("1,000 out of 1,000");
  await expect(page.locator(".save-score")).toHaveCount(0);
});
