// The score store as hosts and API clients meet it: through the real server and its commands, with no browser.
import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { command } from "../support/command";
import { PHP_DATA } from "../support/scores";
import type { Site } from "../support/site";
import { expect, test } from "../support/test";

const SERIES = "Fireside Tales";
const NO_LIMIT = ["--unchecked-rate", "0"];

interface Entry {
  name: string;
  score: number;
  replay?: string;
}

function post(site: Site, fields: object, headers: Record<string, string> = {}): Promise<Response> {
  const body = JSON.stringify({ series: SERIES, mode: "normal", name: "Ada", score: 1, ...fields });
  return fetch(site.url("/leaderboard.php"), { method: "POST", body, headers });
}

async function board(site: Site): Promise<Entry[]> {
  const reply = await fetch(site.url(`/leaderboard.php?series=${encodeURIComponent(SERIES)}&mode=normal`));
  expect(reply.status).toBe(200);
  return ((await reply.json()) as { entries: Entry[] }).entries;
}

const names = async (site: Site): Promise<string[]> => (await board(site)).map(({ name }) => name);

function replay(points: number, passage: string): object {
  const question = { passage, book: 0, chapter: "I", pickedBook: 0, pickedChapter: "I", result: "correct", points };
  return { v: 1, end: "complete", books: [{ index: 0, title: "One" }], questions: [question] };
}

async function expectRefusal(reply: Response, status: number): Promise<string> {
  expect([reply.status, reply.headers.get("cache-control")]).toEqual([status, "no-store"]);
  const { error } = (await reply.json()) as { error: string };
  expect(error).toMatch(/\w+ .*\.$/);
  return error;
}

test("the API answers at the root and at the PHP site's path, whatever the base path", async ({ site }) => {
  const origin = new URL(site.home).origin;
  const bases = { "/": ["", "/games/chapterguesser"], "/x": ["/x", "/games/chapterguesser"] };
  for (const [base, prefixes] of Object.entries({ ...bases, "/games/chapterguesser": ["/games/chapterguesser"] })) {
    await site.start(["--base-path", base]);
    for (const prefix of prefixes) {
      const reply = await fetch(`${origin}${prefix}/series.php`);
      expect(reply.headers.get("cache-control")).toBe("no-store");
      const [series] = (await reply.json()) as { id: string; books: string[] }[];
      expect(series?.id).toBe(SERIES);
      const book = await fetch(`${origin}${prefix}/books/${SERIES}/${series?.books[0]}`);
      expect((await book.text()).slice(0, 2)).toBe("PK");
      expect(await (await fetch(`${origin}${prefix}/leaderboard.php?series=${SERIES}&mode=timed`)).json()).toEqual({
        entries: [],
      });
    }
  }
});

test("every refusal has its status and a sentence", async ({ site }) => {
  await expectRefusal(await post(site, { series: "Nowhere" }), 400);
  await expectRefusal(await fetch(site.url("/leaderboard.php?series=Nowhere&mode=normal")), 400);
  await expectRefusal(await fetch(site.url("/leaderboard.php?mode=a&mode=b")), 400);
  await expectRefusal(await fetch(site.url("/leaderboard.php?replay=0123456789abcdef")), 404);
  await expectRefusal(await fetch(site.url("/leaderboard.php"), { method: "PUT" }), 405);
  await expectRefusal(await fetch(site.url("/series.php"), { method: "POST" }), 405);
  await expectRefusal(await post(site, { padding: "x".repeat(4_000_000) }), 413);
  await site.start(["--checked-only"]);
  await expectRefusal(await post(site, {}), 403);
  expect(await board(site)).toEqual([]);
});

test("a forwarded address has its own limit only behind a named proxy", async ({ site }) => {
  const statuses = async (): Promise<number[]> => {
    const seen = [];
    for (const address of ["192.0.2.1", "192.0.2.2", "192.0.2.1"]) {
      seen.push((await post(site, {}, { "X-Forwarded-For": address })).status);
    }
    return seen;
  };
  await site.start(["--unchecked-rate", "1"]);
  expect(await statuses()).toEqual([200, 429, 429]);
  const refused = await post(site, {});
  expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(0);
  await expectRefusal(refused, 429);

  await site.start(["--unchecked-rate", "1", "--trusted-proxy", "127.0.0.0/8"]);
  expect(await statuses()).toEqual([200, 200, 429]);
});

test("every acknowledged score is there after kill -9 during concurrent writes", async ({ site }) => {
  const acknowledged = new Map<string, number>();
  let score = 0;
  for (const killAfter of [20, 45, 70]) {
    await site.start(NO_LIMIT);
    let saved = 0;
    const write = async (writer: number): Promise<void> => {
      for (let turn = 0; ; turn++) {
        const [name, points] = [`w${writer}-${turn % 5}`, ++score];
        const fields = { name, score: points, replay: replay(points, `${name} `.repeat(1500)) };
        const reply = await post(site, fields).catch(() => undefined);
        if (!reply) return;
        expect(reply.status).toBe(200);
        acknowledged.set(name, points);
        if (++saved === killAfter) await site.stop();
      }
    };
    await Promise.all([1, 2, 3, 4, 5, 6, 7, 8].map(write));
    expect(saved).toBeGreaterThanOrEqual(killAfter);

    await site.start();
    const entries = await board(site);
    for (const [name, points] of acknowledged) {
      const entry = entries.find((entry) => entry.name === name);
      // The score that was being written may have arrived too, but only whole.
      expect(entry?.score, name).toBeGreaterThanOrEqual(points);
      const stored: unknown = await (await fetch(site.url(`/leaderboard.php?replay=${entry?.replay}`))).json();
      expect(stored).toEqual({ replay: replay(entry?.score ?? 0, `${name} `.repeat(1500)) });
    }
  }
});

