import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { BINARY } from "../support/site";
import { answer, bookFile, button, chapterBox, download, field, fillStorage, listen, progress, sample } from "../support/study";
import { expect, expectAccessible, reload, test, visit } from "../support/test";

const KITCHEN = readFileSync(sample("1.0.1"));

test("a book is drawn to its end, and Undo and Reset go back @dist", async ({ page, site }) => {
  site.add("kitchen.json", KITCHEN);
  const checked = execFileSync(BINARY, ["check"], { cwd: site.folder, encoding: "utf8" });
  expect(checked).toContain("Study book: 4 tasks in 3 chapters");
  const heard = await listen(page);
  await visit(page, site.url());
  await page.getByRole("link", { name: "Study", exact: true }).click();
  const task = page.getByTestId("task");
  await expect(page.getByRole("status").filter({ has: task })).toHaveText(/^(AcidsTask 1\.1|EmulsionsTask 3\.\d)$/);
  await expect(page.getByRole("link", { name: "Get the book" })).toBeHidden();
  await expectAccessible(page);

  const shown: string[] = [];
  await button(page, "Complete").focus();
  for (let done = 1; done <= 4; done++) {
    shown.push(await task.innerText());
    await page.keyboard.press("Enter");
    await expect(progress(page)).toContainText(`${done} of 4 tasks`);
  }
  expect(shown.toSorted()).toEqual(["1.1", "3.1", "3.2", "3.3"]);
  expect(await heard()).toHaveLength(4 * 3);
  await expect(page.getByRole("status").filter({ hasText: "The book is finished" })).toBeFocused();
  for (const control of [button(page, "Randomize"), button(page, "Complete"), page.getByRole("switch")]) {
    await expect(control).toBeDisabled();
  }
  await expectAccessible(page);

  await button(page, `Undo ${shown[3]}`).click();
  await expect(task).toHaveText(shown[3] ?? "");
  await reload(page);
  await expect(task).toHaveText(shown[3] ?? "");
  await button(page, "Reset").click();
  await expect(page.getByRole("dialog")).toContainText("3 completed tasks in “Kitchen Chemistry”");
  await answer(page, "Reset");
  await expect(progress(page)).toContainText("0 of 4 tasks");
  await button(page, "Undo Reset").click();
  await expect(progress(page)).toContainText("3 of 4 tasks");
});

test("chapters are filtered, and the grid ticks single tasks", async ({ page, site }) => {
  site.add("kitchen.json", KITCHEN);
  await visit(page, site.url("/study"));
  await expect(chapterBox(page, 2)).toBeDisabled();
  await button(page, "None").click();
  await expect(page.getByText("Nothing is selected")).toBeVisible();
  await field(page, "Only chapters").fill("1-4");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("There is no chapter 4");
  await field(page, "Only chapters").fill("1-2");
  await page.keyboard.press("Enter");
  await reload(page);
  await expect(chapterBox(page, 3)).not.toBeChecked();

  await progress(page).getByText("Emulsions").click();
  await page.getByRole("checkbox", { name: "Task 3.2" }).check();
  await expect(page.getByTestId("task")).toHaveText("1.1");
  await button(page, "Complete").click();
  await expect(page.getByText("The selected chapters are finished")).toBeVisible();
  await expect(chapterBox(page, 1)).toBeDisabled();
  await expect(chapterBox(page, 1)).not.toBeChecked();
  await expectAccessible(page);

  await button(page, "Go again").click();
  await expect(progress(page)).toContainText("1 of 4 tasks");
  await button(page, "Complete").click();
  await chapterBox(page, 3).check();
  await expect(page.getByTestId("task")).toHaveText(/^3\.[13]$/);
  await page.getByRole("checkbox", { name: "Task 3.2" }).uncheck();
  await expect(page.getByRole("progressbar", { name: "The whole book" })).toHaveJSProperty("value", 1);
});

test("the chosen book is remembered, with its cover and its source", async ({ page, site }) => {
  const cover = "https://covers.test/waves.svg";
  const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1H0z"/></svg>`;
  await page.route(cover, (route) => route.fulfill({ contentType: "image/svg+xml", body: picture }));
  site.add("knots.json", readFileSync(sample("unversioned")));
  site.add("waves.json", bookFile("Waves", [2, 2], { previewImagePath: cover, source: "https://books.test/waves" }));
  await site.start(["--base-path", "/games"]);
  await visit(page, site.url("/study"));
  await expect(page.getByTestId("task")).toHaveText(/^\d+$/);
  await expect(page.getByRole("region", { name: "Chapters" })).toBeHidden();

  await page.getByRole("combobox", { name: "Book" }).selectOption({ label: "Waves" });
  await expect(page.getByTestId("task")).toHaveText(/^\d\.\d$/);
  await reload(page);
  await expect(page.getByRole("link", { name: "Get the book" })).toHaveAttribute("href", "https://books.test/waves");
  await expect(page.locator(`img[src="${cover}"]`)).not.toHaveJSProperty("naturalWidth", 0);
  await expectAccessible(page);
});

