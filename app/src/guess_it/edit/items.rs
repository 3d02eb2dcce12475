//! The list of items, a page at a time, and the box that takes many at once.

use leptos::{html, prelude::*};
use oracle_guess_it::{Item, Kind, limits, paste};

use super::{Draft, clip::ClipDialog, fault, noun};
use crate::ui::count;

const PAGE: usize = 20;
const REFUSALS_SHOWN: usize = 10;

#[component]
pub fn Items(draft: Draft) -> impl IntoView {
    let length = Memo::new(move |_| draft.set.read().items.len());
    let asked_page = RwSignal::new(0);
    let last_page = move || length.get().saturating_sub(1) / PAGE;
    let page = Memo::new(move |_| asked_page.get().min(last_page()));
    Effect::new(move || {
        if let Some(index) = draft.wanted_item.get() {
            asked_page.set(index / PAGE);
        }
    });
    // A view that reads a memo after one that is made from it misses changes, so `length` always comes first.
    let shown = move || {
        let length = length.get();
        page.get() * PAGE..length.min((page.get() + 1) * PAGE)
    };
    let recording = RwSignal::new(None);

    let add = move |_| {
        draft.set.write().items.push(Item::default());
        draft.wanted_item.set(length.get().checked_sub(1));
    };
    let pager = move || {
        let turn = move |label: &'static str, to: fn(usize) -> usize| {
            let turn = move |_| asked_page.set(to(page.get()).min(last_page()));
            view! { <button type="button" class="button quiet" on:click=turn>{label}</button> }
        };
        let place = move || format!("{} to {} of {}", shown().start + 1, shown().end, length.get());
        view! {
            <div class="row gi-pager">
                {turn("First", |_| 0)} {turn("Previous", |page| page.saturating_sub(1))}
                <span class="small muted" role="status">{place}</span>
                {turn("Next", |page| page + 1)} {turn("Last", |_| usize::MAX)}
            </div>
        }
    };
    let advice = move || match draft.kind.get() {
        Kind::Sentences => "Each word is a blank. Slashes divide a word into several: un/break/able.",
        Kind::Wordle => "A word has 4 to 8 letters.",
    };
    view! {
        <section class="stack" aria-labelledby="gi-items">
            <h2 id="gi-items">{move || format!("{}s", noun(draft.kind.get()))}</h2>
            <p class="small muted">{advice}</p>
            <ol class="gi-items">
                <For each=shown key=|&index| index let:index>
                    <Row draft index recording />
                </For>
            </ol>
            <Show when=move || { length.get() > PAGE }>{pager}</Show>
            <div class="row">
                <button type="button" class="button" on:click=add>
                    {move || format!("Add a {}", noun(draft.kind.get()).to_lowercase())}
                </button>
            </div>
            <PasteBox draft />
            <ClipDialog draft item=recording />
        </section>
    }
    .into_any()
}

/// Shows whichever item stands at `index`.
#[component]
fn Row(draft: Draft, index: usize, recording: RwSignal<Option<usize>>) -> impl IntoView {
    let item = Memo::new(move |_| draft.set.read().items.get(index).cloned().unwrap_or_default());
    let edit = move |edit: &dyn Fn(&mut Item)| draft.set.write().items.get_mut(index).map(edit).unwrap_or_default();
    let name = move || format!("{} {}", noun(draft.kind.get()), index + 1);
    let about = move |action: &'static str| move || action.replace('#', &name().to_lowercase());
    let error = move || fault(&item.read(), draft.kind.get()).map(|error| format!("This can’t be played: {error}."));

    let field = NodeRef::<html::Input>::new();
    Effect::new(move || {
        if let Some(field) = field.get().filter(|_| draft.wanted_item.get() == Some(index)) {
            field.focus().ok();
            draft.wanted_item.set(None);
        }
    });
    let swap_with = move |other: Option<usize>| {
        if let Some(other) = other.filter(|&other| other.max(index) < draft.set.read().items.len()) {
            draft.set.write().items.swap(index, other);
            draft.wanted_item.set(Some(other));
        }
    };
    let remove = move |_| {
        let mut set = draft.set.write();
        if index < set.items.len() {
            set.items.remove(index);
        }
        // The last row takes its buttons with it, and the focus must go somewhere.
        draft.wanted_item.set(set.items.len().checked_sub(1).filter(|&last| last < index));
    };
    view! {
        <li>
            <label class="field">
                {name}
                <input
                    type="text"
                    dir="auto"
                    autocomplete="off"
                    maxlength=limits::SENTENCE
                    node_ref=field
                    aria-invalid=move || error().is_some().then_some("true")
                    aria-describedby=format!("gi-fault-{index}")
                    prop:value=move || item.read().text.clone()
                    on:input=move |event| edit(&|item| item.text = event_target_value(&event))
                />
            </label>
            <input
                type="text"
                dir="auto"
                autocomplete="off"
                placeholder="Tip"
                maxlength=limits::TIP
                aria-label=about("Tip for #")
                prop:value=move || item.read().tip.clone()
                on:input=move |event| edit(&|item| item.tip = event_target_value(&event))
            />
            <div class="gi-item-buttons">
                <button type="button" class="button quiet" aria-label=about("Audio for #") on:click=move |_| recording.set(Some(index))>
                    {move || if item.read().audio.is_empty() { "Audio" } else { "Audio ✓" }}
                </button>
                <button type="button" class="button quiet" aria-label=about("Move # up") on:click=move |_| swap_with(index.checked_sub(1))>
                    "↑"
                </button>
                <button type="button" class="button quiet" aria-label=about("Move # down") on:click=move |_| swap_with(Some(index + 1))>
                    "↓"
                </button>
                <button type="button" class="button quiet" aria-label=about("Remove #") on:click=remove>
                    "Remove"
                </button>
            </div>
            <p class="gi-reminder" id=format!("gi-fault-{index}")>{error}</p>
        </li>
    }
    .into_any()
}

#[component]
fn PasteBox(draft: Draft) -> impl IntoView {
    let (text, outcome) = (RwSignal::new(String::new()), RwSignal::new(Vec::new()));
    let add = move |_| {
        let kind = draft.kind.get();
        let paste::Pasted { items, refused } = paste::read(&text.read(), kind);
        let mut report = vec![format!("Added {}.", count(items.len() as u32, &noun(kind).to_lowercase()))];
        if !refused.is_empty() {
            report.push(format!("Still in the box, for you to correct: {}.", count(refused.len() as u32, "line")));
        }
        let reason = |line: &paste::Refused| format!("{}: {}.", Item::new(&line.line, "").quoted(), line.reason);
        report.extend(refused.iter().take(REFUSALS_SHOWN).map(reason));
        outcome.set(report);
        text.set(refused.iter().map(|refused| format!("{}\n", refused.line)).collect());
        if !items.is_empty() {
            let mut set = draft.set.write();
            set.items.retain(|item| *item != Item::default());
            set.items.extend(items);
        }
    };
    view! {
        <details class="gi-paste">
            <summary>"Paste a list"</summary>
            <div class="stack">
                <label class="field">
                    "One on each line. A tip may follow a tab, as when you copy two columns of a spreadsheet."
                    <textarea rows="6" dir="auto" bind:value=text></textarea>
                </label>
                <div class="row">
                    <button type="button" class="button" on:click=add>
                        "Add to the list"
                    </button>
                </div>
                <div class="small muted" role="status">
                    {move || outcome.get().into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}
                </div>
            </div>
        </details>
    }
    .into_any()
}
