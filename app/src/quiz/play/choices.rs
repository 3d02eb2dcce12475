//! The steps in which the player picks a book and then a chapter. Neither component is told the right choice.

use leptos::{ev::KeyboardEvent, html, prelude::*};
use oracle_common::language::TextLanguage;
use oracle_quiz::engine::{Action, BookChoice, ChapterChoice, ChapterManifest, Choice, Volume, search_chapters};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{game::Game, kinds::searched_books, search::Search};
use crate::{
    browser,
    ui::book_text,
    words::{t, t_view},
};

/// The key of each choice in turn. More books than keys get a search field.
const KEYS: &str = "1234567890abcdefghijklmnopqrstuvwxyz";
/// Up to this many chapters have a number key each. More get a search field.
const KEYED_CHAPTERS: usize = 10;
/// How many chapters are drawn in one frame. All of a long novel's would hold a phone up for half a second.
const BATCH: usize = 12;

#[component]
pub fn Choices(game: Game, choice: Memo<Option<Choice>>) -> impl IntoView {
    move || match choice.get() {
        Some(Choice::Book(books)) if books.len() > KEYS.len() => {
            searched_books(game, books.into_iter().map(Volume::from).collect())
        }
        Some(Choice::Book(books)) => view! { <BookStep game books /> }.into_any(),
        Some(Choice::Chapter(offer)) => view! { <ChapterStep game offer /> }.into_any(),
        None => ().into_any(),
    }
}

