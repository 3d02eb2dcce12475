use oracle_quiz::{
    daily::{Board, Day, SHOWN_ENTRIES, Submission},
    engine::{Action, Points},
};
use oracle_rounds::{RoundError, TimeZone};

use crate::support::*;

const NOON: &str = "2026-12-25T17:00Z";

fn day(text: &str) -> Day {
    Day::parse(text).unwrap()
}

fn enter(site: &Site, player: &str, right: u32, time: &str) -> Result<Board, RoundError> {
    let day = day("2026-12-25");
    let moves = solve(&site.rounds.daily(SERIES, day, at(time))?.puzzle, right).moves;
    site.rounds.enter_daily(&Submission { series: SERIES.into(), day, name: name(player), moves }, at(time))
}

fn lines(board: &Board) -> Vec<String> {
    let total = |points: &[Points]| points.iter().copied().sum::<Points>();
    board.entries.iter().map(|entry| format!("{} {} {}", entry.rank, entry.name, total(&entry.points))).collect()
}

#[test]
fn the_day_turns_at_the_hosts_midnight_whatever_its_length() {
    let mut site = Site::new();
    let clock = |site: &Site, time| {
        let calendar = site.rounds.calendar(SERIES, at(time)).unwrap().unwrap();
        (calendar.today.to_string(), calendar.seconds_left)
    };
    assert_eq!(clock(&site, "2026-12-26T04:59:59Z"), ("2026-12-25".into(), 1));
    assert_eq!(clock(&site, "2026-12-26T05:00Z"), ("2026-12-26".into(), 24 * 3600));
    assert_eq!(clock(&site, "2027-03-14T05:00Z"), ("2027-03-14".into(), 23 * 3600));
    assert_eq!(clock(&site, "2026-11-01T04:00Z"), ("2026-11-01".into(), 25 * 3600));
    // Cuba's clocks go from 23:59 to 01:00, so that day has no midnight.
    site.rounds.zone = TimeZone::get("America/Havana").unwrap();
    assert_eq!(clock(&site, "2027-03-14T04:59Z"), ("2027-03-13".into(), 60));
}

#[test]
fn a_day_keeps_its_puzzle_through_a_new_book_and_a_restart() {
    let site = Site::new();
    let first = site.rounds.daily(SERIES, day("2026-12-25"), at(NOON)).unwrap();
    let site = site.restart(|folder| add_book(folder, 2));

    assert_eq!(site.rounds.daily(SERIES, day("2026-12-25"), at("2026-12-25T06:00Z")).unwrap(), first);
    let next = site.rounds.daily(SERIES, day("2026-12-26"), at("2026-12-26T17:00Z")).unwrap();
    assert_eq!((first.puzzle.setup.books.len(), next.puzzle.setup.books.len()), (2, 3));
}

#[test]
fn two_sites_with_the_same_books_draw_different_puzzles_for_one_date() {
    let draw = || Site::new().rounds.daily(SERIES, day("2026-12-25"), at(NOON)).unwrap().puzzle.places().to_vec();
    assert_ne!(draw(), draw());
}

#[test]
fn tomorrows_puzzle_is_refused_even_once_the_clock_has_been_there() {
    let site = Site::new();
    let tomorrow = |time| site.rounds.daily(SERIES, day("2026-12-26"), at(time));
    assert!(matches!(tomorrow(NOON), Err(RoundError::Refused(_))));
    let drawn = tomorrow("2026-12-26T05:00Z").unwrap();
    assert!(matches!(tomorrow(NOON), Err(RoundError::Refused(_))));
    assert_eq!(tomorrow("2026-12-26T09:00Z").unwrap(), drawn);
}

