//! Each `NAME.epub` in `tests/quirks` has one fault of real books, and each in `tests/layouts` one of their layouts.
//! `NAME.json` says what it must give.

use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use serde_json::{Value, json};

use crate::support::{Epub, story, xhtml};

fn cases_in(folder: &str, at_least: usize) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(folder);
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let cases: Vec<_> = files.filter(|path| path.extension().is_some_and(|it| it == "epub")).collect();
    assert!(cases.len() >= at_least, "cases are missing");
    cases
}

fn cases() -> Vec<PathBuf> {
    [cases_in("quirks", 47), cases_in("layouts", 63)].concat()
}

#[test]
fn every_quirk_case_reads_as_expected() {
    cases_in("quirks", 47).iter().for_each(|case| check(case));
}

#[test]
fn every_layout_case_reads_as_expected() {
    cases_in("layouts", 63).iter().for_each(|case| check(case));
}

#[test]
fn without_the_html_parser_a_book_reads_the_same_or_is_refused() {
    let mut refused = Vec::new();
    for case in cases() {
        let bytes = fs::read(&case).unwrap();
        let Ok(book) = oracle_epub::read(&bytes) else { continue };
        match oracle_epub::read_well_formed(&bytes) {
            Ok(same) => assert_eq!(same, book, "{case:?}"),
            Err(_) => refused.push(case.file_stem().unwrap().to_str().unwrap().to_owned()),
        }
    }
    assert!(refused.contains(&"xml-bare-ampersand".into()) && !refused.contains(&"plain".into()), "{refused:?}");
}

#[test]
fn a_text_only_copy_reads_as_its_original_does() {
    for case in cases() {
        let original = fs::read(&case).unwrap();
        let Ok(book) = oracle_epub::read(&original) else { continue };
        assert_eq!(oracle_epub::read(&text_only(&original)), Ok(book), "{case:?}");
    }
}

#[test]
fn a_text_only_copy_drops_pictures_but_no_page_that_is_named_like_one() {
    let mut epub = Epub::new().raw("page.svg", xhtml(&story(3)));
    let mut picture = vec![0; 500_000];
    ChaCha8Rng::seed_from_u64(1).fill_bytes(&mut picture);
    epub.other_files.push(("Plate 1.JPG".into(), picture));
    let original = epub.bytes();
    let copy = text_only(&original);
    assert!(original.len() > 500_000 && copy.len() < 5_000, "{} bytes", copy.len());
    assert_eq!(oracle_epub::read(&copy).unwrap(), oracle_epub::read(&original).unwrap());
}

fn text_only(epub: &[u8]) -> Vec<u8> {
    let mut copy = Cursor::new(Vec::new());
    oracle_epub::copy_text_only(Cursor::new(epub), &mut copy).unwrap();
    copy.into_inner()
}

fn check(case: &Path) {
    let expected: Value = serde_json::from_slice(&fs::read(case.with_extension("json")).unwrap()).unwrap();
    let book = match oracle_epub::read_from(fs::File::open(case).unwrap()) {
        Ok(book) => book,
        Err(error) => return assert_eq!(json!(error.kind), expected["refuse"], "{case:?}: {error}"),
    };
    let chapters = expected["chapters"].as_array().unwrap_or_else(|| panic!("{case:?} should be refused"));
    assert_eq!(book.chapters.len(), chapters.len(), "{case:?}");
    for (chapter, expected) in book.chapters.iter().zip(chapters) {
        for words in expected["title_contains"].as_array().unwrap() {
            let words = words.as_str().unwrap().to_lowercase();
            assert!(chapter.title.to_lowercase().contains(&words), "{case:?}: {:?} lacks {words:?}", chapter.title);
        }
        let length = book.passage_length();
        let passages: Vec<_> =
            chapter.blocks.iter().filter(|block| block.is_passage_of(&length)).map(|it| &it.text).collect();
        assert_eq!(json!(passages), expected["passages"], "{case:?}");
    }
}
