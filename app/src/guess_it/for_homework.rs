//! What homework uses of Guess It: the sets to choose from, their recordings, and the play screen.

use std::sync::Arc;

use leptos::prelude::*;
use oracle_guess_it::{Game, Set};

pub use super::{
    api::set_listings as hosted_sets,
    shelf::{keep_recording, listings as own_sets, recording, recordings, set as own_set},
};
use super::{origin::Origin, play::Activity};

/// Plays a set whose recordings are on the device. Its progress is kept under `name`, and `game` follows it.
pub fn play(set: Arc<Set>, name: &str, game: RwSignal<Option<Game>>, is_marked: Signal<bool>) -> AnyView {
    let origin = Origin::Mine(format!("homework-{name}"));
    view! { <Activity set origin takes_results=false game is_marked /> }.into_any()
}
