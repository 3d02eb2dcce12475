//! A series' books, standing side by side.

use leptos::prelude::*;
use oracle_games::catalog::BookFile;

use crate::urls;

const SHOWN: usize = 3;

/// Decoration only: the series is always named beside it. Without covers it shows a plain cloth binding.
#[component]
pub fn Covers(series: String, name: String, covers: Vec<BookFile>) -> impl IntoView {
    let initial = name.trim_start_matches("The ").chars().find(|c| c.is_alphanumeric()).unwrap_or('§').to_string();
    let binding = covers.is_empty().then(|| view! { <span class="cover binding" data-initial=initial></span> });
    let images = covers.iter().take(SHOWN).map(|file| {
        view! { <img class="cover" src=urls::cover(&series, file) alt="" width="120" height="180" loading="lazy" /> }
    });
    view! { <span class="covers">{images.collect_view()} {binding}</span> }
}
