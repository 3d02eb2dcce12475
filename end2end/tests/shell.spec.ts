import { expect, expectAccessible, test, visit } from "../support/test";

test("with no books, the site offers the starter series and says how to add more", async ({ page, site }) => {
  await visit(page, site.url());
  await expect(page.getByTestId("series")).toContainText(["Fireside Tales"]);
  await expect(page.getByRole("complementary", { name: "Play on your own books" })).toContainText("books/");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Player’s manual" }).click();
  await expect(page.getByRole("heading", { name: "The quiz" })).toBeVisible();
});
