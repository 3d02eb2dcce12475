use std::collections::BTreeSet;

use super::*;
use crate::history::{History, KEPT_RUNS, Knowledge, PastRun, Tally};

/// Answers one passage, rightly or not, at a time.
pub(super) fn answer(history: &mut History, shelf: &Shelf, (book, index): (u32, u32), right: bool, at: WallTime) {
    let place = Place { book, kind: PlaceKind::Passage, index };
    let mut player = shelf.begin(shelf.setup(Mode::Normal, 1).with_round(Occasion::Practice, vec![place]));
    player.answer(right);
    history.add_answer(&shelf.series, player.last(), at);
}

pub(super) fn tallies(history: &History, shelf: &Shelf, book: u32) -> Vec<(u32, u32)> {
    history.tallies(&shelf.series, book).iter().map(|tally| (tally.right, tally.asked)).collect()
}

pub(super) fn misses(history: &History, shelf: &Shelf, setup: &Setup) -> Vec<(u32, u32)> {
    history.misses(&shelf.series, setup).iter().map(|place| (place.book, place.index)).collect()
}

#[test]
fn a_chapter_is_judged_by_its_last_five_answers() {
    let (shelf, mut history) = (Shelf::of_two(), History::default());
    (1..=7).for_each(|at| answer(&mut history, &shelf, (1, 2), at > 3, at));
    assert_eq!(tallies(&history, &shelf, 1), [(0, 0), (4, 5), (0, 0)]);
    let known = [(0, 0), (0, 1), (1, 3), (1, 2), (3, 5), (4, 5), (1, 1), (2, 2)]
        .map(|(right, asked)| Tally { asked, right }.knowledge());
    use Knowledge::*;
    assert_eq!(known, [Unasked, Weak, Weak, Shaky, Shaky, Known, Shaky, Known]);
}

#[test]
fn a_wrong_book_is_a_miss_in_the_true_chapter_wherever_the_pin_was_then_put() {
    let (shelf, mut history) = (Shelf::of_two(), History::default());
    let place = Place { book: 1, kind: PlaceKind::Passage, index: 2 };
    let mut player = shelf.begin(shelf.setup(Mode::Normal, 1).with_round(Occasion::Practice, vec![place]));
    player.miss_book();
    for pin in [1, 2] {
        let spot = Spot { picked: Some(pin), ..player.last().spot };
        history.add_answer(&shelf.series, &Record { spot, ..player.last().clone() }, pin.into());
    }
    assert_eq!(tallies(&history, &shelf, 1), [(0, 0), (0, 2), (0, 0)]);
}

#[test]
fn history_follows_a_renamed_book_and_a_mended_one() {
    let (shelf, mut history) = (Shelf::of_two(), History::default());
    answer(&mut history, &shelf, (0, 4), false, 1);
    let renamed = shelf.renamed();
    assert_eq!(tallies(&history, &renamed, 1), [(0, 0), (0, 1)]);
    assert_eq!(misses(&history, &renamed, &renamed.setup(Mode::Normal, 1)), [(1, 4)]);

    let mended = Shelf::new(vec![plain_book("A", &[4, 3]), plain_book("B", &[2, 2, 2])]);
    answer(&mut history, &mended, (0, 0), true, 2);
    assert_eq!(tallies(&history, &mended, 0), [(1, 1), (0, 1)]);
    assert_eq!(misses(&history, &mended, &mended.setup(Mode::Normal, 1)), []);
}

#[test]
fn a_miss_is_redone_until_it_is_got_right_and_only_if_it_is_read() {
    let (shelf, mut history) = (Shelf::of_two(), History::default());
    for (at, (place, right)) in (1..).zip([((0, 0), false), ((1, 5), false), ((0, 1), false), ((0, 0), true)]) {
        answer(&mut history, &shelf, place, right, at);
    }
    assert_eq!(misses(&history, &shelf, &shelf.setup(Mode::Normal, 1)), [(0, 1), (1, 5)]);
    let limited = Setup::new(&shelf.series, Mode::Normal, Token(1), &[], Some(vec![2, 2]));
    assert_eq!(misses(&history, &shelf, &limited), [(0, 1)]);
}

