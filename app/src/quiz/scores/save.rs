//! The end screen's part in saving: the name, how the sending goes, and the rank.

use std::sync::Arc;

use leptos::{html, prelude::*};
use oracle_quiz::{
    catalog::is_own,
    engine::{Points, SavedRun},
    scores::{KEPT_ENTRIES, Name, Receipt, Submission},
};

use super::{
    NameField,
    outbox::{self, Delivery},
    wording,
};
use crate::{browser, quiz::stored, urls};

/// Puts a finished run on its board. It reads the browser's storage, so it belongs inside `InBrowser`.
#[component]
pub fn SaveScore(run: SavedRun) -> impl IntoView {
    if is_own(&run.series) {
        return ().into_any();
    }
    let board_link = view! { <a href=urls::board(&run.series, run.setup.mode)>"See the board"</a> };
    if run.standing.score == Points::ZERO {
        return view! { <p class="save-score">"It takes a point to get on the board. " {board_link}</p> }.into_any();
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
        Delivery::Saved(receipt) => Some(view! { <a href=urls::replay(&receipt.replay?)>"Watch the replay"</a> }),
        _ => None,
    };
    let form =
        move || editing.get().then(|| view! { <NameForm current=name.get_untracked() is_unclaimed choose_name /> });
    let change_name = move || {
        let name = name.get().filter(|_| !editing.get())?;
        Some(view! {
            <p class="playing-as">
                "Playing as " <bdi>{name.to_string()}</bdi>
                <button type="button" class="button quiet" on:click=move |_| editing.set(true)>
                    "Change name"
                </button>
            </p>
        })
    };
    view! {
        <section class="save-score" aria-label="Leaderboard" tabindex="-1" node_ref=panel>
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
    let accept =
        move |typed: &str| Name::new(typed).map(|name| choose_name.run(name)).map_err(|error| error.to_string());
    let label = move || if is_unclaimed.get() { "Your name for the board" } else { "Your name for later runs" };
    let action = move || if is_unclaimed.get() { "Save score" } else { "Save name" };
    // Only when the player asked for the form: otherwise a phone's keyboard would hide the score.
    let takes_focus = current.is_some();
    let initial = current.map(|name| name.to_string());
    view! { <NameField id="player-name" label action initial takes_focus accept /> }
}

/// How far a run has got on its way to the board.
#[component]
pub fn Progress(delivery: Delivery) -> impl IntoView {
    match delivery {
        Delivery::Sending(_) => view! { <p class="muted">"Saving your score…"</p> }.into_any(),
        Delivery::Waiting(run) => view! {
            <p class="notice">
                {format!(
                    "Your score of {} is waiting, because many have come from your network just now. \
                     It will be sent by itself within a minute, and you can play on.",
                    run.score,
                )}
            </p>
        }
        .into_any(),
        Delivery::Failed { run, cause } => view! {
            <div class="notice error">
                <p>{format!("Your score of {} isn’t on the board. {cause}", run.score)}</p>
                <button type="button" class="button" on:click=move |_| outbox::send(Arc::clone(&run))>
                    "Retry"
                </button>
            </div>
        }
        .into_any(),
        Delivery::Saved(receipt) => {
            let (headline, detail) = match (receipt.rank.zip(receipt.best), receipt.improved) {
                (Some((rank, best)), true) => {
                    (format!("Rank {rank}"), format!("has a new best of {}.", wording::points(best)))
                }
                (Some((rank, best)), false) => {
                    (format!("Rank {rank}"), format!("keeps a best of {}.", wording::points(best)))
                }
                (None, _) => ("Not on the board".to_owned(), format!("isn’t among the best {KEPT_ENTRIES} yet.")),
            };
            view! {
                <p class="placing">
                    <strong>{headline}</strong>
                    " "
                    <span><bdi>{receipt.name.to_string()}</bdi> " " {detail}</span>
                </p>
            }
            .into_any()
        }
    }
}
