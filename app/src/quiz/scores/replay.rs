//! Steps through the questions of a run on a board.

use std::sync::Arc;

use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
use oracle_common::language::TextLanguage;
use oracle_quiz::{
    engine::{Outcome, word_ends},
    scores::{BoardError, Replay, ReplayQuestion, Response, Showing},
    spoilers::Shown,
};
use oracle_words::Argument;

use super::{
    board::facts,
    calls::{self, CallError, Named},
};
use crate::{
    browser,
    pages::Missing,
    quiz::gate::{hidden_question, use_gate},
    ui::{Load, Loading, Page, PageTitle, book_text, series_title},
    urls,
    words::{figure, say, t, t_view},
};

#[component]
pub fn ReplayPage() -> impl IntoView {
    let params = use_params_map();
    let id = Memo::new(move |_| params.read().get("id").unwrap_or_default());
    let showing = Load::rendered(move || find(id.get()));
    // The page's theme depends on the replay, so the frame waits for it too.
    let waiting = || view! { <Page><Loading text=t!("loading-replay") /></Page> };
    showing.show_outcome(waiting, move |reply| {
        let series = reply.iter().flatten().next().map(|named| named.content.board.series_id().to_owned());
        let content = match reply {
            Ok(Some(showing)) => view! { <Viewer showing /> }.into_any(),
            Ok(None) => view! {
                <Missing
                    heading=t!("replay-missing")
                    explanation=t!("replay-missing-why")
                />
            }
            .into_any(),
            Err(error) => view! {
                <PageTitle text=t!("replay-heading") />
                <h1>{t!("replay-heading")}</h1>
                {showing.failure(error)}
            }
            .into_any(),
        };
        view! { <Page series class="replay-page">{content}</Page> }.into_any()
    })
}

async fn find(id: String) -> Result<Option<Named<Showing>>, CallError> {
    match calls::replay(id).await {
        Ok(showing) => Ok(Some(showing)),
        Err(CallError::Scores(BoardError::NoSuchReplay)) => Ok(None),
        Err(error) => Err(error),
    }
}

#[component]
fn Viewer(showing: Named<Showing>) -> impl IntoView {
    let Named { series_name, content: Showing { board, entry, replay } } = showing;
    let (replay, series_name) = (Arc::new(replay), series_title(&series_name));
    let (last, earlier) = (replay.questions.len().saturating_sub(1), replay.earlier.unwrap_or_default().questions);
    let step = RwSignal::new(0_usize);
    let go_to = move |wanted: usize| step.set(wanted.min(last));
    let back = move || go_to(step.get_untracked().saturating_sub(1));
    let forward = move || go_to(step.get_untracked() + 1);
    Effect::new(move || {
        browser::on_key_down(move |event| match event.key().as_str() {
            "ArrowLeft" if browser::is_shortcut(&event) => back(),
            "ArrowRight" if browser::is_shortcut(&event) => forward(),
            _ => {}
        });
    });
    let number = move |step: usize| (u64::from(earlier) + step as u64 + 1).to_string();
    let position = move || t!("replay-position", number = number(step.get()), total = number(last));
    let (series, gate) = (board.series_id().to_owned(), use_gate(board.series_id().to_owned(), true));
    let question = move || {
        let step = step.get();
        let question = replay.questions.get(step)?;
        let shown = match gate.read().as_ref().map(|gate| gate.replayed(&replay, question)) {
            None => view! { <Loading text=t!("replay-finding") /> }.into_any(),
            Some(None) => hidden_question(&series),
            Some(Some(question)) => (passage(&question), verdict(&replay, step, &question)).into_any(),
        };
        Some(view! {
            {shown}
            {(step == last).then(|| view! { <p class="replay-ending">{say(&replay.ending())}</p> })}
        })
    };
    let title = t!("replay-title", name = &entry.name, series = &series_name);
    let summary = t!("replay-summary", points = entry.score.in_words(), rank = entry.rank, facts = facts(&entry));
    view! {
        <PageTitle text=title />
        <div class="board-heading">
            <div>
                <a href=urls::board_of(&board)>
                    {t!("replay-board", series = &series_name, mode = board.game().title())}
                </a>
                <h1>{t_view!("board-replay-of"; name = view! { <bdi>{entry.name}</bdi> })}</h1>
                <p>{summary}</p>
            </div>
        </div>
        {(earlier > 0).then(|| view! { <p class="notice">{t!("replay-earlier", count = earlier)}</p> })}
        <div class="replay-controls" role="group" aria-label=t!("replay-questions")>
            <button type="button" class="button" aria-disabled=move || (step.get() == 0).to_string() on:click=move |_| back()>
                {t!("replay-previous")}
            </button>
            <div>
                <span aria-hidden="true">{position}</span>
                <input
                    type="range"
                    min="0"
                    max=last
                    value="0"
                    aria-label=t!("replay-question")
                    aria-valuetext=position
                    prop:value=move || step.get().to_string()
                    on:input=move |event| go_to(event_target_value(&event).parse().unwrap_or(0))
                />
            </div>
            <button type="button" class="button" aria-disabled=move || (step.get() == last).to_string() on:click=move |_| forward()>
                {t!("replay-next")}
            </button>
        </div>
        <section class="replay-question" aria-label=position aria-live="polite">
            {question}
        </section>
    }
}

