//! What the site makes of the library, for its host: the same as `chapter-oracle check` prints.

use leptos::{prelude::*, server_fn::codec::GetUrl};
use oracle_quiz::{
    catalog::Problem,
    report::{ActivityReport, BookReport, Report, SeriesReport},
};

use crate::{
    api::ApiError,
    ui::{Load, Page, count},
    urls,
    words::t,
};

pub trait CheckBackend: Send + Sync {
    fn report(&self) -> Report;
}

#[server(name = GetReport, endpoint = "check", input = GetUrl)]
async fn report() -> Result<Report, ApiError> {
    crate::api::call::<dyn CheckBackend, _>(|backend| Ok(backend.report())).await
}

#[component]
pub fn LibraryCheck() -> impl IntoView {
    let load = Load::rendered(report).keeping_content();
    let content = move |report| view! { <Findings report again=move || load.reload() /> }.into_any();
    view! {
        <Page title="Library check" class="library-check">
            <div class="title-page">
                <h1>"Library check"</h1>
                <p class="lede">"What the site makes of each file in the books folder."</p>
            </div>
            {load.show(t!("loading-shelves"), content)}
        </Page>
    }
    .into_any()
}

#[component]
fn Findings(report: Report, #[prop(into)] again: Callback<()>) -> impl IntoView {
    let (books, problems) = (count(report.book_count(), "book"), count(report.problem_count(), "problem"));
    let mut summary = format!("{books} in {} series, {problems}.", report.series.len());
    if report.waiting() > 0 {
        summary += &format!(" {} still to be read.", count(report.waiting(), "file"));
    }
    let Report { notices, mut series, activities, problems } = report;
    // In a large library, what needs mending must not be lost among the rest.
    series.sort_by_key(|series| series.problems.is_empty());
    view! {
        <div class="stack">
            <div class="row centre">
                <p role="status">{summary}</p>
                <button type="button" class="button" on:click=move |_| again.run(())>
                    "Check again"
                </button>
            </div>
            {notices.into_iter().map(|notice| view! { <p class="notice warning">{notice}</p> }).collect_view()}
            {problem_notices(problems)}
            {series.into_iter().map(series_card).collect_view()}
            {(!activities.is_empty()).then(|| activities_card(activities))}
        </div>
    }
    .into_any()
}

fn series_card(series: SeriesReport) -> impl IntoView {
    let waiting = (series.waiting > 0).then(|| format!("{} still to be read.", count(series.waiting, "file")));
    view! {
        <section class="card stack">
            <h2>
                <a href=urls::series(&series.id)>{series.name}</a>
            </h2>
            {problem_notices(series.problems)}
            <ul>{series.books.into_iter().map(book_item).collect_view()}</ul>
            {waiting.map(|waiting| view! { <p class="small muted">{waiting}</p> })}
        </section>
    }
}

fn book_item(book: BookReport) -> impl IntoView {
    let counts = [count(book.chapters, "chapter"), count(book.passages, "passage"), count(book.blanks, "blank")];
    item(book.title, book.file, counts.join(" · "), book.warnings)
}

fn activities_card(activities: Vec<ActivityReport>) -> impl IntoView {
    let items =
        activities.into_iter().map(|activity| item(activity.title, activity.file, activity.summary, Vec::new()));
    view! {
        <section class="card stack">
            <h2>"Guess It and Study"</h2>
            <ul>{items.collect_view()}</ul>
        </section>
    }
}

fn item(title: String, file: String, facts: String, warnings: Vec<String>) -> impl IntoView {
    let warnings =
        warnings.into_iter().map(|warning| view! { <p class="small caution">{format!("Warning: {warning}")}</p> });
    view! {
        <li>
            <h3>{title}</h3>
            <p class="small">{facts}</p>
            <p class="small muted">{file}</p>
            {warnings.collect_view()}
        </li>
    }
}

fn problem_notices(problems: Vec<Problem>) -> impl IntoView {
    let notice = |Problem { file, message }| {
        view! {
            <p class="notice error">
                <b>{file}</b>
                {format!(": {message}")}
            </p>
        }
    };
    problems.into_iter().map(notice).collect_view()
}
