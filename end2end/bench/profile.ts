import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type BrowserContext, type CDPSession, chromium, type LaunchOptions, type Page } from "@playwright/test";
import { installPlayer, type Orders } from "./player";

export const CPU_SLOWDOWN = 4;

export interface Tab {
  page: Page;
  session: CDPSession;
  /** Enters the address, and gives what the player's task gave. */
  visit: <T>(address: string) => Promise<T>;
}

/** A browser profile on disk. Unlike a private window, it caches files and compiled code as a player's browser does. */
export class Profile {
  private constructor(
    private readonly context: BrowserContext,
    private readonly folder: string,
  ) {}

  static async open(launchOptions: LaunchOptions): Promise<Profile> {
    const folder = mkdtempSync(join(tmpdir(), "chapter-oracle-profile-"));
    const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
    return new Profile(await chromium.launchPersistentContext(folder, { ...launchOptions, ...phone }), folder);
  }

  /** Runs `work` in a new tab. An error in the page spoils the benchmark, so it stops it. */
  async inTab<T>(orders: Orders | undefined, slowed: boolean, work: (tab: Tab) => Promise<T>): Promise<T> {
    const page = await this.context.newPage();
    const failed = new Promise<never>((_, reject) => page.on("pageerror", reject));
    const session = await this.context.newCDPSession(page);
    if (slowed) await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
    if (orders) await page.addInitScript(installPlayer, orders);
    const visit = async <Result>(address: string): Promise<Result> => {
      await page.goto(address, { waitUntil: "commit" });
      return page.evaluate(() => window.played as Promise<Result>);
    };
    try {
      return await Promise.race([work({ page, session, visit }), failed]);
    } finally {
      await page.close();
    }
  }

  /** Makes the next visit to the address a first one. */
  async forget(address: string): Promise<void> {
    await this.inTab(undefined, false, async ({ session }) => {
      await session.send("Storage.clearDataForOrigin", { origin: new URL(address).origin, storageTypes: "all" });
      await session.send("Network.clearBrowserCache");
    });
  }

  async close(): Promise<void> {
    await this.context.close();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
