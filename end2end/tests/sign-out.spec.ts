// Signing out of a site with a password: what locks, what leaves the device, and what stays.
import type { Page } from "@playwright/test";
import { PLAIN_HTTP_HOST } from "../playwright.config";
import { addOwnBooks, COPIES, keysIn, link, OWN_BOOKS, test } from "../support/device";
import { addGrove, scoreAndMoveOn, stored, waitAfterAnswers } from "../support/quiz";
import { endRun, giveName, rows } from "../support/scores";
import type { Site } from "../support/site";
import { button } from "../support/study";
import { expect, expectAccessible, hydrated, visit } from "../support/test";

const PASSWORD = { CHAPTER_ORACLE_PASSWORD: "open sesame" };
/** A word that every passage of the test books has. */
const PASSAGE = "nettles";

const passwordField = (page: Page) => page.getByLabel("Password");
const keysWithPassages = (page: Page): Promise<string[]> =>
  page.evaluate((word) => Object.keys(localStorage).filter((key) => localStorage.getItem(key)?.includes(word)), PASSAGE);

async function signIn(page: Page, address: string, password = PASSWORD.CHAPTER_ORACLE_PASSWORD): Promise<void> {
  await page.goto(address);
  await passwordField(page).fill(password);
  await button(page, "Sign in").click();
  await hydrated(page);
}

async function signOut(page: Page): Promise<void> {
  await link(page, "Sign out").click();
  await button(page, "Sign out").click();
  await expect(page.getByText("You are signed out.")).toBeVisible();
}

/** Signs in, and leaves a run at 1 with its books on the device. */
async function beginRun(page: Page, site: Site, address = site.url("/quiz/Grove/normal")): Promise<void> {
  await waitAfterAnswers(page);
  await signIn(page, address);
  await scoreAndMoveOn(page);
  await expect.poll(() => keysIn(page, COPIES, "book/")).toHaveLength(3);
}

test("every page links to Sign out, but only on a site with a password", async ({ page, site }) => {
  await visit(page, site.home);
  await expect(link(page, "Sign out")).toHaveCount(0);
  await site.start(["--base-path", "/games"], PASSWORD);
  await signIn(page, site.home);
  for (const path of ["/", "/quiz/Fireside Tales", "/quiz/own-0123456789abcdef", "/own", "/guess-it", "/study", "/info"]) {
    await visit(page, site.url(path));
    await expect(link(page, "Sign out"), path).toBeVisible();
  }
  await link(page, "Sign out").click();
  await expect(page.getByRole("main")).toContainText("Your scores and your own books stay.");
  await expectAccessible(page);
  await link(page, "Go back to the site").click();
  await expect(page.getByTestId("series")).toBeVisible();
});

test("signing out locks every tab and takes the site's passages, but no score or own book", async ({ page, site, context, expectedErrors }) => {
  expectedErrors.push(/status of 401/);
  addGrove(site);
  await site.start([], PASSWORD);
  await beginRun(page, site);
  await button(page, "End run").click();
  await expect(page.getByTestId("run-over")).toBeVisible();
  const best = await stored(page, "chapterOracle_hs:Grove:normal");
  expect(best).toBe("1");
  await visit(page, site.url("/own"));
  await addOwnBooks(page, "Rowan", "Larch");
  await link(page, "Play").click();
  await page.getByTestId("mode-normal").click();
  await scoreAndMoveOn(page);
  await visit(page, site.url("/quiz/Grove/timed"));
  await expect(page.getByTestId("passage")).toContainText(PASSAGE);
  const cookie = (await context.cookies()).map(({ name, value }) => `${name}=${value}`).join("; ");
  const statusWithOldCookie = async () => (await fetch(site.url("/api/catalog"), { headers: { cookie } })).status;
  expect(await statusWithOldCookie()).toBe(200);

  const other = await context.newPage();
  await visit(other, site.home);
  await signOut(other);
  await expect(passwordField(page)).toBeVisible();
  await expect.poll(() => keysWithPassages(page)).toEqual([expect.stringMatching(/^chapterOracle_run:own-/)]);
  await expect.poll(() => keysIn(page, COPIES)).toEqual([]);
  expect(await stored(page, "chapterOracle_hs:Grove:normal")).toBe(best);
  expect(await keysIn(page, OWN_BOOKS, "series/")).toHaveLength(1);
  expect(await statusWithOldCookie()).toBe(401);
  await site.start([], PASSWORD);
  expect(await statusWithOldCookie()).toBe(401);

  await signIn(page, site.url("/quiz/Grove"));
  await expect(page.getByTestId("mode-normal")).toContainText("Best 1");
});

