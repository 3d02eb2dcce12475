//! Homework on a book. The server judges each move, and sends only what the play screen shows.

use leptos::{prelude::*, task::spawn_local};
use oracle_homework::calls::Step;
use oracle_quiz::engine::{Action, QuestionView, RunView};
use oracle_words::msg;

use super::{plain_page, sitting::Sitting};
use crate::{
    areas::scoped,
    homework::calls::{self, SendStep},
    outbox,
    quiz::{Game, Table, stored::device},
    ui::Page,
    words::{say, t},
};

#[component]
pub fn Passages(sitting: Sitting) -> impl IntoView {
    let screen = Memo::new(move |_| sitting.position.with(|position| (position.attempt, position.run.is_some())));
    let may_spoil = sitting.position.with_untracked(|position| {
        let is_new = position.moves == 0 && !position.is_finished;
        is_new && position.run.as_ref().is_some_and(|run| device().may_have_limit(&run.series_id))
    });
    let is_warning = RwSignal::new(may_spoil);
    move || match screen.with(|_| sitting.position.read_untracked().run.clone()) {
        Some(_) if is_warning.get() => spoiler_warning(sitting, is_warning),
        Some(run) => view! { <Playing sitting run /> }.into_any(),
        None => view! { <Done sitting /> }.into_any(),
    }
}

/// A guest can't fetch the series, so there is no telling where their limit lies, and any limit is warned of.
fn spoiler_warning(sitting: Sitting, is_warning: RwSignal<bool>) -> AnyView {
    let content = view! {
        <p class="notice warning" data-testid="spoiler-warning">{t!("hw-spoilers")}</p>
        <button type="button" class="button primary" on:click=move |_| is_warning.set(false)>{t!("hw-start")}</button>
    };
    plain_page(sitting.title.get_value(), content.into_any())
}

#[component]
fn Playing(sitting: Sitting, run: RunView) -> impl IntoView {
    let (series, shown) = (run.series_id.clone(), RwSignal::new(run));
    Effect::new(move || {
        if let Some(run) = sitting.position.get().run.filter(|run| *run != *shown.read_untracked()) {
            shown.set(run);
        }
    });
    let act = move |action: Action| {
        let has_more = matches!(&shown.read_untracked().question, Some(QuestionView::Pin(pin)) if pin.can_show_more);
        if sitting.is_waiting() {
            outbox::hurry();
        } else if action != Action::AddWord || has_more {
            let (attempt, number) = sitting.position.with_untracked(|position| (position.attempt, position.moves));
            let step = Step { pupil: sitting.pupil, attempt, number, action };
            sitting.send(&SendStep { step }, msg!("hw-answer-missing", title = sitting.title.get_value()));
        }
    };
    let (no_failure, no_retry) = (RwSignal::new(None).read_only(), Callback::new(|()| ()));
    // There is one book, so no cover is ever shown.
    let game = Game::new(shown.read_only(), Callback::new(act), no_failure, no_retry).for_guests(String::new());
    let page = view! {
        <Page title=sitting.title.get_value() series class="play" bare=true>
            {sitting.name_line()}
            <div class="hw-hindrance" role="status"><outbox::Status parcel=sitting.parcel /></div>
            <Table game />
        </Page>
    };
    scoped("quiz", None, page)
}

#[component]
fn Done(sitting: Sitting) -> impl IntoView {
    let failure = RwSignal::new(None);
    let practise = move |_| {
        spawn_local(async move {
            match calls::practise(sitting.pupil).await {
                Ok(position) => sitting.move_to(position),
                Err(error) => _ = failure.try_set(Some(say(&error))),
            }
        });
    };
    let practice = sitting.position.read_untracked().practice;
    let content = view! {
        {sitting.receipt()}
        {practice.map(|points| view! { <p>{t!("hw-practice-score", points)}</p> })}
        {move || failure.get().map(|text| view! { <p class="notice error" role="alert">{text}</p> })}
        <button type="button" class="button" on:click=practise>{t!("hw-practise")}</button>
        {sitting.name_line()}
    };
    plain_page(sitting.title.get_value(), content.into_any())
}
