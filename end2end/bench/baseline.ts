// The page to beat: it downloads and parses a whole series before its first question, as the original game does.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { createRequire } from "node:module";
import { brotliCompressSync } from "node:zlib";
import type JSZipModule from "jszip";
import type { Series } from "./library";

declare const JSZip: typeof JSZipModule;

/** Runs in the page, where it is `openBook`. */
async function openBook(bytes: ArrayBuffer): Promise<string[]> {
  const zip = await JSZip.loadAsync(bytes);
  const [parser, decoder] = [new DOMParser(), new TextDecoder()];
  const parse = async (path: string): Promise<Document> => {
    // JSZip's own decoding of UTF-8 is slower.
    const text = decoder.decode(await zip.file(path)?.async("uint8array"));
    const xml = parser.parseFromString(text, "application/xhtml+xml");
    return xml.querySelector("parsererror") ? parser.parseFromString(text, "text/html") : xml;
  };
  const opfPath = (await parse("META-INF/container.xml")).querySelector("rootfile")?.getAttribute("full-path") ?? "";
  const opf = await parse(opfPath);
  const hrefs = new Map([...opf.querySelectorAll("item")].map((item) => [item.id, item.getAttribute("href")]));
  const pages = [...opf.querySelectorAll("itemref")].map(async (reference) => {
    const address = new URL(hrefs.get(reference.getAttribute("idref") ?? "") ?? "", `file:///${opfPath}`);
    const page = await parse(decodeURIComponent(address.pathname.slice(1)));
    return [...page.getElementsByTagName("p")].map((paragraph) => paragraph.textContent.replace(/\s+/g, " ").trim());
  });
  return (await Promise.all(pages)).flat().filter((text) => text.length >= 120 && text.length <= 2500);
}

/** Runs in the page. It has the site's own hooks, so that one player can drive both. */
function start(library: [name: string, books: string[]][]): void {
  const element = (tag: string, id: string, text: string, click?: () => void): HTMLElement => {
    const made = Object.assign(document.createElement(tag), { textContent: text, onclick: click ?? null });
    made.dataset.testid = id;
    return made;
  };
  const pick = (books: string[]): void => {
    const opened = Promise.all(books.map(async (book) => openBook(await (await fetch(book)).arrayBuffer())));
    const ask = async (): Promise<void> => {
      const passages = (await opened).flat();
      const [random] = crypto.getRandomValues(new Uint32Array(1));
      document.body.replaceChildren(element("p", "passage", passages[random % passages.length]));
    };
    const mode = element("button", "mode-normal", "Normal", () => void ask());
    document.body.replaceChildren(mode);
    void opened.then(() => mode.classList.add("opening", "done"));
  };
  document.body.append(...library.map(([name, books]) => element("button", "series", name, () => pick(books))));
  document.documentElement.dataset.hydrated = "";
}

/** The list of books is in the page, scripts travel in brotli, and all but the page may be cached for good. */
export async function serveBaseline(library: Series[]): Promise<Server> {
  const address = (series: Series, book: number): string => `/books/${library.indexOf(series)}/${book}`;
  const listed = library.map((series) => [series.name, series.books.map((_, book) => address(series, book))]);
  const script = `${openBook.toString()}; (${start.toString()})(${JSON.stringify(listed)});`;
  const page = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <link rel="icon" href="data:,"><body><script src="/jszip.js"></script><script>${script}</script>`;
  const jszip = readFileSync(createRequire(import.meta.url).resolve("jszip/dist/jszip.min.js"));

  const forGood = { "cache-control": "max-age=31536000, immutable" };
  const files = new Map<string, [Record<string, string>, Buffer]>([
    ["/", [{ "content-type": "text/html", "content-encoding": "br" }, brotliCompressSync(page)]],
    ["/jszip.js", [{ ...forGood, "content-type": "text/javascript", "content-encoding": "br" }, brotliCompressSync(jszip)]],
  ]);
  for (const series of library) {
    series.books.forEach(({ bytes }, book) => files.set(address(series, book), [forGood, bytes]));
  }
  const server = createServer((request, response) => {
    const [headers, body] = files.get(request.url ?? "") ?? [];
    response.writeHead(body ? 200 : 404, headers).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}
