//! What can be done with a set besides playing it: share, export, edit or keep it.

use std::sync::Arc;

use leptos::{
    prelude::{Set as _, *},
    task::spawn_local,
};
use leptos_router::{NavigateOptions, hooks::use_navigate};
use oracle_guess_it::{Set, file};
use oracle_words::{Message, Worded};

use super::{address, api, export::Exporter, games, origin::Origin, shelf, trouble::Trouble};
use crate::{
    homework::Snippet,
    ui::{ClosableDialog, Load, SharePanel},
    urls,
    words::t,
};

#[component]
pub fn Tools(set: Arc<Set>, origin: Origin) -> impl IntoView {
    let trouble = RwSignal::new(None);
    let exporter = Exporter::new(trouble);
    let own = match &origin {
        Origin::Own | Origin::Preview => return ().into_any(),
        Origin::Hosted(_) => ().into_any(),
        Origin::Mine(id) => view! {
            <a class="button quiet" href=address(&format!("/mine/{id}/edit"))>
                {t!("gi-edit")}
            </a>
            <Export set=set.clone() exporter class="button quiet" />
        }
        .into_any(),
        Origin::Link | Origin::Books(_) => view! { <Keep set=set.clone() origin=origin.clone() trouble /> }.into_any(),
    };
    let sharing = RwSignal::new(false);
    let panel = move || sharing.get().then(|| view! { <Share set=set.clone() origin=origin.clone() /> });
    view! {
        <div class="gi-tools row">
            <button type="button" class="button quiet" on:click=move |_| sharing.set(true)>
                {t!("gi-share")}
            </button>
            {own}
        </div>
        <Trouble message=trouble />
        {exporter.report()}
        <ClosableDialog open=sharing title=t!("gi-share-heading")>
            {panel}
        </ClosableDialog>
    }
    .into_any()
}

#[component]
fn Share(set: Arc<Set>, origin: Origin) -> impl IntoView {
    if let Origin::Hosted(id) = &origin {
        let link = address(&format!("/sets/{}", urls::page_segment(id)));
        let more = view! { <ForClass link=Some(link.clone()) title=set.title.clone() origin /> };
        return view! { <SharePanel address=Ok(link)>{more}</SharePanel> }.into_any();
    }
    let trouble = RwSignal::new(None);
    let exporter = Exporter::new(trouble);
    let link = file::to_link(&set).map(|fragment| address(&format!("/link#{fragment}")));
    let silent =
        (link.is_ok() && set.clips().next().is_some()).then(|| view! { <p class="notice">{t!("gi-share-silent")}</p> });
    let more = view! { <ForClass link=link.clone().ok() title=set.title.clone() origin /> };
    view! {
        {silent}
        <SharePanel address=link>
            <div class="row">
                <Export set exporter class="button" />
            </div>
            <Trouble message=trouble />
            {exporter.report()}
            {more}
        </SharePanel>
    }
    .into_any()
}

/// Offers homework and a frame for the set's `link`, where the host allows them.
#[component]
fn ForClass(link: Option<String>, title: String, origin: Origin) -> impl IntoView {
    let sharing = Load::in_browser(api::sharing);
    let choice = match origin {
        Origin::Hosted(id) => Some(format!("sets/{id}")),
        Origin::Mine(id) => Some(format!("mine/{id}")),
        _ => None,
    };
    move || {
        let sharing = sharing.get()?;
        // The form may be behind the password while this page is open, so the server is asked for it.
        let homework = choice.as_ref().filter(|_| sharing.has_homework).map(|choice| {
            let form = urls::homework_on_set(choice);
            view! { <div class="row"><a class="button" rel="external" href=form>{t!("hw-set-this")}</a></div> }
        });
        let snippet = link.clone().filter(|_| sharing.may_be_framed);
        Some(view! { {homework} {snippet.map(|address| view! { <Snippet address title=title.clone() /> })} })
    }
}

#[component]
fn Export(set: Arc<Set>, exporter: Exporter, class: &'static str) -> impl IntoView {
    view! {
        <button type="button" class=class on:click=move |_| exporter.export(Set::clone(&set))>
            {t!("gi-export-h5p")}
        </button>
    }
    .into_any()
}

#[component]
fn Keep(set: Arc<Set>, origin: Origin, trouble: RwSignal<Option<Message>>) -> impl IntoView {
    let kept = go_when_set();
    let keep = move |_| {
        let (set, origin) = (set.clone(), origin.clone());
        spawn_local(async move {
            match shelf::add(&set, &file::Recordings::new()).await {
                Ok(id) => {
                    games::carry_over(&set, &origin, &Origin::Mine(id.clone()));
                    kept.try_set(Some(address(&format!("/mine/{id}"))));
                }
                Err(error) => _ = trouble.try_set(Some(error.message())),
            }
        });
    };
    view! {
        <button type="button" class="button quiet" on:click=keep>
            {t!("gi-keep")}
        </button>
    }
    .into_any()
}

/// A signal that takes an address to go to. Unlike a bare `navigate`, it does nothing once its page has been left.
pub fn go_when_set() -> RwSignal<Option<String>> {
    let (destination, navigate) = (RwSignal::new(None::<String>), use_navigate());
    Effect::new(move || {
        if let Some(address) = destination.get() {
            // The address has its base path already.
            navigate(&address, NavigateOptions { resolve: false, ..NavigateOptions::default() });
        }
    });
    destination
}
