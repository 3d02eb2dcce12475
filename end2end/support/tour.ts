// A tour of the main screens that works in any language, and what can be read on each.
import type { Page } from "@playwright/test";
import { guess, setFile } from "./guess-it";
import { message } from "./languages";
import { pinAt, strip } from "./pinpoint";
import { bookChoice, CHAPTERS, chooseChapter, passage, truth, waitAfterAnswers } from "./quiz";
import { button, giveName, go, makeRoom } from "./rooms";
import type { Site } from "./site";
import { expect, visit } from "./test";

export interface Screen {
  name: string;
  page: Page;
  /** What is shown or spoken, less titles, names and addresses, and less what is marked as being in another language. */
  texts: string[];
  /** Text that sticks out of the screen or out of its button. */
  overflows: string[];
}

const SET = { title: "Minou", sentence: "Le chat dort" };

/** Runs in the page. */
function read(): Pick<Screen, "texts" | "overflows"> {
  const root = document.documentElement;
  const texts = [document.title];
  const overflows = root.scrollWidth > innerWidth ? [`the page is ${root.scrollWidth} px wide`] : [];
  const mayRunOn = (element: Element | null): boolean => {
    if (!element) return false;
    const { overflowX, textOverflow } = getComputedStyle(element);
    return ["auto", "scroll"].includes(overflowX) || textOverflow === "ellipsis" || mayRunOn(element.parentElement);
  };
  for (const element of document.body.querySelectorAll(":not(script, style, textarea)")) {
    const nodes = [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());
    if (element.closest("[lang]")?.getAttribute("lang") === root.lang && !element.closest("code")) {
      const spoken = ["aria-label", "aria-valuetext", "aria-description", "title", "alt", "placeholder"];
      const drawn = ["::before", "::after"].map((part) => /^"([^"]*)"/.exec(getComputedStyle(element, part).content)?.[1]);
      const all = [...nodes.map((node) => node.textContent), ...spoken.map((name) => element.getAttribute(name)), ...drawn];
      texts.push(...all.filter((text) => typeof text === "string"));
    }
    if (!element.checkVisibility() || element.closest(".visually-hidden, svg")) continue;
    const control = element.closest("button, .button");
    const bounds = control?.getBoundingClientRect() ?? { left: 0, right: innerWidth };
    for (const node of nodes) {
      const range = document.createRange();
      range.selectNode(node);
      const { left, right, width } = range.getBoundingClientRect();
      const isOut = width > 0 && (left < bounds.left - 1 || right > bounds.right + 1);
      const isMeant = control ? getComputedStyle(element).textOverflow === "ellipsis" : mayRunOn(element);
      if (isOut && !isMeant) overflows.push(node.textContent ?? "");
    }
  }
  return { texts, overflows };
}

/** Matches what comes from the books, the sets and the players, and so is in no catalogue. */
async function content(site: Site): Promise<RegExp> {
  const books = ["Alder", "Birch", "Cedar"].flatMap((title) => [title, `${title}.epub`]);
  const names = ["Grove", ...books, "Ada", "Bo", "set.json", ...CHAPTERS, ...Object.values(SET)];
  JSON.parse(await (await fetch(site.url("/api/guess-it/sets"))).text(), (key, value: unknown) => {
    if (/^(title|name)$/.test(key) && typeof value === "string" && value) names.push(value);
    return value;
  });
  const escaped = names.toSorted((a, b) => b.length - a.length).map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const filler = passage("", 0, 0).match(/[a-z]+/g)?.join("|");
  const [passages, addresses, codes] = [`\\w+-\\d-\\d(?:[ ,]+(?:${filler})\\b)*`, "\\S*127\\.0\\.0\\.1\\S*", "[A-Z]{6}"];
  return new RegExp(`(?<!\\p{L})(?:${[passages, addresses, ...escaped, codes].join("|")})(?!\\p{L})`, "gu");
}

/** Names the right book if that is asked. Gives the right chapter. */
async function nameBook(page: Page): Promise<number> {
  const books = page.getByTestId("book-choice");
  await expect(books.first().or(strip(page))).toBeVisible();
  const { book, chapter } = await truth(page);
  if (await books.count()) await bookChoice(page, book).click();
  return chapter;
}

