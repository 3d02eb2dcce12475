//! The front page of Guess It: every way to get a game.

use leptos::{prelude::*, task::spawn_local};
use oracle_guess_it::{Card, Kind, file, limits, stored::GameInProgress};
use oracle_quiz::catalog::{SeriesBook, SeriesCard};
use oracle_words::Message;

use super::{address, api, origin::new_book_game, shelf, tools, trouble::Trouble};
use crate::{
    books,
    browser::{files, storage::keeper},
    quiz::reading_limit,
    ui::{Confirm, Load, Page, PersistenceNotice, count},
    urls,
    words::t,
};

/// A long word list can lose hundreds of entries.
const NOTES_SHOWN: usize = 100;

#[component]
pub fn Home() -> impl IntoView {
    let hosted = Load::in_browser(api::set_cards);
    // Asked for in the browser, since this page may be open while the books are behind the password.
    let books = books::use_books();
    let catalog = Load::in_browser(move || books.catalog());
    view! {
        <Page title="Guess It" class="guess-it gi-home">
            <div class="title-page">
                <h1>"Guess It"</h1>
                <p class="lede">"Find a hidden sentence or word, a few letters at a time."</p>
            </div>
            <section aria-labelledby="gi-ready">
                <h2 id="gi-ready">"Ready to play"</h2>
                {hosted.show(t!("loading-sets"), hosted_list)}
            </section>
            <section aria-labelledby="gi-books">
                <h2 id="gi-books">"From the books"</h2>
                {catalog.show(t!("loading-shelves"), |catalog| view! { <BookGame series=catalog.series /> }.into_any())}
            </section>
            <section aria-labelledby="gi-together">
                <h2 id="gi-together">"Together at one device"</h2>
                <p>"One of you types, and the others guess."</p>
                <div class="row">
                    <a class="button" href=address("/own/sentence")>
                        "Your own sentence"
                    </a>
                    <a class="button" href=address("/own/word")>
                        "Your own word"
                    </a>
                </div>
            </section>
            <OwnSets />
        </Page>
    }
    .into_any()
}

fn hosted_list(cards: Vec<Card>) -> AnyView {
    let entry = |card: Card| view! { <li>{card_link("sets", card)}</li> };
    view! { <ul class="gi-sets">{cards.into_iter().map(entry).collect_view()}</ul> }.into_any()
}

fn card_link(folder: &str, card: Card) -> AnyView {
    view! {
        <a class="gi-card" href=address(&format!("/{folder}/{}", urls::page_segment(&card.id)))>
            <span class="gi-card-title">{card.title}</span>
            <span class="small muted">{card.contents}</span>
        </a>
    }
    .into_any()
}

#[component]
fn BookGame(mut series: Vec<SeriesCard>) -> impl IntoView {
    series.retain(|series| series.book_count > 0);
    let Some(first) = series.first() else { return view! { <p>"The library has no books yet."</p> }.into_any() };
    let (chosen, book) = (RwSignal::new(first.id.clone()), RwSignal::new(None));
    let books = books::use_books();
    let details = Load::in_browser(move || books.series(chosen.get()));
    let shown = move || details.get().flatten().filter(|series| series.id == *chosen.read());
    let book_options = move || {
        let series = shown()?;
        let limit = reading_limit(&series).unwrap_or_default();
        let option = |(index, book): (usize, &SeriesBook)| {
            let is_unread = limit.get(index) == Some(&0);
            view! { <option value=index disabled=is_unread>{book.title.clone()}</option> }
        };
        Some(series.books.iter().enumerate().map(option).collect_view())
    };
    let no_spoilers = move || {
        (shown().and_then(|series| reading_limit(&series)))
            .map(|_| view! { <p class="small muted">"No spoilers: games keep to the chapters that you have read."</p> })
    };
    let choose_series = move |event| {
        chosen.set(event_target_value(&event));
        book.set(None);
    };
    let game = move |kind| move || new_book_game(&chosen.read(), book.get(), kind);
    view! {
        <div class="gi-fields">
            <label class="field">
                "Series"
                <select on:change=choose_series>
                    {series.into_iter().map(|series| view! { <option value=series.id>{series.name}</option> }).collect_view()}
                </select>
            </label>
            <label class="field">
                "Book"
                <select on:change=move |event| book.set(event_target_value(&event).parse().ok())>
                    <option value="">"Any"</option>
                    {book_options}
                </select>
            </label>
        </div>
        {no_spoilers}
        <div class="row">
            <a class="button primary" href=game(Kind::Sentences)>
                "Guess sentences"
            </a>
            <a class="button" href=game(Kind::Wordle)>
                "Play Wordle"
            </a>
        </div>
    }
    .into_any()
}

