//! The list of items, a page at a time.

use leptos::{html, prelude::*};
use oracle_guess_it::{Item, Kind, limits};
use oracle_words::Worded;

use super::{Draft, clip::ClipDialog, paste::PasteBox};
use crate::{ui::offer_undo, words::t};

const PAGE: usize = 20;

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
    // Read `length` first: a Leptos view misses a memo's changes if it first reads a memo derived from it.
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
        let turn = move |label: String, to: fn(usize) -> usize| {
            let turn = move |_| asked_page.set(to(page.get()).min(last_page()));
            view! { <button type="button" class="button quiet" on:click=turn>{label}</button> }
        };
        let place = move || {
            let [first, last, total] = [shown().start + 1, shown().end, length.get()].map(|number| number.to_string());
            t!("gi-items-place", first, last, total)
        };
        view! {
            <div class="row gi-pager">
                {turn(t!("gi-items-first"), |_| 0)} {turn(t!("gi-items-previous"), |page| page.saturating_sub(1))}
                <span class="small muted" role="status">{place}</span>
                {turn(t!("gi-items-next"), |page| page + 1)} {turn(t!("gi-items-last"), |_| usize::MAX)}
            </div>
        }
    };
    view! {
        <section class="stack" aria-labelledby="gi-items">
            <h2 id="gi-items">{move || t!("gi-items-heading", kind = draft.kind.get())}</h2>
            <p class="small muted">{move || t!("gi-items-advice", kind = draft.kind.get())}</p>
            <ol class="gi-items">
                <For each=shown key=|&index| index let:index>
                    <Row draft index recording />
                </For>
            </ol>
            <Show when=move || { length.get() > PAGE }>{pager}</Show>
            <div class="row">
                <button type="button" class="button" on:click=add>
                    {move || t!("gi-items-add", kind = draft.kind.get())}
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
    let number = move || (index + 1).to_string();
    let kind = move || draft.kind.get();
    let error = move || item.read().fault(kind()).map(|cause| t!("gi-item-fault", cause = cause.message()));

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
            let removed = set.items.remove(index);
            offer_undo(t!("gi-item-removed", kind = set.kind, number = number()), move || {
                draft.set.try_update(|set| set.items.insert(index.min(set.items.len()), removed.clone()));
                draft.wanted_item.try_set(Some(index));
            });
        }
        // The last row takes its buttons with it, and the focus must go somewhere.
        draft.wanted_item.set(set.items.len().checked_sub(1).filter(|&last| last < index));
    };
    let divided = move || {
        (kind() == Kind::Sentences && item.read().has_divider()).then(|| {
            view! {
                <p class="small muted gi-divided">
                    {t!("gi-item-divided", text = item.read().shown())}
                    <button type="button" class="button quiet" on:click=move |_| edit(&Item::keep_slashes)>
                        {t!("gi-item-keep-slashes")}
                    </button>
                </p>
            }
        })
    };
    view! {
        <li>
            <label class="field">
                {move || t!("gi-item", kind = kind(), number = number())}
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
                placeholder=t!("gi-item-tip")
                maxlength=limits::TIP
                aria-label=move || t!("gi-item-tip-label", kind = kind(), number = number())
                prop:value=move || item.read().tip.clone()
                on:input=move |event| edit(&|item| item.tip = event_target_value(&event))
            />
            <div class="gi-item-buttons">
                <button type="button" class="button quiet" aria-label=move || t!("gi-item-audio-label", kind = kind(), number = number()) on:click=move |_| recording.set(Some(index))>
                    {move || if item.read().audio.is_empty() { t!("gi-item-audio") } else { t!("gi-item-has-audio") }}
                </button>
                <button type="button" class="button quiet" aria-label=move || t!("gi-item-up", kind = kind(), number = number()) on:click=move |_| swap_with(index.checked_sub(1))>
                    "↑"
                </button>
                <button type="button" class="button quiet" aria-label=move || t!("gi-item-down", kind = kind(), number = number()) on:click=move |_| swap_with(Some(index + 1))>
                    "↓"
                </button>
                <button type="button" class="button quiet" aria-label=move || t!("gi-item-remove-label", kind = kind(), number = number()) on:click=remove>
                    {t!("gi-item-remove")}
                </button>
            </div>
            <p class="gi-reminder" id=format!("gi-fault-{index}")>{error}</p>
            {divided}
        </li>
    }
    .into_any()
}
