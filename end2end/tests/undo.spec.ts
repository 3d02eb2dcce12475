// The Undo bar that every activity shares, tried in Study's editor.
import { link } from "../support/device";
import { button, field } from "../support/study";
import { expect, expectAccessible, test, visit } from "../support/test";

test("removals are undone in reverse, until the bar is dismissed or the page is left", async ({ page, site }) => {
  await visit(page, site.url("/study/edit"));
  const bar = page.locator(".undo-bar");
  await expect(bar.getByRole("button")).toHaveCount(0);
  for (const [at, title] of ["Ash", "Beech", "Cherry"].entries()) {
    if (at) await button(page, "Add a chapter").click();
    await field(page, `Title of chapter ${at + 1}`).fill(title);
  }
  for (const title of ["Ash", "Beech"]) {
    await button(page, "Remove chapter 1").click();
    await expect(bar).toContainText(title);
  }
  await expect(bar).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await button(bar, "Undo").dblclick();
  await expect(bar).toContainText("Ash");
  await expect(field(page, "Title of chapter 1")).toHaveValue("Beech");

  await button(bar, "Dismiss").press("Enter");
  await expect(bar.getByRole("button")).toHaveCount(0);
  await expect(page.getByRole("main")).toBeFocused();

  await button(page, "Remove chapter 1").click();
  await expect(bar).toContainText("Beech");
  await link(page, "Guess It").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Guess It");
  await expect(bar.getByRole("button")).toHaveCount(0);
});
