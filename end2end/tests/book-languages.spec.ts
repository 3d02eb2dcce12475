// A book's words carry its language and direction, whatever the language of the site.
import type { Locator } from "@playwright/test";
import { epub } from "../support/epub";
import { menu } from "../support/homework";
import { answer, nextButton, startRun, waitAfterAnswers } from "../support/quiz";
import { playAs } from "../support/scores";
import { expect, expectAccessible, test, visit } from "../support/test";

const BOOKS = [
  {
    declared: "fr_FR",
    expected: "fr-FR ltr",
    title: "Le Verger",
    chapters: ["La grille", "Les orties", "La source"],
    text: "« Attendez-moi », dit la jardinière, et elle posa son panier près du vieux mur, là où le sentier se perdait sous les pommiers en fleurs.",
  },
  {
    declared: "heb",
    expected: "he rtl",
    title: "הבוסתן",
    chapters: ["השער הישן", "הסרפדים", "המעיין"],
    text: "הגננת הניחה את הסל ליד החומה הישנה, במקום שבו נעלם השביל בין עצי התפוח הפורחים, והקשיבה זמן רב למים שזרמו אי שם למטה בין האבנים החלקות.",
  },
];

/** As the browser has worked them out. */
const languageAndDirection = (words: Locator): Promise<string> =>
  words.first().evaluate((it) => `${it.closest("[lang]")?.getAttribute("lang")} ${getComputedStyle(it).direction}`);

for (const { declared, expected, title, chapters, text } of BOOKS) {
  test(`a book that declares ${declared} is shown as ${expected}, from its page to its replay`, async ({ page, site }) => {
    // Each passage starts in Latin letters, from which a browser would guess the wrong direction for Hebrew.
    const chapter = (title: string, at: number) => ({ title, paragraphs: [0, 1, 2, 3].map((nth) => `A-${at}-${nth} ${text}`) });
    site.add("Orchard/orchard.epub", epub(title, chapters.map(chapter), { language: declared }));
    const expectOfTheBook = (words: Locator) => expect.poll(() => languageAndDirection(words)).toBe(expected);
    const chapterIn = (place: Locator) => place.getByText(new RegExp(chapters.join("|")));
    await waitAfterAnswers(page);
    await playAs(page, "Ada");

    await startRun(page, site, "pinpoint", "Orchard");
    await expectOfTheBook(page.getByTestId("passage"));
    await expectOfTheBook(page.getByRole("heading").getByText(title, { exact: true }));
    await expectOfTheBook(chapterIn(page.getByTestId("under-pin")));
    expect(await languageAndDirection(page.getByRole("button", { name: "Pin it here" }))).toBe("en ltr");
    await expectAccessible(page);

    await startRun(page, site, "normal", "Orchard");
    await expectOfTheBook(chapterIn(page.getByTestId("chapter-choice")));
    await answer(page);
    await expectOfTheBook(chapterIn(page.locator(".verdict")));
    await nextButton(page).click();
    await page.getByRole("button", { name: "End run" }).click();
    await page.getByText("See the passages").click();
    await expectOfTheBook(page.locator(".record blockquote"));
    await page.getByText("Read the text around it").click();
    await expectOfTheBook(page.getByTestId("surroundings"));

    await page.getByRole("link", { name: "Watch the replay" }).click();
    await expectOfTheBook(page.locator(".replay-passage"));
    await expectOfTheBook(chapterIn(page.locator(".replay-verdict")));

    await visit(page, site.url("/map/Orchard"));
    await expectOfTheBook(page.getByText(title, { exact: true }));
  });
}

test("titles in the menus of homework and No spoilers have their book's language", async ({ page, site }) => {
  for (const [at, { declared, title, chapters, text }] of BOOKS.entries()) {
    const chapter = (title: string, place: number) => ({ title, paragraphs: [0, 1, 2, 3].map((nth) => `A-${place}-${nth} ${text}`) });
    site.add(`Orchard/${at}.epub`, epub(title, chapters.map(chapter), { language: declared }));
  }
  await visit(page, site.url("/homework?series=Orchard"));
  for (const { expected, title, chapters } of BOOKS) {
    const [tag] = expected.split(" ");
    await expect(menu(page, "Book").locator("option", { hasText: title })).toHaveAttribute("lang", tag);
    await menu(page, "Book").selectOption({ label: title });
    await expect(menu(page, "From chapter").locator("option", { hasText: chapters[0] })).toHaveAttribute("lang", tag);
  }

  await visit(page, site.url("/quiz/Orchard/read"));
  for (const { expected, title } of BOOKS) {
    const option = page.locator(`#read-place optgroup[label="${title}"] option`).first();
    await expect(option).toHaveAttribute("lang", expected.split(" ")[0]);
  }
});
