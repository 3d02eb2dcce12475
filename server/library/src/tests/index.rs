//! What is kept under `data/`, and what happens when that is lost.

use std::collections::HashSet;
use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant, SystemTime};

use oracle_games::quiz::{Manifest, Place, PlaceKind, QuizBook, Token};

use super::{Epub, Site};
use crate::packing::{Packed, Part};
use crate::store::Store;

pub fn wait_until(condition: impl Fn() -> bool) {
    let started = Instant::now();
    while !condition() {
        assert!(started.elapsed() < Duration::from_secs(120), "gave up waiting");
        sleep(Duration::from_millis(10));
    }
}

const FIRST: [Place; 1] = [Place { book: 0, kind: PlaceKind::Passage, index: 0 }];

fn sql(site: &Site, statement: &str) {
    rusqlite::Connection::open(site.outside("data/index.sqlite")).unwrap().execute_batch(statement).unwrap();
}

#[test]
fn the_index_gives_the_manifest_and_the_prompts_that_the_browser_makes() {
    let mut site = Site::new();
    let books = ["One", "Two"].map(|title| {
        site.add(&format!("Saga/{title}.epub"), title);
        QuizBook::new(oracle_epub::read(&Epub::titled(title).bytes()).unwrap())
    });
    site.series("Saga");
    site.restart();
    let series = site.series("Saga");
    assert_eq!(series.manifest, Manifest::new(&books.each_ref().map(QuizBook::summary)));
    for kind in [PlaceKind::Passage, PlaceKind::Blank] {
        assert_eq!(books[1].count(kind), 40);
        let places: Vec<_> = (0..40).rev().map(|index| Place { book: 1, kind, index }).collect();
        let expected = places.iter().map(|place| books[1].prompt(kind, place.index).unwrap()).collect();
        assert_eq!(site.library.prompts(&series, &places), Ok(expected));
    }
    assert_eq!(site.library.files_read(), 0);
}

#[test]
fn a_file_is_parsed_once_for_each_version() {
    let mut site = Site::new();
    site.add("Saga/1.epub", "One");
    site.add("Saga/2.epub", "Two");
    site.write("Saga/3.epub", "damaged");
    site.age("Saga/3.epub");
    site.library.index_in_background();
    wait_until(|| site.library.files_read() == 3);
    site.restart();
    site.series("Saga");
    assert_eq!(site.library.files_read(), 0);
    site.add("Saga/2.epub", "Two, revised");
    site.write("Saga/series.toml", "name = 'Renamed'\n[[book]]\nfile = '1.epub'\ntitle = 'First'");
    site.series("Saga");
    assert_eq!(site.library.files_read(), 1);
}

#[test]
fn a_run_keeps_its_text_when_its_book_is_replaced() {
    let site = Site::new();
    site.add("Saga/1.epub", "One");
    let series = site.series("Saga");
    let prompts = site.library.prompts(&series, &FIRST).unwrap();
    site.add("Saga/1.epub", "Another");
    assert_ne!(site.library.prompts(&site.series("Saga"), &FIRST).unwrap(), prompts);
    assert_eq!(site.library.prompts(&series, &FIRST), Ok(prompts));
}

#[test]
fn an_index_that_is_garbled_or_of_another_version_is_made_again() {
    let garble = |site: &Site| {
        fs::remove_dir_all(site.outside("data")).unwrap();
        site.write("../data/index.sqlite", "not a database, but long enough to be mistaken for one");
    };
    let outdate = |site: &Site| sql(site, "UPDATE about SET version = '0'");
    let lose_summaries = |site: &Site| sql(site, "DELETE FROM volumes");
    let garble_summaries = |site: &Site| sql(site, "UPDATE volumes SET summary = x'ff'");
    let lose_prompts = |site: &Site| sql(site, "DELETE FROM texts");
    for spoil in [garble, outdate, lose_summaries, garble_summaries, lose_prompts] {
        let mut site = Site::new();
        site.add("Saga/1.epub", "One");
        let series = site.series("Saga");
        spoil(&site);
        site.restart();
        assert_eq!(site.series("Saga"), series);
        assert!(site.library.prompts(&series, &FIRST).is_ok());
        assert_eq!(site.library.files_read(), 1);
    }
}

#[test]
fn books_play_when_the_data_folder_cannot_be_made() {
    let mut site = Site::new();
    fs::remove_dir_all(site.outside("data")).unwrap();
    site.write("../data", "a file in the folder's place");
    site.restart();
    site.add("Saga/1.epub", "One");
    assert!(site.library.prompts(&site.series("Saga"), &FIRST).is_ok());
}

#[test]
fn books_play_when_the_index_takes_no_more() {
    let site = Site::new();
    sql(&site, "CREATE TRIGGER full BEFORE INSERT ON files BEGIN SELECT RAISE(FAIL, 'disk full'); END");
    site.add("Saga/1.epub", "One");
    let series = site.series("Saga");
    assert_eq!(series.manifest.passages_in_play(), 40);
    assert!(site.library.prompts(&series, &FIRST).is_ok() && site.library.guide(&series, 0).is_ok());
}

#[test]
fn on_a_nearly_full_disk_the_index_stops_growing_and_says_so_while_the_books_play() {
    let mut site = Site::new();
    site.library.store().keep_free(u64::MAX);
    site.add("Saga/1.epub", "One");
    let series = site.series("Saga");
    assert!(site.library.prompts(&series, &FIRST).is_ok() && site.library.guide(&series, 0).is_ok());
    assert!(site.library.store().records().is_empty());
    let notices = site.library.report().notices;
    assert!(notices[0].starts_with("The index lacks 1 of the books") && notices[0].contains("Free some space"));

    site.restart();
    site.series("Saga");
    assert_eq!((site.library.store().records().len(), site.library.report().notices), (1, vec![]));
}

#[test]
fn text_that_the_index_could_not_take_gives_way_in_memory_and_is_read_again() {
    let site = Site::new();
    site.library.store().keep_free(u64::MAX);
    site.add("Saga/1.epub", "One");
    let series = site.series("Saga");
    site.library.store().hold(vec![Packed { text: Token(1), part: Part::Guide, bytes: vec![0; 32 << 20] }]);
    assert!(site.library.prompts(&series, &FIRST).is_ok());
    assert_eq!((site.library.files_read(), site.library.store().part(Token(1), Part::Guide)), (2, None));
}

#[test]
fn a_file_that_is_gone_is_forgotten_after_a_week() {
    let site = Site::new();
    site.add("Saga/1.epub", "One");
    let text = site.series("Saga").manifest.books[0].text_hash;
    let store = Store::open(Some(&site.outside("data")));
    let is_known_after = |days: u64| {
        store.tidy(&HashSet::new(), SystemTime::now() + Duration::from_secs(days * 24 * 60 * 60));
        (store.records().len(), store.part(text, Part::Chunk(0)).is_some())
    };
    assert_eq!([0, 6, 8].map(is_known_after), [(1, true), (1, true), (0, false)]);
}
