//! A set's title, description, language and kind.

use leptos::prelude::*;
use oracle_common::order::Natural;
use oracle_guess_it::{Kind, Source, description, h5p, limits};

use super::{Draft, settings::pick};
use crate::{guess_it::export, words::t};

/// Those that have special letters or their own direction, and some that don't.
const LANGUAGES: [&str; 33] = [
    "ar", "ca", "cs", "cy", "da", "de", "el", "en", "eo", "es", "et", "fa", "fi", "fr", "ga", "he", "hr", "hu", "is",
    "it", "lt", "lv", "nl", "no", "pl", "pt", "ro", "ru", "sk", "sl", "sv", "tr", "uk",
];

/// Each language's tag and name, in the order of the names. The `current` one is there even if we have no name for it.
fn languages(current: String) -> Vec<(String, String)> {
    let named = |tag: &str| (tag.to_owned(), t!("gi-edit-language-name", tag));
    let mut languages = Vec::from(LANGUAGES.map(named));
    languages.sort_by_cached_key(|(_, name)| Natural::new(name));
    languages.insert(0, named("und"));
    if languages.iter().all(|(tag, _)| *tag != current) {
        languages.push((current.clone(), current));
    }
    languages
}

#[component]
pub fn About(draft: Draft) -> impl IntoView {
    let set = draft.set;
    let (title, language, html) =
        set.with_untracked(|set| (set.title.clone(), set.language.clone(), description::harmless(&set.description)));
    let languages = languages(language);
    let kinds = vec![(Kind::Sentences, t!("gi-edit-kind-sentences")), (Kind::Wordle, t!("gi-edit-kind-wordle"))];
    let sources = vec![(Source::List, t!("gi-edit-source-list")), (Source::Player, t!("gi-edit-source-player"))];
    let versions = export::versions(&set.read_untracked()).map(|(minor, name)| (Some(minor), name));
    let versions = std::iter::once((None, t!("gi-host-version-any"))).chain(versions).collect();
    let drops_list = move || set.read().would_drop_list();
    let describe = move |event| {
        set.write().description = description::harmless(&event_target::<web_sys::Element>(&event).inner_html());
    };
    view! {
        <label class="field">
            {t!("gi-edit-title")}
            <input
                type="text"
                dir="auto"
                maxlength=limits::TITLE
                value=title
                on:input=move |event| set.write().title = event_target_value(&event)
            />
        </label>
        <div class="field">
            <span id="gi-description">{t!("gi-edit-description")}</span>
            // Not a text area, so that an imported description keeps its formatting and shows no tags.
            <div
                class="gi-rich gi-description"
                contenteditable="true"
                role="textbox"
                dir="auto"
                aria-multiline="true"
                aria-labelledby="gi-description"
                inner_html=html
                on:input=describe
            ></div>
        </div>
        <div class="gi-fields">
            {pick(t!("gi-edit-kind"), kinds, move || draft.kind.get(), move |kind| set.write().kind = kind)}
            {pick(t!("gi-edit-language"), languages, move || set.read().language.clone(), move |tag| set.write().language = tag)}
            {pick(t!("gi-edit-source"), sources, move || set.read().source, move |source| set.write().source = source)}
            {pick(t!("gi-host-version"), versions, move || h5p::chosen_version(&set.read()), move |minor| h5p::choose_version(&mut set.write(), minor))}
        </div>
        <Show when=drops_list>
            <p class="notice warning">{t!("gi-edit-drops-list")}</p>
        </Show>
    }
    .into_any()
}
