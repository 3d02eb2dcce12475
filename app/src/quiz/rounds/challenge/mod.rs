//! A challenge's page: an invitation until it is played, and then the runs side by side.

mod compare;
mod name;
mod play;
mod send;

use std::sync::Arc;

use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
use oracle_quiz::{
    challenge::{Challenge, Invitation, Offer, Replied, who},
    engine::ChallengeId,
};
use oracle_words::{Message, Worded, msg};

use self::{compare::Comparison, name::NameThen};
pub use self::{play::ChallengePlay, send::SendChallenge};
use super::{calls, start};
use crate::{
    api::ApiError,
    pages::Missing,
    quiz::{Slot, journal},
    ui::{InBrowser, Load, Loading, Page, PageTitle, SeriesHeading, Unfurl, set_status},
    words::{say, t},
};

fn use_id() -> Memo<Option<ChallengeId>> {
    let params = use_params_map();
    Memo::new(move |_| params.read().get_str("id")?.parse().ok())
}

#[component]
pub fn ChallengePage() -> impl IntoView {
    let id = use_id();
    let offer = Load::rendered(move || {
        let id = id.get();
        async move {
            let Some(id) = id else { return Ok(None) };
            Ok::<_, ApiError>(calls::offer(id).await?.map(|offer| (id, offer)))
        }
    });
    // The page's theme depends on the challenge, so the frame waits for it too.
    let waiting = || view! { <Page><Loading text=t!("loading-challenge") /></Page> };
    offer.show_outcome(waiting, move |reply| {
        let series = reply.iter().flatten().next().map(|(_, offer)| offer.invitation.series.clone());
        let content = match reply {
            Ok(Some((id, offer))) => view! { <Invited id offer /> }.into_any(),
            Ok(None) => view! {
                <Missing heading=t!("challenge-missing") explanation=t!("challenge-missing-why") />
            }
            .into_any(),
            Err(error) => {
                set_status(503);
                view! { <h1>{t!("challenge-heading")}</h1> {offer.failure(error)} }.into_any()
            }
        };
        view! { <Page title=t!("challenge-heading") series class="round-page">{content}</Page> }.into_any()
    })
}

#[component]
fn Invited(id: ChallengeId, offer: Offer) -> impl IntoView {
    let Offer { invitation: Invitation { series, series_name, score, .. }, run, from } = offer;
    let name = who(from.as_ref());
    let title = t!("challenge-title", name = &name, series = &series_name);
    let boast = msg!("challenge-boast", name, points = score.in_words(), run = run.title());
    let description = t!("challenge-preview", boast = &boast);
    let content = move |challenge: Challenge| match journal::ledger().entry(id) {
        Some(entry) => view! { <Comparison challenge=Arc::new(challenge) own=entry.player() /> }.into_any(),
        None => {
            let (puzzle, slot) = (Arc::new(challenge.puzzle), Slot::Challenge(id));
            let (warning, label) = start::warning(&puzzle, slot);
            let start = start::use_start(puzzle, slot);
            view! {
                <div class="way-in">
                    <p>{t!("challenge-rules", rules = run.description())}</p>
                    {warning}
                    <NameThen label then=move |_| start() />
                    <p class="muted small">{t!("challenge-stake")}</p>
                </div>
            }
            .into_any()
        }
    };
    view! {
        <PageTitle text=title.clone() />
        <Unfurl title description />
        <SeriesHeading id=series name=series_name heading=t!("challenge-invited")>
            <bdi>{say(&boast)}</bdi>
        </SeriesHeading>
        <InBrowser>{Load::in_browser(move || with_own_run(id)).show(t!("loading-passages"), content)}</InBrowser>
    }
    .into_any()
}

/// Sends this player's run first, if the server doesn't have it yet.
async fn with_own_run(id: ChallengeId) -> Result<Challenge, Message> {
    let Some(reply) = journal::ledger().entry(id).and_then(|entry| entry.unsent.clone()) else {
        return calls::challenge(id).await.map_err(|error| error.message());
    };
    let Replied { challenge, is_kept } =
        calls::reply(id, reply).await.map_err(|error| msg!("challenge-not-sent", cause = error.message()))?;
    if is_kept {
        journal::change_ledger(|ledger| ledger.note_sent(id));
    }
    Ok(challenge)
}
