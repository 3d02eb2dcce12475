// A release gives the quiz's bundle a shorter style sheet. Other builds don't use it, so nothing else would miss a rule.

import type { Page } from "@playwright/test";
import { addGrove, answer, bookChoice, guess, missBook, nextButton, startRun, truth, waitAfterAnswers } from "../support/quiz";
import { expect, test, visit } from "../support/test";

/** The selectors that match something on the page, and that only the whole site's sheet has. */
function missedSelectors(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const selectors = (rules: CSSRuleList): string[] =>
      [...rules].flatMap((rule) => {
        if (rule instanceof CSSStyleRule) return [rule.selectorText];
        return rule instanceof CSSGroupingRule ? selectors(rule.cssRules) : [];
      });
    const read = async (name: string): Promise<string[]> => {
      const reply = await fetch(`/assets/${document.documentElement.dataset.assetVersion}/${name}`);
      return selectors((await new CSSStyleSheet().replace(await reply.text())).cssRules);
    };
    const [whole, short] = await Promise.all([read("site.css"), read("quiz.css")]);
    return whole.filter((selector) => !short.includes(selector) && document.querySelector(selector.replace(/::[\w-]+/g, "")));
  });
}

test("the quiz's own style sheet has every rule that its screens use", async ({ page, site }) => {
  addGrove(site);
  await waitAfterAnswers(page);
  const check = async (): Promise<void> => expect(await missedSelectors(page), page.url()).toEqual([]);
  for (const path of ["/", "/quiz/Grove", "/quiz/Grove/books", "/quiz/Grove/read"]) {
    await visit(page, site.url(path));
    await check();
  }
  await startRun(page, site, "descriptor");
  await guess(page, "whispered");
  await check();
  await startRun(page, site, "minimum");
  await check();
  await startRun(page, site, "normal");
  await bookChoice(page, (await truth(page)).book).click();
  await check();
  await answer(page);
  await check();
  await nextButton(page).click();
  await missBook(page);
  await nextButton(page).click();
  await page.getByRole("button", { name: "Challenge a friend" }).click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await check();
});

test("the quiz's own style sheet leaves out Study's rules", async ({ page, site }) => {
  await visit(page, site.url("/study"));
  await expect.poll(() => missedSelectors(page)).not.toEqual([]);
});
