// Playing Guess It. The rules themselves are tested in Rust; this is what a player sees and presses.
import type { Locator, Page } from "@playwright/test";
import { ABOVE_KEYBOARD, blanks, button, downloaded, goOn, guess, h5p, listen, rows, sample, totals, values } from "../support/guess-it";
import { expect, expectAccessible, reload, test, visit } from "../support/test";

const marks = (row: Locator): Promise<string[]> =>
  row.locator(".gi-cell").evaluateAll((cells) =>
    cells.map((cell) => Array.from(cell.querySelectorAll(".gi-mark"), (mark) => mark.textContent).join("")),
  );

const states = (row: Locator): Promise<string> =>
  row.locator(".gi-cell").evaluateAll((cells) => cells.map((cell) => cell.getAttribute("data-state")).join(" "));

const counters = (page: Page): Locator => page.locator(".gi-counters");

test("sentences are played round by round above a phone's keyboard, resumed, and summed up @dist", async ({ page, site }) => {
  site.add("Class 5/Harbour.h5p", sample("sentences"));
  const posted: string[] = [];
  page.on("request", (request) => request.method() !== "GET" && posted.push(request.url()));
  await visit(page, site.url("/guess-it"));
  await expect(page.getByRole("link", { name: "Guess sentences" })).toBeVisible();
  await expectAccessible(page);
  await page.setViewportSize(ABOVE_KEYBOARD);
  await page.getByRole("link", { name: "A day at the harbour 4 sentences" }).click();

  await test.step("nothing gives a blank away", async () => {
    await expect(blanks(page).first()).toBeFocused();
    const widths = await blanks(page).evaluateAll((all) => all.map((blank) => Math.round(blank.clientWidth)));
    expect(widths).toEqual(Array(4).fill(widths[0]));
    expect(await page.content()).not.toMatch(/sail|dawn|An early start/);
    await expect(page.getByRole("timer")).toBeHidden();
    await page.keyboard.press("Space");
    await page.keyboard.press("Enter");
    await expect(blanks(page).first()).toBeFocused();
    await page.keyboard.press("Tab");
    await expect(blanks(page).nth(1)).toBeFocused();
  });

  await test.step("an empty blank costs no round", async () => {
    await page.keyboard.type("sea");
    await expect(page.getByRole("timer")).toBeVisible();
    await button(page, "Check").click();
    await expect(page.getByRole("alert")).toBeVisible();
    await expect(blanks(page).first()).toBeFocused();
    await page.keyboard.type("we");
    await expect(page.getByRole("alert")).toBeHidden();
    await expect(counters(page)).toContainText(/Round 1.*1\/4/);
  });

  await test.step("a Check marks the row, and right blanks carry over", async () => {
    await page.keyboard.type("  at dawn ");
    await goOn(page, "Check");
    await expect(page.getByRole("status").filter({ hasText: "sea, close, starts with s" })).toBeAttached();
    expect(await marks(rows(page))).toEqual(["W", "=<", "", "====."]);
    expect(await states(rows(page))).toBe("close close right close");
    await expect(rows(page)).toContainText("too short");
    await expect(blanks(page).first()).toBeFocused();
    for (const part of [blanks(page).first(), blanks(page).last(), button(page, "Check")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await button(page, "Show solution").click();
    await expect(page.getByRole("alert")).toHaveText("This works from round 3.");
    await button(page, "Tip").click();
    await expect(page.getByText("An early start")).toBeVisible();
    await expect(button(page, "Try again")).toHaveCount(0);
    await expect(counters(page)).toContainText("Round 2");
    await expect.poll(() => values(blanks(page))).toEqual(["", "", "at", ""]);
    await expect(blanks(page).nth(2)).not.toBeEditable();
    await expect(blanks(page).nth(1)).toHaveAccessibleDescription(/sea, close/);
    await expectAccessible(page);
  });

  await test.step("the solution stands while it is typed", async () => {
    await blanks(page).first().focus();
    await guess(page, "We row day");
    await button(page, "Show solution").click();
    await expect(page.locator(".gi-solution")).toHaveText([/sail$/, /dawn\.$/]);
    await expectAccessible(page);
    await guess(page, "sail dawn.");
    await expect(page.locator(".gi-solution")).toHaveCount(0);
    await expect(rows(page)).toHaveCount(3);
    await goOn(page, "Next sentence");
    await expect(counters(page)).toContainText(/Round 1.*2\/4/);
  });

  await test.step("a return goes on with what is left", async () => {
    await reload(page);
    await expect(page.locator(".gi-finished li")).toHaveText([/We sail at dawn\./]);
    await guess(page, "It isn’t far, and we won't hurry.");
    await button(page, "End game").click();
    expect(await totals(page)).toMatchObject({ "Sentences guessed": "2/4", "Total rounds": "4" });
    await button(page, "Start over").click();
    await button(page.getByRole("dialog"), "Cancel").click();
    await button(page, "Continue").click();
  });

  await test.step("the summary can be downloaded, outlasts a reload, and ends the game", async () => {
    await guess(page, 'Ann shouts "Land!"');
    await expect(button(page, "Tip")).toHaveCount(0);
    await goOn(page, "Next sentence");
    await guess(page, "Fish & chips for supper !");
    await goOn(page, "End game");
    expect(await totals(page)).toMatchObject({ "Sentences guessed": "4/4", "Total rounds": "6", "Solutions viewed": "1" });
    await expect(page.getByRole("progressbar")).toHaveAccessibleName("Score: 4 of 4");
    await page.getByText("How is this scored?").click();
    await expect(page.getByText("One point for each sentence")).toBeVisible();
    await expectAccessible(page);
    const summary = await downloaded(page, button(page, "Download the summary"));
    expect(summary.buffer.toString()).toMatch(/Sentences guessed: 4\/4[^]*Guessed: Fish & chips for supper !/);
    await reload(page);
    expect(await totals(page)).toMatchObject({ "Sentences guessed": "4/4" });
    await page.getByRole("link", { name: "All games" }).click();
    await page.getByRole("link", { name: "A day at the harbour" }).click();
    await expect(counters(page)).toContainText("1/4");
  });
  expect(posted).toEqual([]);
});

test("a French set has its own wording and letters, plays audio when asked, and can be ended early", async ({ page, site }) => {
  site.add("Accents é.h5p", sample("french"));
  await visit(page, site.url("/guess-it"));
  await page.getByRole("link", { name: "Accents et morceaux de mots" }).click();
  const choices = page.getByRole("group").getByRole("button");
  await expect(choices).toHaveText([/^3 1 phrase$/, /^4 1 phrase$/, /^5 2 phrases$/, /4 phrases$/]);
  await expectAccessible(page);

  await test.step("a dead key and the row of letters both type", async () => {
    await choices.nth(1).click();
    await expect(blanks(page).first()).toBeFocused();
    await page.keyboard.type("o");
    await button(page, "ù").click();
    // A phone's keyboard sends a space as text, and not as a key.
    await page.keyboard.insertText(" ");
    await page.keyboard.type("est l'");
    const keyboard = await page.context().newCDPSession(page);
    await keyboard.send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
    await keyboard.send("Input.insertText", { text: "é" });
    await page.keyboard.type("cole ? ");
    expect(await values(blanks(page))).toEqual(["où", "est", "l'école", "?"]);
    await goOn(page, "Vérifier");
    await goOn(page, "Terminer la partie");
    await button(page, "Recommencer").click();
  });

  await test.step("ending needs round 3 and a confirmation", async () => {
    await choices.nth(2).click();
    for (const round of [1, 2, 3]) {
      await blanks(page).first().focus();
      await guess(page, "x x x x x");
      await button(page, "Terminer la partie").click();
      await expect(page.getByRole("alert")).toHaveCount(round < 3 ? 1 : 0);
    }
    await button(page, "Continuer à jouer").click();
    await expect(rows(page)).toHaveCount(3);
    await button(page, "Terminer la partie").click();
    await button(page, "Terminer").click();
    expect(await totals(page)).toMatchObject({ "Phrases trouvées": "0/2", "Nombre de tours": "3" });
    const abandoned = await page.locator(".gi-finished li").innerText();
    await button(page, "Continuer").click();
    await guess(page, abandoned.includes("sœur") ? "un verre in/cass/able" : "ma sœur traverse la forêt.");
    await goOn(page, "Terminer la partie");
    expect(await totals(page)).toMatchObject({ "Phrases trouvées": "1/2", "Nombre de tours": "4" });
  });

  await test.step("the list has tips and audio", async () => {
    await expect(page.locator(".gi-finished li").filter({ hasText: "Un verre incassable" })).toContainText("Indice");
    await listen(button(page, "Écouter"));
    await expectAccessible(page);
  });
});

test("Wordle takes a letter a cell, locks what is right, and reveals a missed word", async ({ page, site }) => {
  site.add("words.h5p", sample("wordle"));
  await page.setViewportSize({ width: 360, height: 640 });
  await visit(page, site.url("/guess-it/sets/words"));
  const choices = page.getByRole("group").getByRole("button");
  await expect(choices).toHaveText(["4 1 word", "5 3 words", "8 1 word"]);
  await choices.nth(1).click();

  await expect(blanks(page).first()).toBeFocused();
  await page.keyboard.type("l1-lx");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("ama");
  expect(await values(blanks(page))).toEqual([..."LLAMA"]);
  await goOn(page, "Check");
  await expect(page.getByRole("status").filter({ hasText: "L, not in the word. L, right." })).toBeAttached();
  await expect.poll(() => values(blanks(page))).toEqual(["", "L", "A", "", ""]);
  await expect(counters(page)).toContainText("Round 2/8");
  await guess(page, "tpx");
  expect(await states(rows(page).last())).toBe("close right right close wrong");
  for (const part of [rows(page).last(), button(page, "Check")]) await expect(part).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await guess(page, "pnt");
  await goOn(page, "Next word");

  for (let round = 1; round <= 8; round++) {
    await guess(page, "zzzzz");
    await expect(button(page, "End game")).toHaveCount(round < 8 ? 0 : 1);
  }
  await expect(page.locator(".gi-outcome")).toHaveText("Word not found LEVEL");
  await reload(page);
  await guess(page, "foret");
  await expect(rows(page).locator(".gi-cell")).toHaveText([..."FORÊT"]);
  await goOn(page, "End game");
  expect(await totals(page)).toMatchObject({ "Words found": "2/3", "Total rounds": "12" });
  await expect(page.locator(".gi-finished li")).toHaveText([/PLANT/, /LEVEL Word not found/, /FORÊT/]);
});

test("a list of 20,000 words offers a count and turns down other guesses", async ({ page, site }) => {
  const word = (number: number): string =>
    [...number.toString().padStart(5, "0")].map((digit) => "abcdefghij"[Number(digit)]).join("");
  const questionsW = Array.from({ length: 20_000 }, (_, number) => ({ sentence: word(number) }));
  const behaviour = { enableItemCountChoice: true, enableWordListValidation: true };
  site.add("long.h5p", h5p("Long", { wordle: true, questionsW, behaviour }));
  await visit(page, site.url("/guess-it/sets/long"));
  await expect(page.getByRole("group").getByRole("button")).toHaveText(["5", "10", "20", /^All 20,?000 words/]);
  await button(page, "5").click();
  await guess(page, "zebra");
  await expect(page.getByRole("alert")).toHaveText("ZEBRA isn’t in the list of words.");
  await guess(page, word(19_999));
  await expect(rows(page)).toHaveCount(1);
  await expect(counters(page)).toContainText(/Round 2\/6.*1\/5/);
});

test("one player types a sentence or word for the others, and nothing of it is kept", async ({ page, site }) => {
  await visit(page, site.url("/guess-it"));
  await page.getByRole("link", { name: "Your own sentence" }).click();
  const sentence = page.getByLabel("A sentence for the others");
  await sentence.fill(" / ");
  await button(page, "Start").click();
  await expect(page.getByRole("alert")).toHaveText("Type a sentence first.");
  await expect(page.getByLabel("Never")).toBeChecked();
  await expectAccessible(page);
  await sentence.fill("an un/tidy <b>");
  await page.getByLabel("A tip").fill("<i>Not neat</i>");
  await page.getByLabel("2", { exact: true }).check();
  await button(page, "Start").click();
  await guess(page, "an on tidy x");
  await expect(counters(page)).not.toContainText("1/1");
  await guess(page, "un x");
  await button(page, "Tip").click();
  await expect(page.getByText("<i>Not neat</i>")).toBeVisible();
  await button(page, "Show solution").click();
  await expect(page.locator(".gi-solution")).toHaveText(/<b>$/);
  await guess(page, "<b>");
  await goOn(page, "End game");
  expect(Object.keys(await totals(page))).toEqual(["Total rounds", "Solutions viewed", "Total time"]);
  await button(page, "Start over").click();
  await expect(sentence).toHaveValue("");

  await page.getByRole("link", { name: "All games" }).click();
  await page.getByRole("link", { name: "Your own word" }).click();
  await page.getByLabel("A word for the others").fill("cat");
  await button(page, "Start").click();
  await expect(page.getByRole("alert")).toContainText("4 to 8 letters");
  await page.getByLabel("A word for the others").fill("notebook");
  await page.getByLabel("Unlimited").check();
  await button(page, "Start").click();
  await guess(page, "textbook");
  await expect(counters(page)).toContainText(/Round 2$/);
  await expectAccessible(page);
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("guessIt")))).toEqual(["guessIt.exampleSeen"]);
});
