//! Says what will work with no network, and gives the reason if the site won't be able to start offline.

use leptos::{prelude::*, task::spawn_local};

use crate::{
    books::use_books,
    browser::offline::{Readiness, readiness},
    ui::series_title,
    words::t,
};

#[component]
pub fn OfflineNote() -> impl IntoView {
    let (kept, books) = (RwSignal::<Vec<String>>::default(), use_books());
    spawn_local(async move {
        kept.try_set(books.kept_series().await.into_iter().map(|card| series_title(&card.name)).collect());
    });
    let state = || match readiness().get() {
        Readiness::Preparing => t!("offline-preparing"),
        Readiness::Ready => t!("offline-ready"),
        Readiness::PlainHttp => t!("offline-plain-http"),
        Readiness::Refused => t!("offline-refused"),
    };
    let series = move || match kept.get() {
        names if names.is_empty() => t!("offline-no-series"),
        names => t!("offline-series", names),
    };
    view! {
        <section class="offline-note" aria-labelledby="no-network">
            <h2 id="no-network">{t!("offline-title")}</h2>
            <p class="small muted">{state} " " {series}</p>
        </section>
    }
    .into_any()
}
