// The site as its host sets it up: behind a proxy, behind a password, and on libraries of every shape.
import type { Page } from "@playwright/test";
import { PLAIN_HTTP_HOST } from "../playwright.config";
import { plainBook } from "../support/plain-book";
import { behindNginx, type Proxy } from "../support/proxy";
import { endRun, giveName, rows, saving } from "../support/scores";
import { bookFile, button, field, pick, progress } from "../support/study";
import { test as base, expect, expectAccessible, hydrated, reload, visit } from "../support/test";

const PASSWORD = { CHAPTER_ORACLE_PASSWORD: "open sesame" };

const test = base.extend<{ nginx: (env?: Record<string, string>) => Promise<Proxy> }>({
  nginx: async ({ site }, use) => {
    let proxy: Proxy | undefined;
    await use(async (env) => (proxy = await behindNginx(site, env)));
    await proxy?.stop();
  },
});

async function signIn(page: Page, password: string): Promise<void> {
  await page.getByLabel("Password").fill(password);
  await page.getByRole("button", { name: "Sign in" }).click();
}

const linksOf = (page: Page): Promise<string[]> =>
  page.locator("a[href]").evaluateAll((all) => all.map((a) => (a as HTMLAnchorElement).href));

test("behind nginx, a series with any name plays, and nothing leaves the base path @dist", async ({ page, site, nginx }) => {
  const series = "C# 100% + 草枕 %2F? [a&b=c]";
  site.add(`${series}/Том #1 50%+.epub`, plainBook("One"));
  site.add(`${series}/Том #2 %41.epub`, plainBook("Two"));
  const proxy = await nginx();
  const asked: string[] = [];
  page.context().on("request", (request) => asked.push(request.url()));

  await visit(page, proxy.url("/").slice(0, -1));
  await page.getByTestId("series").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(series);
  await page.getByTestId("mode-normal").click();
  await expect(page.getByTestId("passage")).toContainText("lantern");
  await reload(page);
  const [, book, chapter] = /in (\w+), at the (\w+)/.exec(await page.getByTestId("passage").innerText()) ?? [];
  await page.getByTestId("book-choice").filter({ hasText: book }).click();
  await page.getByTestId("chapter-choice").filter({ hasText: chapter }).click();
  await expect(page.getByTestId("score")).toContainText("1");
  await endRun(page);
  await giveName(page, "Ada");
  await expect(saving(page)).toContainText("Rank 1");
  await page.getByRole("button", { name: "Challenge a friend" }).click();
  await page.getByRole("button", { name: "Make the link" }).click();
  const challenge = await field(page, "Link").inputValue();
  await page.keyboard.press("Escape");
  await saving(page).getByRole("link", { name: "See the board" }).click();
  await expect(rows(page)).toContainText("✓ Scored in");
  await reload(page);
  await rows(page).click();
  await expect(page.getByTestId("passage")).toContainText(`in ${book}, at the ${chapter}`);
  await reload(page);
  await visit(page, challenge);
  await expect(page.getByRole("main")).toContainText(series);

  const api = await page.evaluate(async (url) => (await fetch(url)).json() as unknown, proxy.url("/series.php"));
  expect(api).toEqual([{ id: series, name: series, books: ["Том #1 50%+.epub", "Том #2 %41.epub"] }]);
  expect([...asked.slice(1), ...(await linksOf(page))].filter((url) => !url.startsWith(proxy.url("/")))).toEqual([]);
  expect(site.log.match(/came through a proxy.*books are public/g)).toHaveLength(1);
});

test("behind nginx, every part of the site stays under the base path @dist", async ({ page, nginx }) => {
  const proxy = await nginx();
  const addresses: string[] = [];
  page.context().on("request", (request) => addresses.push(request.url()));
  const ofSeries = ["/quiz", "/daily", "/map"].map((part) => `${part}/Fireside Tales`);
  for (const path of [...ofSeries, "/own", "/guess-it", "/study", "/transfer", "/info", "/check"]) {
    await visit(page, proxy.url(path));
    addresses.push(...(await linksOf(page)));
  }
  expect(addresses.filter((url) => url.startsWith("http") && !url.startsWith(proxy.url("/")))).toEqual([]);
});

test("behind nginx, a shared link opens on another device once that has signed in", async ({ page, browser, nginx }) => {
  const proxy = await nginx(PASSWORD);
  await page.goto(proxy.url("/study/edit"));
  await signIn(page, "open sesame");
  await hydrated(page);
  await pick(page, "Import", "course.json", bookFile("Course", [2, 3]));
  await expect(field(page, "Name")).toHaveValue("Course");
  await button(page, "Save").click();
  await button(page, "Share Course").click();

  const other = await browser.newPage();
  await other.goto(await field(page, "Link").inputValue());
  await signIn(other, "open sesame");
  await hydrated(other);
  await button(other, "Add to my books").click();
  await expect(progress(other)).toContainText("0 of 5 tasks");
  await expect(other).toHaveURL(proxy.url("/study"));
  await other.close();
});

