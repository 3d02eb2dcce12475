//! The tables of `series.toml` that mend a file's chapters.

use oracle_games::quiz::{PlaceKind, QuizBook};

use super::{Epub, Site};
use crate::BookSource;

const UNMENDED: [&str; 4] = ["The Harbour 10", "The Storm 10", "The Island 10", "The Return 10"];

/// Each of `tables` is a name and its settings, less the file.
pub fn toml(tables: &[(&str, &str)]) -> String {
    tables.iter().map(|(name, settings)| format!("[[{name}]]\nfile = 'a.epub'\n{settings}\n")).collect()
}

fn mended(tables: &[(&str, &str)]) -> Site {
    let site = Site::new();
    site.add("Saga/a.epub", "A");
    site.write("Saga/series.toml", toml(tables));
    site
}

/// Each chapter's title and number of passages, once it is sure that the browser would open the same books.
pub fn chapters(site: &Site, id: &str) -> Vec<String> {
    let series = site.series(id);
    for (book, manifest) in series.books.iter().zip(&series.manifest.books) {
        let bytes = match site.library.book_file(id, &book.file.name).unwrap().unwrap() {
            BookSource::Path(path) => std::fs::read(path).unwrap(),
            BookSource::Embedded(bytes) => bytes.to_vec(),
        };
        let corrections = site.library.corrections(id, &book.file.name).unwrap().unwrap();
        let corrected = oracle_epub::open_corrected(&bytes, &corrections).unwrap();
        let opened = QuizBook::new(corrected.into_selected(&book.selection));
        assert_eq!(opened.text_hash(), manifest.text_hash);
        assert_eq!(opened.count(PlaceKind::Passage), manifest.chapters.iter().map(|it| it.passages).sum::<u32>());
    }
    let chapters = series.manifest.books.iter().flat_map(|book| &book.chapters);
    chapters.map(|chapter| format!("{} {}", chapter.title, chapter.passages)).collect()
}

#[test]
fn chapters_are_renamed_joined_started_and_left_out_by_the_names_that_inspect_lists() {
    let site = mended(&[
        ("start", "at = 'WATCH number 4, of the harbour'\ntitle = 'The  Quay'"),
        ("join", "chapters = [3, 'storm']"),
        ("rename", "chapter = 4\ntitle = 'Home'"),
        ("start", "at = 'number 9 of The Island'\ntitle = 'The Cave'"),
        ("leave_out", "chapter = 'The Quay'"),
    ]);
    assert_eq!(chapters(&site, "Saga"), ["The Harbour 3", "The Storm 18", "The Cave 2", "Home 10"]);
    assert_eq!(site.problems("Saga"), [""; 0]);
}

#[test]
fn two_chapters_can_swap_titles() {
    let site = mended(&[
        ("rename", "chapter = 'The Storm'\ntitle = 'The Island'"),
        ("rename", "chapter = 'The Island'\ntitle = 'The Storm'"),
    ]);
    assert_eq!(chapters(&site, "Saga"), ["The Harbour 10", "The Island 10", "The Storm 10", "The Return 10"]);
}

#[test]
fn sections_that_were_left_out_are_kept_in_their_places() {
    let (site, mut epub) = (Site::new(), Epub::titled("A"));
    let text = |of: &str| vec![format!("This is the {of}, which is of some length. ").repeat(4); 2];
    epub.chapters.insert(0, ("Preface".into(), text("preface")));
    epub.chapters.push(("Acknowledgements".into(), text("list of thanks")));
    site.write("Saga/a.epub", epub.bytes());
    assert_eq!(chapters(&site, "Saga"), UNMENDED);

    let tables = [
        ("keep", "section = 'acknowledgements'\ntitle = 'Thanks'"),
        ("keep", "section = 'Preface'"),
        ("join", "chapters = [1, 2]"),
    ];
    site.write("Saga/series.toml", toml(&tables));
    assert_eq!(site.problems("Saga"), [""; 0]);
    assert_eq!(chapters(&site, "Saga"), ["Preface 2", "The Harbour 20", "The Island 10", "The Return 10", "Thanks 2"]);

    site.write("Saga/series.toml", toml(&[("keep", "section = 'is the list of thanks'")]));
    assert_eq!(chapters(&site, "Saga").last().unwrap(), "Acknowledgements 2");
}

#[test]
fn a_banned_passage_is_neither_asked_nor_shown_around_a_blank() {
    let site = mended(&[("ban", "passage = 'number 2 of The Storm'"), ("ban", "passage = 'number 2 of The Storm'")]);
    assert_eq!(chapters(&site, "Saga"), ["The Harbour 10", "The Storm 9", "The Island 10", "The Return 10"]);
    let series = site.series("Saga");
    assert_eq!((series.manifest.blank_count(), series.problems.len()), (39, 0));
    let places = [PlaceKind::Passage, PlaceKind::Blank]
        .into_iter()
        .flat_map(|kind| (0..39).map(move |index| oracle_games::quiz::Place { book: 0, kind, index }));
    let prompts = format!("{:?}", site.library.prompts(&series, &places.collect::<Vec<_>>()).unwrap());
    assert!(prompts.contains("number 3 of The Storm") && !prompts.contains("number 2 of The Storm"));
}

