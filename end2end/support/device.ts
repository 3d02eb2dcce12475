import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { namedBook } from "./quiz";
import { Relay } from "./relay";
import { test as base, expect } from "./test";

interface Fixtures {
  relay: Relay;
  /** Writes a file that the player has and the server doesn't, and gives its path. */
  onDisk: (path: string, content: string | Uint8Array) => string;
}

export const test = base.extend<Fixtures>({
  relay: async ({ site }, use) => {
    const relay = new Relay(site);
    await relay.start();
    await use(relay);
    await relay.stop();
  },
  onDisk: ({ site }, use) =>
    use((path, content) => {
      const file = join(site.folder, "player", path);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, content);
      return file;
    }),
});

export const link = (scope: Page | Locator, name: string): Locator => scope.getByRole("link", { name, exact: true });

/** Picks files on the page of the player's own books. A name alone stands for its `namedBook`. */
export async function choose(input: Locator, ...books: (string | [file: string, Uint8Array])[]): Promise<void> {
  const files = books.map((book) => (typeof book === "string" ? ([`${book}.epub`, namedBook(book)] as const) : book));
  await input.setInputFiles(files.map(([name, bytes]) => ({ name, mimeType: "", buffer: Buffer.from(bytes) })));
}

export async function addOwnBooks(page: Page, ...names: string[]): Promise<void> {
  await choose(page.getByLabel("Choose EPUB files"), ...names);
  await expect(page.getByText(`Added ${names.length} book`)).toBeVisible();
}

/** Drags files and folders from the disk onto the page, through the browser's own handling. */
export async function drop(page: Page, files: string[]): Promise<void> {
  const browser = await page.context().newCDPSession(page);
  const send = (type: "dragEnter" | "dragOver" | "drop") =>
    browser.send("Input.dispatchDragEvent", { type, x: 180, y: 300, data: { items: [], files, dragOperationsMask: 1 } });
  await send("dragEnter");
  await send("dragOver");
  await expect(page.getByText("Drop your books to play on them")).toBeVisible();
  await send("drop");
}

export const COPIES = "chapter-oracle-cache";
export const OWN_BOOKS = "chapter-oracle-own-books";

/** The keys in one of the app's databases that start with `prefix`. With a `value`, it is first written over theirs. */
export function keysIn(page: Page, name: string, prefix = "", value?: string): Promise<string[]> {
  return page.evaluate(
    async ({ name, prefix, value }) => {
      const result = <T>(request: IDBRequest<T>) =>
        new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
      if (!(await indexedDB.databases()).some((database) => database.name === name)) return [];
      const database = await result(indexedDB.open(name));
      const store = database.transaction("shelf", "readwrite").objectStore("shelf");
      database.close();
      const keys = ((await result(store.getAllKeys())) as string[]).filter((key) => key.startsWith(prefix));
      if (value) await Promise.all(keys.map((key) => result(store.put(new TextEncoder().encode(value), key))));
      return keys;
    },
    { name, prefix, value },
  );
}

/** Waits until the service worker has the whole site, and answers for the page. */
export async function installed(page: Page): Promise<void> {
  const state = () => page.evaluate(() => navigator.serviceWorker.controller?.state);
  await expect.poll(state, { timeout: 60_000 }).toBe("activated");
}
