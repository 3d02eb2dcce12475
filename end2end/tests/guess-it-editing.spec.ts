// Nothing that an author does in Guess It's editor is lost or guessed at in silence.
import type { Page } from "@playwright/test";
import { blanks, button, deafen, field, goOn, guess, link, listen, otherTab, ownSets, playOwn, rows, sample, setFile } from "../support/guess-it";
import { expect, expectAccessible, reload, test, visit } from "../support/test";

const box = (page: Page) => page.getByLabel("One on each line");
const understood = (page: Page) => page.getByRole("table").getByRole("cell");
const leftOut = (page: Page) => page.getByRole("list", { name: "Left out" }).getByRole("listitem");

async function write(page: Page, title: string): Promise<void> {
  await page.getByLabel("Title").fill(title);
  await expect(page.getByText("Your draft is kept")).toBeVisible();
}

test("the paste box shows what it understood and left out, and can be overruled", async ({ page, site }) => {
  await visit(page, site.url("/guess-it/new"));
  await page.getByText("Paste a list").click();
  await box(page).fill("Sentences\n1. The cat sleeps.,A pet\n2. It purrs.\n3. a,b,c");
  await expect(understood(page)).toHaveText(["The cat sleeps.", "A pet", "It purrs.", ""]);
  await expect(leftOut(page)).toHaveText([/“Sentences”.*heading/, /Numbers and bullets/, /“a b c”.*two columns/]);
  await expect(page.getByLabel("A tip follows")).toHaveValue("A comma");
  await expectAccessible(page);

  await page.getByLabel("A tip follows").selectOption("A tab");
  await page.getByLabel("Keep the first lines").check();
  await page.getByLabel("Keep the numbers").check();
  await expect(leftOut(page)).toHaveCount(0);
  await button(page, "Add to the list").click();
  await expect(field(page, "Sentence 1")).toHaveValue("Sentences");
  await expect(field(page, "Sentence 4")).toHaveValue("3. a,b,c");
});

test("text in the paste box outlasts a reload, and Save does not drop it", async ({ page, site }) => {
  await visit(page, site.url("/guess-it/new"));
  await page.getByText("Paste a list").click();
  await box(page).fill("We sail.\na\tb\tc");
  await expect(page).toHaveURL(/draft=/);
  await reload(page);
  await field(page, "Sentence 1").fill("Land!");
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("isn’t in the list yet");
  await expect(box(page)).toBeFocused();
  await button(page, "Add to the list").click();
  await button(page, "Save").click();
  await expect(page.locator(".gi-counters")).toContainText("1/2");
  await link(page, "Edit").click();
  await expect(box(page)).toHaveValue("a\tb\tc\n");
});

test("two tabs write two sets, and the front page lists their drafts", async ({ page, site }) => {
  await visit(page, site.url("/guess-it/new"));
  const [second, home] = [await otherTab(page), await otherTab(page, site.url("/guess-it"))];
  await write(page, "First");
  await write(second, "Second");
  for (const [tab, title] of [[page, "First"], [second, "Second"]] as const) {
    await reload(tab);
    await expect(tab.getByLabel("Title")).toHaveValue(title);
    await expect(link(home, title)).toBeVisible();
  }
  await expectAccessible(home);
  await link(home, "Write a set").click();
  await expect(home.getByLabel("Title")).toHaveValue("");
  await link(home, "First").click();
  await expect(home.getByLabel("Title")).toHaveValue("First");
});

test("tabs on one set catch up, and one that has slept gets a draft of its own", async ({ page, site }) => {
  await playOwn(page, site.url("/guess-it"), setFile("Sea", ["We sail."]));
  const game = await otherTab(page);
  await link(page, "Edit").click();
  await expect(page.getByLabel("Title")).toBeVisible();
  const [awake, asleep] = [await otherTab(page), await otherTab(page)];
  await deafen(asleep);
  await reload(asleep);
  await expect(asleep.getByLabel("Title")).toHaveValue("Sea");

  await write(page, "Ocean");
  await expect(awake.getByLabel("Title")).toHaveValue("Ocean");
  await field(awake, "Sentence 1").fill("We sail at dawn.");
  await expect(field(page, "Sentence 1")).toHaveValue("We sail at dawn.");
  await button(page, "Save").click();
  await expect(blanks(game)).toHaveCount(4);

  await write(asleep, "Lake");
  await expect(asleep.getByRole("alert")).toContainText("a separate draft");
  await reload(asleep);
  await button(asleep, "Save").click();
  await expect(asleep.getByRole("heading", { level: 1 })).toHaveText("Lake");
  await link(asleep, "All games").click();
  await expect(ownSets(asleep)).toHaveText(["Lake", "Ocean"]);
});

test("a row, a recording, a draft and a set each come back with Undo", async ({ page, site }) => {
  await playOwn(page, site.url("/guess-it"), { name: "french.h5p", buffer: sample("french") });
  await page.getByRole("group").getByRole("button").nth(1).click();
  await guess(page, "a b c d");
  await link(page, "Edit").click();
  const items = page.locator(".gi-items > li");
  await button(page, "Remove sentence 1").dblclick();
  await expect(items).toHaveCount(3);
  await button(page, "Undo").click();
  await expect(field(page, "Sentence 1")).toHaveValue("Ma sœur traverse la forêt.");

  await button(page, "Audio for sentence 1").click();
  await button(page, "Remove the audio").click();
  await button(page, "Done").click();
  await button(page, "Undo").click();
  await expect(button(page, "Audio for sentence 1")).toHaveText("Audio ✓");

  await page.getByLabel("Title").fill("A draft");
  await button(page, "Discard changes").click();
  await button(page, "Discard").click();
  await button(page, "Undo").click();
  await page.getByRole("button", { name: /^Delete Accents/ }).click();
  await button(page, "Delete").click();
  await expect(ownSets(page)).toHaveCount(0);
  await button(page, "Undo").click();

  await ownSets(page).click();
  await expect(rows(page)).toHaveCount(1);
  await link(page, "Edit").click();
  await expect(page.getByLabel("Title")).toHaveValue("A draft");
  await button(page, "Audio for sentence 1").click();
  await listen(button(page, "Listen"));
});

test("Back leads from the preview to the editor", async ({ page, site }) => {
  await visit(page, site.url("/guess-it"));
  await link(page, "Write a set").click();
  await field(page, "Sentence 1").fill("Ahoy");
  await expect(page).toHaveURL(/draft=/);
  await button(page, "Preview").click();
  await guess(page, "ahoy");
  await goOn(page, "End game");
  await page.goBack();
  await expect(field(page, "Sentence 1")).toHaveValue("Ahoy");
  await button(page, "Preview").click();
  await button(page, "Back to the editor").click();
  await expect(field(page, "Sentence 1")).toHaveValue("Ahoy");
  await page.goBack();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Guess It");
});

test("the Share dialog's buttons fit a laptop's screen, under both of its warnings", async ({ page, site }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await playOwn(page, site.url("/guess-it"), { name: "french.h5p", buffer: sample("french") });
  await button(page, "Share").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("img", { name: "QR code" })).toBeVisible();
  await expect(dialog.locator(".notice")).toHaveCount(2);
  expect(await dialog.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  await expect(button(dialog, "Close")).toBeInViewport({ ratio: 1 });
});