#[test]
fn practice_asks_the_weakest_chapters_and_forgives_a_wrong_book() {
    let (shelf, mut history) =
        (Shelf::new(vec![plain_book("A", &[3; 4]), plain_book("B", &[3; 4])]), History::default());
    let setup = shelf.setup(Mode::Normal, 9);
    assert!(!history.has_weak_chapter(&shelf.series, &setup));
    for (at, (place, right)) in (1..).zip([((0, 0), true), ((0, 3), true), ((0, 6), true), ((1, 9), false)]) {
        answer(&mut history, &shelf, place, right, at);
    }
    assert!(history.has_weak_chapter(&shelf.series, &setup));
    let places = history.weakest(&shelf.series, &setup);
    let mut player = shelf.begin(setup.with_round(Occasion::Practice, places));
    let mut chapters = BTreeSet::new();
    while player.phase() != Phase::Over {
        chapters.insert(player.truth());
        player.miss_book();
        player.act(Action::Next);
    }
    assert_eq!((player.standing().asked, chapters), (10, [(0, 3), (1, 0), (1, 1), (1, 2), (1, 3)].into()));
}

#[test]
fn merging_takes_both_devices_answers_and_is_safe_to_repeat() {
    let (shelf, mut phone, mut laptop) = (Shelf::of_two(), History::default(), History::default());
    answer(&mut phone, &shelf, (0, 0), false, 1);
    laptop.merge(phone.clone());
    answer(&mut laptop, &shelf, (0, 0), true, 2);
    answer(&mut phone, &shelf, (1, 0), false, 3);
    phone.merge(laptop.clone());
    let once = phone.clone();
    phone.merge(laptop.clone());
    laptop.merge(once.clone());
    assert_eq!((&phone, &laptop), (&once, &once));
    assert_eq!(tallies(&phone, &shelf, 0), [(1, 2), (0, 0)]);
    assert_eq!(misses(&phone, &shelf, &shelf.setup(Mode::Normal, 1)), [(1, 0)]);
}

#[test]
fn endless_play_takes_bounded_space() {
    let shelf = Shelf::new(vec![plain_book("A", &[1; 2]), plain_book("B", &[5; 1000])]);
    let mut player = shelf.play(Mode::Normal);
    player.miss_book();
    let (mut history, mut record) = (History::default(), player.last().clone());
    for n in 0..6000 {
        record.spot = Spot { index: n % 5000, chapter: n % 1000, ..record.spot };
        history.add_answer(&shelf.series, &record, 1_800_000_000_000 + u64::from(n));
        if n % 20 == 0 {
            history.add_run(player.session.saved(), n.into());
        }
    }
    assert_eq!(history.runs().len(), KEPT_RUNS);
    assert!(serde_json::to_string(&history).unwrap().len() < 85_000);
}

#[test]
fn a_history_in_format_1_opens_whole() {
    let (shelf, history) = (Shelf::of_two(), sample::<History>(include_str!("samples/history-1.json")));
    assert_eq!((tallies(&history, &shelf, 0), history.runs().len()), (vec![(0, 0), (1, 2)], 1));
}

#[test]
fn runs_are_stored_by_id_and_those_stored_by_english_name_are_still_known() {
    let (shelf, mut history) = (Shelf::of_two(), sample::<History>(include_str!("samples/history-1.json")));
    let mut player = shelf.play(Mode::Minimum);
    player.miss_book();
    history.add_run(player.session.saved(), 1_799_000_000_000);
    let names: Vec<_> = history.runs().iter().map(|run| (run.name.as_str(), run.run_name())).collect();
    assert_eq!(names, [("Practice", Some(RunName::Practice)), ("minimum", Some(RunName::Mode(Mode::Minimum)))]);

    let named = |name: &str| PastRun { name: name.into(), ..history.runs()[0].clone() }.run_name();
    let released = ["Normal", "Timed", "Minimum Context", "Specific Books", "Response Descriptor"];
    assert_eq!(released.map(named), Mode::ALL.map(|mode| Some(RunName::Mode(mode))));
    assert_eq!([named("Daily"), named("daily"), named("marathon")], [Some(RunName::Daily), Some(RunName::Daily), None]);
}
