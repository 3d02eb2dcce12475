//! What a host may well put in the books folder is either used or named.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Epub, Site};

fn zipped(name: &str, bytes: &[u8]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(name, SimpleFileOptions::default()).unwrap();
    zip.write_all(bytes).unwrap();
    zip.finish().unwrap().into_inner()
}

/// What `check` says of a series of one book, with this file beside it.
fn problems_with(name: &str, bytes: impl AsRef<[u8]>) -> Vec<String> {
    let site = Site::new();
    site.add("Saga/Ebb.epub", "Ebb");
    site.write(&format!("Saga/{name}"), bytes);
    let report = site.library.check(|_, _, _| ());
    let problems = report.series[0].problems.iter().chain(&report.problems);
    problems.map(|problem| format!("{}: {}", problem.file, problem.message)).collect()
}

#[test]
fn a_file_that_is_meant_for_the_site_and_not_used_is_named_with_its_cure() {
    let study = r#"{"name": "Waves", "chapters": [{"fullname": "A", "tasks": [1]}]}"#;
    for (name, bytes, said) in [
        ("series.toml.txt", b"name = 'Tides'".to_vec(), "under just that name"),
        ("more.zip", zipped("Tides/Flow.epub", &Epub::titled("Flow").bytes()), "Unzip it"),
        ("Flow.zip", Epub::titled("Flow").bytes(), "Rename it to end in .epub"),
        ("Tide.epub", Epub::titled("Ebb").bytes(), "a copy of “Ebb.epub”"),
        ("waves.json", format!("// For class 5\n{study}").into_bytes(), "not JSON"),
        ("waves.json", format!("/* For class 5 */ {study}").into_bytes(), "not JSON"),
    ] {
        let problems = problems_with(name, bytes);
        assert!(matches!(&problems[..], [only] if only.contains(name) && only.contains(said)), "{problems:?}");
    }
}

#[test]
fn an_archive_without_books_is_no_problem() {
    assert_eq!(problems_with("photos.zip", zipped("beach.jpg", b"sand")), [""; 0]);
    assert_eq!(problems_with("empty.zip", ""), [""; 0]);
}

#[test]
fn a_kepub_plays_unless_the_same_book_lies_beside_it() {
    let site = Site::new();
    site.add("Saga/Ebb.epub", "Ebb");
    site.add("Saga/Ebb.kepub.epub", "Ebb for Kobo");
    site.add("Saga/Flow.kepub", "Flow");
    assert_eq!(site.titles("Saga"), ["Ebb", "Flow"]);
}
