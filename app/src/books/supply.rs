//! Chooses where to fetch a series or a question's text, and what to cache. It needs no browser, so tests run natively.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeSet,
    rc::Rc,
    sync::Arc,
    time::Duration,
};

use futures::{
    FutureExt,
    future::{Either, LocalBoxFuture, ready, select},
};
use oracle_quiz::{
    abridged::SentSeries,
    catalog::{Series, is_own},
    engine::{Fingerprint, Level, Order, Place, Prompt, Seed, Sheet, TextHash, first_place},
};
use oracle_worker::jobs::OpenError;

use super::{
    cache::{Cache, Pending},
    calls::Start,
};
use crate::api::ApiError;

/// After this many milliseconds the host may well have changed a series that was fetched ahead.
const SERIES_LIFE: u64 = 60_000;

/// A server that is near answers in this time. Starting the worker meanwhile would slow a phone in showing its text.
const SERVER_LEAD: Duration = Duration::from_millis(200);

/// The worker needs up to ten books for a sheet, and fetching them would hold the server's answer up.
const SHEET_LEAD: Duration = Duration::from_millis(1500);

/// Where books aren't opened ahead, each that the worker is asked about is a download of its own.
const LONG_LEAD: Duration = Duration::from_secs(5);

/// Books with more passages than this together have about 30 MB of text or more.
const MOST_PASSAGES_AHEAD: u32 = 60_000;

/// A run needs its question, the next one, and perhaps the first of the next run.
const KEPT_PROMPTS: usize = 4;

type Later<T> = LocalBoxFuture<'static, T>;

/// All that [`Supply`] needs from outside.
pub trait Sources {
    fn start(&self, id: String, seed: Seed) -> Later<Result<Option<Start>, ApiError>>;
    /// `None` if the server fails, or has another text by now.
    fn prompt_from_server(&self, series: &Series, place: Place) -> Later<Option<Prompt>>;
    /// Asks the worker for a question's text. Nothing is sent until the future is awaited.
    fn prompt_from_worker(&self, series: &Series, place: Place) -> Later<Result<Prompt, OpenError>>;
    /// `None` if the server fails, or has other books by now.
    fn sheet_from_server(&self, series: &Series, order: Order) -> Later<Option<Sheet>>;
    /// Asks the worker to draw a sheet. Nothing is sent until the future is awaited.
    fn sheet_from_worker(&self, series: Arc<Series>, order: Order) -> Later<Result<Sheet, OpenError>>;
    fn sleep(&self, duration: Duration) -> Later<()>;
    fn spawn(&self, work: Later<()>);
    fn now(&self) -> u64;
    fn random_seed(&self) -> Seed;
}

pub struct Supply {
    sources: Rc<dyn Sources>,
    /// By id, with when each was asked for.
    series: Cache<String, (Arc<Series>, u64), ()>,
    /// The hash makes sure that a text is of the book as the manifest has it.
    prompts: Cache<(TextHash, Place), Prompt, OpenError>,
    sheets: Cache<(Fingerprint, Order), Sheet, OpenError>,
    /// Drawn early, so that a run's first passage can be fetched while the player picks a series and a mode.
    next_seed: Cell<Option<Seed>>,
    /// The books that the worker has open. The server isn't asked about them.
    open_books: RefCell<BTreeSet<TextHash>>,
}

impl Supply {
    pub fn new(sources: Rc<dyn Sources>) -> Rc<Self> {
        Rc::new(Self {
            sources,
            series: Cache::new(1),
            prompts: Cache::new(KEPT_PROMPTS),
            sheets: Cache::new(1),
            next_seed: Cell::default(),
            open_books: RefCell::default(),
        })
    }

    /// A seed that no run has had.
    pub fn take_seed(&self) -> Seed {
        self.next_seed.take().unwrap_or_else(|| self.sources.random_seed())
    }

    fn next_seed(&self) -> Seed {
        let seed = self.take_seed();
        self.next_seed.set(Some(seed));
        seed
    }

    /// Starts to fetch a series. No book is fetched, since the player may want another.
    pub fn prefetch_series(self: &Rc<Self>, id: String) {
        if is_own(&id) {
            return;
        }
        let asked_at = self.sources.now();
        let fetch = self.fetch_series(id.clone()).map(move |reply| Ok((reply.ok().flatten().ok_or(())?, asked_at)));
        self.series.take(&id);
        self.sources.spawn(self.series.get(id, fetch.boxed_local()).map(drop).boxed_local());
    }

    /// A series as the server has it. One that was fetched ahead is used once, while it is fresh.
    pub async fn series(self: &Rc<Self>, id: String) -> Result<Option<Arc<Series>>, ApiError> {
        if let Some(prefetched) = self.series.take(&id)
            && let Ok((series, asked_at)) = prefetched.await
            && self.sources.now().abs_diff(asked_at) < SERIES_LIFE
        {
            return Ok(Some(series));
        }
        self.fetch_series(id).await
    }

