//! Take it with you: the page that exports all that this browser holds, and imports it from another.

mod holdings;

use leptos::{prelude::*, task::spawn_local};
use oracle_games::transfer::{Activity, Outcome, Tally};

use crate::{
    browser::{files, storage},
    ui::{InBrowser, Loading, Page, grouped},
    urls,
};

const ACTIVITIES: [(Activity, &str); 3] =
    [(Activity::Quiz, "Quiz"), (Activity::GuessIt, "Guess It"), (Activity::Study, "Study")];

#[derive(Clone)]
enum Status {
    Idle,
    Working(&'static str),
    Done { headline: String, gains: Tally, notes: Vec<String> },
    Refused(String),
}

#[component]
pub fn TransferPage() -> impl IntoView {
    view! {
        <Page title="Take it with you" class="transfer">
            <div class="title-page">
                <h1>"Take it with you"</h1>
                <p class="lede">"What you do here lives in this browser only. One file keeps it safe, or moves it."</p>
            </div>
            <InBrowser fallback=|| view! { <Loading text="Looking in this browser…" /> }>
                <Panels />
            </InBrowser>
        </Page>
    }
    .into_any()
}

#[component]
fn Panels() -> impl IntoView {
    let held = RwSignal::new(None);
    let recount = move || spawn_local(async move { _ = held.try_set(Some(holdings::tally().await)) });
    recount();
    storage::on_change(recount);

    let (exported, imported) = (RwSignal::new(Status::Idle), RwSignal::new(Status::Idle));
    let is_busy = move || [exported, imported].iter().any(|it| matches!(*it.read_untracked(), Status::Working(_)));
    let export = move |_| {
        if is_busy() {
            return;
        }
        exported.set(Status::Working("Packing…"));
        spawn_local(async move {
            exported.try_set(holdings::export().await.map_or_else(Status::Refused, |(name, notes)| Status::Done {
                headline: format!("Exported as {name}."),
                gains: Tally::default(),
                notes,
            }));
        });
    };
    let import = move |event| {
        let Some(file) = files::take_picked(&event).filter(|_| !is_busy()) else { return };
        imported.set(Status::Working("Unpacking…"));
        spawn_local(async move {
            let outcome = holdings::import(&file).await;
            held.try_set(Some(holdings::tally().await));
            imported.try_set(outcome.map_or_else(Status::Refused, |Outcome { gains, notes }| {
                let news = if gains.is_empty() { "has nothing new for this browser" } else { "is imported" };
                Status::Done { headline: format!("{} {news}.", file.name()), gains, notes }
            }));
        });
    };
    let contents = move || {
        let rows = ACTIVITIES.map(|(activity, name)| {
            let counts = held.read().as_ref().map(|tally| list(tally, activity).unwrap_or("Nothing yet".into()));
            view! { <div><dt>{name}</dt><dd>{counts}</dd></div> }
        });
        view! { <dl class="transfer-contents">{rows}</dl> }
    };
    view! {
        <section class="card stack" aria-labelledby="transfer-export">
            <h2 id="transfer-export">"In this browser"</h2>
            {contents}
            <p class="small muted">
                "The file also has your name and settings. It never has the text of your own EPUBs: add those again on \
                the other device, and their scores come back."
            </p>
            <button type="button" class="button primary" on:click=export>"Export everything"</button>
            <Report status=exported />
        </section>
        <section class="card stack" aria-labelledby="transfer-import">
            <h2 id="transfer-import">"From another browser"</h2>
            <p>
                "An import adds to what is here and takes nothing away. Of two best scores the better stays, and the \
                same file can be imported twice. "
                <a href=format!("{}#take-it-with-you", urls::manual())>"How things are merged"</a>
            </p>
            <label class="button">
                "Import a file"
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
        Status::Refused(why) => view! { <p class="notice error">{why}</p> }.into_any(),
        Status::Done { headline, gains, notes } => {
            let gains =
                ACTIVITIES.iter().filter_map(|&(it, name)| Some(format!("New in {name}: {}.", list(&gains, it)?)));
            let lines = [headline].into_iter().chain(gains).chain(notes);
            view! { <div class="notice">{lines.map(|line| view! { <p>{line}</p> }).collect_view()}</div> }.into_any()
        }
    };
    view! { <div role="status">{content}</div> }
}

/// "2 sets, 1 recording".
fn list(tally: &Tally, activity: Activity) -> Option<String> {
    let counts = tally.of_activity(activity).map(|(count, noun)| format!("{} {noun}", grouped(count as u32)));
    Some(counts.collect::<Vec<_>>().join(", ")).filter(|list| !list.is_empty())
}
