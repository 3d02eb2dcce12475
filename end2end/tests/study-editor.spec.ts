import { readFileSync } from "node:fs";
import { PLAIN_HTTP_HOST } from "../playwright.config";
import { epub } from "../support/epub";
import { inSecondBrowser } from "../support/guess-it";
import { answer, bookFile, button, download, field, pick, progress, rows, sample } from "../support/study";
import { expect, expectAccessible, test, visit } from "../support/test";

const WAVES = readFileSync(sample("1.0.6"), "utf8");

test("a book is typed in, studied, rearranged with its progress, and removed", async ({ page, site }) => {
  await visit(page, site.url("/study/edit"));
  await expect(page.getByText("You have no books of your own yet.")).toBeVisible();
  await expect(button(page, "Remove all")).toBeDisabled();
  await expect(button(page, "Remove chapter 1")).toBeDisabled();
  await button(page, "Save").click();
  await expect(field(page, "Name")).toBeFocused();
  await expect(field(page, "Title of chapter 1")).toHaveAccessibleDescription("Chapter 1 has no title. Give it one.");
  await expectAccessible(page);

  await field(page, "Name").fill(" <b>Mine</b> ");
  for (const [at, title] of ["A", "B", "C", "D"].entries()) {
    if (at > 0) await button(page, "Add a chapter").click();
    await field(page, `Title of chapter ${at + 1}`).fill(title);
  }
  await field(page, "Tasks in chapter 3").press("Enter");
  await expect(field(page, "Tasks in chapter 4")).toBeFocused();
  await page.keyboard.type("2\n");
  await expect(page.getByText("You have no books of your own yet.")).toBeVisible();
  await page.getByRole("switch", { name: "Hide chapters without tasks" }).check();
  await expect(page.getByText("2 chapters hidden")).toBeVisible();
  expect(await rows(page)).toEqual(["1 A 0", "4 D 2"]);
  await button(page, "Save").click();
  await page.getByRole("link", { name: "Study it now" }).click();
  await expect(page.getByRole("option", { selected: true })).toHaveText("<b>Mine</b> (personal)");
  await button(page, "Complete").click();

  await page.getByRole("link", { name: "Edit books" }).click();
  await button(page, "Edit <b>Mine</b>").click();
  await expect(page.getByRole("status").filter({ hasText: "Saving replaces your book" })).toBeVisible();
  await expect(field(page, "Name")).toBeFocused();
  await field(page, "Position of chapter 4").fill("2");
  await page.keyboard.press("Enter");
  await expect(field(page, "Position of chapter 2")).toBeFocused();
  expect(await rows(page)).toEqual(["1 A 0", "2 D 2", "3 B 0", "4 C 0"]);
  await button(page, "Remove chapter 1").click();
  await expect(field(page, "Title of chapter 1")).toBeFocused();
  await button(page, "Save").click();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Study it now" }).click();
  await expect(progress(page).getByRole("listitem").first()).toHaveText("1D1 of 2");

  await page.getByRole("link", { name: "Edit books" }).click();
  await button(page, "Suggest <b>Mine</b>").click();
  await expect(field(page, "Message")).toHaveValue(/^Title: <b>Mine<\/b>\nISBN or link: \nCourse: /);
  await answer(page, "Close");
  await button(page, "Remove <b>Mine</b>").click();
  await answer(page, "Remove");
  await expect(page.getByText("You have no books of your own yet.")).toBeVisible();
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("study.progress");
});

test("Slumper's files are imported and exported, and a refused one changes nothing", async ({ page, site }) => {
  await visit(page, site.url("/study/edit"));
  const names = {
    unversioned: "Knots for Beginners",
    "1.0.1": "Kitchen Chemistry",
    "1.0.3": "Övningar i väderlära",
    "1.0.6": "Waves & Optics 2",
  };
  for (const [version, name] of Object.entries(names)) {
    const fromNotepad = Buffer.from(`\ufeff${readFileSync(sample(version), "utf8").replaceAll("\n", "\r\n")}`, "utf16le");
    await pick(page, "Import", "book.txt", fromNotepad);
    await expect(field(page, "Name")).toHaveValue(name);
    await expect(button(page, `Edit ${name}`)).toBeHidden();
    await button(page, "Save").click();
  }
  const listed = page.getByRole("region", { name: "Your books" }).getByRole("listitem");
  await expect(listed).toContainText(["4 tasks in 3", "10 tasks in 1", "6 tasks in 3", "22 tasks in 5"]);
  expect((await download(page, button(page, "Export Övningar i väderlära")))[0]).toBe("vningarivderlra.json");

  await pick(page, "Import", "bad.json", `{"name": "Bad", "chapters": [{"fullname": "A"}]}`);
  await expect(page.getByText(`bad.json can’t be imported. Chapter 1 has no list of "tasks"`)).toBeVisible();
  expect(await download(page, button(page, "Export"))).toEqual(["wavesoptics2.json", WAVES]);

  await field(page, "Name").fill("Unsaved");
  await page.getByRole("link", { name: "Study", exact: true }).click();
  await page.getByRole("link", { name: "Edit books" }).click();
  await button(page, "Clear").click();
  await expect.poll(() => rows(page)).toEqual(["1  0"]);
  await button(page, "Undo").click();
  await expect(field(page, "Name")).toHaveValue("Unsaved");
  await button(page, "Remove all").click();
  await expect(page.getByRole("dialog")).toContainText("Remove your 4 books?");
  await answer(page, "Remove");
  await expect(listed).toHaveCount(0);
});

