//! The tick boxes that say which chapters are drawn from.

use leptos::prelude::*;
use oracle_study::{Action, ranges};

use super::desk::Desk;
use crate::words::{say, t};

#[component]
pub fn ChapterFilter(desk: Desk) -> impl IntoView {
    let last = Memo::new(move |_| desk.book.read().chapters.len() as u32);
    let (range, refusal) = (RwSignal::new(String::new()), RwSignal::new(None));
    let clear = move || {
        range.set(String::new());
        refusal.set(None);
    };
    Effect::watch(move || desk.id.track(), move |(), _, _| clear(), false);
    let tick = move |action| {
        clear();
        desk.act(action);
    };
    let tick_range = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let chapters = ranges::read_printed(&range.get_untracked(), &desk.numbering.read_untracked());
        refusal.set(chapters.map(|chapters| desk.act(Action::TickOnly(chapters))).err());
    };
    view! {
        <section class="study-section" aria-labelledby="study-chapters">
            <div class="study-heading">
                <h2 id="study-chapters">{t!("study-chapters")}</h2>
                <button type="button" class="button quiet" on:click=move |_| tick(Action::TickAll)>{t!("study-tick-all")}</button>
                <button type="button" class="button quiet" on:click=move |_| tick(Action::TickOnly([].into()))>
                    {t!("study-tick-none")}
                </button>
            </div>
            <div class="study-boxes">
                <For each=move || 1..=last.get() key=|&number| number let:number>
                    <ChapterBox desk number />
                </For>
            </div>
            <form class="study-range" on:submit=tick_range>
                <label for="study-range">{t!("study-only-chapters")}</label>
                <input
                    id="study-range"
                    placeholder=t!("study-range-example")
                    autocomplete="off"
                    aria-invalid=move || refusal.read().is_some().then_some("true")
                    bind:value=range
                />
                <button type="submit" class="button">{t!("study-tick")}</button>
            </form>
            {move || refusal.get().map(|refusal| view! { <p class="notice error" role="alert">{say(&refusal)}</p> })}
        </section>
    }
    .into_any()
}

#[component]
fn ChapterBox(desk: Desk, number: u32) -> impl IntoView {
    let state = desk.chapter(number);
    let heading = Memo::new(move |_| desk.numbering.read().heading(number).cloned());
    let title = move || heading.get().map(|heading| heading.title).unwrap_or_default();
    let printed = move || heading.get().and_then(|heading| heading.number);
    let label = move || printed().map_or_else(title, |number| t!("study-chapter-box", number, title = title()));
    // A preface or an index has neither a number to show nor anything to draw.
    let is_idle = move || printed().is_none() && state.get().tasks == 0;
    let is_wide = move || printed().is_none_or(|number| number.len() > 4);
    view! {
        <label class="study-box" class:wide=is_wide class:idle=is_idle title=title>
            <input
                type="checkbox"
                aria-label=label
                prop:checked=move || state.get().is_eligible()
                disabled=move || state.get().is_exhausted()
                on:change=move |event| desk.act(Action::Tick(number, event_target_checked(&event)))
            />
            <span>{move || printed().unwrap_or_else(title)}</span>
        </label>
    }
    .into_any()
}
