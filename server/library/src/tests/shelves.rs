//! Novels' cards, search, and the books that the site picks for a mix.

use std::collections::BTreeSet;

use oracle_games::shelves::Shelves;

use super::epub::package;
use super::{Epub, Site};

fn by(author: &str, title: &str) -> Vec<u8> {
    Epub { metadata: format!("<dc:creator>{author}</dc:creator>"), ..Epub::titled(title) }.bytes()
}

/// The names of the series, and the titles of the books.
fn names(shelves: &Shelves) -> (Vec<&str>, Vec<&str>) {
    let series = shelves.series.iter().map(|card| card.name.as_str());
    (series.collect(), shelves.books.iter().map(|book| book.title.as_str()).collect())
}

#[test]
fn a_novel_of_no_series_has_a_card_and_the_catalog_stays_as_it_was() {
    let site = Site::new();
    site.add("walden.epub", "Walden");
    site.add("dracula.epub", "Dracula");
    site.write("tagged.epub", Epub::titled("Alder").in_series("Grove", "1").bytes());
    site.add("Oz/Ozma/book.epub", "Ozma");
    site.add("Jane Austen/Emma (1)/emma.epub", "Emma");
    let sidecar = package("<dc:title>Emma</dc:title><dc:creator>Jane Austen</dc:creator>", "");
    site.write("Jane Austen/Emma (1)/metadata.opf", sidecar);
    assert_eq!(site.ids(), ["Books", "Grove", "Jane Austen", "Oz"]);
    let shelves = site.library.shelves("", 9, 9);
    assert_eq!(names(&shelves), (vec!["Books", "Grove", "Oz"], vec!["Dracula", "Emma", "Walden"]));
    assert_eq!(site.titles("Jane Austen"), ["Emma"]);
}

#[test]
fn loose_books_that_the_host_made_a_series_are_no_novels() {
    let site = Site::new();
    site.add("1.epub", "Alder");
    site.write("series.toml", "name = 'Grove'");
    assert_eq!(names(&site.library.shelves("", 9, 9)), (vec!["Grove"], vec![]));
}

#[test]
fn a_search_finds_series_books_and_authors_with_the_closest_first() {
    let site = Site::new();
    site.write("Gothic/1.epub", by("Bram Stoker", "Dracula’s Guest"));
    site.write("Gothic/2.epub", by("Bram Stoker", "Dracula"));
    site.write("Gothic/3.epub", by("Emily Brontë", "Wuthering Heights"));
    site.write("Stoker/1.epub", by("Another", "Coal"));
    site.library.check(|_, _, _| ());
    let found = |typed| site.library.shelves(typed, 9, 9);
    assert_eq!(names(&found("DRACULA")), (vec![], vec!["Dracula", "Dracula’s Guest"]));
    assert_eq!(names(&found("bronte")), (vec![], vec!["Wuthering Heights"]));
    assert_eq!(names(&found("stoker")), (vec!["Stoker"], vec!["Dracula’s Guest", "Dracula"]));
    assert_eq!(names(&found("gothic heights")), (vec![], vec!["Wuthering Heights"]));
    assert_eq!(names(&found("gothic")), (vec!["Gothic"], vec![]));
    assert_eq!(site.library.books("gothic", 9).book_count, 3);
    assert_eq!(names(&found("?!")), (vec![], vec![]));
}

#[test]
fn a_large_library_is_searched_before_it_is_read_and_comes_a_few_at_a_time() {
    let site = Site::new();
    (1..=40).for_each(|number| site.add(&format!("Novel {number}.epub"), "Unread"));
    let shelves = site.library.shelves("", 9, 2);
    assert_eq!((names(&shelves).1, shelves.book_count), (vec!["Novel 1", "Novel 2"], 40));
    assert_eq!(names(&site.library.shelves("37", 9, 9)).1, ["Novel 37"]);
    assert_eq!(site.library.files_read(), 0);
}

#[test]
fn the_site_picks_eight_different_books_and_others_the_next_time() {
    let site = Site::new();
    (0..14).for_each(|number| site.add(&format!("Shelf {number}/1.epub"), &format!("Book {}", number % 12)));
    let picked = |seed| site.library.pick_mix(seed).into_iter().map(|book| book.title).collect::<BTreeSet<_>>();
    assert!((0..20).all(|seed| picked(seed).len() == 8));
    assert_eq!((0..20).flat_map(picked).collect::<BTreeSet<_>>().len(), 12);
}
