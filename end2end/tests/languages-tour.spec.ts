// The main screens at 360 px, in a pseudo-language and in a real one.
import { addLanguage, catalogue, phrases, PSEUDO, PSEUDO_TAG } from "../support/languages";
import { addGrove } from "../support/quiz";
import { test } from "../support/rooms";
import { expect } from "../support/test";
import { tour } from "../support/tour";

test.describe.configure({ timeout: 400_000 });
test.beforeEach(({ site, expectedErrors }) => {
  addGrove(site);
  expectedErrors.push(/status of 404.*\/nowhere/);
});

test.describe(() => {
  test.use({ locale: PSEUDO_TAG });

  test("no word bypasses the catalogue, and words that are a third longer fit", async ({ site, page, newPhone }) => {
    addLanguage(site, PSEUDO_TAG, PSEUDO);
    await site.start();
    await tour(site, page, await newPhone(), PSEUDO, async ({ name, page, texts, overflows }) => {
      await expect(page.locator("html")).toHaveAttribute("lang", PSEUDO_TAG);
      expect.soft({ plain: texts.filter((text) => /[a-z]{2}/i.test(text)), overflows }, name).toEqual({ plain: [], overflows: [] });
    });
    expect(site.log).not.toContain("That message is left out");
  });
});

test.describe(() => {
  // Naming a language also leaves a picture of each screen in test-results, for its translator.
  const tag = process.env.TOUR_LANGUAGE ?? "fr";
  test.use({ locale: tag });

  test(`the three activities, a room and homework show no English in ${tag}`, async ({ site, page, newPhone }, info) => {
    const words = catalogue(tag);
    const bare = (text: string): string => text.replace(/[^\p{L}]+/gu, " ").trim();
    const translated = ` ${bare(phrases(words).join(" "))} `;
    // A name, or a word or two, may be the same in both languages.
    const english = [...new Set(phrases(catalogue("en")).map(bare))].filter(
      (phrase) => phrase.length > 1 && (phrase.split(" ").length > 4 || !translated.includes(` ${phrase} `)),
    );
    const isEnglish = (text: string): boolean =>
      english.some((phrase) => (phrase.includes(" ") ? ` ${text} `.includes(` ${phrase} `) : text === phrase));

    await tour(site, page, await newPhone(), words, async ({ name, page, texts, overflows }) => {
      await expect(page.locator("html")).toHaveAttribute("lang", tag);
      expect.soft({ english: texts.map(bare).filter(isEnglish), overflows }, name).toEqual({ english: [], overflows: [] });
      const path = info.outputPath(`${bare(name) || "first page"}.png`);
      if (process.env.TOUR_LANGUAGE) await page.screenshot({ path, fullPage: true });
    });
  });
});
