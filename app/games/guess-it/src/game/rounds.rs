//! Rounds that follow each other at once. A checked row stays [`Stage::Checked`] while the next is typed, so that an
//! aid can still be asked for and what it shows stays in view.

use super::{Game, Refusal};
use crate::{Kind, Millis, Stage, count, keyboard};

/// A grid of more tries than this would push its keyboard off the screen.
const TALLEST_GRID: u32 = 12;
const USUAL_GRID: u32 = 6;

impl Game {
    /// [`Self::check`], with no need of [`Self::try_again`] before it.
    pub fn guess(&mut self, typed: &[String], now: Millis) -> Result<(), Refusal> {
        let checked = self.turn.clone().filter(|turn| turn.stage == Stage::Checked);
        self.try_again(now).ok();
        let result = self.check(typed, now);
        if result.is_err() && checked.is_some() {
            self.turn = checked;
        }
        self.start_clock(now);
        result
    }

    /// [`Self::keystroke`], also after a checked row.
    pub fn start_clock(&mut self, now: Millis) {
        if let Some(turn) = self.turn.as_mut().filter(|turn| !turn.is_finished()) {
            self.started = true;
            turn.clock.start(now);
        }
    }

    /// The round that is being typed, while the item isn't finished.
    pub fn open_round(&self) -> Option<u32> {
        self.turn.as_ref().filter(|turn| !turn.is_finished()).map(|turn| count(turn.rows().len()).saturating_add(1))
    }

    /// How many rows a word's grid has when it is dealt.
    pub fn grid_height(&self) -> u32 {
        self.tries().map_or(USUAL_GRID, |tries| tries.min(TALLEST_GRID))
    }

    /// The empty rows at the foot of a word's grid.
    pub fn spare_rows(&self) -> u32 {
        let Some(turn) = self.turn.as_ref().filter(|_| self.set.kind == Kind::Wordle) else { return 0 };
        self.grid_height().saturating_sub(self.open_round().unwrap_or(turn.round()))
    }

    /// The rows of keys for the word in play, in small letters. `None` for a script that we have no keys for.
    pub fn keyboard(&self) -> Option<Vec<Vec<char>>> {
        keyboard::rows(&self.set, &self.item().filter(|_| self.set.kind == Kind::Wordle)?.text)
    }
}