test("signing in over plain HTTP returns to the address, fragment included", async ({ page, nginx, expectedErrors }) => {
  expectedErrors.push(/status of 401/);
  const proxy = await nginx(PASSWORD);
  const address = proxy.url("/info?from=a%20friend#modes");
  await page.goto(address);
  await signIn(page, "open barley");
  await expect(page.getByRole("alert")).toContainText("isn’t the password");
  await expectAccessible(page);
  await signIn(page, "open sesame");
  await hydrated(page);
  expect(page.url()).toBe(address);

  await page.getByRole("link", { name: "Chapter Oracle" }).first().click();
  const cover = page.getByTestId("series").locator("img").first();
  await expect.poll(() => cover.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(0);

  await page.goto(proxy.url("/sign-in"));
  await page.getByRole("button", { name: "Sign out" }).click();
  await expect(page.getByLabel("Password")).toBeVisible();
  await page.goto(proxy.url("/"));
  await expect(page.getByLabel("Password")).toBeVisible();
});

test("a page whose session has ended says how to go on", async ({ page, site, expectedErrors }) => {
  expectedErrors.push(/status of 401/);
  await site.start([], PASSWORD);
  // Not the shelf: in a release build, a link out of the quiz's bundle goes straight to the sign-in page.
  await page.goto(site.url("/info"));
  await signIn(page, "open sesame");
  await hydrated(page);
  await site.start([], { CHAPTER_ORACLE_PASSWORD: "changed" });
  await page.getByRole("link", { name: "Book files and problems" }).click();
  await expect(page.getByRole("alert")).toContainText("Reload the page to sign in");
  await page.reload();
  await signIn(page, "changed");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Book files and problems");
});

test("activities that are left open work without the password", async ({ page, site, expectedErrors }) => {
  expectedErrors.push(/status of 401.*\/api\/(catalog|start)/);
  site.add("Secret Saga/1.epub", plainBook("One"));
  await site.start(["--leave-open", "guess-it,study"], PASSWORD);
  for (const path of ["/guess-it", "/study", "/transfer"]) {
    await visit(page, site.url(path));
    expect(await page.content()).not.toContain("Secret Saga");
  }
  await visit(page, site.url("/guess-it/books/Secret%20Saga/wordle"));
  await expect(page.getByRole("alert")).toContainText("This site is private");
  await page.goto(site.home);
  await expect(page.getByLabel("Password")).toBeVisible();
});

test("on loopback an unknown name is refused, on a page that names the flag", async ({ page, site, expectedErrors }) => {
  expectedErrors.push(/status of 403/);
  await site.start([], { CHAPTER_ORACLE_ALLOWED_HOST: "another.test" });
  await page.goto(site.home.replace("127.0.0.1", PLAIN_HTTP_HOST));
  await expect(page.getByRole("main")).toContainText(`--allowed-host ${PLAIN_HTTP_HOST}`);
  await expectAccessible(page);
});

test("neither a cover nor markup that got into a page can run script @dist", async ({ page, site, expectedErrors }) => {
  expectedErrors.push(/sandboxed/, /Content Security Policy/);
  const cover = `<svg xmlns="http://www.w3.org/2000/svg"><script>document.documentElement.id = "ran"</script></svg>`;
  site.add("Saga/1.epub", plainBook("One", cover));
  await page.goto(site.url("/covers/Saga/1.epub"));
  await expect(page.locator("svg")).not.toHaveId("ran");

  await visit(page, site.home);
  const blocked = await page.evaluate(() => {
    const refusal = new Promise((heard) => addEventListener("securitypolicyviolation", (e) => heard(e.blockedURI)));
    document.body.append(Object.assign(document.createElement("script"), { text: "document.title = 'ran'" }));
    return refusal;
  });
  expect(blocked).toBe("inline");
  await expect(page).not.toHaveTitle("ran");
});

test("the picker has a search box, which finds a series among many", async ({ page, site }) => {
  site.add("Les Misérables/1.epub", plainBook("One"));
  await visit(page, site.home);
  await expect(page.getByRole("searchbox")).toBeVisible();
  for (let number = 1; number <= 30; number++) site.add(`Saga ${number}/1.epub`, plainBook(`Book ${number}`));
  await reload(page);
  await expect(page.getByTestId("series")).toHaveCount(31);

  await page.getByRole("searchbox").fill("nothing like it");
  await expect(page.getByRole("main").getByRole("status")).toContainText("No series");
  await page.getByRole("searchbox").fill("MISERA les");
  await expect(page.getByTestId("series")).toHaveText([/Les Misérables/]);
  await expectAccessible(page);
  await page.getByRole("searchbox").fill("30");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Saga 30");
});

test("the page of book files shows each book and each problem", async ({ page, site }) => {
  site.add("Saga/1.epub", plainBook("One"));
  site.add("Saga/2.epub", "torn");
  site.add("Saga/3.pdf", "%PDF-1.7");
  site.add("Saga/series.toml", "name = 'The Saga'\ncolour = 'red'");
  await visit(page, site.url("/check"));
  const saga = page.locator("section", { has: page.getByRole("heading", { name: "The Saga" }) });
  await expect(saga).toContainText("2 chapters · 6 passages");
  await expect(saga).toContainText("2.epub: ");
  await expect(saga).toContainText("series.toml: Line 2: ");
  await expect(saga.getByRole("code").filter({ hasText: "ebook-convert" })).toHaveText("ebook-convert book.pdf book.epub");
  await expect(saga).not.toContainText("`");
  await expectAccessible(page);

  site.add("Saga/2.epub", plainBook("Two"));
  await page.getByRole("button", { name: "Check again" }).click();
  await expect(page.getByRole("main").getByRole("status")).toHaveText("2 books in 1 series, 2 problems.");
});
