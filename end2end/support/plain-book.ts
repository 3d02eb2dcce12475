import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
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
  const book = epub(title, chapters);
  return svgCover ? withCover(book, svgCover) : book;
}

export function withCover(book: Uint8Array, svgCover: string): Uint8Array {
  const files = unzipSync(book);
  const item = `<item id="cover" href="cover.svg" media-type="image/svg+xml" properties="cover-image"/>`;
  const opf = strFromU8(files["book.opf"] ?? new Uint8Array()).replace("<manifest>", `<manifest>${item}`);
  return zipSync({ ...files, "book.opf": strToU8(opf), "cover.svg": strToU8(svgCover) });
}