test("scores that wait for a name or for the server lose their passages, and still arrive", async ({ page, site, expectedErrors }) => {
  expectedErrors.push(/status of 401|ERR_FAILED/);
  addGrove(site);
  await site.start([], PASSWORD);
  await beginRun(page, site);
  await endRun(page);
  await signOut(page);
  expect(await keysWithPassages(page)).toEqual([]);

  await page.route("**/api/scores/save*", (route) => route.abort());
  await signIn(page, site.url("/quiz/Grove/timed"));
  await scoreAndMoveOn(page);
  await endRun(page);
  await giveName(page, "Ada");
  await expect.poll(() => keysWithPassages(page)).toContainEqual(expect.stringContaining("outbox"));
  await signOut(page);
  expect(await keysWithPassages(page)).toEqual([]);

  await page.unrouteAll();
  await signIn(page, site.home);
  for (const mode of ["normal", "timed"]) {
    await expect(async () => {
      await visit(page, site.url(`/boards/Grove/${mode}`));
      await expect(rows(page)).toContainText("Ada", { timeout: 3000 });
    }).toPass();
  }
});

test("over plain HTTP, Back shows no passage after signing out", async ({ page, site, expectedErrors }) => {
  expectedErrors.push(/status of 401/);
  addGrove(site);
  await site.start(["--allowed-host", PLAIN_HTTP_HOST], PASSWORD);
  const url = (path: string): string => site.url(path).replace("127.0.0.1", PLAIN_HTTP_HOST);
  await beginRun(page, site, url("/quiz/Grove/normal"));
  await visit(page, url("/info"));
  await signOut(page);
  for (const left of ["sign-in?sign-out", "info", "normal"]) {
    await page.goBack();
    await expect(page).toHaveURL((address) => decodeURIComponent(address.href).endsWith(left));
    await expect(passwordField(page)).toBeVisible();
  }
  expect(await keysWithPassages(page)).toEqual([]);
});

test("a sign-in that ran out loses nothing, and a new password takes only the copies", async ({ page, site, context, expectedErrors }) => {
  expectedErrors.push(/status of 401/);
  addGrove(site);
  await site.start([], PASSWORD);
  await beginRun(page, site);
  await context.clearCookies();
  await page.reload();
  await expect(passwordField(page)).toBeVisible();
  expect(await keysIn(page, COPIES, "book/")).toHaveLength(3);
  await signIn(page, site.url("/quiz/Grove/normal"));
  await expect(page.getByTestId("score")).toHaveText("1");

  await page.goto(site.url("/healthz"));
  await site.start([], { CHAPTER_ORACLE_PASSWORD: "changed" });
  await page.goto(site.home);
  await expect.poll(() => keysIn(page, COPIES)).toEqual([]);
  await signIn(page, site.url("/quiz/Grove/normal"), "changed");
  await expect(page.getByTestId("score")).toHaveText("1");
});

test("a tab on an activity that is left open goes on after a sign-out", async ({ page, site, context, expectedErrors }) => {
  expectedErrors.push(/status of 401/);
  await site.start(["--leave-open", "study"], PASSWORD);
  await signIn(page, site.home);
  const other = await context.newPage();
  await visit(other, site.url("/study"));
  await Promise.all([other.waitForEvent("load"), signOut(page)]);
  await hydrated(other);
  await expect(other).toHaveURL(site.url("/study"));
  await expect(other.getByRole("main")).toBeVisible();
});
