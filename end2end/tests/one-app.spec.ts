// The site is one app: no link reloads it, areas come on demand, and each activity's style stays in its own pages.
import type { Page } from "@playwright/test";
import { addOwnBooks, link } from "../support/device";
import { addGrove, answer } from "../support/quiz";
import { button, progress } from "../support/study";
import { expect, expectAccessible, hydrated, test, visit } from "../support/test";

/** The WASM of an area, or of code that areas share. */
const isChunk = ({ pathname }: URL): boolean => pathname.endsWith(".wasm") && !/(chapter-oracle|reader)\.wasm/.test(pathname);

const heading = (page: Page) => page.getByRole("heading", { level: 1 });

test.beforeEach(({ site }) => addGrove(site));

for (const base of ["/", "/games"]) {
  test(`no link reloads the page, so books that can't be stored outlast a tour, under ${base} @dist`, async ({ page, site }) => {
    await site.start(["--base-path", base]);
    const documents: string[] = [];
    page.on("request", (request) => void (request.isNavigationRequest() && documents.push(request.url())));
    // A script of the page's can't block the worker's storage.
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(site.home).origin, quotaSize: 1 });
    await visit(page, site.url());
    await link(page, "your own books").click();
    await addOwnBooks(page, "Rowan");
    await expect(page.getByRole("alert")).toContainText("only until you reload");

    for (const [name, title] of [
      ["Guess It", /^Guess It/],
      ["Study", /Study/],
      ["Edit books", /books/i],
      ["Back up or move your data", /^Back up or move your data/],
      ["Player’s manual", /^Player’s manual/],
      ["Book files and problems", /^Book files and problems/],
      ["Quiz", /^Choose a series/],
    ] as const) {
      await link(page, name).first().click();
      await expect(page).toHaveTitle(title);
    }
    await page.getByTestId("series").filter({ hasText: "Grove" }).click();
    await page.getByTestId("mode-daily").click();
    await expect(button(page, "Play")).toBeVisible();
    await page.goBack();
    await page.goBack();
    await page.getByTestId("series").filter({ hasText: "Rowan" }).click();
    await page.getByTestId("mode-normal").click();
    await answer(page);
    await expect(page.getByTestId("score")).toHaveText("1");
    expect(documents).toEqual([site.url()]);
  });
}

test("one activity's rules reach no other's pages @dist", async ({ page, site }) => {
  const isStyled = (className: string): Promise<boolean> =>
    page.getByRole("main").evaluate((main, className) => {
      const [plain, classed] = ["", className].map((name) => {
        const probe = main.appendChild(Object.assign(document.createElement("div"), { className: name }));
        const style = getComputedStyle(probe);
        const values = [...style].map((property) => style.getPropertyValue(property)).join();
        probe.remove();
        return values;
      });
      return plain !== classed;
    }, className);
  const classes = { "/": "series-card", "/guess-it": "gi-rows", "/study": "study-row" };
  for (const [path, own] of Object.entries(classes)) {
    await visit(page, site.url(path));
    for (const name of Object.values(classes)) expect(await isStyled(name), `.${name} at ${path}`).toBe(name === own);
  }
});

test.describe("an area's code @dist-only", () => {
  test("is not needed to play, and only the end screen's is fetched meanwhile", async ({ page, context, site }) => {
    let release = (): void => {};
    const released = new Promise<void>((resolve) => (release = resolve));
    const areas: string[] = [];
    await context.route(isChunk, (route) => {
      areas.push(...(/split_\w+/.exec(route.request().url()) ?? []));
      return released.then(() => route.continue());
    });
    await visit(page, site.url());
    await page.getByTestId("series").click();
    await expect(page.getByTestId("mode-normal")).toBeVisible();
    expect(areas).toEqual([]);
    await page.getByTestId("mode-normal").click();
    await answer(page);
    await expect(page.getByTestId("score")).toHaveText("1");
    await expect.poll(() => areas).toEqual(["split_around_run"]);
    release();
    await button(page, "End run").click();
    await expect(page.getByTestId("run-over")).toContainText("1 point");
    expect(areas).toEqual(["split_around_run"]);
  });

  test("comes behind a sign, and doesn't pull back a player who has left", async ({ page, context, site }) => {
    let release = (): void => {};
    const released = new Promise<void>((resolve) => (release = resolve));
    await context.route(isChunk, (route) => released.then(() => route.continue()));
    await visit(page, site.url());
    await link(page, "Study").click();
    await expect(page.getByText("Turning the page…")).toBeVisible();
    await expectAccessible(page);
    await link(page, "Guess It").click();
    release();
    await expect(heading(page)).toHaveText("Guess It");
    await link(page, "Study").click();
    await expect(progress(page)).toBeVisible();
  });

  for (const way of ["a link", "its address"]) {
    test(`can be asked for again when it failed to come, after ${way}`, async ({ page, context, site, expectedErrors }) => {
      expectedErrors.push(/Failed to load resource|Failed to fetch/);
      await context.route(isChunk, (route) => route.abort());
      await page.goto(site.url(way === "a link" ? "/" : "/study"));
      await hydrated(page);
      if (way === "a link") await link(page, "Study").click();
      await expect(page.getByRole("alert")).toContainText("couldn’t be fetched");
      await button(page, "Try again").click();
      await expect(page.getByRole("alert")).toContainText("couldn’t be fetched");
      await context.unrouteAll();
      await button(page, "Try again").click();
      await button(page, "Complete").click();
      await expect(progress(page)).toContainText(/1 of \d+ tasks/);
    });
  }
});

test("an asset is the same in brotli, in gzip and unpacked @dist-only", async ({ site }) => {
  const address = new URL(/"(\/[^"]+\.wasm)"/.exec(await (await fetch(site.url())).text())?.[1] ?? "", site.home);
  const bodies: Buffer[] = [];
  for (const encoding of ["br", "gzip", "gzip", "identity"]) {
    const reply = await fetch(address, { headers: { "accept-encoding": encoding } });
    expect(reply.headers.get("content-encoding") ?? "identity").toBe(encoding);
    bodies.push(Buffer.from(await reply.arrayBuffer()));
  }
  expect(bodies.map((body) => body.subarray(0, 4).toString() === "\0asm" && body.equals(bodies[0]))).toEqual([true, true, true, true]);
});
