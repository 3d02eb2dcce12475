// Uses every part of a release, and saves what that leaves behind for `tests/releases.spec.ts`:
//   RELEASE=<commit> CHAPTER_ORACLE_BIN=<its binary> npx playwright test --config releases
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { command } from "../support/command";
import { addOwnBooks, link } from "../support/device";
import { goOn, guess, importFile, sample } from "../support/guess-it";
import { addGrove, answer, missBook, nextButton, scoreAndMoveOn, startRun } from "../support/quiz";
import { RECORDED_AT, type Recording } from "../support/release";
import { markRead, moveClock, passageName } from "../support/rounds";
import { endRun, giveName, rows, saving } from "../support/scores";
import { bookFile, button, download, field, pick } from "../support/study";
import { expect, test, visit } from "../support/test";

const sharedLink = (page: Page): Promise<string> => field(page, "Link").inputValue();

test("record", async ({ page, context, site }) => {
  const folder = join(import.meta.dirname, process.env.RELEASE ?? "unnamed");
  const local = (address: string): string => address.slice(site.home.length - 1);
  addGrove(site);
  await moveClock(site, RECORDED_AT);
  await visit(page, site.url());
  await page.evaluate(() => localStorage.setItem("chapterOracle_wait", "true"));

  await startRun(page, site, "normal");
  const challenged = [];
  for (const move of [answer, answer, missBook]) {
    challenged.push(await passageName(page));
    await move(page);
    await nextButton(page).click();
  }
  await giveName(page, "Zoë");
  await expect(saving(page)).toContainText("Rank 1");
  await button(page, "Challenge a friend").click();
  await button(page, "Make the link").click();
  const challenge = await sharedLink(page);
  await visit(page, site.url("/boards/Grove/normal"));
  await rows(page).click();
  await expect(page).toHaveURL(/replay/);
  const replay = page.url();

  await visit(page, site.url("/daily/Grove"));
  await button(page, "Play").click();
  await scoreAndMoveOn(page, 5);
  await expect(page.getByTestId("score")).toHaveText("100");
  await expect(page.getByRole("table").or(button(page, "Save score"))).toBeVisible();
  if (await button(page, "Save score").count()) await button(page, "Save score").click();
  await expect(rows(page)).toHaveCount(1);

  await visit(page, site.url("/quiz/Grove/books"));
  await page.getByLabel("Alder").uncheck();
  await button(page, "Start").click();
  await scoreAndMoveOn(page);
  const unanswered = await passageName(page);

  await visit(page, site.url("/own"));
  await addOwnBooks(page, "Rowan");
  await link(page, "Play").click();
  await page.getByTestId("mode-normal").click();
  await scoreAndMoveOn(page);
  await endRun(page);
  await expect(page.getByTestId("run-over")).toBeVisible();

  addGrove(site, 4, "Copse");
  await visit(page, site.url("/quiz/Copse"));
  await markRead(page, site, { Alder: 2 }, "Copse");

  await visit(page, site.url("/guess-it"));
  await importFile(page, { name: "french.h5p", buffer: sample("french") });
  await expect(button(page, "Export Accents et morceaux de mots")).toBeVisible();
  await importFile(page, { name: "harbour.h5p", buffer: sample("sentences") });
  await page.getByRole("link", { name: /^A day at the harbour/ }).click();
  await guess(page, "We sail at dawn.");
  await goOn(page, "Next sentence");
  await button(page, "Share").click();
  const set = await sharedLink(page);

  await visit(page, site.url("/study/edit"));
  await pick(page, "Import", "course.json", bookFile("Course", [2, 3]));
  await expect(field(page, "Name")).toHaveValue("Course");
  await button(page, "Save").click();
  await button(page, "Share Course").click();
  const studyBook = await sharedLink(page);
  await button(page, "Close").click();
  await link(page, "Study it now").click();
  await button(page, "Complete").click();

  await visit(page, site.url("/transfer"));
  await expect(page.getByRole("definition")).toHaveCount(3);
  const recording: Recording = {
    links: {
      series: "/quiz/Grove",
      board: "/boards/Grove/normal",
      replay: local(replay),
      daily: `/daily/Grove/${RECORDED_AT.slice(0, 10)}`,
      challenge: local(challenge),
      set: local(set),
      studyBook: local(studyBook),
    },
    challenged,
    unanswered,
    holdings: await page.getByRole("definition").allInnerTexts(),
  };
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "recording.json"), JSON.stringify(recording, null, 2));
  writeFileSync(join(folder, "export.json"), (await download(page, button(page, "Export everything")))[1]);
  writeFileSync(join(folder, "storage.json"), JSON.stringify(await context.storageState({ indexedDB: true })));
  expect(await command(site, ["backup", join(folder, "scores.db")])).toMatchObject({ status: 0 });
});
