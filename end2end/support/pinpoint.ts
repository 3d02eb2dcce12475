import type { Locator, Page } from "@playwright/test";
import { epub } from "./epub";
import { bookChoice, passage, truth } from "./quiz";
import { expect } from "./test";

/** A book whose chapters have only numbers, in parts of thirty. Each has three passages. */
export function longBook(name: string, chapters: number): Uint8Array {
  const chapter = (_: unknown, index: number) => ({
    title: `Chapter ${(index % 30) + 1}`,
    part: `Part ${Math.floor(index / 30) + 1}`,
    paragraphs: [0, 1, 2].map((nth) => passage(name, index, nth)),
  });
  return epub(name, Array.from({ length: chapters }, chapter));
}

export const strip = (page: Page): Locator => page.getByTestId("strip");

/** Waits for an open question, and names its book if that is asked: the right one, or a wrong one. */
export async function nameBook(page: Page, rightBook = true): Promise<{ book: string; chapter: number }> {
  await expect(page.getByRole("heading", { name: /^(Which book|Where in)/ })).toBeVisible();
  const right = await truth(page);
  const choices = page.getByTestId("book-choice");
  if (await choices.count()) {
    await (rightBook ? bookChoice(page, right.book) : choices.filter({ hasNotText: right.book }).first()).click();
  }
  await expect(page.getByRole("heading", { name: /^(Where in|It’s from)/ })).toBeVisible();
  return right;
}

/** Puts the pin on a chapter, counted from 0, and confirms it. Gives the points. */
export async function pinAt(page: Page, chapter: number): Promise<number> {
  await strip(page).fill(String(chapter + 1));
  await strip(page).press("Enter");
  return Number(await page.getByTestId("points").innerText());
}

/** Answers so many questions exactly, and moves on from each. */
export async function pinExactly(page: Page, times = 1): Promise<void> {
  for (let done = 0; done < times; done++) {
    await pinAt(page, (await nameBook(page)).chapter);
    await page.getByTestId("next").click();
  }
}
