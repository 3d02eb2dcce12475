//! A set's title, description, language and kind.

use leptos::prelude::*;
use oracle_guess_it::{Kind, Source, description, limits};

use super::{Draft, settings::pick};

/// Those that have special letters or their own direction, and some that don't.
const LANGUAGES: [(&str, &str); 34] = [
    ("und", "Another language"),
    ("ar", "Arabic"),
    ("ca", "Catalan"),
    ("hr", "Croatian"),
    ("cs", "Czech"),
    ("da", "Danish"),
    ("nl", "Dutch"),
    ("en", "English"),
    ("eo", "Esperanto"),
    ("et", "Estonian"),
    ("fi", "Finnish"),
    ("fr", "French"),
    ("de", "German"),
    ("el", "Greek"),
    ("he", "Hebrew"),
    ("hu", "Hungarian"),
    ("is", "Icelandic"),
    ("ga", "Irish"),
    ("it", "Italian"),
    ("lv", "Latvian"),
    ("lt", "Lithuanian"),
    ("no", "Norwegian"),
    ("fa", "Persian"),
    ("pl", "Polish"),
    ("pt", "Portuguese"),
    ("ro", "Romanian"),
    ("ru", "Russian"),
    ("sk", "Slovak"),
    ("sl", "Slovene"),
    ("es", "Spanish"),
    ("sv", "Swedish"),
    ("tr", "Turkish"),
    ("uk", "Ukrainian"),
    ("cy", "Welsh"),
];

#[component]
pub fn About(draft: Draft) -> impl IntoView {
    let set = draft.set;
    let (title, language, html) =
        set.with_untracked(|set| (set.title.clone(), set.language.clone(), description::harmless(&set.description)));
    let mut languages: Vec<(String, String)> = LANGUAGES.map(|(tag, name)| (tag.into(), name.into())).into();
    if languages.iter().all(|(tag, _)| *tag != language) {
        languages.push((language.clone(), language));
    }
    let kinds = vec![(Kind::Sentences, "Sentences".into()), (Kind::Wordle, "Wordle".into())];
    let sources = vec![(Source::List, "My list".into()), (Source::Player, "A player, who types one".into())];
    let drops_list = move || !draft.has_list.get() && set.read().items.iter().any(|item| !item.text.is_empty());
    let describe = move |event| {
        set.write().description = description::harmless(&event_target::<web_sys::Element>(&event).inner_html());
    };
    view! {
        <label class="field">
            "Title"
            <input
                type="text"
                dir="auto"
                maxlength=limits::TITLE
                value=title
                on:input=move |event| set.write().title = event_target_value(&event)
            />
        </label>
        <div class="field">
            <span id="gi-description">"Description"</span>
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
            {pick("Kind", kinds, move || draft.kind.get(), move |kind| set.write().kind = kind)}
            {pick("Language", languages, move || set.read().language.clone(), move |tag| set.write().language = tag)}
            {pick("Answers come from", sources, move || set.read().source, move |source| set.write().source = source)}
        </div>
        <Show when=drops_list>
            <p class="notice warning">"If you save the set like this, its list is dropped."</p>
        </Show>
    }
    .into_any()
}
