//! A strip of the book, with the true chapter and the guess on it.

use leptos::prelude::*;
use oracle_quiz::engine::{Outcome, Spot};

use crate::words::t;

#[component]
pub fn WhereItWas(spot: Spot, outcome: Outcome) -> impl IntoView {
    let at =
        move |chapter: u32| format!("{:.2}%", (f64::from(chapter) + 0.5) * 100.0 / f64::from(spot.chapters.max(1)));
    let missed_by = spot.picked.filter(|&picked| picked != spot.chapter);
    let guess = match missed_by {
        Some(picked) if picked < spot.chapter => Some(t!("where-early", count = spot.chapter - picked)),
        Some(picked) => Some(t!("where-late", count = picked - spot.chapter)),
        None => spot.picked.filter(|_| outcome == Outcome::WrongBook).map(|_| t!("strip-right-chapter")),
    };
    let other_book = (outcome == Outcome::WrongBook).then(|| t!("strip-wrong-book"));
    let label = t!("strip-chapter", number = spot.chapter.saturating_add(1), total = spot.chapters);
    view! {
        <figure class="where" data-testid="where">
            <svg role="img" aria-label=label>
                // Its length is counted in chapters, so that the style sheet's dashes are one to a chapter.
                <line class="spine" x1="0" x2="100%" y1="50%" y2="50%" pathLength=spot.chapters.to_string() />
                {missed_by.map(|picked| view! {
                    <line class="gap" x1=at(picked) x2=at(spot.chapter) y1="50%" y2="50%" />
                    <circle class="guessed" cx=at(picked) cy="50%" r="6" />
                })}
                <circle class="true" cx=at(spot.chapter) cy="50%" r="6" />
            </svg>
            <figcaption>
                <span class="true">{t!("where-it-was")}</span>
                {other_book.map(|note| view! { " " <span>{note}</span> })}
                {guess.map(|guess| view! { " " <span class:guessed=missed_by.is_some()>{guess}</span> })}
            </figcaption>
        </figure>
    }
    .into_any()
}
