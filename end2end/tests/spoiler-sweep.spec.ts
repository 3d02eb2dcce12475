import type { Page } from "@playwright/test";
import { epub } from "../support/epub";
import { setHomework } from "../support/homework";
import { bookChoice, nextButton, passage, startRun, truth, waitAfterAnswers } from "../support/quiz";
import { giveName } from "../support/rooms";
import { markRead, passageName } from "../support/rounds";
import { playAs } from "../support/scores";
import type { Site } from "../support/site";
import { expect, test, visit } from "../support/test";

/** Every title and paragraph after a book's first chapter has this word. */
const UNREAD = /.{0,80}forbidden.{0,40}/gi;
const TITLES = ["The Gate", "The Forbidden Door", "The Forbidden Well"];
const PASSAGES = 18;

/** The addresses that were made while playing. */
interface Made {
  replay: string;
  challenge: string;
  homework: string;
}

interface Screen {
  name: string;
  address: string | ((made: Made) => string);
  /** Waits for the screen, and calls `look` at each of its states. */
  walk: (page: Page, look: () => Promise<void>) => Promise<void>;
  /** It has unread words while there is no limit, which shows that the search can find them. */
  spoils?: true;
}

const once =
  (selector: string): Screen["walk"] =>
  async (page, look) => {
    await expect(page.locator(selector).first()).toBeAttached();
    await look();
  };

const firstQuestion: Screen["walk"] = async (page, look) => {
  await passageName(page);
  await look();
  await bookChoice(page, (await truth(page)).book).click();
  await expect(page.getByTestId("chapter-choice").first()).toBeVisible();
  await look();
  await page.getByTestId("chapter-choice").last().click();
  await expect(page.getByTestId("where")).toBeVisible();
  await look();
};

const firstPin: Screen["walk"] = async (page, look) => {
  await passageName(page);
  await page.getByRole("searchbox").fill("the");
  await expect(page.getByTestId("book-found").first()).toBeVisible();
  await look();
  await page.getByRole("searchbox").fill("");
  await bookChoice(page, (await truth(page)).book).click();
  await page.getByTestId("strip").press("End");
  await look();
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("points")).toBeVisible();
  await look();
};

const review: Screen["walk"] = async (page, look) => {
  await expect(page.locator(".review li").first()).toBeAttached();
  const folds = page.locator("details.around-it");
  await folds.evaluateAll((all) => all.forEach((fold) => fold.setAttribute("open", "")));
  await expect(page.getByTestId("surroundings")).toHaveCount(await folds.count());
  await look();
};

const everyReplayStep: Screen["walk"] = async (page, look) => {
  for (let step = 0; step < PASSAGES; step++) {
    await page.getByRole("slider").fill(String(step));
    await expect(page.locator(".replay-verdict, .replay-question .notice")).toBeVisible();
    await look();
  }
};

const SCREENS: Screen[] = [
  { name: "first page", address: "/", walk: once("[data-testid=series]") },
  { name: "series page", address: "/quiz/Grove", walk: once("[data-testid=mode-normal]") },
  { name: "choice of books", address: "/quiz/Grove/books", walk: once("input[type=checkbox]") },
  { name: "No spoilers", address: "/quiz/Grove/read", walk: once("option") },
  { name: "end of a run", address: "/quiz/Grove/normal/end", walk: review, spoils: true },
  { name: "Pinpoint", address: "/quiz/Grove/pinpoint", walk: firstPin, spoils: true },
  { name: "Normal", address: "/quiz/Grove/normal", walk: firstQuestion, spoils: true },
  { name: "Minimum Context", address: "/quiz/Grove/minimum", walk: firstQuestion, spoils: true },
  { name: "Response Descriptor", address: "/quiz/Grove/descriptor", walk: once("[data-testid=passage]") },
  { name: "board", address: "/boards/Grove/normal", walk: once("tbody tr") },
  { name: "replay", address: (made) => made.replay, walk: everyReplayStep, spoils: true },
  { name: "daily's result", address: "/daily/Grove", walk: review, spoils: true },
  { name: "comparison", address: (made) => made.challenge, walk: once("[data-testid=comparison]"), spoils: true },
  { name: "map", address: "/map/Grove", walk: once(".map-book"), spoils: true },
  { name: "reported questions", address: "/check", walk: once("li > details, li > .notice"), spoils: true },
  { name: "Guess It", address: "/guess-it", walk: once("option") },
  { name: "homework's form", address: "/homework", walk: once("option:has-text('The Gate')"), spoils: true },
  { name: "homework", address: (made) => made.homework, walk: once("[data-testid=strip], [data-testid=spoiler-warning]"), spoils: true },
];

