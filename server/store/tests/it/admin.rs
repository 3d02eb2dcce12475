use oracle_quiz::{
    engine::{Mode, Token},
    scores::{BoardId, Name, Score},
};
use oracle_store::{Moved, StoreError};

use crate::support::*;

fn on(series: &str, mode: Mode, score: Score) -> Score {
    Score { board: BoardId::new(series, mode), ..score }
}

#[test]
fn a_name_is_removed_from_the_chosen_boards_with_its_replays() {
    let (_dir, store) = new_store();
    save(&store, score("Ada", 9));
    let replay = save(&store, with_replay(score("Rude", 5), "Text")).entries[1].replay.clone().unwrap();
    save(&store, on("Oz", Mode::Timed, score("RUDE", 2)));
    save(&store, on("Narnia", Mode::Normal, score("Rude", 1)));

    let removed = store.remove(&Name::new("rude").unwrap(), |board| board.series == "Oz").unwrap();

    let removed: Vec<_> = removed.iter().map(|(board, entry)| (board.mode, entry.name.as_str(), entry.rank)).collect();
    assert_eq!(removed, [(Mode::Normal, "Rude", 2), (Mode::Timed, "RUDE", 1)]);
    assert_eq!(store.replay(&replay).unwrap(), None);
    let left: Vec<_> = store.summaries().unwrap().into_iter().map(|left| (left.board.series, left.entries)).collect();
    assert_eq!(left, [("Narnia".into(), 1), ("Oz".into(), 1)]);
}

#[test]
fn moving_a_series_merges_its_boards_and_keeps_replays_and_seeds() {
    let (_dir, store) = new_store();
    let run = Score { seed: Some(Token(1)), ..with_replay(score("Ada", 5), "Text") };
    let replay = save(&store, run.clone()).entries[0].replay.clone().unwrap();
    save(&store, score("Bo", 2));
    save(&store, score("Cy", 3));
    for later in [score("ADA", 4), score("BO", 6), score("CY", 3)] {
        save(&store, on("Land of Oz", Mode::Normal, later));
    }

    assert_eq!(store.move_series("Oz", "Land of Oz").unwrap(), Moved { entries: 3, dropped: 3, rounds: 0 });

    let new = BoardId::new("Land of Oz", Mode::Normal);
    assert_eq!(lines(&store, &new), ["BO 6", "Ada 5", "Cy 3"]);
    assert_eq!(lines(&store, &oz()), [""; 0]);
    assert_eq!(store.replay(&replay).unwrap().unwrap().board, new);
    let copied = Score { board: new, name: Name::new("Copycat").unwrap(), ..run };
    assert!(matches!(store.save(&copied, at(1)), Err(StoreError::SeedSpent)));
}

#[test]
fn a_merged_board_keeps_its_best_hundred() {
    let (_dir, store) = new_store();
    for n in 1..=102 {
        save(&store, on(if n % 2 == 0 { "Oz" } else { "Old" }, Mode::Normal, score(&format!("p{n}"), n)));
    }
    assert_eq!(store.move_series("Old", "Oz").unwrap(), Moved { entries: 51, dropped: 2, rounds: 0 });
    assert_eq!(lines(&store, &oz()).last().unwrap(), "p3 3");
}
