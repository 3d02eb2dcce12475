import { randomBytes } from "node:crypto";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { addGrove, guess, namedBook, scoreAndMoveOn, startRun, waitAfterAnswers } from "../support/quiz";
import { expect, test, visit } from "../support/test";

test.beforeEach(({ site }) => addGrove(site));

test("a run is played before any book has arrived", async ({ page, site, context }) => {
  await context.route("**/books/**", () => {});
  await waitAfterAnswers(page);
  await startRun(page, site, "normal");
  await scoreAndMoveOn(page, 2);
  await expect(page.getByTestId("score")).toHaveText("2");
  await startRun(page, site, "descriptor");
  await guess(page, "whispered");
  await expect(page.getByTestId("score")).toHaveText("1");
});

test("a run is played from the books when the server's text never comes", async ({ page, site, context }) => {
  await context.route("**/api/prompt*", () => {});
  await waitAfterAnswers(page);
  await startRun(page, site, "normal");
  await scoreAndMoveOn(page, 2);
  await expect(page.getByTestId("score")).toHaveText("2");
});

test("the browser opens a book that is not well-formed, beside books that are", async ({ page, site, context }) => {
  const files = unzipSync(namedBook("Birch"));
  files["1.xhtml"] = strToU8(strFromU8(files["1.xhtml"]).replaceAll("</p>", ""));
  site.add("Grove/Birch.epub", zipSync(files));
  await context.route("**/api/prompt*", () => {});
  await visit(page, site.url("/quiz/Grove"));
  await expect(page.getByText("Every book is open.")).toBeVisible();
  await waitAfterAnswers(page);
  await startRun(page, site, "normal");
  await scoreAndMoveOn(page, 6);
  await expect(page.getByTestId("score")).toHaveText("6");
});

test("the server has no text for a place that is gone, or for a book that has changed", async ({ page, site, request }) => {
  const asked = page.waitForRequest("**/api/prompt*");
  await startRun(page, site, "normal");
  const address = (await asked).url();
  const reply = async (change: Record<string, string>): Promise<unknown> => {
    const url = new URL(address);
    for (const [name, value] of Object.entries(change)) url.searchParams.set(name, value);
    return (await request.get(url.href)).json();
  };
  expect(JSON.stringify(await reply({}))).toContain("beyond the last gate");
  const changes: Record<string, string>[] = [{ index: "99" }, { book: "3" }, { text: "0".repeat(16) }, { series: "Copse" }];
  for (const change of changes) expect(await reply(change)).toBeNull();
});

test("an illustrated book is downloaded without its pictures", async ({ page, site, context }) => {
  const illustrated = zipSync({ ...unzipSync(namedBook("Elm")), "plate.jpg": randomBytes(500_000) });
  site.add("Wood/Elm.epub", illustrated);
  const download = context.waitForEvent("response", (response) => response.url().includes("/books/"));
  await visit(page, site.url("/quiz/Wood"));
  await expect(page.getByText("Every book is open.")).toBeVisible();
  expect(Number((await download).headers()["content-length"])).toBeLessThan(illustrated.length - 490_000);
});

// In a release build, these pages are in different bundles.
test("a player goes from the quiz to Study and back", async ({ page, site }) => {
  await visit(page, site.url());
  await page.getByRole("link", { name: "Study", exact: true }).click();
  await expect(page).toHaveTitle(/Study/);
  await expect(page.locator("html")).toHaveAttribute("data-hydrated");
  await page.goBack();
  await page.getByTestId("series").click();
  await expect(page.getByText("Every book is open.")).toBeVisible();
});
