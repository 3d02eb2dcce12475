//! The task on show, and the buttons that act on it.

use leptos::prelude::*;
use oracle_study::{Action, Session, Step, Undoable, Volume};

use super::{desk::Desk, exam::Today, sound};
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
    let struggle = move |_| {
        desk.take(Step::Struggled);
        keep_focus(".study-task");
    };
    let randomize = move |_| {
        desk.act(Action::Randomize);
        keep_focus(".study-task");
    };
    // In a mix, another book may have a task although this one has none.
    let is_spent = move || desk.cannot_draw() && !desk.sitting.read().sessions().any(Session::can_draw);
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
    let advice = Memo::new(move |_| desk.sitting.read().advice());
    let can_go_again = move || desk.sitting.read().can_go_again();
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
                    disabled=is_spent
                    on:click=randomize
                >
                    {t!("study-randomize")}
                </button>
                <button type="button" class="button" disabled=move || desk.cannot_draw() on:click=struggle>
                    {t!("study-struggled")}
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
            <Today desk />
        </section>
    }
    .into_any()
}

#[component]
fn Drawn(desk: Desk) -> impl IntoView {
    let shown = Memo::new(move |_| {
        let (numbering, sitting) = (desk.numbering.get(), desk.sitting.read());
        let task = sitting.shown()?;
        let book = sitting.is_mixed().then(|| sitting.id().shown_name());
        let label = numbering.label(task);
        Some((
            book,
            numbering.heading(task.chapter)?.title.clone(),
            label.len() > 7,
            label,
            sitting.wait(task).is_some(),
        ))
    });
    move || {
        match shown.get() {
        Some((book, title, is_long, label, is_back)) => view! {
            {book.map(|book| view! { <p class="eyebrow">{book}</p> })}
            <p class="study-chapter">{title}</p>
            <p class="study-label" class:long=is_long><span class="visually-hidden">{t!("study-before-task")}" "</span><span data-testid="task">{label}</span></p>
            {is_back.then(|| view! { <p class="small muted">{t!("study-struggled-before")}</p> })}
        }
        .into_any(),
        None => view! { <p class="ornament"></p> }.into_any(),
    }
    }
}

/// The tick names its task, and stands apart from the next one.
#[component]
fn LastDone(desk: Desk) -> impl IntoView {
    let news = Memo::new(move |_| {
        let sitting = desk.sitting.read();
        let session = sitting.last_acted();
        let label = |task| session.book().label(task);
        match (session.undoable(), session.just_struggled()) {
            (Some(Undoable::Complete(task)), _) => Some(("✓", t!("study-completed", task = label(task)))),
            (_, Some(task)) => Some(("↻", t!("study-struggled-news", task = label(task), days = session.wait(task)?))),
            _ => None,
        }
    });
    let line = |(stamp, news): (&'static str, String)| {
        view! {
            <p class="study-done">
                <span class="study-stamp" aria-hidden="true">{stamp}</span>
                {news}
            </p>
        }
    };
    view! { <For each=move || news.get() key=Clone::clone children=line /> }.into_any()
}

#[component]
fn UndoButton(desk: Desk) -> impl IntoView {
    let undoable = Memo::new(move |_| {
        let sitting = desk.sitting.read();
        let session = sitting.last_acted();
        let of_task = |task| t!("study-undo-task", task = session.book().label(task));
        match session.undoable() {
            Some(Undoable::Complete(task)) => Some(of_task(task)),
            Some(Undoable::Reset) => Some(t!("study-undo-reset")),
            Some(Undoable::GoAgain) => Some(t!("study-undo-go-again")),
            None => session.just_struggled().map(of_task),
        }
    });
    let label = move || undoable.get().unwrap_or_else(|| t!("study-undo"));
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
