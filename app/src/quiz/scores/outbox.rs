//! Puts a finished run in the outbox. Sending a run twice is harmless, since the server counts each seed once.

use leptos::prelude::*;
use oracle_common::stored::Key;
use oracle_quiz::{
    catalog::is_own,
    engine::{Points, SavedRun, Seed},
    scores::{BoardId, Name, Submission},
    stored::{UnnamedBest, WaitingScore},
};
use oracle_words::msg;

use super::calls::SaveRun;
use crate::{
    browser::storage::keeper,
    outbox::{self, Parcel},
    quiz::stored,
    urls,
};

pub type Delivery = Parcel;

pub fn parcel_id(seed: Seed) -> String {
    format!("score:{seed}")
}

/// The runs that are still on their way to a board.
pub fn on_the_way(board: &BoardId) -> Vec<Delivery> {
    let page = urls::board_of(board);
    outbox::parcels().read().iter().filter(|parcel| parcel.is_on_the_way() && parcel.page == page).cloned().collect()
}

pub fn player_name() -> Option<Name> {
    Name::new(&stored::name()?).ok()
}

/// Starts the outbox once the app runs in the browser, and moves into it the scores that the first release left.
pub fn send_waiting_scores() {
    Effect::new(|| {
        untrack(|| {
            outbox::start();
            for key in Key::<WaitingScore>::all_in(keeper()) {
                keeper().load(&key).into_iter().for_each(|run| post(&run.board(), run));
                keeper().forget(&key);
            }
        });
    });
}

/// Keeps a run that ended before the player had a name, if it is their best so far. Gives that best.
pub fn keep_unnamed(run: &SavedRun) -> SavedRun {
    keeper().update(&UnnamedBest::of(run), |best| {
        best.take_if(|best| best.standing.score < run.standing.score);
        best.get_or_insert_with(|| run.clone()).clone()
    })
}

/// For a run that has no end screen: it is sent if it is ranked, or else kept until the player has a name.
pub fn enter_on_board(run: &SavedRun) {
    if run.is_ranked() && run.standing.score > Points::ZERO {
        match player_name() {
            Some(name) => send(run, &name),
            None => drop(keep_unnamed(run)),
        }
    }
}

/// Sends a run, after those that were waiting for a name.
pub fn send(run: &SavedRun, name: &Name) {
    for key in Key::<UnnamedBest>::all_in(keeper()) {
        let earlier = keeper().load(&key).filter(|earlier| earlier.setup != run.setup);
        keeper().forget(&key);
        earlier.inspect(|earlier| post(&earlier.board(), Submission::new(earlier, name.clone())));
    }
    post(&run.board(), Submission::new(run, name.clone()));
}

/// Nothing of a player's own books leaves the device.
fn post(board: &BoardId, run: Submission) {
    if is_own(&run.series) {
        return;
    }
    let call = SaveRun { run, pinpoint: board.is_pinpoint() };
    let run = &call.run;
    let mut parcel = outbox::parcel(parcel_id(run.setup.seed()), &call, msg!("save-missing", score = run.score));
    parcel.page = urls::board_of(board);
    parcel.name = run.name.to_string();
    (parcel.group, parcel.worth) = (format!("{} {}", parcel.page, run.name.key()), run.score.halves());
    parcel.wants_reply = true;
    outbox::post(parcel);
}
