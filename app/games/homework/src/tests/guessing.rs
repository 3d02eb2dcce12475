use std::sync::Arc;

use oracle_guess_it::{Aid, Choice, Game, Kind, Source};

use super::*;
use crate::{Work, limits};

fn guess(game: &mut Game, text: &str) {
    game.guess(&text.split(' ').map(String::from).collect::<Vec<_>>(), 0).unwrap();
}

#[test]
fn every_pupil_plays_the_whole_set() {
    let mut set = set_of(Kind::Sentences, &["We sail", "We row home"]);
    (set.settings.choose_count, set.settings.choose_blanks) = (true, true);
    assert!(matches!(Task::of_set(set), Ok(Task::GuessIt(set)) if set.starts_at_once()));
}

#[test]
fn a_set_with_nothing_to_mark_or_too_much_is_refused() {
    let typed_by_players = Set { source: Source::Player, ..Set::default() };
    assert!(matches!(Task::of_set(typed_by_players), Err(HomeworkError::NoItems)));
    let long = set_of(Kind::Wordle, &["PLANT"; limits::ITEMS + 1]);
    assert!(matches!(Task::of_set(long), Err(HomeworkError::TooManyItems(_))));
}

#[test]
fn starting_over_hides_no_help_and_mends_no_mark() {
    let mut set = set_of(Kind::Sentences, &["We sail"]);
    set.settings.aid = Aid::Solution;
    let start = || Game::new(Arc::new(set.clone()), Choice::All, 1);
    let (mut game, mut noted) = (start(), Guesses::default());
    guess(&mut game, "we row");
    game.use_aid(0).unwrap();
    assert!(!noted.note(&game));

    game = start();
    guess(&mut game, "we go");
    guess(&mut game, "we sail");
    assert!(noted.note(&game));
    game = start();
    guess(&mut game, "we sail");
    assert!(!noted.note(&game));
    assert_eq!(noted.marks[&0], Mark { points: 1, is_right: true, was_helped: true, rounds: Some(2) });
}

#[test]
fn the_first_mark_of_each_item_stands_and_the_last_finishes_the_work() {
    let (task, mut work) = (two_words(), Work::default());
    work.take(&task, &guesses(0, &[false]), KEY, NOW).unwrap();
    assert_eq!((work.has_begun(), work.finished), (true, None));
    work.take(&task, &guesses(0, &[true, true]), KEY, NOW + 1).unwrap();
    work.take(&task, &guesses(0, &[true, true]), KEY, NOW + 2).unwrap();
    assert_eq!((work.points(), work.finished), (1, Some(NOW + 1)));

    work.allow_new_try();
    work.take(&task, &guesses(0, &[true, true]), KEY, NOW + 3).unwrap();
    assert!(!work.has_begun());
    work.take(&task, &guesses(1, &[true, true]), KEY, NOW + 4).unwrap();
    assert_eq!(work.points(), 2);
}

#[test]
fn a_browser_cannot_mark_passages_or_items_that_were_not_set() {
    let mut work = Work::default();
    for (task, found) in [(passages_of(0, 5, 2).unwrap(), &[true][..]), (two_words(), &[true; 3][..])] {
        assert!(matches!(work.take(&task, &guesses(0, found), KEY, NOW), Err(HomeworkError::NotOfThisTask)));
    }
    let mut boast = guesses(0, &[true]);
    boast.marks.values_mut().for_each(|mark| mark.points = 99);
    work.take(&two_words(), &boast, KEY, NOW).unwrap();
    assert_eq!(work.points(), 1);
}
