//! Addresses that lead nowhere.

use leptos::prelude::*;

use crate::words::t;
use crate::{
    ui::{Page, PageTitle, set_status},
    urls,
};

#[component]
pub fn NotFound() -> impl IntoView {
    view! {
        <Page>
            <Missing heading=t!("missing-page") explanation=t!("missing-page-why") />
        </Page>
    }
}

/// The content of a page whose subject doesn't exist.
#[component]
pub fn Missing(#[prop(into)] heading: String, #[prop(into)] explanation: String) -> impl IntoView {
    set_status(404);
    view! {
        <PageTitle text=heading.clone() />
        <div class="title-page">
            <h1>{heading}</h1>
            <p class="lede">{explanation}</p>
            <a class="button primary" href=urls::home()>
                {t!("missing-go-home")}
            </a>
        </div>
    }
}
