//! Time and memory of reading a book, at the size of the longest novels and at ten times that, and of each refusal.
//!
//! The baseline only unpacks each page and parses it with `roxmltree`, keeping the text of its `<p>` elements. It finds
//! no chapters, and fails on pages that are not XML, so it always gets the well-formed edition.
//!
//! Then the same novel in each format, beside Calibre's `ebook-convert` to plain text if that is installed.

#[allow(dead_code, reason = "the tests' Kindle writer, of which this needs a part")]
#[path = "../tests/it/kindle_writer.rs"]
mod kindle_writer;

use std::error::Error;
use std::hint::black_box;
use std::io::{Cursor, Read, Write};
use std::process::Command;
use std::time::Instant;

use kindle_writer::{Kind, Kindle, Packing};
use peak_alloc::PeakAlloc;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use zip::write::SimpleFileOptions;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const MIB: usize = 1 << 20;
/// With 9 KB in each, these make 3.3 MB of text, as in Les Misérables.
const CHAPTERS: usize = 365;

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    FilePerChapter,
    OneFileWithoutContents,
    TagSoup,
}

/// With an argument, only the table of that name: `layouts`, `formats` or `refusals`.
fn main() -> Result<()> {
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let tables = [("layouts", layouts as fn() -> _), ("formats", formats), ("refusals", refusals)];
    let mut tables = tables.into_iter().filter(|(name, _)| wanted.as_ref().is_none_or(|wanted| wanted == name));
    tables.try_for_each(|(_, print)| print())
}

fn layouts() -> Result<()> {
    println!("| Book | Text | Reader | Baseline | Reader's memory | Baseline's memory |\n|---|--:|--:|--:|--:|--:|");
    for (name, layout) in [
        ("A file for each chapter", Layout::FilePerChapter),
        ("One file, no contents", Layout::OneFileWithoutContents),
        ("Pages that are not XML", Layout::TagSoup),
    ] {
        for count in [CHAPTERS, 10 * CHAPTERS] {
            let book = novel(count, layout)?;
            let as_xml = if layout == Layout::TagSoup { novel(count, Layout::FilePerChapter)? } else { book.clone() };
            let (ours, read) = measure(|| oracle_epub::read(&book));
            let (theirs, paragraphs) = measure(|| baseline(&as_xml));
            assert_eq!(read?.chapters.len(), count);
            let text: usize = paragraphs?.iter().map(String::len).sum();
            let (text, times, memory) = (megabytes(text), [ours.0, theirs.0], [ours.1, theirs.1].map(megabytes));
            println!("| {name} | {text} | {:.0} ms | {:.0} ms | {} | {} |", times[0], times[1], memory[0], memory[1]);
        }
    }
    Ok(())
}

