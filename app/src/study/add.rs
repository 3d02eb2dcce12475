//! The page that a shared link opens. Nothing is stored, and no cover is fetched, until the book is added.

use leptos::prelude::*;
use leptos_router::hooks::{use_location, use_navigate};
use oracle_study::{Book, link};

use super::{
    draw_url,
    stored::{StoreFault, shelf},
};
use crate::{
    ui::{InBrowser, Loading, Page},
    words::{say, t},
};

#[component]
pub fn AddSharedBook() -> impl IntoView {
    let fragment = use_location().hash;
    let content = move || match link::decode(&fragment.get()) {
        Ok(book) => view! { <Offer book /> }.into_any(),
        Err(error) => view! {
            <div class="title-page">
                <h1>{t!("study-shared-nothing")}</h1>
                <p class="lede" role="alert">{say(&error)}</p>
                <a class="button" href=draw_url()>{t!("study-shared-leave")}</a>
            </div>
        }
        .into_any(),
    };
    view! {
        <Page title=t!("study-shared-title") class="study">
            <InBrowser fallback=|| view! { <Loading text=t!("study-shared-loading") /> }>{content}</InBrowser>
        </Page>
    }
    .into_any()
}

#[component]
fn Offer(book: Book) -> impl IntoView {
    let replaces = shelf().would_replace(&book);
    let chapters = book.numbered().map(|(number, chapter)| {
        view! {
            <li class="contents-line">
                <span class="contents-number">{number}</span>
                <span class="contents-title">{chapter.title.clone()}</span>
                <span class="contents-count">{t!("study-task-count", count = chapter.tasks)}</span>
            </li>
        }
    });
    let chapters = chapters.collect_view();
    let (name, summary, cover) = (book.name.clone(), book.summary(), book.cover.clone());

    let fault = RwSignal::new(None);
    let navigate = use_navigate();
    let add = move |_| match shelf().add_shared(&book) {
        Ok(()) => navigate("/study", Default::default()),
        Err(error) => fault.set(Some(error)),
    };
    view! {
        <div class="title-page">
            <p class="eyebrow">{t!("study-shared-eyebrow")}</p>
            <h1>{name}</h1>
            <p class="lede">{summary}</p>
            <button type="button" class="button primary" on:click=add>
                {if replaces { t!("study-shared-replace") } else { t!("study-shared-add") }}
            </button>
        </div>
        <div class="stack">
            {replaces.then(|| view! {
                <p class="notice warning">{t!("study-shared-replaces")}</p>
            })}
            {move || fault.get().map(|met| view! { <StoreFault fault=met on_afresh=move || fault.set(None) /> })}
            <ol class="contents" aria-label=t!("study-chapters")>{chapters}</ol>
            {cover.map(|cover| view! { <p class="small muted">{t!("study-shared-cover", address = cover)}</p> })}
        </div>
    }
    .into_any()
}
