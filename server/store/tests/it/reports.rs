use std::fs;

use oracle_quiz::{
    engine::{PlaceKind, Token},
    question_reports::{Complaint, Counted, Reason},
};
use oracle_store::{DATABASE_FILE, KEPT_REPORTS, Store, peek_at_reports, restore};
use tempfile::TempDir;

use crate::support::{copy_of, new_store, sample};

fn garbled(text: u64) -> Complaint {
    let (series, file) = ("Oz".into(), "ozma.epub".into());
    Complaint { series, file, kind: PlaceKind::Passage, text: Token(text), reason: Reason::Garbled, chapter: "".into() }
}

fn misplaced_blank() -> Complaint {
    Complaint { kind: PlaceKind::Blank, reason: Reason::WrongChapter, chapter: "Tik-Tok".into(), ..garbled(u64::MAX) }
}

/// Each report's text and count.
fn counts(store: &Store) -> Vec<(u64, u32)> {
    store.reports().unwrap().iter().map(|it| (it.complaint.text.0, it.count)).collect()
}

#[test]
fn the_most_reported_comes_first_and_each_reason_counts_apart() {
    let (_dir, store) = new_store();
    for complaint in [garbled(1), garbled(2), Complaint { reason: Reason::NotStory, ..garbled(1) }, garbled(2)] {
        store.add_report(&complaint).unwrap();
    }
    assert_eq!(counts(&store), [(2, 2), (1, 1), (1, 1)]);
}

#[test]
fn when_full_the_oldest_of_the_least_reported_gives_way() {
    let (_dir, store) = new_store();
    let newest = u64::from(KEPT_REPORTS);
    [0].into_iter().chain(0..=newest).for_each(|text| store.add_report(&garbled(text)).unwrap());
    let kept = counts(&store);
    assert_eq!((kept.len(), &kept[..2], kept.last()), (1000, &[(0, 2), (2, 1)][..], Some(&(newest, 1))));
}

#[test]
fn a_dismissed_report_goes_and_its_number_is_not_used_again() {
    let (_dir, store) = new_store();
    (1..=3).for_each(|text| store.add_report(&garbled(text)).unwrap());
    assert_eq!(store.dismiss_reports(Some(&[1, 3, 9])).unwrap(), 2);
    store.add_report(&garbled(4)).unwrap();
    assert_eq!(store.reports().unwrap().iter().map(|it| it.number).collect::<Vec<_>>(), [2, 4]);
    assert_eq!((store.dismiss_reports(None).unwrap(), counts(&store)), (2, vec![]));
}

#[test]
fn reports_move_with_their_series_and_come_back_from_a_backup() {
    let (dir, store) = new_store();
    store.add_report(&misplaced_blank()).unwrap();
    store.move_series("Oz", "Land of Oz").unwrap();
    store.backup(&dir.path().join("backup.db")).unwrap();
    let restored = TempDir::new().unwrap();
    restore(restored.path(), &dir.path().join("backup.db")).unwrap();

    let complaint = Complaint { series: "Land of Oz".into(), ..misplaced_blank() };
    assert_eq!(peek_at_reports(restored.path()).unwrap(), [Counted { number: 1, count: 1, complaint }]);
}

/// Every release must read all of `format-4.db`: never write it anew.
#[test]
fn a_database_of_the_fourth_format_opens_whole() {
    let dir = copy_of("format-4.db");
    let expected = [
        Counted { number: 2, count: 2, complaint: misplaced_blank() },
        Counted { number: 1, count: 1, complaint: garbled(7) },
    ];
    assert_eq!(Store::open(dir.path()).unwrap().reports().unwrap(), expected);
}

#[test]
fn a_peek_leaves_an_older_database_as_it_is_and_makes_none() {
    let dir = copy_of("format-1.db");
    assert_eq!(peek_at_reports(dir.path()).unwrap(), []);
    assert_eq!(peek_at_reports(&dir.path().join("none")).unwrap(), []);
    assert!(fs::read(dir.path().join(DATABASE_FILE)).unwrap() == fs::read(sample("format-1.db")).unwrap());
    assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 1);
}

#[test]
fn a_database_of_the_third_format_keeps_its_scores_and_takes_reports() {
    let dir = copy_of("../../../rounds/tests/samples/format-3.db");
    let rows = || {
        let db = rusqlite::Connection::open(dir.path().join(DATABASE_FILE)).unwrap();
        let count = |table| db.query_one(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0)).unwrap();
        ["entries", "challenges"].map::<_, u32>(count)
    };
    let before = rows();
    assert_eq!(peek_at_reports(dir.path()).unwrap(), []);
    let store = Store::open(dir.path()).unwrap();
    store.add_report(&garbled(7)).unwrap();
    assert_eq!((counts(&store), rows()), (vec![(7, 1)], before));
    assert_ne!(before, [0, 0]);
}