/// The text, with the blanked word or the words that showed marked.
fn passage(question: &Shown<ReplayQuestion>) -> AnyView {
    let paragraphs =
        |texts: &[String]| texts.iter().map(|text| view! { <p class="context">{text.clone()}</p> }).collect_view();
    let (text, language) = (question.passage.as_str(), question.language());
    let (before, [lead, marked, rest], after) = match &question.response {
        Response::Guess { before, after, .. } => {
            (&before[..], question.around_blank().unwrap_or([text, "", ""]), &after[..])
        }
        Response::Pick { words, .. } => {
            let end = word_ends(text).into_iter().take(words.unwrap_or(0) as usize).next_back().unwrap_or(0);
            let (shown, hidden) = text.split_at_checked(end).unwrap_or(("", text));
            (&[][..], ["", shown, hidden], &[][..])
        }
    };
    view! {
        <blockquote class="replay-passage" data-testid="passage" lang=language.tag() dir=language.direction()>
            {paragraphs(before)}
            <p>
                {(!lead.is_empty()).then(|| lead.to_owned())}
                {(!marked.is_empty()).then(|| view! { <mark>{marked.to_owned()}</mark> })}
                {(!rest.is_empty()).then(|| rest.to_owned())}
            </p>
            {paragraphs(after)}
        </blockquote>
    }
    .into_any()
}

fn verdict(replay: &Replay, step: usize, question: &Shown<ReplayQuestion>) -> AnyView {
    let place = |book: Option<u32>, chapter: Option<&str>| {
        let parts: Vec<&str> = book.and_then(|book| replay.book_title(book)).into_iter().chain(chapter).collect();
        if parts.is_empty() { t!("replay-none-given") } else { parts.join(" · ") }
    };
    let (theirs, ours) = (question.language(), TextLanguage::default());
    let source = place(Some(question.book), Some(&question.chapter));
    let given = |book: Option<u32>, chapter: Option<&str>| {
        let unread = question.is_cut().then(|| t!("replay-unread-chapter"));
        match unread.as_deref().or(chapter) {
            // The chapter was then picked in the right book.
            Some(chapter) if question.result == Outcome::WrongBook => {
                t!("replay-book-then-chapter", book = place(book, None), chapter)
            }
            chapter => place(book, chapter),
        }
    };
    // Otherwise what was given is another book's title, or is put in the site's words.
    let is_of_the_book = matches!(question.result, Outcome::Correct | Outcome::WrongChapter) && !question.is_cut();
    let of_pick = if is_of_the_book { theirs } else { ours };
    let facts = match &question.response {
        Response::Pick { picked_book, picked_chapter, time_left, words } => [
            (t!("replay-given"), of_pick, Some(given(*picked_book, picked_chapter.as_deref()))),
            (t!("replay-answer"), theirs, Some(source)),
            (
                t!("replay-time-left"),
                ours,
                time_left.map(|ms| t!("replay-seconds", seconds = Argument::Tenths((ms / 100).into()))),
            ),
            (t!("replay-words"), ours, words.map(|words| words.to_string())),
        ],
        Response::Guess { answer, guess, hint, .. } => [
            (t!("replay-given"), theirs, Some(guess.clone())),
            (t!("replay-answer"), theirs, Some(answer.clone())),
            (t!("replay-hint"), ours, Some(if *hint { t!("replay-hint-used") } else { t!("replay-hint-unused") })),
            (t!("replay-source"), theirs, Some(source)),
        ],
    };
    let facts = facts.into_iter().chain([(t!("replay-score"), ours, Some(figure(replay.score_after(step + 1))))]);
    let facts = facts
        .filter_map(|(term, language, value)| Some(view! { <dt>{term}</dt> <dd>{book_text(&value?, language)}</dd> }));
    let outcome = match question.result {
        Outcome::Correct => t!("replay-right"),
        Outcome::Typo => t!("replay-typo"),
        Outcome::WrongChapter => t!("replay-wrong-chapter"),
        Outcome::WrongBook => t!("replay-wrong-book"),
        Outcome::Wrong => t!("replay-wrong-word"),
        Outcome::Timeout => t!("replay-timeout"),
    };
    view! {
        <div class="replay-verdict" class:scored=question.result.scores()>
            <h2>{outcome} " " <span>{say(&question.points.in_words())}</span></h2>
            <dl>{facts.collect_view()}</dl>
        </div>
    }
    .into_any()
}
