import { randomBytes } from "node:crypto";
import type { Page } from "@playwright/test";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { addGrove, booksLoaded, guess, namedBook, scoreAndMoveOn, startRun, stored, waitAfterAnswers } from "../support/quiz";
import { markRead, passageName } from "../support/rounds";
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

for (const mode of ["normal", "timed", "minimum"]) {
  test(`the first passage of ${mode} is fetched while the player chooses a mode`, async ({ page, site, context }) => {
    await context.route("**/books/**", () => {});
    const fetched = page.waitForResponse("**/api/prompt*");
    await visit(page, site.url("/quiz/Grove"));
    const text = await (await fetched).text();
    await context.route("**/api/prompt*", () => {});
    await page.getByTestId(`mode-${mode}`).click();
    await expect(page.getByTestId("passage")).toBeVisible();
    expect(text).toContain(await page.getByTestId("passage").innerText());
  });
}

test("a series that is picked from the shelf comes with its first passage", async ({ page, site, context }) => {
  for (const address of ["**/books/**", "**/api/prompt*"]) await context.route(address, () => {});
  await visit(page, site.url());
  await page.getByTestId("series").click();
  await page.getByTestId("mode-normal").click();
  await expect(page.getByTestId("passage")).toBeVisible();
});

test("a first passage that failed to come ahead is asked for again", async ({ page, site, context, expectedErrors }) => {
  expectedErrors.push(/Failed to load resource/);
  for (const address of ["**/books/**", "**/api/prompt*"]) await context.route(address, (route) => route.abort());
  await visit(page, site.url("/quiz/Grove"));
  await expect(page.getByText("3 books didn’t load")).toBeVisible();
  await context.unrouteAll();
  await page.getByTestId("mode-normal").click();
  await expect(page.getByTestId("passage")).toBeVisible();
});

test("the run after one that was dealt ahead has another seed", async ({ page, site }) => {
  const seed = async (): Promise<string> => {
    await expect(page.getByTestId("passage")).toBeVisible();
    return (JSON.parse((await stored(page, "chapterOracle_run:Grove:normal")) ?? "") as { setup: { seed: string } }).setup.seed;
  };
  await visit(page, site.url("/quiz/Grove"));
  await page.getByTestId("mode-normal").click();
  const first = await seed();
  await page.getByRole("button", { name: "End run" }).click();
  await page.getByRole("link", { name: "Play again" }).click();
  expect(await seed()).not.toBe(first);
});

test.describe("the series that was played last", () => {
  test.beforeEach(async ({ page, site }) => {
    addGrove(site, 1, "Copse");
    await startRun(page, site, "normal");
    const fetched = page.waitForResponse("**/api/start?id=Grove*");
    await visit(page, site.url());
    await (await fetched).finished();
  });

  test("opens with no further word from the server", async ({ page, context }) => {
    let asked = 0;
    await context.route(/api\/(series|start)/, () => void asked++);
    await page.getByTestId("series").filter({ hasText: "Grove" }).click();
    await expect(page.getByRole("heading", { name: "Grove" })).toBeVisible();
    expect(asked).toBe(0);
  });

  test("is not shown in place of another", async ({ page }) => {
    await page.getByTestId("series").filter({ hasText: "Copse" }).click();
    await expect(page.getByRole("heading", { name: "Copse" })).toBeVisible();
  });

  test("is asked for again by a player who lingered", async ({ page, site }) => {
    site.add("Grove/Elm.epub", namedBook("Elm"));
    await page.clock.setFixedTime(Date.now() + 120_000);
    await page.getByTestId("series").filter({ hasText: "Grove" }).click();
    await expect(page.getByText(/^4 books/)).toBeVisible();
  });
});

