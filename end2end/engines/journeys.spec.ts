// The main journeys, in Firefox and in WebKit. A browser is slow to start, so they are the steps of one visit.
// To add one, write a function and put it in JOURNEYS.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Key } from "selenium-webdriver";
import { COPIES } from "../support/device";
import { addGrove, CHAPTERS, namedBook } from "../support/quiz";
import type { Site } from "../support/site";
import { bookFile } from "../support/study";
import { expect, hook, type Player, test } from "./player";

/** Answers a passage of a `namedBook`, whose first word says where it is from. */
async function answer(player: Player): Promise<void> {
  const [book, chapter] = (await player.text(hook("passage"))).split("-");
  await player.click(hook("book-choice"), book);
  await player.click(hook("chapter-choice"), CHAPTERS[Number(chapter)]);
}

async function scoreOnce(player: Player, series: string): Promise<void> {
  await player.click(hook("series"), series);
  await player.click(hook("mode-normal"));
  await answer(player);
  await player.find(hook("score"), "1");
}

async function quizAndReload(player: Player): Promise<void> {
  await scoreOnce(player, "Grove");
  await player.reload();
  await player.find(hook("score"), "1");
  await player.click("button", "End run");
  await player.find(hook("run-over"), "1 point");
}

async function pinRightChapter(player: Player): Promise<void> {
  const [book, chapter] = (await player.text(hook("passage"))).split("-");
  await player.click(hook("book-choice"), book);
  await player.find(hook("under-pin"));
  await player.type(hook("strip"), Key.HOME + Key.ARROW_RIGHT.repeat(Number(chapter)) + Key.ENTER);
  await player.find(hook("points"), "100");
}

async function pinpoint(player: Player): Promise<void> {
  await player.click(hook("series"), "Grove");
  await player.click(hook("mode-pinpoint"));
  await pinRightChapter(player);
}

/** The host is no browser, but plain posts. */
async function joinRoom(player: Player, site: Site): Promise<void> {
  const post = async (path: string, body: unknown): Promise<unknown> => {
    const headers = { "content-type": "application/json" };
    const reply = await fetch(site.url(`/api/rooms${path}`), { method: "POST", headers, body: JSON.stringify(body) });
    expect(reply.status).toBe(200);
    return reply.json();
  };
  const { code, token } = (await post("", { series: "Grove", settings: { seconds: 300 } })) as Record<string, string>;
  await player.follow("/join");
  await player.type(hook("join-code"), code + Key.ENTER);
  await player.type(hook("player-name"), `Ada${Key.ENTER}`);
  await player.find("h2", "You’re in, Ada");
  await post(`/${code}/command`, { token, command: { go: { turn: 0 } } });
  await pinRightChapter(player);
  await player.reload();
  await player.find(hook("score"), "100");
}

async function steadyWords(player: Player): Promise<void> {
  await player.click(hook("series"), "Grove");
  await player.click(hook("mode-minimum"));
  await player.find(hook("passage"));
  const style = await player.inPage(() => getComputedStyle(document.querySelector(".passage-text")!).textWrapStyle);
  expect(style, "added words don't move the earlier ones").toBe("auto");
}

async function ownBooks(player: Player, site: Site): Promise<void> {
  const files = ["Rowan", "Larch"].map((name) => {
    writeFileSync(join(site.folder, `${name}.epub`), namedBook(name));
    return join(site.folder, `${name}.epub`);
  });
  await player.click("a[href='/own']");
  await player.find("input[type=file][accept]");
  await player.type("input[type=file][accept]", files.join("\n"));
  await player.find("main", "Added 2 books");
  // Firefox asks the player whether to keep them, and here nobody answers.
  await player.find(".notice", "hasn’t promised to keep");
  await player.click(".wordmark");
  await scoreOnce(player, "My books");
}

async function guessIt(player: Player): Promise<void> {
  await player.click(".masthead a[href='/guess-it']");
  await player.click("a", "A night at the lighthouse");
  await player.find("input.gi-blank");
  // Not `:focus`, which needs a window manager to have focused the window.
  await expect.poll(() => player.inPage(() => document.activeElement?.matches("input.gi-blank"))).toBe(true);
  const blanks = await player.inPage(() => document.querySelectorAll("input.gi-blank").length);
  await player.browser.actions().sendKeys(Array(blanks).fill("word").join(Key.SPACE)).perform();
  await player.click("button", "Check");
  await player.find(".gi-rows > li", "word");
}

async function completeTask(player: Player, done: number): Promise<void> {
  await player.click(".masthead a[href='/study']");
  await player.find(hook("task"));
  await player.click("button", "Complete");
  await player.find("main", `${done} of 9 tasks`);
}

async function study(player: Player): Promise<void> {
  await completeTask(player, 1);
  const underline = () => getComputedStyle(document.querySelector(".masthead [aria-current]")!).textDecorationLine;
  expect(await player.inPage(underline), "the current tab is marked").toBe("underline");

  await player.click(".study-knob");
  const origin = await player.find("#study-volume");
  for (const [y, percent] of [[70, "0"], [-70, "100"]] as const) {
    await player.browser.actions().move({ origin, y, duration: 0 }).click().perform();
    await expect.poll(() => origin.getAttribute("value"), { message: "the slider stands upright" }).toBe(percent);
  }
}

async function countKeptBooks(name: string): Promise<number> {
  if (!(await indexedDB.databases()).some((database) => database.name === name)) return 0;
  const opening = indexedDB.open(name);
  await new Promise((done) => (opening.onsuccess = done));
  const counting = opening.result.transaction("shelf").objectStore("shelf").count(IDBKeyRange.bound("book/", "book0"));
  opening.result.close();
  await new Promise((done) => (counting.onsuccess = done));
  return counting.result;
}

async function offlineStart(player: Player): Promise<void> {
  await player.follow("/quiz/Grove");
  await expect.poll(() => player.inPage(countKeptBooks, COPIES), { timeout: 40_000 }).toBeGreaterThanOrEqual(3);
  await player.goOffline();
  await player.visit("/quiz/Grove/normal");
  await answer(player);
  await player.find(hook("score"), "1");
  await player.follow("/info/browsers");
  await player.find("h1", "Browsers");
  await completeTask(player, 2);
}

/** Each starts on the first page. The last one leaves the server stopped. */
const JOURNEYS = [pinpoint, joinRoom, quizAndReload, steadyWords, ownBooks, guessIt, study, offlineStart];

test("the main journeys can be played, with no error in the page", async ({ player, site }) => {
  addGrove(site);
  site.add("sums.json", bookFile("Sums", [9]));
  await player.visit("/");
  await player.inPage(() => localStorage.setItem("chapterOracle_wait", "true"));
  for (const journey of JOURNEYS) {
    await test.step(journey.name, async () => {
      await player.follow("/");
      await journey(player, site);
    });
  }
});