#[test]
fn a_ban_takes_every_copy_of_a_paragraph() {
    let (site, mut epub) = (Site::new(), Epub::titled("A"));
    let stamp = "This copy was scanned for a lending library. ".repeat(3);
    epub.chapters.iter_mut().for_each(|(_, paragraphs)| paragraphs.insert(5, stamp.clone()));
    site.write("Saga/a.epub", epub.bytes());
    site.write("Saga/series.toml", toml(&[("ban", "passage = 'This copy was scanned'")]));
    assert_eq!(chapters(&site, "Saga"), UNMENDED);
}

#[test]
fn an_omnibus_may_be_split_at_a_chapter_that_a_mend_started() {
    let site = mended(&[
        ("book", "leave_out = [1]"),
        ("book", "starts_at = 'Ashore'"),
        ("start", "at = 'number 6 of The Storm'\ntitle = 'Ashore'"),
        ("leave_out", "chapter = 4"),
    ]);
    assert_eq!(chapters(&site, "Saga"), ["The Storm 5", "Ashore 5", "The Island 10"]);
    assert_eq!(site.titles("Saga"), ["A, Volume 1", "A, Volume 2"]);
}

#[test]
fn a_mend_leaves_the_order_of_the_books_and_the_other_files_alone() {
    let site = Site::new();
    site.add("Saga/0.epub", "First");
    site.add("Saga/a.epub", "A");
    site.age("Saga/0.epub");
    let (before, files_read) = (site.series("Saga").manifest.clone(), site.library.files_read());
    site.write("Saga/series.toml", toml(&[("rename", "chapter = 1\ntitle = 'Port'")]));
    assert_eq!(site.titles("Saga"), ["First", "A"]);
    assert_ne!(site.series("Saga").manifest.fingerprint, before.fingerprint);
    assert_eq!(site.library.files_read(), files_read + 1);

    site.write("Saga/series.toml", "");
    assert_eq!(site.series("Saga").manifest, before);
}

#[test]
fn each_mistake_in_a_mend_has_its_line_and_cure_and_changes_nothing() {
    let long_title = format!("chapter = 1\ntitle = '{}'", "o".repeat(201));
    for (name, settings, expected) in [
        ("rename", "chapter = 'Fog'\ntitle = 'X'", "Line 3: No chapter is called “Fog”. `chapter-oracle inspect`"),
        ("rename", "chapter = 1", "Line 1: This [[rename]] has no `title`. Add title ="),
        ("rename", &long_title, "Line 4: This title has over 200 characters. Shorten it."),
        ("join", "chapters = [1, 3]", "Line 3: Only neighbours can be joined. Name the chapters between"),
        ("join", "chapters = [2, 'Storm']", "Line 3: These are one chapter already. Name two"),
        ("join", "chapters = 2", "Line 3: `chapters` needs a list of two or more"),
        ("start", "at = 'number 1 of The Storm'\ntitle = 'X'", "Line 3: A chapter starts there already. To give"),
        ("start", "at = 'watch number 5'\ntitle = 'X'", "Line 3: These words fit 4 paragraphs. Quote more"),
        ("ban", "passage = 'a white whale'", "Line 3: No paragraph of the story has these words. Copy"),
        ("ban", "passage = '…'", "Line 3: No paragraph of the story has these words. Copy"),
        ("ban", "passage = 7", "Line 3: `passage` needs some text in quotes"),
        ("ban", "words = 'Hold'", "Line 3: [[ban]] has no setting `words`. Write [[ban]] on a line of its own"),
        ("keep", "section = 'The Storm'", "Line 3: No one section that was left out has this title"),
        ("leave_out", "chapter = 5", "Line 3: There is no chapter 5: the file has 4."),
        ("book", "ban = 'Hold'", "Line 3: A book has no setting `ban`. Write [[ban]] on a line of its own"),
        ("split", "", "Line 1: There is no setting `split`. A series has `name`, and entries"),
    ] {
        let site = mended(&[(name, settings)]);
        let problems = site.problems("Saga");
        assert!(problems.last().is_some_and(|last| last.contains(expected)), "{expected}: {problems:?}");
        assert_eq!(chapters(&site, "Saga"), UNMENDED);
    }
}

#[test]
fn tables_that_leave_out_every_chapter_are_refused() {
    let site = mended(&[("join", "chapters = [1, 2, 3, 4]\ntitle = 'All'"), ("leave_out", "chapter = 2")]);
    assert!(site.problems("Saga")[0].starts_with("series.toml: Line 7: This leaves out every chapter"));
    assert_eq!(chapters(&site, "Saga"), ["All 40"]);
}
