// Nothing that a learner has done or typed in Study is lost: not to a save, a second tap, a reload or another tab.
import type { Page } from "@playwright/test";
import { answer, bookFile, button, field, pick, progress, rows } from "../support/study";
import { expect, expectAccessible, reload, test, visit } from "../support/test";

const library = (page: Page) => page.getByRole("region", { name: "Your books" }).getByRole("link");

/** Stores "Course", with chapters A, B and C and task 2.1 done, and opens it in the editor. */
async function editCourse(page: Page, editorUrl: string): Promise<void> {
  await visit(page, editorUrl);
  await pick(page, "Import", "course.json", bookFile("Course", [2, 3, 4]));
  await expect(field(page, "Name")).toHaveValue("Course");
  await button(page, "Save").click();
  await page.getByRole("link", { name: "Study it now" }).click();
  await progress(page).getByText("B", { exact: true }).click();
  await page.getByRole("checkbox", { name: "Task 2.1" }).check();
  await page.getByRole("link", { name: "Edit books" }).click();
  await button(page, "Edit Course").click();
}

async function expectDone(page: Page, book: string, text: string): Promise<void> {
  await page.getByRole("link", { name: book, exact: true }).click();
  await expect(progress(page)).toContainText(text);
}

test("a save that drops progress says so, and Undo takes back a save and a removal", async ({ page, site }) => {
  await editCourse(page, site.url("/study/edit"));
  await field(page, "Tasks in chapter 2").fill("0");
  await expect(page.getByText("This drops 1 completed task")).toBeVisible();
  await button(page, "Save").click();
  await expect(page.getByText("Saved, and 1 completed task was dropped.")).toBeVisible();
  await button(page, "Undo").click();
  await field(page, "Tasks in chapter 2").fill("5");
  await button(page, "Save").click();
  await button(page, "Remove Course").click();
  await answer(page, "Remove");
  await expect(library(page)).toHaveCount(0);
  await button(page, "Undo").click();
  await expectDone(page, "Course", "1 of 11 tasks");
});

test("a link that replaces a book says what it drops, and can be undone", async ({ page, site }) => {
  await editCourse(page, site.url("/study/edit"));
  await field(page, "Tasks in chapter 2").fill("0");
  await button(page, "Save").click();
  await button(page, "Share Course").click();
  const link = await field(page, "Link").inputValue();
  await answer(page, "Close");
  await button(page, "Undo").click();
  await visit(page, link);
  await expect(page.getByText("This drops 1 completed task")).toBeVisible();
  await button(page, "Replace my book").click();
  await button(page, "Undo").click();
  await expect(button(page, "Replace my book")).toBeVisible();
  await visit(page, site.url("/study"));
  await expect(progress(page)).toContainText("1 of 9 tasks");
});

test("a new name offers Rename and Duplicate", async ({ page, site }) => {
  await editCourse(page, site.url("/study/edit"));
  await field(page, "Name").fill("Renamed");
  await expectAccessible(page);
  await button(page, "Rename").click();
  await expect(library(page)).toHaveText(["Renamed"]);
  await field(page, "Name").fill("Copy");
  await button(page, "Duplicate").click();
  await expect(library(page)).toHaveText(["Copy", "Renamed"]);
  await expectDone(page, "Renamed", "1 of 9 tasks");
});

test("a double click removes one row, and Undo brings it back", async ({ page, site }) => {
  await editCourse(page, site.url("/study/edit"));
  await button(page, "Remove chapter 2").dblclick();
  await expect(page.getByText("Removed “B”.")).toBeVisible();
  expect(await rows(page)).toEqual(["1 A 2", "2 C 4"]);
  await button(page, "Undo").click();
  await expect.poll(() => rows(page)).toEqual(["1 A 2", "2 B 3", "3 C 4"]);
});

