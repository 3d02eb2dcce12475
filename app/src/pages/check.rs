//! What the site makes of the library, for its host: the same as `chapter-oracle check` prints.

use leptos::{prelude::*, server_fn::codec::GetUrl};
use oracle_quiz::{
    catalog::Problem,
    report::{ActivityReport, BookReport, Report, SeriesReport},
};

use super::reported::{ReportedList, reported, reported_card};
use crate::{
    api::ApiError,
    quiz::stored::device,
    ui::{Load, Page, is_hydrated},
    urls,
    words::{say, t, t_view},
};

pub trait CheckBackend: Send + Sync {
    fn report(&self) -> Report;
}

#[server(name = GetReport, endpoint = "check", input = GetUrl, client = crate::api::Timed)]
async fn report() -> Result<Report, ApiError> {
    crate::api::call::<dyn CheckBackend, _>(|backend| Ok(backend.report())).await
}

/// A store that fails must not hide what is known of the books.
async fn findings() -> Result<(Report, Result<ReportedList, ApiError>), ApiError> {
    let (report, reported) = futures::future::join(report(), reported()).await;
    Ok((report?, reported))
}

#[component]
pub fn LibraryCheck() -> impl IntoView {
    let load = Load::rendered(findings).keeping_content();
    let content =
        move |(report, reported)| view! { <Findings report reported again=move || load.reload() /> }.into_any();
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
fn Findings(
    report: Report,
    reported: Result<ReportedList, ApiError>,
    #[prop(into)] again: Callback<()>,
) -> impl IntoView {
    let (books, problems) = (report.book_count(), report.problem_count());
    let summary = t!("check-summary", books, series = report.series.len() as u32, problems);
    let waiting = still_to_read(report.waiting()).map(|waiting| view! { " " {waiting} });
    let failure = |error| view! { <p class="notice error">{say(&error)}</p> }.into_any();
    let Report { notices, mut series, activities, problems } = report;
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
            {notices.into_iter().map(|notice| view! { <p class="notice warning">{notice}</p> }).collect_view()}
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

fn series_card(series: SeriesReport) -> impl IntoView {
    let (waiting, id, hydrated) = (still_to_read(series.waiting), series.id.clone(), is_hydrated());
    // A warning may quote a chapter's title or a line of text, and only the browser knows what its player has read.
    let may_quote = Memo::new(move |_| hydrated.get() && !device().may_have_limit(&id));
    view! {
        <section class="card stack">
            <h2>
                <a href=urls::series(&series.id)>{series.name}</a>
            </h2>
            {problem_notices(series.problems)}
            <ul>{series.books.into_iter().map(|book| book_item(book, may_quote)).collect_view()}</ul>
            {waiting.map(|waiting| view! { <p class="small muted">{waiting}</p> })}
        </section>
    }
}

fn book_item(book: BookReport, may_quote: Memo<bool>) -> impl IntoView {
    let counts = t!("check-book-counts", chapters = book.chapters, passages = book.passages, blanks = book.blanks);
    let warnings = move || match may_quote.get() {
        true => book.warnings.iter().map(|warning| t!("check-warning", warning)).collect(),
        false if book.warnings.is_empty() => Vec::new(),
        false => vec![t!("check-warnings-hidden", count = book.warnings.len())],
    };
    let warnings =
        move || warnings().into_iter().map(|text| view! { <p class="small caution">{text}</p> }).collect_view();
    item(book.title, book.file, counts, warnings.into_any())
}

fn activities_card(activities: Vec<ActivityReport>) -> impl IntoView {
    let items =
        activities.into_iter().map(|activity| item(activity.title, activity.file, activity.summary, ().into_any()));
    view! {
        <section class="card stack">
            <h2>{t!("check-activities")}</h2>
            <ul>{items.collect_view()}</ul>
        </section>
    }
}

fn item(title: String, file: String, facts: String, warnings: AnyView) -> impl IntoView {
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
fn with_code(message: &str) -> impl IntoView + use<> {
    let (mut parts, mut rest) = (Vec::new(), message);
    while let Some((text, after)) = rest.split_once('`')
        && let Some((code, after)) = after.split_once('`')
    {
        parts.push((text.to_owned(), view! { <code>{code.to_owned()}</code> }));
        rest = after;
    }
    (parts, rest.to_owned())
}

fn problem_notices(problems: Vec<Problem>) -> impl IntoView {
    let notice = |Problem { file, message }| {
        let text = t_view!("check-problem"; file = view! { <b>{file}</b> }, problem = with_code(&message));
        view! { <p class="notice error">{text}</p> }
    };
    problems.into_iter().map(notice).collect_view()
}
