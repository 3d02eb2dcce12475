//! A strip of the book, with the true chapter and the guess on it.

use leptos::prelude::*;
use oracle_quiz::engine::{Outcome, Spot};

use crate::ui::count;

#[component]
pub fn WhereItWas(spot: Spot, outcome: Outcome) -> impl IntoView {
    let at =
        move |chapter: u32| format!("{:.2}%", (f64::from(chapter) + 0.5) * 100.0 / f64::from(spot.chapters.max(1)));
    let missed_by = spot.picked.filter(|&picked| picked != spot.chapter);
    let guess = match missed_by {
        Some(picked) => {
            let way = if picked < spot.chapter { "early" } else { "late" };
            Some(format!("You were {} {way}", count(picked.abs_diff(spot.chapter), "chapter")))
        }
        None => (outcome == Outcome::WrongBook).then(|| "You were in another book".to_owned()),
    };
    let label = format!("Chapter {} of the {} in play", spot.chapter + 1, spot.chapters);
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
                <span class="true">"Where it was"</span>
                {guess.map(|guess| view! { " " <span class:guessed=missed_by.is_some()>{guess}</span> })}
            </figcaption>
        </figure>
    }
    .into_any()
}
