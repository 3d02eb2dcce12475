import type { CDPSession } from "@playwright/test";

interface TraceEvent {
  name: string;
  ph: string;
  pid: number;
  tid: number;
  /** In microseconds, as are `dur`, and `tdur`, which counts only the time on a CPU. */
  ts: number;
  dur?: number;
  tdur?: number;
  args?: { name?: string; dumps?: { process_totals?: { private_footprint_bytes?: string } } };
}

/** What Chromium's threads did during a visit, in which the player set the marks `picked` and `done`. */
export class Trace {
  private constructor(private readonly events: TraceEvent[]) {}

  static async of<T>(session: CDPSession, visit: () => Promise<T>, withMemory = false): Promise<[T, Trace]> {
    const events: TraceEvent[] = [];
    const collect = ({ value }: { value: unknown[] }): void => void events.push(...(value as TraceEvent[]));
    const includedCategories = ["toplevel", "blink.user_timing", "v8.wasm"];
    if (withMemory) includedCategories.push("disabled-by-default-memory-infra");
    session.on("Tracing.dataCollected", collect);
    await session.send("Tracing.start", {
      traceConfig: { includedCategories, excludedCategories: ["*"], memoryDumpConfig: {} },
    });
    const result = await visit();
    if (withMemory) await session.send("Tracing.requestMemoryDump", { levelOfDetail: "light" });
    const complete = new Promise((resolve) => session.once("Tracing.tracingComplete", resolve));
    await session.send("Tracing.end");
    await complete;
    session.off("Tracing.dataCollected", collect);
    return [result, new Trace(events)];
  }

  /** Milliseconds on a CPU of the threads of one kind, up to the mark `done`. */
  busy(kind: "DedicatedWorker" | "ServiceWorker", since: "visit" | "picked"): number {
    const threads = this.events.filter(({ name, args }) => name === "thread_name" && args?.name?.startsWith(kind));
    const tasks = threads.flatMap((thread) => this.tasks(thread, since === "visit" ? 0 : this.mark(since).ts));
    return tasks.reduce((sum, task) => sum + (task.tdur ?? task.dur ?? 0), 0) / 1000;
  }

  /** Milliseconds on a CPU of the busiest of the threads that compile WASM side by side, before the page can start. */
  compiling(): number {
    const { pid, ts } = this.mark("picked");
    const threads = new Map<number, number>();
    for (const event of this.events) {
      if (event.name !== "wasm.BaselineCompilation" || event.pid !== pid || event.ts > ts) continue;
      threads.set(event.tid, (threads.get(event.tid) ?? 0) + (event.tdur ?? event.dur ?? 0));
    }
    return Math.max(0, ...threads.values()) / 1000;
  }

  /** The main thread's longest task between the two marks, in milliseconds. */
  longestTask(): number {
    const picked = this.mark("picked");
    return Math.max(...this.tasks(picked, picked.ts).map((task) => task.dur ?? 0)) / 1000;
  }

  /** All the private memory of the process that runs the page and its workers, in megabytes. */
  memory(): number {
    const { pid } = this.mark("done");
    const dumps = this.events.filter((event) => event.pid === pid).map(({ args }) => args?.dumps?.process_totals);
    const bytes = dumps.findLast((totals) => totals?.private_footprint_bytes)?.private_footprint_bytes;
    if (!bytes) throw new Error("The trace has no memory dump of the page's process.");
    return parseInt(bytes, 16) / 1e6;
  }

  private tasks({ pid, tid }: TraceEvent, since: number): TraceEvent[] {
    const until = this.mark("done").ts;
    const onThread = this.events.filter((event) => event.pid === pid && event.tid === tid && event.ph === "X");
    return onThread.filter(({ name, ts, dur = 0 }) => name.endsWith("::RunTask") && ts + dur > since && ts < until);
  }

  private mark(name: string): TraceEvent {
    const mark = this.events.find((event) => event.name === name);
    if (!mark) throw new Error(`The trace lacks the mark "${name}".`);
    return mark;
  }
}
