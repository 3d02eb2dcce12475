import { rmSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { waitingLine } from "../support/outbox";
import { addGrove, answer, guess, missBook, nextButton, scoreAndMoveOn, startRun, stored, waitAfterAnswers } from "../support/quiz";
import { friend, markRead, passageName } from "../support/rounds";
import { expect, expectAccessible, reload, test, visit } from "../support/test";

test.beforeEach(async ({ page, site }) => {
  addGrove(site);
  await waitAfterAnswers(page);
});

async function askForLink(page: Page, name: string): Promise<void> {
  await page.getByRole("button", { name: "Challenge a friend" }).click();
  await page.getByLabel("Your name, if you like").fill(name);
  await page.getByRole("button", { name: "Make the link" }).click();
}

async function makeLink(page: Page, name: string): Promise<string> {
  await askForLink(page, name);
  return page.getByLabel("Link", { exact: true }).inputValue();
}

const endRun = (page: Page): Promise<void> => page.getByRole("button", { name: "End run" }).click();

test("a friend gets the same passages after the books have gone, and both see the two runs @dist", async ({ page, site, browser }) => {
  await startRun(page, site, "normal");
  const asked = [];
  for (const move of [answer, answer, missBook]) {
    asked.push(await passageName(page));
    await move(page);
    await nextButton(page).click();
  }
  const link = await makeLink(page, "<i>Ada</i>");
  expect(link).toMatch(/\/c\/[0-9a-f]{16}$/);
  await expectAccessible(page);
  const html = await (await page.request.get(link)).text();
  expect(html).toContain('<meta property="og:title" content="&lt;i&gt;Ada&lt;/i&gt; challenges you: Grove">');
  expect(html).toMatch(/<meta property="og:description" content="[^"]* scored 2 points in Normal/);
  expect(html).not.toContain("nettles");

  await page.getByRole("link", { name: "See who has played it" }).click();
  await expect(page.getByRole("heading", { name: "Nobody else has played it yet" })).toBeVisible();
  rmSync(join(site.books, "Grove"), { recursive: true });
  await site.start();

  const other = await friend(browser);
  await visit(other, link);
  await other.getByLabel("Your name, if you like").fill("Ben");
  await expectAccessible(other);
  await other.getByRole("button", { name: "Play" }).click();
  for (const passage of asked) {
    expect(await passageName(other)).toBe(passage);
    await scoreAndMoveOn(other);
  }
  await reload(other);
  await scoreAndMoveOn(other);
  await endRun(other);
  await expect(other.getByRole("heading", { name: "You win" })).toBeVisible();
  await expect(other.getByRole("columnheader")).toHaveText(["You 4", "<i>Ada</i> 2"]);
  await expectAccessible(other);
  expect(await stored(other, "chapterOracle_hs:Grove:normal")).toBeNull();
  await other.close();

  await reload(page);
  await expect(page.getByRole("heading", { name: "Ben wins" })).toBeVisible();
  await expect(page.getByRole("columnheader")).toHaveText(["You 2", "Ben 4"]);
  await expect(page.getByRole("row").last().getByRole("cell")).toHaveText(["Didn’t get here", "✓ Right, +1"]);
  addGrove(site);
  await visit(page, site.url("/boards/Grove/normal"));
  await expect(page.getByRole("main")).not.toContainText("Ben");
  await visit(page, site.url("/map/Grove"));
  await expect(page.getByRole("link", { name: "Normal, sent with 2 points" })).toHaveAttribute("href", new URL(link).pathname);
});

for (const [mode, score] of [["timed", "1"], ["minimum", "20"], ["specific", "1"], ["descriptor", "1"]]) {
  test(`a challenge keeps the rules of ${mode}`, async ({ page, site, browser }) => {
    const playOne = async (player: Page): Promise<string> => {
      await expect(player.getByTestId("passage")).toBeVisible();
      const shown = await player.getByTestId("passage").innerText();
      await (mode === "descriptor" ? guess(player, "whisper") : answer(player));
      await endRun(player);
      return shown;
    };
    await startRun(page, site, mode);
    const shown = await playOne(page);
    const other = await friend(browser);
    await visit(other, await makeLink(page, ""));
    await other.getByRole("button", { name: "Play" }).click();
    expect(await playOne(other)).toBe(shown);
    await expect(other.getByRole("columnheader")).toHaveText([`You ${score}`, `A friend ${score}`]);
    await other.close();
  });
}

