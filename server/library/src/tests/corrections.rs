//! What `series.toml` does to a series.

use super::{Epub, Site};

fn chapters(site: &Site, id: &str) -> Vec<Vec<String>> {
    let books = &site.series(id).manifest.books;
    books.iter().map(|book| book.chapters.iter().map(|chapter| chapter.title.clone()).collect()).collect()
}

#[test]
fn it_sets_the_name_the_order_and_short_titles() {
    let site = Site::new();
    for title in ["Alpha", "Beta", "Gamma"] {
        site.add(&format!("saga/{title}.epub"), title);
    }
    site.write(
        "saga/series.toml",
        "name = 'The Saga'\n[[book]]\nfile = 'gamma'\ntitle = 'G'\n[[book]]\nfile = 'Alpha.epub'",
    );
    let series = site.series("saga");
    let short: Vec<_> = series.books.iter().map(|book| &*book.short_title).collect();
    assert_eq!((&*series.name, short), ("The Saga", vec!["G", "Alpha", "Beta"]));
    assert_eq!(series.books[0].title, "Gamma");
}

#[test]
fn it_splits_an_omnibus_and_leaves_chapters_out() {
    let site = Site::new();
    site.add("Saga/all.epub", "Omnibus");
    let whole = site.series("Saga").manifest.fingerprint;
    site.write(
        "Saga/series.toml",
        "[[book]]\nfile = 'all.epub'\nleave_out = ['the storm']\n\
         [[book]]\nfile = 'all.epub'\ntitle = 'Ashore'\nstarts_at = 'The Island'",
    );
    assert_eq!(site.titles("Saga"), ["Omnibus, Volume 1", "Ashore"]);
    assert_eq!(chapters(&site, "Saga"), [vec!["The Harbour"], vec!["The Island", "The Return"]]);
    let series = site.series("Saga");
    assert_eq!([&series.books[0].key, &series.books[1].key], ["all.epub", "all.epub#2"]);
    assert_ne!(series.manifest.fingerprint, whole);
    assert_eq!(site.library.listing()[0].books, ["all.epub"]);
}

#[test]
fn mistakes_are_listed_by_line_and_never_hide_the_series() {
    let site = Site::new();
    site.add("Saga/a.epub", "A");
    site.write("Saga/series.toml", "[[book]]\nfile = 'a.epub'\nleave_out = [\n'Epilogue']\n[[book]]\nfile = 'b.epub'");
    let problems = site.problems("Saga");
    assert!(problems[0].starts_with("series.toml: Line 4: No chapter is called “Epilogue”"), "{problems:?}");
    assert!(problems[1].starts_with("series.toml: Line 6: This series has no file “b.epub”"), "{problems:?}");

    site.write("Saga/series.toml", "\nname = Saga");
    assert!(site.problems("Saga")[0].starts_with("series.toml: Line 2: This is not valid TOML"));
    assert_eq!(site.titles("Saga"), ["A"]);
}

#[test]
fn it_may_be_saved_by_notepad() {
    let site = Site::new();
    site.add("Saga/a.epub", "A");
    let utf16: Vec<u8> = "\u{feff}name = 'Épopée'\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    site.write("Saga/Series.TOML", utf16);
    assert_eq!(site.series("Saga").name, "Épopée");
}

#[test]
fn a_folder_of_the_same_name_corrects_a_series_that_metadata_made() {
    let site = Site::new();
    site.write("Ann/Dawn/dawn.epub", Epub::titled("Dawn").in_series("Days", "1").bytes());
    site.write("Ann/Night/night.epub", Epub::titled("Night").in_series("Days", "2").bytes());
    site.write("Days/series.toml", "[[book]]\nfile = 'night.epub'");
    assert_eq!(site.titles("Days"), ["Night", "Dawn"]);
}
