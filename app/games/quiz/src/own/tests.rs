use oracle_epub::{Block, Book, Chapter, SeriesTag};

use super::*;
use crate::{catalog::own_id, engine::QuizBook};

fn book(key: u64, file_name: &str, title: Option<&str>) -> OwnBook {
    let metadata = Metadata { title: title.map(String::from), ..Metadata::default() };
    OwnBook { key: Token(key), file_name: file_name.into(), metadata }
}

fn tagged(key: u64, file_name: &str, series: &str, position: &str) -> OwnBook {
    let mut book = book(key, file_name, None);
    book.metadata.series = Some(SeriesTag { name: series.into(), position: Some(position.into()) });
    book
}

fn series_of(books: impl IntoIterator<Item = OwnBook>) -> OwnSeries {
    let mut series = OwnSeries::new(own_id(7));
    books.into_iter().for_each(|book| series.add(book).unwrap());
    series
}

fn titles(series: &OwnSeries) -> Vec<String> {
    series.titles().into_iter().map(|(_, title)| title).collect()
}

#[test]
fn books_sort_by_their_positions_if_they_agree_on_a_series_and_else_by_file_name() {
    let mut series = series_of([tagged(1, "a.epub", "Grove", "10"), tagged(2, "book10.epub", "GROVE", "2.5")]);
    assert_eq!(titles(&series), ["book10", "a"]);
    series.add(book(3, "Book2.epub", None)).unwrap();
    assert_eq!(titles(&series), ["a", "Book2", "book10"]);
    series.remove(Token(3));
    assert_eq!(titles(&series), ["book10", "a"]);
}

#[test]
fn no_two_books_have_the_same_title() {
    let files = ["one_more.epub", "same.epub", "same.epub"];
    let series = series_of((1..).zip(files).map(|(key, file)| book(key, file, Some("Untitled"))));
    assert_eq!(titles(&series), ["one more", "same (2)", "same (3)"]);
}

#[test]
fn a_series_is_named_after_its_books_until_the_player_names_it() {
    let by = |author: &str, mut book: OwnBook| {
        book.metadata.author = Some(author.into());
        book
    };
    let mut series = series_of([by("Anon", tagged(1, "alder.epub", "Grove", "1"))]);
    assert_eq!(series.name(), "alder");
    series.add(by("Anon", tagged(2, "birch.epub", "Grove", "2"))).unwrap();
    assert_eq!(series.name(), "Grove");
    series.add(by("Anon", book(3, "cedar.epub", None))).unwrap();
    assert_eq!(series.name(), "Anon");
    series.add(by("Trad", book(4, "damson.epub", None))).unwrap();
    assert_eq!(series.name(), "My books");
    series.rename("  Bed \n time ");
    assert_eq!(series.name(), "Bed time");
    series.rename(&"é".repeat(500));
    assert_eq!(series.name().chars().count(), MAX_NAME_CHARS);
    series.rename(" ");
    assert_eq!(series.name(), "My books");
}

#[test]
fn a_repeat_and_one_book_too_many_are_refused() {
    let mut series = series_of((0..MAX_BOOKS as u64).map(|key| book(key, &format!("{key}.epub"), None)));
    let before = series.clone();
    assert_eq!(series.add(book(5, "copy.epub", None)), Err(NotAdded::Repeat("5".into())));
    assert_eq!(series.add(book(1000, "new.epub", None)), Err(NotAdded::TooMany));
    assert_eq!(series, before);
}

#[test]
fn a_book_that_can_no_longer_be_read_does_not_block_the_others() {
    let chapter = Chapter { blocks: vec![Block::paragraph("and so on ".repeat(20))], ..Chapter::default() };
    let summary = QuizBook::new(Book { chapters: vec![chapter], ..Book::default() }).summary();
    let own = series_of([book(1, "a.epub", None), book(2, "b.epub", Some("Birch"))]);
    let series = own.series(&[Err("Gone.".into()), Ok(summary.clone())]);
    assert!(series.is_own());
    assert_eq!(series.books.iter().map(|book| &book.title).collect::<Vec<_>>(), ["Birch"]);
    assert_eq!(series.manifest, Manifest::new([&summary]));
    assert_eq!(series.problems, [Problem { file: "a.epub".into(), message: "Gone.".into() }]);
}

