//! A game from its first item to its summary. A refused move changes nothing but the clock.

mod rounds;
mod saving;

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use super::wording::Phrase;
use super::{
    Aid, Choice, Finished, Item, Kind, Millis, Outcome, Progress, Score, Set, Source, Stage, Summary, Turn, count,
    wordle,
};

#[derive(Clone, Debug)]
pub struct Game {
    set: Arc<Set>,
    progress: Progress,
    /// The items after the current one.
    waiting: VecDeque<u32>,
    /// `None` while the summary is open.
    turn: Option<Turn>,
    started: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// This blank is the first that is empty.
    Empty(usize),
    /// The guess isn't in the author's list.
    NotListed,
    /// The aid works from this round on.
    TooEarly(u32),
    OutOfTurn,
}

/// What the game's main button does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Step {
    #[default]
    Check,
    TryAgain,
    Next,
    End,
}

impl Step {
    pub fn label(self, kind: Kind) -> Phrase {
        match (self, kind) {
            (Self::Check, _) => Phrase::Check,
            (Self::TryAgain, _) => Phrase::TryAgain,
            (Self::Next, Kind::Sentences) => Phrase::NextSentence,
            (Self::Next, Kind::Wordle) => Phrase::NextWord,
            (Self::End, _) => Phrase::EndGame,
        }
    }
}

impl Game {
    pub fn new(set: Arc<Set>, choice: Choice, seed: u64) -> Self {
        let progress = Progress::new(&set, set.lineup(choice, seed));
        let mut game = Self::open(set, progress);
        game.deal();
        game
    }

    fn open(set: Arc<Set>, progress: Progress) -> Self {
        let is_done = |outcome: &&Outcome| outcome.guessed || set.kind == Kind::Wordle;
        let done: BTreeSet<u32> = progress.outcomes.iter().filter(is_done).map(|outcome| outcome.item).collect();
        let waiting = progress.lineup.iter().copied().filter(|item| !done.contains(item)).collect();
        Self { set, progress, waiting, turn: None, started: false }
    }

    fn deal(&mut self) {
        let next = self.waiting.pop_front();
        let (kind, prints) = (self.set.kind, self.prints_punctuation());
        self.turn = next.and_then(|index| Some(Turn::new(index, self.set.items.get(index as usize)?, kind, prints)));
    }

    fn prints_punctuation(&self) -> bool {
        self.progress.may_print && self.set.prints_punctuation()
    }

    pub fn set(&self) -> &Arc<Set> {
        &self.set
    }

    /// The item in play, or `None` while the summary is open.
    pub fn turn(&self) -> Option<&Turn> {
        self.turn.as_ref()
    }

    /// The index in the set of the item in play.
    pub fn item_index(&self) -> Option<u32> {
        self.turn.as_ref().map(|turn| turn.item)
    }

    pub fn item(&self) -> Option<&Item> {
        self.set.items.get(self.item_index()? as usize)
    }

    /// Whether the clock of the item in play is waiting for a keystroke.
    pub fn awaits_keystroke(&self) -> bool {
        self.turn.as_ref().is_some_and(|turn| !turn.is_finished() && !turn.clock.is_running())
    }

    /// The counters appear at the first keystroke or Check.
    pub fn has_started(&self) -> bool {
        self.started
    }

    /// The number of the item in play and the number of items, unless a player typed it.
    pub fn position(&self) -> Option<(u32, u32)> {
        let total = count(self.progress.lineup.len());
        (self.set.source == Source::List).then(|| (total.saturating_sub(count(self.waiting.len())), total))
    }

    pub fn main_step(&self) -> Step {
        match self.turn.as_ref().map(Turn::stage) {
            Some(Stage::Typing) => Step::Check,
            Some(Stage::Checked) => Step::TryAgain,
            _ if self.has_more() => Step::Next,
            _ => Step::End,
        }
    }

    /// How many rounds an item may take, if there is a limit.
    pub fn tries(&self) -> Option<u32> {
        self.set.settings.max_tries.filter(|_| self.set.kind == Kind::Wordle)
    }

    /// For each blank of a sentence, whether it goes on with the word before it.
    pub fn word_parts(&self) -> Vec<bool> {
        self.turn.iter().flat_map(Turn::frames).map(|frame| frame.continues_word).collect()
    }

