//! A challenge's page: an invitation until it is played, and then the runs side by side.

mod compare;
mod name;
mod play;
mod send;

use std::sync::Arc;

use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
use oracle_quiz::{
    challenge::{Challenge, Invitation, Replied},
    engine::ChallengeId,
};
use oracle_words::Message;

use self::{compare::Comparison, name::NameThen};
pub use self::{play::ChallengePlay, send::SendChallenge};
use super::{calls, start};
use crate::{
    api::ApiError,
    pages::Missing,
    quiz::scores::wording,
    quiz::{Slot, journal, mode_description},
    ui::{InBrowser, Load, Loading, Page, PageTitle, SeriesHeading, Unfurl, set_status},
    words::t,
};

fn use_id() -> Memo<Option<ChallengeId>> {
    let params = use_params_map();
    Memo::new(move |_| params.read().get_str("id")?.parse().ok())
}

#[component]
pub fn ChallengePage() -> impl IntoView {
    let id = use_id();
    let invitation = Load::rendered(move || {
        let id = id.get();
        async move {
            let Some(id) = id else { return Ok(None) };
            Ok::<_, ApiError>(calls::invitation(id).await?.map(|invitation| (id, invitation)))
        }
    });
    // The page's theme depends on the challenge, so the frame waits for it too.
    let waiting = || view! { <Page><Loading text=t!("loading-challenge") /></Page> };
    invitation.show_outcome(waiting, move |reply| {
        let series = reply.iter().flatten().next().map(|(_, invitation)| invitation.series.clone());
        let content = match reply {
            Ok(Some((id, invitation))) => view! { <Invited id invitation /> }.into_any(),
            Ok(None) => view! {
                <Missing heading="This challenge isn’t here" explanation="The link may be cut short, or very old. Ask its sender for a new one." />
            }
            .into_any(),
            Err(error) => {
                set_status(503);
                view! { <h1>"Challenge"</h1> {invitation.failure(error)} }.into_any()
            }
        };
        view! { <Page title="Challenge" series class="round-page">{content}</Page> }.into_any()
    })
}

#[component]
fn Invited(id: ChallengeId, invitation: Invitation) -> impl IntoView {
    let Invitation { series, series_name, mode, rules, sender, score } = invitation;
    let title = format!("{sender} challenges you: {series_name}");
    let boast = format!("{sender} scored {} in {rules}.", wording::points(score));
    let content = move |challenge: Challenge| match journal::ledger().entry(id) {
        Some(entry) => view! { <Comparison challenge=Arc::new(challenge) own=entry.player() /> }.into_any(),
        None => {
            let (puzzle, slot) = (Arc::new(challenge.puzzle), Slot::Challenge(id));
            let (warning, label) = start::warning(&puzzle, slot);
            let rules = match puzzle.setup.name() {
                name if name == mode.name() => mode_description(mode),
                _ => "Name the book, then the chapter. No mistake ends it.",
            };
            let start = start::use_start(puzzle, slot);
            view! {
                <div class="way-in">
                    <p>"You get the same passages, in the same order. " {rules}</p>
                    {warning}
                    <NameThen label then=move |_| start() />
                    <p class="muted small">"Your first attempt counts. It stays off the boards."</p>
                </div>
            }
            .into_any()
        }
    };
    view! {
        <PageTitle text=title.clone() />
        <Unfurl title description=format!("{boast} Play the same passages, and see who knows the books better.") />
        <SeriesHeading id=series name=series_name heading="A challenge">
            <bdi>{boast}</bdi>
        </SeriesHeading>
        <InBrowser>{Load::in_browser(move || with_own_run(id)).show(t!("loading-passages"), content)}</InBrowser>
    }
    .into_any()
}

/// Sends this player's run first, if the server doesn't have it yet.
async fn with_own_run(id: ChallengeId) -> Result<Challenge, Message> {
    let Some(reply) = journal::ledger().entry(id).and_then(|entry| entry.unsent.clone()) else {
        return calls::challenge(id).await.map_err(|error| Message::verbatim(error.to_string()));
    };
    let Replied { challenge, is_kept } = calls::reply(id, reply)
        .await
        .map_err(|error| Message::verbatim(format!("{error} Your run is kept on this device.")))?;
    if is_kept {
        journal::change_ledger(|ledger| ledger.note_sent(id));
    }
    Ok(challenge)
}
