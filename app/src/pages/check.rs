//! What the site makes of the library, for its host: the same as `chapter-oracle check` prints.

use leptos::{prelude::*, server_fn::codec::GetUrl};
use oracle_common::language::TextLanguage;
use oracle_quiz::{
    findings::{ActivityFindings, BookFindings, Fault, Findings, SeriesFindings},
    report::Report,
};
use oracle_words::Message;

use super::reported::{ReportedList, reported, reported_card};
use crate::{
    api::ApiError,
    quiz::stored::device,
    ui::{Load, Page, book_text, is_hydrated, series_title},
    urls,
    words::{say, t, t_view},
};

pub trait CheckBackend: Send + Sync {
    fn findings(&self) -> Findings;
}

#[server(name = GetReport, endpoint = "check", input = GetUrl, client = crate::api::Timed)]
#[allow(dead_code, reason = "only programs and older pages call it")]
async fn report() -> Result<Report, ApiError> {
    crate::api::call::<dyn CheckBackend, _>(|backend| Ok(Report::from(backend.findings()))).await
}

#[server(name = GetFindings, endpoint = "check/findings", input = GetUrl, client = crate::api::Timed)]
async fn findings() -> Result<Findings, ApiError> {
    crate::api::call::<dyn CheckBackend, _>(|backend| Ok(backend.findings())).await
}

/// A store that fails must not hide what is known of the books.
async fn everything() -> Result<(Findings, Result<ReportedList, ApiError>), ApiError> {
    let (found, reported) = futures::future::join(findings(), reported()).await;
    Ok((found?, reported))
}

#[component]
pub fn LibraryCheck() -> impl IntoView {
    let load = Load::rendered(everything).keeping_content();
    let content = move |(found, reported)| view! { <Overview found reported again=move || load.reload() /> }.into_any();
    view! {
        <Page title=t!("check-title") class="library-check">
            <div class="title-page">
                <h1>{t!("check-title")}</h1>
                <p class="lede">{t!("check-lede")}</p>
            </div>
            {load.show(t!("loading-shelves"), content)}
        </Page>
    }
    .into_any()
}

#[component]
fn Overview(
    found: Findings,
    reported: Result<ReportedList, ApiError>,
    #[prop(into)] again: Callback<()>,
) -> impl IntoView {
    let Findings { notices, mut series, activities, problems } = found;
    let books: usize = series.iter().map(|series| series.books.len()).sum();
    let in_series: usize = series.iter().map(|series| series.problems.len()).sum();
    let summary =
        t!("check-summary", books, series = series.len(), problems = notices.len() + problems.len() + in_series);
    let waiting =
        still_to_read(series.iter().map(|series| series.waiting).sum()).map(|waiting| view! { " " {waiting} });
    let failure = |error| view! { <p class="notice error">{say(&error)}</p> }.into_any();
    // In a large library, what needs mending must not be lost among the rest.
    series.sort_by_key(|series| series.problems.is_empty());
    view! {
        <div class="stack">
            <div class="row centre">
                <p role="status">{summary} {waiting}</p>
                <button type="button" class="button" on:click=move |_| again.run(())>
                    {t!("check-again")}
                </button>
            </div>
            {notices.into_iter().map(|notice| view! { <p class="notice warning">{say(&notice)}</p> }).collect_view()}
            {problem_notices(problems)}
            {reported.map_or_else(failure, reported_card)}
            {series.into_iter().map(series_card).collect_view()}
            {(!activities.is_empty()).then(|| activities_card(activities))}
        </div>
    }
    .into_any()
}

fn still_to_read(count: u32) -> Option<String> {
    (count > 0).then(|| t!("check-waiting", count))
}

fn series_card(series: SeriesFindings) -> impl IntoView {
    let (waiting, id, hydrated) = (still_to_read(series.waiting), series.id.clone(), is_hydrated());
    // A warning may quote a chapter's title or a line of text, and only the browser knows what its player has read.
    let may_quote = Memo::new(move |_| hydrated.get() && !device().may_have_limit(&id));
    view! {
        <section class="card stack">
            <h2>
                <a href=urls::series(&series.id)>{series_title(&series.name)}</a>
            </h2>
            {problem_notices(series.problems)}
            <ul>{series.books.into_iter().map(|book| book_item(book, may_quote)).collect_view()}</ul>
            {waiting.map(|waiting| view! { <p class="small muted">{waiting}</p> })}
        </section>
    }
}

fn book_item(book: BookFindings, may_quote: Memo<bool>) -> impl IntoView {
    let counts = t!("check-book-counts", chapters = book.chapters, passages = book.passages, blanks = book.blanks);
    let title = book_text(&book.title, TextLanguage::of(book.language.as_deref()));
    let warnings = move || match may_quote.get() {
        true => book.warnings.iter().map(|warning| t!("check-warning", warning)).collect(),
        false if book.warnings.is_empty() => Vec::new(),
        false => vec![t!("check-warnings-hidden", count = book.warnings.len())],
    };
    let warnings =
        move || warnings().into_iter().map(|text| view! { <p class="small caution">{text}</p> }).collect_view();
    item(title, book.file, counts, warnings.into_any())
}

fn activities_card(activities: Vec<ActivityFindings>) -> impl IntoView {
    let items = activities
        .into_iter()
        .map(|activity| item(activity.title.into_any(), activity.file, say(&activity.summary), ().into_any()));
    view! {
        <section class="card stack">
            <h2>{t!("check-activities")}</h2>
            <ul>{items.collect_view()}</ul>
        </section>
    }
}

fn item(title: AnyView, file: String, facts: String, warnings: AnyView) -> impl IntoView {
    view! {
        <li>
            <h3>{title}</h3>
            <p class="small">{facts}</p>
            <p class="small muted">{file}</p>
            {warnings}
        </li>
    }
}

/// The messages are those of the command line, which puts what is to be typed between backticks.
fn with_code(message: &Message) -> impl IntoView + use<> {
    let words = say(message);
    let (mut parts, mut rest) = (Vec::new(), words.as_str());
    while let Some((text, after)) = rest.split_once('`')
        && let Some((code, after)) = after.split_once('`')
    {
        parts.push((text.to_owned(), view! { <code>{code.to_owned()}</code> }));
        rest = after;
    }
    (parts, rest.to_owned())
}

fn problem_notices(problems: Vec<Fault>) -> impl IntoView {
    let notice = |fault: Fault| {
        let file = say(&fault.subject());
        let text = t_view!("check-problem"; file = view! { <b>{file}</b> }, problem = with_code(&fault.message));
        view! { <p class="notice error">{text}</p> }
    };
    problems.into_iter().map(notice).collect_view()
}
