//! Time and memory of reading a book, at the size of the longest novels and at ten times that, and of each refusal.
//!
//! The baseline only unpacks each page and parses it with `roxmltree`, keeping the text of its `<p>` elements. It finds
//! no chapters, and fails on pages that are not XML, so it always gets the well-formed edition.

use std::error::Error;
use std::hint::black_box;
use std::io::{Cursor, Read, Write};
use std::time::Instant;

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

fn main() -> Result<()> {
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
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let word = |rng: &mut ChaCha8Rng| (0..rng.random_range(1..9)).map(|_| rng.random_range('a'..='z')).collect();
    let words: Vec<String> = (0..2_000).map(|_| word(rng)).collect();
    let end = if layout == Layout::TagSoup { "" } else { "</p>" };
    let mut paragraph = |_| {
        let text: Vec<_> =
            (0..rng.random_range(4..94)).map(|_| words[rng.random_range(0..words.len())].as_str()).collect();
        format!("<p class=\"text\">“{},” <i>she</i> said.{end}\n", text.join(" "))
    };
    let chapter = |number| format!("<h2>Chapter {number}</h2>{}", (0..32).map(&mut paragraph).collect::<String>());
    let pages: Vec<_> = (1..=chapters).map(chapter).collect();
    if layout == Layout::OneFileWithoutContents { epub(&[pages.concat()], false) } else { epub(&pages, true) }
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
