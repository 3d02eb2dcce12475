//! Which files make which series.

use std::fs;

use oracle_games::findings::Fault;
use oracle_starter::SERIES_ID;
use oracle_words::{Message, msg};

use super::epub::{PNG, package, series_tags};
use super::{Epub, Site};
use crate::BookSource;

const JPEG: &[u8] = b"\xFF\xD8\xFF the cover beside";

fn add_to_calibre(site: &Site, folder: &str, title: &str, tags: &str) {
    let stale = Epub { has_cover: true, ..Epub::titled(&format!("Draft of {title}")) }.in_series("Stale", "1");
    site.write(&format!("{folder}/book.epub"), stale.bytes());
    let metadata = format!("<dc:title>{title}</dc:title><dc:creator>Ann Author</dc:creator>{tags}");
    site.write(&format!("{folder}/metadata.opf"), package(&metadata, ""));
}

#[test]
fn each_folder_with_an_epub_is_a_series() {
    let site = Site::new();
    site.add("saga10/a.EPUB", "A");
    site.add("Saga2/b.epub", "B");
    site.add("the--long_-road/c.epub", "C");
    site.add(".hidden/d.epub", "D");
    site.add("Saga2/.e.epub", "E");
    site.write("Notes/readme.txt", "no books here");
    let catalog = site.library.catalog();
    let cards: Vec<_> = catalog.series.iter().map(|card| (&*card.id, &*card.name, card.book_count)).collect();
    assert_eq!(cards, [("Saga2", "Saga2", 1), ("saga10", "saga10", 1), ("the--long_-road", "the long road", 1)]);
    assert!(!catalog.starter_only && catalog.notices.is_empty());
    assert!(site.library.has_series("Saga2") && !site.library.has_series("Notes"));
}

#[test]
fn books_sort_naturally() {
    let site = Site::new();
    for name in ["book10", "Book2", "book1"] {
        site.add(&format!("Saga/{name}.epub"), name);
    }
    assert_eq!(site.titles("Saga"), ["book1", "Book2", "book10"]);
    assert_eq!(site.library.listing()[0].books, ["book1.epub", "Book2.epub", "book10.epub"]);
}

#[test]
fn positions_order_a_folder_unless_its_files_are_numbered() {
    let site = Site::new();
    for (folder, first, second) in [("Plain", "apple", "pear"), ("Numbered", "1 apple", "2 pear")] {
        site.write(&format!("{folder}/{first}.epub"), Epub::titled("Apple").in_series("Fruit", "2").bytes());
        site.write(&format!("{folder}/{second}.epub"), Epub::titled("Pear").in_series("Fruit", "1").bytes());
    }
    assert_eq!(site.titles("Plain"), ["Pear", "Apple"]);
    assert_eq!(site.titles("Numbered"), ["Apple", "Pear"]);
}

#[test]
fn a_title_comes_from_the_metadata_else_from_the_file_name() {
    let site = Site::new();
    site.add("Saga/1.epub", "Mara and the Golden Compass Rose");
    site.add("Saga/2.epub", "Mara and the Silver Anchor");
    site.write("Other/the_lost-book.epub", Epub { title: None, ..Epub::titled("X") }.bytes());
    let short: Vec<_> = site.series("Saga").books.iter().map(|book| book.short_title.clone()).collect();
    assert_eq!(short, ["The Golden Compass Rose", "The Silver Anchor"]);
    assert_eq!(site.titles("Other"), ["the lost book"]);
}

#[test]
fn books_that_claim_one_title_go_by_their_file_names() {
    let site = Site::new();
    site.add("Saga/First.epub", "Saga");
    site.write("Saga/Second.epub", Epub { title: Some("Saga".into()), ..Epub::titled("Other") }.bytes());
    assert_eq!(site.titles("Saga"), ["First", "Second"]);
}

#[test]
fn unusable_files_are_listed_and_the_rest_play() {
    let site = Site::new();
    site.add("Saga/good.epub", "Good");
    site.write("Saga/good.mobi", "already converted");
    site.write("Saga/broken.epub", &Epub::titled("Broken").bytes()[..300]);
    site.write("Saga/kindle.azw3", "kindle");
    site.write("Saga/unpacked.epub/META-INF/container.xml", "<container/>");
    site.write("Papers/thesis.pdf", "%PDF");
    assert_eq!(site.titles("Saga"), ["Good"]);
    let problems = site.problems("Saga");
    let files: Vec<_> = problems.iter().map(|problem| problem.split(':').next().unwrap()).collect();
    assert_eq!(files, ["broken.epub", "kindle.azw3", "unpacked.epub"]);
    assert!(problems[1].contains("ebook-convert"));
    let catalog = site.library.catalog();
    assert_eq!((catalog.series.len(), catalog.series[0].book_count, catalog.series[0].problem_count), (1, 1, 3));
    assert!(catalog.notices[0].starts_with("Papers/thesis.pdf: This is in PDF format"), "{:?}", catalog.notices);
    assert_eq!(site.library.book_file("Saga", "broken.epub"), Ok(None));
}

