import { epub } from "../support/epub";
import { addGrove, answer, CHAPTERS, guess, nextButton, passage, scoreAndMoveOn, startRun, stored, waitAfterAnswers } from "../support/quiz";
import { markRead, passageName } from "../support/rounds";
import { expect, expectAccessible, reload, test, visit } from "../support/test";

test.beforeEach(async ({ page, site }) => {
  addGrove(site, 2);
  await waitAfterAnswers(page);
});

test("the form shows no title beyond the chapter that is typed", async ({ page, site }) => {
  await markRead(page, site, { Alder: 2 });
  await expect(page.getByText("The last one in play is “The Nettles”.")).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText("The Water");
  const chapter = page.getByRole("group", { name: "Alder" }).getByLabel("Up to chapter");
  await chapter.fill("nine");
  await chapter.blur();
  await expect(page.getByText("Type a number from 1 to 3")).toBeVisible();
  await expectAccessible(page);
  await reload(page);
  await expect(chapter).toHaveValue("2");
  await page.getByRole("link", { name: "Done" }).click();
  await page.getByRole("link", { name: "No spoilers On: 2 of 9 chapters" }).click();
  await page.getByRole("button", { name: "I’ve read them all" }).click();
  await expect(page.getByText("Everything is in play")).toBeVisible();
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
  await expect(alder.getByLabel("Up to chapter")).toHaveValue("1");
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

test("replays, surrounding text and the map hide what is unread", async ({ page, site }) => {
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
  await page.getByText("Read around it").first().click();
  await expect(page.getByText("you haven’t marked this chapter as read")).toBeVisible();
  await visit(page, site.url("/map/Grove"));
  await expect(page.locator("legend")).toHaveText([book]);
});
