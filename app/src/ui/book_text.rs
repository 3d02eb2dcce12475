//! Shows a book's text amid the site's own, which may differ from it in language and in writing direction.

use leptos::prelude::*;
use oracle_common::language::TextLanguage;
use oracle_quiz::catalog::name_from_site;

use crate::words::word;

/// A title, or a few other words of a book's. A whole passage has `lang` and `dir` on its `<blockquote>` instead.
pub fn book_text(text: &str, language: TextLanguage) -> AnyView {
    view! { <bdi lang=language.tag() dir=language.direction()>{text.to_owned()}</bdi> }.into_any()
}

/// A series' name. One that the site made up, such as a mix's, is put into the player's language.
pub fn series_text(name: &str, language: TextLanguage) -> AnyView {
    name_from_site(name).map_or_else(|| book_text(name, language), |message| word(message).into_any())
}

/// [`series_text`] where there can be no markup, as in a tab's title.
pub fn series_title(name: &str) -> String {
    name_from_site(name).map_or_else(|| name.to_owned(), word)
}
