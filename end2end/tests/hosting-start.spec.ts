// What a container and a host at a terminal need of the binary: its health check, its first words and its metrics.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, copyFileSync, mkdirSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { command } from "../support/command";
import { plainBook } from "../support/plain-book";
import { addGrove } from "../support/quiz";
import { BINARY, type Site } from "../support/site";
import { expect, test } from "../support/test";

const PASSWORD = { CHAPTER_ORACLE_PASSWORD: "sesame" };

/** What the server prints on a terminal, up to its word on other devices. It is then stopped with Ctrl+C. */
async function greeting(site: Site, flags = ""): Promise<string> {
  await site.stop();
  const line = `exec "$BINARY" --addr 127.0.0.1:0 ${flags}`;
  const env = { ...process.env, BINARY, SHELL: "/bin/sh" };
  const terminal = spawn("script", ["--quiet", "--command", line, "/dev/null"], { cwd: site.folder, env });
  const closed = once(terminal, "close");
  let printed = "";
  terminal.stdout.setEncoding("utf8").on("data", (chunk: string) => (printed += chunk));
  try {
    await expect.poll(() => printed).toContain("other devices");
  } finally {
    terminal.stdin.write("\x03");
    await closed;
  }
  return printed;
}

test("health passes while the server answers, behind a password and a base path too @dist", async ({ site }) => {
  await site.start(["--base-path", "/oracle"], PASSWORD);
  const { host, port } = new URL(site.home);
  const well = { status: 0, output: "ok\n" };
  expect(await command(site, ["health", "--addr", `localhost:${port}`])).toEqual(well);
  expect(await command(site, ["health"], { CHAPTER_ORACLE_ADDR: `0.0.0.0:${port}` })).toEqual(well);
  await site.stop();
  expect(await command(site, ["health", "--addr", host])).toEqual({ status: 1, output: expect.stringContaining("Start the server") });
  expect(await command(site, ["health", "--addr", "3000"])).toEqual({ status: 1, output: expect.stringContaining("HOST:PORT") });
});

test("health fails on a server that errs or keeps silent", async ({ site }) => {
  let isSilent = false;
  const other = createServer((_, reply) => void (isSilent || reply.writeHead(503).end()));
  await once(other.listen(0, "127.0.0.1"), "listening");
  const health = () => command(site, ["health", "--addr", `127.0.0.1:${(other.address() as AddressInfo).port}`]);
  try {
    expect(await health()).toEqual({ status: 1, output: expect.stringContaining("didn't answer with 200") });
    isSilent = true;
    expect(await health()).toEqual({ status: 1, output: expect.stringContaining("gave no answer") });
  } finally {
    other.close();
  }
});

test("a data folder that can't be written is explained, with the user to give it to", async ({ site }) => {
  await site.stop();
  const [binary, data] = [join(site.folder, "chapter-oracle"), join(site.folder, "locked")];
  copyFileSync(BINARY, binary);
  mkdirSync(data, 0o555);
  chmodSync(site.folder, 0o755);
  const user = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : { uid: process.getuid?.(), gid: process.getgid?.() };
  const server = spawn(binary, ["--addr", new URL(site.home).host, "--data", data], { cwd: site.folder, ...user });
  const log = text(server.stderr);
  try {
    await once(server.stdout, "data");
    expect(await (await fetch(site.home)).text()).toContain("Fireside Tales");
  } finally {
    server.kill("SIGTERM");
  }
  expect(await log).toContain(`The data folder ${data} can't be written by user ${user.uid}`);
  expect(await log).toContain(`chown -R ${user.uid}:${user.gid}`);
});

test("TZ sets the daily's zone @dist", async ({ site }) => {
  addGrove(site);
  const today = async (TZ: string): Promise<string> => {
    await site.start([], { TZ });
    return ((await (await fetch(site.url("/api/daily/calendar?series=Grove"))).json()) as { today: string }).today;
  };
  // These are 25 hours apart, so they never share a date.
  const [west, east] = [await today("Pacific/Pago_Pago"), await today("Pacific/Kiritimati")];
  expect(Date.parse(east)).toBeGreaterThan(Date.parse(west));
});

test("on a terminal it says what it found, what to do next, and where phones go", async ({ site }) => {
  test.skip(process.platform !== "linux", "The terminal is util-linux's `script`.");
  const empty = await greeting(site);
  expect(empty).toContain("Next: put a folder of EPUB");
  expect(empty).toContain("add --addr 0.0.0.0:");
  expect(empty).not.toContain("█");

  for (const title of ["One", "Two"]) site.add(`Saga/${title}.epub`, plainBook(title));
  const stocked = await greeting(site, "--public-url https://books.example.org");
  expect(stocked).toContain("Found 2 books in 1 series");
  expect(stocked).toContain("On other devices, open https://books.example.org/");
  expect(stocked).toContain("█▀▀▀▀▀█");
  expect(stocked).not.toContain("Next:");
});

test("metrics are off by default, and behind the password when on", async ({ site }) => {
  expect((await fetch(site.url("/metrics"))).status).toBe(404);
  site.add("Saga/1.epub", plainBook("One"));
  for (const base of ["/", "/oracle"]) {
    await site.start(["--base-path", base], { ...PASSWORD, CHAPTER_ORACLE_METRICS: "1" });
    expect((await fetch(site.url("/metrics"))).status).toBe(401);
    const reply = await fetch(site.url("/metrics"), { headers: { authorization: "Bearer sesame" } });
    expect(reply.headers.get("content-type")).toBe("text/plain; version=0.0.4");
    expect((await reply.text()).split("\n")).toEqual(
      expect.arrayContaining([
        'chapter_oracle_requests_total{status="401"} 1',
        "chapter_oracle_request_duration_seconds_count 1",
        "chapter_oracle_books 1",
        "chapter_oracle_rooms 0",
      ]),
    );
  }
});
