//! Which files are books, and which are one book.

use oracle_epub::{BookCopy, Format, Metadata, SeriesTag, book_stem, copies_by_book};

#[test]
fn a_name_tells_a_book_and_its_stem() {
    assert_eq!(Format::of_name("Vol. 1.FB2.zip"), Some(Format::ZippedFb2));
    assert_eq!(["a.zip", "a.pdf", "mobi", "草"].map(Format::of_name), [None; 4]);
    assert_eq!(["Vol. 1.fb2.zip", "a.kepub.epub", "a.pdf", "a.txt"].map(book_stem), ["Vol. 1", "a", "a", "a.txt"]);
}

#[test]
fn files_of_one_name_are_one_book_with_the_epub_first() {
    let paths = ["a.pdf", "A.mobi", "b.fb2.zip", "a.epub", "more/a.azw3", "a.kepub.epub", "b.azw3", "A.epub"];
    assert_eq!(copies_by_book(&paths), [vec![3, 5, 1, 0], vec![6, 2], vec![4], vec![7]]);
}

#[test]
fn a_better_format_replaces_a_book_of_the_same_title_author_and_length() {
    let book = |title: &str, author: &str, position: Option<&str>| Metadata {
        title: Some(title.into()),
        author: Some(author.into()),
        series: position.map(|position| SeriesTag { name: "Crates".into(), position: Some(position.into()) }),
        ..Metadata::default()
    };
    let epub = book("Ann’s Crate", "A. N. Author", Some("1"));
    let copy = BookCopy { file_name: "crate.epub", metadata: &epub, passages: Some(1_000) };
    let replaces =
        |file_name, metadata: Metadata| copy.replaces(BookCopy { file_name, metadata: &metadata, passages: Some(980) });
    assert!(replaces("B0012.azw3", book("ANN'S CRATE", "Author, A.N.", None)));
    assert!(replaces("Crate.mobi", Metadata::default()));
    assert!(!copy.replaces(BookCopy { file_name: "2.mobi", passages: Some(900), ..copy }));
    assert!(!replaces("other.epub", epub.clone()));
    assert!(!replaces("2.fb2", book("Ann’s Crate", "A. N. Author", Some("2"))));
    assert!(!replaces("2.mobi", book("Ann’s Crate 2", "A. N. Author", None)));
    assert!(!replaces("2.mobi", book("Ann’s Crate", "B. Writer", None)));
}
