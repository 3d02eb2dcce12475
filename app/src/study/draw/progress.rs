//! Progress, set as a table of contents. Each chapter opens into a grid of its tasks.

use leptos::prelude::*;
use oracle_study::{Action, Task};

use super::desk::Desk;
use crate::words::t;

#[component]
pub fn ProgressList(desk: Desk) -> impl IntoView {
    let done = Memo::new(move |_| desk.session.read().progress().done_count());
    let total = move || desk.book.read().task_count();
    let chapters = move || {
        let (id, book) = (desk.id.get(), desk.book.get());
        let chapters = book.numbered().map(|(number, it)| (id.clone(), number, it.title.clone(), it.tasks));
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
                    children=move |(_, number, title, tasks)| view! { <ChapterProgress desk number title tasks /> }
                />
            </ol>
        </section>
    }
    .into_any()
}

#[component]
fn ChapterProgress(desk: Desk, number: u32, title: String, tasks: u32) -> impl IntoView {
    let heading = view! {
        <span class="contents-number">{number}</span>
        <span class="contents-title">{title}</span>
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
    let done = Memo::new(move |_| desk.session.read().progress().done_in(chapter).cloned().unwrap_or_default());
    let book = desk.book.get_untracked();
    let boxes = (1..=tasks).map(|number| {
        let task = Task { chapter, number };
        view! {
            <label class="study-box">
                <input
                    type="checkbox"
                    aria-label=t!("study-task-box", task = book.label(task))
                    prop:checked=move || done.read().contains(number)
                    on:change=move |event| desk.act(Action::Mark(task, event_target_checked(&event)))
                />
                <span>{number}</span>
            </label>
        }
    });
    let boxes = boxes.collect_view();
    view! { <div class="study-boxes" role="group" aria-label=t!("study-task-boxes", chapter = chapter.to_string())>{boxes}</div> }
}
