// Homework: a teacher sets it, pupils do it on their own phones, and the teacher reads the table.
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { blanks, button, downloaded, goOn, guess, importFile, link, listen, ownSets, setFile } from "../support/guess-it";
import { cells, csvLines, inDays, menu, place, setHomework, setWithAudio, TIME } from "../support/homework";
import { nameBook, pinAt, strip } from "../support/pinpoint";
import { addGrove } from "../support/quiz";
import { faultsOf, RecordStore } from "../support/record-store";
import { test as base, giveName } from "../support/rooms";
import { moveClock } from "../support/rounds";
import type { Site } from "../support/site";
import { expect, expectAccessible, reload, visit } from "../support/test";

const OFFLINE = /ERR_INTERNET_DISCONNECTED/;
const WORDS = setFile("Words", ["plant"], { kind: "wordle" }).buffer;
const GONE = "There is no homework at this link.";

interface Course {
  port: number;
  html: string;
}

const test = base.extend<{ store: RecordStore; course: Course }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  store: async ({}, use) => {
    const store = new RecordStore();
    await store.start();
    await use(store);
    store.stop();
  },
  /** A school's own site on loopback, whose every page is `html`. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  course: async ({}, use) => {
    const course = { port: 0, html: "" };
    const server = createServer((_, reply) => reply.writeHead(200, { "content-type": "text/html" }).end(course.html));
    await once(server.listen(0, "127.0.0.1"), "listening");
    course.port = (server.address() as AddressInfo).port;
    await use(course);
    server.close().closeAllConnections();
  },
});

/** Calls the server as a page does, and gives its reply or its refusal. */
async function call(site: Site, endpoint: string, body: object): Promise<Record<string, string>> {
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  return (await (await fetch(site.url(`/api/homework/${endpoint}`), request)).json()) as Record<string, string>;
}

const setWords = (site: Site, due: number | null = null, names = "") =>
  call(site, "make", { draft: { wanted: { "hosted-set": "words" }, title: "", due, names, offers_names: false } });

