//! Keeps a replay's unread chapters from a player who has No spoilers on.

use std::sync::Arc;

use leptos::{prelude::*, task::spawn_local};
use oracle_quiz::{catalog::Series, engine::Reading};

use crate::{
    books,
    quiz::journal,
    ui::Loading,
    urls,
    words::{t, t_view},
};

#[derive(Clone, Copy)]
pub struct Spoilers {
    series: StoredValue<String>,
    state: RwSignal<State>,
}

enum State {
    /// As on the server, which doesn't know what the player has read.
    Unknown,
    Off,
    /// Without the series, nothing can be told to be read.
    On(Reading, Option<Arc<Series>>),
}

impl Spoilers {
    pub fn of(series: String) -> Self {
        let (series, state) = (StoredValue::new(series), RwSignal::new(State::Unknown));
        let books = books::use_books();
        Effect::new(move || {
            let id = series.get_value();
            let Some(reading) = journal::reading(&id) else { return state.set(State::Off) };
            spawn_local(async move {
                state.try_set(match books.series(id).await.ok().flatten() {
                    Some(series) if reading.limit(&series).is_none() => State::Off,
                    series => State::On(reading, series),
                });
            });
        });
        Self { series, state }
    }

    /// What to show in place of a question, unless it may be seen.
    pub fn veil(self, book_title: &str, chapter_title: &str) -> Option<AnyView> {
        match &*self.state.read() {
            State::Unknown => Some(view! { <Loading text=t!("replay-finding") /> }.into_any()),
            State::Off => None,
            State::On(reading, Some(series)) if reading.has_read_titled(series, book_title, chapter_title) => None,
            State::On(..) => {
                let address = urls::no_spoilers(&self.series.read_value());
                let link = view! { <a href=address>{t!("round-reading-link")}</a> };
                Some(view! { <p class="notice">{t_view!("replay-hidden"; link = link)}</p> }.into_any())
            }
        }
    }
}
