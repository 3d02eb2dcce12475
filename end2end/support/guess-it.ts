import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser, Locator, Page } from "@playwright/test";
import { strToU8, zipSync } from "fflate";
import { expect, visit } from "./test";

/** What is left of a phone's screen above its keyboard. */
export const ABOVE_KEYBOARD = { width: 360, height: 300 };

export function sample(name: "sentences" | "french" | "wordle"): Buffer {
  return readFileSync(join(import.meta.dirname, `../../app/games/guess-it/src/tests/samples/${name}.h5p`));
}

/** A package with this `content.json`. */
export function h5p(title: string, content: object, mainLibrary = "H5P.GuessIt"): Buffer {
  const json = (value: object): Uint8Array => strToU8(JSON.stringify(value));
  const manifest = json({ title, language: "en", mainLibrary });
  return Buffer.from(zipSync({ "h5p.json": manifest, "content/content.json": json(content) }));
}

export const button = (scope: Page | Locator, name: string): Locator => scope.getByRole("button", { name, exact: true });

export const blanks = (page: Page): Locator => page.getByRole("textbox", { name: /^(Blank|Letter|Case) \d/ });

export const values = (fields: Locator): Promise<string[]> =>
  fields.evaluateAll((all) => all.map((field) => (field as HTMLInputElement).value));

/** The checked rows, oldest first. */
export const rows = (page: Page): Locator => page.locator(".gi-rows > li");

/** Types into the open blanks and checks them, with the keyboard alone. */
export async function guess(page: Page, text: string): Promise<void> {
  await expect(page.locator("input.gi-blank:read-write").first()).toBeFocused();
  await page.keyboard.type(text);
  if (await page.locator("[data-kind=sentences] input:focus").count()) await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
}

/** Presses the button that has the focus once an item is finished. */
export async function goOn(page: Page, name: string): Promise<void> {
  await expect(button(page, name)).toBeFocused();
  await page.keyboard.press("Enter");
}

export async function totals(page: Page): Promise<Record<string, string>> {
  await expect(page.getByRole("term").first()).toBeVisible();
  const numbers = await page.getByRole("definition").allInnerTexts();
  const labels = await page.getByRole("term").allInnerTexts();
  return Object.fromEntries(labels.map((label, index) => [label, numbers[index]]));
}

export async function downloaded(page: Page, from: Locator): Promise<{ name: string; buffer: Buffer }> {
  const [download] = await Promise.all([page.waitForEvent("download"), from.click()]);
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
}

export async function importFile(page: Page, file: { name: string; buffer: Buffer }): Promise<void> {
  await page.getByLabel("Import an .h5p file").setInputFiles({ ...file, mimeType: "application/octet-stream" });
}

/** Presses a play button, and waits until its recording has played to the end. */
export async function listen(play: Locator): Promise<void> {
  const audio = play.locator("+ audio");
  const element = await audio.elementHandle();
  expect(await element?.evaluate((player: HTMLAudioElement) => player.played.length)).toBe(0);
  await play.click();
  await expect.poll(() => element?.evaluate((player: HTMLAudioElement) => player.ended)).toBe(true);
}

/** Runs `use` in a browser that shares no storage with the test's own, and that may log no error either. */
export async function inSecondBrowser(browser: Browser, use: (page: Page) => Promise<void>): Promise<void> {
  const context = await browser.newContext();
  const errors: string[] = [];
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  context.on("weberror", (error) => errors.push(error.error().message));
  await use(await context.newPage());
  await context.close();
  expect(errors).toEqual([]);
}

/** A set in our own JSON. */
export function setFile(title: string, texts: string[], more: object = {}): { name: string; buffer: Buffer } {
  const set = { format: "guess-it", version: 1, title, language: "en", items: texts.map((text) => ({ text })), ...more };
  return { name: "set.json", buffer: Buffer.from(JSON.stringify(set)) };
}

export const field = (page: Page, name: string): Locator => page.getByRole("textbox", { name, exact: true });

export const link = (page: Page, name: string): Locator => page.getByRole("link", { name, exact: true });

export const ownSets = (page: Page): Locator => page.getByRole("region", { name: "Your sets" }).locator(".gi-card-title");

/** Imports a set, and opens its game. */
export async function playOwn(page: Page, home: string, file: { name: string; buffer: Buffer }): Promise<void> {
  await visit(page, home);
  await importFile(page, file);
  await expect(page.getByText("was imported")).toBeVisible();
  await ownSets(page).first().click();
  await expect(button(page, "Share")).toBeVisible();
}

/** A second tab of the same browser. */
export async function otherTab(page: Page, url = page.url()): Promise<Page> {
  const tab = await page.context().newPage();
  await visit(tab, url);
  return tab;
}

/** From its next load on, the tab hears nothing of other tabs' changes, like one that a phone has put to sleep. */
export async function deafen(page: Page): Promise<void> {
  await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
}
