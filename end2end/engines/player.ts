// What a journey can do in Firefox and WebKit. Each step waits for its element, as Playwright's do.
import { writeFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import type { WebDriver, WebElement } from "selenium-webdriver";
import { Site } from "../support/site";
import { Engine, type EngineName } from "./drivers";
import { ERRORS, ErrorTap } from "./error-tap";

export { expect };

const OFTEN = { intervals: [50, 100, 200], timeout: 40_000 };

/** The selector of a page hook. */
export const hook = (name: string): string => `[data-testid="${name}"]`;

export class Player {
  constructor(
    readonly browser: WebDriver,
    private readonly server: ErrorTap,
  ) {}

  /** Runs a function in the page. It can use only its arguments. */
  inPage<T, A extends unknown[]>(work: (...args: A) => T, ...args: A): Promise<Awaited<T>> {
    return this.browser.executeScript(work, ...args);
  }

  async visit(path: string): Promise<void> {
    await this.browser.get(this.server.url(path));
    await this.find("html[data-hydrated]");
  }

  /** Goes there as a link would, which is much quicker than loading the app again. */
  async follow(path: string): Promise<void> {
    await this.inPage((href) => {
      const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
      link.click();
      link.remove();
    }, path);
    await expect.poll(() => this.inPage(() => location.pathname), OFTEN).toBe(path);
  }

  /** WebDriver's own refresh goes past the service worker. */
  async reload(): Promise<void> {
    await this.inPage(() => {
      delete document.documentElement.dataset.hydrated;
      location.reload();
    });
    await this.find("html[data-hydrated]");
  }

  /** Waits until the service worker has the whole site, and then stops the server. */
  async goOffline(): Promise<void> {
    // It takes the page over last of all. WebKit may go on calling it "activating".
    await expect.poll(() => this.inPage(() => navigator.serviceWorker.controller !== null), OFTEN).toBe(true);
    await this.server.stop();
  }

  /** The first element in view of a CSS selector that holds `text`. */
  async find(selector: string, text = ""): Promise<WebElement> {
    const look = (selector: string, text: string) =>
      [...document.querySelectorAll(selector)].find((it) => it.getClientRects().length && it.textContent?.includes(text));
    let found: unknown;
    await expect(async () => {
      found = await this.inPage(look, selector, text);
      expect(found, `${selector} with "${text}"`).toBeTruthy();
    }).toPass(OFTEN);
    return found as WebElement;
  }

  async click(selector: string, text = ""): Promise<void> {
    await expect(async () => {
      const element = await this.find(`:is(${selector}):not(:disabled)`, text);
      // In the middle, no bar that is fixed to an edge covers it.
      await this.inPage((it) => {
        const target = it as unknown as Element;
        target.scrollIntoView({ block: "center" });
        target.addEventListener("click", () => sessionStorage.removeItem("test.aimed"), { once: true });
        sessionStorage.setItem("test.aimed", "");
      }, element);
      await element.click();
      // What loads late may have moved the element from under the pointer.
      const hasMissed = () => this.inPage(() => sessionStorage.getItem("test.aimed") !== null);
      await expect.poll(hasMissed, { intervals: [50], timeout: 5_000 }).toBe(false);
    }).toPass(OFTEN);
  }

  /** WebDriver's own `getText` gives nothing while the text fades in. */
  async text(selector: string): Promise<string> {
    return this.inPage((it) => (it as unknown as HTMLElement).innerText.trim(), await this.find(selector));
  }

  /** Types into a field, or gives a file input its paths, one a line. */
  async type(selector: string, keys: string): Promise<void> {
    await (await this.find(selector)).sendKeys(keys);
  }
}

interface Fixtures {
  site: Site;
  /** A new browser. An error in any of its pages fails the test. */
  player: Player;
}

export const test = base.extend<Fixtures, { engine: Engine }>({
  engine: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use, { project }) => {
      const engine = new Engine(project.name as EngineName);
      await engine.start();
      await use(engine);
      await engine.stop();
    },
    { scope: "worker" },
  ],
  // eslint-disable-next-line no-empty-pattern -- As above.
  site: async ({}, use) => {
    const site = new Site();
    await site.start();
    await use(site);
    await site.remove();
  },
  player: async ({ engine, site }, use, info) => {
    const server = new ErrorTap(site);
    const [browser] = await Promise.all([engine.open(), server.start()]);
    const player = new Player(browser, server);
    await use(player);
    try {
      if (info.status !== "passed") {
        writeFileSync(info.outputPath("page.png"), await browser.takeScreenshot(), "base64");
      }
      expect(await player.inPage((key) => sessionStorage.getItem(key), ERRORS), "errors in the page").toBeNull();
    } finally {
      await browser.quit();
      await server.stop();
    }
  },
});
