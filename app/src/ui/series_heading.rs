//! The top of a page that belongs to a series.

use leptos::prelude::*;
use oracle_common::language::TextLanguage;

use super::series_text;
use crate::urls;

/// A link back to the series, over the page's heading. Its children are the lede.
#[component]
pub fn SeriesHeading(
    id: String,
    name: String,
    #[prop(optional)] language: TextLanguage,
    #[prop(into)] heading: String,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="title-page">
            <a class="eyebrow" href=urls::series(&id)>
                {series_text(&name, language)}
            </a>
            <h1>{heading}</h1>
            {children.map(|lede| view! { <p class="lede">{lede()}</p> })}
        </div>
    }
}
