//! Makes a link of a finished run.

use std::sync::Arc;

use leptos::prelude::*;
use oracle_quiz::{
    catalog::Series,
    challenge::{Draft, LedgerEntry},
    engine::{ChallengeId, PlayerId, SavedRun},
    scores::Name,
};
use oracle_words::Message;

use super::name::NameThen;
use crate::{
    browser,
    quiz::journal,
    quiz::rounds::calls,
    quiz::scores::wording,
    ui::{ClosableDialog, Load, SharePanel},
    urls,
    words::t,
};

/// It reads the browser's storage, so it belongs inside `InBrowser`.
#[component]
pub fn SendChallenge(series: Arc<Series>, run: SavedRun) -> impl IntoView {
    if series.is_own() || run.records.is_empty() {
        return ().into_any();
    }
    let kept = StoredValue::new((series, run));
    let open = RwSignal::new(false);
    let signed = RwSignal::new(None::<Option<Name>>);
    let link = |id: ChallengeId| {
        view! {
            <SharePanel address=Ok(urls::challenge(id)) />
            <a href=urls::challenge(id)>"See who has played it"</a>
        }
        .into_any()
    };
    let content = move || match signed.get() {
        Some(name) => Load::in_browser(move || make(kept.get_value(), name.clone())).show(t!("loading-link"), link),
        None => view! {
            <p>"A friend gets the same passages in the same order. Then you both see the two runs side by side."</p>
            <NameThen label="Make the link" then=move |name| signed.set(Some(name)) />
        }
        .into_any(),
    };
    view! {
        <button type="button" class="button" on:click=move |_| open.set(true)>
            "Challenge a friend"
        </button>
        <ClosableDialog open title="Challenge a friend">
            // Made when it opens, so that it has the name that was just given to the board.
            {move || open.get().then_some(content)}
        </ClosableDialog>
    }
    .into_any()
}

async fn make((series, run): (Arc<Series>, SavedRun), name: Option<Name>) -> Result<ChallengeId, Message> {
    let draft = Draft::new(&series, &run, journal::reading_limit(&series), name)
        .map_err(|error| Message::verbatim(error.to_string()))?;
    let id = calls::make_challenge(draft).await.map_err(|error| Message::verbatim(error.to_string()))?;
    let label = format!("{}, sent with {}", run.setup.name(), wording::points(run.standing.score));
    let entry = LedgerEntry {
        series: run.series,
        label,
        at: browser::now(),
        player: PlayerId::of_sender(run.setup.seed()).into(),
        unsent: None,
    };
    journal::change_ledger(|ledger| ledger.note(id, entry));
    Ok(id)
}
