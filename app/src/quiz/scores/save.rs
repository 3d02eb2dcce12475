//! The end screen's part in saving: the name, how the sending goes, and the rank.

use std::sync::Arc;

use leptos::{html, prelude::*};
use oracle_quiz::{
    catalog::is_own,
    engine::{Points, SavedRun},
    scores::{KEPT_ENTRIES, Name, Receipt, Submission},
};
use oracle_words::Worded;

use super::{
    NameField,
    outbox::{self, Delivery},
};
use crate::{
    browser,
    quiz::stored,
    urls,
    words::{t, t_view},
};

/// Puts a finished run on its board. It reads the browser's storage, so it belongs inside `InBrowser`.
#[component]
pub fn SaveScore(run: SavedRun) -> impl IntoView {
    if is_own(&run.series) {
        return ().into_any();
    }
    let board_link = view! { <a href=urls::board(&run.series, run.setup.mode)>{t!("save-see-board")}</a> };
    if run.standing.score == Points::ZERO {
        return view! { <p class="save-score">{t_view!("save-no-points"; link = board_link)}</p> }.into_any();
    }
    outbox::offer(&run);
    let seed = run.setup.seed();
    let delivery = Memo::new(move |_| outbox::delivery(seed));
    let name = RwSignal::new(outbox::player_name());
    let editing = RwSignal::new(delivery.read_untracked().is_none());
    let panel = NodeRef::<html::Section>::new();
    // A run that is on the board, or on its way there, stays under its name.
    let is_unclaimed = Signal::derive(move || {
        matches!(
            *delivery.read(),
            None | Some(Delivery::Failed { .. } | Delivery::Saved(Receipt { improved: false, .. }))
        )
    });
    let choose_name = Callback::new(move |chosen: Name| {
        stored::set_name(chosen.as_str());
        if is_unclaimed.get_untracked() {
            outbox::send(Arc::new(Submission::new(&run, chosen.clone())));
        }
        name.set(Some(chosen));
        editing.set(false);
        // The form had the focus, and is going.
        panel.get_untracked().inspect(browser::focus);
    });
    let replay_link = move || match delivery.get()? {
        Delivery::Saved(receipt) => {
            Some(view! { <a href=urls::replay(&receipt.replay?)>{t!("save-watch-replay")}</a> })
        }
        _ => None,
    };
    let form =
        move || editing.get().then(|| view! { <NameForm current=name.get_untracked() is_unclaimed choose_name /> });
    let change_name = move || {
        let name = name.get().filter(|_| !editing.get())?;
        Some(view! {
            <p class="playing-as">
                {t_view!("save-playing-as"; name = view! { <bdi>{name.to_string()}</bdi> })}
                <button type="button" class="button quiet" on:click=move |_| editing.set(true)>
                    {t!("save-change-name")}
                </button>
            </p>
        })
    };
    view! {
        <section class="save-score" aria-label=t!("board-heading") tabindex="-1" node_ref=panel>
            <div role="status">{move || delivery.get().map(|delivery| view! { <Progress delivery /> })}</div>
            {form}
            <p class="board-links">{board_link} {replay_link}</p>
            {change_name}
        </section>
    }
    .into_any()
}

#[component]
pub fn NameForm(current: Option<Name>, is_unclaimed: Signal<bool>, choose_name: Callback<Name>) -> impl IntoView {
    let accept = move |typed: &str| Name::new(typed).map(|name| choose_name.run(name));
    let label = move || if is_unclaimed.get() { t!("save-name-for-board") } else { t!("save-name-for-later") };
    let action = move || if is_unclaimed.get() { t!("save-score") } else { t!("save-name") };
    // Only when the player asked for the form: otherwise a phone's keyboard would hide the score.
    let takes_focus = current.is_some();
    let initial = current.map(|name| name.to_string());
    view! { <NameField id="player-name" label action initial takes_focus accept /> }
}

/// How far a run has got on its way to the board.
#[component]
pub fn Progress(delivery: Delivery) -> impl IntoView {
    match delivery {
        Delivery::Sending(_) => view! { <p class="muted">{t!("save-sending")}</p> }.into_any(),
        Delivery::Waiting(run) => view! { <p class="notice">{t!("save-waiting", score = run.score)}</p> }.into_any(),
        Delivery::Failed { run, cause, is_kept } => view! {
            <div class="notice error">
                <p>
                    {if is_kept {
                        t!("save-failed-but-kept", score = run.score, cause = cause.message())
                    } else {
                        t!("save-failed", score = run.score, cause = cause.message())
                    }}
                </p>
                <button type="button" class="button" on:click=move |_| outbox::send(Arc::clone(&run))>
                    {t!("save-retry")}
                </button>
            </div>
        }
        .into_any(),
        Delivery::Saved(receipt) => placing(&receipt),
    }
}

fn placing(receipt: &Receipt) -> AnyView {
    let name = view! { <bdi>{receipt.name.to_string()}</bdi> };
    let standing = receipt.rank.zip(receipt.best);
    let headline = standing.map_or_else(|| t!("save-unranked"), |(rank, _)| t!("save-rank", rank));
    let detail = match standing {
        Some((_, best)) if receipt.improved => t_view!("save-new-best", points = best.in_words(); name = name),
        Some((_, best)) => t_view!("save-same-best", points = best.in_words(); name = name),
        None => t_view!("save-not-among-best", count = KEPT_ENTRIES; name = name),
    };
    view! { <p class="placing"><strong>{headline}</strong> " " <span>{detail}</span></p> }.into_any()
}
