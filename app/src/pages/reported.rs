//! The list, on `/check`, of the questions that players have reported.

use std::collections::BTreeMap;

use leptos::{prelude::*, server_fn::codec::GetUrl};
use oracle_quiz::{
    question_reports::{Remedy, Reported},
    spoilers::{Gate, Shown},
};
use serde::{Deserialize, Serialize};

use crate::{
    api::ApiError,
    quiz::gate::{hidden_question, reading_link, use_gate},
    ui::{book_text, copy, series_title},
    words::{say, t, t_view},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ReportedList {
    /// The most reported comes first.
    pub listed: Vec<Reported>,
    /// How many more there are, which would make the page too long.
    pub more: u32,
    /// How many are about books that couldn't be opened in time.
    pub waiting: u32,
}

pub trait ReportedBackend: Send + Sync {
    fn reported(&self) -> Result<ReportedList, ApiError>;
}

#[server(name = GetReported, endpoint = "reports/list", input = GetUrl, client = crate::api::Timed)]
pub async fn reported() -> Result<ReportedList, ApiError> {
    crate::api::call::<dyn ReportedBackend, _>(|backend| backend.reported()).await
}

pub(super) fn reported_card(ReportedList { listed, more, waiting }: ReportedList) -> AnyView {
    if listed.is_empty() && waiting == 0 {
        return ().into_any();
    }
    let more = (more > 0).then(|| t_view!("check-reported-more", count = more; command = code("chapter-oracle check")));
    let waiting = (waiting > 0).then(|| t!("check-reported-waiting", count = waiting).into_any());
    let mut gates = BTreeMap::new();
    let items = listed.into_iter().map(|reported| {
        let gate = *gates.entry(reported.series.clone()).or_insert_with(|| use_gate(reported.series.clone(), false));
        item(reported, gate)
    });
    let items = items.collect_view();
    view! {
        <section class="card stack">
            <h2>{t!("check-reported")}</h2>
            <p class="small muted">{t_view!("check-reported-how"; command = code("chapter-oracle dismiss NUMBER"))}</p>
            <ul>{items}</ul>
            {more.into_iter().chain(waiting).map(|note| view! { <p class="small muted">{note}</p> }).collect_view()}
        </section>
    }
    .into_any()
}

/// Players can open this page too, so the passage and its chapter are folded away even when they pass the gate.
fn item(reported: Reported, gate: Memo<Option<Gate>>) -> AnyView {
    let Reported { number, count, reason, series_name, file, .. } = reported.clone();
    let question = move || {
        Some(
            gate.read()
                .as_ref()?
                .reported(&reported)
                .map_or_else(|| hidden_question(&reported.series), |it| folded(&it)),
        )
    };
    view! {
        <li>
            <h3>{t!("check-reported-heading", count, reason = say(&reason))}</h3>
            <p class="small muted">{t!("check-reported-place", number = number.to_string(), series = series_title(&series_name), file)}</p>
            {question}
        </li>
    }
    .into_any()
}

fn folded(reported: &Shown<Reported>) -> AnyView {
    let Reported { series, chapter, passage, series_toml, remedies, .. } = Reported::clone(reported);
    let language = reported.language();
    let how = if reported.is_cut() {
        Some(t_view!("spoilers-remedies-hidden"; link = reading_link(&series)))
    } else {
        (!remedies.is_empty())
            .then(|| t_view!("check-reported-add", count = remedies.len() as u32; path = code(&series_toml)))
    };
    view! {
        <details>
            <summary>{t!("check-reported-show")}</summary>
            <div class="stack">
                <blockquote lang=language.tag() dir=language.direction()>{passage}</blockquote>
                <p class="small">{t_view!("check-reported-chapter"; chapter = book_text(&chapter, language))}</p>
                <p class="small">{how}</p>
                {remedies.into_iter().map(remedy).collect_view()}
            </div>
        </details>
    }
    .into_any()
}

fn remedy(Remedy { kind, lines }: Remedy) -> AnyView {
    let (copied, shown) = (RwSignal::new(None), lines.clone());
    let on_click = move |event: leptos::ev::MouseEvent| {
        // The line break keeps the table off the file's last line.
        copied.set(Some(copy(&format!("\n{lines}")) == Ok(true)));
        crate::browser::focus(&event_target(&event));
    };
    let outcome = move || copied.get().map(|copied| if copied { t!("ui-copied") } else { t!("check-copy-failed") });
    view! {
        <div class="remedy">
            <p class="small">
                <b>{say(&kind)}</b>
            </p>
            <pre dir="ltr">{shown}</pre>
            <div class="row">
                <button type="button" class="button" on:click=on_click>
                    {t!("check-copy")}
                </button>
                <span class="small" aria-live="polite">{outcome}</span>
            </div>
        </div>
    }
    .into_any()
}

fn code(text: &str) -> AnyView {
    view! { <code>{text.to_owned()}</code> }.into_any()
}
