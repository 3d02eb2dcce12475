//! What comes before a game: a choice of items, or the form in which one player types the item.

use std::sync::Arc;

use leptos::{
    html,
    prelude::{Set as _, *},
};
use oracle_guess_it::{Choice, Item, Kind, Question, Set, Source, Topic, limits, wording::Phrase};
use oracle_words::Message;

use super::{Play, focused};
use crate::guess_it::trouble::Trouble;

#[component]
pub fn Setup(play: Play) -> impl IntoView {
    let set = play.set.get_value();
    match set.source {
        Source::Player => view! { <OwnItem play /> }.into_any(),
        Source::List => set.question().map(|question| view! { <Choices play question /> }).into_any(),
    }
}

#[component]
fn Choices(play: Play, question: Question) -> impl IntoView {
    let (ask, everything) = match question.topic {
        Topic::Blanks => (Phrase::AskBlanks, Phrase::AnyNumber),
        Topic::Letters => (Phrase::AskLetters, Phrase::AnyNumber),
        Topic::Count => (Phrase::AskCount, Phrase::All),
    };
    let heading = focused::<html::H2>();
    let option = move |(choice, items)| {
        let items = play.wording.read_value().items(play.kind, items);
        let (name, detail) = match choice {
            Choice::All => (play.say(everything), Some(items)),
            Choice::Size(size) => (size.to_string(), Some(items)),
            Choice::Count(count) => (count.to_string(), None),
        };
        let choose = move |_| play.start(play.set.get_value(), choice);
        view! {
            <button type="button" class="button gi-choice" on:click=choose>
                <strong>{name}</strong>
                " "
                {detail.map(|detail| view! { <small>{detail}</small> })}
            </button>
        }
    };
    view! {
        <h2 id="gi-question" tabindex="-1" node_ref=heading>
            {play.say(ask)}
        </h2>
        <div class="row" role="group" aria-labelledby="gi-question">
            {question.options.into_iter().map(option).collect_view()}
        </div>
    }
    .into_any()
}

#[component]
fn OwnItem(play: Play) -> impl IntoView {
    let is_word = play.kind == Kind::Wordle;
    let [ask, advice, refusal, ask_number, no_number] = if is_word {
        [Phrase::OwnWord, Phrase::OwnWordRule, Phrase::OwnWordRule, Phrase::OwnTries, Phrase::Unlimited]
    } else {
        [Phrase::OwnSentence, Phrase::OwnSentenceAdvice, Phrase::OwnSentenceEmpty, Phrase::OwnRounds, Phrase::Never]
    };
    let (numbers, default) = if is_word { (Set::OWN_TRIES, Some(6)) } else { (Set::OWN_SOLUTION_ROUNDS, None) };
    let (text, tip, number) = (RwSignal::new(String::new()), RwSignal::new(String::new()), RwSignal::new(default));
    let (field, trouble) = (focused::<html::Input>(), RwSignal::new(None));

    let start = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let set = play.set.get_value();
        let own = if is_word {
            set.with_own_word(&text.read(), number.get())
        } else {
            set.with_own_sentence(&Item::new(text.get(), tip.get()), number.get())
        };
        match own {
            Ok(set) => play.start(Arc::new(set), Choice::All),
            Err(_) => {
                // Worded already, by the set.
                trouble.set(Some(Message::verbatim(play.say(refusal))));
                field.get().map(|field| field.focus());
            }
        }
    };
    let option = move |&option: &Option<u32>| {
        view! {
            <label class="check">
                <input type="radio" name="gi-number" checked=option == default on:change=move |_| number.set(option) />
                {option.map_or_else(|| play.say(no_number), |number| number.to_string())}
            </label>
        }
    };
    let tip_field = (!is_word).then(|| {
        view! {
            <label class="field">
                {play.say(Phrase::OwnTip)} <input type="text" autocomplete="off" maxlength=limits::TIP bind:value=tip />
            </label>
        }
    });
    view! {
        <form class="stack" on:submit=start>
            <div>
                <label class="field">
                    {play.say(ask)}
                    <input
                        type="text"
                        autocomplete="off"
                        dir="auto"
                        aria-describedby="gi-advice"
                        maxlength=limits::SENTENCE
                        node_ref=field
                        bind:value=text
                    />
                </label>
                <p class="small muted" id="gi-advice">
                    {play.say(advice)}
                </p>
            </div>
            <Trouble message=trouble />
            {tip_field}
            <fieldset>
                <legend>{play.say(ask_number)}</legend>
                <div class="row">{numbers.iter().map(option).collect_view()}</div>
            </fieldset>
            <div class="row">
                <button type="submit" class="button primary">
                    {play.say(Phrase::Start)}
                </button>
            </div>
        </form>
    }
    .into_any()
}