    pub fn has_more(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// The finished items in playing order. A sentence that was abandoned on an earlier visit is left out while it is
    /// still to be guessed.
    pub fn listed(&self) -> Vec<Outcome> {
        let in_play = self.turn.as_ref().filter(|turn| !turn.is_finished()).map(|turn| turn.item);
        let comes_again = |item| in_play == Some(item) || self.waiting.contains(&item);
        let is_over =
            |outcome: &Outcome| outcome.guessed || self.set.kind == Kind::Wordle || !comes_again(outcome.item);
        self.progress.outcomes.iter().copied().filter(is_over).collect()
    }

    /// Whether the item's clip may be played now.
    pub fn offers_audio(&self) -> bool {
        self.item().is_some_and(|item| !item.audio.is_empty())
            && (self.set.settings.audio_from_start || self.turn.as_ref().is_some_and(Turn::is_finished))
    }

    /// The aid whose button is shown now.
    pub fn offered_aid(&self) -> Aid {
        match &self.turn {
            Some(turn) if self.set.kind == Kind::Sentences && turn.stage == Stage::Checked && !turn.used_aid() => {
                self.set.settings.aid
            }
            _ => Aid::None,
        }
    }

    /// Whether the offered aid would work now, so that the player is asked to confirm only what can happen.
    pub fn may_use_aid(&self) -> Result<Aid, Refusal> {
        let from_round = self.set.settings.aid_from_round;
        match (self.offered_aid(), &self.turn) {
            (Aid::None, _) | (_, None) => Err(Refusal::OutOfTurn),
            (_, Some(turn)) if turn.round() < from_round => Err(Refusal::TooEarly(from_round)),
            (aid, _) => Ok(aid),
        }
    }

    pub fn keystroke(&mut self, now: Millis) {
        if let Some(turn) = self.turn.as_mut().filter(|turn| turn.stage == Stage::Typing) {
            self.started = true;
            turn.clock.start(now);
        }
    }

    /// Checks what was typed, one text for each blank. What stands for a locked blank is ignored.
    pub fn check(&mut self, typed: &[String], now: Millis) -> Result<(), Refusal> {
        self.keystroke(now);
        let Set { kind, settings, items, .. } = &*self.set;
        let turn = self.turn.as_mut().filter(|turn| turn.stage == Stage::Typing).ok_or(Refusal::OutOfTurn)?;
        let guesses = turn.complete(typed, *kind).map_err(Refusal::Empty)?;
        if *kind == Kind::Wordle && settings.only_listed_words && !wordle::is_listed(&guesses.concat(), items) {
            return Err(Refusal::NotListed);
        }

        turn.check(guesses, &self.set);
        turn.clock.stop(now);
        if turn.is_finished() {
            self.progress.record(turn.outcome(), turn.round(), turn.elapsed(now));
        }
        Ok(())
    }

    pub fn try_again(&mut self, now: Millis) -> Result<(), Refusal> {
        self.turn.as_mut().filter(|turn| turn.stage == Stage::Checked).ok_or(Refusal::OutOfTurn)?.try_again(now);
        Ok(())
    }

    /// Shows the solution, gives help, or abandons the sentence and opens the summary: whichever is offered.
    pub fn use_aid(&mut self, now: Millis) -> Result<(), Refusal> {
        let aid = self.may_use_aid()?;
        let turn = self.turn.as_mut().ok_or(Refusal::OutOfTurn)?;
        if aid == Aid::EndGame {
            self.progress.record(Outcome { item: turn.item, guessed: false }, turn.round(), turn.elapsed(now));
            self.turn = None;
        } else {
            self.progress.revealed.insert(turn.item);
            turn.reveal(aid);
        }
        Ok(())
    }

    /// Goes on to the next item, from a finished one or from the summary.
    pub fn next(&mut self, now: Millis) -> Result<(), Refusal> {
        if !self.has_more() || self.turn.as_ref().is_some_and(|turn| !turn.is_finished()) {
            return Err(Refusal::OutOfTurn);
        }
        self.deal();
        self.keystroke(now);
        Ok(())
    }

    /// Opens the summary after a finished item.
    pub fn end(&mut self) -> Result<(), Refusal> {
        self.turn.take_if(|turn| turn.is_finished()).map(drop).ok_or(Refusal::OutOfTurn)
    }

    pub fn summary(&self) -> Summary {
        let Progress { lineup, outcomes, revealed, rounds, millis, .. } = &self.progress;
        let raw = count(outcomes.iter().filter(|outcome| outcome.guessed).count());
        let max = count(if self.set.kind == Kind::Wordle { outcomes.len() } else { lineup.len() });
        let finished = |outcome: &Outcome| {
            Some(Finished { text: self.set.items.get(outcome.item as usize)?.shown(), guessed: outcome.guessed })
        };
        Summary {
            kind: self.set.kind,
            score: (self.set.source == Source::List).then_some(Score { raw, max }),
            rounds: *rounds,
            solutions: count(revealed.len()),
            millis: *millis,
            finished: self.listed().iter().filter_map(finished).collect(),
        }
    }
}
