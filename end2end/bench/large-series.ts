// A phone on one series of 2,000 novels, as loose files make. It writes its own books, so it can be run alone:
//
//   CHAPTER_ORACLE_BIN=../target/dist/chapter-oracle npx playwright test --config bench large-series

import { expect, type Page, test } from "@playwright/test";
import { chooseChapter, nextButton, searchForBook, truth, waitAfterAnswers } from "../support/quiz";
import { Site } from "../support/site";
import { novel } from "./novels";
import { PhoneLink } from "./phone-link";
import { Profile } from "./profile";
import { Trace } from "./trace";

const NOVELS = Number(process.env.CHAPTER_ORACLE_BENCH_NOVELS ?? 2000);
const QUESTIONS = 20;
/** Pinpoint's run is over after ten questions. Normal's goes on while the books are right. */
const MODES = [
  { name: "Pinpoint", id: "pinpoint", length: 10 },
  { name: "Normal", id: "normal", length: QUESTIONS },
];
type Mode = (typeof MODES)[number];

const megabytes = (count: number, digits: number): string => `${count.toFixed(digits)} MB`;

/** From the series' page to an open question. */
async function start(page: Page, mode: Mode): Promise<void> {
  await page.locator("html[data-hydrated]").getByTestId(`mode-${mode.id}`).click();
  await page.getByTestId("passage").waitFor();
}

async function play(page: Page, mode: Mode, titles: string[]): Promise<void> {
  for (let asked = 0; asked < QUESTIONS; asked++) {
    if (asked > 0 && asked % mode.length === 0) {
      await page.getByTestId("run-over").waitFor();
      await page.goBack();
      await start(page, mode);
    }
    await page.getByRole("heading", { name: /^Which book/ }).waitFor();
    const { book, chapter } = await truth(page);
    await searchForBook(page, titles[Number(book)]);
    await chooseChapter(page, chapter);
    await page.getByTestId("next").or(nextButton(page)).click();
  }
}

/** One column of the table, from a first visit: each cell, by its row's name. */
async function column(profile: Profile, site: Site, mode: Mode, titles: string[]): Promise<Record<string, string>> {
  const link = await PhoneLink.to(site.home);
  try {
    return await profile.inTab(undefined, true, async ({ page, session }) => {
      page.setDefaultTimeout(120_000);
      await waitAfterAnswers(page);
      await page.goto(`${link.home}quiz/Books`, { waitUntil: "commit" });
      await start(page, mode);
      const toPassage = await page.evaluate(() => performance.now());
      // The covers of the book step count too.
      const haveCome = (): Promise<boolean> => page.evaluate(() => [...document.images].every((image) => image.complete));
      await expect.poll(haveCome, { timeout: 120_000 }).toBe(true);
      const first = link.bytesBesideApp;
      await play(page, mode, titles);
      const mark = (): Promise<void> => page.evaluate(() => void performance.mark("done"));
      const [, trace] = await Trace.of(session, mark, true);
      return {
        "On the wire beside the app, to the first passage": megabytes(first / 1e6, 2),
        "From the series' address to the first passage": `${(toPassage / 1000).toFixed(1)} s`,
        [`On the wire beside the app, after ${QUESTIONS} questions`]: megabytes(link.bytesBesideApp / 1e6, 2),
        "Books downloaded": String(link.bookRequests.length),
        [`Memory after ${QUESTIONS} questions`]: megabytes(trace.memory(), 0),
      };
    });
  } finally {
    link.close();
    await profile.forget(link.home);
  }
}

test("a phone on a large series", async ({ launchOptions }) => {
  const [site, profile] = [new Site(), await Profile.open(launchOptions)];
  try {
    console.error(`Writing and indexing ${NOVELS} novels…`);
    const titles: string[] = [];
    let text = 0;
    for (let number = 0; number < NOVELS; number++) {
      const { title, bytes, textBytes } = novel(number);
      site.add(`${title}.epub`, bytes);
      titles.push(title);
      text += textBytes;
    }
    await site.start();
    await expect.poll(() => site.log, { timeout: 30 * 60_000 }).toContain("The index is up to date");
    const columns: Record<string, string>[] = [];
    for (const mode of MODES) columns.push(await column(profile, site, mode, titles));
    const row = (cells: string[]): string => `| ${cells.join(" | ")} |`;
    const table = [
      `${NOVELS} novels of ${Math.round(text / NOVELS / 1000)} kB of text each.\n`,
      row(["A phone's first visit", ...MODES.map(({ name }) => name)]),
      row(["---", ...MODES.map(() => "--:")]),
      ...Object.keys(columns[0]).map((name) => row([name, ...columns.map((cells) => cells[name])])),
    ];
    console.log(`\n${table.join("\n")}\n`);
  } finally {
    await profile.close();
    await site.remove();
  }
});
