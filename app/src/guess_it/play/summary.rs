//! The summary of a game.

use leptos::{html, prelude::*};
use oracle_guess_it::{Game, Kind, Score, file, wording::Phrase};
use oracle_words::Worded;

use super::{Play, finished::FinishedList, focused, report::Sending};
use crate::{browser::files, guess_it::trouble::Trouble};

#[component]
pub fn SummaryView(play: Play) -> impl IntoView {
    let summary = play.look(|game| Some(game.summary()))?;
    let sending = play.has_new_result.get_value().then(|| {
        let play = Play { opened_at: play.began_at.get_value(), ..play };
        view! { <Sending play summary=summary.clone() /> }
    });
    let (has_more, trouble) = (play.look(Game::has_more), RwSignal::new(None));
    let title = play.set.read_value().title.clone();
    let text = summary.to_text(&title, &play.wording.read_value());
    let download = move |_| {
        let saved = files::download(&file::name(&title, "txt"), "text/plain;charset=utf-8", text.as_bytes());
        trouble.set(saved.err().map(|error| error.message()));
    };
    let heading = focused::<html::H2>();
    let reset = move |_| if has_more { play.confirming_reset.set(true) } else { play.reset() };
    let start_over = move || {
        (!has_more || !play.is_marked.get())
            .then(|| view! { <button type="button" class="button" on:click=reset>{play.say(Phrase::Reset)}</button> })
    };
    let onward = has_more.then(|| {
        view! {
            <button type="button" class="button primary" on:click=move |_| play.offered(Game::next)>
                {play.say(Phrase::Continue)}
            </button>
        }
    });
    let new_game = play.new_book_game(if has_more { "button" } else { "button primary" });
    let rows = summary.rows(&play.wording.read_value()).into_iter();
    let rows = rows.map(|(label, value)| view! { <div><dt>{label}</dt><dd>{value}</dd></div> }).collect_view();
    Some(view! {
        <section class="gi-summary stack" aria-labelledby="gi-summary">
            <h2 id="gi-summary" tabindex="-1" node_ref=heading>
                {play.say(Phrase::Summary)}
            </h2>
            {summary.score.map(|score| view! { <ScoreBar play score /> })}
            <dl class="gi-totals">{rows}</dl>
            <FinishedList play />
            {sending}
            <div class="row">
                {onward}
                {new_game}
                {start_over}
                <button type="button" class="button" on:click=download>
                    {play.say(Phrase::Download)}
                </button>
            </div>
            <Trouble message=trouble />
        </section>
    })
}

#[component]
fn ScoreBar(play: Play, score: Score) -> impl IntoView {
    let label = play.wording.read_value().part(Phrase::ScoreBar, score.raw, score.max);
    view! {
        <div class="gi-score">
            <progress aria-label=label max=score.max value=score.raw></progress>
            <details>
                <summary>{play.say(Phrase::ExplainScore)}</summary>
                <p>{play.say(if play.kind == Kind::Wordle { Phrase::WordScore } else { Phrase::SentenceScore })}</p>
            </details>
        </div>
    }
    .into_any()
}
