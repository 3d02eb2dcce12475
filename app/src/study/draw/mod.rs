//! The drawing page.

mod books;
mod card;
mod desk;
mod due;
mod exam;
mod filter;
mod progress;
mod sound;
mod timer;
mod volume;

use leptos::prelude::*;
use oracle_study::Book;

use self::{
    books::{Chooser, Mix},
    card::Card,
    desk::Desk,
    due::ComingBack,
    exam::Exam,
    filter::ChapterFilter,
    progress::ProgressList,
    timer::{Countdown, TimerControls},
    volume::VolumeKnob,
};
use super::{
    built_in_books,
    stored::{StoreFault, TransferLink, shelf},
};
use crate::{
    browser::storage,
    ui::{InBrowser, Load, LoadError, Page, PersistenceNotice, sign},
    words::t,
};

#[component]
pub fn Draw() -> impl IntoView {
    let built_in = Load::rendered(built_in_books);
    let countdown = Countdown::new();
    let title = move || countdown.title().map_or_else(|| t!("site-study"), |time| t!("study-timed-title", time));
    let loading = || sign(t!("loading-study-book"));
    let content = move |built_in: Result<Vec<Book>, LoadError>| {
        view! {
            <InBrowser fallback=loading()>
                <Study built_in=built_in.clone() countdown />
            </InBrowser>
        }
        .into_any()
    };
    view! {
        <Page title class="study">
            <h1 class="visually-hidden">{t!("site-study")}</h1>
            {built_in.show_outcome(loading(), content)}
        </Page>
    }
    .into_any()
}

#[component]
fn Study(built_in: Result<Vec<Book>, LoadError>, countdown: Countdown) -> impl IntoView {
    let unreached = built_in.as_ref().err().map(|error| t!("study-built-in-stale", why = &error.message));
    let Some(desk) = Desk::open(shelf().built_in(built_in.ok())) else {
        return ().into_any();
    };
    desk.keep_bookmark();
    desk.follow_the_day();
    let volume = RwSignal::new(shelf().settings().volume);
    storage::on_change(move || {
        desk.refresh();
        volume.set(shelf().settings().volume);
    });

    let cover = Memo::new(move |_| desk.book.read().cover.clone());
    let backdrop = move || {
        let hide = |event: web_sys::ErrorEvent| event_target::<web_sys::HtmlElement>(&event).set_hidden(true);
        let show = |event| event_target::<web_sys::HtmlElement>(&event).set_hidden(false);
        cover.get().map(|src| {
            view! { <img class="study-backdrop" alt="" referrerpolicy="no-referrer" src=src on:error=hide on:load=show /> }
        })
    };
    let fault = move || desk.fault.get().map(|fault| view! { <StoreFault fault on_afresh=move || desk.refresh() /> });
    let has_chapters = move || desk.book.read().chapters.len() > 1;
    let holds_work = Memo::new(move |held: Option<&bool>| {
        held == Some(&true) || desk.sitting.read().progress().has_work() || shelf().holds_work()
    });
    // The introduction stays for the whole visit, so that the buttons don't move under the thumb.
    let intro = shelf().is_untouched().then(|| {
        view! {
            <section class="study-intro" aria-labelledby="study-intro">
                <h2 id="study-intro">{t!("study-intro-title")}</h2>
                <p class="small">{t!("study-intro")}</p>
            </section>
        }
    });
    view! {
        {backdrop}
        {intro}
        <Chooser desk />
        {fault}
        <Card desk volume />
        <div class="study-tools">
            <TimerControls desk countdown volume />
            <VolumeKnob volume />
        </div>
        <Mix desk />
        <ComingBack desk />
        <Show when=has_chapters>
            <ChapterFilter desk />
        </Show>
        <Exam desk />
        <ProgressList desk />
        {unreached.map(|message| view! { <p class="notice warning">{message}</p> })}
        <Show when=move || holds_work.get()>
            <PersistenceNotice>
                <TransferLink />
            </PersistenceNotice>
        </Show>
    }
    .into_any()
}
