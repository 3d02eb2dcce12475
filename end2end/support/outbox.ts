import type { BrowserContext, Locator, Page } from "@playwright/test";

/** The line on every page that counts the results that wait. */
export const waitingLine = (page: Page): Locator => page.getByText(/^\d+ results? (is|are) waiting to be sent\.$/);

/** As a browser does when its tab comes to the front. */
export async function wake(page: Page): Promise<void> {
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
}

/** Stops the page's timers, so that nothing is sent because a pause has passed. */
export async function stopTimers(page: Page): Promise<void> {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
}

/** The next call to an endpoint reaches the server, but its reply doesn't come back. */
export async function loseNextReply(scope: Page | BrowserContext, endpoint: string): Promise<void> {
  await scope.route(
    `**/api/${endpoint}`,
    async (route) => {
      await route.fetch();
      await route.abort();
    },
    { times: 1 },
  );
}