test("a full store gives 503, loses nothing, and recovers without a restart", async ({ site }) => {
  test.skip(process.platform !== "linux", "needs prlimit");
  await site.start(NO_LIMIT);
  const limitFiles = (bytes: string): Buffer => execFileSync("prlimit", [`--pid=${site.pid}`, `--fsize=${bytes}:`]);
  await post(site, { name: "First", score: 1000 });
  limitFiles(String(statSync(join(site.data, "scores.db-wal")).size + 150_000));

  const saved = ["First"];
  const send = (n: number): Promise<Response> =>
    post(site, { name: `p${n}`, score: 1000 - n, replay: replay(1000 - n, "x".repeat(12_000)) });
  let reply;
  while ((reply = await send(saved.length)).ok && saved.length < 40) saved.push(`p${saved.length}`);

  expect(await expectRefusal(reply, 503)).not.toContain(site.folder);
  expect(saved.length).toBeGreaterThan(1);
  expect(await names(site)).toEqual(saved);
  expect((await fetch(site.url(`/quiz/${SERIES}`))).status).toBe(200);
  await expect.poll(() => site.log).toContain("free space");

  limitFiles("unlimited");
  expect((await send(saved.length)).status).toBe(200);
  await site.start();
  expect(await names(site)).toEqual([...saved, `p${saved.length}`]);
});

test("a read-only store gives 503, also from the start, and recovers without a restart", async ({ site }) => {
  const database = join(site.data, "scores.db");
  await post(site, { name: "Before", score: 3 });
  chmodSync(database, 0o444);
  await expectRefusal(await post(site, { name: "During" }), 503);

  await site.start();
  await expectRefusal(await post(site, { name: "During" }), 503);
  expect((await fetch(site.url(`/quiz/${SERIES}`))).status).toBe(200);

  chmodSync(database, 0o644);
  expect((await post(site, { name: "After" })).status).toBe(200);
  expect(await names(site)).toEqual(["Before", "After"]);
});

test("a server doesn't start on a folder in use, or on a newer release's scores", async ({ site }) => {
  const expectNoStart = async (cause: string): Promise<void> => {
    const { status, output } = await command(site, ["serve", "--addr", "127.0.0.1:0"]);
    expect([status, output]).toEqual([1, expect.stringContaining(cause)]);
  };
  await expectNoStart("in use by a running server");

  await site.stop();
  const database = join(site.data, "scores.db");
  // The log has a copy of the header, which would win over the file's.
  rmSync(`${database}-wal`);
  const newer = readFileSync(database);
  // The header's user_version.
  newer.writeUInt32BE(999, 60);
  writeFileSync(database, newer);
  await expectNoStart("from a newer release");
  expect(readFileSync(database).equals(newer)).toBe(true);
});

test("commands look after the boards while the server runs", async ({ site }) => {
  const succeeds = async (...args: string[]): Promise<string> => {
    const { status, output } = await command(site, args);
    expect(status, output).toBe(0);
    return output;
  };
  expect(await names(site)).toEqual([]);
  expect(await succeeds("import", PHP_DATA)).toBe("Took 7 entries and 3 replays.\n");
  expect(await succeeds("export", "out")).toContain("7 entries on 5 boards");
  expect(readdirSync(join(site.folder, "out/replays"))).toEqual(readdirSync(join(PHP_DATA, "replays")));

  await succeeds("scores", "move", "Oz", SERIES);
  expect(await names(site)).toEqual(["Zoë", "<b>Ann</b>", "=1+1"]);
  await succeeds("backup", "nightly.db");
  expect(await succeeds("scores", "remove", "ZOË", "--series", SERIES)).toContain("Removed 1 entry.");
  expect(await names(site)).toEqual(["<b>Ann</b>", "=1+1"]);
  expect((await command(site, ["scores", "remove", "Nobody"])).status).toBe(1);

  await succeeds("scores", "move", "Sherlock Holmes", "Red\u001b[31m");
  const list = await succeeds("scores", "list", "--mode", "descriptor");
  expect(list).toMatch(/^Red\S+ +descriptor +1 +0\.5 .* Zoë$/m);
  expect(list).not.toContain("\u001b");

  expect((await command(site, ["restore", "Red\u001b[31m"])).output).not.toContain("\u001b");
  expect((await command(site, ["restore", "nightly.db"])).output).toContain("in use by a running server");
  await site.stop();
  expect(await succeeds("restore", "nightly.db")).toContain("scores-replaced-1.db");
  await site.start();
  expect(await names(site)).toEqual(["Zoë", "<b>Ann</b>", "=1+1"]);
});
