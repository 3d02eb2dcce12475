//! Warns a player whose No spoilers limit is shorter than the room's, before they see a passage.

use leptos::prelude::*;
use oracle_quiz::catalog::Series;
use oracle_rooms::{Command, stored::Role};

use super::{
    passes,
    room::Room,
    screen::{porch, waiting},
};
use crate::{
    books::use_books,
    quiz::stored::device,
    ui::{Load, LoadError},
    words::t,
};

pub fn unless_spoiled(room: Room, screen: fn(Room) -> AnyView) -> AnyView {
    let id = room.with(|view| Some(view.room.series_id.clone())).unwrap_or_default();
    let pass = room.pass.get_value();
    let has_accepted = passes::all().find(&pass.code, Role::Player).is_some_and(|kept| kept.accepts_spoilers);
    // Return early, so that a guest's page doesn't ask for the series: the server would refuse a guest.
    if has_accepted || !device().may_have_limit(&id) {
        return screen(room);
    }
    let books = use_books();
    let series = Load::in_browser(move || {
        let asking = books.series(id.clone());
        async move { Ok::<_, LoadError>(asking.await.ok().flatten()) }
    });
    let accepts = RwSignal::new(false);
    let is_warned = Memo::new(move |_| {
        let asked = room.with(|view| view.room.settings.read.clone());
        // Without the series there is no telling, and the player is warned.
        let may_spoil = series.get()?.is_none_or(|series| goes_further(&series, asked.as_deref()));
        Some(may_spoil && !accepts.get())
    });
    (move || match is_warned.get() {
        None => waiting(),
        Some(true) => warning(room, accepts),
        Some(false) => untrack(|| screen(room)),
    })
    .into_any()
}

fn goes_further(series: &Series, asked: Option<&[u32]>) -> bool {
    device().reading_limit(series).is_some_and(|read| {
        asked.is_none_or(|asked| asked.iter().enumerate().any(|(book, asked)| asked > read.get(book).unwrap_or(&0)))
    })
}

fn warning(room: Room, accepts: RwSignal<bool>) -> AnyView {
    let accept = move |_| {
        passes::change(|passes| passes.accept_spoilers(&room.pass.read_value()));
        accepts.set(true);
    };
    let content = view! {
        <p class="notice warning" role="alert">{t!("room-spoilers")}</p>
        <div class="row centre">
            <button type="button" class="button" on:click=move |_| room.send(Command::Leave)>{t!("room-leave")}</button>
            <button type="button" class="button primary" on:click=accept>{t!("room-play-anyway")}</button>
        </div>
    };
    porch(t!("room-spoilers-title"), content.into_any())
}
