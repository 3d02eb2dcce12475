//! What the screens of one series share: the series itself, and its books opening in the background.

use std::{sync::Arc, time::Duration};

use leptos::{prelude::*, task::spawn_local};
use leptos_router::{
    NavigateOptions,
    components::Outlet,
    hooks::{use_navigate, use_params_map},
};
use oracle_quiz::{
    abridged::SentSeries,
    catalog::{Series, is_own},
};

use super::{Slot, stored};
use crate::{
    api::ApiError,
    books::{Books, OwnBooks, is_opened_ahead, use_books},
    browser,
    pages::Missing,
    ui::{Load, Page, set_status, sign},
    urls,
    words::t,
};

/// A player who starts at once gets the first passage from the server. Opening books meanwhile would hold it up.
const OPENING_DELAY: Duration = Duration::from_millis(400);

/// No further book is opened ahead after this much text, should a series have more than its passages suggest.
const MOST_BYTES_AHEAD: u32 = 30_000_000;

#[derive(Clone, Copy)]
pub(super) struct Scope {
    id: Memo<String>,
    series: Load<Option<SentSeries>>,
    pub opening: RwSignal<Opening>,
}

/// How far the books have got.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Opening {
    pub opened: u32,
    pub failed: u32,
    /// The series is too large, so the rest of its books are opened only if a question needs them.
    pub is_cut_short: bool,
}

impl Scope {
    /// Asks for the series again, and shows the screen anew with it.
    pub fn refresh(self) {
        self.series.reload();
    }
}

#[component]
pub fn SeriesScope() -> impl IntoView {
    provide_scope();
    view! { <Outlet /> }
}

/// Loads the series in the address, and opens its books, for the pages below the caller.
pub(super) fn provide_scope() {
    let params = use_params_map();
    let id = Memo::new(move |_| urls::page_param(params.read().get_str("series").unwrap_or_default()));
    let books = use_books();
    let series = Load::rendered(move || for_page(books, id.get()));
    let scope = Scope { id, series, opening: RwSignal::default() };
    provide_context(scope);
    Effect::new(move || {
        if is_own(&id.read()) {
            OwnBooks::on_change(move || scope.refresh());
        }
    });
    Effect::new(move || {
        if let Some(Some(SentSeries { series, .. })) = scope.series.get() {
            stored::set_last_series(&series.id);
            // This value belongs to the effect, so it is disposed of as soon as the series changes or goes.
            let still_wanted = StoredValue::new(());
            spawn_local(open_all(books, series, scope.opening, still_wanted));
        }
    });
}

async fn for_page(books: Books, id: String) -> Result<Option<SentSeries>, ApiError> {
    Ok(books.series(id).await?.map(|series| SentSeries::new(series, true)))
}

/// One at a time, which leaves most of the connection to a book that a question is waiting for.
async fn open_all(books: Books, series: Arc<Series>, opening: RwSignal<Opening>, still_wanted: StoredValue<()>) {
    let is_too_large = !is_opened_ahead(&series);
    opening.try_set(Opening { is_cut_short: is_too_large, ..Opening::default() });
    browser::sleep(OPENING_DELAY).await;
    if still_wanted.is_disposed() {
        return;
    }
    // Should this fail, so will opening the books, and that is reported.
    books.close_all_but(&series).await.ok();
    if is_too_large || still_wanted.is_disposed() {
        return;
    }
    let mut bytes = 0;
    for book in 0..series.books.len() as u32 {
        if bytes >= MOST_BYTES_AHEAD {
            opening.try_update(|opening| opening.is_cut_short = true);
            return;
        }
        let result = books.open(&series, book).await;
        if still_wanted.is_disposed() {
            return;
        }
        bytes += result.as_ref().copied().unwrap_or(0);
        opening.update(|opening| match result {
            Ok(_) => opening.opened += 1,
            Err(_) => opening.failed += 1,
        });
    }
}

/// A page of the series, in its theme. `content` is called once the series is there.
pub(super) fn series_page(
    class: &'static str,
    bare: bool,
    content: impl Fn(Scope, Arc<Series>) -> AnyView + Copy + Send + Sync + 'static,
) -> Option<AnyView> {
    let scope = use_context::<Scope>()?;
    let loaded = move |series| match series {
        Ok(Some(SentSeries { series, .. })) => content(scope, series),
        Ok(None) => view! {
            <Missing
                heading=t!("series-missing")
                explanation=t!("series-missing-why")
            />
        }
        .into_any(),
        Err(error) => {
            set_status(503);
            scope.series.failure(error)
        }
    };
    let page = view! {
        <Page title=t!("site-quiz") series=scope.id class bare>
            {scope.series.show_outcome(sign(t!("loading-series")), loaded)}
        </Page>
    };
    Some(page.into_any())
}

/// Calls `content` with the mode, the level of Pinpoint or the practice in the address.
pub(super) fn with_slot(content: impl Fn(Slot) -> AnyView + Send + 'static) -> AnyView {
    let params = use_params_map();
    let slot = Memo::new(move |_| Slot::from_address(params.read().get_str("mode")?));
    (move || match slot.get() {
        Some(slot) => content(slot),
        None => view! { <Missing heading=t!("mode-missing") explanation=t!("mode-missing-why") /> }.into_any(),
    })
    .into_any()
}

/// Gives a function that goes to one of [`urls`]' addresses. If that is to `replace` the current one, Back skips this.
pub fn use_go(replace: bool) -> impl Fn(&str) + Clone + 'static {
    let navigate = use_navigate();
    move |address| navigate(address, NavigateOptions { resolve: false, replace, ..NavigateOptions::default() })
}