#[test]
fn the_archive_reaches_back_to_the_first_daily_and_no_further() {
    let site = Site::new();
    site.rounds.daily(SERIES, day("2026-12-22"), at("2026-12-22T17:00Z")).unwrap();
    let days = site.rounds.calendar(SERIES, at(NOON)).unwrap().unwrap().days;

    assert_eq!(days, ["2026-12-25", "2026-12-24", "2026-12-23", "2026-12-22"].map(day));
    assert!(!site.rounds.daily(SERIES, day("2026-12-23"), at(NOON)).unwrap().is_open);
    assert!(matches!(site.rounds.daily(SERIES, day("2026-12-21"), at(NOON)), Err(RoundError::Refused(_))));
    assert_eq!(site.rounds.calendar(SERIES, at("2027-12-25T17:00Z")).unwrap().unwrap().days.len(), 60);
}

#[test]
fn a_names_first_attempt_counts_and_equal_scores_share_a_rank() {
    let site = Site::new();
    for (player, right) in [("Ada", 2), ("Ben", 4), ("Cy", 2), ("Di", 0)] {
        enter(&site, player, right, NOON).unwrap();
    }
    let board = enter(&site, "ADA", 5, NOON).unwrap();

    assert_eq!(lines(&board), ["1 Ben 450", "2 Ada 350", "2 Cy 350", "4 Di 250"]);
    assert_eq!(board.entries.iter().map(|entry| entry.is_own).collect::<Vec<_>>(), [false, true, false, false]);
}

#[test]
fn an_attempt_that_picks_no_chapter_after_a_wrong_book_gets_no_points_for_that_question() {
    let (site, day) = (Site::new(), day("2026-12-25"));
    let mut moves = solve(&site.rounds.daily(SERIES, day, at(NOON)).unwrap().puzzle, 2).moves;
    let mut chapters = 0;
    moves.retain(|it| {
        let is_chapter = matches!(it.action, Action::PickChapter(_));
        chapters += u32::from(is_chapter);
        !is_chapter || chapters <= 2
    });
    let submission = Submission { series: SERIES.into(), day, name: name("Ada"), moves };

    assert_eq!(lines(&site.rounds.enter_daily(&submission, at(NOON)).unwrap()), ["1 Ada 200"]);
}

#[test]
fn a_player_below_the_shown_lines_still_sees_their_own() {
    let site = Site::new();
    for player in 0..=SHOWN_ENTRIES {
        enter(&site, &format!("Player {player}"), 3, NOON).unwrap();
    }
    let board = enter(&site, "Last", 1, NOON).unwrap();
    assert_eq!((board.entries.len(), board.players, lines(&board).pop().unwrap()), (51, 52, "52 Last 300".into()));
}

#[test]
fn a_board_closes_an_hour_after_its_day() {
    let site = Site::new();
    enter(&site, "Ada", 1, NOON).unwrap();
    assert_eq!(enter(&site, "Ben", 1, "2026-12-26T05:59Z").unwrap().players, 2);
    assert!(matches!(enter(&site, "Cy", 1, "2026-12-26T06:00Z"), Err(RoundError::Refused(_))));
}

#[test]
fn an_unfinished_attempt_is_refused() {
    let site = Site::new();
    let day = day("2026-12-25");
    let mut moves = solve(&site.rounds.daily(SERIES, day, at(NOON)).unwrap().puzzle, 5).moves;
    moves.truncate(3);
    let entered =
        site.rounds.enter_daily(&Submission { series: SERIES.into(), day, name: name("Ada"), moves }, at(NOON));
    assert!(matches!(entered, Err(RoundError::Run(_))));
}

#[test]
fn a_host_removes_a_name_and_moves_the_days_of_a_renamed_series() {
    let site = Site::new();
    enter(&site, "Ada", 1, NOON).unwrap();
    enter(&site, "Rude", 2, NOON).unwrap();
    let store = &site.rounds.store;

    assert_eq!(store.remove_from_rounds(&name("rude"), Some("Other")).unwrap(), 0);
    assert_eq!(store.remove_from_rounds(&name("rude"), None).unwrap(), 1);
    assert_eq!(store.move_series(SERIES, "Fables").unwrap().rounds, 1);
    assert_eq!(lines(&store.daily_board("Fables", day("2026-12-25"), None).unwrap()), ["1 Ada 300"]);
    assert_eq!(store.daily("Fables", day("2026-12-25")).unwrap().unwrap().series.id, "Fables");
}
