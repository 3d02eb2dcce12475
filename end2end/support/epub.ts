import { strToU8, zipSync } from "fflate";

export interface Chapter {
  title: string;
  paragraphs: string[];
  /** Chapters with the same part are nested under it in the contents. */
  part?: string;
}

interface Extras {
  language?: string;
  svgCover?: string;
}

const escape = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

const xhtml = (body: string): string =>
  `<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops">
  <head><title>-</title></head><body>${body}</body></html>`;

function contents(chapters: Chapter[]): string {
  const link = (title: string, index: number): string => `<a href="${index}.xhtml">${escape(title)}</a>`;
  return chapters
    .map(({ title, part }, index) => {
      const opens = part && part !== chapters[index - 1]?.part ? `<li>${link(part, index)}<ol>` : "";
      const closes = part && part !== chapters[index + 1]?.part ? "</ol></li>" : "";
      return `${opens}<li>${link(title, index)}</li>${closes}`;
    })
    .join("");
}

/** A small, valid EPUB 3. */
export function epub(title: string, chapters: Chapter[], { language = "en", svgCover }: Extras = {}): Uint8Array {
  const each = (write: (index: number) => string): string => chapters.map((_, index) => write(index)).join("");
  const files: Record<string, string> = {
    mimetype: "application/epub+zip",
    "META-INF/container.xml": `<container xmlns="urn:oasis:names:tc:opendocument:xmlns:container" version="1.0">
      <rootfiles><rootfile full-path="book.opf" media-type="application/oebps-package+xml"/></rootfiles></container>`,
    "book.opf": `<package xmlns="http://www.idpf.org/2007/opf" version="3.0">
      <metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
        <dc:title>${escape(title)}</dc:title><dc:language>${language}</dc:language>
      </metadata>
      <manifest>
        <item id="nav" href="nav.xhtml" media-type="application/xhtml+xml" properties="nav"/>
        ${svgCover ? `<item id="cover" href="cover.svg" media-type="image/svg+xml" properties="cover-image"/>` : ""}
        ${each((n) => `<item id="c${n}" href="${n}.xhtml" media-type="application/xhtml+xml"/>`)}
      </manifest>
      <spine>${each((n) => `<itemref idref="c${n}"/>`)}</spine></package>`,
    "nav.xhtml": xhtml(`<nav epub:type="toc"><ol>${contents(chapters)}</ol></nav>`),
  };
  if (svgCover) files["cover.svg"] = svgCover;
  chapters.forEach(({ title, paragraphs }, index) => {
    const text = paragraphs.map((paragraph) => `<p>${escape(paragraph)}</p>`).join("");
    files[`${index}.xhtml`] = xhtml(`<h2>${escape(title)}</h2>${text}`);
  });
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
}