#[test]
fn the_first_stored_format_opens_and_a_later_one_does_not() {
    let sample = include_str!("series-1.json");
    let series = OwnSeries::from_json(sample).unwrap();
    let card = series.card();
    assert_eq!((card.name.as_str(), card.author.as_deref(), card.covers.len()), ("Bedtime", Some("Anon"), 1));
    assert_eq!(OwnSeries::from_json(&series.to_json()), Some(series));
    assert_eq!(OwnSeries::from_json(&sample.replace("\"version\": 1", "\"version\": 2")), None);
}

#[test]
fn each_folder_makes_a_series_of_its_books_and_loose_files_make_one() {
    let (batches, problems) = sort_out(&[
        "notes.txt",
        "the_grove/Alder/alder.EPUB",
        "the_grove/Alder/alder.mobi",
        "the_grove/Alder/cover.jpg",
        "the_grove/._birch.epub",
        "the_grove/.trash/old.epub",
        "the_grove/cedar.pdf",
        "Photos/1.jpg",
        "Damson.epub/mimetype",
        "loose.epub",
    ]);
    let grove = Batch { name: Some("the grove".into()), files: vec![1, 6] };
    assert_eq!(batches, [Batch { name: None, files: vec![0, 9] }, grove]);
    let [photos, unpacked] = problems.as_slice() else { unreachable!("{problems:?}") };
    assert!(photos.file == "Photos" && photos.message.contains("no EPUB"));
    assert!(unpacked.file == "Damson.epub" && unpacked.message.contains("unpacked"));
}

#[test]
fn a_book_in_two_formats_counts_once_and_the_epub_wins() {
    let (batches, _) = sort_out(&["alder.mobi", "alder.epub", "birch.azw3", "cedar.fb2.zip"]);
    assert_eq!(batches, [Batch { name: None, files: vec![1, 2, 3] }]);

    let metadata = Metadata { title: Some("Alder".into()), author: Some("A. Wood".into()), ..Metadata::default() };
    let copy = |key, name: &str| OwnBook { key: Token(key), file_name: name.into(), metadata: metadata.clone() };
    let mut series = OwnSeries::new("own-1".into());
    series.add(copy(1, "B0001.azw3")).unwrap();
    let mut offer = |name, passages| series.make_way_for(&copy(2, name), passages, &[100]);
    assert_eq!(offer("other name.mobi", 101), Err(NotAdded::Repeat("Alder".into())));
    assert_eq!(offer("another volume.epub", 150), Ok(None));
    assert_eq!(offer("alder.epub", 101), Ok(Some(Token(1))));
    assert!(series.books().is_empty());
}

#[test]
fn a_change_is_made_again_on_what_another_tab_has_stored() {
    let of = |keys: &[u64]| series_of(keys.iter().map(|&key| book(key, &format!("{key}.epub"), None)));
    let (read, mine, mut stored) = (of(&[1, 2, 3]), of(&[2, 3, 4]), of(&[1, 2, 5]));
    stored.rename("Theirs");
    let both = mine.redone_on(Some(&read), Some(&stored)).unwrap();
    assert_eq!((titles(&both).concat(), both.name()), ("245".into(), "Theirs".into()));
    assert_eq!(mine.redone_on(Some(&read), Some(&read)).as_ref(), Some(&mine));

    // The other tab removed the series, and with it the files of the books that both knew.
    assert_eq!(mine.redone_on(Some(&read), None), Some(of(&[4])));
    assert_eq!(of(&[1]).redone_on(Some(&read), None), None);
}

#[test]
fn a_removal_is_undone_without_undoing_later_changes() {
    let of = |keys: &[u64]| series_of(keys.iter().map(|&key| book(key, &format!("{key}.epub"), None)));
    let mut was = of(&[1, 2, 3]);
    was.rename("Bedtime");
    assert_eq!(was.restored(None, None).as_ref(), Ok(&was));
    assert_eq!(was.restored(Some(Token(1)), Some(&of(&[2, 4]))), Ok(of(&[1, 2, 4])));
    assert_eq!(was.restored(Some(Token(1)), Some(&of(&[1]))), Ok(of(&[1])));
}
