// Typing into Guess It's blanks, and how they are drawn.
import type { Locator } from "@playwright/test";
import { blanks, button, field, goOn, guess, playOwn, rows, setFile, values } from "../support/guess-it";
import { expect, expectAccessible, test, visit } from "../support/test";

const tops = (all: Locator): Promise<number[]> => all.evaluateAll((found) => found.map((one) => one.getBoundingClientRect().top));

test("the whole word may be typed over its locked letters, or only what is missing", async ({ page, site }) => {
  await playOwn(page, site.url("/guess-it"), setFile("Words", ["plant", "apple", "stone"], { kind: "wordle" }));
  for (const [first, second, word] of [["pzazt", "plant", "PLANT"], ["zpzzz", "aple", "APPLE"]]) {
    await guess(page, first);
    await guess(page, second);
    await expect(page.locator(".gi-outcome")).toHaveText(`Word found ${word}`);
    await goOn(page, "Next word");
  }
  await guess(page, "ztzzz");
  await expect(blanks(page).first()).toBeFocused();
  await page.keyboard.type("crane");
  expect(await values(blanks(page))).toEqual([..."CTANE"]);
});

test("the whole sentence may be typed, and its spaces press no button", async ({ page, site }) => {
  await playOwn(page, site.url("/guess-it"), setFile("Sea", ["We sail at dawn on Monday."]));
  await guess(page, "We row at dawn on Monday.");
  await expect(blanks(page).nth(1)).toBeFocused();
  await page.keyboard.type("We sail at dawn on Monday.");
  expect((await values(blanks(page))).join(" ")).toBe("We sail at dawn on Monday.");
  await goOn(page, "Check");
  await expect(button(page, "End game")).toBeVisible();
  await expect(rows(page)).toHaveCount(2);
});

test("an author can keep a slash, and a player types it", async ({ page, site }) => {
  await visit(page, site.url("/guess-it/new"));
  await field(page, "Sentence 1").fill("24/12 and/or");
  await expect(page.getByText("this reads “2412 andor”")).toBeVisible();
  await button(page, "Keep the slashes").click();
  await button(page, "Save").click();
  await guess(page, "24/12 and/or");
  await expect(page.locator(".gi-outcome strong")).toHaveText("24/12 and/or");
});

test("a word's parts stand level, and a long word is seen whole while it is typed", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await playOwn(page, site.url("/guess-it"), setFile("Parts", ["in/cass/able"]));
  expect(new Set(await tops(blanks(page))).size).toBe(1);
  await guess(page, "x y z");
  expect(new Set(await tops(rows(page).locator(".gi-cell"))).size).toBe(1);

  await expect(blanks(page).first()).toBeFocused();
  await page.keyboard.type("x Donaudampfschifffahrt");
  expect(await blanks(page).nth(1).evaluate((blank) => blank.scrollWidth - blank.clientWidth)).toBe(0);
  await expectAccessible(page);
});

test("a checked Arabic word stays joined, with its marks from the right", async ({ page, site }) => {
  await playOwn(page, site.url("/guess-it"), setFile("كلمات", ["كتاب جميل"], { language: "ar" }));
  await guess(page, "كتيب 12");
  await expect(rows(page).locator(".gi-cell").getByText("كتيب", { exact: true })).toHaveJSProperty("childElementCount", 0);
  const lefts = (all: Locator) => all.evaluateAll((found) => found.map((one) => one.getBoundingClientRect().left));
  const marks = await lefts(rows(page).locator(".gi-cell").first().locator(".gi-mark"));
  expect(marks).toHaveLength(3);
  expect(marks).toEqual(marks.toSorted((a, b) => b - a));
  const [one, two] = await lefts(rows(page).locator(".gi-column"));
  expect(one).toBeLessThan(two);
});
