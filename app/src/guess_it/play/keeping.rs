//! Keeps a game in step with what is stored. Every move starts from the stored game, so no tab undoes another's.

use std::sync::Arc;

use leptos::prelude::{Set as _, *};
use oracle_guess_it::{Choice, Game, Millis, Progress, Refusal, Set};

use super::Play;
use crate::{
    browser::{self, storage::keeper},
    guess_it::games,
    ui::{offer_undo, withdraw_undo},
    words::t,
};

impl Play {
    /// Goes on with the learner's stored game, or starts one.
    pub(super) fn open(self) {
        let (set, key) = (self.set.get_value(), games::key(&self.origin.read_value(), &self.set.read_value()));
        let stored = key.as_ref().and_then(|key| keeper().load(key));
        self.progress_key.set_value(key);
        self.last_stored.set_value(stored.clone());
        self.show(stored.and_then(|progress| Game::resume(set, progress)).or_else(|| self.game_unasked()));
        self.began_at.set_value(browser::now());
        // The last item was finished on an earlier visit, and its result may be new.
        if self.game.read_untracked().as_ref().is_some_and(Game::is_over) {
            self.offered(|_, _| Ok(()));
        }
    }

    /// Takes over what another tab has played.
    pub(super) fn catch_up(self) {
        if let Some(key) = self.progress_key.get_value() {
            self.follow(keeper().load(&key));
        }
    }

    /// A move that was made on a screen which another tab has overtaken is refused.
    pub(super) fn act(self, act: impl FnOnce(&mut Game, Millis) -> Result<(), Refusal>) -> Result<(), Refusal> {
        let mut act = Some(act);
        let mut step = |stored: &mut Option<Progress>| {
            if self.follow(stored.clone()) {
                return Err(Refusal::OutOfTurn);
            }
            let mut game = self.game.write();
            let (game, act) = game.as_mut().zip(act.take()).ok_or(Refusal::OutOfTurn)?;
            act(game, browser::now())?;
            self.has_new_result.set_value(game.claim_result());
            *stored = self.to_store(Some(game));
            Ok(())
        };
        match self.progress_key.get_value() {
            Some(key) => keeper().update(&key, step),
            None => step(&mut self.last_stored.get_value()),
        }?;
        self.withdraw_undo();
        Ok(())
    }

    /// A move whose button is shown only while it is possible, so a refusal is just a late second click.
    pub(super) fn offered(self, act: impl FnOnce(&mut Game, Millis) -> Result<(), Refusal>) {
        self.act(act).ok();
    }

    pub(super) fn start(self, set: Arc<Set>, choice: Choice) {
        self.show(Some(Game::new(set, choice, browser::random_seed())));
        self.began_at.set_value(browser::now());
        self.offered(|_, _| Ok(()));
    }

    pub(super) fn reset(self) {
        self.catch_up();
        let (before, began_at) = (self.game.get_untracked(), self.began_at.get_value());
        self.replace(None, browser::now());
        self.offers_undo.set_value(true);
        offer_undo(t!("gi-started-over"), move || self.replace(before.clone(), began_at));
    }

    /// A finished game outlasts a reload of its summary, but the next visit starts afresh.
    pub(super) fn leave(self) {
        self.withdraw_undo();
        if let Some(key) = self.progress_key.try_get_value().flatten() {
            keeper().update(&key, |stored| stored.take_if(|progress| progress.is_over()));
        }
    }

    fn replace(self, game: Option<Game>, began_at: Millis) {
        if let Some(key) = self.progress_key.get_value() {
            keeper().update(&key, |stored| *stored = self.to_store(game.as_ref()));
        }
        self.show(game.or_else(|| self.game_unasked()));
        self.began_at.set_value(began_at);
    }

    /// Says whether the stored game was news, and so took the place of the one on the screen.
    fn follow(self, stored: Option<Progress>) -> bool {
        if *self.last_stored.read_value() == stored {
            return false;
        }
        let was_over = self.last_stored.read_value().as_ref().is_some_and(Progress::is_over);
        self.last_stored.set_value(stored.clone());
        match stored.map(|progress| Game::follow(self.set.get_value(), progress)) {
            Some(Some(game)) => self.show(Some(game)),
            None if !was_over => self.show(self.game_unasked()),
            // The other tab has left the summary, or has other items under the same address.
            _ => return false,
        }
        if was_over || self.last_stored.read_value().is_none() {
            self.began_at.set_value(browser::now());
        }
        true
    }

    fn to_store(self, game: Option<&Game>) -> Option<Progress> {
        let is_private = self.origin.read_value().is_private();
        let progress = game.and_then(|game| game.saved(browser::now())).map(|progress| progress.private(is_private));
        self.last_stored.set_value(progress.clone());
        progress
    }

    fn game_unasked(self) -> Option<Game> {
        let set = self.set.get_value();
        set.starts_at_once().then(|| Game::new(set, Choice::All, browser::random_seed()))
    }

    fn show(self, game: Option<Game>) {
        self.withdraw_undo();
        self.has_new_result.set_value(false);
        self.games_shown.update(|games| *games = games.saturating_add(1));
        self.game.set(game);
    }

    /// The game that was started over must not come back over one that has been played since.
    fn withdraw_undo(self) {
        if self.offers_undo.try_update_value(std::mem::take) == Some(true) {
            withdraw_undo();
        }
    }
}
