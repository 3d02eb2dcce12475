// Which language a player gets. The languages here are a host's own, so that no test depends on a translator's words.
import type { Page } from "@playwright/test";
import { installed } from "../support/device";
import { addLanguage } from "../support/languages";
import { addGrove, answer } from "../support/quiz";
import { button } from "../support/rooms";
import { expect, expectAccessible, hydrated, test, visit } from "../support/test";

const ITALIAN = `
language-name = Italiano
site-description = Leggi un brano.
site-too-old = Questo browser è troppo vecchio.
manual-title = Manuale
missing-page = Questa pagina non esiste
sign-in = Accedi
refused-signed-out = Il sito è privato.
daily-title = { $series }, sfida del { $day }
play-end-run = Termina
`;

test.beforeEach(async ({ site }) => {
  addGrove(site);
  addLanguage(site, "it", ITALIAN);
  await site.start();
});

/** The language that the page is in once it has started. */
async function expectLanguage(page: Page, tag: string, manual: string): Promise<void> {
  await expect(page.locator("html")).toHaveAttribute("lang", tag, { timeout: 60_000 });
  await hydrated(page);
  await expect(page.getByRole("contentinfo").getByRole("link", { name: manual })).toBeVisible();
}

const get = (url: string, language: string, more: Record<string, string> = {}): Promise<Response> =>
  fetch(url, { headers: { "accept-language": language, accept: "text/html", ...more } });

test("whatever the server words is in its request's language from the first byte, however requests overlap", async ({ site }) => {
  const expected = [
    ["/", ">Manuale<", ">Player’s manual<"],
    ["/daily/Grove", 'content="Grove, sfida del', 'content="Grove daily'],
    ["/nowhere", "<title>Questa pagina non esiste", "<title>This page is missing"],
    ["/shell", "troppo vecchio", "too old for the games"],
    ["/manifest.webmanifest", "Leggi un brano.", "Read a passage."],
  ];
  const check = async ([path, italian, english]: string[], tag: string): Promise<void> => {
    const reply = await get(site.url(path), `ja, ${tag}-CH;q=0.9, de;q=0.1`);
    const [text, [wanted, unwanted]] = [await reply.text(), tag === "it" ? [italian, english] : [english, italian]];
    expect(text).toMatch(new RegExp(`<html[^>]* lang="${tag}"|"lang":"${tag}"`));
    expect(text).toContain(wanted);
    expect(text).not.toContain(unwanted);
    expect(reply.headers.get("vary")).toContain("accept-language, cookie");
  };
  await Promise.all(expected.flatMap((page) => ["it", "en", "it", "en", "it", "en"].map((tag) => check(page, tag))));
});

test("the picker's cookie beats the browser, which beats the host's default", async ({ site }) => {
  const language = async (asked: string, picked = "none"): Promise<string | null> =>
    (await get(site.url(), asked, { cookie: `chapter_oracle_language=${picked}` })).headers.get("content-language");
  expect(await language("ja")).toBe("en");
  await site.start(["--default-language", "it"]);
  expect([await language("ja"), await language("en-GB"), await language("en", "it")]).toEqual(["it", "en", "it"]);
  await expect(site.start(["--default-language", "tlh"])).rejects.toThrow(/no language "tlh".*one of these: .*\bit\b/);
});

test("the sign-in page follows the language, and the JSON API stays in English", async ({ site }) => {
  await site.start([], { CHAPTER_ORACLE_PASSWORD: "open sesame" });
  expect(await (await get(site.url(), "it")).text()).toMatch(/<html lang="it">.*<h1>Accedi</s);
  const refusal = await get(site.url("/leaderboard.php"), "it", { accept: "application/json" });
  expect(await refusal.json()).toMatchObject({ error: "This site is private. Reload the page to sign in." });
});

test.describe(() => {
  test.use({ locale: "it-IT" });

  test("a player fetches one catalogue, in which English stands in for what is missing @dist", async ({ page, site, context }) => {
    const catalogues = new Set<string>();
    context.on("request", (request) => /\w+\.ftl$/.exec(request.url())?.forEach((name) => catalogues.add(name)));
    await visit(page, site.url("/quiz/Grove/normal"));
    await answer(page);
    await expect(button(page, "Termina")).toBeVisible();
    expect([...catalogues]).toEqual(["it.ftl"]);
    await visit(page, site.url("/info/browsers"));
    await expect(page.locator(".prose")).toHaveAttribute("lang", "en");
  });

  test("the picker overrides the browser, or says why it can't", async ({ page, site, expectedErrors }) => {
    expectedErrors.push(/Failed to load resource/);
    await site.start(["--base-path", "/games"]);
    await visit(page, site.url("/quiz/Grove"));
    await expect(button(page, "Italiano")).toHaveAttribute("aria-current", "true");
    await expectAccessible(page);
    await button(page, "English").click();
    await expectLanguage(page, "en", "Player’s manual");
    await visit(page, site.url("/study"));
    await expectLanguage(page, "en", "Player’s manual");

    await site.stop();
    await button(page, "Italiano").click();
    await expect(page.getByRole("contentinfo").getByRole("status")).toContainText("until the server can be reached");
  });
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("the picker works with no network, manual and all @dist", async ({ page, site, context, expectedErrors }) => {
    expectedErrors.push(/Failed to load resource/);
    await visit(page, site.url("/info/browsers"));
    await installed(page);
    await site.stop();
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    await button(page, "Italiano").click();
    await expectLanguage(page, "it", "Manuale");
    await expect(page.getByRole("heading", { name: "The oldest that work" })).toBeVisible();
  });
});
