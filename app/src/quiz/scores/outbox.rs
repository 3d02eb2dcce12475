//! Sends finished runs, and keeps each in the browser until the server has answered for it.
//!
//! It belongs to no page, so a score that has to wait is still sent after the player has moved on. Sending a run
//! twice is harmless: its seed counts once.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use leptos::{prelude::*, task::spawn_local};
use oracle_common::stored::{Key, Stored};
use oracle_quiz::{
    catalog::is_own,
    engine::{SavedRun, Seed},
    scores::{BoardError, BoardId, Name, Receipt, Submission},
    stored::{LastReceipt, WaitingScore},
};

use super::calls::{self, CallError};
use crate::{browser::storage::keeper, quiz::stored};

#[derive(Clone, Debug, PartialEq)]
pub enum Delivery {
    Sending(Arc<Submission>),
    /// Over the rate limit. It is sent again by itself.
    Waiting(Arc<Submission>),
    Failed {
        run: Arc<Submission>,
        cause: CallError,
        /// Whether it is stored, to be sent later.
        is_kept: bool,
    },
    Saved(Receipt),
}

thread_local! {
    /// The runs of this visit, by seed.
    static DELIVERIES: ArcRwSignal<BTreeMap<Seed, Delivery>> = ArcRwSignal::default();
}

fn deliveries() -> ArcRwSignal<BTreeMap<Seed, Delivery>> {
    DELIVERIES.with(Clone::clone)
}

pub fn delivery(seed: Seed) -> Option<Delivery> {
    deliveries().read().get(&seed).cloned()
}

/// The runs that are still on their way to a board.
pub fn on_the_way(board: &BoardId) -> Vec<Delivery> {
    let is_for_board = |delivery: &&Delivery| match delivery {
        Delivery::Sending(run) | Delivery::Waiting(run) | Delivery::Failed { run, .. } => run.board() == *board,
        Delivery::Saved(_) => false,
    };
    deliveries().read().values().filter(is_for_board).cloned().collect()
}

pub fn player_name() -> Option<Name> {
    Name::new(&stored::name()?).ok()
}

/// Sends what earlier visits couldn't, once the app runs in the browser and whenever the network comes back.
pub fn send_waiting_scores() {
    let send_all = || waiting().into_iter().for_each(|run| send(Arc::new(run)));
    Effect::new(move || {
        untrack(send_all);
        // For as long as the app runs.
        let _ = window_event_listener_untyped("online", move |_| send_all());
    });
}

/// Sends a run that has just ended, if the player has a name and it wasn't sent before.
pub fn offer(run: &SavedRun) {
    let seed = run.setup.seed();
    if deliveries().read_untracked().contains_key(&seed) {
        return;
    }
    let receipt = keeper().load(&LastReceipt::key());
    if let Some(waiting) = keeper().load(&WaitingScore::of(seed)) {
        send(Arc::new(waiting));
    } else if let Some(receipt) = receipt.filter(|receipt| receipt.seed() == seed) {
        note(seed, Delivery::Saved(receipt));
    } else if let Some(name) = player_name() {
        send(Arc::new(Submission::new(run, name)));
    }
}

/// Nothing of a player's own books leaves the device.
pub fn send(run: Arc<Submission>) {
    let current = deliveries().read_untracked().get(&run.setup.seed()).cloned();
    if !is_own(&run.series) && !matches!(current, Some(Delivery::Sending(_) | Delivery::Waiting(_))) {
        keep(&run);
        deliver(run);
    }
}

fn deliver(run: Arc<Submission>) {
    let seed = run.setup.seed();
    note(seed, Delivery::Sending(Arc::clone(&run)));
    spawn_local(async move {
        let delivery = match calls::save(Submission::clone(&run)).await {
            Ok(placing) => {
                let receipt = Receipt::new(&run, &placing);
                keeper().forget(&WaitingScore::of(seed));
                keeper().replace(&LastReceipt::key(), receipt.clone());
                Delivery::Saved(receipt)
            }
            Err(CallError::Scores(BoardError::TooMany { seconds })) => {
                let again = Arc::clone(&run);
                set_timeout(move || deliver(again), Duration::from_secs(seconds.into()));
                Delivery::Waiting(run)
            }
            Err(cause) => {
                if matches!(&cause, CallError::Scores(error) if error.is_final()) {
                    keeper().forget(&WaitingScore::of(seed));
                }
                let is_kept = keeper().load(&WaitingScore::of(seed)).is_some();
                Delivery::Failed { run, cause, is_kept }
            }
        };
        note(seed, delivery);
    });
}

fn note(seed: Seed, delivery: Delivery) {
    deliveries().write().insert(seed, delivery);
}

fn waiting() -> Vec<Submission> {
    Key::<WaitingScore>::all_in(keeper()).iter().filter_map(|key| keeper().load(key)).collect()
}

/// A board takes only a name's best run, so only that is kept, and a long time offline doesn't fill the storage.
fn keep(run: &Submission) {
    let mut rivals = waiting();
    rivals.retain(|other| other.is_rival_of(run));
    if rivals.iter().all(|rival| rival.score < run.score) {
        rivals.iter().for_each(|rival| keeper().forget(&WaitingScore::of(rival.setup.seed())));
        keeper().replace(&WaitingScore::of(run.setup.seed()), run.clone());
    }
}
