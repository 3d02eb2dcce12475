//! A challenge's page: an invitation until it is played, and then the runs side by side.

mod compare;
mod name;
mod play;
mod reply;
mod send;

use std::sync::Arc;

use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
use oracle_quiz::{
    challenge::{Challenge, Invitation, Offer, who},
    engine::ChallengeId,
};
use oracle_words::msg;

use self::{compare::Comparison, name::NameThen};
pub use self::{play::ChallengePlay, send::SendChallenge};
use super::{calls, start};
use crate::{
    api::ApiError,
    outbox::{self, Status},
    pages::Missing,
    quiz::{Slot, journal, stored},
    ui::{InBrowser, Load, Loading, Page, PageTitle, SeriesHeading, Unfurl, series_title, set_status},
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
                let own_run = move || id.get().map(|id| own_run(id, Callback::new(move |()| offer.reload())));
                view! { <h1>{t!("challenge-heading")}</h1> <InBrowser>{own_run()}</InBrowser> {offer.failure(error)} }
                    .into_any()
            }
        };
        view! { <Page title=t!("challenge-heading") series class="round-page">{content}</Page> }.into_any()
    })
}

#[component]
fn Invited(id: ChallengeId, offer: Offer) -> impl IntoView {
    let Offer { invitation: Invitation { series, series_name, score, .. }, run, from } = offer;
    let name = who(from.as_ref());
    let title = t!("challenge-title", name = &name, series = series_title(&series_name));
    let boast = msg!("challenge-boast", name, points = score.in_words(), run = run.title());
    let description = t!("challenge-preview", boast = &boast);
    let player = move || journal::ledger().entry(id).map(|entry| entry.player());
    let content = move |challenge: Challenge| match player() {
        Some(own) => view! { <Comparison challenge=Arc::new(challenge) own /> }.into_any(),
        None => {
            let (puzzle, slot) = (Arc::new(challenge.puzzle), Slot::Challenge(id));
            let (warning, label) = start::warning(&puzzle, slot);
            let start = start::use_start(puzzle, slot);
            let then = move |name| {
                stored::set_challenge_name(id, name);
                start();
            };
            view! {
                <div class="way-in">
                    <p>{t!("challenge-rules", rules = run.description())}</p>
                    {warning}
                    <NameThen label initial=stored::challenge_name(id) then />
                    <p class="muted small">{t!("challenge-stake")}</p>
                </div>
            }
            .into_any()
        }
    };
    let in_browser = move || {
        // Another tab may play it.
        let own = journal::watch(player);
        let challenge = Load::in_browser(move || {
            own.with(|_| ());
            reply::with_own_run(id)
        });
        let reload = move |()| {
            if untrack(|| challenge.get()).is_none() {
                challenge.reload();
            }
        };
        (own_run(id, Callback::new(reload)), challenge.show(t!("loading-passages"), content))
    };
    view! {
        <PageTitle text=title.clone() />
        <Unfurl title description />
        <SeriesHeading id=series name=series_name heading=t!("challenge-invited")>
            <bdi>{say(&boast)}</bdi>
        </SeriesHeading>
        <InBrowser>{in_browser()}</InBrowser>
    }
    .into_any()
}

/// Says why the player's run hasn't arrived, and calls `reload` once it has.
fn own_run(id: ChallengeId, reload: Callback<()>) -> AnyView {
    outbox::on_delivery(reply::parcel_id(id), move || reload.run(()));
    view! { <Status parcel=outbox::follow(reply::parcel_id(id)) /> }.into_any()
}
