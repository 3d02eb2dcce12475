//! The front page of Guess It: every way to get a game.

use leptos::{prelude::*, task::spawn_local};
use oracle_guess_it::{Card, Kind, Listing, Note, file, limits};
use oracle_quiz::catalog::{SeriesBook, SeriesCard};
use oracle_words::{Message, Worded, msg};

use super::{
    address, api,
    database::DatabaseError,
    drafts::{self, UnsavedDrafts},
    export::Exporter,
    origin::BookGame,
    removal, shelf,
    trouble::Trouble,
};
use crate::{
    books,
    browser::{files, storage},
    homework,
    quiz::reading_limit,
    sign_in,
    ui::{Confirm, Load, Page, PersistenceNotice, series_title},
    urls,
    words::{say, t},
};

/// A long word list can lose hundreds of entries.
const NOTES_SHOWN: usize = 100;

#[component]
pub fn Home() -> impl IntoView {
    let hosted = Load::in_browser(api::set_listings);
    // Asked for in the browser, since this page may be open while the books are behind the password.
    let books = books::use_books();
    let catalog = Load::in_browser(move || books.catalog());
    let as_homework = homework::is_on().then(|| {
        // The form may be behind the password while this page is open, so the server is asked for it.
        let rel = sign_in::has_password().then_some("external");
        view! { <p><a class="button quiet" href=urls::homework_on_set("") rel=rel>{t!("hw-offer-set")}</a></p> }
    });
    view! {
        <Page title=t!("site-guess-it") class="guess-it gi-home">
            <div class="title-page">
                <h1>{t!("site-guess-it")}</h1>
                <p class="lede">{t!("gi-lede")}</p>
            </div>
            <section aria-labelledby="gi-ready">
                <h2 id="gi-ready">{t!("gi-ready")}</h2>
                {hosted.show(t!("loading-sets"), hosted_list)}
                {as_homework}
            </section>
            <section aria-labelledby="gi-books">
                <h2 id="gi-books">{t!("gi-from-books")}</h2>
                {catalog.show(t!("loading-shelves"), |catalog| view! { <BookChoice series=catalog.series /> }.into_any())}
            </section>
            <section aria-labelledby="gi-together">
                <h2 id="gi-together">{t!("gi-together")}</h2>
                <p>{t!("gi-together-about")}</p>
                <div class="row">
                    <a class="button" href=address("/own/sentence")>
                        {t!("gi-own-sentence")}
                    </a>
                    <a class="button" href=address("/own/word")>
                        {t!("gi-own-word")}
                    </a>
                </div>
            </section>
            <OwnSets />
        </Page>
    }
    .into_any()
}

fn hosted_list(listings: Vec<Listing>) -> AnyView {
    let entry = |listing| view! { <li>{card_link("sets", listing)}</li> };
    view! { <ul class="gi-sets">{listings.into_iter().map(entry).collect_view()}</ul> }.into_any()
}

fn card_link(folder: &str, Listing { card, about }: Listing) -> AnyView {
    view! {
        <a class="gi-card" href=address(&format!("/{folder}/{}", urls::page_segment(&card.id)))>
            <span class="gi-card-title">{card.title}</span>
            <span class="small muted">{say(&about)}</span>
        </a>
    }
    .into_any()
}

