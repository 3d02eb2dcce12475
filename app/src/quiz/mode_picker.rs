//! A series' title page: Pinpoint first, then the daily and the rest, the classic modes, and its books.

use std::sync::Arc;

use leptos::prelude::*;
use oracle_quiz::{
    catalog::{Series, has_boards, is_own},
    engine::{Level, Mode},
    findings::Fault,
    made_up::home_of,
    play::ModeStatus,
    scores::BoardId,
};
use oracle_words::Message;

use super::{
    Slot,
    covers::Covers,
    left_runs::end_timed_out_runs,
    pinpoint_card::PinpointCard,
    reading,
    scope::{Opening, series_page},
    shelves::{self, BookList},
    stored::device,
    wait_setting::WaitSetting,
};
use crate::{
    api::ApiError,
    books::use_books,
    browser::storage,
    homework,
    ui::{Load, PageTitle, Unfurl, series_text, series_title},
    urls,
    words::{say, t},
};

#[component]
pub fn ModePicker() -> impl IntoView {
    series_page("series-page wide", false, |scope, series| {
        if !cfg!(feature = "ssr") {
            end_timed_out_runs();
            use_books().prefetch_run(&series, device().reading_limit(&series));
        }
        let books = series.books.len() as u32;
        let covers = series.books.iter().filter(|book| book.has_cover).map(|book| book.file.clone()).collect();
        let facts = t!(
            "modes-facts",
            books = t!("book-count", count = books),
            passages = t!("passage-count", count = series.manifest.passages_in_play())
        );
        // One book leaves nothing to choose in Specific Books.
        let offered = Mode::ALL.into_iter().filter(|mode| !(mode.has_ticks() && books == 1));
        let modes = offered.map(|mode| view! { <ModeCard series=series.clone() mode /> }).collect_view();
        let has_passages = Level::Standard.rules().kind.why_none(&series.manifest).is_none();
        view! {
            <PageTitle text=series_title(&series.name) />
            <Unfurl title=t!("modes-link-title", series = series_title(&series.name)) description=t!("modes-link-description") />
            <div class="series-head">
                <Covers series=series.id.clone() name=series.name.clone() covers />
                <div class="series-head-text">
                    <h1>{series_text(&series.name, series.language())}</h1>
                    <p class="muted small">{facts}</p>
                    {(books > 0).then(|| view! { <Progress opening=scope.opening.into() books is_own=series.is_own() /> })}
                </div>
            </div>
            <div class="stack">
                {has_passages.then(|| view! { <PinpointCard series=series.clone() /> })}
                <Extras series=series.clone() />
                <section class="classic" aria-labelledby="classic">
                    <h2 id="classic">{t!("modes-classic")}</h2>
                    <ol class="modes" aria-label=t!("modes-list")>
                        {modes}
                    </ol>
                    <WaitSetting />
                </section>
                <BookList series=series.clone() />
                {(!series.problems.is_empty()).then(|| problems(series.clone()))}
            </div>
        }
        .into_any()
    })
}

#[component]
fn Progress(opening: Signal<Opening>, books: u32, is_own: bool) -> impl IntoView {
    let done = move || match opening.get() {
        Opening { is_cut_short: true, .. } => books,
        Opening { opened, failed, .. } => opened + failed,
    };
    let text = move || match opening.get() {
        Opening { is_cut_short: true, .. } if !is_own => t!("modes-needs-network"),
        Opening { opened, .. } if done() < books => t!("modes-opening", opened, books),
        Opening { failed: 0, .. } => String::new(),
        Opening { failed, .. } => t!("modes-not-opened", count = failed),
    };
    view! {
        <div class="opening" data-testid="opening" class:done=move || done() == books>
            <progress hidden=move || done() == books max=books value=move || opening.get().opened aria-label=t!("modes-opened-label")></progress>
            <p class="muted">{text}</p>
        </div>
    }
}

fn why_not(series: &Series, mode: Mode) -> Option<String> {
    if series.books.is_empty() {
        return Some(t!("modes-no-books"));
    }
    mode.rules().kind.why_none(&series.manifest).as_ref().map(say)
}

