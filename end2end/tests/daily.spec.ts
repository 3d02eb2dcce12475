import type { Page } from "@playwright/test";
import { loseNextReply, waitingLine, wake } from "../support/outbox";
import { addGrove, answer, bookChoice, chooseChapter, missBook, namedBook, nextButton, stored, truth, waitAfterAnswers } from "../support/quiz";
import { friend, markRead, moveClock, noonSomewhere, passageName } from "../support/rounds";
import { playAs } from "../support/scores";
import type { Site } from "../support/site";
import { expect, expectAccessible, reload, test, visit } from "../support/test";

test.beforeEach(async ({ page, site }) => {
  addGrove(site);
  await waitAfterAnswers(page);
});

/** Answers the daily on the screen rightly, and gives its passages. */
async function play(page: Page, questions = 5): Promise<string[]> {
  await page.getByRole("button", { name: /^(Play|Resume)$/ }).click();
  const asked = [];
  while (asked.length < questions) {
    asked.push(await passageName(page));
    await answer(page);
    await nextButton(page).click();
  }
  return asked;
}

async function signBoard(page: Page, name: string): Promise<void> {
  await page.getByLabel("Your name for the board").fill(name);
  await page.getByRole("button", { name: "Save score" }).click();
}

async function today(site: Site): Promise<string> {
  return ((await (await fetch(site.url("/api/daily/calendar?series=Grove"))).json()) as { today: string }).today;
}

const openDaily = (page: Page, site: Site): Promise<void> => visit(page, site.url("/daily/Grove"));
const boardRows = (page: Page) => page.getByRole("table").locator("tbody tr");

test("two players get the same five passages, and meet on the day's board @dist", async ({ page, site, browser }) => {
  const { zone, day } = noonSomewhere();
  await site.start(["--time-zone", zone]);
  await visit(page, site.url("/quiz/Grove"));
  await page.getByTestId("mode-daily").click();
  await expect(page.getByText("Nobody is on it yet.")).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("button", { name: "Play" }).click();
  const asked = [await passageName(page)];
  await expect(page.getByText("1 of 5")).toBeVisible();
  await missBook(page);
  await chooseChapter(page, (await truth(page)).chapter);
  await expect(page.getByTestId("points")).toHaveText("50");
  await nextButton(page).click();
  asked.push(await passageName(page));
  const { book, chapter } = await truth(page);
  await page.getByRole("button", { name: "Show more" }).click();
  await bookChoice(page, book).click();
  await chooseChapter(page, chapter);
  await expect(page.getByTestId("score")).toHaveText("130");
  await expectAccessible(page);
  await reload(page);
  await nextButton(page).click();
  await openDaily(page, site);
  asked.push(...(await play(page, 3)));

  await expect(page.getByTestId("score")).toHaveText("430");
  await expect(page.getByText("Streak: 1 day")).toBeVisible();
  await page.getByRole("button", { name: "Copy your result" }).click();
  expect(await page.getByTestId("shared-result").innerText()).toBe(
    `Chapter Oracle · Grove · ${day}\n🔶🔶🎯🎯🎯 430/500\n${site.url(`/daily/Grove/${day}`)}`,
  );
  await signBoard(page, "<b>Ada</b>");
  await expect(boardRows(page)).toHaveText([/^1<b>Ada<\/b> You.*430$/]);
  await expectAccessible(page);

  site.add("Grove/Damson.epub", namedBook("Damson"));
  await site.start(["--time-zone", zone]);
  const other = await friend(browser);
  await openDaily(other, site);
  expect(await play(other)).toEqual(asked);
  await signBoard(other, "<B>ADA</B>");
  await expect(other.getByRole("alert").first()).toContainText("a name’s first attempt counts");
  await signBoard(other, "Ben");
  await expect(boardRows(other)).toHaveText([/^1Ben You.*500$/, /^2<b>Ada<\/b>.*430$/]);
  await other.close();

  await openDaily(page, site);
  await expect(boardRows(page)).toHaveCount(2);
  await expect(page.getByRole("button", { name: "Play" })).toHaveCount(0);
});

