import type { BrowserContext } from "@playwright/test";

/** The server's clock while a release is recorded, in UTC. */
export const RECORDED_AT = "2026-12-25 17:00:00";

export type Storage = Awaited<ReturnType<BrowserContext["storageState"]>>;

/** What `releases/record.ts` notes beside the files that it saves. */
export interface Recording {
  /** One of each kind, without the origin. */
  links: Record<"series" | "board" | "replay" | "daily" | "challenge" | "set" | "studyBook", string>;
  /** The passages of the run that was made a challenge. */
  challenged: string[];
  /** The passage at which a run was left. */
  unanswered: string;
  /** What the export page listed. */
  holdings: string[];
}
