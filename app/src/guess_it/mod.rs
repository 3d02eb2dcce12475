//! The pages of Guess It: its front page, the game, and the editor.

mod api;
mod audio;
pub(crate) mod database;
mod edit;
mod home;
mod loading;
mod open;
mod origin;
mod play;
mod shelf;
mod tools;

pub use api::GuessItBackend;
use leptos::prelude::*;
use leptos_router::{
    any_nested_route::IntoAnyNestedRoute,
    components::{Outlet, ParentRoute, Route},
    hooks::use_params_map,
    path,
};

use crate::urls;

#[component(transparent)]
pub fn GuessItRoutes() -> impl leptos_router::MatchNestedRoutes + Clone {
    view! {
        <ParentRoute path=path!("/guess-it") view=Outlet>
            <Route path=path!("") view=home::Home />
            <Route path=path!("/sets/:id") view=open::HostedSet />
            <Route path=path!("/mine/:id") view=open::OwnSet />
            <Route path=path!("/mine/:id/edit") view=edit::EditorPage />
            <Route path=path!("/new") view=edit::EditorPage />
            <Route path=path!("/link") view=open::LinkedSet />
            <Route path=path!("/own/:kind") view=open::OwnItem />
            <Route path=path!("/books/:series/:kind") view=open::FromBooks />
        </ParentRoute>
    }
    .into_inner()
    .into_any_nested_route()
}

/// The address of one of these pages. `path` is empty, or starts with a slash.
fn address(path: &str) -> String {
    urls::to(&format!("/guess-it{path}"))
}

fn param(name: &'static str) -> Memo<String> {
    let params = use_params_map();
    Memo::new(move |_| urls::page_param(&params.read().get(name).unwrap_or_default()))
}
