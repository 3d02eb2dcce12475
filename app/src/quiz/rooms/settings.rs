//! The host's settings. Each change is sent at once.

use std::sync::Arc;

use leptos::prelude::*;
use oracle_quiz::{
    catalog::Series,
    engine::{Level, Reading},
    spoilers::chapter_labels,
};
use oracle_rooms::{Command, MAX_SPEED_BONUS, MAX_TEAMS, PASSAGES, Phase, Settings};

use super::room::Room;
use crate::{
    sign_in,
    words::{say, t},
};

const OFFERED_SECONDS: [u32; 10] = [10, 15, 20, 30, 45, 60, 90, 120, 180, 300];

/// The settings as the host has left them, which the room may not have heard of yet.
#[derive(Clone, Copy)]
struct Draft {
    room: Room,
    settings: StoredValue<Settings>,
}

impl Draft {
    fn change(self, change: impl FnOnce(&mut Settings)) {
        self.settings.update_value(change);
        self.room.send(Command::Set(self.settings.get_value()));
    }

    fn number(self, label: String, options: Vec<(u32, String)>, field: fn(&mut Settings) -> &mut u32) -> AnyView {
        let chosen = *field(&mut self.settings.get_value());
        choice(label, options, chosen, Box::new(move |number| self.change(|settings| *field(settings) = number)))
    }

    fn switch(self, label: String, field: fn(&mut Settings) -> &mut bool) -> AnyView {
        let is_on = *field(&mut self.settings.get_value());
        let change = move |event| self.change(|settings| *field(settings) = event_target_checked(&event));
        view! { <label class="check"><input type="checkbox" prop:checked=is_on on:change=change /> {label}</label> }
            .into_any()
    }
}

#[component]
pub fn SettingsForm(room: Room, series: Signal<Option<Arc<Series>>>) -> impl IntoView {
    let is_lobby = Memo::new(move |_| room.phase() == Some(Phase::Lobby));
    move || {
        // A refusal puts the form back to what the room has.
        room.refused.track();
        let settings = untrack(|| room.with(|view| Some(view.room.settings.clone())))?;
        let draft = Draft { room, settings: StoredValue::new(settings) };
        let game = match is_lobby.get() {
            true => of_the_game(draft, series),
            false => view! { <p class="muted small">{t!("room-settings-later")}</p> }.into_any(),
        };
        Some(view! {
            <div class="room-settings">
                {game}
                {draft.switch(t!("room-moves-on"), |settings| &mut settings.moves_on)}
                {sign_in::has_password().then(|| draft.switch(t!("room-guests"), |settings| &mut settings.guests))}
            </div>
        })
    }
}

fn of_the_game(draft: Draft, series: Signal<Option<Arc<Series>>>) -> AnyView {
    let levels = (0..).zip(Level::ALL);
    let level = levels.clone().find(|(_, level)| *level == draft.settings.read_value().level).map_or(0, |(at, _)| at);
    let set_level = move |at: u32| {
        draft.change(|settings| settings.level = Level::ALL.get(at as usize).copied().unwrap_or_default());
    };
    let passages = PASSAGES.map(|count| (count, count.to_string())).collect();
    let seconds = OFFERED_SECONDS.map(|seconds| (seconds, t!("room-seconds", seconds))).into();
    let teams =
        (0..=MAX_TEAMS).filter(|&count| count != 1).map(|count| (count, t!("room-team-count", count))).collect();
    view! {
        {choice(t!("level-legend"), levels.map(|(at, level)| (at, say(&level.name()))).collect(), level, Box::new(set_level))}
        {draft.number(t!("room-passages"), passages, |settings| &mut settings.passages)}
        {draft.number(t!("room-time"), seconds, |settings| &mut settings.seconds)}
        {draft.number(t!("room-teams"), teams, |settings| &mut settings.teams)}
        {move || series.get().map(|series| last_chapter(draft, series))}
        {draft.switch(t!("room-speed-bonus", percent = MAX_SPEED_BONUS), |settings| &mut settings.speed_bonus)}
    }
    .into_any()
}

/// Like the No spoilers page, the list names no chapter by its title, since the whole room may be looking.
fn last_chapter(draft: Draft, series: Arc<Series>) -> AnyView {
    const ALL: u32 = u32::MAX;
    const AS_READ: u32 = ALL - 1;
    // A large series has too many chapters for one list. The host's own limit is still offered.
    let books = (0..).zip(series.books.iter().zip(&series.manifest.books)).filter(|_| !series.manifest.is_large());
    let chapters = books.flat_map(|(book, (listed, manifest))| {
        (1..).zip(chapter_labels(&manifest.chapters)).map(move |(chapters, label)| {
            ((book, chapters), t!("reading-place-option", book = &listed.short_title, chapter = say(&label)))
        })
    });
    let (places, labels): (Vec<(u32, u32)>, Vec<String>) = chapters.unzip();

    // A reader who is in several books at once has a limit that no one chapter stands for.
    let at_first = draft.settings.read_value().read.clone();
    let chosen = at_first.as_ref().map_or(ALL, |read| {
        let last = (0..).zip(read.iter().copied()).filter(|&(_, chapters)| chapters > 0).last();
        let in_order =
            last.filter(|&(book, chapters)| Reading::up_to(&series, book, chapters).limit(&series) == at_first);
        places.iter().position(|&place| Some(place) == in_order).map_or(AS_READ, |at| at as u32)
    });
    let first =
        [Some((ALL, t!("room-all-chapters"))), (chosen == AS_READ).then(|| (AS_READ, t!("room-as-i-have-read")))];
    let options = first.into_iter().flatten().chain((0..).zip(labels)).collect();
    let choose = move |at: u32| {
        let read = match places.get(at as usize) {
            Some(&(book, chapters)) => Reading::up_to(&series, book, chapters).limit(&series),
            None => at_first.clone().filter(|_| at == AS_READ),
        };
        draft.change(|settings| settings.read = read);
    };
    view! { <div class="whole-row">{choice(t!("room-last-chapter"), options, chosen, Box::new(choose))}</div> }
        .into_any()
}

/// A labelled list of numbered options.
pub fn choice(label: String, options: Vec<(u32, String)>, chosen: u32, choose: Box<dyn Fn(u32)>) -> AnyView {
    let options =
        options.into_iter().map(|(value, text)| view! { <option value=value selected=value == chosen>{text}</option> });
    let change = move |event| event_target_value(&event).parse().into_iter().for_each(&choose);
    view! {
        <label class="field">
            <span>{label}</span>
            <select prop:value=chosen.to_string() on:change=change>{options.collect_view()}</select>
        </label>
    }
    .into_any()
}
