//! What can be done with a set besides playing it: share, export, edit or keep it.

use std::sync::Arc;

use leptos::{
    prelude::{Set as _, *},
    task::spawn_local,
};
use leptos_router::{NavigateOptions, hooks::use_navigate};
use oracle_guess_it::{Set, file, h5p};

use super::{address, origin::Origin, shelf, trouble::Trouble};
use crate::{
    browser::files,
    ui::{ClosableDialog, SharePanel},
    urls,
};

#[component]
pub fn Tools(set: Arc<Set>, origin: Origin) -> impl IntoView {
    let trouble = RwSignal::new(None);
    let own = match &origin {
        Origin::Own | Origin::Preview => return ().into_any(),
        Origin::Hosted(_) => ().into_any(),
        Origin::Mine(id) => view! {
            <a class="button quiet" href=address(&format!("/mine/{id}/edit"))>
                "Edit"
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
                "Share"
            </button>
            {own}
        </div>
        <Trouble message=trouble />
        <ClosableDialog open=sharing title="Share this set">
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
    let silent = (link.is_ok() && set.clips().next().is_some())
        .then(|| view! { <p class="notice">"A link can’t carry audio, so this one plays without it. The file has it all."</p> });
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
fn Export(set: Arc<Set>, trouble: RwSignal<Option<String>>, class: &'static str) -> impl IntoView {
    let start = move |_| {
        let set = set.clone();
        spawn_local(async move { _ = trouble.try_set(export(&set).await.err()) });
    };
    view! {
        <button type="button" class=class on:click=start>
            "Export .h5p"
        </button>
    }
    .into_any()
}

pub async fn export(set: &Set) -> Result<(), String> {
    let recordings = shelf::recordings(set).await.map_err(|error| error.to_string())?;
    let package = h5p::write(set, &recordings).map_err(|error| error.to_string())?;
    files::download(&file_name(&set.title, "h5p"), "application/octet-stream", &package).map_err(String::from)
}

pub fn file_name(title: &str, extension: &str) -> String {
    let words: Vec<&str> = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").to_lowercase().chars().take(60).collect();
    format!("{}.{extension}", if stem.is_empty() { "guess-it" } else { &stem })
}

#[component]
fn Keep(set: Arc<Set>, trouble: RwSignal<Option<String>>) -> impl IntoView {
    let kept = go_when_set();
    let keep = move |_| {
        let set = set.clone();
        spawn_local(async move {
            match shelf::add(&set, &file::Recordings::new()).await {
                Ok(id) => _ = kept.try_set(Some(address(&format!("/mine/{id}")))),
                Err(error) => _ = trouble.try_set(Some(error.to_string())),
            }
        });
    };
    view! {
        <button type="button" class="button quiet" on:click=keep>
            "Add to my sets"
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
