//! Shows a question's text, and how it was answered.

use leptos::prelude::*;
use oracle_common::language::TextLanguage;
use oracle_quiz::{
    engine::{BlankView, Outcome, Points, Prompt, Record},
    spoilers::Shown,
};

use super::where_it_was::WhereItWas;
use crate::{
    ui::book_text,
    words::{say, t, t_view},
};

/// An answered question, whole.
#[component]
pub fn RecordView(record: Shown<Record>) -> impl IntoView {
    let (text, language) = (prompt_view(record.text()), record.language());
    view! {
        <div class="record">
            <blockquote class="passage-text" lang=language.tag() dir=language.direction()>
                {text}
            </blockquote>
            {verdict(&record)}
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
fn given(record: &Shown<Record>) -> Option<AnyView> {
    // A wrong book may be in another language.
    let language = if record.outcome == Outcome::WrongBook { TextLanguage::default() } else { record.language() };
    let given = book_text(record.given()?, language);
    Some(match record.guess {
        Some(_) => t_view!("verdict-you-typed"; given = given),
        None => t_view!("verdict-you-chose"; given = given),
    })
}

/// The chapter that the player picked, where [`given`] doesn't name it.
fn picked(record: &Shown<Record>) -> Option<AnyView> {
    if record.is_cut() {
        return Some(t!("spoilers-you-chose-unread").into_any());
    }
    let chapter = record.picked_chapter.as_ref().filter(|_| record.outcome == Outcome::WrongBook)?;
    Some(t_view!("spoilers-then-you-chose"; chapter = book_text(chapter, record.language())))
}

/// The verdict on the question that is being played.
#[component]
pub(super) fn Verdict(record: Shown<Record>) -> impl IntoView {
    verdict(&record)
}

fn verdict(record: &Shown<Record>) -> AnyView {
    let scores = record.outcome.scores();
    let (answer, source) = record.answer();
    let choices = given(record).into_iter().chain(picked(record));
    view! {
        <div class="verdict" class:right=scores>
            <p class="verdict-headline">
                {say(&record.headline())}
                {(record.points > Points::ZERO).then(|| view! { <span class="verdict-points">" " {t!("verdict-points", points = record.points)}</span> })}
            </p>
            <p class="verdict-answer">{book_text(&say(&answer), record.language())}</p>
            <p class="verdict-source">{book_text(&say(&source), record.language())}</p>
            {choices.map(|given| view! { <p class="verdict-given">{given}</p> }).collect_view()}
            <WhereItWas spot=record.spot outcome=record.outcome />
        </div>
    }
    .into_any()
}
