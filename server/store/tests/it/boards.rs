use std::thread;

use oracle_quiz::{
    engine::{Mode, Points, Token},
    scores::{BoardId, Name, Score},
};
use oracle_store::{Store, StoreError};
use serde_json::{Value, json};

use crate::support::*;

#[test]
fn a_board_is_written_as_the_api_promises() {
    let (_dir, store) = new_store();
    save(&store, score("Ada", 3));
    save(&store, Score { checked_questions: Some(9), ..score("Bo", 4) });

    let written: Value = serde_json::from_slice(&store.board(&oz()).unwrap().json).unwrap();
    let date = "2026-10-15T09:30:00Z";
    let entries = json!([
        { "rank": 1, "name": "Bo", "score": 4, "date": date, "checked": true, "questions": 9 },
        { "rank": 2, "name": "Ada", "score": 3, "date": date },
    ]);
    assert_eq!(written, json!({ "entries": entries }));
    assert_eq!(store.board(&BoardId::new("Oz", Mode::Timed)).unwrap().entries, []);
}

#[test]
fn a_tie_goes_to_whoever_got_there_first_even_if_the_clock_was_set_back() {
    let (_dir, store) = new_store();
    for (name, points, time) in [("Late", 1, 50), ("Zed", 5, 100), ("Amy", 5, 100), ("Bo", 5, 10), ("Late", 5, 20)] {
        store.save(&score(name, points), at(time)).unwrap();
    }
    assert_eq!(lines(&store, &oz()), ["Zed 5", "Amy 5", "Bo 5", "Late 5"]);
}

#[test]
fn a_name_keeps_its_best_entry_only() {
    let (_dir, store) = new_store();
    let first = save(&store, score("Zoë", 3));
    for points in [2, 3] {
        let again = store.save(&score("ZOË", points), at(1)).unwrap();
        assert_eq!((again.rank, again.best, again.improved), (Some(1), Some(Points::whole(3)), false));
        assert_eq!(again.entries, first.entries);
    }
    assert!(save(&store, score("zoë", 4)).improved);
    assert_eq!(lines(&store, &oz()), ["zoë 4"]);
}

#[test]
fn a_board_keeps_a_hundred_entries_and_shows_fifty() {
    let (_dir, store) = new_store();
    let last = (0..100).map(|n| save(&store, with_replay(score(&format!("p{n}"), 200 - n), "Text"))).last().unwrap();
    assert_eq!((last.rank, last.entries.len()), (Some(100), 50));
    let last_replay = store.kept_entries(&oz()).unwrap()[99].replay.clone().unwrap();

    let tied_with_last = save(&store, score("late", 101));
    assert_eq!((tied_with_last.rank, tied_with_last.best, tied_with_last.improved), (None, None, false));

    assert_eq!(save(&store, score("late", 102)).rank, Some(100));
    assert_eq!(lines(&store, &oz())[98..], ["p98 102", "late 102"]);
    assert_eq!(store.replay(&last_replay).unwrap(), None);
}

#[test]
fn a_replay_goes_when_its_entry_goes() {
    let (_dir, store) = new_store();
    let sent = with_replay(score("Ada", 2), "'); DROP TABLE replays; --");
    let id = save(&store, sent.clone()).entries[0].replay.clone().unwrap();
    let showing = store.replay(&id).unwrap().unwrap();
    assert_eq!((showing.board, showing.entry.name.as_str(), Some(showing.replay)), (oz(), "Ada", sent.replay));

    assert_eq!(save(&store, score("Ada", 3)).entries[0].replay, None);
    assert_eq!(store.replay(&id).unwrap(), None);
}

#[test]
fn past_the_replay_budget_a_score_is_saved_without_one() {
    let (_dir, store) = new_store();
    let store = store.with_replay_budget(1500);
    let long = "x".repeat(1000);
    save(&store, with_replay(score("Ada", 2), &long));

    let entries = save(&store, with_replay(score("Bo", 1), &long)).entries;
    assert_eq!((entries[0].replay.is_some(), entries[1].replay.is_some()), (true, false));
    // The room of the replay that it replaces is free again.
    assert!(save(&store, with_replay(score("Ada", 3), &long)).entries[0].replay.is_some());
}

#[test]
fn a_seed_counts_once_on_a_board() {
    let (_dir, store) = new_store();
    let run = |name, points| Score { seed: Some(Token(u64::MAX)), ..score(name, points) };
    assert!(save(&store, run("Ada", 3)).improved);

    let rehearsed = save(&store, run("ada", 9));
    assert_eq!((rehearsed.rank, rehearsed.best, rehearsed.improved), (Some(1), Some(Points::whole(3)), false));
    assert!(matches!(store.save(&run("Copycat", 3), at(1)), Err(StoreError::SeedSpent)));
    assert!(save(&store, Score { board: BoardId::new("Oz", Mode::Timed), ..run("Copycat", 3) }).improved);

    store.remove(&Name::new("Ada").unwrap(), |_| true).unwrap();
    assert_eq!(save(&store, run("Ada", 3)).rank, None, "a removed run stays removed");
}

#[test]
fn what_a_command_changes_shows_in_the_server_at_once() {
    let (dir, server) = new_store();
    let other = BoardId::new("Narnia", Mode::Normal);
    save(&server, score("Ada", 3));
    let shown = |board| server.board(board).unwrap().entries.len();
    let oz = oz();
    assert_eq!((shown(&oz), shown(&other)), (1, 0));
    assert!(server.board_at_once(&oz).is_some());

    let command = Store::open(dir.path()).unwrap();
    command.move_series("Oz", "Narnia").unwrap();
    assert!(server.board_at_once(&oz).is_none());
    assert_eq!((shown(&oz), shown(&other)), (0, 1));

    command.remove(&Name::new("Ada").unwrap(), |_| true).unwrap();
    assert_eq!(shown(&other), 0);
}

#[test]
fn a_board_that_was_just_saved_to_is_at_hand_with_its_new_score() {
    let (_dir, store) = new_store();
    assert!(store.board(&oz()).unwrap().entries.is_empty());
    for (name, points) in [("Ada", 3), ("Bo", 5)] {
        let placing = save(&store, score(name, points));
        assert_eq!(store.board_at_once(&oz()).unwrap().entries, placing.entries);
    }
}

#[test]
fn writers_in_two_processes_lose_nothing() {
    let (dir, server) = new_store();
    let command = Store::open(dir.path()).unwrap();
    thread::scope(|scope| {
        for (writer, store) in [&server, &server, &command, &command].into_iter().enumerate() {
            scope.spawn(move || {
                (1..=10).for_each(|n| assert!(save(store, score(&format!("{writer}-{n}"), n)).improved))
            });
        }
    });
    assert_eq!(server.board(&oz()).unwrap().entries.len(), 40);
}
