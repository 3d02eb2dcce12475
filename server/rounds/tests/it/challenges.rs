use std::fs;

use oracle_quiz::{
    challenge::{Challenge, Draft, MAX_ATTEMPTS, Replied, Reply},
    daily::Day,
    engine::{Mode, Session, Token},
};
use oracle_rounds::RoundError;
use oracle_store::{DATABASE_FILE, StoreError};
use tempfile::TempDir;

use crate::support::*;

const NOW: &str = "2026-12-25T17:00Z";

/// Ada's Normal run of three right answers.
fn send(site: &Site, seed: u64, time: &str) -> Result<Token, RoundError> {
    let library = &site.rounds.library;
    let series = library.series(SERIES).unwrap().unwrap();
    let session = Session::start(series.clone(), Mode::Normal, Token(seed), &[]).unwrap();
    let run = play(session, 3, |place| library.prompts(&series, &[place]).unwrap().remove(0));
    site.rounds.make_challenge(Draft::new(&series, &run, None, Some(name("Ada"))).unwrap(), at(time))
}

fn reply(site: &Site, id: Token, player: u64, right: u32) -> Replied {
    let moves = solve(&site.rounds.store.challenge(id).unwrap().unwrap().puzzle, right).moves;
    site.rounds.reply(id, Reply { player: Token(player), name: Some(name("Ben")), moves }, at(NOW)).unwrap()
}

fn lines(challenge: &Challenge) -> Vec<String> {
    challenge.attempts.iter().map(|attempt| format!("{} {}", attempt.shown_name(), attempt.score())).collect()
}

#[test]
fn a_challenge_is_played_after_its_books_have_gone() {
    let site = Site::new();
    let id = send(&site, 1, NOW).unwrap();
    let site = site.restart(|folder| fs::remove_dir_all(series_folder(folder)).unwrap());
    assert_eq!(lines(&reply(&site, id, 7, 6).challenge), ["Ada 3", "Ben 6"]);
}

#[test]
fn sending_a_run_or_a_reply_twice_changes_nothing() {
    let site = Site::new();
    let id = send(&site, 1, NOW).unwrap();
    reply(&site, id, 7, 1);
    assert_eq!(send(&site, 1, NOW).unwrap(), id);
    assert_eq!(lines(&reply(&site, id, 7, 9).challenge), ["Ada 3", "Ben 1"]);
}

#[test]
fn a_full_challenge_still_shows_a_latecomer_their_run() {
    let site = Site::new();
    let id = send(&site, 1000, NOW).unwrap();
    assert!((1..MAX_ATTEMPTS).all(|player| reply(&site, id, player.into(), 0).is_kept));
    let late = reply(&site, id, 99, 2);
    assert_eq!((late.is_kept, lines(&late.challenge).pop().unwrap()), (false, "Ben 2".into()));
    assert_eq!(site.rounds.store.challenge(id).unwrap().unwrap().attempts.len(), 50);
}

#[test]
fn only_challenges_that_nobody_has_played_for_ninety_days_give_way() {
    let mut site = Site::new();
    site.rounds.challenge_budget = 100_000;
    let kept: Vec<Token> = (1..20).map_while(|seed| send(&site, seed, "2026-10-01T00:00Z").ok()).collect();
    assert!((3..19).contains(&kept.len()), "{}", kept.len());
    let is_there = |id: &Token| site.rounds.store.challenge(*id).unwrap().is_some();

    assert!(matches!(send(&site, 19, NOW), Err(RoundError::Store(StoreError::NoRoomForChallenge))));
    assert!(kept.iter().all(is_there));
    assert!(reply(&site, kept[0], 77, 0).is_kept);
    assert!(is_there(&send(&site, 19, "2027-01-01T00:00Z").unwrap()));
    assert!(is_there(&kept[0]) && !is_there(&kept[1]));
}

#[test]
fn a_removed_name_leaves_its_run_nameless() {
    let site = Site::new();
    let id = send(&site, 1, NOW).unwrap();
    reply(&site, id, 7, 1);
    site.rounds.store.remove_from_rounds(&name("ben"), Some(SERIES)).unwrap();
    assert_eq!(lines(&site.rounds.store.challenge(id).unwrap().unwrap()), ["Ada 3", "A friend 1"]);
}

/// Every release must read all of `format-3.db`: never write it anew.
#[test]
fn the_rounds_of_a_database_of_the_third_format_open_whole() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("data")).unwrap();
    fs::write(folder.path().join("data").join(DATABASE_FILE), include_bytes!("../samples/format-3.db")).unwrap();
    let site = Site::open(folder);

    let (day, id) = (Day::parse("2026-12-25").unwrap(), Token::try_from("601f66510b9b0b2f".to_owned()).unwrap());
    assert_eq!(solve(&site.rounds.daily(SERIES, day, at(NOW)).unwrap().puzzle, 4).standing.score.to_string(), "80");
    assert_eq!(site.rounds.store.daily_board(SERIES, day, None).unwrap().entries[0].name, "Ada");
    assert_eq!(lines(&reply(&site, id, 8, 5).challenge), ["Ada 3", "Ben 1", "Ben 5"]);
    assert_eq!(site.rounds.store.next_statement().unwrap().unwrap().json, "{}");
}
