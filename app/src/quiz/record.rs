//! Shows a question's text, and how it was answered.

use leptos::prelude::*;
use oracle_quiz::{
    descriptor::Cloze,
    engine::{Outcome, Points, Prompt, Record},
};

use super::where_it_was::WhereItWas;

/// An answered question, whole.
#[component]
pub fn RecordView(record: Record) -> impl IntoView {
    let text = prompt_view(&record.prompt);
    view! {
        <div class="record">
            <blockquote class="passage-text" dir="auto">
                {text}
            </blockquote>
            <Verdict record />
        </div>
    }
    .into_any()
}

/// A question's text, with any blank filled in.
pub fn prompt_view(prompt: &Prompt) -> AnyView {
    match prompt {
        Prompt::Passage(text) => view! { <p>{text.clone()}</p> }.into_any(),
        Prompt::Blank { cloze, .. } => cloze_view(cloze, view! { <mark>{cloze.answer.clone()}</mark> }.into_any()),
    }
}

/// The blank's paragraph up to it, and after it.
pub(super) fn around_blank(cloze: &Cloze) -> (String, String) {
    let (head, rest) = cloze.passage.split_at_checked(cloze.start as usize).unwrap_or_default();
    (head.to_owned(), rest.get(cloze.answer.len()..).unwrap_or_default().to_owned())
}

/// The sentences around a blank, with `filling` in its place.
pub(super) fn cloze_view(cloze: &Cloze, filling: AnyView) -> AnyView {
    let (head, tail) = around_blank(cloze);
    let around =
        |texts: &[String]| texts.iter().map(|text| view! { <p class="around">{text.clone()}</p> }).collect_view();
    view! {
        {around(&cloze.before)}
        <p>{head} {filling} {tail}</p>
        {around(&cloze.after)}
    }
    .into_any()
}

const fn headline(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Correct => "Correct",
        Outcome::Typo => "Close enough",
        Outcome::WrongChapter => "Right book, wrong chapter",
        Outcome::WrongBook => "Wrong book",
        Outcome::Timeout => "Out of time",
        Outcome::Wrong => "Not that word",
    }
}

/// What the player gave, where that differs from the answer.
fn given(record: &Record) -> Option<String> {
    let given = record.given()?;
    Some(if record.guess.is_some() { format!("You typed “{given}”") } else { format!("You chose {given}") })
}

/// The right answer, and where it is from.
fn answer(record: &Record) -> (String, String) {
    match &record.prompt {
        Prompt::Passage(_) => (record.chapter.clone(), record.book.title.clone()),
        Prompt::Blank { cloze, .. } => {
            (format!("“{}”", cloze.answer), format!("{}, {}", record.book.title, record.chapter))
        }
    }
}

/// The verdict as a screen reader should say it.
pub(super) fn spoken(record: &Record) -> String {
    let (answer, source) = answer(record);
    format!("{}. The answer is {answer}, in {source}.", headline(record.outcome))
}

#[component]
pub(super) fn Verdict(record: Record) -> impl IntoView {
    let scores = record.outcome.scores();
    let (answer, source) = answer(&record);
    view! {
        <div class="verdict" class:right=scores>
            <p class="verdict-headline">
                {headline(record.outcome)}
                {(record.points > Points::ZERO).then(|| view! { <span class="verdict-points">{format!(" +{}", record.points)}</span> })}
            </p>
            <p class="verdict-answer">{answer}</p>
            <p class="verdict-source">{source}</p>
            {given(&record).map(|given| view! { <p class="verdict-given">{given}</p> })}
            <WhereItWas spot=record.spot outcome=record.outcome />
        </div>
    }
    .into_any()
}
