//! The teacher's pages.

mod choice;
mod form;
mod links;
mod results;
mod table;

use leptos::prelude::*;
pub use links::Snippet;
use oracle_common::stored::Key;
use oracle_homework::stored::PrivateLink;
pub use results::Results;

use super::dates;
use crate::{
    browser::{self, storage::keeper},
    ui::{InBrowser, Page, offer_undo},
    urls,
    words::t,
};

#[component]
pub fn SetHomework() -> impl IntoView {
    let made = RwSignal::new(None::<PrivateLink>);
    let content = move || match made.get() {
        Some(link) => view! { <Made link again=Callback::new(move |()| made.set(None)) /> }.into_any(),
        None => view! { <Remembered /> <form::Form made /> }.into_any(),
    };
    let off = || view! { <p class="notice">{t!("hw-off")}</p> }.into_any();
    view! {
        <Page title=t!("hw-homework") class="hw-teacher stack">
            <h1>{t!("hw-homework")}</h1>
            {if super::is_on() { view! { <InBrowser>{content}</InBrowser> }.into_any() } else { off() }}
        </Page>
    }
    .into_any()
}

fn key_of(link: &PrivateLink) -> Key<PrivateLink> {
    Key::new(&link.id.to_string())
}

fn remember(link: &PrivateLink) {
    keeper().replace(&key_of(link), link.clone());
}

fn remembered() -> Vec<PrivateLink> {
    Key::<PrivateLink>::all_in(keeper()).iter().filter_map(|key| keeper().load(key)).collect()
}

/// When it is due, and when it is deleted.
fn its_dates(link: &PrivateLink) -> String {
    let deleted = dates::day_in_words(link.expires);
    match link.due {
        Some(due) => t!("hw-due-and-deleted", due = dates::day_in_words(due), deleted),
        None => t!("hw-deleted-on", deleted),
    }
}

#[component]
fn Made(link: PrivateLink, again: Callback<()>) -> impl IntoView {
    let heading = NodeRef::<leptos::html::H2>::new();
    heading.on_load(|heading| {
        browser::focus(&heading);
        window().scroll_to_with_x_and_y(0.0, 0.0);
    });
    view! {
        <h2 tabindex="-1" node_ref=heading>{t!("hw-is-set", title = &link.title)}</h2>
        <p>{its_dates(&link)}</p>
        <links::Links link=link.clone() />
        <div class="row">
            <a class="button" href=urls::homework_results(&link.secret)>{t!("hw-see-results")}</a>
            <button type="button" class="button quiet" on:click=move |_| again.run(())>{t!("hw-set-more")}</button>
        </div>
    }
    .into_any()
}

#[component]
fn Remembered() -> impl IntoView {
    let changed = Trigger::new();
    move || {
        changed.track();
        list_of_remembered(changed)
    }
}

/// For a browser that pupils use too.
fn forget(link: &PrivateLink, changed: Trigger) {
    keeper().forget(&key_of(link));
    changed.notify();
    let link = link.clone();
    offer_undo(t!("hw-forgotten", title = &link.title), move || {
        remember(&link);
        changed.notify();
    });
}

fn list_of_remembered(changed: Trigger) -> AnyView {
    let mut links = remembered();
    links.retain(|link| link.expires > browser::now());
    links.sort_by_key(|link| std::cmp::Reverse(link.expires));
    let entry = |link: PrivateLink| {
        let (label, kept) = (t!("hw-forget-named", title = &link.title), link.clone());
        view! {
            <li>
                <a href=urls::homework_results(&link.secret) dir="auto">{link.title.clone()}</a>
                <span class="small muted">{its_dates(&link)}</span>
                <button type="button" class="button quiet" aria-label=label on:click=move |_| forget(&kept, changed)>
                    {t!("hw-forget")}
                </button>
            </li>
        }
    };
    if links.is_empty() {
        return view! { <p class="lede">{t!("hw-lede")}</p> }.into_any();
    }
    view! {
        <section class="stack" aria-labelledby="hw-yours">
            <h2 id="hw-yours">{t!("hw-yours")}</h2>
            <ul class="hw-list">{links.into_iter().map(entry).collect_view()}</ul>
        </section>
    }
    .into_any()
}
