import { epub } from "../support/epub";
import { addGrove, answer, CHAPTERS, guess, nextButton, passage, scoreAndMoveOn, startRun, stored, waitAfterAnswers } from "../support/quiz";
import { markRead, passageName } from "../support/rounds";
import { expect, expectAccessible, reload, test, visit } from "../support/test";

test.beforeEach(async ({ page, site }) => {
  addGrove(site, 2);
  await waitAfterAnswers(page);
});

test("the form shows no title beyond the chapter that is picked", async ({ page, site }) => {
  await markRead(page, site, { Alder: 2 });
  await expect(page.getByText("The last chapter you read is “The Nettles”.")).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText("The Water");
  const chapter = page.getByRole("group", { name: "Alder" }).getByLabel("Read up to");
  await expect(chapter.getByRole("option")).toHaveText(["The end", "Chapter 1", "Chapter 2"]);
  await expectAccessible(page);
  await reload(page);
  await expect(chapter).toHaveValue("2");
  await page.getByRole("link", { name: "Done" }).click();
  await page.getByRole("link", { name: "No spoilers On: 2 of 9 chapters" }).click();
  await page.getByRole("button", { name: "I’ve read them all" }).click();
  await expect(page.getByText("Nothing is hidden")).toBeVisible();
});

test("one pick says which book and chapter the reader is in, and can be undone @dist", async ({ page, site }) => {
  await visit(page, site.url("/quiz/Grove/read"));
  const place = page.getByLabel("The last chapter you finished");
  for (const title of CHAPTERS) await expect(page.getByRole("main")).not.toContainText(title);
  await place.selectOption("Birch: Chapter 2");
  await expect(page.getByText("That is “The Nettles”.")).toBeVisible();
  await expect(page.getByText("5 of 9 chapters read")).toBeVisible();
  await expect(page.getByRole("checkbox", { name: "Cedar" })).not.toBeChecked();
  await expectAccessible(page);

  await place.selectOption("Alder: Chapter 1");
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(page.getByText("5 of 9 chapters read")).toBeVisible();
  await reload(page);
  await expect(place.locator("option:checked")).toHaveText("Birch: Chapter 2");
  await page.getByRole("checkbox", { name: "Alder" }).uncheck();
  await expect(page.getByText("2 of 9 chapters read")).toBeVisible();
  await expect(place.locator("option:checked")).toHaveText("Choose a book and chapter");
});

test("a daily that was started before the limit was set warns before it resumes, once", async ({ page, site }) => {
  await visit(page, site.url("/daily/Grove"));
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await scoreAndMoveOn(page);
  await markRead(page, site, { Alder: 1 });
  await visit(page, site.url("/daily/Grove"));
  await expect(page.getByTestId("spoiler-warning")).toBeVisible();
  await page.getByRole("button", { name: "Play anyway" }).click();
  await expect(page.getByText("2 of 5")).toBeVisible();
  await visit(page, site.url("/daily/Grove"));
  await expect(page.getByRole("button", { name: "Resume" })).toBeVisible();
  await expect(page.getByTestId("spoiler-warning")).toHaveCount(0);
});

test("a limit that is set in another tab hides what this one shows", async ({ page, site, context }) => {
  await startRun(page, site, "normal");
  await scoreAndMoveOn(page);
  await page.getByRole("button", { name: "End run" }).click();
  await expect(page.locator(".review .passage-text")).toHaveCount(1);
  const map = await context.newPage();
  await visit(map, site.url("/map/Grove"));
  await expect(map.getByRole("radio")).toHaveCount(9);
  await markRead(await context.newPage(), site, {});
  await page.getByText("See the passages").click();
  await expect(page.getByText("This question is hidden")).toBeVisible();
  await expect(map.getByRole("radio")).toHaveCount(0);
});

