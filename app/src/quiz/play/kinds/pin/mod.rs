//! Pinpoint: a passage, the covers to name its book by, and then the strip to put a pin on.

mod covers;
mod placing;
mod reveal;
mod strip;

use leptos::{html, prelude::*};
use oracle_quiz::engine::{Action, PinStep, PinView, QuestionView, Volume};

pub use self::strip::{chapter_card, share, spine};
use self::{covers::BookStep, placing::Placing, reveal::Reveal};
use crate::{
    browser,
    quiz::play::{game::Game, keys::send_at_plus, leaf::Leaf, table::Dock},
    words::t,
};

fn asked(question: &QuestionView) -> Option<&PinView> {
    if let QuestionView::Pin(asked) = question { Some(asked) } else { None }
}

/// Pinpoint's book step, for a classic mode that has too many books for a list.
pub fn searched_books(game: Game, volumes: Vec<Volume>) -> AnyView {
    let hunch = StoredValue::new(None);
    view! { <BookStep game volumes hunch /> }.into_any()
}

#[component]
pub fn PinQuestion(game: Game) -> impl IntoView {
    let step = Memo::new(move |_| game.question(|question| Some(asked(question)?.step.clone())));
    let feedback = Memo::new(move |_| game.view.read().feedback.clone());
    // The book and chapter that the search found. If that book is right, the pin starts there.
    let hunch = StoredValue::new(None);
    send_at_plus(game, Action::AddWord);
    let waiting = game.company.get_value().map(|company| (company.is_waiting, company.waiting));
    let dock = move || match (step.get(), feedback.get()) {
        (_, None)
            if let Some((is_waiting, waiting)) = &waiting
                && is_waiting.get() =>
        {
            waiting.run()
        }
        (Some(PinStep::Strip(strip)), Some(feedback)) => view! { <Reveal game strip feedback /> }.into_any(),
        (Some(PinStep::Strip(strip)), None) => {
            let found = hunch.try_update_value(Option::take).flatten();
            let start = found.and_then(|(book, chapter)| (book == strip.book).then_some(chapter));
            view! { <Placing game strip start /> }.into_any()
        }
        (Some(PinStep::Book(volumes)), _) => view! { <BookStep game volumes hunch /> }.into_any(),
        (None, _) => ().into_any(),
    };
    let (reads_on, number) = (RwSignal::new(false), Memo::new(move |_| game.view.read().number));
    Effect::new(move || {
        number.track();
        reads_on.set(false);
    });
    view! {
        <Leaf game below=move || view! { <More game reads_on /> }>
            <Text game reads_on />
        </Leaf>
        <Dock game>{dock}</Dock>
    }
}

/// The passage, between as many of its neighbours as the player has paid for or asked to read.
#[component]
fn Text(game: Game, reads_on: RwSignal<bool>) -> impl IntoView {
    let around = Memo::new(move |_| {
        let around = game.question(|question| {
            let PinView { before, after, shown_more, .. } = asked(question)?;
            let each_side = if reads_on.get() { usize::MAX } else { *shown_more as usize };
            let before = before.iter().skip(before.len().saturating_sub(each_side));
            Some((before.cloned().collect::<Vec<_>>(), after.iter().take(each_side).cloned().collect::<Vec<_>>()))
        });
        around.unwrap_or_default()
    });
    let paragraphs =
        |texts: Vec<String>| texts.into_iter().map(|text| view! { <p class="around">{text}</p> }).collect_view();
    let has_company = move || around.with(|(before, after)| before.len() + after.len() > 0);
    let passage = NodeRef::<html::P>::new();
    // New text above would otherwise push the passage out of sight.
    Effect::new(move || {
        if has_company() {
            browser::after_frame(move || {
                if let Some(Some(passage)) = passage.try_get_untracked() {
                    keep_in_sight(&passage);
                }
            });
        }
    });
    view! {
        {move || paragraphs(around.get().0)}
        <p class:asked=has_company node_ref=passage>
            {untrack(|| game.question(|question| Some(asked(question)?.text.clone())))}
        </p>
        {move || paragraphs(around.get().1)}
    }
}

/// Scrolls the leaf so that the passage starts a little below its top.
fn keep_in_sight(passage: &web_sys::HtmlElement) {
    if let Ok(Some(leaf)) = passage.closest(".leaf") {
        leaf.set_scroll_top(passage.offset_top() - leaf.client_height() / 4);
    }
}

/// "Show more" while the question is open, and "Read on" afterwards.
#[component]
fn More(game: Game, reads_on: RwSignal<bool>) -> impl IntoView {
    let read = move |what: fn(&PinView) -> bool| game.question(|question| asked(question).map(what)).unwrap_or(false);
    let can_read_on = move || {
        let has_more = read(|view| view.before.len().max(view.after.len()) > view.shown_more as usize);
        has_more && !reads_on.get()
    };
    let at_stake = move || game.question(|question| Some(asked(question)?.at_stake)).unwrap_or_default();
    view! {
        <div class="more">
            <button
                type="button"
                class="button"
                hidden=move || !read(|view| view.can_show_more)
                aria-keyshortcuts="+"
                aria-describedby="more-cost"
                on:click=move |_| game.send(Action::AddWord)
            >
                {t!("pin-show-more")}
            </button>
            <p id="more-cost" class="muted small" hidden=move || !game.is_open()>
                {move || {
                    let points = at_stake().in_words();
                    if read(|view| view.can_show_more) { t!("pin-worth-and-cost", points) } else { t!("words-worth", points) }
                }}
            </p>
            <button type="button" class="button" hidden=move || !can_read_on() on:click=move |_| reads_on.set(true)>
                {t!("pin-read-on")}
            </button>
        </div>
    }
}
