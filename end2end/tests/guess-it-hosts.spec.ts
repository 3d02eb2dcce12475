// Exported packages on a real H5P host.
import type { Page } from "@playwright/test";
import { button, downloaded, link, playOwn, sample, setFile } from "../support/guess-it";
import { uploadToHost } from "../support/h5p-host";
import { expect, expectAccessible, test } from "../support/test";

const exported = async (page: Page, by = "Export .h5p"): Promise<Buffer> => (await downloaded(page, button(page, by))).buffer;
const upload = (minor: number, file: Buffer) => uploadToHost(test.info().outputPath(), minor, file);
const caveats = (page: Page) => page.locator(".gi-exported li");

test("a host takes a plain set, and the author can name the host's version", async ({ page, site }) => {
  await playOwn(page, site.url("/guess-it"), setFile("Plain", ["We sail at dawn."]));
  const plain = await exported(page);
  expect(await upload(5, plain)).toMatchObject({ title: "Plain", sentences: ["We sail at dawn."] });
  await expect(page.getByText("exported for version 1.5")).toBeVisible();
  await expect(caveats(page)).toHaveCount(0);
  await expect(upload(8, plain)).rejects.toThrow("install-missing-libraries");

  await page.getByLabel("Version on your H5P host").selectOption("1.8");
  await upload(8, await exported(page, "Export again"));

  await link(page, "Edit").click();
  await expect(page.getByLabel("Title")).toBeVisible();
  await page.getByLabel("Version on your H5P host").selectOption("1.7");
  await button(page, "Save").click();
  const chosen = await exported(page);
  await upload(7, chosen);

  await playOwn(page, site.url("/guess-it"), { name: "again.h5p", buffer: chosen });
  await upload(7, await exported(page));
});

test("a host takes recordings, and a title and a language that had to be cut", async ({ page, site }) => {
  await playOwn(page, site.url("/guess-it"), { name: "french.h5p", buffer: sample("french") });
  const french = await upload(5, await exported(page));
  expect(french.sentences).toHaveLength(4);
  expect(french.recordings).toEqual([expect.stringMatching(/\.wav$/)]);

  await playOwn(page, site.url("/guess-it"), setFile("Слова ".repeat(25), ["Bon dia."], { language: "ca-ES-valencia" }));
  const { title, language } = await upload(5, await exported(page));
  expect([Buffer.byteLength(title) <= 255, language]).toEqual([true, "ca-ES"]);
  await expect(caveats(page)).toHaveText([/title is too long/, /“ca-ES”/]);
});

test("an export says which words and tries a host will change", async ({ page, site }) => {
  await playOwn(page, site.url("/guess-it"), setFile("Mots", ["élève", "table", "книга"], { kind: "wordle", settings: { maxTries: 3 } }));
  await upload(6, await exported(page));
  await expect(caveats(page)).toHaveText([/empty the word “КНИГА”/, /6 tries, not 3/]);
  await expectAccessible(page);
  await page.getByLabel("Version on your H5P host").selectOption("1.5");
  await exported(page, "Export again");
  await expect(caveats(page).first()).toContainText("2 words, such as “ÉLÈVE”");
});
