//! Addresses that lead nowhere.

use leptos::prelude::*;

use crate::{
    ui::{Page, PageTitle, set_status},
    urls,
};

#[component]
pub fn NotFound() -> impl IntoView {
    view! {
        <Page>
            <Missing heading="This page is missing" explanation="Nothing is at this address. It may be mistyped." />
        </Page>
    }
}

/// The content of a page whose subject doesn't exist.
#[component]
pub fn Missing(heading: &'static str, explanation: &'static str) -> impl IntoView {
    set_status(404);
    view! {
        <PageTitle text=heading />
        <div class="title-page">
            <h1>{heading}</h1>
            <p class="lede">{explanation}</p>
            <a class="button primary" href=urls::home()>
                "Go to the first page"
            </a>
        </div>
    }
}
