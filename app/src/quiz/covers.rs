//! Books' covers. They are decoration only: the book or the series is always named beside them.

use gloo_file::ObjectUrl;
use leptos::{prelude::*, task::spawn_local};
use oracle_quiz::{
    catalog::{BookFile, is_own},
    made_up::own_book_alone,
};

use crate::{books::OwnBooks, urls};

const SHOWN: usize = 3;

/// A series' first books, standing side by side.
#[component]
pub fn Covers(series: String, name: String, covers: Vec<BookFile>, #[prop(optional)] lazy: bool) -> impl IntoView {
    let mut files: Vec<_> = covers.into_iter().take(SHOWN).map(Some).collect();
    if files.is_empty() {
        files.push(None);
    }
    let cover = |file| view! { <Cover series=series.clone() title=name.clone() file lazy /> };
    view! { <span class="covers">{files.into_iter().map(cover).collect_view()}</span> }
}

/// One book's cover or, without one, a plain cloth binding. The style variable `--cover` is its width.
#[component]
pub fn Cover(
    series: String,
    title: String,
    /// The book file that has the cover, as [`SeriesBook::cover`](oracle_quiz::catalog::SeriesBook::cover) gives it.
    file: Option<BookFile>,
    /// For a long list only. A lazy picture misses the first paint even when the browser has it.
    #[prop(optional)]
    lazy: bool,
    /// Where to fetch the picture, for a guest who can't fetch it from the library.
    #[prop(optional_no_strip)]
    from: Option<String>,
) -> impl IntoView {
    let loading = if lazy { "lazy" } else { "eager" };
    let initial = title.trim_start_matches("The ").chars().find(|c| c.is_alphanumeric()).unwrap_or('§').to_string();
    let address = RwSignal::new(None);
    match file {
        Some(file) if is_own(&series) => show_own_cover(series, file, address),
        file => address.set(file.map(|file| from.unwrap_or_else(|| urls::cover(&series, &file)))),
    }
    // With no network, the browser may no longer have the picture.
    let missing = move |_| drop(address.try_set(None));
    move || match address.try_get().flatten() {
        Some(src) => view! {
            <img
                class="cover"
                loading=loading
                fetchpriority="low"
                decoding="async"
                src=src
                alt=""
                width="120"
                height="180"
                on:error=missing
            />
        }
        .into_any(),
        None => view! { <span class="cover binding" data-initial=initial.clone()></span> }.into_any(),
    }
}

fn show_own_cover(series: String, file: BookFile, address: RwSignal<Option<String>>) {
    // Dropping it frees the picture, once the cover is no longer shown.
    let made = StoredValue::new_local(None);
    spawn_local(async move {
        let home = own_book_alone(&series).map_or(series.as_str(), |(home, _)| home);
        if let Some(picture) = OwnBooks::cover(home, &file).await.filter(|_| !made.is_disposed()) {
            let url = ObjectUrl::from(picture);
            address.set(Some(url.to_string()));
            made.set_value(Some(url));
        }
    });
}
