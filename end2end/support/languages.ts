import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Site } from "./site";

/** The text of one of the site's catalogues. */
export const catalogue = (tag: string): string =>
  readFileSync(join(import.meta.dirname, `../../app/words/${tag}.ftl`), "utf8");

/** A message that has no arguments. */
export function message(source: string, id: string): string {
  const text = new RegExp(`^${id} =\\s+([^{\\n]+)$`, "m").exec(source)?.[1];
  if (!text) throw new Error(`The catalogue has no plain message ${id}.`);
  return text;
}

/** Fluent's syntax: a comment, an id, a variant's key, a placeable, or either end of a choice. */
const SYNTAX = /(^#.*|^[\w-]+ =|^ *\*?\[[^\]\n]*\]|\{ *"[^"\n]*" *\}|\{[^{}\n]*\}|\{[^{}\n]*->|\})/m;

/** The runs of text that a catalogue can put on the screen. */
export const phrases = (source: string): string[] =>
  source
    .split(SYNTAX)
    .filter((_, at) => at % 2 === 0)
    .flatMap((text) => text.split("\n"));

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áþçđéƒğĥíĵķĺṁñóṗɋŕšţúṽŵẋýžÁƁÇĐÉƑĞĤÍĴĶĹṀÑÓṖɊŔŠŢÚṼŴẊÝŽ";

/** A third longer, with its share of the spaces, and with no letter of plain ASCII. */
function stretch(word: string): string {
  const longer = word + word.slice(word.length - Math.round((word.length + 1) / 3)).toLowerCase();
  return [...longer].map((letter) => ACCENTED[PLAIN.indexOf(letter)]).join("");
}

export const PSEUDO_TAG = "en-XA";

/** English in disguise. A plain word on its pages has bypassed the catalogue. */
export const PSEUDO = catalogue("en")
  .split(SYNTAX)
  .map((piece, at) => (at % 2 ? piece : piece.replace(/[a-z]+/gi, stretch)))
  .join("");

/** Gives the site a language of the host's own, which it reads when it next starts. */
export function addLanguage(site: Site, tag: string, source: string): void {
  mkdirSync(join(site.data, "languages"), { recursive: true });
  writeFileSync(join(site.data, "languages", `${tag}.ftl`), source);
}