#[test]
fn the_starter_series_stands_in_until_there_is_a_usable_book() {
    let site = Site::new();
    site.write("Saga/broken.epub", "not a book");
    assert_eq!(site.ids(), [SERIES_ID, "Saga"]);
    assert!(site.library.catalog().starter_only);
    let starter = site.series(SERIES_ID);
    assert_eq!(starter.books.len(), 3);
    let file = &starter.books[0].file.name;
    assert!(matches!(site.library.book_file(SERIES_ID, file), Ok(Some(BookSource::Embedded(_)))));
    assert!(site.library.cover(SERIES_ID, file).unwrap().is_some());

    site.add("Saga/good.epub", "Good");
    assert_eq!(site.ids(), ["Saga"]);
    assert_eq!(site.series(SERIES_ID), starter);
}

#[test]
fn loose_books_are_grouped_and_ordered_by_their_metadata() {
    let site = Site::new();
    for (file, series, position) in [("a", "Sea/Sky", "10"), ("b", "sea/sky", "2.5"), ("c", "Sea/Sky", "0")] {
        site.write(&format!("{file}.epub"), Epub::titled(position).in_series(series, position).bytes());
    }
    let set = r##"<meta property="belongs-to-collection" id="s">100 Best Novels</meta>
        <meta refines="#s" property="collection-type">set</meta>"##;
    site.write("d.epub", Epub { metadata: set.into(), ..Epub::titled("In a set") }.bytes());
    site.add("e.epub", "Alone");
    assert_eq!(site.ids(), ["Books", "Sea-Sky"]);
    assert_eq!(site.titles("Sea-Sky"), ["0", "2.5", "10"]);
    assert_eq!(site.titles("Books"), ["In a set", "Alone"]);
}

#[test]
fn deeper_folders_are_series_unless_they_hold_one_book() {
    let site = Site::new();
    for folder in ["Extras", "Fantasy/Extras", "Fantasy/Old/Rings"] {
        site.add(&format!("{folder}/1.epub"), "One");
        site.add(&format!("{folder}/2.epub"), "Two");
    }
    site.add("Disc/Book 10/book.epub", "Ten");
    site.add("Disc/Book 9/book.epub", "Nine");
    assert_eq!(site.ids(), ["Disc", "Extras", "Fantasy - Extras", "Rings"]);
    assert_eq!(site.titles("Disc"), ["Nine", "Ten"]);
    let second = site.library.book_file("Disc", "book (2).epub");
    assert_eq!(second, Ok(Some(BookSource::Path(site.path("Disc/Book 10/book.epub")))));
}

#[test]
fn in_a_calibre_library_the_files_beside_a_book_win() {
    let site = Site::new();
    add_to_calibre(&site, "Ann Author/Dawn (3)", "Dawn", &series_tags("Days", "2.5"));
    add_to_calibre(&site, "Ann Author/Night (12)", "Night", &series_tags("Days", "0"));
    add_to_calibre(&site, "Ann Author/Single (7)", "Single", "");
    site.write("Ann Author/Night (12)/cover.jpg", JPEG);
    site.write("Ann Author/Night (12)/Night.pdf", "%PDF");
    site.write("metadata_db_prefs_backup.json", "{}");
    assert_eq!(site.ids(), ["Ann Author", "Days"]);
    assert_eq!(site.titles("Days"), ["Night", "Dawn"]);
    assert_eq!(site.problems("Days"), [""; 0]);
    assert_eq!(site.library.activity_files(), []);
    let cover = |book: usize| site.library.cover("Days", &site.series("Days").books[book].file.name).unwrap().unwrap();
    assert_eq!((&*cover(0).bytes, &*cover(1).bytes), (JPEG, PNG));

    fs::rename(site.path("Ann Author"), site.path("Author, Ann")).unwrap();
    assert_eq!(site.ids(), ["Ann Author", "Days"]);
}

#[test]
fn names_in_any_script_are_found_as_they_are_written() {
    let site = Site::new();
    let (series, file) = ("C# 100% + 草枕", "Капитан #1 50%+.epub");
    site.add(&format!("{series}/{file}"), "A");
    assert_eq!(site.library.book_file(series, file), Ok(Some(BookSource::Path(site.path(series).join(file)))));
}

#[test]
fn themes_and_activity_files_are_found() {
    let site = Site::new();
    assert_eq!(site.library.host_themes(), None);
    site.write("themes.css", "\u{feff}a { }");
    site.write("Class/French.H5P", "zip");
    site.write("notes.json", "{}");
    assert_eq!(site.library.host_themes().as_deref(), Some("a { }"));
    let files: Vec<_> = site.library.activity_files().into_iter().map(|file| (file.relative_path, file.size)).collect();
    assert_eq!(files, [("notes.json".into(), 2), ("Class/French.H5P".into(), 3)]);
}

