//! Everyone's pins on a strip.

use std::cmp::Reverse;

use leptos::prelude::*;
use oracle_common::language::TextLanguage;
use oracle_quiz::engine::{ChapterManifest, PinStep, QuestionView, Strip};
use oracle_rooms::View;

use super::screen::fraction;
use crate::{
    quiz::play::{share, spine},
    ui::book_text,
    words::t,
};

/// How many rows of names there is room for above the TV's strip.
const ROWS: usize = 4;
/// Labels in one row are at least this share of the strip apart. The style sheet makes them narrower than that.
const LABEL_ROOM: f64 = 0.25;
const NAMES_IN_A_LABEL: usize = 3;

pub fn strip_of(view: &View) -> Option<&Strip> {
    let Some(QuestionView::Pin(asked)) = &view.question else { return None };
    if let PinStep::Strip(strip) = &asked.step { Some(strip) } else { None }
}

/// For a phone: a mark at each chapter that has pins, taller the more it has.
pub fn small_pins(view: &View) -> Option<AnyView> {
    let (pins, chapters) = (&view.room.reveal.as_ref()?.pins, strip_of(view)?.chapters.len());
    let most = pins.iter().map(|&(_, count)| count).max()?.max(3);
    let marks = pins.iter().map(|&(chapter, count)| {
        view! { <span class="crowd" data-testid="room-pin" style:left=share(chapter, chapters) style=("--share", fraction(count, most))></span> }
    });
    Some(marks.collect_view().into_any())
}

/// For the TV: the strip, with the truth, the pins and as many names as fit.
pub fn large_strip(view: &View) -> Option<AnyView> {
    let (reveal, chapters) = (view.room.reveal.as_ref()?, &strip_of(view)?.chapters);
    let truth = reveal.truth.spot.chapter;
    let along = |chapter: u32| f64::from(chapter) / chapters.len().saturating_sub(1).max(1) as f64;
    let mut pins = reveal.pins.clone();
    pins.sort_by_key(|&(chapter, count)| (chapter != truth, Reverse(count), chapter.abs_diff(truth)));
    let mut rows: [Vec<f64>; ROWS] = Default::default();
    let marks = pins.into_iter().map(|(chapter, count)| {
        let (at, left) = (along(chapter), share(chapter, chapters.len()));
        let free =
            rows.iter_mut().enumerate().find(|(_, row)| row.iter().all(|other| (other - at).abs() >= LABEL_ROOM));
        let label = free.map(|(row, taken)| {
            taken.push(at);
            view! {
                <span class="stem" style=("--row", row.to_string())></span>
                <span class="pin-names" style=("--row", row.to_string())>{names_at(view, chapter, count)}</span>
            }
        });
        view! {
            <div class="pin-group" class:found=chapter == truth data-testid="room-pin" style=("--at", left)>
                {label}
                <span class="pin"><b>{(count > 1).then_some(count)}</b></span>
            </div>
        }
    });
    let marks = marks.collect_view();
    let rows_used = rows.iter().filter(|row| !row.is_empty()).count();
    let language = TextLanguage::of(view.room.language.as_deref());
    let end = |chapter: Option<&ChapterManifest>| chapter.map(|chapter| book_text(&chapter.title, language));
    let strip = view! {
        <div class="large-strip" style=("--rows", rows_used.to_string())>
            <div class="track">
                {spine(chapters)} {marks}
                <span class="true-place" style=("--at", share(truth, chapters.len()))>
                    <span>{t!("room-it-was-here")}</span>
                </span>
            </div>
            <p class="strip-ends"><span>{end(chapters.first())}</span> " " <span>{end(chapters.last())}</span></p>
        </div>
    };
    Some(strip.into_any())
}

fn names_at(view: &View, chapter: u32, count: u32) -> String {
    let players = view.host.as_ref().map_or(&view.room.top, |host| &host.players);
    let mut here = players.iter().filter(|player| player.pin == Some(chapter)).map(|player| player.name.clone());
    match count as usize {
        ..=NAMES_IN_A_LABEL => here.collect::<Vec<_>>().join(" · "),
        _ => t!("room-name-and-others", name = here.next().unwrap_or_default(), count = count - 1),
    }
}