test("pasted contents and the titles of an EPUB fill the rows", async ({ page, site }) => {
  await visit(page, site.url("/study/edit"));
  await button(page, "Paste contents").click();
  await page.getByLabel("One chapter a line").fill("Contents\r\n\r\n1. Ripples ..... 5\r\n3. Waves, sound\t2.5\r\n");
  await expect(page.getByRole("dialog")).toContainText("2 chapters found");
  await expectAccessible(page);
  await answer(page, "Put in the form");
  await expect(page.getByText("“Contents” was left out as a heading.")).toBeVisible();
  expect(await rows(page)).toEqual(["1 Ripples 5", "2 Chapter 2 0", "3 Waves, sound 2.5"]);
  await field(page, "Name").fill("Pasted");
  await button(page, "Save").click();
  await expect(field(page, "Tasks in chapter 3")).toBeFocused();

  await button(page, "Clear").click();
  await pick(page, "Titles from an EPUB", "notes.epub", "not a book");
  await expect(page.getByText("notes.epub can’t be used.")).toBeVisible();
  const paragraphs = ["Light bends where it passes from air into glass. ".repeat(5)];
  const chapters = ["Mirrors", "Lenses", "Prisms"].map((title) => ({ title, paragraphs }));
  await pick(page, "Titles from an EPUB", "optics.epub", epub("Optics", chapters));
  await expect(field(page, "Name")).toHaveValue("Optics");
  expect(await rows(page)).toEqual(["1 Mirrors 0", "2 Lenses 0", "3 Prisms 0"]);
});

test("over plain HTTP, a link carries a book to another browser", async ({ page, browser, site }) => {
  await site.start(["--base-path", "/games"], { CHAPTER_ORACLE_ALLOWED_HOST: PLAIN_HTTP_HOST });
  const url = (path: string): string => site.url(path).replace("127.0.0.1", PLAIN_HTTP_HOST);
  await visit(page, url("/study/edit"));
  await pick(page, "Import", "course.json", bookFile("Course", [2, 3]));
  await expect(field(page, "Name")).toHaveValue("Course");
  await button(page, "Save").click();
  await button(page, "Share Course").click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  const link = await field(page, "Link").inputValue();
  await answer(page, "Close");
  await page.getByRole("link", { name: "Course" }).click();
  await button(page, "Complete").click();
  await expect(page.getByText("hasn’t promised to keep")).toBeVisible();

  await inSecondBrowser(browser, async (other) => {
    await visit(other, link.slice(0, -5));
    await expect(other.getByRole("alert")).toContainText("cut short");
    await visit(other, link);
    await expect(other.getByRole("listitem")).toHaveText(["1A2 tasks", "2B3 tasks"]);
    await expectAccessible(other);
    await button(other, "Add to my books").click();
    await expect(progress(other)).toContainText("0 of 5 tasks");
    await expect(other).toHaveURL(url("/study"));
  });
});

test("printed contents keep their numbers, from the paste box to the task and the filter", async ({ page, site }) => {
  await visit(page, site.url("/study/edit"));
  await button(page, "Paste contents").click();
  const printed = "Preface\nPart I\n0 Basics ... 4\n3.1 Rates ... 9\n3.2 Limits ... 1\nReview ... 2\nA Proofs ... 3\nIndex";
  await page.getByLabel("One chapter a line").fill(printed);
  const understood = ["Preface", "0Basics4", "3.1Rates9", "3.2Limits1", "Review2", "AProofs3", "Index"];
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText(understood);
  await expect(page.getByRole("dialog")).toContainText("“Part I” was left out");
  await expectAccessible(page);
  await answer(page, "Put in the form");
  await field(page, "Name").fill("Calculus");
  await button(page, "Save").click();
  await page.getByRole("link", { name: "Study it now" }).click();
  await field(page, "Only chapters").fill("3.2");
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("task")).toHaveText("3.2.1");
  await expect(page.getByRole("checkbox", { name: "Chapter 3.2: Limits" })).toBeChecked();
  await expectAccessible(page);
});
