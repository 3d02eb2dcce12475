//! What can be done with a set besides playing it: share, export, edit or keep it.

use std::sync::Arc;

use leptos::{
    prelude::{Set as _, *},
    task::spawn_local,
};
use leptos_router::{NavigateOptions, hooks::use_navigate};
use oracle_guess_it::{Set, file, h5p};
use oracle_words::{Message, Worded};

use super::{address, origin::Origin, shelf, trouble::Trouble};
use crate::{
    browser::files,
    ui::{ClosableDialog, SharePanel},
    urls,
    words::t,
};

#[component]
pub fn Tools(set: Arc<Set>, origin: Origin) -> impl IntoView {
    let trouble = RwSignal::new(None);
    let own = match &origin {
        Origin::Own | Origin::Preview => return ().into_any(),
        Origin::Hosted(_) => ().into_any(),
        Origin::Mine(id) => view! {
            <a class="button quiet" href=address(&format!("/mine/{id}/edit"))>
                {t!("gi-edit")}
            </a>
            <Export set=set.clone() trouble class="button quiet" />
        }
        .into_any(),
        Origin::Link | Origin::Books { .. } => view! { <Keep set=set.clone() trouble /> }.into_any(),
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
        <ClosableDialog open=sharing title=t!("gi-share-heading")>
            {panel}
        </ClosableDialog>
    }
    .into_any()
}

#[component]
fn Share(set: Arc<Set>, origin: Origin) -> impl IntoView {
    if let Origin::Hosted(id) = origin {
        return view! { <SharePanel address=Ok(address(&format!("/sets/{}", urls::page_segment(&id)))) /> }.into_any();
    }
    let trouble = RwSignal::new(None);
    let link = file::to_link(&set).map(|fragment| address(&format!("/link#{fragment}")));
    let silent =
        (link.is_ok() && set.clips().next().is_some()).then(|| view! { <p class="notice">{t!("gi-share-silent")}</p> });
    view! {
        {silent}
        <SharePanel address=link>
            <div class="row">
                <Export set trouble class="button" />
            </div>
            <Trouble message=trouble />
        </SharePanel>
    }
    .into_any()
}

#[component]
fn Export(set: Arc<Set>, trouble: RwSignal<Option<Message>>, class: &'static str) -> impl IntoView {
    let start = move |_| {
        let set = set.clone();
        spawn_local(async move { _ = trouble.try_set(export(&set).await.err()) });
    };
    view! {
        <button type="button" class=class on:click=start>
            {t!("gi-export-h5p")}
        </button>
    }
    .into_any()
}

pub async fn export(set: &Set) -> Result<(), Message> {
    let recordings = shelf::recordings(set).await.map_err(|error| error.message())?;
    let package = h5p::write(set, &recordings).map_err(|error| error.message())?;
    files::download(&file::name(&set.title, "h5p"), "application/octet-stream", &package)
        .map_err(|error| error.message())
}

#[component]
fn Keep(set: Arc<Set>, trouble: RwSignal<Option<Message>>) -> impl IntoView {
    let kept = go_when_set();
    let keep = move |_| {
        let set = set.clone();
        spawn_local(async move {
            match shelf::add(&set, &file::Recordings::new()).await {
                Ok(id) => _ = kept.try_set(Some(address(&format!("/mine/{id}")))),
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
