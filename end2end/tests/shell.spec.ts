import { readFileSync } from "node:fs";
import { join } from "node:path";
import { addGrove, answer, booksLoaded, startRun, waitAfterAnswers } from "../support/quiz";
import { expect, expectAccessible, expectLegible, reload, test, visit } from "../support/test";

const source = (path: string): string => readFileSync(join(import.meta.dirname, "../..", path), "utf8");

test("with no books, the starter series plays and the site says how to add more", async ({ page, site }) => {
  await visit(page, site.url());
  await expect(page.getByRole("complementary", { name: "Put books on these shelves" })).toContainText("books/");
  await expectAccessible(page);
  await page.getByTestId("series").filter({ hasText: "Fireside Tales" }).click();
  await page.getByTestId("mode-normal").click();
  await expect(page.getByTestId("book-choice")).toHaveText([
    "Cinderella",
    "Jack and the Beanstalk",
    "Little Red Riding Hood",
  ]);
  await page.goBack();
  await page.getByTestId("mode-descriptor").click();
  await expect(page.getByTestId("passage")).toContainText("(blank)");
  await page.goBack();
  await page.goBack();
  await expect(page.getByTestId("series")).toContainText("Last played");
});

test("a page fetches its WASM once, and a second time if that fails @dist", async ({ page, site, expectedErrors }) => {
  expectedErrors.push(/Failed to load resource/);
  let fetches = 0;
  await page.route("**/*.wasm", (route) => (++fetches === 2 ? route.abort() : route.continue()));
  await visit(page, site.url());
  expect(fetches).toBe(1);
  await reload(page);
  expect(fetches).toBe(3);
});

test("the manual is at /info", async ({ page, site }) => {
  await visit(page, site.url("/info"));
  await expect(page.getByRole("heading", { name: "The classic modes", exact: true })).toBeVisible();
  await expectAccessible(page);
});

test("an unknown page, series or mode is a 404 that leads home", async ({ page, site, request, expectedErrors }) => {
  expectedErrors.push(/404/);
  for (const path of ["/nowhere", "/quiz/Nothing", "/quiz/Fireside Tales/zen"]) {
    expect((await request.get(site.url(path))).status()).toBe(404);
    await visit(page, site.url(path));
    await expectAccessible(page);
    await page.getByRole("link", { name: "Go to the first page" }).click();
    await expect(page.getByTestId("series")).toBeVisible();
  }
});

for (const base of ["", "/games/chapterguesser", "/oracle"]) {
  test(`old links keep their query and hash, and the game plays, under "${base}/"`, async ({ page, site }) => {
    const name = "100% <C#> +~p ?&草";
    addGrove(site, 1, name);
    await site.start(["--base-path", base || "/"]);
    const { origin } = new URL(site.home);
    for (const [old, now] of [
      ["/games/chapterguesser/info/", "/info"],
      ["/games/chapterguesser/", "/"],
      ["/games/hpchapter/", "/"],
    ]) {
      await visit(page, `${origin}${old}?from=old#place`);
      await expect(page).toHaveURL(`${origin}${base}${now}?from=old#place`);
    }
    await page.getByTestId("series").click();
    await expect(page.getByRole("heading", { name })).toBeVisible();
    await page.getByTestId("mode-normal").click();
    await answer(page);
    await reload(page);
    await page.getByRole("button", { name: "End run" }).click();
    await expect(page.getByTestId("run-over")).toContainText("1 point");
  });
}

