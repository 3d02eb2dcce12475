//! The part of the form that says what is to be done: passages from a book, or a Guess It set.

use std::sync::Arc;

use leptos::prelude::*;
use leptos_router::hooks::use_query_map;
use oracle_common::language::TextLanguage;
use oracle_guess_it::Listing;
use oracle_homework::calls::Passages;
use oracle_quiz::{
    catalog::{Series, SeriesCard},
    engine::{Level, MAX_CLUES, PINPOINT_PASSAGES},
};
use oracle_words::msg;

use crate::{
    api::ApiError,
    books::use_books,
    guess_it::for_homework,
    quiz::stored::device,
    ui::{Load, LoadError, series_title},
    urls,
    words::{say, t},
};

/// How the value of a set in the list starts. The rest is its id.
pub const HOSTED: &str = "sets/";
pub const OWN: &str = "mine/";

/// An option's text, and its language if that is a book's.
type Text = (String, Option<TextLanguage>);

/// Each option is a value and its text.
fn menu(label: String, options: Vec<(String, Text)>, chosen: &str, choose: Callback<String>) -> AnyView {
    let option = |(value, (text, language)): (String, Text)| {
        let is_chosen = value == chosen;
        // A property, since Leptos reuses the options for another book, and an attribute wouldn't undo a choice.
        view! { <option value=value lang=language.and_then(TextLanguage::tag) prop:selected=is_chosen>{text}</option> }
    };
    view! {
        <label class="field">
            {label}
            <select on:change=move |event| choose.run(event_target_value(&event))>
                {options.into_iter().map(option).collect_view()}
            </select>
        </label>
    }
    .into_any()
}

fn numbered_menu(label: String, texts: Vec<Text>, number: RwSignal<u32>) -> AnyView {
    let options = texts.into_iter().enumerate().map(|(at, text)| (at.to_string(), text)).collect();
    let choose = Callback::new(move |value: String| number.set(value.parse().unwrap_or(0)));
    menu(label, options, &number.get_untracked().to_string(), choose)
}

/// What a link to the form has chosen.
fn asked_for(name: &str) -> Option<String> {
    use_query_map().read_untracked().get(name)
}

#[component]
pub fn BookChoice(wanted: RwSignal<Option<Passages>>) -> impl IntoView {
    let books = use_books();
    Load::in_browser(move || books.catalog())
        .show(t!("loading-shelves"), move |catalog| view! { <Shelf cards=catalog.series wanted /> }.into_any())
}

#[component]
fn Shelf(mut cards: Vec<SeriesCard>, wanted: RwSignal<Option<Passages>>) -> impl IntoView {
    cards.retain(|card| card.book_count > 0 && !oracle_quiz::catalog::is_own(&card.id));
    let home = asked_for("series");
    let first = cards.iter().find(|card| Some(&card.id) == home.as_ref()).or(cards.first());
    let Some(first) = first else { return view! { <p>{t!("hw-no-books")}</p> }.into_any() };
    let (id, books) = (RwSignal::new(first.id.clone()), use_books());
    let (level, count) = (RwSignal::new(1), RwSignal::new(PINPOINT_PASSAGES.to_string()));
    let series = Load::in_browser(move || {
        let series = books.series(id.get());
        wanted.set(None);
        async move { series.await?.ok_or_else(|| LoadError::lasting(msg!("hw-no-such-book"))) }
    });
    let options = cards.into_iter().map(|card| (card.id, (series_title(&card.name), None))).collect();
    let level_now = Signal::derive(move || Level::ALL.get(level.get() as usize).copied().unwrap_or_default());
    view! {
        {menu(t!("hw-series"), options, &id.get_untracked(), Callback::new(move |chosen| id.set(chosen)))}
        {series.show(t!("loading-shelves"), move |series| view! { <Range series level=level_now count wanted /> }.into_any())}
        <div class="hw-pair">
            {numbered_menu(t!("hw-level"), Level::ALL.map(|level| (say(&level.name()), None)).into(), level)}
            <label class="field">
                {t!("hw-passages")}
                <input type="number" required min="1" max=MAX_CLUES inputmode="numeric" bind:value=count />
            </label>
        </div>
        <p class="small muted">{move || say(&level_now.get().description())}</p>
    }
    .into_any()
}

#[component]
fn Range(
    series: Arc<Series>,
    level: Signal<Level>,
    count: RwSignal<String>,
    wanted: RwSignal<Option<Passages>>,
) -> impl IntoView {
    let asked = asked_for("book");
    let book = series.books.iter().position(|book| Some(&book.key) == asked.as_ref());
    let (book, gate) = (RwSignal::new(book.unwrap_or(0) as u32), device().gate(&series));
    let titles = series.books.iter().map(|book| (book.title.clone(), Some(book.text_language()))).collect();
    let chapters = move || {
        let (id, key) = (series.id.clone(), series.books.get(book.get() as usize)?.key.clone());
        let chapters = gate.chapters(book.get());
        let cut = chapters.is_cut().then(|| view! { <p class="small muted">{t!("hw-no-spoilers")}</p> });
        let language = Some(series.book_language(book.get()));
        let titles: Vec<_> = chapters.iter().map(|chapter| (chapter.title.clone(), language)).collect();
        let (first, last) = (RwSignal::new(0), RwSignal::new(titles.len().saturating_sub(1) as u32));
        Effect::new(move || {
            let (series, book, count) = (id.clone(), key.clone(), count.read().parse().unwrap_or(0));
            wanted.set(Some(Passages {
                series,
                book,
                first: first.get(),
                last: last.get(),
                level: level.get(),
                count,
            }));
        });
        Some(view! {
            <div class="hw-pair">
                {numbered_menu(t!("hw-first-chapter"), titles.clone(), first)}
                {numbered_menu(t!("hw-last-chapter"), titles, last)}
            </div>
            {cut}
        })
    };
    view! { {numbered_menu(t!("hw-book"), titles, book)} {chapters} }.into_any()
}

#[component]
pub fn SetChoice(chosen: RwSignal<String>) -> impl IntoView {
    let sets = Load::in_browser(|| async {
        let option = |place: &str, listing: Listing| {
            (
                format!("{place}{}", listing.card.id),
                (t!("hw-set-option", title = listing.card.title, about = listing.about), None),
            )
        };
        let own = for_homework::own_sets().await.unwrap_or_default().into_iter().map(|set| option(OWN, set));
        let hosted = for_homework::hosted_sets().await?.into_iter().map(|set| option(HOSTED, set));
        Ok::<Vec<_>, ApiError>(own.chain(hosted).collect())
    });
    let list = move |options: Vec<(String, Text)>| {
        if options.iter().all(|(value, _)| *value != *chosen.read_untracked()) {
            chosen.set(options.first().map(|(value, _)| value.clone()).unwrap_or_default());
        }
        menu(t!("hw-set"), options, &chosen.get_untracked(), Callback::new(move |value| chosen.set(value)))
    };
    view! {
        {sets.show(t!("loading-sets"), list)}
        <p class="small"><a href=urls::to("/guess-it")>{t!("hw-make-a-set")}</a></p>
    }
    .into_any()
}
