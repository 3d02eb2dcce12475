// Novels of the starter tales' words in random order. A paragraph starts with its book, chapter and place: `17-2-5`.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { epub } from "../support/epub";

const [CHAPTERS, PARAGRAPHS] = [35, 38];
const TALES = join(import.meta.dirname, "../../server/starter/tales");
const WORDS = readdirSync(TALES).flatMap((tale) => readFileSync(join(TALES, tale, "story.md"), "utf8").match(/\b[a-z]+\b/g) ?? []);
const VERBS = `admitted agreed bellowed begged called cried declared demanded exclaimed faltered gasped groaned growled
  grumbled hissed insisted laughed moaned mumbled murmured muttered panted pleaded protested retorted roared screamed
  shouted shrieked sighed snapped snarled sneered sobbed stammered urged wailed whimpered whispered yelled`.split(/\s+/);

export interface Novel {
  title: string;
  bytes: Uint8Array;
  textBytes: number;
}

/** Every other novel's chapters have titles, and the rest have only numbers. */
export function novel(number: number): Novel {
  let state = Math.imul(number + 1, 0x9e3779b9);
  const below = (limit: number): number => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % limit;
  };
  const words = (count: number): string => Array.from({ length: count }, () => WORDS[below(WORDS.length)]).join(" ");
  const paragraph = (chapter: number, index: number): string => {
    const speech = index % 8 === 7 ? ` “So ${words(4)},” Mara ${VERBS[below(VERBS.length)]}.` : "";
    return `${number}-${chapter}-${index} ${words(10 + below(30))}.${speech} Then ${words(10 + below(30))}.`;
  };
  const chapters = Array.from({ length: CHAPTERS }, (_, chapter) => ({
    title: `Chapter ${chapter + 1}${number % 2 ? `: The ${words(4)}` : ""}`,
    paragraphs: Array.from({ length: PARAGRAPHS }, (_, index) => paragraph(chapter, index)),
  }));
  const disc = (): string => `<circle cx="${below(600)}" cy="${below(900)}" r="${below(60)}" fill="hsl(${below(360)},50%,50%)"/>`;
  const cover = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 600 900">${Array.from({ length: 80 }, disc).join("")}</svg>`;
  const title = `The ${words(3)} ${number}`;
  const textBytes = chapters.flatMap(({ paragraphs }) => paragraphs).reduce((sum, text) => sum + text.length, 0);
  return { title, bytes: epub(title, chapters, { svgCover: cover }), textBytes };
}
