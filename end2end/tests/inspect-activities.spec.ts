// What `inspect` and `check` make of Guess It sets and Study books.
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { h5p, sample } from "../support/guess-it";
import { BINARY } from "../support/site";

const SET = JSON.stringify({ format: "guess-it", version: 1, title: "Short", items: [{ text: "Go on" }] });
const STUDY = JSON.stringify({ name: "Knots", chapters: [{ fullname: "Hitches", tasks: [{ task: 1 }, { task: 2 }] }] });

const run = (...args: string[]) => spawnSync(BINARY, args, { encoding: "utf8" });

function write(name: string, content: string | Uint8Array): string {
  mkdirSync(test.info().outputDir, { recursive: true });
  const file = join(test.info().outputDir, name);
  writeFileSync(file, content);
  return file;
}

function inspect(name: string, content: string | Uint8Array): [number | null, unknown] {
  const { status, stdout } = run("inspect", "--json", write(name, content));
  return [status, JSON.parse(stdout)];
}

test("inspect gives a set's items and a Study book's chapters", () => {
  const items = [{ text: "Ma sœur traverse la forêt.", audio: true }, { audio: false }, { tip: "" }, {}];
  expect(inspect("a.H5P", sample("french"))).toMatchObject([0, { title: "Accents et morceaux de mots", items }]);
  expect(inspect("b.json", SET)).toMatchObject([0, { title: "Short", items: [{ text: "Go on", tip: "", audio: false }] }]);
  expect(inspect("c.json", STUDY)).toMatchObject([0, { title: "Knots", chapters: [{ title: "Hitches", tasks: 2 }] }]);
  expect(run("inspect", write("d.h5p", sample("wordle"))).stdout).toMatch(/5 {2}NOTEBOOK[^]*Warning: “cat”[^]*Wordle, 5 words/);
  expect(run("inspect", write("c.json", STUDY)).stdout).toMatch(/1 +2 {2}Hitches[^]*2 tasks in 1 chapter/);
});

test("a refused set or book gives its own cause", () => {
  for (const [name, content, cause] of [
    ["a.h5p", "<html>", /ZIP archive/],
    ["b.h5p", h5p("Gaps", {}, "H5P.Blanks"), /H5P\.Blanks/],
    ["c.json", SET.slice(0, -3), /line 1/],
    ["d.json", STUDY.replace("Knots", ""), /has no name/],
    ["e.json", "{}", /neither a Study book/],
  ] as const) {
    expect(inspect(name, content)).toMatchObject([1, { error: { message: expect.stringMatching(cause) } }]);
  }
  expect(run("inspect", join(test.info().outputDir, "gone.h5p")).stderr).toContain("Check its name");
});

test("check lists the sets and Study books of a library, and what is wrong with them", () => {
  write("words.h5p", sample("wordle"));
  write("short.json", SET);
  write("knots.json", STUDY);
  write("nameless.json", STUDY.replace("Knots", ""));
  write("gaps.h5p", h5p("Gaps", {}, "H5P.Blanks"));
  const { status, stdout } = run("check", "--books", test.info().outputDir);
  expect(status).toBe(1);
  for (const line of [
    /Mixed words.*Wordle, 5 words/,
    /Short.*1 sentence/,
    /Knots.*2 tasks/,
    /words\.h5p.*“cat” was left out/,
    /gaps\.h5p.*H5P\.Blanks/,
    /nameless\.json.*has no name/,
  ]) {
    expect(stdout).toMatch(line);
  }
});
