// A double tap or a double click acts once, and nothing else is held back.
import type { Locator, Page } from "@playwright/test";
import { addGrove, bookChoice, nextButton, startRun, truth, waitAfterAnswers } from "../support/quiz";
import { bookFile, button, progress } from "../support/study";
import { expect, test, visit } from "../support/test";

interface Point {
  x: number;
  y: number;
}

async function middle(control: Locator): Promise<Point> {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await control.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Taps the points with no time between, as the shield keeps it: its clock is stopped, however slow the machine. */
async function tapQuickly(page: Page, ...points: Point[]): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  for (const { x, y } of points) {
    await page.touchscreen.tap(x, y);
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  }
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 1 });
}

const twice = {
  finger: (page: Page, at: Point) => tapQuickly(page, at, { x: at.x + 6, y: at.y - 4 }),
  mouse: (page: Page, { x, y }: Point) => page.mouse.dblclick(x, y, { delay: 40 }),
};

test.use({ hasTouch: true });
test.beforeEach(({ site }) => site.add("sums.json", bookFile("Sums", [20])));

for (const [pointer, double] of Object.entries(twice)) {
  test(`a chapter that a ${pointer} hits twice shows its answer`, async ({ page, site }) => {
    addGrove(site);
    await waitAfterAnswers(page);
    await startRun(page, site, "normal");
    const asked = await page.getByTestId("passage").innerText();
    await bookChoice(page, (await truth(page)).book).click();
    // The last chapter lies where Next comes.
    await double(page, await middle(page.getByTestId("chapter-choice").last()));
    await expect(nextButton(page)).toBeFocused();
    await expect(page.getByTestId("passage")).toContainText(asked);
  });

  test(`a button that a ${pointer} hits twice acts once, and then again`, async ({ page, site }) => {
    await visit(page, site.url("/study"));
    await double(page, await middle(button(page, "Complete")));
    await expect(progress(page)).toContainText("1 of 20 tasks");
    await (pointer === "finger" ? button(page, "Complete").tap() : button(page, "Complete").click());
    await expect(progress(page)).toContainText("2 of 20 tasks");

    await button(page, "Complete").evaluate((control) => control.setAttribute("data-repeats", ""));
    await button(page, "Complete").click({ trial: true });
    await double(page, await middle(button(page, "Complete")));
    await expect(progress(page)).toContainText("4 of 20 tasks");
  });

  test(`a dialog that opens under a ${pointer} doesn't get its second hit`, async ({ page, site }) => {
    await visit(page, site.url("/study"));
    await page.evaluate(() => {
      const dialog = document.body.appendChild(document.createElement("dialog"));
      dialog.innerHTML = `<form method="dialog"><button style="position: fixed; inset: 0; width: 100%">Agree</button></form>`;
      document.querySelector(".study-knob")?.addEventListener("click", () => dialog.showModal());
    });
    await double(page, await middle(button(page, "Volume")));
    await expect(button(page, "Agree")).toBeVisible();
  });
}

test("a tap elsewhere, a key and single clicks are not held back", async ({ page, site }) => {
  await visit(page, site.url("/study"));
  const complete = button(page, "Complete");
  const at = await middle(complete);
  await tapQuickly(page, { ...at, x: at.x - 20 }, { ...at, x: at.x + 20 });
  await expect(progress(page)).toContainText("2 of 20 tasks");
  await complete.focus();
  for (let times = 0; times < 3; times++) await page.keyboard.press("Enter");
  await expect(progress(page)).toContainText("5 of 20 tasks");
  for (let times = 0; times < 3; times++) await complete.click();
  for (let times = 0; times < 3; times++) await complete.tap();
  await expect(progress(page)).toContainText("11 of 20 tasks");
});
