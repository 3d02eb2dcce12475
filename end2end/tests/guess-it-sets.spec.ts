// Writing, importing, exporting and sharing Guess It sets.
import { unzipSync } from "fflate";
import { PLAIN_HTTP_HOST } from "../playwright.config";
import { blanks, button, downloaded, field as item, goOn, guess, h5p, importFile, inSecondBrowser, listen, ownSets, sample } from "../support/guess-it";
import { expect, expectAccessible, hydrated, reload, test, visit } from "../support/test";

test.use({
  permissions: ["microphone"],
  launchOptions: [
    ({ launchOptions }, use) => use({ ...launchOptions, args: [...(launchOptions.args ?? []), "--use-fake-device-for-media-stream"] }),
    { scope: "worker" },
  ],
});

const TONE = Buffer.from(Object.entries(unzipSync(sample("french"))).find(([name]) => name.endsWith(".wav"))?.[1] ?? []);

test("a set is written with audio, survives as a draft, and is the same after export and import", async ({ page, site, browser }) => {
  await site.start(["--base-path", "/school"]);
  await visit(page, site.url("/guess-it"));
  await page.getByRole("link", { name: "Write a set" }).click();
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("no sentence to guess");
  await page.getByLabel("Title").fill("Tides & <times>");
  await page.getByRole("textbox", { name: "Description" }).fill("Listen first.");

  await test.step("a spreadsheet is pasted, and its rows are put in order", async () => {
    await page.getByText("Paste a list").click();
    await page.getByLabel("One on each line").fill("Sentence\tTip\r\nThe tide turns.\tTwice a day\r\nWe wait.\r\nDrop me\r\na\tb\tc\r\n");
    await button(page, "Add to the list").click();
    await expect(page.getByLabel("One on each line")).toHaveValue("a\tb\tc\n");
    await button(page, "Remove sentence 3").click();
    await button(page, "Move sentence 2 up").click();
    await expect(item(page, "Sentence 1")).toHaveValue("We wait.");
    await expect(item(page, "Tip for sentence 2")).toHaveValue("Twice a day");
  });

  await test.step("audio comes from a file or the microphone", async () => {
    await button(page, "Audio for sentence 1").click();
    const choose = (buffer: Buffer) => page.getByLabel("Choose a file").setInputFiles({ name: "a.wav", mimeType: "audio/wav", buffer });
    await choose(Buffer.from("not a sound"));
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Convert it");
    await choose(TONE);
    await listen(button(page, "Listen"));
    await expectAccessible(page);
    await button(page, "Done").click();
    await button(page, "Audio for sentence 2").click();
    await button(page, "Record").click();
    await expect(page.getByRole("timer")).toHaveText(/^0:(?!00)/);
    await button(page, "Stop recording").click();
    await listen(button(page, "Listen"));
    await button(page, "Done").click();
  });

  await test.step("settings and wording survive a reload, and show in the preview", async () => {
    await page.getByLabel("Audio can be played from the start").check();
    await page.getByLabel("A player who is stuck can").selectOption("Get help with one blank");
    await page.getByText("Your own wording").click();
    await item(page, "Check").fill("Go!");
    await expectAccessible(page);
    await reload(page);
    await expect(page.getByLabel("Title")).toHaveValue("Tides & <times>");
    await button(page, "Preview").click();
    await expect(page.getByText("Listen first.")).toBeVisible();
    await expect(button(page, "Go!")).toBeVisible();
    await guess(page, "x y");
    await button(page, "Help").click();
    await expect(page.locator(".gi-solution")).toHaveText([/We$/]);
    await button(page, "Back to the editor").click();
    await button(page, "Save").click();
    await expect(page).toHaveURL(/\/school\/guess-it\/mine\//);
  });

  const exported = await downloaded(page, button(page, "Export .h5p"));
  expect(Object.keys(unzipSync(exported.buffer)).map((name) => name.split(".").pop())).toEqual(["json", "json", "wav", "webm"]);
  await inSecondBrowser(browser, async (other) => {
    await visit(other, site.url("/guess-it"));
    await importFile(other, exported);
    expect(await downloaded(other, button(other, "Export Tides & <times>"))).toEqual(exported);
    await ownSets(other).click();
    await listen(button(other, "Listen"));
  });

  await test.step("a discarded change and a deleted set are gone", async () => {
    await page.getByRole("link", { name: "Edit", exact: true }).click();
    await page.getByLabel("Title").fill("A slip");
    await button(page, "Discard changes").click();
    await button(page, "Discard").click();
    await button(page, "Delete Tides & <times>").click();
    await button(page, "Delete").click();
    await expect(page.getByText("Sets that you write or import stay in this browser")).toBeVisible();
    await page.getByRole("link", { name: "Write a set" }).click();
    await expect(page.getByLabel("Title")).toHaveValue("");
  });
});

test("a long list is edited a page at a time, and a bad word is pointed out", async ({ page, site }) => {
  await visit(page, site.url("/guess-it/new"));
  await page.getByLabel("Kind").selectOption("Wordle");
  await button(page, "Add a word").click();
  await expect(item(page, "Word 2")).toBeFocused();
  await page.getByText("Paste a list").click();
  await page.getByLabel("One on each line").fill([..."abcdefghijklmnopqrstuv"].map((letter) => letter.repeat(4)).join("\n"));
  await button(page, "Add to the list").click();
  await expect(page.getByText("1 to 20 of 22")).toBeVisible();
  await button(page, "Remove word 1").click();
  await expect(page.getByText("1 to 20 of 21")).toBeVisible();
  await button(page, "Last").click();
  await item(page, "Word 21").fill("cat");
  await button(page, "First").click();
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("Word 21 can’t be played");
  await expect(item(page, "Word 21")).toBeFocused();
  await button(page, "Remove word 21").click();
  await expect(item(page, "Word 20")).toBeFocused();
  await button(page, "Save").click();
  await expect(page.locator(".gi-counters")).toContainText("1/20");
});

test("an import says what it left out, a refused file changes nothing, and no text runs", async ({ page, site }) => {
  await visit(page, site.url("/guess-it"));
  await importFile(page, { name: "words.h5p", buffer: sample("wordle") });
  await expect(page.getByRole("status").filter({ hasText: "was imported" })).toContainText("“cat” was left out");
  for (const [buffer, reason] of [
    [sample("french").subarray(0, 900), "ZIP archive"],
    [h5p("Gaps", {}, "H5P.Blanks"), "H5P.Blanks"],
    [h5p("Nothing", { questions: [{}] }), "no sentence to guess"],
  ] as const) {
    await importFile(page, { name: "bad.h5p", buffer });
    await expect(page.getByRole("alert")).toContainText(reason);
  }
  await expect(ownSets(page)).toHaveText(["Mixed words"]);
  await expectAccessible(page);

  const markup = "<img src=x onerror=alert(1)>";
  const description = `<p><em>Mind</em> <a href="javascript:alert(1)">this</a>${markup}<script>alert(1)</script></p>`;
  await importFile(page, { name: "a.h5p", buffer: h5p(markup, { description, checkAnswer: markup, questions: [{ sentence: "a" }] }) });
  await ownSets(page).filter({ hasText: markup }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(markup);
  await expect(button(page, markup)).toBeVisible();
  expect(await page.locator(".gi-description").innerHTML()).toMatch(/^<p><em>Mind<\/em> this<\/p>(<!---->)?$/);
});

test("a link carries a set to another browser over plain HTTP, and says when it can't", async ({ page, site, browser }) => {
  await site.start(["--allowed-host", PLAIN_HTTP_HOST]);
  await visit(page, site.url("/guess-it").replace("127.0.0.1", PLAIN_HTTP_HOST));
  await importFile(page, { name: "harbour.h5p", buffer: sample("sentences") });
  await expect(page.getByText("hasn’t promised to keep")).toBeVisible();
  await ownSets(page).click();
  await button(page, "Share").click();
  await button(page, "Copy link").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await expect(page.getByText("--addr")).toBeHidden();
  await expectAccessible(page);
  const link = await item(page, "Link").inputValue();
  expect(link).not.toMatch(/sail|dawn/);

  await button(page, "Close").click();
  await page.getByRole("link", { name: "Edit", exact: true }).click();
  await button(page, "Audio for sentence 1").click();
  await expect(page.getByText("microphone only over HTTPS")).toBeVisible();

  await inSecondBrowser(browser, async (other) => {
    await visit(other, link.replace(PLAIN_HTTP_HOST, "127.0.0.1"));
    await guess(other, "We sail at dawn.");
    await goOn(other, "Next sentence");
    await reload(other);
    await expect(blanks(other)).toHaveCount(7);
    await button(other, "Share").click();
    await expect(other.getByText("--addr")).toBeVisible();
    await button(other, "Close").click();

    const whole = other.url();
    await other.goto(whole.slice(0, -9));
    await expect(other.getByRole("alert")).toContainText("cut short");
    await other.goto(whole);
    await hydrated(other);
    await expect(blanks(other)).toHaveCount(7);
    await button(other, "Add to my sets").click();
    await expect(other).toHaveURL(/\/mine\//);

    for (const [sentences, advice] of [[100, "too long for a QR code"], [1000, "too long for a link"]] as const) {
      const questions = Array.from({ length: sentences }, () => ({ sentence: crypto.randomUUID() }));
      await other.getByRole("link", { name: "All games" }).click();
      await importFile(other, { name: "long.h5p", buffer: h5p(`${sentences} of them`, { questions }) });
      await ownSets(other).filter({ hasText: `${sentences} of` }).click();
      await button(other, "Share").click();
      await expect(other.getByRole("dialog")).toContainText(advice);
      await expect(button(other.getByRole("dialog"), "Export .h5p")).toBeVisible();
      await button(other, "Close").click();
    }
  });
});
