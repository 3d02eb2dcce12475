//! A game as it is kept between visits, and as it passes from tab to tab.

use std::sync::Arc;

use super::Game;
use crate::{Millis, Progress, Set, Source, Stage, Turn};

impl Game {
    /// Goes on with saved progress, if it belongs to this set. An item that was finished, or a summary with items
    /// still to play, gives way to the next item.
    pub fn resume(set: Arc<Set>, progress: Progress) -> Option<Self> {
        let mut game = Self::follow(set, progress)?;
        if game.turn.as_ref().is_none_or(Turn::is_finished) {
            game.deal();
        }
        Some(game)
    }

    /// The game just as the tab that saved it shows it, if the progress belongs to this set.
    pub fn follow(set: Arc<Set>, progress: Progress) -> Option<Self> {
        let mut progress = progress.for_set(&set)?;
        let saved = progress.turn.take().filter(|turn| progress.lineup.contains(&turn.item));
        let mut game = Self::open(set, progress);
        let Some(saved) = saved else { return Some(game) };

        let is_unrecorded = game.waiting.contains(&saved.item);
        game.waiting.retain(|&item| item != saved.item);
        let turn = Turn::replay(&saved, &game.set, game.prints_punctuation())?;
        game.started = turn.stage != Stage::Typing || turn.round() > 1;
        // The author may have changed the tries, or whether capitals count.
        match (turn.is_finished(), is_unrecorded) {
            (true, true) => game.progress.record(turn.outcome(), turn.round(), turn.elapsed(0)),
            (false, false) => {
                game.deal();
                return Some(game);
            }
            _ => {}
        }
        game.turn = Some(turn);
        Some(game)
    }

    /// What was finished so far. `None` if the game is over, or is of an item that a player typed.
    pub fn progress(&self) -> Option<&Progress> {
        (self.set.source == Source::List && !self.is_over()).then_some(&self.progress)
    }

    /// All that [`Self::resume`] needs: the rows of the item in play too, and a game that is over. `now` is the time
    /// of day.
    pub fn saved(&self, now: Millis) -> Option<Progress> {
        (self.set.source == Source::List).then(|| self.progress.at(self.turn.as_ref().map(Turn::saved), now))
    }

    /// Whether the last summary is open.
    pub fn is_over(&self) -> bool {
        self.turn.is_none() && !self.has_more()
    }

    /// Whether the summary is open with a result that no tab or earlier visit has claimed. Only one gets `true`.
    pub fn claim_result(&mut self) -> bool {
        self.turn.is_none() && !std::mem::replace(&mut self.progress.claimed, true)
    }
}
