// The binary as a host meets it, with no browser: its commands, its start and stop, and what it refuses.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, copyFileSync, existsSync, mkdirSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { createServer, get } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { command } from "../support/command";
import { plainBook } from "../support/plain-book";
import { PHP_DATA } from "../support/scores";
import { BINARY, type Site } from "../support/site";
import { expect, test } from "../support/test";

const PASSWORD = { CHAPTER_ORACLE_PASSWORD: "sesame" };

/** Sends the path as it is written, which `fetch` would tidy first. */
function ask(site: Site, path: string): Promise<{ status?: number; body: string }> {
  return new Promise((done, failed) => {
    const request = get({ host: "127.0.0.1", port: new URL(site.home).port, path }, (reply) => {
      text(reply).then((body) => done({ status: reply.statusCode, body }), failed);
    });
    request.on("error", failed);
  });
}

function signIn(site: Site, password: string, headers: Record<string, string> = {}): Promise<Response> {
  const body = new URLSearchParams({ password });
  return fetch(site.url("/sign-in"), { method: "POST", body, headers, redirect: "manual" });
}

test("it explains itself, and completes in shells", async ({ site }) => {
  expect((await command(site, ["--version"])).output).toMatch(/^chapter-oracle \d+\.\d+\.\d+\n$/);
  const help = await command(site, ["--help"], PASSWORD);
  expect(help.output).toContain("CHAPTER_ORACLE_BASE_PATH");
  expect(help.output).not.toContain("sesame");
  for (const shell of ["fish", "zsh"]) {
    expect((await command(site, ["completions", shell])).output).toContain("leave-open");
  }
  const { output: script } = await command(site, ["completions", "bash"]);
  const tab = "COMP_WORDS=(chapter-oracle serve --ba); COMP_CWORD=2; _chapter__oracle chapter-oracle --ba serve";
  const completed = execFileSync("bash", { input: `${script}\n${tab}; echo "\${COMPREPLY[@]}"`, encoding: "utf8" });
  expect(completed).toBe("--base-path\n");
});

test("it serves read-only books without root, logs each request, and stops cleanly", async ({ site }) => {
  await site.stop();
  site.add("Saga/1.epub", plainBook("One"));
  const [binary, data] = [join(site.folder, "chapter-oracle"), join(site.folder, "own-data")];
  copyFileSync(BINARY, binary);
  mkdirSync(data);
  chmodSync(data, 0o777);
  for (const folder of [site.folder, site.books]) chmodSync(folder, 0o555);
  const nobody = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};
  const server = spawn(binary, ["--addr", new URL(site.home).host, "--data", data], { cwd: site.folder, ...nobody });
  const [log, closed] = [text(server.stderr), once(server, "close")];
  try {
    await once(server.stdout, "data");
    expect((await ask(site, "/books/Saga/1.epub?v=private")).status).toBe(200);
  } finally {
    server.kill("SIGTERM");
    for (const folder of [site.folder, site.books]) chmodSync(folder, 0o755);
  }
  expect(await closed).toEqual([0, null]);
  expect((await log).match(/GET .*/g)).toEqual([expect.stringMatching(/^GET \/books\/Saga\/1.epub 200 [\d.]+ ms$/)]);
  expect(await log).not.toContain("WARN");
});

test("it goes on serving when its log can't be written", async ({ site }) => {
  await site.stop();
  const server = spawn(BINARY, ["--addr", new URL(site.home).host], { cwd: site.folder });
  const closed = once(server, "close");
  try {
    await once(server.stdout, "data");
    await once(server.stderr.destroy(), "close");
    expect((await ask(site, "/healthz")).status).toBe(200);
  } finally {
    server.kill("SIGTERM");
  }
  expect(await closed).toEqual([0, null]);
});

test("a password that can't be used stops the start", async ({ site }) => {
  await site.stop();
  writeFileSync(join(site.folder, "blank"), "\n");
  const cases: [string[], object, string][] = [
    [[], { CHAPTER_ORACLE_PASSWORD: "" }, "is empty"],
    [["--password-file", "blank"], {}, "is empty"],
    [["--password-file", "missing"], {}, "Can't read the password file"],
    [["--password-file", "blank"], PASSWORD, "Keep one of them"],
    [["--leave-open", "study"], {}, "needs a password"],
  ];
  for (const [args, env, message] of cases) {
    const { status, output } = await command(site, ["--addr", "127.0.0.1:0", ...args], env);
    expect([status, output]).toEqual([1, expect.stringContaining(message)]);
  }
});