test("a streak runs through midnight and daylight saving, and the archive leaves it alone", async ({ page, site }) => {
  // Clocks in New York go forward on 14 March 2027, which makes that day 23 hours long.
  await moveClock(site, "2027-03-14 04:50:00");
  await openDaily(page, site);
  await expect(page.getByText("13 March 2027")).toBeVisible();
  const saturday = await play(page);
  await expect(page.getByText("Streak: 1 day")).toBeVisible();
  const tomorrow = await page.request.get(site.url("/api/daily/puzzle?series=Grove&day=2027-03-14"));
  expect(tomorrow.status()).toBe(404);
  expect(await tomorrow.json()).toEqual({ refused: "That day hasn't begun on this site. Come back then." });
  const askedByPage = await page.request.get(tomorrow.url(), { headers: { referer: page.url() } });
  expect(((await askedByPage.json()) as { message: { id: string } }).message.id).toBe("round-day-not-begun");

  await moveClock(site, "2027-03-15 03:50:00");
  await openDaily(page, site);
  await expect(page.getByText("14 March 2027").first()).toBeVisible();
  expect(await play(page)).not.toEqual(saturday);
  await expect(page.getByText("Streak: 2 days")).toBeVisible();

  // A page that is left open turns with the day.
  await moveClock(site, "2027-03-15 03:59:55");
  await openDaily(page, site);
  await expect(page.getByText("15 March 2027")).toBeVisible();
  await expect(page.getByText("Your streak is 2 days.")).toBeVisible();

  await moveClock(site, "2027-03-16 04:10:00");
  await openDaily(page, site);
  await page.getByText("Archive", { exact: true }).click();
  await expect(page.getByRole("listitem")).toHaveText([/^Today Not/, /^15 March 2027 Not/, /500 of 500/, /500 of 500/]);
  await expectAccessible(page);
  await page.getByRole("link", { name: "15 March 2027" }).click();
  await expect(page.getByText("doesn’t count for your streak")).toBeVisible();
  await play(page);
  await expect(page.getByText("Nobody is on it yet.")).toBeVisible();
  await expect(page.getByLabel("Your name for the board")).toHaveCount(0);
  await openDaily(page, site);
  await play(page);
  await expect(page.getByText("Streak: 1 day")).toBeVisible();
});

test("a daily that goes beyond what is read warns first, whatever the address", async ({ page, site }) => {
  await moveClock(site, "2026-12-25 17:00:00");
  await markRead(page, site, { Alder: 1 });
  await visit(page, site.url("/daily/Grove/2026-12-25/play"));
  await expect(page.getByTestId("spoiler-warning")).toBeVisible();
  await expect(page.getByTestId("passage")).toHaveCount(0);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Play anyway" }).click();
  await expect(page.getByTestId("book-choice")).toHaveCount(3);
});

test("a daily that is finished while the server is away is kept, and entered later", async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_CONNECTION_REFUSED/);
  await page.addInitScript(() => localStorage.setItem("chapterOracle_name", "Ada"));
  await moveClock(site, "2026-12-25 17:00:00");
  await openDaily(page, site);
  await play(page, 4);
  await site.stop();
  await answer(page);
  await nextButton(page).click();
  await expect(page.getByRole("alert")).toContainText("can't be reached");
  await expect(page.getByTestId("score")).toHaveText("500");
  await expect(page.getByText("It is kept on this device")).toBeVisible();
  await expectAccessible(page);
  await moveClock(site, "2026-12-25 18:00:00");
  await wake(page);
  await expect(boardRows(page)).toHaveText([/^1Ada You.*500$/]);
});

