//! Where a challenge is played.

use std::sync::Arc;

use leptos::prelude::*;
use oracle_quiz::{
    challenge::{Challenge, LedgerEntry, Reply},
    engine::{PlayerId, SavedRun},
};

use super::{reply, use_id};
use crate::{
    browser,
    pages::NotFound,
    quiz::rounds::calls,
    quiz::{Slot, journal, play_puzzle, stored},
    ui::{InBrowser, Load, Page},
    words::t,
};

#[component]
pub fn ChallengePlay() -> impl IntoView {
    let Some(id) = use_id().get_untracked() else { return NotFound().into_any() };
    let series = RwSignal::new(None::<String>);
    let table = move |challenge: Challenge| {
        series.set(Some(challenge.puzzle.series.id.clone()));
        let role = challenge.guest_role();
        play_puzzle(Arc::new(challenge.puzzle.clone()), Slot::Challenge(id), move |run: SavedRun| {
            let player = PlayerId::new(browser::random_seed());
            let unsent = Some(Reply::new(player, stored::challenge_name(id), run.moves));
            let entry = LedgerEntry::new(run.series, browser::now(), player, unsent);
            journal::change_ledger(|ledger| ledger.note_role(id, entry, role.clone()));
            stored::forget_challenge_name(id);
            // This sends the run that is in the ledger, which is the first run that any tab finished.
            reply::send(&challenge);
        })
    };
    view! {
        <Page title=t!("challenge-heading") series class="play" bare=true>
            <InBrowser>{Load::in_browser(move || calls::challenge(id)).show(t!("loading-passages"), table)}</InBrowser>
        </Page>
    }
    .into_any()
}
