// Guess It's results on their way to a learning record store.
import { button, goOn, guess, sample } from "../support/guess-it";
import { loseNextReply, wake } from "../support/outbox";
import { faultsOf, RecordStore } from "../support/record-store";
import { test as base, expect, expectAccessible, visit } from "../support/test";

const PUBLIC_URL = "https://books.example.org";

const test = base.extend<{ store: RecordStore }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  store: async ({}, use) => {
    const store = new RecordStore();
    await store.start();
    await use(store);
    store.stop();
  },
});

test("each summary becomes one valid statement, which outlasts an outage and a crash", async ({ page, site, store, expectedErrors }) => {
  site.add("Fête.h5p", sample("wordle"));
  const start = () =>
    site.start(["--base-path", "/x", "--lrs-url", store.url, "--public-url", PUBLIC_URL], {
      CHAPTER_ORACLE_LRS_CREDENTIALS: "key:secret",
    });
  await start();
  store.status = 503;
  await visit(page, site.url("/guess-it/sets/fête"));
  await expect(page.getByLabel("Your name")).toHaveAccessibleDescription(/sends your results/);
  await expectAccessible(page);
  await page.getByLabel("Your name").fill("Zoë");
  await page.keyboard.press("Enter");
  await button(page, "5 3 words").click();
  await guess(page, "plant");
  await button(page, "End game").click();
  await expect(page.getByText("Your result was sent as Zoë.")).toBeVisible();
  await expect.poll(() => store.deliveries.length).toBeGreaterThan(0);

  expectedErrors.push(/ERR_CONNECTION_REFUSED/);
  await site.stop();
  await button(page, "Continue").click();
  await guess(page, "level");
  await button(page, "End game").click();
  await expect(page.getByText("Your result was not sent.")).toBeVisible();
  await expectAccessible(page);
  store.status = 200;
  await start();
  await expect.poll(() => store.taken[0]).toEqual(store.deliveries[0].statement);
  await wake(page);
  await expect(page.getByText("Your result was sent as Zoë.")).toBeVisible();

  await page.getByRole("link", { name: "All games" }).click();
  await page.getByRole("link", { name: "Your own sentence" }).click();
  await button(page, "Change name").click();
  await page.getByLabel("Your name").fill("Bo");
  await button(page, "Continue").click();
  await page.getByLabel("A sentence for the others").fill("Ahoy there");
  await button(page, "Start").click();
  await guess(page, "ahoy there");
  await goOn(page, "End game");
  await expect.poll(() => store.taken.length).toBe(3);

  const [first, second, own] = store.taken;
  expect(store.taken.flatMap(faultsOf)).toEqual([]);
  expect(faultsOf({ ...first, result: { ...first.result, duration: "83 s" } })).toHaveLength(1);
  expect(first).toMatchObject({
    actor: { name: "Zoë", account: { homePage: `${PUBLIC_URL}/x` } },
    object: { id: `${PUBLIC_URL}/x/guess-it/sets/f%C3%AAte` },
    result: { score: { raw: 1, max: 1 }, success: true },
  });
  expect(second.result.response).toContain("Word found: PLANT\nWord found: LEVEL\n");
  expect([own.actor.name, own.result.score]).toEqual(["Bo", undefined]);
  expect(store.deliveries[0]).toMatchObject({
    path: "/xapi/statements",
    headers: { "x-experience-api-version": "1.0.3", authorization: `Basic ${btoa("key:secret")}` },
  });
  expect(site.log + (await page.content())).not.toContain("secret");
});