test("three pupils place a book's passages, one offline for a while, and the teacher manages the results @dist", async ({ page: teacher, newPhone, site, expectedErrors }) => {
  test.slow();
  addGrove(site);
  await site.start(["--base-path", "/school"]);
  await visit(teacher, site.url("/quiz/Grove"));
  await teacher.getByRole("link", { name: /^Homework/ }).click();
  await menu(teacher, "From chapter").selectOption({ label: "The Water" });
  await menu(teacher, "Book").selectOption({ label: "Birch" });
  await expect(menu(teacher, "From chapter")).toHaveValue("0");
  await menu(teacher, "From chapter").selectOption({ label: "The Nettles" });
  await teacher.getByLabel("Number of passages").fill("2");
  await teacher.getByLabel("Due date").fill(inDays(3));
  await teacher.getByLabel("The class’s names").fill("Surname\tFirst name\nMüller\tZoë\nLee\tAnn\nRao\tDev");
  await expect(teacher.getByRole("list", { name: "3 names:" }).getByRole("listitem")).toHaveText(["Zoë Müller", "Ann Lee", "Dev Rao"]);
  await expectAccessible(teacher);
  const links = await setHomework(teacher);
  await expect(teacher.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await expect(teacher.getByText("This address works only on this computer")).toContainText(`--addr 0.0.0.0:${new URL(links.pupils).port},`);
  await expect(teacher.getByText("It will be deleted, with all names, on")).toBeVisible();
  await expectAccessible(teacher);
  const [zoe, ann, bo] = [await newPhone(), await newPhone(), await newPhone()];

  await test.step("the first attempt counts, and the next is practice", async () => {
    await visit(zoe, links.pupils);
    await expect(zoe.getByText("where in the book 2 passages are")).toBeVisible();
    expect(await zoe.content()).not.toContain("Müller");
    await expectAccessible(zoe);
    await giveName(zoe, "zoe muller");
    expect((await nameBook(zoe)).book).toBe("Birch");
    await expect(strip(zoe)).toHaveAttribute("max", "2");
    await expectAccessible(zoe);
    expect([await place(zoe), await place(zoe)]).toEqual([100, 100]);
    await expect(zoe.getByText("Your teacher has your result: 200 out of 200.")).toBeVisible();
    await expectAccessible(zoe);
    await button(zoe, "Practise").click();
    await expect(zoe.getByText("Practice for zoe muller")).toBeVisible();
    await place(zoe, false);
  });

  const annsMiss = await test.step("a pupil leaves and goes on, and an answer waits in the outbox", async () => {
    expectedErrors.push(OFFLINE);
    await visit(ann, links.pupils);
    await giveName(ann, "Ann");
    await place(ann);
    await nameBook(ann);
    await reload(ann);
    await expect(ann.getByTestId("score")).toHaveText("100");
    const { chapter } = await nameBook(ann);
    await ann.context().setOffline(true);
    await strip(ann).fill(String(3 - chapter));
    await strip(ann).press("Enter");
    await expect(ann.getByText("It is kept on this device")).toBeVisible();
    await expect(ann.getByTestId("points")).toHaveCount(0);
    await expectAccessible(ann);
    await ann.context().setOffline(false);
    const points = Number(await ann.getByTestId("points").innerText());
    await ann.getByTestId("next").click();
    await expect(ann.getByText(`Your teacher has your result: ${100 + points} out of 200.`)).toBeVisible();
    return points;
  });

  await test.step("a name that is not on the list is asked about", async () => {
    await visit(bo, links.pupils);
    await giveName(bo, "=1+1 Bo");
    await button(bo, "Use this name anyway").click();
    await place(bo);
  });

  await test.step("the table and the CSV", async () => {
    await link(teacher, "See the results").click();
    await expect(teacher.getByText("Finished: 2. Begun: 1. Not begun: 1.")).toBeVisible();
    const again = "Let try again";
    await expect(cells(teacher, "Zoë Müller")).toHaveText(["Finished", "200/200", TIME, "✓ 100", "✓ 100", again]);
    await expect(cells(teacher, "Ann Lee")).toHaveText(["Finished", `${100 + annsMiss}/200`, TIME, "✓ 100", `✗ ${annsMiss}`, again]);
    await expect(cells(teacher, "=1+1 Bo")).toHaveText(["Begun Not on your list.", "100/200", TIME, "✓ 100", "", again]);
    await expect(cells(teacher, "Dev Rao")).toHaveText(["Not begun", "", "", "", "", ""]);
    await expect(teacher.getByRole("region", { name: "Most missed" }).getByRole("listitem")).toHaveText([/^Q2, missed by 1 of 2\. Birch-/]);
    await expectAccessible(teacher);
    expect(await csvLines(teacher)).toEqual([
      expect.stringMatching(/^\ufeff"Name","Status","Late","Score","Out of",.*"Q1: Birch-.*"Q2: Birch-.*"Notes"$/),
      expect.stringMatching(/^"'=1\+1 Bo","Begun",,100,200,\d+,,100,,"Not on your list\."$/),
      expect.stringMatching(new RegExp(`^"Ann Lee","Finished",,${100 + annsMiss},200,\\d+,WHEN,100,${annsMiss},""$`)),
      `"Dev Rao","Not begun",,,200,,,,,""`,
      expect.stringMatching(/^"Zoë Müller","Finished",,200,200,\d+,WHEN,100,100,""$/),
      "",
    ]);
  });

  await test.step("on a narrow screen, the table's edge has a shadow until it is scrolled to its end", async () => {
    await teacher.setViewportSize({ width: 320, height: 720 });
    const table = teacher.locator(".hw-table");
    const corner = async (): Promise<string> => {
      await table.evaluate((it) => it.scrollIntoView({ block: "center" }));
      const { right, top } = await table.evaluate((it) => it.getBoundingClientRect().toJSON() as DOMRect);
      const clip = { x: Math.floor(right) - 4, y: Math.ceil(top) + 2, width: 2, height: 2 };
      return (await teacher.screenshot({ clip })).toString("base64");
    };
    const shaded = await corner();
    await table.evaluate((it) => it.scrollTo(it.scrollWidth, 0));
    await expect.poll(corner).not.toBe(shaded);
  });

  await test.step("a new try, closing and deleting", async () => {
    await button(teacher, "Let try again: Ann Lee").click();
    await button(teacher, "Allow a new try").click();
    await expect(cells(teacher, "Ann Lee").first()).toHaveText(`Not begun Earlier score: ${100 + annsMiss}.`);
    await reload(ann);
    expect([await place(ann), await place(ann)]).toEqual([100, 100]);
    await button(teacher, "Close homework").click();
    await expect(teacher.getByText("It is closed")).toBeVisible();
    await expect(cells(teacher, "Ann Lee").nth(1)).toHaveText("200/200");

    expectedErrors.push(/status of 400.*homework\/open/);
    const { chapter } = await nameBook(bo);
    await strip(bo).press("Enter");
    await expect(bo.getByRole("alert")).toContainText("Your teacher has closed this homework.");
    await button(teacher, "Reopen homework").click();
    await expect(button(teacher, "Close homework")).toBeVisible();
    expect(await pinAt(bo, chapter - 1)).toBe(100);

    await button(teacher, "Delete homework").click();
    await button(teacher, "Delete for good").click();
    await expect(teacher.getByRole("alert")).toContainText("has been deleted");
    await reload(zoe);
    await expect(zoe.getByRole("alert")).toContainText(GONE);
  });

  expect(site.log).toContain("/api/homework/open/table");
  expect(site.log).not.toMatch(new RegExp(`${new URL(links.results).hash.slice(1)}|Müller|muller`));
});

test("three guests do a teacher's own set with audio, late and one offline, and the record store is told", async ({ page: teacher, newPhone, site, store, expectedErrors }) => {
  test.slow();
  await site.start(["--lrs-url", store.url, "--public-url", "https://books.example.org"], { CHAPTER_ORACLE_PASSWORD: "open sesame" });
  await teacher.goto(site.url("/guess-it"));
  await teacher.getByLabel("Password").fill("open sesame");
  await button(teacher, "Sign in").click();
  await expect(teacher.locator(".gi-card").first()).toBeVisible();
  await importFile(teacher, setWithAudio());
  await expect(ownSets(teacher)).toHaveText(["At sea"]);
  await link(teacher, "Give one to your class as homework").click();
  await expect(menu(teacher, "Set")).toHaveValue(/^mine\//);
  await teacher.getByLabel("Due date").fill(inDays(-3));
  await teacher.getByLabel("The class’s names").fill("Zoë Müller\nAnn Lee\nBo Berg");
  await teacher.getByLabel("Let pupils pick their name").check();
  const links = await setHomework(teacher);

  const locked: string[] = [];
  const begin = async (name: string): Promise<Page> => {
    const pupil = await newPhone();
    pupil.on("response", (response) => void (response.status() >= 400 && locked.push(response.url())));
    await visit(pupil, links.pupils);
    await button(pupil, "Deutsch").click();
    await expect(pupil.locator("html")).toHaveAttribute("lang", "de");
    await button(pupil, "English").click();
    await expect(pupil.getByText("so it will be marked as late")).toBeVisible();
    await expect(pupil.getByRole("option")).toHaveText(["Choose…", "Zoë", "Ann", "Bo"]);
    await menu(pupil, "Pick your name").selectOption(name);
    await button(pupil, "Start").click();
    await expect(blanks(pupil)).toHaveCount(2);
    return pupil;
  };
  const solve = async (pupil: Page, ...rounds: string[]): Promise<void> => {
    await blanks(pupil).first().focus();
    for (const round of rounds) await guess(pupil, round);
    await goOn(pupil, "Next sentence");
    await expect(button(pupil, "Start over")).toHaveCount(0);
    await guess(pupil, "we row home");
    await expect(button(pupil, "Start over")).toBeVisible();
  };
  const arrived = (pupil: Page) => expect(pupil.getByText("Your teacher has your result: 2 out of 2. It is marked as late.")).toBeVisible();

  const zoe = await begin("Zoë");
  await expect(zoe.locator("a[href]")).toHaveCount(0);
  await expectAccessible(zoe);
  await solve(zoe, "we sail");
  await arrived(zoe);

  expectedErrors.push(OFFLINE);
  const ann = await begin("Ann");
  await ann.context().setOffline(true);
  await listen(button(ann, "Listen"));
  await solve(ann, "we go", "sail");
  await expect(ann.getByText("Your result for “At sea” hasn’t reached your teacher.")).toBeVisible();
  await expectAccessible(ann);
  await link(teacher, "See the results").click();
  await expect(teacher.getByText("Finished: 1. Begun: 1. Not begun: 1.")).toBeVisible();
  await ann.context().setOffline(false);
  await arrived(ann);

  const bo = await begin("Bo");
  await solve(bo, "we sail");
  await arrived(bo);

  await button(teacher, "Refresh").click();
  await expect(teacher.getByText("Finished: 3.")).toBeVisible();
  await expect(cells(teacher, "Ann Lee")).toHaveText(["Finished Late", "2/2", TIME, "✓ 2", "✓ 1", "Let try again"]);
  const names = ["Ann Lee", "Bo Berg", "Zoë Müller"];
  expect(await csvLines(teacher)).toEqual([
    expect.stringContaining(`"Q1: We sail","Q2: We row home"`),
    ...names.map((name): unknown => expect.stringMatching(`^"${name}","Finished","Late",2,2,\\d+,WHEN,1,1,""$`)),
    "",
  ]);
  await expect.poll(() => store.taken.map(({ actor }) => actor.name).sort()).toEqual(names);
  expect(store.taken.flatMap(faultsOf)).toEqual([]);
  expect(locked).toEqual([]);
  expect((await fetch(site.url("/api/homework/make"), { method: "POST" })).status).toBe(401);
});

test("Share's snippets put Guess It and homework in a page of a site that the host has named, and of no other", async ({ page, site, course, expectedErrors }) => {
  site.add("Words.json", WORDS);
  await site.start(["--frame-ancestor", `http://localhost:${course.port}`]);
  const snippet = page.getByTestId("snippet");
  await visit(page, site.url("/guess-it/sets/words"));
  await button(page, "Share").click();
  await expect(snippet).toHaveValue(/^<iframe .*\/guess-it\/sets\/words"/);
  const game = await snippet.inputValue();
  await expectAccessible(page);
  await link(page, "Set as homework").click();
  await expect(menu(page, "Set")).toHaveValue("sets/words");
  const links = await setHomework(page);
  await expect(snippet).toHaveValue(/^<iframe .*\/homework\/do\//);
  const homework = await snippet.inputValue();

  const frame = page.frameLocator("iframe");
  const show = (html: string, host = "localhost") => {
    course.html = html;
    return page.goto(`http://${host}:${course.port}/`);
  };
  const findWord = async (): Promise<void> => {
    const keys = frame.getByRole("group", { name: "Keyboard" });
    for (const name of [..."PLANT", "Enter"]) await keys.getByRole("button", { name, exact: true }).click();
    await expect(frame.locator(".gi-outcome")).toHaveText("Word found PLANT");
  };
  await show(game);
  await findWord();
  await show(homework);
  await frame.getByTestId("player-name").fill("Zoë");
  await frame.getByTestId("player-name").press("Enter");
  await findWord();
  await expect(frame.getByText("Your teacher has your result: 1 out of 1.")).toBeVisible();

  expectedErrors.push(/frame-ancestors|X-Frame-Options|ERR_BLOCKED_BY_RESPONSE/);
  await show(homework, "127.0.0.1");
  await expect(frame.locator(".page")).toHaveCount(0);
  await show(`<iframe src="${site.url("/study")}"></iframe>`);
  await expect(frame.locator(".page")).toHaveCount(0);

  await visit(page, links.results);
  await expect(cells(page, "Zoë")).toHaveText(["Finished", "1/1", TIME, "✓ 1", "Let try again"]);
});

test("the form works as it first stands, and the private link is remembered, exported and forgotten", async ({ page, newPhone, site }) => {
  await visit(page, site.url("/transfer"));
  await link(page, "Set homework").click();
  await page.getByLabel("Title").fill("Week 1");
  await setHomework(page);
  await expect(page.getByTestId("snippet")).toHaveCount(0);
  await link(page, "Back up or move your data").click();
  const file = await downloaded(page, button(page, "Export everything"));

  const other = await newPhone();
  await visit(other, site.url("/transfer"));
  await other.getByLabel("Import a file").setInputFiles({ ...file, mimeType: "application/json" });
  await expect(other.getByText("is imported.")).toBeVisible();
  await link(other, "Set homework").click();
  await button(other, "Forget “Week 1” in this browser").click();
  await expect(link(other, "Week 1")).toHaveCount(0);
  await button(other, "Undo").click();
  await expect(link(other, "Week 1")).toBeVisible();
  await expectAccessible(other);
  await link(other, "Week 1").click();
  await expect(other.getByText("Nobody has begun yet.")).toBeVisible();
  await expect(other.locator(".hw-questions li")).toHaveCount(10);
});

test("homework leaves the disk thirty days after it is due", async ({ site }) => {
  site.add("Words.json", WORDS);
  const { secret } = await setWords(site, Date.parse(`${inDays(1)}T12:00:00Z`), "Wilhelmina");
  const files = () => readdirSync(site.data).filter((name) => name.startsWith("scores.db"));
  const isOnDisk = () => files().some((name) => readFileSync(join(site.data, name)).includes("Wilhelmina"));

  await moveClock(site, `${inDays(30)} 12:00:00`);
  expect(await call(site, "open/table", { secret })).toMatchObject({ rows: [{ name: "Wilhelmina" }] });
  expect(isOnDisk()).toBe(true);
  await moveClock(site, `${inDays(32)} 12:00:00`);
  expect(await call(site, "open/table", { secret })).toBeNull();
  await expect.poll(isOnDisk).toBe(false);
});

test("200 pupils fit behind one address, and the host can limit homework or turn it off", async ({ page, site }) => {
  site.add("Words.json", WORDS);
  const { id } = await setWords(site);
  const seat = (key: number) => call(site, "open/seat", { pupil: { homework: id, key: key.toString(16) }, name: `Ann ${key}`, insists: false });
  expect(await Promise.all(Array.from({ length: 200 }, (_, key) => seat(key)))).toEqual(Array(200).fill("seated"));
  expect((await seat(200)).refused).toContain("already has 200 pupils");

  await site.start(["--homework-budget", "0", "--homework-rate", "1"]);
  expect((await setWords(site)).refused).toContain("no room for more homework");
  expect((await setWords(site)).unavailable).toContain("busy with others on your network");

  await site.start(["--no-homework"]);
  expect((await seat(0)).refused).toContain("turned homework off");
  await visit(page, site.url("/homework"));
  await expect(page.getByRole("main")).toContainText("turned homework off");
  await link(page, "Guess It").click();
  await expect(page.locator(".gi-card").first()).toBeVisible();
  await expect(page.getByRole("link", { name: /homework/i })).toHaveCount(0);
});