test("the password guards all that is made from the books", async ({ site }) => {
  site.add("Secret/1.epub", plainBook("One", `<svg xmlns="http://www.w3.org/2000/svg"/>`));
  await site.start(["--leave-open", "study"], PASSWORD);
  const cookie = (await signIn(site, "sesame")).headers.get("set-cookie")?.split(";")[0] ?? "";
  await command(site, ["import", PHP_DATA]);
  const replay = readdirSync(join(PHP_DATA, "replays"))[0]?.replace(".json", "");
  const pages = ["/", "/check", "/quiz/Secret", "/boards/Secret/normal", `/replay/${replay}`, "/guess-it"];
  const files = ["/books/Secret/1.epub", "/covers/Secret/1.epub", "/games/chapterguesser/books/Secret/1.epub"];
  const rounds = ["/daily/Secret", "/map/Secret", "/api/daily/calendar?series=Secret"];
  const data = ["/api/check", "/api/series?id=Secret", "/series.php", "/leaderboard.php?series=Secret&mode=normal"];
  const replays = [`/api/scores/replay?id=${replay}`, `/leaderboard.php?replay=${replay}`];
  for (const path of [...pages, ...files, ...rounds, ...data, ...replays]) {
    expect((await ask(site, path)).status, path).toBe(401);
    const signedIn = await fetch(site.url(path), { headers: { cookie } });
    expect([signedIn.status, signedIn.headers.get("cache-control")], path).toEqual([200, expect.stringMatching(/^private/)]);
  }
  for (const path of ["/study/../check", "/study/%2e%2e/check", "/assets/..\\check", "/api/study/../check"]) {
    expect((await ask(site, path)).status, path).toBe(401);
  }
  expect((await ask(site, "/healthz")).status).toBe(200);
  const anonymous = await fetch(site.url("/api/scores/save"), { method: "POST", body: "{}" });
  expect(anonymous.status).toBe(401);
  // What a chat sees of a shared link.
  expect(await (await fetch(site.url("/quiz/Secret"), { headers: { accept: "text/html" } })).text()).not.toContain("Secret");
});

test("a class signs in from one address, while a guesser at another has to wait", async ({ site }) => {
  await site.start(["--trusted-proxy", "127.0.0.1"], PASSWORD);
  const tries = async (count: number, password: string, address: string): Promise<number[]> => {
    const replies = Array.from({ length: count }, () => signIn(site, password, { "x-forwarded-for": address }));
    return (await Promise.all(replies)).map(({ status }) => status).sort();
  };
  expect(await tries(17, "guess", "192.0.2.1")).toEqual([...Array<number>(15).fill(401), 429, 429]);
  expect(await tries(1, "sesame", "192.0.2.1")).toEqual([429]);
  expect(await tries(30, "sesame", "192.0.2.2")).toEqual(Array<number>(30).fill(303));
});

test("no request reaches a file that isn't a book, and other sites can't post", async ({ site }) => {
  site.add("Saga/1.epub", plainBook("One"));
  site.add("Saga/notes.txt", "private");
  const paths = ["/data/index.sqlite", "/books/Saga/notes.txt", "/books/../data/index.sqlite", "/covers/Saga/notes.txt"];
  for (const path of [...paths, "/books/Saga/..%2F..%2Fdata%2Findex.sqlite", "/books/%2e%2e/data%2Findex.sqlite"]) {
    expect((await ask(site, path)).status, path).toBe(404);
  }
  const body = JSON.stringify({ series: "Saga", mode: "normal", name: "Ada", score: 1 });
  const post = async (origin: string): Promise<number> =>
    (await fetch(site.url("/leaderboard.php"), { method: "POST", body, headers: { origin } })).status;
  expect([await post("http://other.test"), await post(new URL(site.home).origin)]).toEqual([403, 200]);
});

test("while the books folder is away, pages stay and books give 503", async ({ site }) => {
  site.add("Saga/1.epub", plainBook("One"));
  expect((await ask(site, "/books/Saga/1.epub")).status).toBe(200);
  renameSync(site.books, `${site.books}-away`);
  expect((await ask(site, "/quiz/Saga")).status).toBe(200);
  expect((await ask(site, "/books/Saga/1.epub")).status).toBe(503);
});

test("check prints a table, writes nothing, and fails on a problem", async ({ site }) => {
  site.add("Saga/1.epub", plainBook("One"));
  const data = join(site.folder, "unused");
  const sound = await command(site, ["check"], { CHAPTER_ORACLE_DATA: data });
  expect(sound.output).toMatch(/^Saga\n +Chapters +Passages +Blanks +Book\n +2 +6 +0 +One \(1.epub\)\n/);
  expect([sound.status, existsSync(data)]).toEqual([0, false]);
  site.add("Saga/2.mobi", "kindle");
  const faulty = await command(site, ["check"]);
  expect([faulty.status, faulty.output]).toEqual([1, expect.stringContaining("Problem: 2.mobi: The file is damaged: it is no EPUB, Kindle or FB2 book")]);
  expect((await command(site, ["check", "--books", "missing"])).output).toContain("There is no books folder");
});

test("get fills a series folder that the running site then offers", async ({ site }) => {
  const mirror = createServer((request, reply) => reply.end(plainBook(`Novel ${/\d+/.exec(request.url ?? "")?.[0]}`)));
  await once(mirror.listen(0, "127.0.0.1"), "listening");
  const env = { CHAPTER_ORACLE_MIRROR: `http://127.0.0.1:${(mirror.address() as AddressInfo).port}` };
  try {
    expect((await command(site, ["get"], env)).output).toMatch(/oz +14 books/);
    expect((await command(site, ["get", "narnia"], env)).status).toBe(1);
    for (const number of [1, 2, 3, 4]) site.add(`Jane Austen/0${number} - Earlier.epub`, plainBook(`Earlier ${number}`));
    const { status, output } = await command(site, ["get", "austen"], env);
    expect([status, output]).toEqual([0, expect.stringContaining("public domain in the USA")]);
  } finally {
    mirror.close();
  }
  expect(readdirSync(join(site.books, "Jane Austen")).slice(4)).toEqual(["05 - Novel 121.epub", "06 - Novel 105.epub"]);
  expect((await ask(site, "/")).body).toContain("Jane Austen");
});