test("pupils who share a browser have an account and a time each, and a lost reply makes no second statement", async ({ page, site, store, expectedErrors }) => {
  expectedErrors.push(/ERR_FAILED/);
  site.add("Words.h5p", sample("wordle"));
  await site.start(["--lrs-url", store.url, "--public-url", PUBLIC_URL]);
  const start = Date.parse("2030-01-01T12:00:00Z");
  await page.clock.setFixedTime(start);
  await visit(page, site.url("/guess-it/sets/words"));
  await page.getByLabel("Your name").fill("Ann");
  await page.keyboard.press("Enter");
  await button(page, "5 3 words").click();
  const finish = async (word: string, seconds: number, name: string): Promise<void> => {
    await page.clock.setFixedTime(start + seconds * 1000);
    await guess(page, word);
    await button(page, "End game").click();
    await expect(page.getByText(`Your result was sent as ${name}.`)).toBeVisible();
  };
  const handOver = async (name: string): Promise<void> => {
    await button(page, "Change name").click();
    await page.getByLabel("Your name").fill(name);
    await page.keyboard.press("Enter");
    await expect(page.getByLabel("Your name")).toHaveCount(0);
    await button(page, "5 3 words").click();
  };
  await finish("plant", 100, "Ann");
  await handOver("Bo");
  await loseNextReply(page, "guess-it/result");
  await page.clock.setFixedTime(start + 130_000);
  await guess(page, "zzzzz");
  await guess(page, "plant");
  await button(page, "End game").click();
  await button(page, "Send again").click();
  await expect(page.getByText("Your result was sent as Bo.")).toBeVisible();

  await page.getByRole("link", { name: "All games" }).click();
  await page.getByRole("link", { name: "Your own sentence" }).click();
  await button(page, "Change name").click();
  await page.getByLabel("Your name").fill("ann");
  await page.keyboard.press("Enter");
  await page.getByLabel("A sentence for the others").fill("Ahoy there");
  await button(page, "Start").click();
  await guess(page, "ahoy there");
  await goOn(page, "End game");
  await expect.poll(() => store.taken.map(({ actor }) => actor.name)).toEqual(["Ann", "Bo", "ann"]);
  const [ann, bo, again] = store.taken;
  expect([ann.result.duration, bo.result.duration]).toEqual(["PT100S", "PT30S"]);
  expect(bo.actor.account).not.toEqual(ann.actor.account);
  expect(again.actor.account).toEqual(ann.actor.account);
});

test("results have a size and a rate limit, need a record store, and pass an open Guess It", async ({ site, store, request }) => {
  const summary = { kind: "sentences", score: { raw: 1, max: 2 }, rounds: 3, solutions: 0, millis: 9, finished: [] };
  const send = (changes = {}) => {
    const names = { learner: { id: "1", name: "Ann" }, activity: "sets/a", title: "A", language: "fr", score_label: "Score" };
    return request.post(site.url("/api/guess-it/result"), { data: { report: { ...names, summary, unlisted: 0, duration: 0, ...changes } } });
  };
  expect(await (await send()).text()).toContain("doesn’t take results");

  await site.start(["--lrs-url", store.url, "--public-url", PUBLIC_URL, "--result-rate", "3", "--leave-open", "guess-it"], {
    CHAPTER_ORACLE_PASSWORD: "open sesame",
  });
  expect((await send({ padding: "x".repeat(200_000) })).ok()).toBe(false);
  expect(await (await send({ title: "" })).text()).toContain("its title is not valid");
  expect((await send()).ok()).toBe(true);
  const refused = await send();
  expect([refused.status(), Number(refused.headers()["retry-after"]) > 0]).toEqual([429, true]);
  await expect.poll(() => store.taken.map(faultsOf)).toEqual([[]]);
});

test("settings for results that can't work stop the start, and repeat no secret", async ({ site, store }) => {
  for (const [args, cure] of [
    [["--lrs-url", store.url], "needs --public-url"],
    [["--lrs-credentials", "key:hush"], "needs --lrs-url"],
    [["--lrs-url", store.url, "--lrs-credentials", "hush"], "as KEY:SECRET"],
    [["--lrs-url", store.url.replace("//", "//key:hush@")], "Credentials go in --lrs-credentials"],
    [["--public-url", "books.example.org"], "must start with https://"],
  ] as const) {
    await expect(site.start([...args])).rejects.toThrow(cure);
  }
  expect(site.log).not.toContain("hush");
});