test("a waiting daily is sent from any page, and a lost reply doesn't make its name a taken one", async ({ page, site, expectedErrors }) => {
  expectedErrors.push(/ERR_FAILED/);
  await playAs(page, "Ada");
  await page.route("**/api/daily/claim", (route) => route.abort());
  await openDaily(page, site);
  await play(page);
  await expect(page.getByText("It is kept on this device")).toBeVisible();
  await visit(page, site.url("/"));
  await expect(waitingLine(page)).toBeVisible();
  await loseNextReply(page, "daily/claim");
  await wake(page);
  await expect.poll(async () => (await page.request.get(site.url(`/api/daily/board?series=Grove&day=${await today(site)}`))).text()).toContain("Ada");
  await page.unrouteAll({ behavior: "wait" });
  await wake(page);
  await expect(waitingLine(page)).toHaveCount(0);
  await openDaily(page, site);
  await expect(boardRows(page)).toHaveText([/^1Ada You.*500$/]);
});

test("a taken name is refused even with an equal result, and isn't kept", async ({ page, site, browser }) => {
  await playAs(page, "Ada");
  await openDaily(page, site);
  await play(page);
  await expect(boardRows(page)).toHaveText([/^1Ada You.*500$/]);
  const other = await friend(browser);
  await openDaily(other, site);
  await play(other);
  await signBoard(other, "Ada");
  await expect(other.getByRole("alert").first()).toContainText("a name’s first attempt counts");
  await expect(boardRows(other)).toHaveCount(1);
  await expect(boardRows(other)).not.toContainText("You");
  expect(await stored(other, "chapterOracle_name")).toBeNull();
  await signBoard(other, "Ben");
  await expect(boardRows(other).last()).toContainText("Ben You");
  expect(await stored(other, "chapterOracle_name")).toBe("Ben");
  await other.close();
});

test("a second tab shows the result in place of a second try", async ({ page, site, context }) => {
  const stale = await context.newPage();
  await openDaily(stale, site);
  await expect(stale.getByRole("button", { name: "Play" })).toBeVisible();
  await openDaily(page, site);
  await play(page);
  await expect(stale.getByTestId("score")).toHaveText("500");
  await expect(stale.getByRole("button", { name: /^(Play|Resume)$/ })).toHaveCount(0);
});

test("a page that slept past midnight turns, and offers the daily that was begun", async ({ page, site, expectedErrors }) => {
  expectedErrors.push(/ERR_CONNECTION_REFUSED/);
  await moveClock(site, "2026-12-26 04:30:00");
  await openDaily(page, site);
  await play(page, 1);
  await openDaily(page, site);
  await expect(page.getByRole("button", { name: "Resume" })).toBeVisible();
  await moveClock(site, "2026-12-26 05:01:00");
  await wake(page);
  await expect(page).toHaveTitle(/26 December 2026/);
  await page.getByText("Archive", { exact: true }).click();
  await expect(page.getByRole("listitem")).toHaveText(["Today Not played", "25 December 2026 Not finished"]);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Finish it" }).click();
  await expect(page.getByRole("button", { name: "Resume" })).toBeVisible();
  await play(page, 4);
  await expect(page.getByText("Streak: 1 day")).toBeVisible();

  // A laptop's lid stops timers, and may tell the page nothing.
  await openDaily(page, site);
  await expect(page.getByRole("button", { name: "Play" })).toBeVisible();
  await moveClock(site, "2026-12-27 12:00:00");
  await page.clock.setFixedTime(Date.now() + 31 * 3_600_000);
  await expect(page).toHaveTitle(/27 December 2026/);
});

test("a daily's link unfurls, and its markup gives nothing away", async ({ page, site }) => {
  await moveClock(site, "2026-12-25 17:00:00");
  const html = await (await page.request.get(site.url("/daily/Grove/2026-12-25"))).text();
  expect(html.match(/<meta property="og:title"[^>]*>/g)).toEqual([
    '<meta property="og:title" content="Grove daily, 25 December 2026">',
  ]);
  expect(html).toContain('<meta property="og:description" content="Five passages');
  expect(html).not.toContain("nettles");
  for (const path of ["/daily/Grove/2026-12-26", "/daily/Grove/soon", "/daily/Nowhere"]) {
    expect((await page.request.get(site.url(path))).status(), path).toBe(404);
  }
});
