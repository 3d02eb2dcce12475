//! A series' books, standing side by side.

use gloo_file::ObjectUrl;
use leptos::{prelude::*, task::spawn_local};
use oracle_quiz::catalog::{BookFile, is_own};

use crate::{books::OwnBooks, urls};

const SHOWN: usize = 3;

/// Decoration only: the series is always named beside it. Without covers it shows a plain cloth binding.
#[component]
pub fn Covers(
    series: String,
    name: String,
    covers: Vec<BookFile>,
    /// For a long list only. A lazy picture misses the first paint even when the browser has it.
    #[prop(optional)]
    lazy: bool,
) -> impl IntoView {
    let loading = if lazy { "lazy" } else { "eager" };
    let initial = name.trim_start_matches("The ").chars().find(|c| c.is_alphanumeric()).unwrap_or('§').to_string();
    let binding = |initial: String| view! { <span class="cover binding" data-initial=initial></span> };
    let bare = covers.is_empty().then(|| binding(initial.clone()));
    let images = covers.into_iter().take(SHOWN).map(|file| {
        let (address, initial) = (RwSignal::new(None), initial.clone());
        if is_own(&series) {
            show_own_cover(series.clone(), file, address);
        } else {
            address.set(Some(urls::cover(&series, &file)));
        }
        // With no network, the browser may no longer have the picture.
        let missing = move |_| address.set(None);
        move || match address.get() {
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
            None => binding(initial.clone()).into_any(),
        }
    });
    view! { <span class="covers">{images.collect_view()} {bare}</span> }
}

fn show_own_cover(series: String, file: BookFile, address: RwSignal<Option<String>>) {
    // Dropping it frees the picture, once the cover is no longer shown.
    let made = StoredValue::new_local(None);
    spawn_local(async move {
        if let Some(picture) = OwnBooks::cover(&series, &file).await.filter(|_| !made.is_disposed()) {
            let url = ObjectUrl::from(picture);
            address.set(Some(url.to_string()));
            made.set_value(Some(url));
        }
    });
}
