import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";

/** The path of one of the Slumper files that the rules are tested on. */
export const sample = (version: string): string =>
  join(import.meta.dirname, `../../app/games/study/src/tests/samples/book-${version}.json`);

/** A book file whose chapters are called A, B, C and so on. */
export function bookFile(name: string, counts: number[], more: object = {}): string {
  const chapters = counts.map((count, at) => ({
    fullname: String.fromCharCode(65 + (at % 26)),
    tasks: Array.from({ length: count }, (_, task) => ({ task: task + 1 })),
  }));
  return JSON.stringify({ name, chapters, ...more });
}

export const button = (within: Page | Locator, name: string): Locator =>
  within.getByRole("button", { name, exact: true });

export const field = (page: Page, name: string): Locator => page.getByRole("textbox", { name, exact: true });

export const chapterBox = (page: Page, number: number): Locator =>
  page.getByRole("checkbox", { name: `Chapter ${number}:` });

export const progress = (page: Page): Locator => page.getByRole("region", { name: "Progress" });

/** Presses a button of the dialog that is open. */
export const answer = (page: Page, name: string): Promise<void> => button(page.getByRole("dialog"), name).click();

export const pick = (page: Page, label: string, name: string, content: string | Uint8Array): Promise<void> =>
  page.getByLabel(label, { exact: true }).setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

/** The name and text of the file that a button gives. */
export async function download(page: Page, from: Locator): Promise<[string, string]> {
  const [file] = await Promise.all([page.waitForEvent("download"), from.click()]);
  return [file.suggestedFilename(), readFileSync(await file.path(), "utf8")];
}

/** The editor's rows, each as `position title count`. */
export const rows = (page: Page): Promise<string[]> =>
  page
    .locator(".study-row:has(input)")
    .evaluateAll((all) => all.map((row) => [...row.querySelectorAll("input")].map((input) => input.value).join(" ")));

/** From now on, notes the pitch and peak gain of every note that a page plays. */
export async function listen(page: Page): Promise<() => Promise<{ pitch: number; gain: number }[]>> {
  const notes: { pitch: number; gain: number }[] = [];
  await page.exposeFunction("heard", (pitch: number, gain: number) => notes.push({ pitch, gain }));
  await page.addInitScript(`
    let peak = 0;
    const { linearRampToValueAtTime } = AudioParam.prototype;
    AudioParam.prototype.linearRampToValueAtTime = function (value, time) {
      return linearRampToValueAtTime.call(this, (peak = value), time);
    };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (time) {
      window.lastNote = heard(this.frequency.value, peak);
      start.call(this, time);
    };
  `);
  return async () => {
    await page.evaluate("window.lastNote");
    return notes.splice(0);
  };
}

/** Fills `localStorage` under the key "filler", all but so many characters. */
export async function fillStorage(page: Page, room = 0): Promise<void> {
  await page.evaluate((room) => {
    let length = 0;
    for (let more = 1 << 23; more > 0; more >>= 1) {
      try {
        localStorage.setItem("filler", "x".repeat(length + more));
        length += more;
      } catch {
        // A smaller piece may still fit.
      }
    }
    localStorage.setItem("filler", "x".repeat(length - room));
  }, room);
}
