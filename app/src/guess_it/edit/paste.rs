//! The box that takes many items at once, and shows what it makes of them before they are added.

use leptos::{html, prelude::*};
use oracle_common::stored::Key;
use oracle_guess_it::{
    Item,
    paste::{self, Corrections, Separator, Understood},
    stored::PastedText,
};

use super::{Draft, pick};
use crate::{
    browser::storage::{self, keeper},
    words::{say, t},
};

const ITEMS_SHOWN: usize = 100;
const BAD_LINES_SHOWN: usize = 10;

/// The box's text, which is kept with the draft and follows other tabs.
pub fn kept_text(id: RwSignal<String>) -> RwSignal<String> {
    let key = move || Key::<PastedText>::new(&id.read_untracked());
    let stored = move || keeper().load(&key()).unwrap_or_default();
    let (text, last_stored) = (RwSignal::new(stored()), StoredValue::new(stored()));
    let store = move |_: &(), _: Option<&()>, _: Option<()>| {
        last_stored.set_value(text.get_untracked());
        keeper().update(&key(), |kept| *kept = Some(text.get_untracked()).filter(|text| !text.is_empty()));
    };
    Effect::watch(move || (id.track(), text.track()).1, store, false);
    storage::on_change(move || {
        if stored() != *last_stored.read_value() {
            text.set(stored());
        }
    });
    text
}

#[component]
pub fn PasteBox(draft: Draft) -> impl IntoView {
    let (text, corrections) = (draft.pasted, RwSignal::new(Corrections::default()));
    let understood = Memo::new(move |_| paste::understand(&text.read(), draft.kind.get(), corrections.get()));
    let (outcome, has_text) = (RwSignal::new(Vec::new()), Memo::new(move |_| !text.read().trim().is_empty()));
    let add = move |_| {
        let (items, bad, left_out) = understood.with(|all| {
            let bad: Vec<String> = all.parsed.bad_lines.iter().map(|bad| format!("{}\n", bad.line)).collect();
            (all.parsed.items.clone(), bad, all.left_out())
        });
        let mut report = vec![t!("gi-paste-added", kind = draft.kind.get(), count = items.len())];
        report.extend(left_out.iter().map(say));
        report.extend((!bad.is_empty()).then(|| t!("gi-paste-left", count = bad.len())));
        outcome.set(report);
        corrections.set(Corrections::default());
        text.set(bad.concat());
        if !items.is_empty() {
            draft.set.write().add_items(items);
        }
    };
    let typed = move |event| {
        outcome.set(Vec::new());
        text.set(event_target_value(&event));
        // A new draft gets its address at its first change.
        draft.set.notify();
    };
    let (details, field) = (NodeRef::<html::Details>::new(), NodeRef::<html::Textarea>::new());
    Effect::new(move || {
        if let Some((details, field)) = details.get().zip(field.get()).filter(|_| draft.wants_paste_box.get()) {
            details.set_attribute("open", "").ok();
            field.focus().ok();
            draft.wants_paste_box.set(false);
        }
    });
    view! {
        <details class="gi-paste" open=has_text.get_untracked() node_ref=details>
            <summary>{t!("gi-paste")}</summary>
            <div class="stack">
                <label class="field">
                    {t!("gi-paste-advice")}
                    <textarea rows="6" dir="auto" node_ref=field prop:value=text on:input=typed></textarea>
                </label>
                <Show when=move || has_text.get()>
                    <Reading draft understood corrections />
                </Show>
                <div class="row">
                    <button type="button" class="button" on:click=add>
                        {t!("gi-paste-add")}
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

/// What the text was taken to mean, with a way to overrule each guess.
#[component]
fn Reading(draft: Draft, understood: Memo<Understood>, corrections: RwSignal<Corrections>) -> impl IntoView {
    let separator = Memo::new(move |_| understood.read().separator);
    // Drawn again only when the text changes the guess, so that choosing doesn't lose the focus.
    let chooser_for = Memo::new(move |drawn: Option<&Separator>| match drawn {
        Some(&drawn) if corrections.read().separator.is_some() => drawn,
        _ => separator.get(),
    });
    let chooser = move || {
        chooser_for.track();
        let separators = vec![
            (Separator::Tab, t!("gi-paste-tab")),
            (Separator::Comma, t!("gi-paste-comma")),
            (Separator::Semicolon, t!("gi-paste-semicolon")),
            (Separator::Dash, t!("gi-paste-dash")),
        ];
        let choose = move |chosen| corrections.write().separator = Some(chosen);
        pick(t!("gi-paste-separator"), separators, move || separator.get(), choose)
    };
    let tick = move |label: String, found: fn(&Understood) -> bool, keeps: fn(&mut Corrections) -> &mut bool| {
        let is_kept = move || *keeps(&mut corrections.get());
        let applies = Memo::new(move |_| is_kept() || found(&understood.read()));
        let toggle = move |event| *keeps(&mut corrections.write()) = event_target_checked(&event);
        move || {
            applies.get().then(|| {
                view! { <label class="check"><input type="checkbox" prop:checked=is_kept on:change=toggle /> {label.clone()}</label> }
            })
        }
    };
    let left_out = move || {
        let (understood, bad) = (understood.read(), |all: &Understood| all.parsed.bad_lines.len());
        let count = bad(&understood).saturating_sub(BAD_LINES_SHOWN);
        let lines = (understood.left_out().iter().map(say))
            .chain(understood.parsed.bad_lines.iter().take(BAD_LINES_SHOWN).map(say))
            .chain((count > 0).then(|| t!("gi-more-left-out", count)))
            .collect::<Vec<_>>();
        (!lines.is_empty()).then(|| {
            view! { <ul class="notice warning" aria-label=t!("gi-paste-left-out")>{lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}</ul> }
        })
    };
    let table = move || {
        let (understood, kind) = (understood.read(), draft.kind.get());
        let items = &understood.parsed.items;
        let row = |item: &Item| view! { <tr><td dir="auto">{item.text.clone()}</td><td dir="auto">{item.tip.clone()}</td></tr> };
        let count = items.len().saturating_sub(ITEMS_SHOWN);
        (!items.is_empty()).then(|| {
            view! {
                <div class="gi-understood" tabindex="0" role="group" aria-labelledby="gi-understood">
                    <table>
                        <caption id="gi-understood">{t!("gi-paste-will-add", count = items.len())}</caption>
                        <thead><tr><th>{t!("gi-items-heading", kind)}</th><th>{t!("gi-paste-tips")}</th></tr></thead>
                        <tbody>{items.iter().take(ITEMS_SHOWN).map(row).collect_view()}</tbody>
                    </table>
                    {(count > 0).then(|| view! { <p class="small muted">{t!("gi-paste-more", count)}</p> })}
                </div>
            }
        })
    };
    view! {
        {table}
        {left_out}
        <div>
            <div class="gi-fields">{chooser}</div>
            {tick(t!("gi-paste-tip-first"), Understood::has_tips, |it| &mut it.tip_comes_first)}
            {tick(t!("gi-paste-keep-headings"), |all| !all.headings.is_empty(), |it| &mut it.keeps_headings)}
            {tick(t!("gi-paste-keep-marks"), |all| all.had_list_marks, |it| &mut it.keeps_list_marks)}
        </div>
    }
    .into_any()
}
