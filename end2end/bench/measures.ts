// Each measure of docs/performance.md, for one side and one series.

import type { Series } from "./library";
import { PhoneLink } from "./phone-link";
import type { Answers, Start } from "./player";
import { CPU_SLOWDOWN, type Profile } from "./profile";
import { Trace } from "./trace";

/** Each gives a dozen times or so. */
const VISITS_WITH_ANSWERS = 3;

export interface Side {
  isBaseline: boolean;
  home: string;
}

export interface Visit {
  fromPick: number;
  fromAddress: number;
  /** What `fromAddress` would gain if the threads that compile WASM were slowed too. */
  lostToCompiling: number;
  answers?: Answers;
}

/** Every first visit has a link of its own: a new port is a new site, of which the browser knows nothing. */
export async function firstVisit(profile: Profile, side: Side, series: Series, seed: number): Promise<Visit> {
  const link = await PhoneLink.to(side.home);
  try {
    return await phoneVisit(profile, side, link, series, seed, false);
  } finally {
    link.close();
    await profile.forget(link.home);
  }
}

/** A side, and what the player did on the first visit to it. */
export interface Known extends Side {
  earlier: "openBooks" | "play";
}

/** For each side, visits after one in which all the books were opened. The sides take turns. */
export async function laterVisits(profile: Profile, sides: Known[], series: Series, seeds: number[]): Promise<Visit[][]> {
  const links = await Promise.all(sides.map(({ home }) => PhoneLink.to(home)));
  for (const [at, side] of sides.entries()) {
    await profile.inTab({ series: series.name, seed: 0, task: side.earlier }, false, async ({ page, visit }) => {
      await visit(links[at].home);
      if (!side.isBaseline) await page.evaluate(async () => void (await navigator.serviceWorker.ready));
    });
  }
  const visits = sides.map((): Visit[] => []);
  for (const [index, seed] of seeds.entries()) {
    for (const [at, side] of sides.entries()) {
      const answers = !side.isBaseline && side.earlier === "play" && index < VISITS_WITH_ANSWERS;
      visits[at].push(await phoneVisit(profile, side, links[at], series, seed, answers));
    }
  }
  for (const link of links) {
    link.close();
    await profile.forget(link.home);
  }
  return visits;
}

async function phoneVisit(
  profile: Profile,
  side: Side,
  link: PhoneLink,
  series: Series,
  seed: number,
  answers: boolean,
): Promise<Visit> {
  link.bookRequests.length = 0;
  return profile.inTab({ series: series.name, seed, task: "start" }, true, async ({ page, session, visit }) => {
    // Between real visits a browser stops the service worker. One that ran on would also be missing from the trace.
    await session.send("ServiceWorker.enable");
    await session.send("ServiceWorker.stopAllWorkers");
    const play = (): Promise<Start> => visit(link.home);
    // The baseline has no worker, so it is spared the cost of a trace.
    const [start, trace] = side.isBaseline ? [await play()] : await Trace.of(session, play);
    if (link.bookRequests.some((at) => at < Math.floor(start.pickedOn))) {
      throw new Error("A book was fetched before the series was picked.");
    }
    // Chromium slows only the page's own thread, so what the others would lose is added.
    const lost = (since: "visit" | "picked"): number => {
      const worker = start.fromServer ? 0 : (trace?.busy("DedicatedWorker", since) ?? 0);
      return (CPU_SLOWDOWN - 1) * (worker + (trace?.busy("ServiceWorker", since) ?? 0));
    };
    return {
      fromPick: start.shown - start.picked + lost("picked"),
      fromAddress: start.shown + lost("visit"),
      lostToCompiling: (CPU_SLOWDOWN - 1) * (trace?.compiling() ?? 0),
      answers: answers ? await page.evaluate(() => window.player.answer()) : undefined,
    };
  });
}

export interface Opening {
  fromPick: number;
  longestTask: number;
  memory: number;
  /** The addresses of the WASM that the page and its worker loaded. */
  wasm: string[];
}

/** Opens a series with nothing cached and nothing slowed. */
export async function openAll(profile: Profile, side: Side, series: Series, seed: number): Promise<Opening> {
  await profile.forget(side.home);
  return profile.inTab({ series: series.name, seed, task: "openBooks" }, false, async ({ page, session, visit }) => {
    const [, trace] = await Trace.of(session, () => visit(side.home), true);
    const loaded = (): string[] => performance.getEntriesByType("resource").map(({ name }) => name);
    const lists = await Promise.all([page.evaluate(loaded), ...page.workers().map((worker) => worker.evaluate(loaded))]);
    const wasm = [...new Set(lists.flat())].filter((address) => address.endsWith(".wasm"));
    const fromPick = await page.evaluate(() => performance.measure("opening", "picked", "done").duration);
    return { fromPick, longestTask: trace.longestTask(), memory: trace.memory(), wasm };
  });
}