#[component]
fn BookStep(game: Game, books: Vec<BookChoice>) -> impl IntoView {
    let choices = books.into_iter().enumerate().map(|(position, BookChoice { book, title, language, .. })| {
        view! {
            <button
                type="button"
                class="choice"
                data-testid="book-choice"
                data-key=key_at(position)
                aria-keyshortcuts=key_at(position)
                on:click=move |_| game.send(Action::PickBook(book.0))
            >
                {book_text(&title, TextLanguage::of(language.as_deref()))}
            </button>
        }
    });
    let list = NodeRef::new();
    choose_by_keyboard(list);
    view! {
        <div class="step" role="group" aria-labelledby="question">
            <h2 id="question">{t!("choice-which-book")}</h2>
            <div class="choices books" node_ref=list>
                {choices.collect_view()}
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn ChapterStep(game: Game, offer: ChapterChoice) -> impl IntoView {
    let ChapterChoice { book_title, was_named, chapters, .. } = offer;
    let (keyed, language) = (chapters.len() <= KEYED_CHAPTERS, game.language());
    let chapters = StoredValue::new(chapters);

    let typed = RwSignal::new(String::new());
    let found = Memo::new(move |_| chapters.with_value(|chapters| search_chapters(chapters, &typed.read())));
    let list = NodeRef::<html::Div>::new();
    choose_by_keyboard(list);
    // The book's button has gone, and took the focus with it.
    list.on_load(move |list| {
        if was_named && (keyed || browser::is_touch_screen()) {
            browser::focus(&list);
        }
    });
    let pick_first = Callback::new(move |()| {
        if let Some(&chapter) = found.get_untracked().first() {
            game.send(Action::PickChapter(chapter));
        }
    });
    let groups = move || {
        list.get_untracked().inspect(|list| list.set_scroll_top(0));
        let found = found.get();
        let drawn = count_up_to(found.len());
        let part_of = |index: u32| chapters.with_value(|chapters| chapters.get(index as usize)?.part.clone());
        let mut position = 0;
        let part = |indexes: &[u32]| {
            let (start, name, indexes) = (position, indexes.first().copied().and_then(part_of), indexes.to_vec());
            position += indexes.len();
            let draw = move || {
                let batches = indexes.chunks(BATCH).zip((start..).step_by(BATCH)).map(|(batch, start)| {
                    let batch = batch.to_vec();
                    let draw = move || chapters.with_value(|chapters| choices_view(game, chapters, &batch, keyed));
                    once_due(drawn, start, Box::new(draw))
                });
                view! {
                    <div class="part" role=name.is_some().then_some("group") aria-label=name.clone()>
                        {name.clone().map(|name| view! { <h3>{name}</h3> })}
                        {batches.collect_view()}
                    </div>
                }
                .into_any()
            };
            once_due(drawn, start, Box::new(draw))
        };
        found.chunk_by(|&a, &b| part_of(a) == part_of(b)).map(part).collect_view()
    };
    view! {
        <div class="step" role="group" aria-labelledby="question">
            <h2 id="question" class:named=was_named>
                {t_view!("choice-which-chapter"; book = view! { <cite>{book_text(&book_title, language)}</cite> })}
            </h2>
            {(!keyed).then(|| view! { <Search typed label=t!("choice-search") hint=t!("choice-search-hint") on_enter=pick_first takes_focus=was_named /> })}
            <div
                class="choices chapters"
                class:searched=move || !typed.read().trim().is_empty()
                lang=language.tag()
                dir=language.direction()
                tabindex="-1"
                node_ref=list
            >
                {groups}
            </div>
            <p class="muted small" role="status">
                {move || found.read().is_empty().then(|| t!("choice-no-match"))}
            </p>
        </div>
    }
    .into_any()
}

/// Draws nothing until `drawn` has passed `position`.
fn once_due(drawn: RwSignal<usize>, position: usize, draw: Box<dyn Fn() -> AnyView + Send>) -> impl IntoView {
    let is_due = Memo::new(move |_| position < drawn.get());
    move || is_due.get().then(&draw)
}

/// Goes up by a batch after each frame.
fn count_up_to(total: usize) -> RwSignal<usize> {
    let count = RwSignal::new(BATCH);
    let raise = move || _ = count.try_update(|count| *count += BATCH);
    Effect::new(move || {
        if count.get() < total {
            browser::after_frame(raise);
        }
    });
    count
}

fn choices_view(game: Game, chapters: &[ChapterManifest], indexes: &[u32], keyed: bool) -> AnyView {
    let chapters = indexes.iter().filter_map(|&index| Some((index, chapters.get(index as usize)?)));
    let choices = chapters.map(|(index, chapter)| {
        let key = key_at(index as usize).filter(|_| keyed);
        view! {
            <button
                type="button"
                class="choice"
                data-testid="chapter-choice"
                data-title=chapter.title.clone()
                data-key=key
                aria-keyshortcuts=key
                on:click=move |_| game.send(Action::PickChapter(index))
            >
                <span>
                    {chapter.name().to_owned()}
                    {chapter.opening.as_ref().map(|words| view! { " " <span class="opening-words">{t!("choice-opening-words", words)}</span> })}
                </span>
            </button>
        }
    });
    choices.collect_view().into_any()
}

pub fn key_at(position: usize) -> Option<&'static str> {
    KEYS.get(position..=position)
}

/// A choice's key presses it, and the up and down arrows move the focus through the choices in `list`.
pub fn choose_by_keyboard(list: NodeRef<html::Div>) {
    browser::on_key_down(move |event: KeyboardEvent| {
        let Some(list) = list.get_untracked().filter(|list| !list.hidden() && !browser::happened_in(&event, "dialog"))
        else {
            return;
        };
        let key = event.key();
        let choices = || -> Vec<HtmlElement> {
            let nodes = list.query_selector_all(".choice").into_iter().flat_map(|nodes| js_sys::Array::from(&nodes));
            nodes.map(JsCast::unchecked_into).collect()
        };
        if matches!(key.as_str(), "ArrowDown" | "ArrowUp") {
            event.prevent_default();
            neighbour(&choices(), key == "ArrowDown").map(HtmlElement::focus);
        } else if browser::is_shortcut(&event) && !event.repeat() {
            let key = Some(key.to_lowercase());
            if let Some(choice) = choices().iter().find(|choice| choice.get_attribute("data-key") == key) {
                // Or the key would be typed into the search field that the next step focuses.
                event.prevent_default();
                choice.click();
            }
        }
    });
}

/// The choice after or before the focused one, going round at the ends.
fn neighbour(choices: &[HtmlElement], forward: bool) -> Option<&HtmlElement> {
    let focused = document().active_element();
    let position = choices.iter().position(|choice| focused.as_ref() == Some(choice));
    if forward {
        position.and_then(|position| choices.get(position + 1)).or(choices.first())
    } else {
        position.and_then(|position| choices.get(position.checked_sub(1)?)).or(choices.last())
    }
}