test("every shipped theme is legible in light and dark", async ({ page, site }) => {
  test.slow();
  const themes = [...source("style/themes.css").matchAll(/\[(data-\w+)="(\w+)"\] \{/g)];
  expect(themes.map(([, , value]) => value)).toEqual(
    expect.arrayContaining(["8", "harrypotter", "thelordoftherings", "percyjacksonandtheolympians", "asongoficeandfire"]),
  );
  addGrove(site);
  await waitAfterAnswers(page);
  // Between them, these screens put every text colour of the quiz on every surface. They are gathered on one page.
  const screens: string[] = [];
  const keep = async (): Promise<number> => screens.push(await page.getByRole("main").innerHTML());
  await visit(page, site.url("/quiz/Grove"));
  await keep();
  await startRun(page, site, "descriptor");
  await keep();
  await startRun(page, site, "minimum");
  await keep();
  for (const right of [true, false]) {
    await answer(page, right);
    await page.getByRole("button", { name: "Next" }).click();
  }
  await page.getByRole("button", { name: "End run" }).click();
  await expect(page.getByTestId("run-over")).toBeVisible();
  await keep();
  await page.getByRole("main").evaluate((main, html) => (main.innerHTML = html), screens.join(""));
  await page.locator(".leaf").evaluateAll((leaves) => leaves.forEach((leaf) => (leaf.style.cssText = "flex:none;mask:none")));

  const accents = new Set<string>();
  for (const [, attribute, value] of themes) {
    accents.add(
      await page.locator(".page").evaluate(
        (root, [attribute, value]) => {
          root.setAttribute("data-series", "");
          root.setAttribute(attribute, value);
          return getComputedStyle(root).getPropertyValue("--accent");
        },
        [attribute, value],
      ),
    );
    await expectLegible(page, value);
  }
  expect(accents.size).toBe(themes.length);
});

test("a host's themes.css themes a series with no restart", async ({ page, site }) => {
  addGrove(site, 1, "The Old Grove");
  await visit(page, site.url("/quiz/The Old Grove"));
  await expect(page.locator("link[href$='themes.css']"), "no page waits for themes that don't exist").toHaveCount(0);
  site.add("themes.css", '[data-series="theoldgrove"] { --accent: rgb(1, 2, 3); }');
  await visit(page, site.url("/quiz/The Old Grove"));
  await expect(page.getByTestId("mode-pinpoint")).toHaveCSS("background-color", "rgb(1, 2, 3)");
});

test("the WASM build deals the same pinned runs as the native one", async ({ page, site }) => {
  interface Pinned {
    manifest: unknown;
    deals: { setup: unknown; places: number[][] }[];
  }
  const pinned = JSON.parse(source("app/games/quiz/src/engine/tests/pinned-deals.json")) as Pinned;
  await visit(page, site.url());
  const dealt = await page.evaluate(async ({ manifest, deals }) => {
    const bundle = document.querySelector<HTMLLinkElement>("link[rel=modulepreload]")?.href ?? "";
    const { deal } = (await import(bundle)) as { deal: (manifest: string, setup: string, count: number) => string };
    return deals.map(({ setup }) => JSON.parse(deal(JSON.stringify(manifest), JSON.stringify(setup), 12)) as unknown);
  }, pinned);
  expect(dealt).toEqual(pinned.deals.map(({ places }) => places));
});

test("books are opened in a Web Worker, and never fetched by the page", async ({ page, site }) => {
  const books = (): number => performance.getEntriesByType("resource").filter(({ name }) => name.includes("/books/")).length;
  await visit(page, site.url("/quiz/Fireside Tales"));
  await booksLoaded(page);
  expect([await page.evaluate(books), await page.workers()[0].evaluate(books)]).toEqual([0, 3]);
});

test("the app also starts from a shell that holds no data and no inline script", async ({ page, site, request }) => {
  addGrove(site);
  const shell = await (await request.get(site.url("/shell"))).text();
  expect(shell).not.toMatch(/Grove|<script(?![^>]* src=)/);
  await page.route("**/quiz/Grove/normal", (route) => route.fulfill({ contentType: "text/html", body: shell }));
  await startRun(page, site, "normal");
  await answer(page);
  await expect(page.getByTestId("score")).toHaveText("1");
  await expect(page).toHaveTitle("Normal · Grove · Chapter Oracle");
});
