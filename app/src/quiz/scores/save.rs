//! The end screen's part in saving: the name, how the sending goes, and the rank.

use leptos::{html, prelude::*};
use oracle_common::stored::Stored;
use oracle_quiz::{
    catalog::is_own,
    engine::{Points, SavedRun, Seed},
    scores::{KEPT_ENTRIES, Name, Receipt},
    stored::LastReceipt,
};

use super::{
    NameField,
    outbox::{Delivery, keep_unnamed, parcel_id, player_name, send},
};
use crate::{
    browser::{self, storage::keeper},
    outbox::{self, Parcel, Stage},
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
    let board_link = view! { <a href=urls::board_of(&run.board())>{t!("save-see-board")}</a> };
    if run.standing.score == Points::ZERO {
        return view! { <p class="save-score">{t_view!("save-no-points"; link = board_link)}</p> }.into_any();
    }
    let seed = run.setup.seed();
    let name = RwSignal::new(player_name());
    let is_new = outbox::find(&parcel_id(seed)).is_none() && last_receipt(seed).is_none();
    let mut earlier_best = None;
    match name.get_untracked() {
        Some(name) if is_new => send(&run, &name),
        None if is_new => {
            earlier_best = Some(keep_unnamed(&run).standing.score).filter(|best| *best > run.standing.score)
        }
        _ => {}
    }
    let parcel = outbox::follow(parcel_id(seed));
    let receipt = Memo::new(move |_| match &*parcel.read() {
        Some(parcel) if !parcel.is_delivered() => None,
        parcel => parcel.as_ref().and_then(|parcel| receipt_in(parcel, seed)).or_else(|| last_receipt(seed)),
    });
    // The outbox keeps a reply only for a while.
    Effect::new(move || {
        if let Some(receipt) = receipt.get() {
            keeper().replace(&LastReceipt::key(), receipt);
        }
    });
    let editing = RwSignal::new(is_new && name.read_untracked().is_none());
    browser::storage::on_change(move || {
        if name.get_untracked() != player_name() {
            name.set(player_name());
        }
    });
    let panel = NodeRef::<html::Section>::new();
    // A run that is on the board, or on its way there, stays under its name.
    let is_unclaimed = Signal::derive(move || match &*receipt.read() {
        Some(receipt) => !receipt.improved,
        None => parcel.read().as_ref().is_none_or(|parcel| parcel.cause.is_some() && parcel.stage != Stage::PutOff),
    });
    let choose_name = Callback::new(move |chosen: Name| {
        stored::set_name(chosen.as_str());
        if is_unclaimed.get_untracked() {
            outbox::take_back(&parcel_id(seed));
            send(&run, &chosen);
        }
        name.set(Some(chosen));
        editing.set(false);
        // The form had the focus, and is going.
        panel.get_untracked().inspect(browser::focus);
    });
    let replay_link =
        move || Some(view! { <a href=urls::replay(&receipt.get()?.replay?)>{t!("save-watch-replay")}</a> });
    let earlier_best = move || {
        let score = earlier_best.filter(|_| name.read().is_none())?;
        Some(view! { <p class="muted small">{t!("save-earlier-best", score)}</p> })
    };
    // A try that changes nothing leaves the Retry button where it is.
    let progress = Memo::new(move |_| {
        let parcel = parcel.read();
        parcel.as_ref().map(|it| (it.cause.clone(), it.is_refused(), it.is_delivered(), it.stage == Stage::PutOff))
    });
    let status = move || {
        progress.with(|_| ());
        let on_the_way = || Some(view! { <Progress delivery=parcel.get_untracked()? /> }.into_any());
        receipt.read().as_ref().map(placing).or_else(on_the_way)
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
            <div role="status">{status}</div>
            {form}
            {earlier_best}
            <p class="board-links">{board_link} {replay_link}</p>
            {change_name}
        </section>
    }
    .into_any()
}

fn last_receipt(seed: Seed) -> Option<Receipt> {
    keeper().load(&LastReceipt::key()).filter(|receipt| receipt.seed() == seed)
}

fn receipt_in(parcel: &Parcel, seed: Seed) -> Option<Receipt> {
    Some(Receipt::of(seed, Name::new(&parcel.name).ok()?, &serde_json::from_slice(parcel.reply.as_bytes()).ok()?))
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
    match delivery.stage {
        Stage::Delivered => ().into_any(),
        Stage::PutOff => {
            let score = Points::from_halves(delivery.worth);
            view! { <p class="notice">{t!("save-waiting", score)}</p> }.into_any()
        }
        _ => outbox::hindrance(&delivery)
            .unwrap_or_else(|| view! { <p class="muted">{t!("save-sending")}</p> }.into_any()),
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