fn formats() -> Result<()> {
    type Writer = fn(&[String]) -> Result<Vec<u8>>;
    let formats: [(&str, &str, Writer); 5] = [
        ("EPUB", "epub", |pages| epub(pages, true)),
        ("MOBI", "mobi", |pages| Ok(kindle(pages, Kind::Mobi, Packing::PalmDoc).bytes())),
        ("AZW3", "azw3", |pages| Ok(kindle(pages, Kind::Kf8, Packing::PalmDoc).bytes())),
        ("MOBI, HUFF/CDIC", "mobi", |pages| Ok(kindle(pages, Kind::Mobi, Packing::Huffman).bytes())),
        ("FB2", "fb2", |pages| Ok(fiction_book(pages))),
    ];
    println!("\n| Format | Time | Times the EPUB's | Ten times the text | Times as long | Memory | Calibre |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    let [novel, long_novel] = [CHAPTERS, 10 * CHAPTERS].map(|count| pages(count, "</p>"));
    let mut epub_time = None;
    for (name, extension, write) in formats {
        let (book, long_book) = (write(&novel)?, write(&long_novel)?);
        let ((time, memory), read) = measure(|| oracle_epub::open(&book));
        let ((long_time, _), long_read) = measure(|| oracle_epub::open(&long_book));
        assert_eq!([read?.chapters.len(), long_read?.chapters.len()], [novel.len(), long_novel.len()]);
        let (by_epub, growth) = (time / *epub_time.get_or_insert(time), long_time / time);
        let (memory, calibre) = (megabytes(memory), calibre(&book, extension)?);
        println!("| {name} | {time:.0} ms | {by_epub:.2} | {long_time:.0} ms | {growth:.1} | {memory} | {calibre} |");
    }
    Ok(())
}

/// The time of one conversion to plain text, with the program's start.
fn calibre(book: &[u8], extension: &str) -> Result<String> {
    let file = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("novel").with_extension(extension);
    std::fs::write(&file, book)?;
    let start = Instant::now();
    Ok(match Command::new("ebook-convert").arg(&file).arg(file.with_extension("txt")).output() {
        Ok(output) if output.status.success() => format!("{} ms", start.elapsed().as_millis()),
        Ok(_) => "failed".into(),
        Err(_) => "not installed".into(),
    })
}

fn refusals() -> Result<()> {
    println!("\n| Bad input | Outcome | Time | Memory |\n|---|---|--:|--:|");
    for (name, bytes) in bad_input()? {
        let ((time, memory), result) = measure(|| oracle_epub::read(&bytes));
        let outcome = result.map_or_else(|error| format!("{:?}", error.kind), |_| "Read".into());
        println!("| {name} | {outcome} | {time:.0} ms | {} |", megabytes(memory));
    }
    Ok(())
}

fn megabytes(bytes: usize) -> String {
    format!("{:.1} MB", bytes as f64 / 1e6)
}

/// The shortest of three runs in milliseconds, and the most bytes that a run held at once.
fn measure<T>(work: impl Fn() -> T) -> ((f64, usize), T) {
    let run = || {
        let before = HEAP.current_usage();
        HEAP.reset_peak_usage();
        let start = Instant::now();
        let result = black_box(work());
        ((start.elapsed().as_secs_f64() * 1e3, HEAP.peak_usage() - before), result)
    };
    let earlier = run().0.0.min(run().0.0);
    let ((time, memory), result) = run();
    ((time.min(earlier), memory), result)
}

fn baseline(epub: &[u8]) -> Result<Vec<String>> {
    let mut archive = zip::ZipArchive::new(Cursor::new(epub))?;
    let mut paragraphs = Vec::new();
    for index in 0..archive.len() {
        let mut page = String::new();
        archive.by_index(index)?.read_to_string(&mut page)?;
        for paragraph in roxmltree::Document::parse(&page)?.descendants().filter(|node| node.has_tag_name("p")) {
            let texts = paragraph.descendants().filter(roxmltree::Node::is_text).filter_map(|node| node.text());
            paragraphs.push(texts.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" "));
        }
    }
    Ok(paragraphs)
}

fn novel(chapters: usize, layout: Layout) -> Result<Vec<u8>> {
    let pages = pages(chapters, if layout == Layout::TagSoup { "" } else { "</p>" });
    if layout == Layout::OneFileWithoutContents { epub(&[pages.concat()], false) } else { epub(&pages, true) }
}

/// `end` closes each paragraph.
fn pages(chapters: usize, end: &str) -> Vec<String> {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let word = |rng: &mut ChaCha8Rng| (0..rng.random_range(1..9)).map(|_| rng.random_range('a'..='z')).collect();
    let words: Vec<String> = (0..2_000).map(|_| word(rng)).collect();
    let mut paragraph = |_| {
        let text: Vec<_> =
            (0..rng.random_range(4..94)).map(|_| words[rng.random_range(0..words.len())].as_str()).collect();
        format!("<p class=\"text\">“{},” <i>she</i> said.{end}\n", text.join(" "))
    };
    let chapter = |number| format!("<h2>Chapter {number}</h2>{}", (0..32).map(&mut paragraph).collect::<String>());
    (1..=chapters).map(chapter).collect()
}

fn kindle(pages: &[String], kind: Kind, packing: Packing) -> Kindle {
    (1..).zip(pages).fold(Kindle::new(kind, packing), |book, (n, page)| book.page(&format!("Chapter {n}"), &**page))
}

