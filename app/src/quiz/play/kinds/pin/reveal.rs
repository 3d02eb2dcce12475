//! After an answer: the points, and the pin on its way to where the passage was.

use leptos::{html, prelude::*};
use oracle_common::language::TextLanguage;
use oracle_quiz::engine::{Action, FeedbackView, Outcome, Points, Strip};

use super::strip::{chapter_card, share, spine};
use crate::{
    browser,
    quiz::{ReportQuestion, play::game::Game},
    ui::book_text,
    words::{figure, say, t, t_view},
};

#[component]
pub fn Reveal(game: Game, strip: Strip, feedback: FeedbackView) -> impl IntoView {
    let FeedbackView { record, is_last, .. } = feedback;
    let (series, language) = game.view.with_untracked(|view| (view.series_id.clone(), view.text_language()));
    let (spot, count) = (record.spot, strip.chapters.len());
    let (from, to) = (share(spot.picked.unwrap_or(spot.chapter), count), share(spot.chapter, count));
    let missed = spot.picked.filter(|&picked| picked != spot.chapter);
    let gap = missed.map(|picked| {
        let (left, right) = (share(picked.min(spot.chapter), count), share(picked.max(spot.chapter), count));
        view! {
            <span class="gap" class:early=picked < spot.chapter style:left=left style:right=format!("calc(100% - {right})")></span>
            <span class="ring" style:left=from.clone()></span>
        }
    });
    let wrong_book = record.picked_book.as_ref().filter(|_| record.outcome == Outcome::WrongBook);
    let named = wrong_book.map(|book| t_view!("pin-you-named"; book = book_text(&book.title, TextLanguage::default())));
    let wrong_chapter = missed.and(record.picked_chapter.as_ref());
    let pinned = wrong_chapter.map(|title| t_view!("pin-your-pin"; chapter = book_text(title, language)));
    let space = (named.is_some() && pinned.is_some()).then_some(" ");

    let next = NodeRef::<html::Button>::new();
    next.on_load(|next| browser::focus(&next));
    // An Enter that is held down would confirm the pin and skip this.
    let ignore_held_key = |event: leptos::ev::KeyboardEvent| {
        if event.repeat() && event.key() == "Enter" {
            event.prevent_default();
        }
    };
    let (pins, onward) = match game.company.get_value() {
        Some(company) => (company.pins.run(), company.onward.run()),
        None => {
            let button = view! {
                <button
                    type="button"
                    class="button primary"
                    data-testid="next"
                    node_ref=next
                    on:keydown=ignore_held_key
                    on:click=move |_| game.send(Action::Next)
                >
                    {if is_last { t!("play-see-score") } else { t!("play-next") }}
                </button>
            };
            (().into_any(), button.into_any())
        }
    };
    let points = view! { <span data-testid="points">{figure(record.points)}</span> };
    view! {
        <div class="feedback reveal" class:exact=record.outcome == Outcome::Correct class:missed=record.points == Points::ZERO>
            <div class="reveal-head">
                <h2>{say(&record.nearness())}</h2>
                <p class="reveal-points">{t_view!("points-count", count = record.points; number = points)}</p>
            </div>
            <div class="strip" aria-hidden="true">
                <div class="track">
                    {spine(&strip.chapters)} {pins} {gap}
                    <span class="pin travelling" style:left=to style=("--from", from)></span>
                </div>
            </div>
            <p class="truth" data-testid="truth">
                {strip.chapters.get(spot.chapter as usize).map(|chapter| chapter_card(chapter, language))}
                " " <cite>{book_text(&record.book.title, language)}</cite>
            </p>
            <p class="muted small given">{named} {space} {pinned}</p>
            <div class="reveal-actions">
                {(!game.is_guest).then(|| view! { <ReportQuestion series spot /> })}
                {onward}
            </div>
        </div>
    }
    .into_any()
}
