//! The summary and saved state.

use super::*;
use crate::wording::Wording;

const TEN_WORDS: [&str; 10] = ["plant", "level", "robot", "moon", "river", "stone", "cloud", "grass", "light", "bread"];

/// Score, maximum, rounds, solutions and success.
fn totals(game: &Game) -> (u32, u32, u32, u32, bool) {
    let summary = game.summary();
    let score = summary.score.unwrap();
    (score.raw, score.max, summary.rounds, summary.solutions, score.is_success())
}

/// As after a visit's end: through JSON and back.
fn come_back(game: &Game) -> Game {
    let saved = serde_json::to_string(game.progress().unwrap()).unwrap();
    Game::resume(game.set().clone(), serde_json::from_str(&saved).unwrap()).unwrap()
}

fn play_out(game: &mut Game) -> Vec<u32> {
    let mut asked = Vec::new();
    loop {
        asked.push(game.item_index().unwrap());
        guess_in(game, 1);
        if game.next(0).is_err() {
            return asked;
        }
    }
}

#[test]
fn solutions_count_once_a_sentence_and_cost_nothing() {
    let mut game = sentences(&["a", "b", "c"], with_aid(Aid::Solution, 1));
    for round in [1, 2] {
        miss_until(&mut game, round);
        game.use_aid(0).unwrap();
    }
    for round in [4, 2, 5] {
        guess_in(&mut game, round);
        let _ = game.next(0);
    }
    assert_eq!(totals(&game), (3, 3, 11, 1, true));
}

fn abandoned_second_of_four() -> Game {
    let mut game = sentences(&["a", "b", "c", "d"], with_aid(Aid::EndGame, 1));
    guess_in(&mut game, 3);
    game.next(0).unwrap();
    miss_until(&mut game, 2);
    game.use_aid(0).unwrap();
    game
}

#[test]
fn sentences_are_scored_out_of_the_whole_game() {
    assert_eq!(totals(&abandoned_second_of_four()), (1, 4, 5, 0, false));
}

#[test]
fn words_are_scored_out_of_those_finished() {
    let mut game = words(&TEN_WORDS, Settings::default());
    guess_in(&mut game, 4);
    game.next(0).unwrap();
    miss_until(&mut game, 6);
    game.next(0).unwrap();
    guess_in(&mut game, 6);
    game.end().unwrap();
    assert_eq!(totals(&game), (2, 3, 16, 0, false));

    let mut game = words(&TEN_WORDS, Settings::default());
    guess_in(&mut game, 2);
    game.end().unwrap();
    assert_eq!(totals(&game), (1, 1, 2, 0, true));
}

#[test]
fn continuing_passes_an_abandoned_sentence_and_counts_nothing_twice() {
    let mut game = abandoned_second_of_four();
    game.next(0).unwrap();
    assert_eq!(game.position(), Some((3, 4)));
    assert_eq!(play_out(&mut game), [2, 3]);
    assert_eq!(totals(&game), (3, 4, 7, 0, false));
}

#[test]
fn an_abandoned_sentence_comes_again_on_return_and_is_listed_only_after_that() {
    let mut game = come_back(&abandoned_second_of_four());
    assert_eq!(game.summary().finished.iter().map(|item| item.guessed).collect::<Vec<_>>(), [true]);
    assert_eq!(play_out(&mut game), [1, 2, 3]);
    assert_eq!(totals(&game), (4, 4, 8, 0, true));
    assert_eq!(game.summary().finished.len(), 4);
}

#[test]
fn of_twelve_sentences_exactly_the_unguessed_remain() {
    let mut game = sentences(&["a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l"], with_aid(Aid::EndGame, 1));
    for number in 1..=11 {
        if number == 3 || number == 11 {
            guess_in(&mut game, 1);
        } else {
            miss_until(&mut game, 1);
            game.use_aid(0).unwrap();
        }
        game.next(0).unwrap();
    }
    assert_eq!(play_out(&mut come_back(&game)), [0, 1, 3, 4, 5, 6, 7, 8, 9, 11]);
}

#[test]
fn a_missed_word_and_the_chosen_items_stay_as_they_were() {
    let set = set_of(Kind::Wordle, &TEN_WORDS, Settings { random_order: true, ..Settings::default() });
    let lineup = set.lineup(Choice::Count(5), 3);
    let mut game = Game::new(Arc::new(set), Choice::Count(5), 3);
    miss_until(&mut game, 6);
    assert_eq!(play_out(&mut come_back(&game)), lineup[1..]);
}

#[test]
fn the_last_summary_clears_the_state_but_is_not_missed() {
    let mut game = sentences(&["a"], Settings::default());
    guess_in(&mut game, 2);
    let returned = come_back(&game);
    assert_eq!((returned.turn(), totals(&returned)), (None, (1, 1, 2, 0, true)));
    game.end().unwrap();
    assert_eq!(game.progress(), None);
}

#[test]
fn progress_of_version_1_is_read_unless_it_is_stale_or_damaged() {
    const SAVED: &str = r#"{"version":1,"fingerprint":"cdd0b1a449ec2bca","lineup":[2,0],
        "outcomes":[{"item":2,"guessed":true}],"revealed":[2],"rounds":3,"millis":4000}"#;
    let resume = |texts: &[&str], json: &str| {
        Game::resume(Arc::new(set_of(Kind::Sentences, texts, Settings::default())), serde_json::from_str(json).unwrap())
    };
    let game = resume(&["a", "b", "c"], SAVED).unwrap();
    assert_eq!((game.item_index(), totals(&game)), (Some(0), (1, 2, 3, 1, false)));

    assert!(resume(&["a", "b", "changed"], SAVED).is_none());
    for (sound, damaged) in
        [("[2,0]", "[2,9]"), ("[2,0]", "[2,2]"), ("[2,0]", "[]"), ("\"item\":2", "\"item\":1"), (":1,", ":2,")]
    {
        assert!(resume(&["a", "b", "c"], &SAVED.replace(sound, damaged)).is_none(), "{damaged}");
    }
}

#[test]
fn the_summary_reads_as_text() {
    let summary = Summary { millis: 125_900, ..abandoned_second_of_four().summary() };
    assert_eq!(
        summary.to_text("Letters", &Wording::built_in("en")),
        "Letters\n\nSentences guessed: 1/4\nTotal rounds: 5\nSolutions viewed: 0\nTotal time: 2 min 05 s\n\n\
         Guessed: a\nNot guessed: b\n"
    );
    let own_word = Summary { kind: Kind::Wordle, score: None, millis: 3_725_000, ..summary };
    let rows = [("Nombre de tours", "5"), ("Temps total", "1 h 02 min 05 s")];
    assert_eq!(own_word.rows(&Wording::built_in("fr-CA")), rows.map(|(label, value)| (label.into(), value.into())));
}

#[test]
fn merging_takes_the_same_game_where_it_is_further_on() {
    let after = |texts: &[&str], guessed| {
        let mut game = sentences(texts, Settings::default());
        for _ in 0..guessed {
            guess_in(&mut game, 1);
            game.next(0).unwrap();
        }
        game.progress().unwrap().clone()
    };
    let merged = |mut own: Progress, other| {
        own.merge(other);
        own
    };
    let (behind, ahead) = (after(&["a", "b", "c"], 1), after(&["a", "b", "c"], 2));
    assert_eq!(merged(behind.clone(), ahead.clone()), ahead);
    assert_eq!(merged(ahead.clone(), behind.clone()), ahead);
    assert_eq!(merged(behind.clone(), after(&["x", "y", "z"], 2)), behind);
}
