//! The pages of Guess It: its front page, the game, and the editor.

mod api;
mod audio;
mod clock;
pub(crate) mod database;
mod drafts;
mod edit;
mod export;
pub(crate) mod for_homework;
mod games;
mod home;
mod open;
mod origin;
mod play;
mod removal;
mod shelf;
mod tools;
mod trouble;

pub use api::{GuessItBackend, Sharing};
pub use edit::EditorPage;
pub use home::Home;
use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
pub use open::{FromBooks, HostedSet, LinkedSet, OwnItem, OwnSet};

use crate::urls;

/// The address of one of these pages. `path` is empty, or starts with a slash.
fn address(path: &str) -> String {
    urls::to(&format!("/guess-it{path}"))
}

fn param(name: &'static str) -> Memo<String> {
    let params = use_params_map();
    Memo::new(move |_| urls::page_param(&params.read().get(name).unwrap_or_default()))
}
