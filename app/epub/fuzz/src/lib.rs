//! What the fuzz targets share.

use std::collections::BTreeSet;
use std::io::{Cursor, Write};

use oracle_epub::{BlockKind, ErrorKind, Selection};
use zip::write::SimpleFileOptions;

/// Stands for a paragraph of story, which the fuzzer would be slow to spell out.
const PROSE_MARK: u8 = b'$';
const PROSE: &str = "<p>The ferry left at dawn with nobody on the deck, and the gulls went after it as far as the bar, \
                     where the water turned from brown to grey.</p>";

pub fn with_prose(input: &[u8]) -> Vec<u8> {
    input.split(|byte| *byte == PROSE_MARK).collect::<Vec<_>>().join(PROSE.as_bytes())
}

pub fn zip<'a>(files: impl IntoIterator<Item = (&'a str, impl AsRef<[u8]>)>) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, bytes) in files {
        writer.start_file(name, stored).unwrap();
        writer.write_all(bytes.as_ref()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// Reads the bytes as a book, and checks what every result must hold.
pub fn check_book(bytes: &[u8]) -> Option<oracle_epub::Book> {
    if let Some(path) = oracle_epub::metadata(Cursor::new(bytes)).ok().and_then(|metadata| metadata.cover) {
        let _ = oracle_epub::cover(Cursor::new(bytes), &path);
    }
    let book = oracle_epub::read(bytes).inspect_err(|error| assert_ne!(error.kind, ErrorKind::Unreadable)).ok()?;
    for book in [&book.select(&Selection { start: 1, ..Selection::default() }), &book] {
        let titles: BTreeSet<_> = book.chapters.iter().map(|chapter| chapter.title.as_str()).collect();
        assert!(titles.len() == book.chapters.len() && !titles.contains(""), "{titles:?}");
        for block in book.chapters.iter().flat_map(|chapter| &chapter.blocks) {
            assert_eq!(block.text, block.text.split_whitespace().collect::<Vec<_>>().join(" "));
            assert_eq!(block.text.is_empty(), block.kind == BlockKind::SceneBreak);
        }
    }
    Some(book)
}

/// Like [`check_book`]. Browsers get the copy that has only the text, so it must have the same chapters.
pub fn check_book_and_copy(bytes: &[u8]) {
    let Some(book) = check_book(bytes) else { return };
    let mut copy = Cursor::new(Vec::new());
    // Where no copy can be made, the server sends the whole file.
    if oracle_epub::copy_text_only(Cursor::new(bytes), &mut copy).is_ok() {
        assert_eq!(oracle_epub::read(copy.get_ref()).unwrap().chapters, book.chapters);
    }
}
