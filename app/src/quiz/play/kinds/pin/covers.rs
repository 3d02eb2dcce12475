//! The book step: the covers, and a search that finds a book by its title or by one of its stories.

use leptos::prelude::*;
use oracle_common::language::TextLanguage;
use oracle_quiz::engine::{Action, BookIndex, Found, MANY_BOOKS, Volume, search_volumes};

use crate::{
    quiz::{
        covers::Cover,
        play::{
            choices::{choose_by_keyboard, key_at},
            game::Game,
            search::Search,
        },
    },
    ui::book_text,
    words::t,
};

/// More covers than this are reached by the search.
const SHOWN_COVERS: usize = 60;
/// In a large series the right book is seldom among the first, and each cover is a download.
const SHOWN_OF_MANY: usize = 12;
/// Up to this many books have a key each. With more, and with stories to find, letters go to the search.
const KEYED_BOOKS: usize = 9;

#[component]
pub fn BookStep(game: Game, volumes: Vec<Volume>, hunch: StoredValue<Option<(BookIndex, u32)>>) -> impl IntoView {
    let series = game.view.read_untracked().series_id.clone();
    let has_stories = volumes.iter().any(|volume| !volume.stories.is_empty());
    let has_search = has_stories || volumes.len() > KEYED_BOOKS;
    let (total, is_keyed) = (volumes.len(), volumes.len() <= KEYED_BOOKS);
    let shown = if total > MANY_BOOKS { SHOWN_OF_MANY } else { SHOWN_COVERS };
    let covers = volumes.iter().take(shown).enumerate().map(|(position, volume)| {
        let (book, key) = (volume.book, key_at(position).filter(|_| is_keyed));
        view! {
            <button
                type="button"
                class="choice volume"
                data-testid="book-choice"
                data-key=key
                aria-keyshortcuts=key
                on:click=move |_| game.send(Action::PickBook(book.0))
            >
                <Cover series=series.clone() title=volume.title.clone() file=volume.cover.clone() from=game.cover_address(book) />
                <span class="volume-title">{book_text(&volume.title, TextLanguage::of(volume.language.as_deref()))}</span>
            </button>
        }
    });
    let covers = covers.collect_view();

    let typed = RwSignal::new(String::new());
    let is_searching = Memo::new(move |_| !typed.read().trim().is_empty());
    let found = Memo::new(move |_| search_volumes(&volumes, &typed.read()));
    let choose = move |found: &Found| {
        hunch.set_value(found.story.as_ref().map(|(chapter, _)| (found.book, *chapter)));
        game.send(Action::PickBook(found.book.0));
    };
    let result = move |found: Found| {
        let title = book_text(&found.title, found.language);
        let (name, book) = match &found.story {
            Some((_, story)) => (book_text(story, found.language), Some(title)),
            None => (title, None),
        };
        view! {
            <button type="button" class="choice" data-testid="book-found" on:click=move |_| choose(&found)>
                <span>{name} " " <span class="opening-words">{book}</span></span>
            </button>
        }
    };
    let choose_first = Callback::new(move |()| found.get_untracked().iter().take(1).for_each(choose));
    let (shelf, results) = (NodeRef::new(), NodeRef::new());
    choose_by_keyboard(shelf);
    choose_by_keyboard(results);
    let hint = if has_stories { t!("pin-search-stories") } else { t!("pin-search-books") };
    view! {
        <div class="step" role="group" aria-labelledby="question">
            <h2 id="question">{t!("choice-which-book")}</h2>
            {has_search.then(|| view! { <Search typed label=hint.clone() hint takes_digits=!is_keyed on_enter=choose_first /> })}
            <div class="choices searched results" hidden=move || !is_searching.get() node_ref=results>
                {move || found.get().into_iter().map(result).collect_view()}
            </div>
            <div class="choices volumes" hidden=is_searching node_ref=shelf>
                {covers}
            </div>
            <p class="muted small" role="status">
                {move || match is_searching.get() {
                    true => found.read().is_empty().then(|| t!("pin-search-no-match")),
                    false => (total > shown).then(|| t!("pin-more-books", count = total - shown)),
                }}
            </p>
        </div>
    }
    .into_any()
}
