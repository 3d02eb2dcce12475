import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { Site } from "./site";

export { expect };

interface Fixtures {
  /** A running server of the test's own. */
  site: Site;
  /** The console errors that a test provokes on purpose. Any other fails it. */
  expectedErrors: RegExp[];
}

/** The browser fetches the tab's icon when it likes, which may be while a test restarts the server. */
const ICON_MISSED_SERVER = /net::ERR_(CONNECTION_\w+|EMPTY_RESPONSE) \(\S+\/favicon\.(png|ico)\)$/;

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = new Site();
    await site.start();
    await use(site);
    await site.remove();
  },
  expectedErrors: [
    // Needing `site` keeps the server up until the errors are counted, so a request on its way isn't cut off.
    async ({ context, site }, use) => {
      void site;
      const errors: string[] = [];
      const expected: RegExp[] = [ICON_MISSED_SERVER];
      context.on("console", (message) => {
        if (message.type() === "error") errors.push(`${message.text()} (${message.location().url})`);
      });
      context.on("weberror", (error) => errors.push(error.error().message));
      await use(expected);
      expect(errors.filter((error) => !expected.some((pattern) => pattern.test(error)))).toEqual([]);
    },
    { auto: true },
  ],
});

export async function hydrated(page: Page): Promise<void> {
  await expect(page.locator("html[data-hydrated]")).toBeAttached({ timeout: 60_000 });
}

/** Opens an address and waits until its controls answer. */
export async function visit(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await hydrated(page);
}

export async function reload(page: Page): Promise<void> {
  await page.reload();
  await hydrated(page);
}

async function violations(page: Page, colorScheme: "light" | "dark", rule?: string): Promise<string[]> {
  await page.emulateMedia({ colorScheme });
  const axe = new AxeBuilder({ page }).setLegacyMode();
  const found = await (rule ? axe.withRules(rule) : axe).analyze();
  return found.violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${colorScheme} ${id}: ${node.html} ${node.failureSummary}`),
  );
}

/** axe-core finds no violation in light or dark, and nothing sticks out sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  // Only colours differ between the two.
  expect([...(await violations(page, "dark", "color-contrast")), ...(await violations(page, "light"))]).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

/** All text has the contrast of WCAG AA, in light and dark. */
export async function expectLegible(page: Page, theme: string): Promise<void> {
  for (const scheme of ["dark", "light"] as const) {
    expect(await violations(page, scheme, "color-contrast"), theme).toEqual([]);
  }
}
