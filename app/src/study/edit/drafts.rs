//! Keeps the form's unsaved work through a reload, and offers what other tabs have left unsaved.

use std::cell::OnceCell;

use leptos::prelude::*;
use oracle_common::stored::Key;
use oracle_study::{form::Form, stored::Draft};

use super::editor::{Editor, Place};
use crate::{
    browser::{self, storage, storage::keeper},
    study::{focus_soon, keep_focus, stored::offer_stored_undo},
    words::t,
};

/// Where a tab notes the id of its draft, in `sessionStorage`.
const TAB_NOTE: &str = "study.draft";

thread_local! {
    static OWN_KEY: OnceCell<Key<Draft>> = const { OnceCell::new() };
}

fn own_key() -> Key<Draft> {
    OWN_KEY.with(|key| key.get_or_init(claim_key).clone())
}

/// A duplicated tab starts with the same note. So each page load moves the draft to a new id.
fn claim_key() -> Key<Draft> {
    let key = Key::new(&format!("{:x}", browser::random_seed()));
    let Ok(Some(notes)) = window().session_storage() else { return key };
    if let Some(earlier) = notes.get_item(TAB_NOTE).ok().flatten().map(|id| Key::<Draft>::new(&id))
        && let Some(draft) = keeper().update(&earlier, Option::take)
    {
        keeper().replace(&key, draft);
    }
    notes.set_item(TAB_NOTE, key.id()).ok();
    key
}

pub fn own_draft() -> Option<Form> {
    keeper().load(&own_key()).map(|draft| draft.data)
}

pub fn keep_draft(form: RwSignal<Form>) {
    Effect::new(move || match form.with(|form| form.has_unsaved_work().then(|| form.clone())) {
        Some(unsaved) => keeper().replace(&own_key(), unsaved.into()),
        None => keeper().forget(&own_key()),
    });
    // Where storage is full or blocked, the draft is only in memory.
    let listener = window_event_listener_untyped("beforeunload", move |event| {
        if storage::trouble().get_untracked().is_some() && form.with_untracked(Form::has_unsaved_work) {
            event.prevent_default();
        }
    });
    on_cleanup(move || listener.remove());
}

/// The id and the book's name of each.
fn other_drafts() -> Vec<(String, String)> {
    let own = own_key();
    let others = Key::<Draft>::all_in(keeper()).into_iter().filter(|key| key.id() != own.id());
    others.filter_map(|key| Some((key.id().to_owned(), keeper().load(&key)?.data.name))).collect()
}

#[component]
pub fn OtherDrafts(editor: Editor) -> impl IntoView {
    let drafts = RwSignal::new(other_drafts());
    storage::on_change(move || drafts.set(other_drafts()));
    let entry = move |(id, name): (String, String)| {
        let name = if name.trim().is_empty() { t!("study-draft-unnamed") } else { name };
        let key = StoredValue::new(Key::<Draft>::new(&id));
        let take = move || {
            let draft = keeper().update(&key.get_value(), Option::take);
            drafts.set(other_drafts());
            draft.map(|draft| draft.data)
        };
        let (news, removed) = (t!("study-editing", book = &name), t!("study-draft-removed", book = &name));
        let open = move |_| {
            if let Some(form) = take() {
                editor.replace_form(form, Place::Tools, vec![news.clone()]);
                focus_soon("#study-name");
            }
        };
        let remove = move |_| {
            let (key, Some(form)) = (key.get_value(), take()) else { return };
            offer_stored_undo(removed.clone(), move || {
                keeper().update(&key, |draft| _ = draft.get_or_insert_with(|| form.clone().into()));
            });
            keep_focus("#study-name");
        };
        let labels = (t!("study-draft-open-named", book = &name), t!("study-draft-remove-named", book = &name));
        view! {
            <li>
                <span>{name}</span>
                <button type="button" class="button" aria-label=labels.0 on:click=open>{t!("study-draft-open")}</button>
                <button type="button" class="button quiet" aria-label=labels.1 on:click=remove>{t!("study-remove")}</button>
            </li>
        }
    };
    view! {
        <Show when=move || !drafts.read().is_empty()>
            <section class="study-section" aria-labelledby="study-drafts">
                <h2 id="study-drafts">{t!("study-drafts")}</h2>
                <ul class="study-drafts"><For each=move || drafts.get() key=Clone::clone children=entry /></ul>
            </section>
        </Show>
    }
    .into_any()
}
