//! Reads arbitrary bytes as a book, and checks what every result must hold.
//!
//! An input that starts like a ZIP is read as it is. Checksums would stop nearly all of those at the door, so any other
//! input is cut at each `~` into the package's metadata, the contents and three pages of an otherwise sound EPUB.

#![no_main]

use std::collections::BTreeSet;
use std::io::{Cursor, Write};

use oracle_epub::{BlockKind, ErrorKind, Selection};
use zip::write::SimpleFileOptions;

const PACKAGE: &str = r#"<manifest><item id="n" href="n" properties="nav"/><item id="a" href="a"/><item id="b" href="b"/>
    <item id="c" href="c"/></manifest><spine><itemref idref="a"/><itemref idref="b"/><itemref idref="c"/></spine>"#;

/// Stands for a paragraph of story, which the fuzzer would be slow to spell out.
const PROSE_MARK: u8 = b'$';
const PROSE: &str = "<p>The ferry left at dawn with nobody on the deck, and the gulls went after it as far as the bar, \
                     where the water turned from brown to grey.</p>";

fn wrap(input: &[u8]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, piece) in ["book.opf", "n", "a", "b", "c"].into_iter().zip(input.split(|byte| *byte == b'~')) {
        writer.start_file(name, stored).unwrap();
        let pieces: Vec<_> = piece.split(|byte| *byte == PROSE_MARK).collect();
        writer.write_all(&pieces.join(PROSE.as_bytes())).unwrap();
        if name == "book.opf" {
            writer.write_all(PACKAGE.as_bytes()).unwrap();
        }
    }
    writer.finish().unwrap().into_inner()
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let bytes = if input.starts_with(b"PK") { input.to_vec() } else { wrap(input) };
    let book = match oracle_epub::read(&bytes) {
        Ok(book) => book,
        Err(error) => return assert_ne!(error.kind, ErrorKind::Unreadable),
    };
    for book in [book.select(&Selection { start: 1, ..Selection::default() }), book] {
        let titles: BTreeSet<_> = book.chapters.iter().map(|chapter| chapter.title.as_str()).collect();
        assert!(titles.len() == book.chapters.len() && !titles.contains(""), "{titles:?}");
        for block in book.chapters.iter().flat_map(|chapter| &chapter.blocks) {
            assert_eq!(block.text, block.text.split_whitespace().collect::<Vec<_>>().join(" "));
            assert_eq!(block.text.is_empty(), block.kind == BlockKind::SceneBreak);
        }
    }
});
