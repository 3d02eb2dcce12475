//! The drafts that have never been saved as a set.

use leptos::prelude::*;
use oracle_guess_it::Listing;

use super::{address, shelf};
use crate::words::t;

#[component]
pub fn UnsavedDrafts(drafts: Vec<Listing>) -> impl IntoView {
    let link = |Listing { card, .. }| {
        let title = if card.title.trim().is_empty() { t!("gi-draft-untitled") } else { card.title };
        view! { <li><a dir="auto" href=address(&format!("/mine/{}/edit", card.id))>{title}</a></li> }
    };
    (!drafts.is_empty()).then(|| {
        view! {
            <div class="notice gi-drafts">
                <p>{t!("gi-drafts", count = drafts.len())}</p>
                <ul>{drafts.into_iter().map(link).collect_view()}</ul>
            </div>
        }
    })
}

/// Newest first. One that can't be read is left where it is.
pub async fn unsaved() -> Vec<Listing> {
    let mut drafts = Vec::new();
    for id in shelf::unsaved_ids().await.unwrap_or_default() {
        drafts.extend(shelf::draft(&id).await.ok().flatten().map(|draft| draft.listing(&id)));
    }
    drafts
}
