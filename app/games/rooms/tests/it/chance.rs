//! Seeded evenings of joins, drops, restarts, and late or repeated moves, checked against a plain tally.

use std::collections::HashMap;

use oracle_quiz::engine::{Action, Points};
use oracle_rooms::*;
use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

use crate::{
    books::truth,
    table::{Table, settings},
};

/// What each seat was told had counted, by the question's number.
#[derive(Default)]
struct Tally(HashMap<(Who, u32), Vec<Action>>);

impl Tally {
    /// Pins are either exact or half the book away, so the points follow from the moves alone.
    fn score(&self, who: Who, truths: &HashMap<u32, (u32, u32)>, closed: u32) -> Points {
        let points = |number| {
            let (moves, &(book, chapter)) = (self.0.get(&(who, number))?, truths.get(&number)?);
            let helps = moves.iter().filter(|made| **made == Action::AddWord).count() as u32;
            let share = if moves.contains(&Action::PickBook(book)) { 1 } else { 2 };
            moves.contains(&Action::PickChapter(chapter)).then(|| Points::whole((100 - 20 * helps) / share))
        };
        (1..=closed).filter_map(points).sum()
    }
}

/// How many answers counted, and how many moves were repeats or refused.
fn evening(seed: u64) -> (u32, u32) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut below = |bound: usize| rng.next_u32() as usize % bound;
    let chosen = settings(|chosen| (chosen.passages, chosen.moves_on) = (4, seed.is_multiple_of(2)));
    let mut table = Table::new(2, chosen);
    let (mut players, mut sent) = (vec![table.join("First")], Vec::new());
    let (mut tally, mut truths, mut answers, mut idle) = (Tally::default(), HashMap::new(), 0, 0);
    for step in 0..300 {
        let who = players[below(players.len())];
        let view = table.view(who);
        truths.extend(truth(&view).map(|truth| (view.room.number, truth)));
        match (below(40), truth(&view)) {
            (0, _) => players.push(table.join(&format!("Player {step}"))),
            (1, _) => table.presence.depart([who, Who::Host][below(2)], table.now),
            (2 | 3, _) => table.presence.arrive([who, Who::Host][below(2)], table.now),
            (4, _) if below(4) == 0 => table.restart(below(100_000) as u64),
            (5..=7, _) => table.wait(below(8_000) as u64),
            (8..=10, _) if view.room.phase != Phase::Question => table.go(),
            (11..=22, Some((book, chapter))) => {
                let books = [book, book, 1 - book].map(Action::PickBook);
                let pins = [chapter, chapter, (chapter + 10) % 20].map(Action::PickChapter);
                let action = [&books[..], &pins, &[Action::AddWord]].concat().swap_remove(below(7));
                sent.push((who, view.room.number, view.act(action.clone()), action));
            }
            _ if !sent.is_empty() => {
                // Mostly a recent one, but any may come again, at any time.
                let back = if below(4) == 0 { below(sent.len()) } else { below(sent.len().min(3)) };
                let (who, number, command, action) = sent[sent.len() - 1 - back].clone();
                let before = table.view(who);
                if table.send(who, command) == Ok(Changed::One(who)) {
                    assert_eq!((before.room.phase, before.room.number), (Phase::Question, number), "seed {seed}");
                    assert_eq!(before.seat.unwrap().pinned, None, "seed {seed}");
                    answers += u32::from(matches!(action, Action::PickChapter(_)));
                    tally.0.entry((who, number)).or_default().push(action);
                } else {
                    assert_eq!(table.view(who), before, "seed {seed}");
                    idle += 1;
                }
            }
            _ => {}
        }
        let view = table.view(who);
        let is_open = view.room.phase == Phase::Question;
        let score = tally.score(who, &truths, view.room.number - u32::from(is_open));
        assert_eq!(view.seat.as_ref().unwrap().player.score, score, "seed {seed}, step {step}");
        assert!(!is_open || (view.room.reveal.is_none() && view.run().unwrap().feedback.is_none()), "seed {seed}");
        if let Some(reveal) = view.room.reveal {
            assert_eq!(reveal.pins.iter().map(|(_, count)| count).sum::<u32>(), view.room.answered, "seed {seed}");
        }
    }
    table.restart(0);
    (answers, idle)
}

#[test]
fn every_acknowledged_answer_counts_once_and_nothing_else_does() {
    let (answers, idle): (Vec<_>, Vec<_>) = (0..60).map(evening).unzip();
    assert!(answers.iter().sum::<u32>() > 200 && idle.iter().sum::<u32>() > 200, "the evenings try too little");
}
