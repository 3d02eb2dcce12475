// A player who never hesitates when timed. It lives in the page, so that no message to the browser is part of a time.

/** Times are in milliseconds since the address was entered. */
export interface Start {
  picked: number;
  shown: number;
  /** When the series was picked, in milliseconds since 1970. */
  pickedOn: number;
  /** The server's reply with the first passage had come when it was shown, so nothing waited for the worker. */
  fromServer: boolean;
}

export interface Answers {
  toChapters: number[];
  toFeedback: number[];
  toNext: number[];
}

export interface Player {
  /** Picks the series, and stays on its page until all its books are open. */
  openBooks(): Promise<void>;
  /** Opens the books too, then plays at a person's pace. It isn't timed: it leaves the caches as a player does. */
  play(): Promise<void>;
  /** Picks the series and then Normal. */
  start(): Promise<Start>;
  /** Answers in Timed mode, where no guess ends the run, until the list of chapters has come up twice. */
  answer(): Promise<Answers>;
}

declare global {
  interface Window {
    player: Player;
    played: Promise<unknown>;
  }
}

export interface Orders {
  series: string;
  seed: number;
  task: "openBooks" | "play" | "start";
}

/** Runs in the page, before any of its own scripts. */
export function installPlayer({ series, seed, task }: Orders): void {
  if (location.protocol !== "http:") return;
  let state = seed;
  const random = (): number => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 24;
  crypto.getRandomValues = (array) => {
    new Uint8Array(array.buffer, array.byteOffset, array.byteLength).forEach((_, at, bytes) => (bytes[at] = random()));
    return array;
  };
  // Every visit starts a run of its own.
  for (const key of Object.keys(localStorage)) if (key.startsWith("chapterOracle_run:")) localStorage.removeItem(key);
  localStorage.setItem("chapterOracle_wait", "true");

  const [READING_MS, QUESTIONS_PLAYED] = [3000, 8];
  const pause = (ms: number): Promise<void> => new Promise((over) => setTimeout(over, ms));
  const all = (selector: string): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(selector)];
  const hook = (id: string): string => `[data-testid=${id}]`;
  const [books, chapters, next] = [hook("book-choice"), hook("chapter-choice"), ".feedback .next"];
  const appears = (find: () => HTMLElement | undefined): Promise<HTMLElement> =>
    new Promise((resolve, reject) => {
      const look = (): void => {
        const found = find();
        if (!found) return;
        observer.disconnect();
        resolve(found);
      };
      const observer = new MutationObserver(look);
      observer.observe(document, { childList: true, subtree: true, attributes: true });
      setTimeout(() => reject(new Error(`Waited in vain at ${location.pathname}: ${find.toString()}`)), 120_000);
      look();
    });
  /** Resolves just after the frame that first shows the element, since nobody can act on it before. */
  const seen = async (find: () => HTMLElement | undefined): Promise<HTMLElement> => {
    const found = await appears(find);
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    return found;
  };
  const shown = (selector: string): Promise<HTMLElement> => seen(() => all(selector)[0]);
  const timed = async (button: HTMLElement, outcome: string): Promise<number> => {
    const clicked = performance.now();
    button.click();
    await shown(outcome);
    return performance.now() - clicked;
  };
  const pickSeries = async (): Promise<number> => {
    const name = series.replace(/[-_]+/g, " ");
    const card = await seen(() => all(`[data-hydrated] ${hook("series")}`).find((it) => it.textContent.includes(name)));
    const picked = performance.mark("picked").startTime;
    card.click();
    return picked;
  };

  window.player = {
    async openBooks() {
      await pickSeries();
      await shown(".opening.done");
      performance.mark("done");
    },

    async play() {
      await shown("[data-hydrated]");
      await pause(READING_MS);
      await this.openBooks();
      await pause(READING_MS);
      // The baseline has only Normal, and takes no answers.
      (all(hook("mode-timed"))[0] ?? all(hook("mode-normal"))[0]).click();
      await shown(hook("passage"));
      for (let played = 0; played < QUESTIONS_PLAYED; played++) {
        await pause(READING_MS);
        if (!all(`${books}, ${chapters}`).length) break;
        if (all(books).length) await timed(all(books)[0], `${chapters}, ${next}`);
        if (!all(next).length) await timed(all(chapters)[0], next);
        await timed(all(next)[0], `${books}, ${chapters}`);
      }
    },

    async start() {
      const picked = await pickSeries();
      (await shown(hook("mode-normal"))).click();
      await shown(hook("passage"));
      const done = performance.mark("done").startTime;
      const first = performance.getEntriesByType("resource").find(({ name }) => /\/api\/(start|prompt)/.test(name));
      const fromServer = first !== undefined && first.startTime + first.duration <= done;
      return { picked, shown: done, pickedOn: performance.timeOrigin + picked, fromServer };
    },

    async answer() {
      const times: Answers = { toChapters: [], toFeedback: [], toNext: [] };
      history.back();
      (await shown(hook("mode-timed"))).click();
      await shown(`${books}, ${chapters}`);
      while (times.toChapters.length < 2 && times.toNext.length < 40) {
        const choices = all(books);
        if (choices.length) {
          const time = await timed(choices[random() % choices.length], `${chapters}, ${next}`);
          (all(next).length ? times.toFeedback : times.toChapters).push(time);
        }
        if (!all(next).length) times.toFeedback.push(await timed(all(chapters)[0], next));
        // The shortest pause that the game makes is longer. The next passage is fetched during it.
        await pause(100);
        times.toNext.push(await timed(all(next)[0], `${books}, ${chapters}`));
      }
      return times;
    },
  };
  window.played = window.player[task]();
}
