//! Progress, set as a table of contents. Each chapter opens into a grid of its tasks.

use leptos::prelude::*;
use oracle_study::{Action, Heading, Task};

use super::desk::Desk;
use crate::{study::focus_soon, ui::Confirm, words::t};

#[component]
pub fn ProgressList(desk: Desk) -> impl IntoView {
    let done = Memo::new(move |_| desk.sitting.read().progress().done_count());
    let total = move || desk.book.read().task_count();
    let chapters = move || {
        let (id, book, numbering) = (desk.id.get(), desk.book.get(), desk.numbering.read());
        let chapters = book.numbered().zip(numbering.headings());
        let chapters =
            chapters.map(|((number, it), heading)| (id.clone(), number, heading.clone(), it.tasks, it.title.clone()));
        chapters.collect::<Vec<_>>()
    };
    view! {
        <section class="study-section" aria-labelledby="study-progress">
            <div class="study-heading">
                <h2 id="study-progress">{t!("study-progress")}</h2>
                <p class="small muted">{move || t!("study-done-in-book", done = done.get(), count = total())}</p>
            </div>
            <progress
                class="study-total"
                aria-label=t!("study-whole-book")
                max=move || total().max(1)
                value=move || done.get()
            ></progress>
            <ol class="contents">
                <For
                    each=chapters
                    key=Clone::clone
                    children=move |(_, number, heading, tasks, _)| view! { <ChapterProgress desk number heading tasks /> }
                />
            </ol>
            <div class="row end"><ResetButton desk /></div>
        </section>
    }
    .into_any()
}

#[component]
fn ChapterProgress(desk: Desk, number: u32, heading: Heading, tasks: u32) -> impl IntoView {
    let heading = view! {
        <span class="contents-number">{heading.number}</span>
        <span class="contents-title">{heading.title}</span>
    };
    if tasks == 0 {
        return view! { <li class="contents-line muted">{heading} <span class="contents-count">{t!("study-no-tasks")}</span></li> }
            .into_any();
    }
    let state = desk.chapter(number);
    // A book may have 200,000 tasks, so only an open chapter has its grid.
    let is_open = RwSignal::new(false);
    let toggled = move |event| is_open.set(event_target::<web_sys::Element>(&event).has_attribute("open"));
    view! {
        <li>
            <details on:toggle=toggled>
                <summary class="contents-line">
                    {heading}
                    <span class="contents-count">{move || t!("study-done-in-chapter", done = state.get().done.to_string(), tasks = tasks.to_string())}</span>
                    <progress aria-hidden="true" max=tasks value=move || state.get().done></progress>
                </summary>
                <Show when=move || is_open.get()>
                    <TaskGrid desk chapter=number tasks />
                </Show>
            </details>
        </li>
    }
    .into_any()
}

#[component]
fn TaskGrid(desk: Desk, chapter: u32, tasks: u32) -> impl IntoView {
    let done = Memo::new(move |_| desk.sitting.read().progress().done_in(chapter).cloned().unwrap_or_default());
    let numbering = desk.numbering.get_untracked();
    let title = numbering.heading(chapter).map(|heading| heading.title.clone()).unwrap_or_default();
    let boxes = (1..=tasks).map(|number| {
        let task = Task { chapter, number };
        view! {
            <label class="study-box">
                <input
                    type="checkbox"
                    aria-label=t!("study-task-box", task = numbering.label(task))
                    prop:checked=move || done.read().contains(number)
                    on:change=move |event| desk.act(Action::Mark(task, event_target_checked(&event)))
                />
                <span>{numbering.exercise(task)}</span>
            </label>
        }
    });
    let boxes = boxes.collect_view();
    view! { <div class="study-boxes" role="group" aria-label=t!("study-task-boxes", chapter = title)>{boxes}</div> }
}

#[component]
fn ResetButton(desk: Desk) -> impl IntoView {
    let asking = RwSignal::new(false);
    let done = move || desk.sitting.read().progress().done_count();
    let reset = move || {
        desk.act(Action::Reset);
        // That is where the new task and Undo are.
        focus_soon(".study-task");
    };
    let ask = move |_| {
        desk.act(Action::Refresh);
        if desk.sitting.read_untracked().progress().has_work() { asking.set(true) } else { reset() }
    };
    let loss = move || t!("study-reset-loss", count = done(), book = desk.id.get().shown_name());
    view! {
        <button type="button" class="button quiet danger" on:click=ask>{t!("study-reset")}</button>
        <Confirm open=asking title=t!("study-reset-title") action=t!("study-reset") on_confirm=reset>
            <p>{loss}</p>
            <Show when=move || !desk.sitting.read().coming_back().is_empty()>
                <p>{t!("study-reset-struggles")}</p>
            </Show>
        </Confirm>
    }
    .into_any()
}
