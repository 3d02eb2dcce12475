//! Shows a question's text, and how it was answered.

use leptos::prelude::*;
use oracle_quiz::{
    engine::{BlankView, Outcome, Points, Prompt, Record},
    spoilers::Shown,
};

use super::where_it_was::WhereItWas;
use crate::words::{say, t};

/// An answered question, whole.
#[component]
pub fn RecordView(record: Shown<Record>) -> impl IntoView {
    let text = prompt_view(record.text());
    view! {
        <div class="record">
            <blockquote class="passage-text" dir="auto">
                {text}
            </blockquote>
            {verdict(&record, record.is_cut())}
        </div>
    }
    .into_any()
}

/// A question's text, with any blank filled in.
pub fn prompt_view(prompt: Shown<&Prompt>) -> AnyView {
    match *prompt {
        Prompt::Passage(text) => view! { <p>{text.clone()}</p> }.into_any(),
        Prompt::Blank { cloze, .. } => {
            around_blank(BlankView::of(cloze), view! { <mark>{cloze.answer.clone()}</mark> }.into_any())
        }
    }
}

/// The sentences around a blank, with `filling` in its place.
pub(super) fn around_blank(BlankView { before, head, tail, after, .. }: BlankView, filling: AnyView) -> AnyView {
    view! {
        {neighbours(before)}
        <p>{head} {filling} {tail}</p>
        {neighbours(after)}
    }
    .into_any()
}

/// Paragraphs on one side of the one that was asked.
pub(super) fn neighbours(texts: Vec<String>) -> impl IntoView {
    texts.into_iter().map(|text| view! { <p class="around">{text}</p> }).collect_view()
}

/// What the player gave, where that differs from the answer.
fn given(record: &Record) -> Option<String> {
    let given = record.given()?;
    Some(if record.guess.is_some() { t!("verdict-you-typed", given) } else { t!("verdict-you-chose", given) })
}

/// The chapter that the player picked, where [`given`] doesn't name it.
fn picked(record: &Record, is_pick_unread: bool) -> Option<String> {
    if is_pick_unread {
        return Some(t!("spoilers-you-chose-unread"));
    }
    let chapter = record.picked_chapter.as_ref().filter(|_| record.outcome == Outcome::WrongBook)?;
    Some(t!("spoilers-then-you-chose", chapter))
}

/// The verdict on the question that is being played.
#[component]
pub(super) fn Verdict(record: Shown<Record>) -> impl IntoView {
    verdict(&record, false)
}

fn verdict(record: &Record, is_pick_unread: bool) -> AnyView {
    let scores = record.outcome.scores();
    let (answer, source) = record.answer();
    let choices = given(record).into_iter().chain(picked(record, is_pick_unread));
    view! {
        <div class="verdict" class:right=scores>
            <p class="verdict-headline">
                {say(&record.headline())}
                {(record.points > Points::ZERO).then(|| view! { <span class="verdict-points">" " {t!("verdict-points", points = record.points)}</span> })}
            </p>
            <p class="verdict-answer">{say(&answer)}</p>
            <p class="verdict-source">{say(&source)}</p>
            {choices.map(|given| view! { <p class="verdict-given">{given}</p> }).collect_view()}
            <WhereItWas spot=record.spot outcome=record.outcome />
        </div>
    }
    .into_any()
}
