//! One book alone, and mixes.

use std::fs;

use oracle_games::catalog::home_of;
use oracle_games::made_up::{BookCode, MOST_IN_MIX, book_alone, id_of};
use oracle_games::question_reports::{QuestionReport, Reason};
use oracle_games::quiz::{Place, PlaceKind, Prompt};

use super::{Epub, Site};
use crate::BookSource;

impl Site {
    fn alone(&self, title: &str) -> String {
        let books = self.library.books("", usize::MAX).books;
        books.into_iter().find(|book| book.title == title).unwrap().id
    }

    fn mix(&self, titles: &[&str]) -> String {
        id_of(&titles.iter().map(|title| book_alone(&self.alone(title)).unwrap()).collect::<Vec<_>>())
    }

    fn passage(&self, id: &str, book: u32) -> String {
        let place = Place { book, kind: PlaceKind::Passage, index: 3 };
        match self.library.prompts(&self.series(id), &[place]).unwrap().pop() {
            Some(Prompt::Passage(text)) => text,
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn a_book_of_a_series_plays_alone_and_no_other_is_read_for_it() {
    let mut site = Site::new();
    site.add("Grove/2.epub", "Birch");
    let id = site.alone("Birch");
    site.add("Grove/1.epub", "Alder");
    site.restart();
    let series = site.series(&id);
    assert_eq!((series.id.as_str(), series.name.as_str(), series.books.len()), (id.as_str(), "Birch", 1));
    assert_eq!(home_of(&series, 0), Some(("Grove", "2.epub")));
    assert!(site.passage(&id, 0).contains("in Birch"));
    assert!(site.library.has_series(&id));
    assert_eq!(site.library.files_read(), 0);
}

#[test]
fn an_id_outlasts_a_new_text_and_books_that_take_its_names() {
    let site = Site::new();
    site.add("Fantasy/Oz/Ozma/book.epub", "Ozma");
    let id = site.alone("Ozma");
    site.add("Fantasy/Oz/Dorothy/book.epub", "Dorothy");
    site.add("Oz/book.epub", "Another");
    site.add("Fantasy/Oz/Ozma/book.epub", "Ozma, Revised");
    assert_eq!(site.titles(&id), ["Ozma, Revised"]);
    assert_eq!(home_of(&site.series(&id), 0), Some(("Fantasy - Oz", "book (2).epub")));
    assert!(site.passage(&id, 0).contains("in Ozma, Revised"));
}

#[test]
fn each_volume_of_an_omnibus_plays_alone() {
    let site = Site::new();
    site.add("Sea/all.epub", "All");
    let cuts = "[[book]]\nfile = 'all'\ntitle = 'Out'\n[[book]]\nfile = 'all'\ntitle = 'Home'\nstarts_at = 3";
    site.write("Sea/series.toml", cuts);
    let (out, home) = (site.alone("Out"), site.alone("Home"));
    assert!(site.passage(&out, 0).contains("The Harbour") && site.passage(&home, 0).contains("The Island"));
    assert_eq!(home_of(&site.series(&home), 0), Some(("Sea", "all.epub#2")));
    assert_eq!(site.titles(&site.mix(&["Home", "Out"])), ["Out", "Home"]);
}

#[test]
fn a_mix_serves_each_books_own_file_and_cover_though_their_names_are_alike() {
    let site = Site::new();
    site.write("Wood/1.epub", Epub { has_cover: true, ..Epub::titled("Yew") }.bytes());
    site.add("Grove/1.epub", "Alder");
    site.add("Grove/2.epub", "Birch");
    let id = site.mix(&["Yew", "Alder"]);
    let mix = site.series(&id);
    assert_eq!((mix.name.as_str(), site.titles(&id)), ("A mix of 2 books", vec!["Alder".into(), "Yew".into()]));
    let files = mix.books.iter().map(|book| site.library.book_file(&id, &book.file.name).unwrap());
    assert!(files.eq(["Grove/1.epub", "Wood/1.epub"].map(|path| Some(BookSource::Path(site.path(path))))));
    let covers = mix.books.iter().map(|book| site.library.cover(&id, &book.file.name).unwrap().is_some());
    assert!(covers.eq([false, true]));
    assert_eq!(site.library.book_file(&id, "2.epub"), Ok(None));
    assert_eq!(site.library.card(&id).unwrap().covers, mix.card().covers);
}

#[test]
fn books_of_one_title_can_be_told_apart_in_a_mix() {
    let site = Site::new();
    site.add("Grove/1.epub", "Alder");
    site.add("Wood/1.epub", "Alder");
    let codes: Vec<_> = site.library.books("", 2).books.iter().filter_map(|book| book_alone(&book.id)).collect();
    assert_eq!(site.titles(&id_of(&codes)), ["Alder", "Alder (2)"]);
}

#[test]
fn a_mix_goes_on_without_books_that_are_gone_or_broken_and_says_so() {
    let site = Site::new();
    ["Alder", "Birch", "Cedar"].iter().for_each(|title| site.add(&format!("Grove/{title}.epub"), title));
    let (id, birch) = (site.mix(&["Alder", "Birch", "Cedar"]), site.alone("Birch"));
    fs::remove_file(site.path("Grove/Birch.epub")).unwrap();
    site.write("Grove/Cedar.epub", "torn");
    assert_eq!(site.titles(&id), ["Alder"]);
    let problems = site.problems(&id);
    assert!(problems[0].contains("no longer in the library") && problems[1].starts_with("Cedar.epub"), "{problems:?}");
    assert_eq!(site.library.series(&birch), Ok(None));
}

#[test]
fn a_mix_of_too_many_books_is_refused_with_its_limit() {
    let site = Site::new();
    let id = id_of(&(0..=MOST_IN_MIX as u64).map(|volume| BookCode::new("book", volume)).collect::<Vec<_>>());
    assert!(site.series(&id).books.is_empty());
    assert_eq!(site.problems(&id), ["This mix: A mix can have at most 24 books. Make a new one with fewer."]);
}

#[test]
fn the_starter_and_its_books_are_found_after_other_books_arrive() {
    let site = Site::new();
    let id = site.alone("Cinderella");
    site.add("Grove/1.epub", "Alder");
    assert_eq!(site.ids(), ["Grove"]);
    assert_eq!(site.titles(&id), ["Cinderella"]);
    assert_eq!(site.library.card(oracle_starter::SERIES_ID).unwrap().book_count, 3);
}

#[test]
fn a_question_reported_in_a_mix_is_filed_under_its_own_series() {
    let site = Site::new();
    site.add("Grove/1.epub", "Alder");
    site.add("Wood/1.epub", "Yew");
    let series = site.mix(&["Alder", "Yew"]);
    let text_hash = site.series(&series).manifest.books[1].text_hash;
    let report = QuestionReport { series, text_hash, kind: PlaceKind::Passage, index: 3, reason: Reason::WrongChapter };
    let complaint = site.library.complaint(&report).unwrap().unwrap();
    assert_eq!((complaint.series.as_str(), complaint.file.as_str()), ("Wood", "1.epub"));
}
