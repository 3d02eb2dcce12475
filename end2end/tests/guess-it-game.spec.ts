// What makes Guess It a game: Wordle's grid and keys, and the help that a sentence gives.
import type { Locator, Page } from "@playwright/test";
import { blanks, button, downloaded, field, goOn, guess, importFile, link, playOwn, rows, setFile, values } from "../support/guess-it";
import { expect, expectAccessible, reload, test, visit } from "../support/test";

const keyboard = (page: Page): Locator => page.getByRole("group", { name: "Keyboard" });
const key = (page: Page, letter: string): Locator => keyboard(page).getByRole("button", { name: new RegExp(`^${letter}(,|$)`) });
const grid = (page: Page): Locator => page.locator(".gi-board .gi-row");
const animation = (tile: Locator): Promise<string> => tile.evaluate((element) => getComputedStyle(element).animationName);

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("Wordle is played on its own keys, which show what is known", async ({ page, site }) => {
    const tap = async (letters: string): Promise<void> => {
      for (const letter of letters) await key(page, letter).tap();
    };
    await playOwn(page, site.url("/guess-it"), setFile("Words", ["apple", "книга", "λόγος"], { kind: "wordle" }));
    await expect(grid(page)).toHaveCount(6);
    await expect(keyboard(page).locator("button[data-repeats]")).toHaveCount(28);
    await expect(blanks(page).first()).toHaveAttribute("inputmode", "none");
    for (const part of [grid(page).first(), keyboard(page), button(page, "Check")]) await expect(part).toBeInViewport({ ratio: 0.99 });

    await tap("SPOO");
    await button(page, "Enter").tap();
    await expect(page.getByRole("alert")).toHaveText("Fill in every blank first.");
    await tap("X");
    await button(page, "Delete a letter").tap();
    await tap("L");
    expect(await values(blanks(page))).toEqual([..."SPOOL"]);
    await button(page, "Enter").tap();
    for (const [name, sign] of [["P, right", "✓"], ["L, misplaced", "↔"], ["S, not in the word", "✗"]]) {
      expect(await button(page, name).evaluate((element) => getComputedStyle(element, "::after").content)).toContain(sign);
    }
    await expect(grid(page)).toHaveCount(6);
    await expectAccessible(page);
    await reload(page);
    await expect(button(page, "P, right")).toBeVisible();
    await tap("APPLE");
    await button(page, "Enter").tap();
    await expect(page.locator(".gi-outcome")).toHaveText("Word found APPLE");

    for (const [word, keys] of [["КНИГА", 34], ["ΛΟΓΟΣ", 26]] as const) {
      await button(page, "Next word").tap();
      await expect(keyboard(page).getByRole("button")).toHaveCount(keys);
      await expectAccessible(page);
      await tap(word);
      await button(page, "Enter").tap();
      await expect(page.locator(".gi-outcome")).toContainText("Word found");
    }
  });

  test("a first sentence has an example, printed punctuation and ranges that narrow", async ({ page, site }) => {
    const example = page.getByRole("region", { name: "How to play" });
    await visit(page, site.url("/guess-it"));
    await page.getByRole("link", { name: "A night at the lighthouse" }).tap();
    await expect(example.getByRole("listitem")).toHaveText([/before s/, /after p/, /A right word stays/]);
    await expectAccessible(page);
    await button(page, "Got it").tap();
    await expect(example).toHaveCount(0);

    await guess(page, "the moon is dog");
    await expect(page.locator(".gi-range")).toHaveText(["n–z", "a–h", "doh–z"]);
    await guess(page, "toy fell down");
    await expect(page.locator(".gi-range")).toHaveText(["n–s", "g–h"]);
    await expect(blanks(page).nth(1)).toHaveAccessibleDescription(/the next letter is one of n to s/);
    await expectAccessible(page);
    await reload(page);
    await expect(page.locator(".gi-range")).toHaveText(["n–s", "g–h"]);
    await expect(example).toHaveCount(0);
    await guess(page, "sun goes");
    await expect(page.locator(".gi-outcome strong")).toHaveText("The sun goes down.");
    await button(page, "How to play").tap();
    await expect(example.getByRole("heading")).toBeFocused();
  });
});

test("one Enter submits from anywhere, the keys keep the focus, and tiles turn unless motion is reduced", async ({ page, site }) => {
  await playOwn(page, site.url("/guess-it"), setFile("Words", ["plant"], { kind: "wordle" }));
  await page.getByRole("heading", { name: "Words" }).click();
  await page.keyboard.type("house");
  await blanks(page).nth(2).click();
  await page.keyboard.press("Enter");
  await expect(rows(page)).toHaveCount(1);
  const tile = rows(page).locator(".gi-cell").first();
  expect(await animation(tile)).toBe("none");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await animation(tile)).toBe("gi-turn");
  await reload(page);
  expect(await animation(tile)).toBe("none");

  for (const letter of "PLANT") {
    await key(page, letter).press("Enter");
    await expect(key(page, letter)).toBeFocused();
  }
  await expect(page.getByRole("status").filter({ hasText: "P L A N T" })).toBeAttached();
  await button(page, "Enter").press("Space");
  await goOn(page, "End game");
  await expect(page.getByRole("heading", { name: "Summary" })).toBeVisible();
});

test("a new set prints its punctuation until its author says otherwise, and an export says that a host can't", async ({ page, site }) => {
  await visit(page, site.url("/guess-it/new"));
  await field(page, "Sentence 1").fill("“Land, ho !”");
  await button(page, "Save").click();
  await expect(page.locator(".gi-printed")).toHaveText(["“", ",", "!”"]);
  await expect(blanks(page)).toHaveCount(2);
  await downloaded(page, button(page, "Export .h5p"));
  await expect(page.locator(".gi-exported li")).toHaveText([/can’t print punctuation/]);

  await link(page, "Edit").click();
  await page.getByLabel("Print the punctuation").uncheck();
  await button(page, "Save").click();
  await expect(blanks(page)).toHaveCount(3);
  await expect(page.locator(".gi-printed")).toHaveCount(0);

  await link(page, "All games").click();
  await importFile(page, { name: "cut.json", buffer: setFile("Cut", ["We sail."]).buffer.subarray(0, 60) });
  await expect(page.getByRole("alert")).toContainText("The end of this file is missing");
});