test.describe("a player who comes back", () => {
  const rememberSeries = (page: Page, id: string) =>
    page.addInitScript((id) => localStorage.setItem("chapterOracle_series", id), id);

  function requests(page: Page, part: string): string[] {
    const addresses: string[] = [];
    page.context().on("request", (request) => void (request.url().includes(part) && addresses.push(request.url())));
    return addresses;
  }

  for (const base of ["/", "/games"]) {
    test(`has their series asked for once, under ${base}`, async ({ page, site }) => {
      const name = "Ash & Élm";
      addGrove(site, 1, name);
      await site.start(["--base-path", base]);
      await visit(page, site.url());
      await page.getByTestId("series").filter({ hasText: name }).click();
      await booksLoaded(page);

      const asked = requests(page, "?id=Ash");
      await visit(page, site.url());
      await page.getByTestId("series").filter({ hasText: name }).click();
      await expect(page.getByRole("heading", { name })).toBeVisible();
      expect(asked).toHaveLength(1);
    });
  }

  test("has a first passage, but no book, fetched before the pick", async ({ page, site, context }) => {
    await rememberSeries(page, "Grove");
    const books = requests(page, "/books/");
    const fetched = page.waitForResponse("**/api/start*");
    await visit(page, site.url());
    const text = await (await fetched).text();
    expect(books).toEqual([]);
    for (const address of ["**/books/**", "**/api/prompt*"]) await context.route(address, () => {});
    await page.getByTestId("series").click();
    await page.getByTestId("mode-normal").click();
    await expect(page.getByTestId("passage")).toBeVisible();
    expect(text).toContain(await page.getByTestId("passage").innerText());
  });

  test("plays from the books if the server has no passage to give", async ({ page, site, context }) => {
    await rememberSeries(page, "Grove");
    await context.route("**/api/prompt*", () => {});
    await context.route("**/api/start*", async (route) => {
      const start = (await (await route.fetch()).json()) as object;
      await route.fulfill({ json: { ...start, first: null } });
    });
    await visit(page, site.url());
    await page.getByTestId("series").click();
    await page.getByTestId("mode-normal").click();
    await expect(page.getByTestId("passage")).toBeVisible();
  });

  test("is not shown an early passage from beyond what they have read", async ({ page, site, context, request }) => {
    await markRead(page, site, { Alder: 1 });
    let spoiler = "";
    for (let seed = 0; !spoiler.includes("Cedar-2-"); seed++) {
      spoiler = await (await request.get(site.url(`/api/start?id=Grove&seed=${seed}`))).text();
    }
    await context.route("**/api/start*", (route) => route.fulfill({ body: spoiler }));
    await visit(page, site.url());
    await page.getByTestId("series").click();
    await page.getByTestId("mode-normal").click();
    expect(await passageName(page)).toMatch(/^Alder-0-/);
  });

  test("gets a new seed on every visit", async ({ page, site }) => {
    await rememberSeries(page, "Grove");
    const asked = requests(page, "/api/start");
    await visit(page, site.url());
    await visit(page, site.url());
    expect(new Set(asked).size).toBe(2);
  });

  test("gets a passage of the series that they pick instead", async ({ page, site }) => {
    site.add("Wood/Elm.epub", namedBook("Elm"));
    await rememberSeries(page, "Grove");
    const fetched = page.waitForResponse("**/api/start*");
    await visit(page, site.url());
    await fetched;
    await page.getByTestId("series").filter({ hasText: "Wood" }).click();
    await page.getByTestId("mode-normal").click();
    await expect(page.getByTestId("passage")).toContainText("Elm-");
  });

  test("gets their series though the early reply was nonsense", async ({ page, site, context }) => {
    await rememberSeries(page, "Grove");
    await context.route("**/api/start*", (route) => route.fulfill({ body: "<h1>Join our Wi-Fi</h1>" }), { times: 1 });
    await visit(page, site.url());
    await page.getByTestId("series").click();
    await expect(page.getByRole("heading", { name: "Grove" })).toBeVisible();
  });

  test("from a series of their own doesn't have its id sent", async ({ page, site }) => {
    await rememberSeries(page, "own-0123456789abcdef");
    const leaks = requests(page, "own-0123");
    await visit(page, site.url());
    await page.getByTestId("series").click();
    await expect(page.getByRole("heading", { name: "Grove" })).toBeVisible();
    expect(leaks).toEqual([]);
  });
});

test("a double tap on a series opens it, one step from the shelf", async ({ page, site }) => {
  addGrove(site, 1, "Copse");
  await visit(page, site.url());
  await page.getByTestId("series").filter({ hasText: "Grove" }).evaluate((card: HTMLElement) => [card.click(), card.click()]);
  await expect(page.getByRole("heading", { name: "Grove" })).toBeVisible();
  await expect(page).toHaveURL(site.url("/quiz/Grove"));
  await page.goBack();
  await expect(page.getByTestId("series")).toHaveCount(2);
});

test("the browser opens a book that is not well-formed, beside books that are", async ({ page, site, context }) => {
  const files = unzipSync(namedBook("Birch"));
  files["1.xhtml"] = strToU8(strFromU8(files["1.xhtml"]).replaceAll("</p>", ""));
  site.add("Grove/Birch.epub", zipSync(files));
  await context.route("**/api/prompt*", () => {});
  await visit(page, site.url("/quiz/Grove"));
  await booksLoaded(page);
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

test("the server starts no run of a series that it lacks, or from a seed that is none", async ({ site, request }) => {
  expect(await (await request.get(site.url("/api/start?id=Copse&seed=1"))).json()).toBeNull();
  expect((await request.get(site.url("/api/start?id=Grove&seed=acorn"))).ok()).toBe(false);
});

test("an illustrated book is downloaded without its pictures", async ({ page, site, context }) => {
  const illustrated = zipSync({ ...unzipSync(namedBook("Elm")), "plate.jpg": randomBytes(500_000) });
  site.add("Wood/Elm.epub", illustrated);
  const download = context.waitForEvent("response", (response) => response.url().includes("/books/"));
  await visit(page, site.url("/quiz/Wood"));
  await booksLoaded(page);
  expect(Number((await download).headers()["content-length"])).toBeLessThan(illustrated.length - 490_000);
});