test("when a book's chapters change, the limit reveals nothing more and asks to be checked", async ({ page, site }) => {
  await markRead(page, site, { Alder: 2 });
  const paragraphs = (...chapters: number[]) => chapters.flatMap((n) => [passage("Alder", n, 0), passage("Alder", n, 1)]);
  const joined = [
    { title: CHAPTERS[0], paragraphs: paragraphs(0) },
    { title: CHAPTERS[1], paragraphs: paragraphs(1, 2) },
  ];
  site.add("Grove/Alder.epub", epub("Alder", joined));
  await startRun(page, site, "normal");
  await expect(page.getByTestId("chapter-choice")).toHaveText([CHAPTERS[0]]);

  await page.getByRole("link", { name: "Back to Grove" }).click();
  await page.getByRole("link", { name: "No spoilers A book has changed" }).click();
  const alder = page.getByRole("group", { name: "Alder" });
  await expect(alder).toContainText("This book’s chapters have changed");
  await expect(alder.getByLabel("Read up to")).toHaveValue("1");
  await expectAccessible(page);
  await alder.getByRole("button", { name: "This is right" }).click();
  await page.getByRole("link", { name: "Done" }).click();
  await expect(page.getByRole("link", { name: "No spoilers On: 1 of 8 chapters" })).toBeVisible();
});

for (const mode of ["normal", "timed", "minimum", "specific"]) {
  test(`${mode} keeps to what is read, with a best of its own and no board`, async ({ page, site }) => {
    await markRead(page, site, { Alder: 2, Cedar: 1 });
    await page.clock.setFixedTime(new Date());
    await startRun(page, site, mode);
    const asked = [];
    while (asked.length < 6) {
      const name = await passageName(page);
      asked.push(name);
      await expect(page.getByTestId("book-choice")).toHaveText(["Alder", "Cedar"]);
      await page.getByTestId("book-choice").filter({ hasText: name.split("-")[0] }).click();
      await expect(page.getByTestId("chapter-choice")).toHaveText(CHAPTERS.slice(0, name.startsWith("Alder") ? 2 : 1));
      await answer(page);
      if (mode === "timed") await expect(nextButton(page)).toBeHidden();
      else await nextButton(page).click();
    }
    expect(asked.sort()).toEqual(["Alder-0-0", "Alder-0-1", "Alder-1-0", "Alder-1-1", "Cedar-0-0", "Cedar-0-1"]);
    await expect(page.getByTestId("run-over")).toContainText("Your best with no spoilers");
    await expect(page.getByLabel("Your name for the board")).toHaveCount(0);
    expect(await stored(page, `chapterOracle_hs:Grove:${mode}`)).toBeNull();
    expect(await stored(page, `chapterOracle_hs:Grove:${mode}:limited`)).toBe(mode === "minimum" ? "120" : "6");
  });
}

test("Response Descriptor and the ticks keep to what is read", async ({ page, site }) => {
  await markRead(page, site, { Birch: 1 });
  await visit(page, site.url("/quiz/Grove/books"));
  await expect(page.getByRole("group", { name: "Books to play on" }).locator("label")).toHaveText(["Birch"]);
  await startRun(page, site, "descriptor");
  await expect(page.getByTestId("passage")).toContainText("Mind the gate of Birch");
  await expect(page.getByTestId("passage")).not.toContainText("Birch-1");
  await guess(page, "whispered");
  await nextButton(page).click();
  await expect(page.getByTestId("run-over")).toContainText("1 of 1 right");
});

test("with nothing read, a run says why it can't start", async ({ page, site }) => {
  await markRead(page, site, {});
  await visit(page, site.url("/quiz/Grove/normal"));
  await expect(page.getByText("What you have read has nothing to ask")).toBeVisible();
  await expect(page.getByRole("link", { name: "Say what you have read" })).toBeVisible();
});

test("replays, the review and the map hide what is unread", async ({ page, site }) => {
  await page.addInitScript(() => localStorage.setItem("chapterOracle_name", "Ada"));
  await startRun(page, site, "normal");
  const first = await passageName(page);
  let second = first;
  let played = 0;
  while (second[0] === first[0]) {
    second = await passageName(page);
    await scoreAndMoveOn(page);
    played++;
  }
  await page.getByRole("button", { name: "End run" }).click();
  const replay = (await page.getByRole("link", { name: "Watch the replay" }).getAttribute("href")) ?? "";

  const book = first.split("-")[0];
  await markRead(page, site, { [book]: 3 });
  await visit(page, site.url(replay));
  await expect(page.getByTestId("passage")).toContainText(first);
  await page.getByRole("slider").fill(String(played - 1));
  await expect(page.getByText("This question is hidden")).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText(second.split("-")[0]);
  await expectAccessible(page);

  await visit(page, site.url("/quiz/Grove/normal/end"));
  await expect(page.locator(".review li").first()).toContainText("This question is hidden");
  await expect(page.locator(".review li").last()).toContainText(first);
  await visit(page, site.url("/map/Grove"));
  await expect(page.locator("legend")).toHaveText([book]);
});
