//! Two runs of a challenge, side by side.

use std::{cmp::Ordering, sync::Arc};

use leptos::prelude::*;
use oracle_quiz::{
    challenge::{Attempt, Challenge},
    engine::{Mark, PlayerId, Prompt, Puzzle, Reading},
};

use crate::{
    quiz::{journal, prompt_view},
    ui::{ClosableDialog, SharePanel},
    urls,
};

#[component]
pub fn Comparison(challenge: Arc<Challenge>, own: PlayerId) -> impl IntoView {
    let (mine, others): (Vec<Attempt>, Vec<Attempt>) =
        challenge.attempts.iter().cloned().partition(|attempt| attempt.player() == own);
    let mine = mine.into_iter().next().unwrap_or(Attempt::new(own, None, Vec::new()));
    let (id, series) = (challenge.puzzle.challenge_id(), challenge.puzzle.series.id.clone());
    let rival = RwSignal::new(0_usize);
    let options = others.iter().enumerate().map(|(index, attempt)| {
        view! { <option value=index>{format!("{} ({})", attempt.shown_name(), attempt.score())}</option> }
    });
    let options = options.collect_view();
    let choice = (others.len() > 1).then(|| {
        view! {
            <label class="chart-choice">
                <span>"Compare with"</span>
                <select on:change=move |event| rival.set(event_target_value(&event).parse().unwrap_or(0))>{options}</select>
            </label>
        }
    });
    let sharing = RwSignal::new(false);
    view! {
        <div class="row centre">
            <button type="button" class="button" on:click=move |_| sharing.set(true)>
                "Share the link"
            </button>
            <a class="button primary" href=urls::series(&series)>
                "Play a new run"
            </a>
        </div>
        <ClosableDialog open=sharing title="Share this challenge">
            <SharePanel address=Ok(urls::challenge(id)) />
        </ClosableDialog>
        {choice}
        {move || side_by_side(&challenge.puzzle, &mine, others.get(rival.get()))}
    }
    .into_any()
}

fn side_by_side(puzzle: &Puzzle, mine: &Attempt, theirs: Option<&Attempt>) -> AnyView {
    let headline = match theirs.map(|theirs| (mine.score().cmp(&theirs.score()), theirs.shown_name())) {
        None => "Nobody else has played it yet".to_owned(),
        Some((Ordering::Greater, _)) => "You win".to_owned(),
        Some((Ordering::Equal, _)) => "It’s a tie".to_owned(),
        Some((Ordering::Less, name)) => format!("{name} wins"),
    };
    let runs: Vec<&Attempt> = [mine].into_iter().chain(theirs).collect();
    let names = ["You"].into_iter().chain(theirs.map(Attempt::shown_name));
    let heads = names.zip(&runs).map(|(name, run)| {
        view! { <th scope="col"><bdi>{name.to_owned()}</bdi> " " <span class="tally-number">{run.score().to_string()}</span></th> }
    });
    let longest = runs.iter().map(|run| run.marks.len()).max().unwrap_or(0);
    let reading = journal::reading(&puzzle.series.id);
    let rows = (0..longest).filter_map(|question| {
        let solution = puzzle.solution(question)?;
        let is_read = |reading: &Reading| solution.chapter < reading.chapters(&puzzle.series, solution.book);
        let may_show = question < mine.marks.len() || reading.as_ref().is_none_or(is_read);
        let source = format!("{} · {}", solution.book_title, solution.chapter_title);
        let asked = match solution.prompt {
            _ if !may_show => view! { <span class="muted">"From a chapter that you haven’t read"</span> }.into_any(),
            Prompt::Passage(_) => passage(source, solution.prompt),
            Prompt::Blank { cloze, .. } => passage(format!("“{}” · {source}", cloze.answer), solution.prompt),
        };
        let marks = runs.iter().map(|run| mark(run.marks.get(question), may_show)).collect_view();
        Some(view! {
            <tbody>
                <tr><td class="asked" colspan=runs.len()>{asked}</td></tr>
                <tr>{marks}</tr>
            </tbody>
        })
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

fn passage(answer: String, prompt: &Prompt) -> AnyView {
    view! {
        <details>
            <summary>{answer}</summary>
            <blockquote class="passage-text" dir="auto">{prompt_view(prompt)}</blockquote>
        </details>
    }
    .into_any()
}

fn mark(mark: Option<&Mark>, may_show: bool) -> AnyView {
    let Some(mark) = mark else { return view! { <td class="muted">"Didn’t get here"</td> }.into_any() };
    let text = match &mark.given {
        _ if mark.outcome.scores() => format!("✓ Right, +{}", mark.points),
        Some(given) if may_show => format!("✗ {given}"),
        Some(_) => "✗ Wrong".to_owned(),
        None => "✗ Out of time".to_owned(),
    };
    view! { <td class=if mark.outcome.scores() { "right" } else { "wrong" }><bdi>{text}</bdi></td> }.into_any()
}
