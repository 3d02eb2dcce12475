//! A dialogue tag with a blank, and the field in which to guess it.

use leptos::{ev::SubmitEvent, html, prelude::*};
use oracle_quiz::engine::{Action, BlankView, MAX_GUESS_CHARS, Prompt, QuestionView, is_guess};

use crate::{
    browser,
    quiz::{
        play::{feedback::Feedback, game::Game, keys::send_at_plus, leaf::Leaf, table::Dock},
        record::around_blank,
    },
    words::t,
};

fn asked(question: &QuestionView) -> Option<&BlankView> {
    if let QuestionView::Blank(asked) = question { Some(asked) } else { None }
}

fn hint(game: Game) -> Option<char> {
    game.question(|question| asked(question)?.hint)
}

#[component]
pub fn BlankQuestion(game: Game) -> impl IntoView {
    let text = move || {
        let around = untrack(|| game.question(|question| asked(question).cloned()))?;
        Some(around_blank(around, view! { <Gap game /> }.into_any()))
    };
    send_at_plus(game, Action::Hint);
    view! {
        <Leaf game leaves_focus=true>{text()}</Leaf>
        <Dock game>
            <Feedback game leaves_focus=true />
            <GuessForm game />
        </Dock>
    }
}

#[component]
fn Gap(game: Game) -> impl IntoView {
    let gap = NodeRef::<html::Mark>::new();
    gap.on_load(|gap| {
        let options = web_sys::ScrollIntoViewOptions::new();
        options.set_block(web_sys::ScrollLogicalPosition::Center);
        gap.scroll_into_view_with_scroll_into_view_options(&options);
    });
    let answer = move || match &game.view.read().feedback.as_ref()?.record.prompt {
        Prompt::Blank { cloze, .. } => Some(cloze.answer.clone()),
        Prompt::Passage(_) => None,
    };
    view! {
        <mark class:blank=move || answer().is_none() node_ref=gap>
            {move || answer().or_else(|| hint(game).map(String::from))}
            {move || answer().is_none().then(|| view! { <span class="visually-hidden" lang=oracle_words::language()>" " {t!("blank-here")}</span> })}
        </mark>
    }
}

/// The form for a guess. It stays during feedback, so that a phone's keyboard doesn't close and open again.
#[component]
fn GuessForm(game: Game) -> impl IntoView {
    let field = NodeRef::<html::Input>::new();
    let reminder = RwSignal::new(false);
    let is_open = Memo::new(move |_| game.is_open());
    Effect::new(move || {
        if let Some(field) = field.get().filter(|_| is_open.get()) {
            field.set_value("");
            browser::focus(&field);
        }
    });
    let guess = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(field) = field.get_untracked().filter(|_| is_open.get_untracked()) {
            let typed = field.value().trim().to_owned();
            reminder.set(!is_guess(&typed));
            game.send(Action::Guess(typed));
        }
    };
    let ask_hint = move |_| {
        game.send(Action::Hint);
        field.get_untracked().inspect(|field| browser::focus(field));
    };
    view! {
        <form class="guess" class:answered=move || !is_open.get() on:submit=guess>
            <label for="guess">{t!("blank-question")}</label>
            <input
                id="guess"
                type="text"
                maxlength=MAX_GUESS_CHARS
                autocomplete="off"
                autocapitalize="none"
                spellcheck="false"
                enterkeyhint="go"
                node_ref=field
                on:input=move |_| reminder.set(false)
            />
            <button type="submit" class="button primary" disabled=move || !is_open.get()>
                {t!("blank-guess")}
            </button>
            <button type="button" class="button quiet" disabled=move || !is_open.get() || hint(game).is_some() on:click=ask_hint>
                {t!("blank-hint")}
            </button>
            <p class="muted small" role="status">
                {move || reminder.get().then(|| t!("blank-empty-guess"))}
            </p>
        </form>
    }
    .into_any()
}
