//! The tasks that were struggled with, and when each comes back.

use leptos::prelude::*;
use oracle_study::{BookId, Numbering, Sitting, Step, Task};

use super::desk::Desk;
use crate::{study::focus_soon, words::t};

/// How many tasks are listed at first.
const FEW: usize = 5;

#[derive(Clone, PartialEq, Eq)]
struct Line {
    days: u32,
    book: BookId,
    task: Task,
    label: String,
    title: String,
}

fn lines(sitting: &Sitting) -> Vec<Line> {
    let mut lines = Vec::new();
    for session in sitting.sessions() {
        let (book, numbering) = (session.id(), Numbering::of(session.book()));
        for (days, task) in session.coming_back() {
            let title = numbering.heading(task.chapter).map(|heading| heading.title.clone()).unwrap_or_default();
            let title = if sitting.is_mixed() { t!("study-in-book", title, book = book.shown_name()) } else { title };
            lines.push(Line { days, book: book.clone(), task, label: numbering.label(task), title });
        }
    }
    lines.sort_by(|a, b| (a.days, &a.book.name).cmp(&(b.days, &b.book.name)));
    lines
}

#[component]
pub fn ComingBack(desk: Desk) -> impl IntoView {
    let lines = Memo::new(move |_| lines(&desk.sitting.read()));
    let shows_all = RwSignal::new(false);
    let due = move || t!("study-due-count", count = lines.read().iter().filter(|line| line.days == 0).count());
    let entry = move |Line { days, book, task, label, title }: Line| {
        let name = t!("study-try-named", task = &label, title = &title);
        let show = move |_| {
            desk.take(Step::Try(book.clone(), task));
            focus_soon(".study-task");
        };
        view! {
            <li>
                <span><strong>{label}</strong>" "{title}</span>
                <span class="small muted">{t!("study-due-in", days)}</span>
                <button type="button" class="button quiet" aria-label=name on:click=show>{t!("study-try")}</button>
            </li>
        }
    };
    let listed = move || {
        let count = if shows_all.get() { usize::MAX } else { FEW };
        lines.get().into_iter().take(count).map(entry).collect_view()
    };
    let is_cut = move || !shows_all.get() && lines.read().len() > FEW;
    let show_all = move |_| {
        shows_all.set(true);
        focus_soon(format!(".study-due li:nth-child({}) button", FEW + 1));
    };
    view! {
        <Show when=move || !lines.read().is_empty()>
            <section class="study-section" aria-labelledby="study-coming-back">
                <div class="study-heading">
                    <h2 id="study-coming-back">{t!("study-coming-back")}</h2>
                    <p class="small muted">{due}</p>
                </div>
                <ul class="study-due">{listed}</ul>
                <Show when=is_cut>
                    <button type="button" class="button quiet" on:click=show_all>
                        {move || t!("study-show-all", count = lines.read().len())}
                    </button>
                </Show>
            </section>
        </Show>
    }
    .into_any()
}
