//! The TV view of a question and its right answer, for a screen that is read from across a room.

use std::{cmp::Reverse, sync::Arc};

use leptos::prelude::*;
use oracle_common::language::TextLanguage;
use oracle_quiz::{
    catalog::Series,
    engine::{Points, QuestionView},
};
use oracle_rooms::View;

use super::{
    countdown::Dial,
    pins::{large_strip, strip_of},
    room::Room,
    screen::{fraction, stage},
};
use crate::{
    quiz::{Cover, play::chapter_card},
    ui::book_text,
    words::t,
};

/// A passage of this many characters fills the TV at the size of its other text.
const FULL_SCREEN_CHARACTERS: f64 = 1200.0;
const NEAREST_SHOWN: usize = 3;

fn passage(view: &View) -> Option<AnyView> {
    let Some(QuestionView::Pin(asked)) = &view.question else { return None };
    let scale = (FULL_SCREEN_CHARACTERS / asked.text.chars().count().max(1) as f64).sqrt().clamp(0.7, 1.9);
    let language = TextLanguage::of(view.room.language.as_deref());
    let passage = view! {
        <blockquote class="tv-passage" data-testid="passage" lang=language.tag() dir=language.direction() style=("--scale", format!("{scale:.2}"))>
            <p>{asked.text.clone()}</p>
        </blockquote>
    };
    Some(passage.into_any())
}

pub fn question(room: Room) -> AnyView {
    let answered = room.draw(|view| {
        let (answered, players) = (view.room.answered, view.room.players);
        let count = view! {
            <p class="answered" data-testid="room-answered" style=("--share", fraction(answered, players))>
                {t!("room-answered", answered, players)}
            </p>
        };
        Some(count.into_any())
    });
    let content = view! {
        <div class="tv-leaf">
            <h2 class="eyebrow">{t!("room-where-is-it")}</h2>
            {room.draw(passage)}
        </div>
        <div class="tv-side">
            <Dial room />
            {answered}
        </div>
    };
    stage("tv-question", content.into_any())
}

pub fn reveal(room: Room, series: Signal<Option<Arc<Series>>>) -> AnyView {
    let book = room.with(|view| Some(view.room.reveal.as_ref()?.truth.book.clone()));
    let cover = move || {
        let (series, book) = (series.get()?, book.clone()?);
        let file = series.books.get(book.index as usize)?.cover();
        Some(view! { <Cover series=series.id.clone() title=book.title file /> })
    };
    let content = view! {
        <div class="tv-truth">{cover} {room.draw(truth)}</div>
        {room.draw(nearest)}
        {room.draw(large_strip)}
        {room.draw(passage)}
    };
    stage("tv-reveal", content.into_any())
}

fn truth(view: &View) -> Option<AnyView> {
    let truth = &view.room.reveal.as_ref()?.truth;
    let chapter = strip_of(view)?.chapters.get(truth.spot.chapter as usize)?;
    let language = TextLanguage::of(view.room.language.as_deref());
    let truth = view! {
        <div data-testid="truth">
            <h2>{chapter_card(chapter, language)}</h2>
            <cite>{book_text(&truth.book.title, language)}</cite>
        </div>
    };
    Some(truth.into_any())
}

/// How many found the chapter, and who gained most.
fn nearest(view: &View) -> Option<AnyView> {
    let reveal = view.room.reveal.as_ref()?;
    let found = reveal.pins.iter().find(|(chapter, _)| *chapter == reveal.truth.spot.chapter);
    let mut best: Vec<_> = view.host.as_ref()?.players.iter().filter(|player| player.gained > Points::ZERO).collect();
    best.sort_by_key(|player| Reverse(player.gained));
    let rows = best.into_iter().take(NEAREST_SHOWN).map(|player| {
        view! { <li><bdi>{player.name.clone()}</bdi> " " <b>{t!("room-gained", points = player.gained)}</b></li> }
    });
    let nearest = view! {
        <div class="nearest">
            <h3 class="eyebrow">{t!("room-found", count = found.map_or(0, |&(_, count)| count), players = view.room.players)}</h3>
            <ol>{rows.collect_view()}</ol>
        </div>
    };
    Some(nearest.into_any())
}