/** Goes through the three activities, a room and homework, on a site that has the Grove. `words` is the catalogue in use. */
export async function tour(site: Site, page: Page, phone: Page, words: string, check: (screen: Screen) => Promise<void>) {
  const say = (id: string): string => message(words, id);
  const known = await content(site);
  const look = async (name: string, at = page): Promise<void> => {
    await expect(at.locator(".loading")).toHaveCount(0);
    const { texts, overflows } = await at.evaluate(read);
    await check({ name, page: at, overflows, texts: [...new Set(texts.map((text) => text.replace(known, "").trim()))] });
  };
  const open = async (...paths: string[]): Promise<void> => {
    for (const path of paths) {
      await visit(page, site.url(path));
      await look(path);
    }
  };
  const endRun = async (name: string): Promise<void> => {
    await button(page, say("play-end-run")).click();
    await expect(page.getByTestId("run-over")).toBeVisible();
    await look(name);
  };

  await waitAfterAnswers(page);
  await open("/", "/quiz/Grove");
  await page.getByTestId("mode-pinpoint").click();
  await expect(page.getByTestId("book-choice").first()).toBeVisible();
  await look("Pinpoint's books");
  const chapter = await nameBook(page);
  await expect(strip(page)).toBeVisible();
  await look("Pinpoint's strip");
  await pinAt(page, (chapter + 1) % CHAPTERS.length);
  await look("Pinpoint's answer");
  await endRun("Pinpoint's end");
  await open("/quiz/Grove/normal");
  await chooseChapter(page, await nameBook(page));
  await expect(button(page, say("play-next"))).toBeVisible();
  await look("Normal's answer");
  await endRun("Normal's end");
  await open("/boards/Grove/normal", "/map/Grove", "/daily/Grove", "/mix", "/own", "/transfer", "/check", "/info", "/nowhere");

  await open("/guess-it/new", "/guess-it");
  const file = setFile(SET.title, [SET.sentence], { language: "fr" });
  await page.getByLabel(say("gi-import")).setInputFiles({ ...file, mimeType: "application/json" });
  await page.locator(".gi-card-title", { hasText: SET.title }).click();
  await expect(page.locator("input.gi-blank").first()).toBeVisible();
  await look("Guess It's blanks");
  await guess(page, SET.sentence);
  await expect(page.locator(".gi-outcome, .gi-summary").first()).toBeVisible();
  await look("Guess It's answer");

  await open("/study");
  await button(page, say("study-complete")).click();
  await look("Study's next task");
  await open("/study/edit");

  await visit(page, site.url("/quiz/Grove"));
  const code = await makeRoom(page);
  await button(page, say("room-settings")).click();
  await look("the room's settings");
  await page.getByRole("combobox", { name: say("room-passages") }).first().selectOption({ label: "2" });
  await page.getByRole("combobox", { name: say("room-time") }).selectOption("300");
  await button(page, say("room-dialog-done")).click();
  await visit(phone, site.url(`/join/${code}`));
  await expect(phone.getByTestId("player-name")).toBeVisible();
  await look("the room's door", phone);
  await giveName(phone, "Ada");
  await expect(phone.getByTestId("score")).toHaveText("0");
  const lookAtRoom = async (name: string): Promise<void> => {
    await look(`the host's ${name}`);
    await look(`the phone's ${name}`, phone);
  };
  await lookAtRoom("lobby");
  await go(page, say("room-start"));
  const first = await nameBook(phone);
  await lookAtRoom("question");
  await pinAt(phone, first);
  await lookAtRoom("answer");
  await go(page, say("room-to-standings"));
  await expect(page.getByTestId("room-go")).toHaveText(say("room-next-passage"));
  await lookAtRoom("standings");
  await go(page, say("room-next-passage"));
  await pinAt(phone, await nameBook(phone));
  await go(page, say("room-to-podium"));
  await expect(phone.getByTestId("run-over")).toBeVisible();
  await lookAtRoom("podium");

  await open("/homework");
  await page.getByLabel(say("hw-passages")).fill("1");
  await page.getByTestId("homework-make").click();
  const [pupils, teachers] = await Promise.all(["pupil-link", "teacher-link"].map((id) => page.getByTestId(id).inputValue()));
  await look("the homework's links");
  await visit(phone, pupils);
  await expect(phone.getByTestId("player-name")).toBeVisible();
  await look("the pupil's name", phone);
  await giveName(phone, "Bo");
  await pinAt(phone, await nameBook(phone));
  await look("the pupil's answer", phone);
  await phone.getByTestId("next").click();
  await expect(button(phone, say("hw-practise"))).toBeVisible();
  await look("the pupil's receipt", phone);
  await visit(page, teachers);
  await expect(page.getByRole("rowheader", { name: "Bo" })).toBeVisible();
  await look("the teacher's results");
}
