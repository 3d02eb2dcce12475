//! The page that a shared link opens. Nothing is stored, and no cover is fetched, until the book is added.

use leptos::prelude::*;
use leptos_router::hooks::{use_location, use_navigate};
use oracle_study::{Book, BookId, link};

use super::{
    draw_url,
    stored::{self, StoreFault, shelf},
};
use crate::ui::{InBrowser, Loading, Page, count};

#[component]
pub fn AddSharedBook() -> impl IntoView {
    let fragment = use_location().hash;
    let content = move || match link::decode(&fragment.get()) {
        Ok(book) => view! { <Offer book /> }.into_any(),
        Err(error) => view! {
            <div class="title-page">
                <h1>"This link holds no book"</h1>
                <p class="lede" role="alert">{error.to_string()}</p>
                <a class="button" href=draw_url()>"Go to Study"</a>
            </div>
        }
        .into_any(),
    };
    view! {
        <Page title="A shared book" class="study">
            <InBrowser fallback=|| view! { <Loading text="Opening the link…" /> }>{content}</InBrowser>
        </Page>
    }
    .into_any()
}

#[component]
fn Offer(book: Book) -> impl IntoView {
    let replaces = shelf().book(&book.name).is_ok_and(|stored| stored.is_some_and(|stored| stored != book));
    let chapters = book.numbered().map(|(number, chapter)| {
        view! {
            <li class="contents-line">
                <span class="contents-number">{number}</span>
                <span class="contents-title">{chapter.title.clone()}</span>
                <span class="contents-count">{count(chapter.tasks, "task")}</span>
            </li>
        }
    });
    let chapters = chapters.collect_view();
    let (name, summary, cover) = (book.name.clone(), book.summary(), book.cover.clone());

    let fault = RwSignal::new(None);
    let navigate = use_navigate();
    let add = move |_| match shelf().save(&book, |replaced| book.origins_in(replaced)) {
        Ok(()) => {
            stored::choose(&BookId::personal(&book.name));
            navigate("/study", Default::default());
        }
        Err(error) => fault.set(Some(error)),
    };
    view! {
        <div class="title-page">
            <p class="eyebrow">"Shared with you"</p>
            <h1>{name}</h1>
            <p class="lede">{summary}</p>
            <button type="button" class="button primary" on:click=add>
                {if replaces { "Replace my book" } else { "Add to my books" }}
            </button>
        </div>
        <div class="stack">
            {replaces.then(|| view! {
                <p class="notice warning">"You have a book of this name. This one replaces it, and your progress is kept."</p>
            })}
            {move || fault.get().map(|met| view! { <StoreFault fault=met on_afresh=move || fault.set(None) /> })}
            <ol class="contents" aria-label="Chapters">{chapters}</ol>
            {cover.map(|cover| view! { <p class="small muted">"Its cover will be fetched from " {cover}</p> })}
        </div>
    }
    .into_any()
}
