//! Two runs of a challenge, side by side.

use std::sync::Arc;

use leptos::prelude::*;
use oracle_quiz::{
    challenge::{Attempt, Challenge},
    engine::{Mark, PlayerId, Prompt, Puzzle},
    spoilers::{Gate, Shown},
};

use crate::{
    quiz::{gate::follow_gate, prompt_view, stored::device},
    ui::{ClosableDialog, SharePanel, book_text},
    urls,
    words::{figure, say, t, t_view},
};

/// For the questions that the player was asked, and for those that only their rival reached.
#[derive(Clone, Copy)]
struct Gates {
    played: Memo<Gate>,
    unplayed: Memo<Gate>,
}

#[component]
pub fn Comparison(challenge: Arc<Challenge>, own: PlayerId) -> impl IntoView {
    let (mine, others): (Vec<Attempt>, Vec<Attempt>) =
        challenge.attempts.iter().cloned().partition(|attempt| attempt.player() == own);
    let mine = mine.into_iter().next().unwrap_or(Attempt::new(own, None, Vec::new()));
    let (id, series) = (challenge.puzzle.challenge_id(), challenge.puzzle.series.id.clone());
    let rival = RwSignal::new(0_usize);
    let options = others.iter().enumerate().map(|(index, attempt)| {
        view! { <option value=index>{t!("challenge-rival", name = attempt.who(), score = attempt.score())}</option> }
    });
    let options = options.collect_view();
    let choice = (others.len() > 1).then(|| {
        view! {
            <label class="chart-choice">
                <span>{t!("challenge-compare")}</span>
                <select on:change=move |event| rival.set(event_target_value(&event).parse().unwrap_or(0))>{options}</select>
            </label>
        }
    });
    let (played, unplayed) = (challenge.clone(), challenge.clone());
    let gates = Gates {
        played: follow_gate(move || device().gate_of_played(&played.puzzle)),
        unplayed: follow_gate(move || device().gate(&unplayed.puzzle.series)),
    };
    let sharing = RwSignal::new(false);
    view! {
        <div class="row centre">
            <button type="button" class="button" on:click=move |_| sharing.set(true)>
                {t!("challenge-share")}
            </button>
            <a class="button primary" href=urls::series(&series)>
                {t!("challenge-new-run")}
            </a>
        </div>
        <ClosableDialog open=sharing title=t!("challenge-share-heading")>
            <SharePanel address=Ok(urls::challenge(id)) />
        </ClosableDialog>
        {choice}
        {move || side_by_side(&challenge.puzzle, &mine, others.get(rival.get()), gates)}
    }
    .into_any()
}

fn side_by_side(puzzle: &Puzzle, mine: &Attempt, theirs: Option<&Attempt>, gates: Gates) -> AnyView {
    let headline = say(&mine.verdict_against(theirs));
    let runs: Vec<&Attempt> = [mine].into_iter().chain(theirs).collect();
    let names = [t!("board-you")].into_iter().chain(theirs.map(|theirs| say(&theirs.who())));
    let heads = names.zip(&runs).map(|(name, run)| {
        view! { <th scope="col"><bdi>{name}</bdi> " " <span class="tally-number">{figure(run.score())}</span></th> }
    });
    let longest = runs.iter().map(|run| run.marks.len()).max().unwrap_or(0);
    let rows = (0..longest).map(|question| {
        let gate = if question < mine.marks.len() { gates.played.read() } else { gates.unplayed.read() };
        let solution = gate.solution(puzzle, question);
        let asked = solution.map(|solution| {
            let (book, chapter) = (solution.book_title, solution.chapter_title);
            let answer = match solution.prompt {
                Prompt::Passage(_) => t!("challenge-passage-source", book, chapter),
                Prompt::Blank { cloze, .. } => t!("challenge-blank-source", word = &cloze.answer, book, chapter),
            };
            passage(&answer, solution.text())
        });
        let asked = asked.unwrap_or_else(|| view! { <span class="muted">{t!("challenge-unread")}</span> }.into_any());
        let marks = runs.iter().map(|run| run.marks.get(question));
        let marks = marks.map(|it| mark(it, solution.zip(it).and_then(|(asked, it)| gate.given(&asked, it))));
        let marks = marks.collect_view();
        view! {
            <tbody>
                <tr><td class="asked" colspan=runs.len()>{asked}</td></tr>
                <tr>{marks}</tr>
            </tbody>
        }
    });
    view! {
        <section class="comparison" data-testid="comparison" aria-labelledby="outcome">
            <h2 id="outcome"><bdi>{headline}</bdi></h2>
            <table aria-labelledby="outcome">
                <thead><tr>{heads.collect_view()}</tr></thead>
                {rows.collect_view()}
            </table>
        </section>
    }
    .into_any()
}

fn passage(answer: &str, prompt: Shown<&Prompt>) -> AnyView {
    let language = prompt.language();
    view! {
        <details>
            <summary>{book_text(answer, language)}</summary>
            <blockquote class="passage-text" lang=language.tag() dir=language.direction()>{prompt_view(prompt)}</blockquote>
        </details>
    }
    .into_any()
}

fn mark(mark: Option<&Mark>, given: Option<Shown<&str>>) -> AnyView {
    let Some(mark) = mark else { return view! { <td class="muted">{t!("challenge-not-reached")}</td> }.into_any() };
    let text = match given {
        _ if mark.outcome.scores() => t!("challenge-right", points = mark.points).into_any(),
        Some(given) => t_view!("challenge-given"; given = book_text(&given, given.language())),
        None if mark.given.is_some() => t!("challenge-wrong").into_any(),
        None => t!("replay-timeout").into_any(),
    };
    view! { <td class=if mark.outcome.scores() { "right" } else { "wrong" }>{text}</td> }.into_any()
}
