use super::*;
use crate::daily::{self, Attempt, Day, Diary};

fn day(number: u8) -> Day {
    Day::new(2026, 12, number).unwrap()
}

fn long_shelf() -> Shelf {
    Shelf::new(vec![plain_book("A", &[1; 10]), plain_book("B", &[1; 10]), plain_book("C", &[1; 10])])
}

/// A daily that asks the first chapter of the first book, then the second, and so on.
fn puzzle(shelf: &Shelf) -> Puzzle {
    let places: Vec<Place> = (0..5).map(|index| Place { book: 0, kind: PlaceKind::Passage, index }).collect();
    let prompts = places.iter().map(|&place| shelf.prompt(place)).collect();
    Puzzle::new(&shelf.series, shelf.setup(Mode::Normal, 1).with_round(Occasion::Daily(day(25)), places), prompts)
        .unwrap()
}

fn attempt(on_the_day: bool, points: u32) -> Attempt {
    Attempt {
        points: vec![Points::whole(points)],
        on_the_day,
        moves: vec![Move { at: 0, action: Action::End }],
        entered_as: None,
    }
}

#[test]
fn a_daily_is_five_passages_that_the_seed_picks_and_the_date_does_not() {
    let shelf = long_shelf();
    let places = |number, seed| daily::setup(&shelf.series, day(number), Token(seed)).round.unwrap().places;
    assert_eq!(places(25, 1).len(), 5);
    assert_eq!(places(25, 1), places(26, 1));
    assert_ne!(places(25, 1), places(25, 2));
}

#[test]
fn no_mistake_ends_a_daily_and_near_chapters_earn_whole_points() {
    let shelf = long_shelf();
    let puzzle = puzzle(&shelf);
    let mut player = shelf.seat(Session::begin(puzzle.series.clone(), puzzle.setup.clone()).unwrap(), 0);
    player.miss_book();
    player.act(Action::Next);
    for chapter in [1, 1, 9, 9] {
        player.act(Action::PickBook(0));
        player.act(Action::PickChapter(chapter));
        player.act(Action::Next);
    }
    assert_eq!(player.standing().ending, Some(Ending::Complete));
    let points: Vec<Points> = puzzle.marks(&player.session.saved().moves).unwrap().iter().map(|m| m.points).collect();
    assert_eq!(points, [0, 20, 12, 1, 2].map(Points::whole));
    assert_eq!(daily::shared_result("Oz", day(25), &points), "Chapter Oracle · Oz · 2026-12-25\n❌🎯🔶📘🔶 35/100");
    assert_eq!(daily::points(6, false), Points::ZERO);
}

#[test]
fn an_unfinished_daily_has_no_marks() {
    let moves = [Move { at: 0, action: Action::PickBook(1) }];
    assert_eq!(puzzle(&long_shelf()).marks(&moves), Err(crate::scores::RunError::Unfinished));
}

#[test]
fn a_puzzle_goes_beyond_a_reader_who_has_not_finished_a_book_that_it_asks() {
    let shelf = long_shelf();
    let mut reading = Reading::default();
    reading.set(&shelf.series, 0, 10);
    assert!(!puzzle(&shelf).goes_beyond(&reading));
    reading.set(&shelf.series, 0, 9);
    assert!(puzzle(&shelf).goes_beyond(&reading));
}

#[test]
fn a_streak_counts_days_in_a_row_and_the_archive_leaves_it_alone() {
    let mut diary = Diary::default();
    [21, 23, 24].into_iter().for_each(|number| diary.add(day(number), attempt(true, 1)));
    diary.add(day(22), attempt(false, 1));
    assert_eq!([24, 25, 26].map(|today| diary.streak(day(today))), [2, 2, 0]);
}

#[test]
fn the_first_attempt_stands_and_merging_joins_two_devices_streaks() {
    let (mut phone, mut laptop) = (Diary::default(), Diary::default());
    phone.add(day(23), attempt(false, 20));
    phone.add(day(24), attempt(true, 1));
    phone.add(day(24), attempt(true, 20));
    laptop.add(day(23), attempt(true, 3));
    laptop.add(day(24), attempt(true, 12));
    phone.merge(laptop.clone());
    let once = phone.clone();
    phone.merge(laptop);
    assert_eq!(phone, once);
    assert_eq!((phone.streak(day(24)), &phone.attempt(day(24)).unwrap().points[..]), (2, &[Points::ONE][..]));
}

#[test]
fn a_diary_of_many_years_stays_small() {
    let mut diary = Diary::default();
    day(25).backwards().take(2500).for_each(|day| diary.add(day, attempt(true, 20)));
    assert_eq!(diary.streak(day(25)), 2000);
    assert!(serde_json::to_string(&diary).unwrap().len() < 130_000);
}

#[test]
fn a_diary_in_format_1_opens_whole() {
    assert_eq!(sample::<Diary>(include_str!("samples/diary-1.json")).streak(day(25)), 1);
}

#[test]
fn only_a_run_from_the_days_own_slot_on_an_open_board_is_on_the_day() {
    use crate::play::Slot;
    let shelf = long_shelf();
    let player = shelf.begin(puzzle(&shelf).setup);
    let on_the_day = |slot, was_open| Attempt::of_run(player.session.saved(), slot, was_open).on_the_day;
    assert!(on_the_day(Slot::Daily(day(25)), true));
    assert!(!on_the_day(Slot::Daily(day(25)), false) && !on_the_day(Slot::Archive(day(25)), true));
}