test("the timer counts down in the page and its title, and rings once", async ({ page, site }) => {
  site.add("one.json", bookFile("One", [1]));
  const heard = await listen(page);
  await page.clock.install();
  await visit(page, site.url("/study"));
  const [face, seconds] = [page.getByRole("timer"), field(page, "Seconds for each task")];
  await expect(face).toHaveText("03:00");
  await page.clock.pauseAt(Date.now() + 3_600_000);
  for (const entry of ["90", "abc"]) {
    await seconds.fill(entry);
    await seconds.press("Enter");
  }
  await expect(seconds).toHaveValue("90");
  await expect(page).toHaveTitle("Study · Chapter Oracle");

  await page.getByRole("switch", { name: "Timer" }).check();
  await page.clock.runFor(2_000);
  await expect(page).toHaveTitle("01:28 · Study · Chapter Oracle");
  await button(page, "Randomize").click();
  await expect(face).toHaveText("01:30");
  // As in a background tab, where timers fire late and once.
  await page.clock.fastForward(89_000);
  await expect(face).toHaveText("00:01");
  expect(await heard()).toEqual([]);
  await page.clock.runFor(1_000);
  await expect(page).toHaveTitle(/^00:00 Time is up/);
  await expect(page.locator("[aria-live=assertive]")).toHaveText("Time is up.");
  await page.clock.runFor(5_000);
  expect((await heard()).map((note) => note.pitch)).toEqual(Array(6).fill(880));
  await expect(face).toHaveText("00:00");
  await expect(progress(page)).toContainText("0 of 1 task");

  await button(page, "Complete").click();
  await expect(page).toHaveTitle("Study · Chapter Oracle");
  await button(page, "Go again").click();
  await expect(page).toHaveTitle(/^01:30/);
  await page.getByRole("switch", { name: "Timer" }).uncheck();
  await expect(page).toHaveTitle("Study · Chapter Oracle");
});

test("keys and the slider set the volume of the sounds", async ({ page, site }) => {
  const heard = await listen(page);
  await page.setViewportSize({ width: 1280, height: 800 });
  await visit(page, site.url("/study"));
  const slider = page.getByRole("slider", { name: "Volume" });
  const gainOfComplete = async (): Promise<number | undefined> => {
    await button(page, "Complete").click();
    return (await heard())[0]?.gain;
  };
  const full = (await gainOfComplete()) ?? NaN;
  const keys = { "7": "70", W: "71", ArrowDown: "70", "4": "40", m: "0", "0": "40", "Alt+9": "40", "5": "50" };
  for (const key of ["7", "W", "ArrowDown", "4", "m", "0", "Alt+9", "5"] as const) {
    await page.keyboard.press(key);
    await expect(slider).toHaveValue(keys[key]);
  }
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(slider).toBeHidden();
  await field(page, "Only chapters").press("1");
  await reload(page);
  expect(await gainOfComplete()).toBeCloseTo(full / 4);

  await button(page, "Volume").click();
  const height = (await slider.boundingBox())?.height ?? 0;
  await slider.click({ position: { x: 20, y: 1 } });
  await expect(slider).toHaveValue("100");
  await slider.click({ position: { x: 20, y: height - 1 } });
  await expect(slider).toHaveValue("0");
  await page.mouse.move(100, 100);
  await expect(slider).toBeHidden();
  expect(await gainOfComplete()).toBeUndefined();
});

test("two tabs keep each other's progress, also in a book of 100,000 tasks", async ({ page, context, site }) => {
  site.add("huge.json", bookFile("Huge", Array<number>(200).fill(500)));
  const other = await context.newPage();
  for (const tab of [page, other]) await visit(tab, site.url("/study"));
  for (const [done, tab] of [page, other, page, other].entries()) {
    await expect(progress(tab)).toContainText(`${done} of 100,000 tasks`);
    await button(tab, "Complete").click();
  }
  await expect(progress(page)).toContainText("4 of 100,000 tasks");
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(progress(other)).toContainText("3 of 100,000 tasks");
  expect(await page.evaluate(() => localStorage.getItem("study.progress.built-in.Huge")?.length)).toBeLessThan(1_200);
});

test("damaged or full storage is explained, and drawing goes on", async ({ page, site }) => {
  site.add("kitchen.json", KITCHEN);
  await visit(page, site.url("/study"));
  await page.evaluate(() => {
    for (const key of ["books", "settings", "built-in", "progress.built-in.Kitchen Chemistry"]) {
      localStorage.setItem(`study.${key}`, "{damaged");
    }
  });
  await reload(page);
  await button(page, "Complete").click();
  await expectAccessible(page);
  for (const what of ["Your personal library", "Your progress in “Kitchen Chemistry”"]) {
    await expect(page.getByRole("alert")).toContainText(`${what} can't be read`);
    expect((await download(page, button(page, "Download the data")))[1]).toBe("{damaged");
    await button(page, "Start afresh").click();
    await answer(page, "Delete and start afresh");
  }
  await expect(page.getByRole("alert")).toBeHidden();

  await button(page, "Reset").click();
  await answer(page, "Reset");
  await page.evaluate(() => localStorage.removeItem("study.built-in"));
  await fillStorage(page);
  await button(page, "Complete").click();
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await page.evaluate(() => localStorage.removeItem("filler"));
  await button(page, "Randomize").click();
  await reload(page);
  await expect(progress(page)).toContainText("1 of 4 tasks");
});

test("the footer copies the address and has the host's links", async ({ page, context, site }) => {
  await visit(page, site.url("/study"));
  await expect(page.getByRole("link", { name: /Bugs|Donate/ })).toHaveCount(0);
  await context.grantPermissions(["clipboard-read"]);
  await button(page, "Copy the site’s address").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(site.home);

  await site.start(["--feedback-url", "mailto:host@books.test"], { CHAPTER_ORACLE_DONATION_URL: "https://give.test/" });
  await reload(page);
  await expect(page.getByRole("link", { name: "Bugs" })).toHaveAttribute("href", "mailto:host@books.test");
  await expect(page.getByRole("link", { name: "Donate" })).toHaveAttribute("href", "https://give.test/");
  await expect(site.start(["--donation-url", "give.test"])).rejects.toThrow("starts with https://");
});
