//! Turns a finished run into a challenge, with a link to send to a friend.

use std::sync::Arc;

use leptos::prelude::*;
use oracle_quiz::{
    catalog::Series,
    challenge::{Draft, LedgerEntry, Role},
    engine::{ChallengeId, PlayerId, SavedRun},
    scores::Name,
};

use super::name::NameThen;
use crate::{
    browser,
    quiz::journal,
    quiz::rounds::calls,
    quiz::scores::player_name,
    ui::{ClosableDialog, Load, LoadError, SharePanel},
    urls,
    words::t,
};

/// Offers to send a run as a challenge. It reads the browser's storage, so it belongs inside `InBrowser`.
#[component]
pub fn SendChallenge(series: Arc<Series>, run: SavedRun) -> impl IntoView {
    if series.is_own() || run.records.is_empty() {
        return ().into_any();
    }
    let kept = StoredValue::new((series, run));
    let open = RwSignal::new(false);
    let signed = RwSignal::new(None::<Option<Name>>);
    let is_naming = RwSignal::new(true);
    let link = move |id: ChallengeId| {
        view! {
            <SharePanel address=Ok(urls::challenge(id)) />
            <div class="row">
                <a href=urls::challenge(id)>{t!("challenge-see-players")}</a>
                <button type="button" class="button quiet" on:click=move |_| is_naming.set(true)>
                    {t!("save-change-name")}
                </button>
            </div>
        }
        .into_any()
    };
    let sign = move |name| {
        signed.set(Some(name));
        is_naming.set(false);
    };
    let content = move || {
        match signed.get().filter(|_| !is_naming.get()) {
        Some(name) => Load::in_browser(move || make(kept.get_value(), name.clone())).show(t!("loading-link"), link),
        None => view! {
            <p>{t!("challenge-send-about")}</p>
            <NameThen label=t!("challenge-make-link") initial=signed.get_untracked().unwrap_or_else(player_name) then=sign />
        }
        .into_any(),
    }
    };
    view! {
        <button type="button" class="button quiet" on:click=move |_| open.set(true)>
            {t!("challenge-send")}
        </button>
        <ClosableDialog open title=t!("challenge-send")>
            // The content is built when the dialog opens, so that it has the name just given to the board.
            {move || open.get().then_some(content)}
        </ClosableDialog>
    }
    .into_any()
}

async fn make((series, run): (Arc<Series>, SavedRun), name: Option<Name>) -> Result<ChallengeId, LoadError> {
    let draft = Draft::new(&series, &run, journal::reading_limit(&series), name)?;
    let id = calls::make_challenge(draft).await?;
    let role = Role::Sent { run: run.name(), score: run.standing.score };
    let entry = LedgerEntry::new(run.series, browser::now(), PlayerId::of_sender(run.setup.seed()), None);
    journal::change_ledger(|ledger| ledger.note_role(id, entry, role));
    Ok(id)
}