#[test]
fn only_books_of_the_series_are_handed_out() {
    let site = Site::new();
    site.add("Saga/a.epub", "A");
    site.add("Other/b.epub", "B");
    site.write("Saga/series.toml", "");
    for file in ["../Other/b.epub", "b.epub", "series.toml", "../../data/index.sqlite", "", "."] {
        assert_eq!(site.library.book_file("Saga", file), Ok(None), "{file}");
    }
    assert_eq!(site.library.book_file("..", "data/index.sqlite"), Ok(None));
}

#[cfg(unix)]
mod links {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;
    use std::os::unix::fs::symlink;

    use super::*;

    #[test]
    fn links_are_followed_and_loops_end() {
        let site = Site::new();
        site.add("Saga/a.epub", "A");
        site.add("../elsewhere/b.epub", "B");
        symlink(site.outside("elsewhere"), site.path("Linked")).unwrap();
        symlink(site.outside("elsewhere/b.epub"), site.path("Saga/b.epub")).unwrap();
        symlink(site.path("Saga"), site.path("Alias")).unwrap();
        symlink(site.path(""), site.path("Saga/up")).unwrap();
        symlink(site.outside(""), site.path("Saga/further up")).unwrap();
        symlink(site.path("Linked"), site.outside("elsewhere/round")).unwrap();
        symlink("itself.epub", site.path("Saga/itself.epub")).unwrap();
        assert_eq!(site.ids(), ["Linked", "Saga"]);
        assert_eq!(site.titles("Saga"), ["A", "B"]);
        assert!(site.problems("Saga")[0].starts_with("itself.epub: This file can't be read"));
    }

    #[test]
    fn a_link_leads_neither_into_the_data_folder_nor_to_what_is_not_a_book() {
        let site = Site::new();
        site.add("Saga/a.epub", "A");
        site.add("../data/kept.epub", "Kept");
        site.write("../private.txt", "private");
        symlink(site.outside("data"), site.path("Data")).unwrap();
        symlink(site.outside("data/kept.epub"), site.path("Saga/kept.epub")).unwrap();
        symlink(site.outside("data/index.sqlite"), site.path("themes.css")).unwrap();
        symlink(site.outside("private.txt"), site.path("Saga/private.epub")).unwrap();
        assert_eq!(site.ids(), ["Saga"]);
        assert_eq!(site.library.host_themes(), None);
        assert_eq!(site.library.book_file("Saga", "kept.epub"), Ok(None));
        assert_eq!(site.library.book_file("Saga", "private.epub"), Ok(None));
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_name_that_is_not_utf8_plays() {
        let site = Site::new();
        fs::create_dir(site.path("Saga")).unwrap();
        fs::write(site.path("Saga").join(OsStr::from_bytes(b"caf\xE9.epub")), Epub::titled("A").bytes()).unwrap();
        let name = &site.series("Saga").books[0].file.name;
        assert!(matches!(site.library.book_file("Saga", name), Ok(Some(BookSource::Path(path))) if path.is_file()));
    }
}

#[test]
fn a_census_counts_the_host_s_books_and_opens_none() {
    let site = Site::new();
    let counts = || {
        let census = site.library.census();
        (census.series, census.books)
    };
    assert_eq!(counts(), (0, 0));
    for (path, title) in [("Saga/1.epub", "One"), ("Saga/2.epub", "Two"), ("Tales/1.epub", "Three")] {
        site.add(path, title);
    }
    assert_eq!((counts(), site.library.files_read()), ((2, 3), 0));
}

#[test]
fn a_page_gets_each_fault_as_a_message_and_a_player_is_given_no_command() {
    let mut site = Site::new();
    site.add("Saga/good.epub", "Good");
    site.write("Saga/kindle.azw3", "kindle");
    site.age("Saga/kindle.azw3");
    site.write("Saga/paper.pdf", "%PDF");
    site.write("Saga/series.toml", "[[ban]]\nfile = 'good.epub'\npassage = 'in no book at all'");
    site.write("Papers/thesis.pdf", "%PDF");
    // The second time round, the messages come from the index.
    for _ in 0..2 {
        assert_eq!(site.problems("Saga").len(), 3);
        let ids = |faults: &[Fault]| faults.iter().map(|fault| fault.message.id().to_owned()).collect::<Vec<_>>();
        let for_players = site.library.faults("Saga");
        assert_eq!(ids(&for_players), ["reader-plain-damaged-or-unusual", "reader-plain-convert", "toml-line"]);
        assert_eq!(for_players[2].message, msg!("toml-line", line = "3", mistake = msg!("toml-words-none")));
        let for_the_host = &site.library.findings().series[0].problems;
        assert_eq!(ids(for_the_host), ["reader-damaged-or-unusual", "library-pdf", "toml-line"]);
        let stray = msg!("check-problem", file = Message::verbatim("Papers/thesis.pdf"), problem = msg!("library-pdf"));
        assert_eq!(site.library.shelves("", 9, 9).notice_messages, [stray]);
        site.restart();
    }
}
