//! The text that the index gives, how much room it takes, and what happens when it is damaged.

use std::fs;

use oracle_games::catalog::Series;
use oracle_games::quiz::{Place, PlaceKind, QuizBook};
use xxhash_rust::xxh64::xxh64;

use super::index::wait_until;
use super::{Epub, Site};

/// Chapters with so many paragraphs each, of the starter tales' words in random order. Half of them are speech.
fn novel(chapters: &[u64], words_a_paragraph: u64) -> Epub {
    let tale = oracle_epub::read(oracle_starter::BOOKS[0].bytes).unwrap();
    let blocks = tale.chapters.iter().flat_map(|chapter| &chapter.blocks);
    let words: Vec<_> = blocks.flat_map(|block| block.text.split(|c: char| !c.is_alphabetic())).collect();
    let chapter = |(chapter, &paragraphs): (u64, &u64)| {
        let paragraph = |number: u64| {
            let word = |n: u64| words[xxh64(&n.to_le_bytes(), chapter << 32 | number) as usize % words.len()];
            let text = Vec::from_iter((0..words_a_paragraph).map(word)).join(" ");
            match number % 4 {
                0 => format!("“Hold on,” Mara whispered. Then {text}."),
                1 => format!("“Number {number},” Tom growled."),
                2 => format!("So {text}.</p><hr/><p>Time passed."),
                _ => format!("And {text}."),
            }
        };
        (format!("Chapter {chapter}"), (0..paragraphs).map(paragraph).collect())
    };
    Epub { chapters: (1..).zip(chapters).map(chapter).collect(), ..Epub::titled("Novel") }
}

fn add(site: &Site, path: &str, epub: &Epub) -> QuizBook {
    site.write(path, epub.bytes());
    site.age(path);
    QuizBook::new(oracle_epub::read(&epub.bytes()).unwrap())
}

fn assert_gives_all_of(site: &Site, series: &Series, book: u32, quiz: &QuizBook) {
    assert_eq!(site.library.guide(series, book).as_ref(), Ok(quiz.guide()));
    for kind in [PlaceKind::Passage, PlaceKind::Blank] {
        assert!(quiz.count(kind) > 0);
        let places: Vec<_> = (0..quiz.count(kind)).map(|index| Place { book, kind, index }).collect();
        let prompts = places.iter().map(|place| quiz.prompt(kind, place.index).unwrap());
        assert_eq!(site.library.prompts(series, &places), Ok(prompts.collect()));
        let surroundings = places.iter().map(|place| quiz.surroundings(kind, place.index).unwrap());
        assert_eq!(site.library.surroundings(series, &places), Ok(surroundings.collect()));
    }
}

#[test]
fn the_index_gives_what_the_open_book_gives_across_chunks_and_chapters() {
    // In the last book, a paragraph's neighbours lie several chunks away.
    for mut epub in [novel(&[40, 1, 4, 60, 3], 400), novel(&[1, 9], 6000)] {
        let mut site = Site::new();
        epub.chapters[0].1.extend(Epub::titled("Novel").chapters.remove(0).1);
        let quiz = add(&site, "Saga/1.epub", &epub);
        site.series("Saga");
        site.restart();
        assert_gives_all_of(&site, &site.series("Saga"), 0, &quiz);
        assert_eq!(site.library.files_read(), 0);
    }
}

#[test]
fn a_place_that_the_book_lacks_is_refused_without_reading_it_again() {
    let site = Site::new();
    site.add("Saga/1.epub", "One");
    let (series, read) = (site.series("Saga"), site.library.files_read());
    let beyond = [Place { book: 0, kind: PlaceKind::Passage, index: 4000 }];
    assert!(site.library.prompts(&series, &beyond).is_err());
    assert!(site.library.surroundings(&series, &beyond).is_err());
    assert!(site.library.guide(&series, 1).is_err());
    assert_eq!(site.library.files_read(), read);
}

#[test]
fn lost_text_is_read_again_for_a_series_that_is_made_of_other_series_books() {
    let site = Site::new();
    let quiz = add(&site, "Saga/1.epub", &Epub::titled("One"));
    let mut mix = Series::clone(&site.series("Saga"));
    mix.id = "A mix".into();
    let index = rusqlite::Connection::open(site.outside("data/index.sqlite")).unwrap();
    index.execute("DELETE FROM texts", []).unwrap();
    assert_gives_all_of(&site, &mix, 0, &quiz);
}

#[test]
fn a_flipped_bit_in_any_stored_value_is_noticed_and_only_its_book_is_read_again() {
    for (table, column) in [("texts", "packed"), ("volumes", "summary"), ("files", "record")] {
        for (row, eighths) in [(1, 0), (1, 3), (1, 5), (1, 7), (2, 4), (3, 4), (4, 4)] {
            let mut site = Site::new();
            let quiz = add(&site, "Saga/1.epub", &Epub::titled("One"));
            add(&site, "Saga/2.epub", &Epub::titled("Two"));
            let series = site.series("Saga");
            let row = if table == "texts" { row } else { 1 };
            let index = rusqlite::Connection::open(site.outside("data/index.sqlite")).unwrap();
            let select = format!("SELECT {column} FROM {table} WHERE rowid = ?");
            let mut bytes: Vec<u8> = index.query_row(&select, [row], |row| row.get(0)).unwrap();
            let at = bytes.len() * eighths / 8;
            bytes[at] ^= 1;
            index.execute(&format!("UPDATE {table} SET {column} = ? WHERE rowid = ?"), (bytes, row)).unwrap();

            site.restart();
            assert_eq!(site.series("Saga"), series);
            assert_gives_all_of(&site, &series, 0, &quiz);
            assert_eq!(site.library.files_read(), 1, "{table}, row {row}, byte {at}");
        }
    }
}

#[test]
fn the_index_and_its_journal_take_at_most_two_thirds_of_the_text() {
    let site = Site::new();
    let quiz = add(&site, "Saga/1.epub", &novel(&[100; 30], 100));
    let text: usize = quiz.book().chapters.iter().flat_map(|it| &it.blocks).map(|block| block.text.len()).sum();
    site.series("Saga");
    site.library.index_in_background();
    let on_disk = || fs::read_dir(site.outside("data")).unwrap().map(|file| file.unwrap().metadata().unwrap().len());
    wait_until(|| on_disk().sum::<u64>() <= text as u64 * 2 / 3);
}
