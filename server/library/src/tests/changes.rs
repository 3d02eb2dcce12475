//! Folders that change, and folders that go away.

use std::fs;

use oracle_starter::SERIES_ID;

use super::{Epub, Site};

#[test]
fn a_book_that_is_added_replaced_or_removed_shows_at_once() {
    let site = Site::new();
    site.add("Saga/1.epub", "One");
    let before = site.series("Saga");
    site.add("Saga/2.epub", "Two");
    assert_eq!(site.library.catalog().series[0].book_count, 2);
    site.add("Saga/1.epub", "One, revised");
    assert_eq!(site.titles("Saga"), ["One, revised", "Two"]);
    assert_ne!(site.series("Saga").books[0].file.version, before.books[0].file.version);
    fs::remove_file(site.path("Saga/1.epub")).unwrap();
    assert_eq!(site.titles("Saga"), ["Two"]);
    fs::remove_file(site.path("Saga/2.epub")).unwrap();
    assert_eq!(site.ids(), [SERIES_ID]);
    assert_eq!(site.library.series("Saga"), Ok(None));
}

#[test]
fn changes_show_in_a_library_too_large_to_scan_for_each_page() {
    let site = Site::new();
    let files = (0..100).map(|number| format!("Big/{number}.epub"));
    for file in files.chain(["Saga/1.epub".into(), "Torn/1.epub".into()]) {
        site.add(&file, &file);
        site.age(&file);
    }
    site.write("Torn/1.epub", "torn");
    site.write("Saga/series.toml", "name = 'Old'");
    ["Torn/1.epub", "Saga/series.toml", "Big", "Saga", "Torn", ""].iter().for_each(|path| site.age(path));
    site.library.check(|_, _, _| ());
    let cards =
        || site.library.catalog().series.into_iter().map(|card| (card.name, card.book_count)).collect::<Vec<_>>();
    assert_eq!(cards(), [("Big".into(), 100), ("Old".into(), 1), ("Torn".into(), 0)]);

    site.add("Torn/1.epub", "Mended");
    site.age("Torn/1.epub");
    assert_eq!(cards()[2], ("Torn".into(), 1));
    site.write("Saga/series.toml", "name = 'Newer'");
    site.age("Saga/series.toml");
    assert_eq!(cards()[1], ("Newer".into(), 1));
    site.add("Saga/1.epub", "Written over in place");
    site.age("Saga/1.epub");
    assert_eq!(site.titles("Saga"), ["Written over in place"]);
    site.add("Big/100.epub", "Added");
    assert_eq!(cards()[0], ("Big".into(), 101));
}

#[test]
fn a_book_that_is_being_copied_appears_once_it_is_whole() {
    let site = Site::new();
    let whole = Epub::titled("Late").in_series("Saga", "2").bytes();
    site.add("Saga/early.epub", "Early");
    for length in [0, whole.len() / 2, whole.len() - 30] {
        site.write("late.epub", &whole[..length]);
        assert_eq!(site.titles("Saga"), ["Early"]);
        assert_eq!(site.titles("Books"), [""; 0]);
    }
    site.write("late.epub", &whole);
    assert_eq!(site.ids(), ["Saga"]);
    assert_eq!(site.titles("Saga"), ["Late", "Early"]);
}

#[test]
fn a_missing_folder_gives_a_notice_and_the_starter_series() {
    let site = Site::new();
    fs::remove_dir(site.path("")).unwrap();
    let catalog = site.library.catalog();
    assert!(catalog.starter_only && catalog.notices[0].contains("--books"), "{catalog:?}");
    site.add("Saga/1.epub", "One");
    assert_eq!((site.ids(), site.library.catalog().notices), (vec!["Saga".into()], vec![]));
}

#[test]
fn a_share_that_goes_away_empties_nothing() {
    for leaves_mount_point in [false, true] {
        let mut site = Site::new();
        site.add("Saga/1.epub", "One");
        let series = site.series("Saga");
        fs::rename(site.outside("books"), site.outside("away")).unwrap();
        if leaves_mount_point {
            fs::create_dir(site.outside("books")).unwrap();
        }
        for _ in ["while it runs", "after a restart"] {
            assert_eq!(site.ids(), [SERIES_ID, "Saga"]);
            assert!(site.library.catalog().notices[0].contains("stay listed"));
            assert_eq!(site.series("Saga"), series);
            assert!(site.library.book_file("Saga", "1.epub").is_err());
            site.restart();
        }
        fs::rename(site.outside("away"), site.outside("books")).unwrap();
        assert_eq!(site.ids(), ["Saga"]);
        assert!(matches!(site.library.book_file("Saga", "1.epub"), Ok(Some(_))));
        assert_eq!(site.library.files_read(), 0);
    }
}

#[test]
fn a_restart_accepts_a_folder_that_was_emptied() {
    let mut site = Site::new();
    site.add("Saga/1.epub", "One");
    assert_eq!(site.ids(), ["Saga"]);
    fs::remove_dir_all(site.path("Saga")).unwrap();
    assert!(site.library.catalog().notices[0].contains("suddenly empty"));
    site.restart();
    assert_eq!((site.ids(), site.library.catalog().notices), (vec![SERIES_ID.into()], vec![]));
}

#[cfg(unix)]
#[test]
fn a_linked_folder_that_goes_away_keeps_its_series() {
    let site = Site::new();
    site.add("../share/Saga/1.epub", "One");
    site.add("../share/Saga/2.epub", "Two");
    std::os::unix::fs::symlink(site.outside("share"), site.path("Share")).unwrap();
    assert_eq!(site.titles("Saga"), ["One", "Two"]);
    fs::rename(site.outside("share"), site.outside("away")).unwrap();
    assert_eq!(site.titles("Saga"), ["One", "Two"]);
    assert!(site.library.catalog().notices[0].starts_with("“Share” in the books folder can't be read"));
    fs::rename(site.outside("away"), site.outside("share")).unwrap();
    assert_eq!(site.library.catalog().notices, [""; 0]);
}

#[test]
fn a_read_error_is_not_remembered_as_damage() {
    let mut site = Site::new();
    site.add("Saga/1.epub", "One");
    site.age("Saga/1.epub");
    assert!(site.library.has_series("Saga"));
    fs::rename(site.outside("books"), site.outside("away")).unwrap();
    assert!(site.library.series("Saga").is_err());
    fs::rename(site.outside("away"), site.outside("books")).unwrap();
    super::index::wait_until(|| site.library.series("Saga").is_ok());
    site.restart();
    assert_eq!(site.titles("Saga"), ["One"]);
}