#[component]
fn ModeCard(series: Arc<Series>, mode: Mode) -> impl IntoView {
    let test_id = format!("mode-{}", mode.id());
    if let Some(reason) = why_not(&series, mode) {
        return view! {
            <li>
                <div class="mode unavailable" data-testid=test_id aria-disabled="true">
                    <span class="mode-name">{say(&mode.title())}</span>
                    <span class="mode-description">{reason}</span>
                </div>
            </li>
        }
        .into_any();
    }
    let status = RwSignal::new(ModeStatus::default());
    let kept = series.clone();
    Effect::new(move || {
        status.set(device().mode_status(&kept, mode));
        let kept = kept.clone();
        storage::on_change(move || status.set(device().status(&kept, Slot::Mode(mode))));
    });
    let description = say(&mode.description_for(series.books.len()));
    let address = move || {
        let needs_ticks = mode.has_ticks() && status.get().resumes_at.is_none();
        if needs_ticks { urls::book_ticks(&series.id) } else { urls::play(&series.id, mode) }
    };
    let note = move || match status.get() {
        ModeStatus { resumes_at: Some(score), .. } => {
            Some(view! { <span class="tag">{t!("modes-resume", points = score.in_words())}</span> })
        }
        ModeStatus { best, .. } => best.map(|score| view! { <span class="mode-best">{t!("modes-best", score)}</span> }),
    };
    view! {
        <li>
            <a class="mode" data-testid=test_id href=address>
                <span class="mode-name">{say(&mode.title())}</span>
                {note}
                <span class="mode-description">{description}</span>
            </a>
        </li>
    }
    .into_any()
}

/// The other ways to play. They come after Pinpoint, so that a newcomer first sees one clear way to start.
#[component]
fn Extras(series: Arc<Series>) -> impl IntoView {
    let spoilers = RwSignal::new(t!("modes-no-spoilers-off"));
    let kept = series.clone();
    Effect::new(move || spoilers.set(limit_note(&kept).unwrap_or_else(|| t!("modes-no-spoilers-off"))));
    let extra = |address: String, name: String, note: TextProp| {
        let is_daily = address == urls::daily(&series.id);
        view! {
            <li>
                <a href=address data-testid=is_daily.then_some("mode-daily")><strong>{name}</strong> " " <span>{move || note.get()}</span></a>
            </li>
        }
    };
    let (id, is_hosted) = (&series.id, has_boards(&series.id));
    let extras = [
        is_hosted.then(|| extra(urls::daily(id), t!("modes-daily"), t!("modes-daily-note").into())),
        is_hosted
            .then(|| extra(urls::board_of(&BoardId::pinpoint(id)), t!("modes-boards"), t!("modes-boards-note").into())),
        Some(extra(urls::map(id), t!("map-title"), t!("modes-map-note").into())),
        Some(extra(urls::no_spoilers(id), t!("reading-title"), (move || spoilers.get()).into())),
    ];
    let room = (!is_own(id)).then(|| view! {
        <li class="room-offer">
            <a href=urls::new_room(id) data-testid="room-make"><strong>{t!("room-title")}</strong> " " <span>{t!("room-offer")}</span></a>
        </li>
    });
    let homework = home_of(&series, 0).filter(|_| is_hosted && homework::is_on()).map(|(home, key)| {
        view! {
            <li class="room-offer">
                <a href=urls::homework_on_book(home, key)><strong>{t!("hw-homework")}</strong> " " <span>{t!("hw-offer-book")}</span></a>
            </li>
        }
    });
    (!series.books.is_empty()).then(|| view! { <ul class="extras">{extras} {room} {homework}</ul> }.into_any())
}

/// `None` while nothing is kept from the player.
fn limit_note(series: &Series) -> Option<String> {
    let reading = device().reading_of(series)?;
    let (read, total) = reading::chapter_counts(series, &reading.limit(series)?);
    let is_in_doubt = (0..series.books.len() as u32).any(|book| reading.is_in_doubt(series, book));
    Some(if is_in_doubt { t!("modes-no-spoilers-doubt") } else { t!("modes-no-spoilers-on", read, total) })
}

/// The series has its problems in English, which has to do when the server can't be asked for their messages.
fn problems(series: Arc<Series>) -> AnyView {
    let faults = Load::in_browser(move || {
        let series = series.clone();
        async move {
            let asked = if series.is_own() { None } else { shelves::calls::faults(series.id.clone()).await.ok() };
            let as_it_is = series.problems.iter().map(|it| Fault::new(it.file.clone(), Message::verbatim(&it.message)));
            Ok::<Vec<_>, ApiError>(asked.filter(|faults| !faults.is_empty()).unwrap_or_else(|| as_it_is.collect()))
        }
    });
    faults.show_outcome(
        || (),
        |faults| {
            let item = |fault: Fault| view! { <dt>{say(&fault.subject())}</dt> <dd>{say(&fault.message)}</dd> };
            view! {
                <section class="notice warning problems" aria-labelledby="problems">
                    <h2 id="problems">{t!("modes-problems")}</h2>
                    <dl>{faults.unwrap_or_default().into_iter().map(item).collect_view()}</dl>
                </section>
            }
            .into_any()
        },
    )
}
