// What Chromium can show of other browsers: older ones, an iPhone's installed app, and small screens.
import type { Page } from "@playwright/test";
import { link } from "../support/device";
import { addGrove } from "../support/quiz";
import { button } from "../support/study";
import { expect, expectAccessible, reload, test, visit } from "../support/test";

/** Makes the browser not know a piece of CSS, by misspelling it in every sheet. */
async function forget(page: Page, ...words: string[]): Promise<void> {
  await page.route(/\.css/, async (route) => {
    const response = await route.fetch();
    const body = words.reduce((css, word) => css.replaceAll(word, `${word[0]}x${word.slice(1)}`), await response.text());
    await route.fulfill({ response, body });
  });
}

const colours = (page: Page): Promise<string[]> =>
  page.locator(".page, .page *").evaluateAll((all) =>
    all.map((it) => getComputedStyle(it)).map(({ color, backgroundColor, borderColor }) => `${color} ${backgroundColor} ${borderColor}`),
  );

const notice = (page: Page): Promise<string> => page.evaluate(() => getComputedStyle(document.body, "::before").content);

for (const whose of ["the site's", "a host's"]) {
  test(`without light-dark(), ${whose} colours are the same, in light and dark`, async ({ page, site }) => {
    addGrove(site);
    if (whose === "a host's") site.add("themes.css", '[data-series="grove"] { --paper: light-dark(rgb(250, 240, 230), #102030) }');
    const inBothSchemes = async (): Promise<string[][]> => {
      await visit(page, site.url("/boards/Grove/normal"));
      await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
      await expect(page.locator(".loading")).toHaveCount(0);
      await page.emulateMedia({ colorScheme: "dark" });
      const dark = await colours(page);
      await page.emulateMedia({ colorScheme: "light" });
      return [await colours(page), dark];
    };
    const [light, dark] = await inBothSchemes();
    expect(light).not.toEqual(dark);
    await forget(page, "light-dark(");
    expect(await inBothSchemes()).toEqual([light, dark]);
  });
}

test("the style sheet nests no rule in another", async ({ page, site }) => {
  await visit(page, site.url());
  const nesting = await page.evaluate(() => {
    const all = (rules: CSSRuleList): CSSRule[] =>
      [...rules].flatMap((rule) => [rule, ...("cssRules" in rule ? all(rule.cssRules as CSSRuleList) : [])]);
    const styles = all(document.styleSheets[0].cssRules).filter((rule) => rule instanceof CSSStyleRule);
    return [styles.length > 100, styles.filter((rule) => rule.cssRules.length).map((rule) => rule.selectorText)];
  });
  expect(nesting).toEqual([true, []]);
});

test("a browser that is too old is told so, with no script and no layers", async ({ page, site }) => {
  await visit(page, site.url());
  expect(await notice(page)).toBe("none");
  await page.route(/\.js$/, (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  for (const unknown of [[":has("], ["color-mix("], ["@supports", "@layer"]]) {
    await forget(page, ...unknown);
    await page.reload();
    expect(await notice(page), unknown.join()).toMatch(/too old.*Safari 16\.4/);
  }
});

test("a browser with no WebAssembly is told so", async ({ page, site, expectedErrors }) => {
  expectedErrors.push(/WebAssembly/);
  await page.addInitScript("delete self.WebAssembly");
  await page.goto(site.url());
  await expect.poll(() => notice(page)).toContain("WebAssembly is turned off");
});

test("a download that fails is not blamed on the browser", async ({ page, site, expectedErrors }) => {
  expectedErrors.push(/Failed to/);
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(site.url());
  await expect.poll(() => notice(page)).toContain("Check your connection");
});

test("an iPhone's installed app says why it is empty, until something is kept in it", async ({ page, site }) => {
  await page.addInitScript("navigator.standalone = true");
  await visit(page, site.url());
  await expect(page.getByRole("dialog")).toContainText("They are still there");
  await expectAccessible(page);
  await link(page.getByRole("dialog"), "Import a file").click();
  await expect(page).toHaveURL(site.url("/transfer"));
  await link(page, "Study").click();
  await button(page, "Complete").click();
  await reload(page);
  await button(page, "Complete").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("the alarm, and no other sound, gets past an iPhone's silent switch", async ({ page, site }) => {
  await page.addInitScript("self.kinds = []; navigator.audioSession = { set type(kind) { kinds.push(kind); } }");
  await page.clock.install();
  await visit(page, site.url("/study"));
  await button(page, "Complete").click();
  await page.getByRole("switch", { name: "Timer" }).check();
  expect(await page.evaluate("kinds")).toEqual([]);
  await page.clock.fastForward("02:00:00");
  await expect(page).toHaveTitle(/Time is up/);
  await page.clock.runFor(4_000);
  expect(await page.evaluate("kinds")).toEqual(["playback", "auto"]);
});

test("a finger can hit every control that is not part of a sentence", async ({ page, site }) => {
  addGrove(site, 1, "Oz");
  const small: string[] = [];
  const ofSeries = ["/quiz/Oz", "/quiz/Oz/books", "/quiz/Oz/read", "/quiz/Oz/normal", "/boards/Oz/normal", "/map/Oz", "/daily/Oz"];
  for (const path of ["/", ...ofSeries, "/own", "/guess-it", "/guess-it/new", "/study", "/study/edit", "/transfer", "/info/quiz", "/check"]) {
    await visit(page, site.url(path));
    await expect(page.locator(".loading")).toHaveCount(0);
    const found = await page.locator("a[href], button, summary, select").evaluateAll((controls) =>
      controls.flatMap((control) => {
        const { width, height } = control.getBoundingClientRect();
        const isInSentence = getComputedStyle(control).display === "inline" && control.parentElement?.textContent?.trim() !== control.textContent?.trim();
        const isStretched = ["::before", "::after"].some((part) => getComputedStyle(control, part).position === "absolute");
        const isSmall = control.checkVisibility() && Math.min(width, height) < 24 && !isInSentence && !isStretched;
        return isSmall ? `"${control.textContent}" is ${Math.round(width)}×${Math.round(height)}` : [];
      }),
    );
    small.push(...found.map((control) => `${path}: ${control}`));
  }
  expect(small).toEqual([]);
});