function addBooks(site: Site): void {
  for (const book of ["Alder", "Birch", "Cedar"]) {
    const chapters = TITLES.map((title, chapter) => ({
      title,
      paragraphs: [
        ...[0, 1].map((index) => `${passage(book, chapter, index)} So much for ${title}.`),
        `“Mind ${title.toLowerCase()} of ${book},” Mara whispered.`,
      ],
    }));
    site.add(`Grove/${book}.epub`, epub(book, chapters));
  }
}

/** Always picks the last chapter, so that questions from read chapters get an unread answer. */
async function playThrough(page: Page, questions: number, question = firstQuestion): Promise<void> {
  for (let asked = 0; asked < questions; asked++) {
    await question(page, async () => {});
    await nextButton(page).click();
  }
  await expect(page.getByTestId("run-over")).toBeVisible();
}

async function reportEachChapterOfABook(site: Site): Promise<void> {
  const series = (await (await fetch(site.url("/api/series?id=Grove"))).json()) as { manifest: { books: { text_hash: string }[] } };
  for (const index of [0, 2, 4]) {
    const report = { series: "Grove", text_hash: series.manifest.books[0].text_hash, kind: "passage", index, reason: "wrong-chapter" };
    const headers = { "content-type": "application/json" };
    expect((await fetch(site.url("/api/reports/add"), { method: "POST", headers, body: JSON.stringify({ report }) })).ok).toBe(true);
  }
}

async function beginHomework(page: Page, site: Site): Promise<string> {
  await visit(page, site.url("/homework"));
  await page.getByLabel("Number of passages").fill("2");
  const { pupils } = await setHomework(page);
  await visit(page, pupils);
  await giveName(page, "Ada");
  await passageName(page);
  return new URL(pupils).pathname;
}

async function playEverything(page: Page, site: Site): Promise<Made> {
  await visit(page, site.url("/daily/Grove"));
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await playThrough(page, 5, firstPin);
  await startRun(page, site, "normal");
  await playThrough(page, PASSAGES);
  const replay = (await page.getByRole("link", { name: "Watch the replay" }).getAttribute("href")) ?? "";
  await page.getByRole("button", { name: "Challenge a friend" }).click();
  await page.getByRole("button", { name: "Make the link" }).click();
  const challenge = new URL(await page.getByLabel("Link", { exact: true }).inputValue()).pathname;
  await reportEachChapterOfABook(site);
  return { replay, challenge, homework: await beginHomework(page, site) };
}

/** All text and attributes, folded or not. Scripts hold the data that the server sent, which is never drawn. */
const markup = (page: Page): Promise<string> =>
  page.evaluate(() => {
    const copy = document.documentElement.cloneNode(true) as Element;
    copy.querySelectorAll("script").forEach((script) => script.remove());
    return copy.outerHTML;
  });

/** The unread words that are found, by screen. */
async function sweep(page: Page, site: Site, made: Made, screens: Screen[]): Promise<Record<string, string>> {
  const found: Record<string, string> = {};
  for (const { name, address, walk } of screens) {
    await test.step(name, async () => {
      await visit(page, site.url(typeof address === "string" ? address : address(made)));
      await walk(page, async () => {
        const words = (await markup(page)).match(UNREAD);
        if (words) found[name] = words[0];
      });
    });
  }
  return found;
}

test("no screen shows a title or passage beyond the limit, even of games played before it was set", async ({ page, site }) => {
  test.slow();
  addBooks(site);
  await waitAfterAnswers(page);
  await playAs(page, "Ada");
  const made = await playEverything(page, site);
  const spoiling = SCREENS.filter((screen) => screen.spoils);
  expect(Object.keys(await sweep(page, site, made, spoiling))).toEqual(spoiling.map((screen) => screen.name));

  await markRead(page, site, { Alder: 1, Birch: 1, Cedar: 1 });
  expect(await sweep(page, site, made, SCREENS)).toEqual({});
});
