import { epub } from "./epub";

/** Two chapters of three passages, each of which names its book and chapter. */
export function plainBook(title: string, svgCover?: string): Uint8Array {
  const passage = (chapter: string, watch: number): string =>
    `It was watch number ${watch} in ${title}, at the ${chapter}, and nobody on board had slept since the wind had ` +
    "turned against them and put the last lantern out.";
  const chapters = ["Harbour", "Island"].map((chapter) => ({
    title: `The ${chapter}`,
    paragraphs: [1, 2, 3].map((watch) => passage(chapter, watch)),
  }));
  return epub(title, chapters, { svgCover });
}