#[component]
fn BookChoice(mut series: Vec<SeriesCard>) -> impl IntoView {
    series.retain(|series| series.book_count > 0);
    let Some(first) = series.first() else { return view! { <p>{t!("gi-no-books")}</p> }.into_any() };
    let (chosen, book) = (RwSignal::new(first.id.clone()), RwSignal::new(None));
    let books = books::use_books();
    let details = Load::in_browser(move || books.series(chosen.get()));
    let shown = move || details.get().flatten().filter(|series| series.id == *chosen.read());
    let book_options = move || {
        let series = shown()?;
        let limit = reading_limit(&series).unwrap_or_default();
        let option = |(index, book): (usize, &SeriesBook)| {
            let is_unread = limit.get(index) == Some(&0);
            view! { <option value=index disabled=is_unread lang=book.text_language().tag()>{book.title.clone()}</option> }
        };
        Some(series.books.iter().enumerate().map(option).collect_view())
    };
    let no_spoilers = move || {
        (shown().and_then(|series| reading_limit(&series)))
            .map(|_| view! { <p class="small muted">{t!("gi-no-spoilers")}</p> })
    };
    let choose_series = move |event| {
        chosen.set(event_target_value(&event));
        book.set(None);
    };
    let played_elsewhere = Trigger::new();
    storage::on_change(move || played_elsewhere.notify());
    let game = move |kind| {
        move || {
            played_elsewhere.track();
            BookGame::current(chosen.get(), book.get(), kind).address()
        }
    };
    view! {
        <div class="gi-fields">
            <label class="field">
                {t!("gi-series")}
                <select on:change=choose_series>
                    {series.into_iter().map(|series| view! { <option value=series.id>{series_title(&series.name)}</option> }).collect_view()}
                </select>
            </label>
            <label class="field">
                {t!("gi-book")}
                <select on:change=move |event| book.set(event_target_value(&event).parse().ok())>
                    <option value="">{t!("gi-any-book")}</option>
                    {book_options}
                </select>
            </label>
        </div>
        {no_spoilers}
        <div class="row">
            <a class="button primary" href=game(Kind::Sentences)>
                {t!("gi-play-sentences")}
            </a>
            <a class="button" href=game(Kind::Wordle)>
                {t!("gi-play-wordle")}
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

    let finished = Callback::new(move |failure: Option<Message>| {
        imported.set(None);
        trouble.set(failure);
        changed.notify();
    });
    let (doomed, confirming) = (RwSignal::new(None::<Card>), RwSignal::new(false));
    let delete = move || {
        let Some(card) = doomed.get() else { return };
        spawn_local(async move {
            let deleted = removal::delete(&card.id).await;
            if finished.try_run(deleted.as_ref().err().map(Worded::message)).is_some() {
                deleted.into_iter().for_each(|removed| removed.offer_back(finished));
            }
        });
    };
    let ask = Callback::new(move |card| {
        doomed.set(Some(card));
        confirming.set(true);
    });
    shelf::on_change(move || changed.notify());
    let listings = Load::in_browser(move || {
        changed.track();
        async { Ok::<_, DatabaseError>((shelf::listings().await?, drafts::unsaved().await)) }
    });
    let exporter = Exporter::new(trouble);
    let show = move |(listings, drafts)| {
        // Not before, since the change of page withdraws every Undo.
        if let Some(draft) = removal::just_discarded() {
            draft.offer_back(finished);
        }
        view! { <UnsavedDrafts drafts /> <OwnList listings trouble exporter ask /> }.into_any()
    };
    view! {
        <section aria-labelledby="gi-own">
            <h2 id="gi-own">{t!("gi-your-sets")}</h2>
            <div class="row">
                <a class="button" href=address("/new")>
                    {t!("gi-write")}
                </a>
                <label class="button">{t!("gi-import")} <input class="visually-hidden" type="file" on:change=pick /></label>
            </div>
            <Trouble message=trouble />
            <div role="status">{move || imported.get().map(|(title, notes)| view! { <Imported title notes /> })}</div>
            {listings.show(t!("loading-own-sets"), show)}
            {exporter.report()}
            <Confirm open=confirming title=t!("gi-delete-question") action=t!("gi-delete") on_confirm=delete>
                <p>{move || doomed.get().map(|card| t!("gi-delete-warning", title = card.title))}</p>
            </Confirm>
        </section>
    }
    .into_any()
}

/// Gives the set's title, and what was left out of it.
async fn import(picked: &web_sys::File) -> Result<(String, Vec<Note>), Message> {
    let bytes = files::read(picked, limits::PACKAGE).await.map_err(|error| error.message())?;
    let refused = |cause: Message| msg!("gi-not-imported", file = picked.name(), cause);
    let opened = file::open(&bytes).map_err(|error| refused(error.message()))?;
    shelf::add(&opened.set, &opened.recordings).await.map_err(|error| refused(error.message()))?;
    Ok((opened.set.title, opened.notes))
}

#[component]
fn Imported(title: String, notes: Vec<Note>) -> impl IntoView {
    let count = notes.len().saturating_sub(NOTES_SHOWN);
    let lines = notes.iter().take(NOTES_SHOWN).map(say).chain((count > 0).then(|| t!("gi-more-left-out", count)));
    let list =
        (!notes.is_empty()).then(|| view! { <ul>{lines.map(|line| view! { <li>{line}</li> }).collect_view()}</ul> });
    view! {
        <div class="notice">
            <p>{t!("gi-imported", title)}</p>
            {list}
        </div>
    }
    .into_any()
}

#[component]
fn OwnList(
    listings: Vec<Listing>,
    trouble: RwSignal<Option<Message>>,
    exporter: Exporter,
    ask: Callback<Card>,
) -> impl IntoView {
    if listings.is_empty() {
        return view! { <p class="small muted">{t!("gi-your-sets-empty")}</p> }.into_any();
    }
    let export = move |id: String| {
        spawn_local(async move {
            match shelf::set(&id).await {
                Ok(Some(set)) => exporter.export(set),
                Ok(None) => _ = trouble.try_set(Some(msg!("gi-deleted-elsewhere"))),
                Err(error) => _ = trouble.try_set(Some(error.message())),
            }
        });
    };
    let entry = move |listing: Listing| {
        let card = listing.card.clone();
        let edit_label = t!("gi-edit-named", title = &card.title);
        let export_label = t!("gi-export-named", title = &card.title);
        let delete_label = t!("gi-delete-named", title = &card.title);
        let id = card.id.clone();
        view! {
            <li>
                {card_link("mine", listing)}
                <div class="row">
                    <a class="button quiet" aria-label=edit_label href=address(&format!("/mine/{id}/edit"))>
                        {t!("gi-edit")}
                    </a>
                    <button type="button" class="button quiet" aria-label=export_label on:click=move |_| export(id.clone())>
                        {t!("gi-export")}
                    </button>
                    <button type="button" class="button quiet" aria-label=delete_label on:click=move |_| ask.run(card.clone())>
                        {t!("gi-delete")}
                    </button>
                </div>
            </li>
        }
    };
    view! {
        <ul class="gi-sets">{listings.into_iter().map(entry).collect_view()}</ul>
        <PersistenceNotice>
            <p>{t!("gi-export-advice")}</p>
        </PersistenceNotice>
    }
    .into_any()
}