#[component]
fn OwnSets() -> impl IntoView {
    let (changed, trouble, imported) = (Trigger::new(), RwSignal::new(None), RwSignal::new(None));
    let pick = move |event| {
        let Some(file) = files::take_picked(&event) else { return };
        spawn_local(async move {
            let result = import(&file).await;
            trouble.try_set(result.as_ref().err().cloned());
            if imported.try_set(result.ok()).is_none() {
                changed.notify();
            }
        });
    };

    let (doomed, confirming) = (RwSignal::new(None::<Card>), RwSignal::new(false));
    let delete = move || {
        let Some(card) = doomed.get() else { return };
        spawn_local(async move {
            let deleted =
                shelf::delete(&card.id).await.inspect(|()| keeper().forget(&GameInProgress::of_own_set(&card.id)));
            imported.try_set(None);
            if trouble.try_set(deleted.err().map(|error| error.to_string())).is_none() {
                changed.notify();
            }
        });
    };
    let ask = Callback::new(move |card| {
        doomed.set(Some(card));
        confirming.set(true);
    });
    let cards = Load::in_browser(move || {
        changed.track();
        async { shelf::cards().await.map_err(|error| Message::verbatim(error.to_string())) }
    });
    view! {
        <section aria-labelledby="gi-own">
            <h2 id="gi-own">"Your sets"</h2>
            <div class="row">
                <a class="button" href=address("/new")>
                    "Write a set"
                </a>
                <label class="button">"Import an .h5p file" <input class="visually-hidden" type="file" on:change=pick /></label>
            </div>
            <Trouble message=trouble />
            <div role="status">{move || imported.get().map(|(title, notes)| view! { <Imported title notes /> })}</div>
            {cards.show(t!("loading-own-sets"), move |cards| view! { <OwnList cards trouble ask /> }.into_any())}
            <Confirm open=confirming title="Delete this set?" action="Delete" on_confirm=delete>
                <p>"“" {move || doomed.get().map(|card| card.title)} "” and its audio will be gone from this browser."</p>
            </Confirm>
        </section>
    }
    .into_any()
}

/// Gives the set's title, and what was left out of it.
async fn import(picked: &web_sys::File) -> Result<(String, Vec<String>), String> {
    let bytes = files::read(picked, limits::PACKAGE).await?;
    let refused = |cause: &dyn std::fmt::Display| format!("{} was not imported. {cause}", picked.name());
    let imported = file::read(&bytes).map_err(|error| refused(&error))?;
    shelf::add(&imported.set, &imported.recordings).await.map_err(|error| refused(&error))?;
    Ok((imported.set.title, imported.notes))
}

#[component]
fn Imported(title: String, mut notes: Vec<String>) -> impl IntoView {
    let more = notes.len().saturating_sub(NOTES_SHOWN);
    notes.truncate(NOTES_SHOWN);
    notes.extend((more > 0).then(|| format!("{} left out.", count(more as u32, "more item"))));
    let list = (!notes.is_empty())
        .then(|| view! { <ul>{notes.into_iter().map(|note| view! { <li>{note}</li> }).collect_view()}</ul> });
    view! {
        <div class="notice">
            <p>{format!("“{title}” was imported.")}</p>
            {list}
        </div>
    }
    .into_any()
}

#[component]
fn OwnList(cards: Vec<Card>, trouble: RwSignal<Option<String>>, ask: Callback<Card>) -> impl IntoView {
    if cards.is_empty() {
        return view! { <p class="small muted">"Sets that you write or import stay in this browser."</p> }.into_any();
    }
    let export = move |id: String| {
        spawn_local(async move {
            let exported = match shelf::set(&id).await {
                Ok(Some(set)) => tools::export(&set).await,
                Ok(None) => Err("This set was deleted in another tab.".to_owned()),
                Err(error) => Err(error.to_string()),
            };
            trouble.try_set(exported.err());
        });
    };
    let entry = move |card: Card| {
        let named = |action| format!("{action} {}", card.title);
        let (edit_label, export_label, delete_label) = (named("Edit"), named("Export"), named("Delete"));
        let id = card.id.clone();
        view! {
            <li>
                {card_link("mine", card.clone())}
                <div class="row">
                    <a class="button quiet" aria-label=edit_label href=address(&format!("/mine/{id}/edit"))>
                        "Edit"
                    </a>
                    <button type="button" class="button quiet" aria-label=export_label on:click=move |_| export(id.clone())>
                        "Export"
                    </button>
                    <button type="button" class="button quiet" aria-label=delete_label on:click=move |_| ask.run(card.clone())>
                        "Delete"
                    </button>
                </div>
            </li>
        }
    };
    view! {
        <ul class="gi-sets">{cards.into_iter().map(entry).collect_view()}</ul>
        <PersistenceNotice>
            <p>"Each set’s Export button saves it as a file."</p>
        </PersistenceNotice>
    }
    .into_any()
}
