// What each release left in a browser, on a server and in shared links still opens. See `releases/record.ts`.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { link } from "../support/device";
import { blanks, downloaded, sample } from "../support/guess-it";
import { addGrove, answer, scoreAndMoveOn, waitAfterAnswers } from "../support/quiz";
import { RECORDED_AT, type Recording, type Storage } from "../support/release";
import { moveClock, passageName } from "../support/rounds";
import { rows } from "../support/scores";
import type { Site } from "../support/site";
import { button, pick, progress } from "../support/study";
import { expect, test, visit } from "../support/test";

const RELEASES = join(import.meta.dirname, "../releases");
const releases = readdirSync(RELEASES, { withFileTypes: true }).filter((entry) => entry.isDirectory());

const recordings = (h5p: Buffer): Uint8Array[] => Object.values(unzipSync(h5p, { filter: ({ name }) => name.endsWith(".wav") }));

test("a release is on record", () => expect(releases.map(({ name }) => name)).toContain("47c1ae1"));

for (const { name } of releases) {
  const text = (file: string): string => readFileSync(join(RELEASES, name, file), "utf8");
  const { links, challenged, unanswered, holdings } = JSON.parse(text("recording.json")) as Recording;

  async function putInBrowser(page: Page, site: Site): Promise<void> {
    const { origins } = JSON.parse(text("storage.json")) as Storage;
    const here = origins.map((kept) => ({ ...kept, origin: new URL(site.home).origin }));
    await page.context().setStorageState({ cookies: [], origins: here });
  }

  /** Only this needs the server's clock to be on the day of the recording. */
  async function expectStreak(page: Page, site: Site): Promise<void> {
    await visit(page, site.url("/daily/Grove"));
    await expect(page.getByText("Streak: 1 day")).toBeVisible();
  }

  async function expectAllWork(page: Page, site: Site): Promise<void> {
    await visit(page, site.url("/transfer"));
    await expect(page.getByRole("definition")).toHaveText(holdings);
    await visit(page, site.url(links.series));
    await expect(page.getByTestId("mode-normal")).toContainText(/Best\D*2/);
    await visit(page, site.url("/quiz/Grove/specific"));
    expect(await passageName(page)).toBe(unanswered);
    await answer(page);
    await expect(page.getByTestId("score")).toHaveText("2");
    await visit(page, site.url("/map/Grove"));
    await expect(page.getByRole("radio", { name: / of \d+ right/ }).first()).toBeAttached();
    await expect(page.getByText(/1 passage to retry/)).toBeVisible();
    await visit(page, site.url("/quiz/Copse/read"));
    await expect(page.getByText("2 of 9 chapters read")).toBeVisible();
    await visit(page, site.url(links.challenge));
    await expect(page.getByRole("heading", { name: "Nobody else has played it yet" })).toBeVisible();

    await link(page, "Guess It").click();
    await page.getByRole("link", { name: /^A day at the harbour/ }).click();
    await expect(blanks(page)).toHaveCount(7);
    await link(page, "All games").click();
    const exported = await downloaded(page, button(page, "Export Accents et morceaux de mots"));
    expect(recordings(exported.buffer)).toEqual(recordings(sample("french")));
    expect(recordings(exported.buffer)).toHaveLength(1);
    await link(page, "Study").click();
    await expect(progress(page)).toContainText("1 of 5 tasks");
    expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("unreadable");
  }

  test.describe(`from release ${name}`, () => {
    test.beforeEach(async ({ site }) => {
      await site.stop();
      addGrove(site);
      addGrove(site, 4, "Copse");
      rmSync(site.data, { recursive: true });
      mkdirSync(site.data);
      copyFileSync(join(RELEASES, name, "scores.db"), join(site.data, "scores.db"));
      await moveClock(site, RECORDED_AT);
    });

    test("a browser's streak goes on", async ({ page, site }) => {
      await putInBrowser(page, site);
      await expectStreak(page, site);
      expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("unreadable");
    });

    test("a browser's whole storage opens @dist", async ({ page, site }) => {
      await putInBrowser(page, site);
      await expectAllWork(page, site);
      await link(page, "Quiz").click();
      await page.getByTestId("series").filter({ hasText: "Rowan" }).click();
      await expect(page.getByTestId("mode-normal")).toContainText(/Best\D*1/);
      await page.getByTestId("mode-normal").click();
      expect(await passageName(page)).toMatch(/^Rowan-/);
    });

    test("an export is imported whole", async ({ page, site }) => {
      await visit(page, site.url("/transfer"));
      await pick(page, "Import a file", "export.json", text("export.json"));
      await expect(page.getByText("New in Study")).toBeVisible();
      await expectAllWork(page, site);
      await expectStreak(page, site);
    });

    test("the database and a link of each kind open for a stranger", async ({ page, site }) => {
      await waitAfterAnswers(page);
      await visit(page, site.url(links.board));
      await expect(rows(page)).toHaveText([/Zoë✓ Scored in 3 questions.*2Replay$/]);
      await visit(page, site.url(links.replay));
      await expect(page.getByRole("heading", { level: 1 })).toHaveText("Replay of Zoë");
      await expect(page.getByText(challenged[0])).toBeVisible();
      await visit(page, site.url(links.daily));
      await expect(rows(page)).toHaveText([/Zoë.*100$/]);
      await visit(page, site.url(links.challenge));
      await button(page, "Play").click();
      for (const passage of challenged) {
        expect(await passageName(page)).toBe(passage);
        await scoreAndMoveOn(page);
      }
      await button(page, "End run").click();
      await expect(page.getByRole("columnheader")).toHaveText(["You 3", "Zoë 2"]);
      await visit(page, site.url(links.set));
      await expect(page.getByRole("heading", { name: "A day at the harbour" })).toBeVisible();
      await expect(blanks(page)).toHaveCount(4);
      await visit(page, site.url(links.studyBook));
      await expect(page.getByRole("listitem")).toHaveText(["1A2 tasks", "2B3 tasks"]);
    });
  });
}
