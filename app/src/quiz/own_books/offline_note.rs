//! Says what will work with no network, and why if the site won't start.

use leptos::{prelude::*, task::spawn_local};

use crate::{
    books,
    browser::offline::{Readiness, readiness},
};

#[component]
pub fn OfflineNote() -> impl IntoView {
    let kept = RwSignal::new(Vec::new());
    spawn_local(async move {
        kept.try_set(books::kept_series().await.into_iter().map(|card| card.name).collect());
    });
    let state = || match readiness().get() {
        Readiness::Preparing => "The site is being stored on this device…",
        Readiness::Ready => "The site is stored on this device, and starts with no network.",
        Readiness::PlainHttp => {
            "The site can’t be installed or started with no network, because browsers allow that only over HTTPS. \
             Its host can set that up. A page that is already open plays on."
        }
        Readiness::Refused => {
            "This browser didn’t store the site, so it needs a network to start. Free some space, allow site data \
             or leave private browsing, then reload."
        }
    };
    let series = move || match kept.read().as_slice() {
        [] => "Once you have opened one of the site’s series, its books are kept here too.".to_owned(),
        names => format!("Of the site’s series, these are kept here too: {}.", names.join(", ")),
    };
    view! {
        <section class="offline-note" aria-labelledby="no-network">
            <h2 id="no-network">"With no network"</h2>
            <p class="small muted">{state} " " {series}</p>
        </section>
    }
    .into_any()
}
