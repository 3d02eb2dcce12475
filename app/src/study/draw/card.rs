//! The task on show, and the buttons that act on it.

use leptos::prelude::*;
use oracle_study::{Action, Undoable, Volume};

use super::{desk::Desk, sound};
use crate::{
    study::keep_focus,
    words::{say, t},
};

#[component]
pub fn Card(desk: Desk, volume: RwSignal<Volume>) -> impl IntoView {
    let complete = move |_| {
        desk.act(Action::Complete);
        sound::play(sound::COMPLETION, volume.get_untracked());
        keep_focus(".study-task");
    };
    // A key that is held down would complete tasks unseen.
    let ignore_repeats = |event: leptos::ev::KeyboardEvent| {
        if event.repeat() && event.key() == "Enter" {
            event.prevent_default();
        }
    };
    let go_again = move |_| {
        desk.act(Action::GoAgain);
        keep_focus(".study-task");
    };
    let advice = Memo::new(move |_| desk.session.read().advice());
    let can_go_again = move || desk.session.read().can_go_again();
    let source = move || {
        let source = desk.book.read().source.clone();
        source.map(
            |href| view! { <a class="small" href=href target="_blank" rel="noreferrer">{t!("study-get-book")}</a> },
        )
    };
    view! {
        <section class="study-card" aria-label=t!("study-your-task") on:keydown=ignore_repeats>
            <div class="study-task" role="status" tabindex="-1">
                // A new element for each draw, so that even the same task again is shown and read out as new.
                <For each=move || [desk.draw.get()] key=Clone::clone children=move |_| view! { <Drawn desk /> } />
                {move || advice.get().map(|advice| view! { <p class="lede">{say(&advice)}</p> })}
            </div>
            <Show when=can_go_again>
                <button type="button" class="button primary" on:click=go_again>{t!("study-go-again")}</button>
            </Show>
            <div class="study-actions">
                <button
                    type="button"
                    class="button"
                    disabled=move || desk.cannot_draw()
                    on:click=move |_| desk.act(Action::Randomize)
                >
                    {t!("study-randomize")}
                </button>
                <button type="button" class="button primary" disabled=move || desk.cannot_draw() on:click=complete>
                    {t!("study-complete")}
                </button>
            </div>
            <div class="row centre">
                <LastDone desk />
                <UndoButton desk />
                {source}
            </div>
        </section>
    }
    .into_any()
}

#[component]
fn Drawn(desk: Desk) -> impl IntoView {
    let shown = Memo::new(move |_| {
        let (task, numbering) = (desk.session.read().shown()?, desk.numbering.read());
        let label = numbering.label(task);
        Some((numbering.heading(task.chapter)?.title.clone(), label.len() > 7, label))
    });
    move || {
        match shown.get() {
        Some((title, is_long, label)) => view! {
            <p class="study-chapter">{title}</p>
            <p class="study-label" class:long=is_long><span class="visually-hidden">{t!("study-before-task")}" "</span><span data-testid="task">{label}</span></p>
        }
        .into_any(),
        None => view! { <p class="ornament"></p> }.into_any(),
    }
    }
}

/// The tick names its task, and stands apart from the next one.
#[component]
fn LastDone(desk: Desk) -> impl IntoView {
    let label = Memo::new(move |_| match desk.session.read().undoable() {
        Some(Undoable::Complete(task)) => Some(desk.numbering.read().label(task)),
        _ => None,
    });
    let line = |task: String| {
        view! {
            <p class="study-done">
                <span class="study-stamp" aria-hidden="true">"✓"</span>
                {t!("study-completed", task)}
            </p>
        }
    };
    view! { <For each=move || label.get() key=Clone::clone children=line /> }.into_any()
}

#[component]
fn UndoButton(desk: Desk) -> impl IntoView {
    let undoable = Memo::new(move |_| desk.session.read().undoable());
    let label = move || match undoable.get() {
        Some(Undoable::Complete(task)) => t!("study-undo-task", task = desk.numbering.read().label(task)),
        Some(Undoable::Reset) => t!("study-undo-reset"),
        Some(Undoable::GoAgain) => t!("study-undo-go-again"),
        None => t!("study-undo"),
    };
    view! {
        // Not `disabled`, which would drop the focus at each press.
        <button
            type="button"
            class="button quiet"
            aria-disabled=move || undoable.get().is_none().then_some("true")
            on:click=move |_| desk.act(Action::Undo)
        >
            {label}
        </button>
    }
    .into_any()
}
