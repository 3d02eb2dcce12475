// The manual: a list of topics at /info, and a page for each file of docs/manual.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { link } from "../support/device";
import { expect, expectAccessible, test, visit } from "../support/test";

const FILES = readdirSync(join(import.meta.dirname, "../../docs/manual")).filter((name) => name.endsWith(".md"));

test("each file is a topic, and each topic leads to the next @dist", async ({ page, site }) => {
  await site.start(["--base-path", "/games"]);
  await visit(page, site.url("/info"));
  const topics = page.getByRole("navigation", { name: "Topics" }).getByRole("heading");
  await expect(topics).toHaveCount(FILES.length);
  const titles = await topics.allInnerTexts();
  await topics.first().click();
  for (const [at, title] of titles.entries()) {
    if (at) await link(page, `Next: ${title}`).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    await expect(page).toHaveTitle(`${title} · Chapter Oracle`);
    await expect(page.locator(".prose a[href^='/']:not([href^='/games/'])")).toHaveCount(0);
    expect(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth - innerWidth]), title).toEqual([0, 0]);
  }
  await expectAccessible(page);
  await link(page.getByRole("main"), "Player’s manual").click();
  await expect(topics).toHaveCount(FILES.length);
  await expect(page).toHaveTitle("Player’s manual · Chapter Oracle");
});

test("the server renders a topic alone, and answers an unknown one with the list", async ({ site, request }) => {
  const topic = await (await request.get(site.url("/info/browsers"))).text();
  expect(topic).toMatch(/<title>Browsers and phones.*Lockdown Mode turns/s);
  expect(topic).not.toContain("Study deals you");
  const unknown = await request.get(site.url("/info/nothing"));
  expect([unknown.status(), await unknown.text()]).toEqual([404, expect.stringContaining("has no such page")]);
});

test("links into the manual of one page land on their topics, and Back leaves them", async ({ page, site }) => {
  await site.start(["--base-path", "/games"]);
  await visit(page, site.url("/info/browsers"));
  await link(page, "export it to a file").click();
  await expect(page.locator(".prose")).toContainText("chapter-oracle-YYYY-MM-DD.json");
  await page.goBack();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Browsers and phones");
  await visit(page, site.url("/info#the-daily--challenges-and-your-map"));
  await expect(page).toHaveURL(/\/games\/info\/[\w-]+$/);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("daily");
  await visit(page, site.url("/info/browsers#double-taps"));
  await expect(page.getByRole("heading", { name: "Double taps" })).toBeInViewport();
});