    /// The next run's first passage comes in the same reply, so that the play screen has no need to wait.
    fn fetch_series(self: &Rc<Self>, id: String) -> Later<Result<Option<Arc<Series>>, ApiError>> {
        let (supply, start) = (self.clone(), self.sources.start(id, self.next_seed()));
        Box::pin(async move {
            let Some(Start { series: SentSeries { series, .. }, first, .. }) = start.await? else { return Ok(None) };
            if let Some((place, prompt)) = first
                && let Some(key) = key(&series, place)
            {
                // Poll the future once, so that the cache holds the prompt as ready from now on.
                supply.prompts.get(key, ready(Ok(prompt)).boxed_local()).now_or_never();
            }
            Ok(Some(series))
        })
    }

    /// Fetches the first passage of the next run, should it be on this series. `read` is the No spoilers limit.
    pub fn prefetch_run(self: &Rc<Self>, series: &Arc<Series>, read: Option<Vec<u32>>) {
        if let Some(place) = first_place(series, self.next_seed().into(), read) {
            self.prefetch(series, place);
        }
    }

    /// A failure here goes untold: the text is asked for again when its turn comes.
    pub fn prefetch(self: &Rc<Self>, series: &Arc<Series>, place: Place) {
        self.sources.spawn(self.prompt(series, place).map(drop).boxed_local());
    }

    pub fn at_hand(&self, series: &Series, place: Place) -> Option<Prompt> {
        self.prompts.at_hand(&key(series, place)?)
    }

    pub fn prompt(self: &Rc<Self>, series: &Arc<Series>, place: Place) -> Pending<Prompt, OpenError> {
        match key(series, place) {
            Some(key) => self.prompts.get(key, self.clone().fetch_prompt(series.clone(), key).boxed_local()),
            None => ready(Err(OpenError::Changed)).boxed_local().shared(),
        }
    }

    /// Fetches the passages of the next run, should it be Pinpoint at this level on this series.
    pub fn prefetch_sheet(self: &Rc<Self>, series: &Arc<Series>, level: Level, read: Option<Vec<u32>>) {
        self.sources.spawn(self.sheet(series, Order::new(self.next_seed(), level, read)).map(drop).boxed_local());
    }

    pub fn sheet(self: &Rc<Self>, series: &Arc<Series>, order: Order) -> Pending<Sheet, OpenError> {
        let from_worker = self.sources.sheet_from_worker(series.clone(), order.clone());
        let is_open = series.manifest.books.iter().all(|book| self.open_books.borrow().contains(&book.text_hash()));
        let fetch = match series.is_own() || is_open {
            true => from_worker,
            false => {
                let from_server = self.sources.sheet_from_server(series, order.clone());
                first_to_have_it(from_server, self.lead(series, SHEET_LEAD), from_worker).boxed_local()
            }
        };
        self.sheets.get((series.manifest.fingerprint(), order), fetch)
    }

    /// How long the server has before the worker is asked too.
    fn lead(&self, series: &Series, usual: Duration) -> Later<()> {
        self.sources.sleep(if is_opened_ahead(series) { usual } else { LONG_LEAD })
    }

    pub fn note_open(&self, book: TextHash) {
        self.open_books.borrow_mut().insert(book);
    }

    pub fn note_closed_but(&self, kept: &[TextHash]) {
        self.open_books.borrow_mut().retain(|book| kept.contains(book));
    }

    async fn fetch_prompt(
        self: Rc<Self>,
        series: Arc<Series>,
        (book, place): (TextHash, Place),
    ) -> Result<Prompt, OpenError> {
        let from_worker = self.sources.prompt_from_worker(&series, place);
        if series.is_own() || self.open_books.borrow().contains(&book) {
            return from_worker.await;
        }
        let from_server = self.sources.prompt_from_server(&series, place);
        let supply = self.clone();
        let from_worker = from_worker.inspect(move |prompt| prompt.iter().for_each(|_| supply.note_open(book)));
        first_to_have_it(from_server, self.lead(&series, SERVER_LEAD), from_worker.boxed_local()).await
    }
}

/// Whether a series' books are fetched before any question needs them. It is all or none, since a part of a series
/// can't be played with no network.
pub fn is_opened_ahead(series: &Series) -> bool {
    !series.manifest.is_large() && series.manifest.passages_in_play() <= MOST_PASSAGES_AHEAD
}

/// Asks the server and, after a `lead`, the worker too, so that a run needn't wait for a whole book to arrive and open.
/// Only the worker's failure is reported.
async fn first_to_have_it<T>(
    from_server: Later<Option<T>>,
    lead: Later<()>,
    from_worker: Later<Result<T, OpenError>>,
) -> Result<T, OpenError> {
    let from_server = match select(from_server, lead).await {
        Either::Left((Some(text), _)) => return Ok(text),
        Either::Left((None, _)) => return from_worker.await,
        Either::Right(((), from_server)) => from_server,
    };
    match select(from_server, from_worker).await {
        Either::Left((Some(text), _)) | Either::Right((Ok(text), _)) => Ok(text),
        Either::Left((None, from_worker)) => from_worker.await,
        Either::Right((Err(error), from_server)) => from_server.await.ok_or(error),
    }
}

fn key(series: &Series, place: Place) -> Option<(TextHash, Place)> {
    Some((series.manifest.book(place.book)?.text_hash(), place))
}
