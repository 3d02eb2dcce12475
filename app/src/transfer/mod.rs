//! The page that exports all that this browser holds, and imports it from another.

mod holdings;

use leptos::{prelude::*, task::spawn_local};
use oracle_games::transfer::{Activity, Outcome, Tally};
use oracle_words::Message;

use crate::{
    books::use_books,
    browser::{files, storage},
    ui::{InBrowser, Loading, Page},
    urls,
    words::{say, t},
};

fn activities() -> [(Activity, String); 3] {
    [(Activity::Quiz, t!("site-quiz")), (Activity::GuessIt, t!("site-guess-it")), (Activity::Study, t!("site-study"))]
}

#[derive(Clone)]
enum Status {
    Idle,
    Working(String),
    Done { headline: String, gains: Tally, notes: Vec<String> },
    Refused(Message),
}

#[component]
pub fn TransferPage() -> impl IntoView {
    view! {
        <Page title=t!("footer-transfer") class="transfer">
            <div class="title-page">
                <h1>{t!("footer-transfer")}</h1>
                <p class="lede">{t!("transfer-lede")}</p>
            </div>
            <InBrowser fallback=|| view! { <Loading text=t!("transfer-loading") /> }>
                <Panels />
            </InBrowser>
        </Page>
    }
    .into_any()
}

#[component]
fn Panels() -> impl IntoView {
    let (held, own) = (RwSignal::new(None), use_books().own());
    let recount = move || spawn_local(async move { _ = held.try_set(Some(holdings::tally().await)) });
    recount();
    storage::on_change(recount);

    let (exported, imported) = (RwSignal::new(Status::Idle), RwSignal::new(Status::Idle));
    let is_busy = move || [exported, imported].iter().any(|it| matches!(*it.read_untracked(), Status::Working(_)));
    let export = move |_| {
        if is_busy() {
            return;
        }
        exported.set(Status::Working(t!("transfer-packing")));
        spawn_local(async move {
            own.exchange_names().await;
            exported.try_set(holdings::export().await.map_or_else(Status::Refused, |(name, notes)| Status::Done {
                headline: t!("transfer-exported", file = name),
                gains: Tally::default(),
                notes,
            }));
        });
    };
    let import = move |event| {
        let Some(file) = files::take_picked(&event).filter(|_| !is_busy()) else { return };
        imported.set(Status::Working(t!("transfer-unpacking")));
        spawn_local(async move {
            // Before too, so that a name which was given here stays.
            own.exchange_names().await;
            let outcome = holdings::import(&file).await;
            own.exchange_names().await;
            held.try_set(Some(holdings::tally().await));
            imported.try_set(outcome.map_or_else(Status::Refused, |Outcome { gains, notes }| {
                let file = file.name();
                let headline =
                    if gains.is_empty() { t!("transfer-nothing-new", file) } else { t!("transfer-imported", file) };
                Status::Done { headline, gains, notes }
            }));
        });
    };
    let contents = move || {
        let rows = activities().map(|(activity, name)| {
            let counts =
                held.read().as_ref().map(|tally| list(tally, activity).unwrap_or_else(|| t!("transfer-nothing-yet")));
            view! { <div><dt>{name}</dt><dd>{counts}</dd></div> }
        });
        view! { <dl class="transfer-contents">{rows}</dl> }
    };
    view! {
        <section class="card stack" aria-labelledby="transfer-export">
            <h2 id="transfer-export">{t!("transfer-here")}</h2>
            {contents}
            <p class="small muted">
                {t!("transfer-export-what")}
            </p>
            <button type="button" class="button primary" on:click=export>{t!("transfer-export")}</button>
            <Report status=exported />
        </section>
        <section class="card stack" aria-labelledby="transfer-import">
            <h2 id="transfer-import">{t!("transfer-elsewhere")}</h2>
            <p>
                {t!("transfer-import-what")} " "
                <a href=urls::manual_topic("back-up")>{t!("transfer-how-merged")}</a>
            </p>
            <label class="button">
                {t!("transfer-import")}
                <input type="file" class="visually-hidden" on:change=import />
            </label>
            <Report status=imported />
        </section>
    }
    .into_any()
}

#[component]
fn Report(status: RwSignal<Status>) -> impl IntoView {
    let content = move || match status.get() {
        Status::Idle => ().into_any(),
        Status::Working(text) => view! { <p class="muted">{text}</p> }.into_any(),
        Status::Refused(why) => view! { <p class="notice error">{say(&why)}</p> }.into_any(),
        Status::Done { headline, gains, notes } => {
            let gains = activities()
                .into_iter()
                .filter_map(|(it, activity)| Some(t!("transfer-gains", activity, list = list(&gains, it)?)));
            let lines = [headline].into_iter().chain(gains).chain(notes);
            view! { <div class="notice">{lines.map(|line| view! { <p>{line}</p> }).collect_view()}</div> }.into_any()
        }
    };
    view! { <div role="status">{content}</div> }
}

/// "2 sets, 1 recording".
fn list(tally: &Tally, activity: Activity) -> Option<String> {
    let counts = tally.messages(activity).map(|count| say(&count));
    Some(counts.collect::<Vec<_>>().join(&t!("list-comma"))).filter(|list| !list.is_empty())
}
