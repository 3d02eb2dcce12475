//! Each `NAME.epub` in `tests/quirks` has one fault of real books, and `NAME.json` says what it must give.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

#[test]
fn every_quirk_case_reads_as_expected() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/quirks");
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let cases: Vec<_> = files.filter(|path| path.extension().is_some_and(|it| it == "epub")).collect();
    assert!(cases.len() >= 47, "cases are missing");
    cases.iter().for_each(|case| check(case));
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
        let passages: Vec<_> = chapter.blocks.iter().filter(|block| block.is_passage()).map(|it| &it.text).collect();
        assert_eq!(json!(passages), expected["passages"], "{case:?}");
    }
}
