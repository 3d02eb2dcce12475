// Kindle and FB2 books play as EPUBs do, in the library and as a player's own.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { zipSync } from "fflate";
import { choose, test } from "../support/device";
import { bookChoice, CHAPTERS, namedBook, nextButton, scoreAndMoveOn, truth, waitAfterAnswers } from "../support/quiz";
import { expect, reload, visit } from "../support/test";

/** Each has the text of its `namedBook`, and a cover. */
const sample = (name: string): Buffer => readFileSync(join(import.meta.dirname, "../../app/epub/tests/samples", name));

/** The first record's thirteenth and fourteenth bytes name the encryption. */
function withDrm(kindle: Buffer): Buffer {
  const locked = Buffer.from(kindle);
  locked.writeUInt16BE(2, locked.readUInt32BE(78) + 12);
  return locked;
}

const FILES: [string, Uint8Array][] = [
  ["1.mobi", sample("alder.mobi")],
  ["2.azw3", sample("birch.azw3")],
  ["3.fb2.zip", zipSync({ "cedar.fb2": sample("cedar.fb2") })],
  ["4.kepub", namedBook("Damson")],
  ["5.epub", namedBook("Elm")],
  ["5.mobi", sample("alder.mobi")],
  ["Locked.azw", withDrm(sample("alder.mobi"))],
  ["New.kfx", Buffer.from("CONT\x02\x00")],
];

async function expectRefusals(page: Page): Promise<void> {
  await expect(page.getByRole("term")).toHaveText(["Locked.azw", "New.kfx"]);
  await expect(page.getByRole("definition")).toHaveText([/locked with DRM.*DRM-free copy/, /KFX format.*DRM-free copy/]);
}

async function play(page: Page): Promise<void> {
  const card = page.getByTestId("series").filter({ hasText: "5 books" });
  const widths = () => card.locator("img").evaluateAll((all: HTMLImageElement[]) => all.map((image) => image.naturalWidth));
  await expect.poll(widths).toEqual([40, 40, 40]);
  await card.click();
  await page.getByTestId("mode-normal").click();
  await expect(page.getByTestId("book-choice")).toHaveText(["Alder", "Birch", "Cedar", "Damson", "Elm"]);
  await scoreAndMoveOn(page, 8);
  await reload(page);
  const { book, chapter } = await truth(page);
  await bookChoice(page, book).click();
  await expect(page.getByTestId("chapter-choice")).toContainText(CHAPTERS);
  await page.getByTestId("chapter-choice").nth(chapter).click();
  await nextButton(page).click();
  await expect(page.getByTestId("score")).toHaveText("9");
}

test("books of every format play from the library, and the old API lists only the EPUB", async ({ page, site, request }) => {
  for (const [name, bytes] of FILES) site.add(`Grove/${name}`, bytes);
  await waitAfterAnswers(page);
  await visit(page, site.url());
  await play(page);

  await visit(page, site.url("/quiz/Grove"));
  await expectRefusals(page);
  expect(await (await request.get(site.url("/series.php"))).json()).toEqual([{ id: "Grove", name: "Grove", books: ["5.epub"] }]);
  const file = await request.get(site.url("/books/Grove/1.mobi"));
  expect(file.headers()["content-type"]).toBe("application/x-mobipocket-ebook");
  expect(await file.body()).toEqual(sample("alder.mobi"));
});

test("books of every format play as a player's own, and those that can't are refused by name", async ({ page, site }) => {
  await waitAfterAnswers(page);
  await visit(page, site.url("/own"));
  await choose(page.getByLabel("Choose EPUB files"), ...FILES.filter(([name]) => name !== "5.mobi"));
  await expect(page.getByText("Added 5 books")).toBeVisible();
  await expectRefusals(page);
  await visit(page, site.url());
  await play(page);
});
