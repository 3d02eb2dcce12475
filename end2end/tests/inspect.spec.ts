import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "@playwright/test";
import { strToU8, unzipSync, zipSync } from "fflate";
import { epub } from "../support/epub";
import { BINARY } from "../support/site";

const passage = (word: string): string => `The ${word} left at dawn with nobody on deck. `.repeat(4).trim();

const BOOK = epub("The Twelfth Crate", [
  { title: "Copyright", paragraphs: [passage("lawyer")] },
  { title: "CHAPTER 1", part: "Part I", paragraphs: [passage("ferry"), "Too short.", passage("barge")] },
  { title: "CHAPTER 1", part: "Part II", paragraphs: [passage("trawler")] },
]);

/** Runs `inspect` on a file with this content, or on a missing file. */
function inspect(content: string | Uint8Array | undefined, ...flags: string[]) {
  const file = test.info().outputPath("book.epub");
  mkdirSync(dirname(file), { recursive: true });
  if (content !== undefined) writeFileSync(file, content);
  return spawnSync(BINARY, ["inspect", ...flags, file], { encoding: "utf8" });
}

test("inspect lists chapters with their passage counts, and what was left out", () => {
  const { status, stdout } = inspect(BOOK);
  expect(status).toBe(0);
  expect(stdout).toMatch(/1 +2 {2}Part I · Chapter 1\n +2 +1 {2}Part II · Chapter 1\n/);
  expect(stdout).toContain("Copyright (copyright or imprint)");
  expect(stdout).toContain("2 chapters, 3 passages");
});

test("inspect --json gives the text of every passage", () => {
  expect(JSON.parse(inspect(BOOK, "--json").stdout)).toMatchObject({
    title: "The Twelfth Crate",
    chapters: [
      { title: "Part I · Chapter 1", passages: [passage("ferry"), passage("barge")] },
      { title: "Part II · Chapter 1", passages: [passage("trawler")] },
    ],
  });
});

test("inspect --json marks the telling passages by their place in each chapter", () => {
  expect(JSON.parse(inspect(BOOK, "--json").stdout)).toMatchObject({ chapters: [{ telling: [1] }, { telling: [0] }] });
});

test("inspect --explain says why each section was kept or left out", () => {
  expect(inspect(BOOK).stdout).not.toContain("Sections");
  const { stdout } = inspect(BOOK, "--explain");
  expect(stdout).toContain("  Copyright\n    Left out (copyright or imprint): its title,");
  expect(stdout).toContain("  Chapter 1\n    Kept as No. 2: it has a number.\n");

  const { sections } = JSON.parse(inspect(BOOK, "--explain", "--json").stdout) as { sections: object[] };
  expect(sections[0]).toMatchObject({ title: "Copyright", fate: "left-out", chapter: null, reason: "named" });
  expect(sections.at(-1)).toMatchObject({ title: "Chapter 1", fate: "starts", chapter: 2, reason: "numbered" });
});

test("a refused file gives its cause and cure, and exit status 1", () => {
  const missing = inspect(undefined, "--json");
  expect([missing.status, JSON.parse(missing.stdout)]).toMatchObject([1, { error: { kind: "unreadable" } }]);
  expect(JSON.parse(inspect("%PDF-1.7", "--json").stdout)).toMatchObject({ error: { kind: "not-epub" } });
  const { status, stdout, stderr } = inspect("%PDF-1.7");
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/book\.epub: This is a PDF.*Calibre/);
});

test("nothing in a book becomes a terminal escape", () => {
  const escape = "\u001b[31m\u009b2J";
  const files = unzipSync(epub(`Red${escape}`, [{ title: `One${escape}`, paragraphs: [passage(escape)] }]));
  const opf = new TextDecoder().decode(files["book.opf"]);
  const lost = `<item id="lost" href="lost${escape}.xhtml" media-type="application/xhtml+xml"/></manifest>`;
  files["book.opf"] = strToU8(opf.replace("</manifest>", lost).replace("</spine>", `<itemref idref="lost"/></spine>`));
  for (const flags of [[], ["--json"]]) {
    const { stdout } = inspect(zipSync(files), ...flags);
    expect(stdout).toContain("which is not in the file");
    expect(stdout.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  }
});
