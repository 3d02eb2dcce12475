import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const SERIES = ["Sherlock Holmes", "Oz", "Long Novels"];

export interface Series {
  name: string;
  books: { file: string; bytes: Buffer }[];
}

/** The three series of docs/performance.md. In a folder without them, its first three. */
export function readLibrary(folder: string): Series[] {
  const epubs = (name: string): string[] => readdirSync(join(folder, name)).filter((file) => /\.epub$/i.test(file));
  const others = (): string[] =>
    readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isDirectory() && epubs(entry.name).length)
      .map((entry) => entry.name);
  const names = SERIES.every((name) => existsSync(join(folder, name))) ? SERIES : others().slice(0, SERIES.length);
  if (!names.length) throw new Error(`${folder} has no series. Name a folder that holds folders of EPUB files.`);
  return names.map((name) => ({
    name,
    books: epubs(name).map((file) => ({ file, bytes: readFileSync(join(folder, name, file)) })),
  }));
}
