use std::collections::BTreeSet;

use oracle_epub::Book;
use oracle_quiz::descriptor::{base_form, find_blanks};
use xxhash_rust::xxh64::xxh64;

use super::*;

fn books() -> Vec<Book> {
    BOOKS.iter().map(|book| oracle_epub::read(book.bytes).unwrap()).collect()
}

#[test]
fn the_books_name_their_place_in_the_series() {
    let titles = ["Cinderella", "Jack and the Beanstalk", "Little Red Riding Hood"];
    assert_eq!(BOOKS.len(), titles.len());
    assert!(BOOKS.is_sorted_by_key(|book| book.file_name));
    for ((position, book), title) in (1..).zip(books()).zip(titles) {
        assert_eq!(book.metadata.title.as_deref(), Some(title));
        let series = book.metadata.series.unwrap();
        assert_eq!((series.name.as_str(), series.position), (SERIES_ID, Some(position.to_string())));
        assert_eq!(book.warnings, [""; 0]);
    }
}

#[test]
fn each_book_has_six_titled_chapters_of_eight_passages() {
    for book in books() {
        assert_eq!(book.chapters.len(), 6);
        for chapter in book.chapters {
            assert!(!chapter.numbered_only, "{}", chapter.title);
            assert_eq!(chapter.blocks.iter().filter(|block| block.is_passage()).count(), 8, "{}", chapter.title);
        }
    }
}

#[test]
fn response_descriptor_has_plenty_to_ask() {
    let blanks: Vec<_> = books().iter().flat_map(find_blanks).collect();
    let verbs: BTreeSet<_> = blanks.iter().map(|blank| base_form(&blank.word)).collect();
    assert!(blanks.len() >= 120 && verbs.len() >= 100, "{} blanks of {} verbs", blanks.len(), verbs.len());
}

#[test]
fn each_book_has_a_cover_and_says_that_it_is_model_written() {
    for (file, book) in BOOKS.iter().zip(books()) {
        oracle_epub::cover(std::io::Cursor::new(file.bytes), &book.metadata.cover.unwrap()).unwrap();
        assert!(String::from_utf8_lossy(file.bytes).contains("This retelling of a folk tale is model-written"));
    }
}

/// Browsers keep a book by its bytes. These change with an edit to a tale or a template, and with nothing else.
#[test]
fn every_build_gives_the_same_bytes() {
    let hashes: Vec<_> = BOOKS.iter().map(|book| format!("{:016x}", xxh64(book.bytes, 0))).collect();
    assert_eq!(hashes, ["4276192a73895c6a", "f84e539d870902f9", "159b7cc7b9b2409e"]);
}