test("a challenge's name is its own, and a corrected one reaches the link", async ({ page, site, browser }) => {
  await startRun(page, site, "normal");
  await scoreAndMoveOn(page);
  await endRun(page);
  const link = await makeLink(page, "Aad");
  await page.getByRole("dialog").getByRole("button", { name: "Change name" }).click();
  await page.getByLabel("Your name, if you like").fill("Ada");
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(link);
  await reload(page);
  await expect(page.getByLabel("Your name for the board")).toBeVisible();

  const other = await friend(browser);
  await visit(other, link);
  await other.evaluate(() => localStorage.setItem("chapterOracle_name", "Ben"));
  await reload(other);
  await expect(other).toHaveTitle(/^Ada challenges you/);
  await expect(other.getByLabel("Your name, if you like")).toHaveValue("Ben");
  await other.getByLabel("Your name, if you like").fill("");
  await other.getByRole("button", { name: "Play" }).click();
  await scoreAndMoveOn(other);
  await endRun(other);
  await expect(other.getByRole("columnheader")).toHaveText(["You 1", "Ada 1"]);
  expect(await stored(other, "chapterOracle_name")).toBe("Ben");
  await expect(async () => {
    await visit(page, link);
    await expect(page.getByRole("columnheader")).toHaveText(["You 1", "A friend 1"], { timeout: 3000 });
  }).toPass();
  await other.close();
});

test("a run that ends while the server is away is sent from any page, and a second tab gives no second try", async ({ page, site, browser }) => {
  await startRun(page, site, "normal");
  await scoreAndMoveOn(page);
  await endRun(page);
  const link = await makeLink(page, "Ada");
  const other = await friend(browser);
  const stale = await other.context().newPage();
  await visit(stale, link);
  await expect(stale.getByRole("button", { name: "Play" })).toBeVisible();
  await visit(other, link);
  await other.getByLabel("Your name, if you like").fill("Ben");
  await other.getByRole("button", { name: "Play" }).click();
  await scoreAndMoveOn(other, 2);
  await site.stop();
  await endRun(other);
  await expect(other.getByText("Your run of 2 points isn’t in its challenge.")).toBeVisible();
  await expect(stale.getByRole("button", { name: "Play" })).toHaveCount(0);
  await stale.close();
  await other.getByRole("link", { name: "Guess It" }).click();
  await expect(waitingLine(other)).toBeVisible();
  await site.start();
  await visit(other, site.url("/"));
  await expect(waitingLine(other)).toHaveCount(0);
  await visit(page, link);
  await expect(page.getByRole("columnheader")).toHaveText(["You 1", "Ben 2"]);
  await other.close();
});

test("a challenge that goes beyond what is read warns first", async ({ page, site, browser }) => {
  await startRun(page, site, "normal");
  await scoreAndMoveOn(page);
  await endRun(page);
  const link = await makeLink(page, "Ada");
  const other = await friend(browser);
  await markRead(other, site, { Alder: 3 });
  await visit(other, `${link}/play`);
  await expect(other.getByTestId("spoiler-warning")).toBeVisible();
  await expect(other.getByRole("button", { name: "Play anyway" })).toBeVisible();
  await other.close();
});

test("a whole class at one address can make challenges", async ({ page, site }) => {
  await startRun(page, site, "normal");
  await scoreAndMoveOn(page);
  await endRun(page);
  const sent = page.waitForRequest("**/api/challenge/make");
  await askForLink(page, "Ada");
  const data = (await sent).postDataJSON() as object;
  const replies = await Promise.all(Array.from({ length: 30 }, () => page.request.post(site.url("/api/challenge/make"), { data })));
  expect(replies.map((reply) => reply.status())).toEqual(Array<number>(30).fill(200));
});

test("the limits of rate and disk name their cause, and a wrong link says so", async ({ page, site, expectedErrors }) => {
  expectedErrors.push(/status of (404|429|503)/);
  await site.start(["--challenge-budget", "0", "--challenge-rate", "1"]);
  await startRun(page, site, "normal");
  await scoreAndMoveOn(page);
  await endRun(page);
  await askForLink(page, "Ada");
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("alert")).toContainText("no room for more challenges");
  const again = page.waitForResponse("**/api/challenge/make");
  await dialog.getByRole("button", { name: "Try again" }).click();
  await expect(dialog.getByRole("alert")).toContainText("Too many games were sent from your network");
  const refused = await again;
  expect([refused.status(), Number(refused.headers()["retry-after"]) > 0]).toEqual([429, true]);
  expect(site.log).toContain("Raise --challenge-budget");
  expect((await page.request.get(site.url("/api/challenge/puzzle?id=0123456789abcdef"))).status()).toBe(404);

  for (const id of ["0123456789abcdef", "0123"]) {
    await visit(page, site.url(`/c/${id}`));
    await expect(page.getByRole("heading", { name: "This challenge isn’t here" })).toBeVisible();
  }
});
