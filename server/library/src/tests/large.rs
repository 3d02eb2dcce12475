//! What a large library or series must not cost the players of a small one.

use std::sync::Arc;
use std::thread;

use oracle_games::catalog::Series;

use super::index::wait_until;
use super::{Epub, Site};

#[test]
fn a_small_series_does_not_wait_for_a_large_one_that_was_asked_for_first() {
    const MANY: u64 = 300;
    let site = Site::new();
    let mut long = Epub::titled("Long");
    long.chapters.iter_mut().for_each(|(_, paragraphs)| *paragraphs = vec![paragraphs.clone(); 4].concat());
    let long = long.bytes();
    (0..MANY).for_each(|number| site.write(&format!("Large/{number}.epub"), &long));
    (0..3).for_each(|number| site.add(&format!("Small/{number}.epub"), &format!("Book {number}")));
    thread::scope(|scope| {
        scope.spawn(|| site.series("Large"));
        wait_until(|| site.library.files_read() > 0);
        assert_eq!(site.series("Small").books.len(), 3);
        assert!(site.library.files_read() < MANY);
    });
}

fn settled_saga() -> Site {
    let site = Site::new();
    for (file, title) in [("Saga/1.epub", "One"), ("Saga/2.epub", "Two")] {
        site.add(file, title);
        site.age(file);
    }
    site.series("Saga");
    site
}

fn for_first_book(site: &Site) -> Arc<Series> {
    site.library.series_in_play("Saga", &|_| Some(vec![0])).unwrap().unwrap()
}

#[test]
fn a_passage_costs_no_look_at_the_rest_of_the_library() {
    let site = settled_saga();
    site.add("Other/1.epub", "Other");
    assert_eq!(for_first_book(&site).books.len(), 2);
    assert!(!site.library.last_saw_series("Other"));
    // A caller who knows another version of the series makes the library look.
    site.library.series_in_play("Saga", &|_| None).unwrap();
    assert!(site.library.last_saw_series("Other"));
}

#[test]
fn a_passage_is_not_taken_from_a_book_that_has_been_replaced_or_corrected() {
    let site = settled_saga();
    site.add("Saga/1.epub", "One, revised");
    site.age("Saga/1.epub");
    assert_eq!(for_first_book(&site).books[0].title, "One, revised");
    site.write("Saga/series.toml", "[[book]]\nfile = '1.epub'\nleave_out = ['The Storm']");
    assert_eq!(for_first_book(&site).chapter_count(0), 3);
}
