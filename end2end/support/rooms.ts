import type { BrowserContext, Locator, Page } from "@playwright/test";
import { nameBook, strip } from "./pinpoint";
import { CHAPTERS } from "./quiz";
import { test as base, expect, visit } from "./test";

export const TV = { width: 1920, height: 1080 };

/** What a browser logs while the server is down, or a proxy answers for it. */
export const SERVER_AWAY = /net::ERR_(CONNECTION_\w+|EMPTY_RESPONSE|INCOMPLETE_CHUNKED_ENCODING|FAILED)|status of 502/;

export const test = base.extend<{ newPhone: () => Promise<Page> }>({
  /** A browser of its own. An error in its console fails the test. */
  newPhone: async ({ browser, expectedErrors }, use) => {
    const contexts: BrowserContext[] = [];
    const errors: string[] = [];
    await use(async () => {
      const context = await browser.newContext();
      contexts.push(context);
      context.on("console", (message) => {
        if (message.type() === "error") errors.push(`${message.text()} (${message.location().url})`);
      });
      context.on("weberror", (error) => errors.push(error.error().message));
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors.filter((error) => !expectedErrors.some((pattern) => pattern.test(error)))).toEqual([]);
  },
});

export const button = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });

/** Makes a room from the series' page that is open, and gives its code. */
export async function makeRoom(host: Page): Promise<string> {
  await host.getByTestId("room-make").click();
  await expect(host.getByTestId("room-code")).toHaveText(/^[A-Z]{6}$/);
  return host.getByTestId("room-code").innerText();
}

/** Picks options in the host's settings, by their lists' labels. */
export async function choose(host: Page, options: Record<string, string>): Promise<void> {
  await button(host, "Settings").click();
  for (const [name, label] of Object.entries(options)) {
    await host.getByRole("combobox", { name }).selectOption({ label });
  }
  await button(host, "Done").click();
}

export async function giveName(phone: Page, name: string): Promise<void> {
  await phone.getByTestId("player-name").fill(name);
  await phone.getByTestId("player-name").press("Enter");
}

export async function join(phone: Page, url: string, name: string): Promise<Page> {
  await visit(phone, url);
  await giveName(phone, name);
  await expect(phone.getByTestId("score")).toHaveText("0");
  return phone;
}

/** Presses the host's main button, once it has this label. */
export async function go(host: Page, label: string): Promise<void> {
  await expect(host.getByTestId("room-go")).toHaveText(label);
  await host.getByTestId("room-go").click();
}

/** Pins the right chapter of a `namedBook`, after naming the right book or a wrong one, or pins a wrong chapter. */
export async function pin(phone: Page, how: "right" | "wrong book" | "wrong chapter" = "right"): Promise<void> {
  const { chapter } = await nameBook(phone, how !== "wrong book");
  await strip(phone).fill(String(((chapter + Number(how === "wrong chapter")) % CHAPTERS.length) + 1));
  await strip(phone).press("Enter");
}