fn fiction_book(pages: &[String]) -> Vec<u8> {
    let sections = pages.join("</section><section>").replace("<h2>", "<title><p>").replace("</h2>", "</p></title>");
    let sections = sections.replace(" class=\"text\"", "").replace("i>", "emphasis>");
    let opening = r#"<FictionBook xmlns="http://www.gribuser.ru/xml/fictionbook/2.0"><description><title-info>
        <book-title>Novel</book-title></title-info></description><body><section>"#;
    [opening, &sections, "</section></body></FictionBook>"].concat().into_bytes()
}

/// Each byte of its text unpacks to 60,000, and its header owns up to none of them.
fn kindle_bomb() -> Vec<u8> {
    let mut records = Kindle::new(Kind::Mobi, Packing::Huffman).unlisted(vec![b' '; 12 * MIB]).records();
    records.truncate(records.len() - 3);
    records[1..].fill(b"\xFF\x00??\x83".into());
    kindle_writer::put(&mut records[0], 4, 0);
    let phrases = [vec![254; 600], kindle_writer::spell_in_huffman(&[b' '; 100])];
    kindle_writer::database(&[records, kindle_writer::huffman_tables_with(&phrases)].concat())
}

fn bad_input() -> Result<Vec<(&'static str, Vec<u8>)>> {
    let filled = |markup: &str, size: usize| markup.repeat(size / markup.len());
    let page = |markup: &str| epub(&[filled(markup, 63 * MIB)], false);
    let quirk = |name| std::fs::read(format!("{}/tests/quirks/{name}.epub", env!("CARGO_MANIFEST_DIR")));
    let attributes: String = (0..5_000_000).map(|number| format!(" a{number}=\"\"")).collect();
    Ok(vec![
        ("DRM", quirk("drm-adobe")?),
        ("Cut short", quirk("truncated-zip")?),
        ("Only pictures", quirk("image-only")?),
        ("A document of 65 MiB", quirk("oversized-document")?),
        ("Three documents of 43 MiB", epub(&vec![filled(" ", 43 * MIB); 3], false)?),
        ("A million nested elements", epub(&["<div>".repeat(1_000_000)], false)?),
        ("1.4 million paragraphs", epub(&["<p>a</p>".repeat(1_400_000)], false)?),
        ("A million headings and no text", epub(&["<h2>Chapter 1</h2>".repeat(999_000)], false)?),
        ("2.9 million empty elements", epub(&["<a id=\"a\"/>".repeat(2_900_000)], false)?),
        ("63 MiB of empty elements", page("<a id=\"a\"/>")?),
        ("63 MiB in one paragraph", page("and so on ")?),
        ("Five million attributes in one tag", epub(&[format!("<p{attributes}/>")], false)?),
        ("60,000 files", epub(&vec![String::new(); 60_000], false)?),
        ("Kindle, DRM", Kindle { has_drm: true, ..kindle(&pages(CHAPTERS, ""), Kind::Kf8, Packing::None) }.bytes()),
        ("Kindle, a compression bomb", kindle_bomb()),
        ("FB2 of 65 MiB", fiction_book(&[filled(" ", 65 * MIB)])),
    ])
}

fn epub(pages: &[String], has_contents: bool) -> Result<Vec<u8>> {
    let each = |write: fn(usize) -> String| (1..=pages.len()).map(write).collect::<String>();
    let items = each(|n| format!(r#"<item id="c{n}" href="{n}.xhtml" media-type="application/xhtml+xml"/>"#));
    let spine = each(|n| format!(r#"<itemref idref="c{n}"/>"#));
    let entries =
        if has_contents { each(|n| format!(r#"<li><a href="{n}.xhtml">Chapter {n}</a></li>"#)) } else { String::new() };
    let nav = r#"<item id="nav" href="nav.xhtml" properties="nav"/>"#;

    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, pieces: &[&str]| -> Result<()> {
        writer.start_file(name, SimpleFileOptions::default())?;
        Ok(pieces.iter().try_for_each(|piece| writer.write_all(piece.as_bytes()))?)
    };
    add("book.opf", &["<package><manifest>", nav, &items, "</manifest><spine>", &spine, "</spine></package>"])?;
    add("nav.xhtml", &["<nav><ol>", &entries, "</ol></nav>"])?;
    for (number, page) in (1..).zip(pages) {
        add(&format!("{number}.xhtml"), &["<html><body>", page, "</body></html>"])?;
    }
    Ok(writer.finish()?.into_inner())
}
