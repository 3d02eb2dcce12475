import type { Locator, Page } from "@playwright/test";
import { epub } from "./epub";
import type { Site } from "./site";
import { expect, visit } from "./test";

const FILLER =
  "lay beyond the last gate, where the path gave out among nettles and the only sound was of water going somewhere in a hurry.";

/** A passage whose first word names its book, its chapter and itself, such as `Birch-2-1`. */
export const passage = (book: string, chapter: number, index: number): string =>
  `${book}-${chapter}-${index} ${FILLER}`;

export const CHAPTERS = ["The Gate", "The Nettles", "The Water"];

/** A book of three chapters. Each has `passages` passages, and a line of dialogue whose tag is "whispered". */
export function namedBook(name: string, passages = 4, svgCover?: string): Uint8Array {
  const chapters = CHAPTERS.map((title, chapter) => ({
    title,
    paragraphs: [
      ...Array.from({ length: passages }, (_, index) => passage(name, chapter, index)),
      `“Mind ${title.toLowerCase()} of ${name},” Mara whispered.`,
    ],
  }));
  return epub(name, chapters, { svgCover });
}

/** Adds the series "Grove", of the books Alder, Birch and Cedar. */
export function addGrove(site: Site, passages?: number, series = "Grove"): void {
  for (const name of ["Alder", "Birch", "Cedar"]) site.add(`${series}/${name}.epub`, namedBook(name, passages));
}

/** Makes feedback wait, so that a test moves on when it is ready. */
export async function waitAfterAnswers(page: Page): Promise<void> {
  await page.addInitScript(() => localStorage.setItem("chapterOracle_wait", "true"));
}

export async function startRun(page: Page, site: Site, mode: string, series = "Grove"): Promise<void> {
  await visit(page, site.url(`/quiz/${series}/${mode}`));
  await expect(page.getByTestId("passage")).toBeVisible();
}

/** Reads the right answer off a passage of a `namedBook`. */
export async function truth(page: Page): Promise<{ book: string; chapter: number }> {
  const [book, chapter] = (await page.getByTestId("passage").innerText()).split("-");
  return { book, chapter: Number(chapter) };
}

export const bookChoice = (page: Page, name: string): Locator =>
  page.getByTestId("book-choice").filter({ hasText: name });

export const OPEN_QUESTION = /^(Which|Where in)/;

export const nextButton = (page: Page): Locator => page.getByRole("button", { name: /^(Next|See your score)$/ });

/** Names the right book if that is asked, then the right chapter or a wrong one. */
export async function answer(page: Page, rightChapter = true): Promise<void> {
  await expect(page.getByRole("heading", { name: OPEN_QUESTION })).toBeVisible();
  const { book, chapter } = await truth(page);
  if (await page.getByTestId("book-choice").count()) await bookChoice(page, book).click();
  await chooseChapter(page, rightChapter ? chapter : (chapter + 1) % CHAPTERS.length);
}

/** Names a book by the search, as a series with too many for a list has it. */
export async function searchForBook(page: Page, title: string): Promise<void> {
  await page.getByRole("searchbox", { name: /^Find a book/ }).fill(title);
  await page.getByTestId("book-found").filter({ hasText: title }).first().click();
}

/** By its place in the book, from 0: in a classic mode's list, or on Pinpoint's strip. */
export async function chooseChapter(page: Page, chapter: number): Promise<void> {
  const [strip, choice] = [page.getByTestId("strip"), page.getByTestId("chapter-choice").nth(chapter)];
  await expect(strip.or(choice)).toBeVisible();
  if (!(await strip.count())) return choice.click();
  await strip.fill(String(chapter + 1));
  await strip.press("Enter");
}

export async function scoreAndMoveOn(page: Page, times = 1): Promise<void> {
  for (let done = 0; done < times; done++) {
    await answer(page);
    await nextButton(page).click();
  }
}

export async function missBook(page: Page): Promise<void> {
  await expect(page.getByTestId("book-choice").first()).toBeVisible();
  const { book } = await truth(page);
  await page.getByTestId("book-choice").filter({ hasNotText: book }).first().click();
}

export async function guess(page: Page, word: string): Promise<void> {
  await expect(page.getByRole("button", { name: "Guess", exact: true })).toBeEnabled();
  await page.getByLabel("How was it said?").fill(word);
  await page.keyboard.press("Enter");
}

export const stored = (page: Page, key: string): Promise<string | null> =>
  page.evaluate((key) => localStorage.getItem(key), key);

/** Waits on a series' page until all its books are on the device. */
export async function booksLoaded(page: Page): Promise<void> {
  await expect(page.locator("[data-testid=opening].done")).toHaveText("");
}
