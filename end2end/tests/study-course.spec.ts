import type { Locator, Page } from "@playwright/test";
import { inSecondBrowser } from "../support/guess-it";
import { bookFile, button, download, field, pick, progress, rows } from "../support/study";
import { expect, expectAccessible, reload, test, visit } from "../support/test";

// Its evening is the next day in UTC.
test.use({ timezoneId: "America/Los_Angeles" });

const evening = (day: number): Date => new Date(`2031-03-${day}T21:00:00-07:00`);
const region = (page: Page, name: string): Locator => page.getByRole("region", { name, exact: true });

test("a new student enters the set exercises, struggles with one, and works towards an exam", async ({ page, site }) => {
  await page.clock.setSystemTime(evening(10));
  await visit(page, site.url("/study"));
  await expect(region(page, "Practise from your textbook")).toContainText("Study picks an exercise");
  await expect(button(page, "Complete")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await page.getByRole("link", { name: "Edit books" }).click();
  await field(page, "Name").fill("Calculus");
  await field(page, "Title of chapter 1").fill("3.2 Limits");
  await page.getByRole("switch", { name: "Type the exercises that were set" }).check();
  const list = field(page, "Tasks in chapter 1");
  await expect(list).toHaveAttribute("inputmode", "text");
  await list.fill("1–5 odd, 42 or so");
  await button(page, "Save").click();
  await expect(list).toBeFocused();
  await expect(list).toHaveAccessibleDescription(/^“42 or so” was not understood/);
  await list.fill("1–5 odd, 42, 50a");
  await expect(list).toHaveAccessibleDescription("5 tasks: 1, 3, 5, 42, 50a");
  await button(page, "Save").click();
  const [, file] = await download(page, button(page, "Export"));
  await expect(page.getByText("Slumper can’t hold the exercises that were set")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Clear").click();
  await pick(page, "Import", "calculus.json", file);
  await expect.poll(() => rows(page)).toEqual(["1 3.2 Limits 1–5 odd, 42, 50a"]);
  await region(page, "Your books").getByRole("link", { name: "Calculus" }).click();

  const [task, card, exam] = [page.getByTestId("task"), region(page, "Your task"), region(page, "Exam")];
  await expect(task).toHaveText(/^3\.2\.(1|3|5|42|50a)$/);
  await page.getByLabel("Exam date").fill("2031-03-09");
  await button(page, "Set").click();
  await expect(exam.getByRole("alert")).toContainText("today or later");
  await page.getByLabel("Exam date").fill("2031-03-20");
  await button(page, "Set").click();
  await expect(exam).toContainText("The exam is in 10 days. 5 tasks are left in the selected chapters. Do 1 a day.");
  await expect(card).toContainText("Today: 0 of 1");
  const hard = await task.innerText();
  await button(page, "Struggled").click();
  await expect(card).toContainText(`${hard} comes back tomorrow`);
  await button(page, "Complete").click();
  await expect(card).toContainText("Today: 1 of 1. You have done today’s share.");
  await progress(page).getByText("Limits").click();
  for (const name of ["1", "3", "5", "42", "50a"].map((exercise) => `3.2.${exercise}`)) {
    if (name !== hard) await page.getByRole("checkbox", { name: `Task ${name}`, exact: true }).check();
  }
  await expect(card).toContainText("That is all for today");
  await expect(region(page, "Coming back")).toContainText("Nothing is due today");
  await expectAccessible(page);

  await page.clock.setSystemTime(evening(11));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await expect(task).toHaveText(hard);
  await reload(page);
  await expect(region(page, "Practise from your textbook")).toBeHidden();
  await expect(region(page, "Coming back")).toContainText("1 task is due today");
  await expect(card).toContainText("Today: 0 of 1");
  await button(page, "Struggled").click();
  await expect(region(page, "Coming back")).toContainText("in 3 days");
  await page.getByRole("button", { name: "Try now" }).click();
  await expect(card).toContainText("You struggled with this one before.");
  await button(page, "Complete").click();
  await expect(card).toContainText("The book is finished");
  await expect(region(page, "Coming back")).toBeHidden();

  await button(page, "Remove the date").click();
  await expect(page.getByLabel("Exam date")).toHaveValue("");
  await button(page, "Undo").click();
  await expect(page.getByLabel("Exam date")).toHaveValue("2031-03-20");
});

test("a sitting mixes books, and the export file takes it all to another browser", async ({ page, browser, site }) => {
  for (const name of ["Algebra", "Biology", "Chemistry"]) site.add(`${name}.json`, bookFile(name, [1]));
  await visit(page, site.url("/study"));
  await page.getByLabel("Exam date").fill("2099-01-01");
  await button(page, "Set").click();
  await page.getByText("Mix several books").click();
  await page.getByRole("checkbox", { name: "Chemistry" }).check();
  const card = region(page, "Your task");
  await expect(card).toContainText("Algebra");
  await button(page, "Struggled").click();
  await expect(card).toContainText("Chemistry");
  await expect(region(page, "Coming back")).toContainText("A (Algebra)");
  await expectAccessible(page);
  await button(page, "Undo 1").click();
  await expect(card).toContainText("Algebra");
  await expect(region(page, "Coming back")).toBeHidden();
  await button(page, "Struggled").click();
  await expect(card).toContainText("Chemistry");

  await visit(page, site.url("/transfer"));
  const [name, file] = await download(page, page.getByRole("button", { name: /^Export/ }));
  await inSecondBrowser(browser, async (other) => {
    await visit(other, site.url("/transfer"));
    await pick(other, "Import a file", name, file);
    await expect.poll(() => other.evaluate(() => localStorage.getItem("study.mix"))).not.toBeNull();
    await visit(other, site.url("/study"));
    await expect(other.getByText("Mixing 2 books")).toBeVisible();
    await other.getByRole("button", { name: "Try now" }).click();
    await expect(other.getByLabel("Exam date")).toHaveValue("2099-01-01");
  });
});