test("each tab keeps its draft, and takes in what the other saves", async ({ page, context, site }) => {
  await editCourse(page, site.url("/study/edit"));
  await field(page, "Title of chapter 1").fill("First tab");
  const other = await context.newPage();
  await visit(other, site.url("/study/edit"));
  await button(other, "Edit Course").click();
  await field(other, "Tasks in chapter 3").fill("7");
  await page.getByRole("link", { name: "Study", exact: true }).click();
  await expect(page.getByTestId("task")).toBeVisible();
  await reload(page);
  await page.getByRole("link", { name: "Edit books" }).click();
  await expect.poll(() => rows(page)).toEqual(["1 First tab 2", "2 B 3", "3 C 4"]);

  await button(other, "Save").click();
  await expect(page.getByText("changed in another tab")).toBeVisible();
  expect(await rows(page)).toEqual(["1 First tab 2", "2 B 3", "3 C 7"]);
  await page.close();
  await expectAccessible(other);
  await button(other, "Remove the draft of Course").click();
  await button(other, "Undo").click();
  await button(other, "Continue with Course").click();
  await expect.poll(() => rows(other)).toEqual(["1 First tab 2", "2 B 3", "3 C 7"]);
});

test("a double tap or a held key completes one task, and the tick names it", async ({ page, site }) => {
  site.add("three.json", bookFile("Three", [3]));
  await visit(page, site.url("/study"));
  const first = await page.getByTestId("task").innerText();
  await button(page, "Complete").dblclick();
  const card = page.getByRole("region", { name: "Your task" });
  await expect(card.getByText(`${first} is done`)).toContainText("✓");
  await expect(progress(page)).toContainText("1 of 3 tasks");
  await expect(button(card, "Reset")).toHaveCount(0);

  await button(page, "Complete").focus();
  await page.keyboard.down("Enter");
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(progress(page)).toContainText("2 of 3 tasks");
  await button(page, "Complete").dblclick();
  await expect(button(page, "Go again")).toBeVisible();
  await expect(progress(page)).toContainText("3 of 3 tasks");
});

test("a reload keeps each tab's task, and a filter takes away one outside it", async ({ page, context, site }) => {
  site.add("long.json", bookFile("Long", [5000, 5000]));
  await visit(page, site.url("/study"));
  const task = page.getByTestId("task");
  const shown = await task.innerText();
  const other = await context.newPage();
  await visit(other, site.url("/study"));
  await button(other, "Randomize").click();
  await reload(page);
  await expect(task).toHaveText(shown);
  const chapter = shown.startsWith("1.") ? "2" : "1";
  await field(page, "Only chapters").fill(chapter);
  await page.keyboard.press("Enter");
  for (const tab of [page, other]) await expect(tab.getByTestId("task")).toHaveText(new RegExp(`^${chapter}\\.`));
});

test("Down scrolls the page", async ({ page, site }) => {
  await page.setViewportSize({ width: 800, height: 500 });
  await visit(page, site.url("/study"));
  await expect(page.getByTestId("task")).toBeVisible();
  await page.keyboard.press("ArrowDown");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expect(page.getByRole("slider", { name: "Volume" })).toBeHidden();
});

test("Import takes a copy of Slumper's storage, and says where other files go", async ({ page, site }) => {
  await visit(page, site.url("/study/edit"));
  await pick(page, "Import", "all.json", `{"format": "chapter-oracle-export"}`);
  await expect(page.getByText("It is not the file of one book.")).toBeVisible();
  const spent = [{ name: "Waves", custom: true, chapters: [{ fullname: "A", tasks: [{ task: 2 }] }] }];
  const storage = { personalLibrary: `[${bookFile("Waves", [5, 2])}]`, spent: JSON.stringify(spent) };
  await pick(page, "Import", "storage.txt", JSON.stringify(storage));
  await expect(page.getByText("1 book and 1 completed task came from Slumper.")).toBeVisible();
  await expectDone(page, "Waves", "1 of 7 tasks");
});
