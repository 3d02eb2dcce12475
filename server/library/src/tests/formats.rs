//! Kindle and FB2 books in the folder, and one book in several formats.

use std::fs;

use super::Site;
use super::epub::{Epub, package, series_tags};
use crate::BookSource;

/// “Alder” as a MOBI, “Birch” as an AZW3 or “Cedar” as an FB2. Each has three chapters of four passages, and a cover.
fn sample(name: &str) -> Vec<u8> {
    fs::read(format!("{}/../../app/epub/tests/samples/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn files(site: &Site, id: &str) -> Vec<String> {
    site.series(id).books.iter().map(|book| book.file.name.clone()).collect()
}

#[test]
fn books_of_every_format_play_and_the_old_api_lists_only_epubs() {
    let site = Site::new();
    site.write("Grove/1.AZW", sample("alder.mobi"));
    site.write("Grove/2.azw3", sample("birch.azw3"));
    site.write("Grove/3.fb2", sample("cedar.fb2"));
    site.add("Grove/4.kepub", "Damson");
    site.add("Grove/5.epub", "Elm");
    site.write("Kindle only/1.mobi", sample("alder.mobi"));
    assert_eq!(site.titles("Grove"), ["Alder", "Birch", "Cedar", "Damson", "Elm"]);
    assert_eq!(site.titles("Kindle only"), ["Alder"]);
    for book in &site.series("Grove").books[..3] {
        assert_eq!(book.author.as_deref(), Some("Ann Author"));
        assert!(site.library.cover("Grove", &book.file.name).unwrap().is_some());
    }
    let listing = site.library.listing();
    assert_eq!(listing.iter().map(|series| series.books.join(" ")).collect::<Vec<_>>(), ["5.epub"]);
}

#[test]
fn of_files_with_one_name_only_the_epub_is_read() {
    let site = Site::new();
    site.write("Grove/alder.mobi", sample("alder.mobi"));
    site.write("Grove/Alder.azw3", "damaged");
    site.write("Grove/alder.pdf", "%PDF");
    site.add("Grove/alder.epub", "Alder");
    assert_eq!(files(&site, "Grove"), ["alder.epub"]);
    assert_eq!((site.problems("Grove").len(), site.library.catalog().series[0].book_count), (0, 1));
    assert_eq!(site.library.book_file("Grove", "alder.mobi"), Ok(None));

    ["alder.epub", "alder.mobi", "Alder.azw3"].iter().for_each(|file| site.age(&format!("Grove/{file}")));
    let before = site.library.files_read();
    site.library.check(|_, _, _| {});
    assert_eq!(site.library.files_read() - before, 1);
}

#[test]
fn the_next_format_stands_in_for_one_that_is_refused_with_its_corrections() {
    let site = Site::new();
    site.write("Grove/alder.epub", "damaged");
    site.write("Grove/alder.mobi", sample("alder.mobi"));
    site.write("Grove/series.toml", "[[book]]\nfile = 'alder.epub'\ntitle = 'First'");
    assert_eq!(files(&site, "Grove"), ["alder.mobi"]);
    assert_eq!(site.series("Grove").books[0].short_title, "First");
    assert!(site.problems("Grove")[0].starts_with("alder.epub: The file is damaged"));
    let file = site.library.book_file("Grove", "alder.mobi");
    assert_eq!(file, Ok(Some(BookSource::Path(site.path("Grove/alder.mobi")))));

    site.add("Grove/alder.epub", "Alder");
    assert_eq!(files(&site, "Grove"), ["alder.epub"]);
}

#[test]
fn the_formats_of_a_book_stay_together_in_its_series() {
    let site = Site::new();
    site.write("loose.epub", Epub::titled("Alder").in_series("Grove", "1").bytes());
    site.write("loose.mobi", sample("alder.mobi"));
    site.write("Ann/Birch (2)/metadata.opf", package(&series_tags("Grove", "2"), ""));
    site.write("Ann/Birch (2)/Birch - Ann.azw3", sample("birch.azw3"));
    site.write("Ann/Birch (2)/converted.mobi", sample("birch.azw3"));
    site.write("Wood/Cedar/book.fb2", sample("cedar.fb2"));
    site.write("Wood/Cedar/book.mobi", "damaged");
    assert_eq!(site.ids(), ["Grove", "Wood"]);
    assert_eq!(files(&site, "Wood"), ["book.fb2"]);
    let mut files = files(&site, "Grove");
    files.sort();
    assert_eq!(files, ["Birch - Ann.azw3", "loose.epub"]);
}

#[test]
fn a_book_under_two_names_counts_once_unless_the_host_lists_both() {
    let site = Site::new();
    site.write("Grove/B0012.mobi", sample("birch.azw3"));
    site.write("Grove/birch.azw3", sample("birch.azw3"));
    assert_eq!(files(&site, "Grove"), ["birch.azw3"]);
    assert!(site.library.report().series[0].books[0].warnings[0].starts_with("“B0012.mobi” seems to be this book"));

    site.write("Grove/series.toml", "[[book]]\nfile = 'birch'\n[[book]]\nfile = 'B0012'");
    assert_eq!(files(&site, "Grove"), ["birch.azw3", "B0012.mobi"]);
}
