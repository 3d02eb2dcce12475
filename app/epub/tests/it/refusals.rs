//! Files that can't be used say why, and what to do.

use oracle_epub::ErrorKind;

use crate::support::*;

#[track_caller]
fn assert_refused(bytes: &[u8], kind: ErrorKind, words: &str) {
    let error = oracle_epub::read(bytes).map(|book| titles_of(&book)).unwrap_err();
    assert!(error.kind == kind && error.message.contains(words), "{error:?}");
}

fn noise() -> Vec<u8> {
    (0..4_000_u32).map(|index| index.wrapping_mul(2_654_435_761).to_be_bytes()[0]).collect()
}

#[test]
fn other_formats_are_told_how_to_convert() {
    assert_refused(b"CONT\x02\x00", ErrorKind::NotEpub, "KFX");
    assert_refused(b"\xeaDRMION\xee", ErrorKind::NotEpub, "KFX");
    assert_refused(b"TPZ0", ErrorKind::NotEpub, "Topaz");
    assert_refused(b"%PDF-1.7\n", ErrorKind::NotEpub, "ebook-convert");
    assert_refused(&zip(&[("word/document.xml", "")]), ErrorKind::NotEpub, "Word");
    assert_refused(&zip(&[("book.epub", "")]), ErrorKind::NotEpub, "Unzip");
}

#[test]
fn damage_is_named() {
    let epub = Epub::new().chapters(&["1"]);
    let bytes = epub.bytes();
    assert_refused(b"", ErrorKind::Damaged, "empty");
    assert_refused(b"<!doctype html><HTML>404", ErrorKind::Damaged, "web page");
    assert_refused(&bytes[..bytes.len() - 30], ErrorKind::Damaged, "end is missing");
    assert_refused(&zip(&[("notes.txt", "")]), ErrorKind::Damaged, "no package file");
    assert_refused(&zip(&epub.files()[..3]), ErrorKind::Damaged, "pages");

    let page = bytes.windows(15).position(|window| window == b"OPS/page0.xhtml").unwrap();
    let mut flipped = bytes;
    flipped[page + 60] ^= 0x55;
    assert_refused(&flipped, ErrorKind::Damaged, "page0.xhtml");
}

#[test]
fn scrambled_pages_are_drm_where_a_licence_is_beside_them() {
    let mut epub = Epub::new().raw("a.xhtml", noise());
    assert_refused(&epub.bytes(), ErrorKind::Damaged, "a.xhtml is not text");
    for licence in ["rights.xml", "META-INF/sinf.xml"] {
        epub.other_files = vec![(licence.into(), Vec::new())];
        assert_refused(&epub.bytes(), ErrorKind::Drm, "DRM-free");
    }
}

#[test]
fn a_book_without_story_has_no_text() {
    let comic = Epub::new().matter(&["Copyright"]).page("1", r#"<img src="1.png" alt="A ferry"/>"#);
    assert_refused(&comic.bytes(), ErrorKind::NoText, "pictures");
    assert_refused(&Epub::new().page("1", &"<p>The tide is out.</p>".repeat(40)).bytes(), ErrorKind::NoText, "verse");
}

#[test]
fn each_limit_is_named_when_it_is_passed() {
    let page = |body: String| Epub::new().unlisted(&body).bytes();
    for nested in ["<div>".repeat(5_001), "<div>".repeat(5_001) + &"</div>".repeat(5_001)] {
        assert_refused(&page(nested), ErrorKind::TooLarge, "5000 deep");
    }
    assert_refused(&page("<p>a".repeat(1_000_001)), ErrorKind::TooLarge, "1000000 paragraphs");
    assert_refused(&page((heading("The Ferry") + &story(1)).repeat(10_001)), ErrorKind::TooLarge, "10000 chapters");
    assert_refused(&page("<a/>".repeat(3_000_001)), ErrorKind::TooLarge, "3000000 tags");
    assert_refused(&Epub::new().raw("a.html", vec![0x80; 22 << 20]).bytes(), ErrorKind::TooLarge, "decode");
    let listed = (0..50_001).fold(Epub::new().unlisted(&story(1)), |epub, _| epub.entry("1", ""));
    assert_refused(&listed.bytes(), ErrorKind::TooLarge, "50000 entries");

    let long = (0..3).fold(Epub::new(), |epub, index| epub.raw(&format!("{index}.xhtml"), vec![b' '; 43 << 20]));
    assert_refused(&long.bytes(), ErrorKind::TooLarge, "128 MiB");
}

#[test]
fn a_document_that_lies_about_its_size_is_stopped() {
    let mut bytes = Epub::new().raw("a.xhtml", vec![b' '; 65 << 20]).bytes();
    let size = (65_u32 << 20).to_le_bytes();
    while let Some(at) = bytes.windows(4).position(|window| window == size) {
        bytes[at..at + 4].copy_from_slice(&1_000_u32.to_le_bytes());
    }
    let kind = oracle_epub::read(&bytes).unwrap_err().kind;
    assert!(matches!(kind, ErrorKind::TooLarge | ErrorKind::Damaged), "{kind:?}");
}

#[test]
fn nesting_just_below_the_limit_is_read() {
    let body = "<div>".repeat(4_990) + &story(2) + &"</div>".repeat(4_990);
    assert_eq!(passage_counts(&Epub::new().unlisted(&body).read()), [2]);
}
