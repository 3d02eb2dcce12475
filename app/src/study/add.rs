//! The page that a shared link opens. Nothing is stored, and no cover is fetched, until the book is added.

use leptos::prelude::*;
use leptos_router::hooks::{use_location, use_navigate};
use oracle_study::{Book, BookId, Numbering, link};

use super::{
    draw_url, replacement_news,
    stored::{StoreFault, offer_stored_undo, shelf},
};
use crate::{
    browser::storage,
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
    let numbering = Numbering::of(&book);
    let chapters = book.chapters.iter().zip(numbering.headings()).map(|(chapter, heading)| {
        view! {
            <li class="contents-line">
                <span class="contents-number">{heading.number.clone()}</span>
                <span class="contents-title">{heading.title.clone()}</span>
                <span class="contents-count">{t!("study-task-count", count = chapter.tasks)}</span>
            </li>
        }
    });
    let chapters = chapters.collect_view();
    let (name, summary, cover) = (book.name.clone(), book.summary(), book.cover.clone());

    let book = StoredValue::new(book);
    // How many completed tasks would be lost, if adding this book would replace another.
    let look = move || {
        let book = book.read_value();
        let former = shelf().to_be_replaced(&book.name, &book, |replaced| book.origins_in(replaced));
        former.ok().flatten().filter(|former| *former.book() != *book).map(|former| former.dropped())
    };
    let (loss, fault, has_replaced) = (RwSignal::new(look()), RwSignal::new(None), RwSignal::new(false));
    storage::on_change(move || loss.set(look()));
    let navigate = use_navigate();
    let add = move |_| {
        let book = book.get_value();
        let outcome = shelf().replace(&book.name, &book, |replaced| book.origins_in(replaced));
        let Ok(former) = outcome.map_err(|error| fault.set(Some(error))) else { return };
        shelf().choose(&BookId::personal(&book.name));
        // An Undo lasts only as long as its page.
        let Some(former) = former.filter(|former| *former.book() != book) else {
            return navigate("/study", Default::default());
        };
        loss.set(None);
        has_replaced.set(true);
        offer_stored_undo(replacement_news(&former, &book.name), move || {
            fault.try_set(shelf().restore(&former).err());
            has_replaced.try_set(false);
        });
    };
    let label = move || match loss.get() {
        Some(_) => t!("study-shared-replace"),
        None if has_replaced.get() => t!("study-study-now"),
        None => t!("study-shared-add"),
    };
    view! {
        <div class="title-page">
            <p class="eyebrow">{t!("study-shared-eyebrow")}</p>
            <h1>{name}</h1>
            <p class="lede">{summary}</p>
            <button type="button" class="button primary" on:click=add>
                {label}
            </button>
        </div>
        <div class="stack">
            {move || loss.get().map(|count| view! {
                <div class="notice warning">
                    <p>{t!("study-shared-replaces")}</p>
                    {(count > 0).then(|| view! { <p>{t!("study-would-drop", count)}</p> })}
                </div>
            })}
            {move || fault.get().map(|met| view! { <StoreFault fault=met on_afresh=move || fault.set(None) /> })}
            <ol class="contents" aria-label=t!("study-chapters")>{chapters}</ol>
            {cover.map(|cover| view! { <p class="small muted">{t!("study-shared-cover", address = cover)}</p> })}
        </div>
    }
    .into_any()
}
