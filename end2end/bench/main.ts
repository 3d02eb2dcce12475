// Measures the site beside the baseline, and prints the table of docs/performance.md. Run it with `cargo xtask bench`.

import type { AddressInfo } from "node:net";
import { cpus } from "node:os";
import { test } from "@playwright/test";
import { Site } from "../support/site";
import { serveBaseline } from "./baseline";
import { readLibrary, type Series } from "./library";
import { firstVisit, type Known, laterVisits, openAll, type Side } from "./measures";
import type { Answers } from "./player";
import { Profile } from "./profile";

const SEEDS = Array.from({ length: Number(process.env.CHAPTER_ORACLE_BENCH_SEEDS ?? 11) }, (_, index) => index + 1);

/** Opening a series deals nothing, so more seeds would only repeat it. */
const OPENINGS = SEEDS.slice(0, 3);

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

const figure = (value: number, unit: string): string => `${Math.round(value).toLocaleString("en")} ${unit}`;

/** Ours, then the baseline's. */
type Pair<T> = [T[], T[]];

function beside<T>([ours, theirs]: Pair<T>, pick: (sample: T) => number, unit: string, withRatio = true): string {
  const [our, their] = [median(ours.map(pick)), median(theirs.map(pick))];
  return `${figure(our, unit)} / ${figure(their, unit)}${withRatio ? ` = **${(their / our).toFixed(1)}×**` : ""}`;
}

/** The sides take turns, so that whatever else the machine does falls on both. */
async function inTurns<T>(sides: Side[], seeds: number[], measure: (side: Side, seed: number) => Promise<T>): Promise<Pair<T>> {
  const samples: Pair<T> = [[], []];
  for (const seed of seeds) for (const [index, side] of sides.entries()) samples[index].push(await measure(side, seed));
  return samples;
}

async function brotliKilobytes(address: string): Promise<number> {
  const { headers } = await fetch(address, { method: "HEAD", headers: { "accept-encoding": "br" } });
  if (headers.get("content-encoding") !== "br") throw new Error(`${address} is not in brotli. Use a release build.`);
  return Number(headers.get("content-length")) / 1000;
}

/** One column of the table: each cell, by its row's name. */
async function column(profile: Profile, sides: Side[], series: Series): Promise<Record<string, string>> {
  const [ours, baseline] = sides;
  const opening = await inTurns(sides, OPENINGS, (side, seed) => openAll(profile, side, series, seed));
  const { wasm } = opening[0][0];
  const first = await inTurns(sides, SEEDS, (side, seed) => firstVisit(profile, side, series, seed));
  const known: Known[] = [
    { ...ours, earlier: "play" },
    { ...ours, earlier: "openBooks" },
    { ...baseline, earlier: "play" },
  ];
  const [ourLater, afterLook, theirLater] = await laterVisits(profile, known, series, SEEDS);
  const answer = (step: keyof Answers): string => {
    const times = ourLater.flatMap(({ answers }) => answers?.[step] ?? []);
    return times.length ? `${figure(median(times), "ms")} (at worst ${figure(Math.max(...times), "ms")})` : "";
  };
  const sizes = await Promise.all(wasm.map(brotliKilobytes));
  return {
    "Loopback: from picking the series to every book being open": beside(opening, (open) => open.fromPick, "ms"),
    "Phone: from picking the series to the first passage": beside(first, (visit) => visit.fromPick, "ms"),
    "Phone: first visit, from the address to the first passage": beside(first, (visit) => visit.fromAddress, "ms"),
    "Phone: later visit, from the address to the first passage": beside([ourLater, theirLater], (visit) => visit.fromAddress, "ms"),
    "The same, with the compiler's threads slowed too": beside([ourLater, theirLater], (visit) => visit.fromAddress + visit.lostToCompiling, "ms"),
    "The same, if the earlier visit played nothing": beside([afterLook, theirLater], (visit) => visit.fromAddress, "ms"),
    "Phone: from the right book to its chapters": answer("toChapters"),
    "Phone: from an answer to its feedback": answer("toFeedback"),
    "Phone: from the end of the pause to the next passage": answer("toNext"),
    "Longest main-thread task while books open": beside(opening, (open) => open.longestTask, "ms", false),
    "Page and worker memory with the series open": beside(opening, (open) => open.memory, "MB", false),
    "WASM, brotli: the page's, which the first passage waits for, and the worker's": sizes.map((size) => figure(size, "KB")).join(", "),
  };
}

test("the site beside the baseline", async ({ launchOptions, browser }) => {
  const library = readLibrary(process.env.CHAPTER_ORACLE_BENCH_BOOKS ?? "");
  const [site, baseline, profile] = [new Site(), await serveBaseline(library), await Profile.open(launchOptions)];
  try {
    for (const { name, books } of library) for (const { file, bytes } of books) site.add(`${name}/${file}`, bytes);
    await site.start();
    // Players come to a server that has indexed its books.
    for (const { name } of library) await fetch(site.url(`/quiz/${encodeURIComponent(name)}`));
    const sides = [
      { isBaseline: false, home: site.home },
      { isBaseline: true, home: `http://127.0.0.1:${(baseline.address() as AddressInfo).port}/` },
    ];
    const columns: Record<string, string>[] = [];
    for (const series of library) {
      console.error(`Measuring ${series.name}…`);
      columns.push(await column(profile, sides, series));
    }
    const row = (cells: string[]): string => `| ${cells.join(" | ")} |`;
    const table = [
      `${cpus().length} cores of ${cpus()[0].model}, Chromium ${browser.version()}, median of ${SEEDS.length} seeds.\n`,
      row(["Ours / the baseline's", ...library.map(({ name }) => name)]),
      row(["---", ...library.map(() => "--:")]),
      ...Object.keys(columns[0]).map((name) => row([name, ...columns.map((cells) => cells[name])])),
    ];
    console.log(`\n${table.join("\n")}\n`);
  } finally {
    await profile.close();
    baseline.close();
    await site.remove();
  }
});
