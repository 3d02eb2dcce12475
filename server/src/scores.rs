//! Takes scores in and hands boards and replays out. The JSON API and the app's server functions both come through here.

use std::{
    path::Path,
    sync::Arc,
    time::{Instant, SystemTime},
};

use axum::http::StatusCode;
use oracle_edge::{RateLimit, Visitor};
use oracle_games::catalog::has_boards;
use oracle_games::scores::{BoardError, BoardId, Placing, ReplayId, Score, Showing, Submission};
use oracle_library::{Library, Unavailable};
use oracle_store::{Board, DEFAULT_REPLAY_BUDGET, Store, StoreError};
use oracle_words::{Worded, msg};
#[cfg(unix)]
use tokio::signal::unix::{SignalKind, signal};
use tokio::sync::Semaphore;

pub const MEGABYTE: u64 = 1_000_000;
/// How many scores are parsed, checked and written at a time. The rest wait their turn without holding a thread.
const SAVES_AT_ONCE: usize = 2;

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Scores")]
pub struct ScoreOptions {
    /// Unchecked scores a minute from one address; 0 is no limit
    #[arg(long, env = "CHAPTER_ORACLE_UNCHECKED_RATE", value_name = "COUNT", default_value_t = 12)]
    unchecked_rate: u32,
    /// Checked scores a minute from one address, which a whole class may share; 0 is no limit
    #[arg(long, env = "CHAPTER_ORACLE_CHECKED_RATE", value_name = "COUNT", default_value_t = 120)]
    checked_rate: u32,
    /// Refuse scores that the server can't check, which includes all that are posted to the JSON API
    #[arg(long, env = "CHAPTER_ORACLE_CHECKED_ONLY", value_parser = clap::builder::BoolishValueParser::new())]
    checked_only: bool,
    #[command(flatten)]
    replay_budget: ReplayBudget,
}

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct ReplayBudget {
    /// Megabytes for all replays together; past that, a score is saved without one
    #[arg(long = "replay-budget", env = "CHAPTER_ORACLE_REPLAY_BUDGET", value_name = "MB")]
    #[arg(default_value_t = DEFAULT_REPLAY_BUDGET / MEGABYTE)]
    megabytes: u64,
}

impl ReplayBudget {
    pub fn bytes(self) -> u64 {
        self.megabytes.saturating_mul(MEGABYTE)
    }
}

pub struct Scores {
    store: Arc<Store>,
    library: Arc<Library>,
    /// `None` when the host refuses unchecked scores.
    unchecked: Option<RateLimit>,
    checked: RateLimit,
    turns: Arc<Semaphore>,
}

/// Locks the data folder and opens its store. One that is only unwritable or damaged doesn't stop the games.
pub fn open_store(data: &Path, options: &ScoreOptions) -> Result<Arc<Store>, StoreError> {
    // Past a limit on the size of files, a write then fails as on a full disk, instead of ending the process.
    #[cfg(unix)]
    let _ = signal(SignalKind::from_raw(libc::SIGXFSZ));
    let store = Store::for_server(data).with_replay_budget(options.replay_budget.bytes());
    match store.ready() {
        Err(error) if error.stops_server() => return Err(error),
        Err(error) => tracing::warn!("Scores can't be saved until this is mended: {error}"),
        Ok(()) => {}
    }
    Ok(Arc::new(store))
}

impl Scores {
    pub fn new(store: Arc<Store>, library: Arc<Library>, options: &ScoreOptions) -> Arc<Self> {
        Arc::new(Self {
            store,
            library,
            unchecked: (!options.checked_only).then(|| RateLimit::per_minute(options.unchecked_rate)),
            checked: RateLimit::per_minute(options.checked_rate),
            turns: Arc::new(Semaphore::new(SAVES_AT_ONCE)),
        })
    }

    pub async fn board(self: Arc<Self>, id: BoardId) -> Result<Arc<Board>, BoardError> {
        require_boards(id.series_id())?;
        if let Some(board) =
            self.library.last_saw_series(id.series_id()).then(|| self.store.board_at_once(&id)).flatten()
        {
            return Ok(board);
        }
        off_thread(move || {
            self.require_series(&id)?;
            self.store.board(&id).map_err(store_failure)
        })
        .await
    }

    /// A replay opens whether or not its series is still there.
    pub async fn replay(self: Arc<Self>, id: &str) -> Result<Showing, BoardError> {
        let id = ReplayId::parse(id).ok_or(BoardError::NoSuchReplay)?;
        off_thread(move || self.store.replay(&id).map_err(store_failure)?.ok_or(BoardError::NoSuchReplay)).await
    }

    /// Saves a score on a client's word.
    pub async fn save_claim(self: Arc<Self>, visitor: Visitor, json: Vec<u8>) -> Result<Placing, BoardError> {
        let score = self.in_turn(move || Ok(Score::from_json(&json)?)).await?;
        require_boards(&score.board.series)?;
        let (scores, board) = (Arc::clone(&self), score.board.clone());
        off_thread(move || scores.require_series(&board)).await?;
        self.admit(visitor, false)?;
        let store = Arc::clone(&self.store);
        self.in_turn(move || store.save(&score, SystemTime::now()).map_err(store_failure)).await
    }

    /// Plays a run again and saves the score that it gets.
    pub async fn save_run(
        self: Arc<Self>,
        visitor: Visitor,
        run: Submission,
        is_pinpoint: bool,
    ) -> Result<Placing, BoardError> {
        require_boards(&run.series)?;
        let (library, id) = (Arc::clone(&self.library), run.series.clone());
        let unreadable = |error: Unavailable| BoardError::Unavailable(error.message());
        let series = off_thread(move || library.series(&id).map_err(unreadable));
        let series = series.await?.ok_or(BoardError::NoSuchSeries)?;
        // Before the check, so that runs that fail it count too.
        self.admit(visitor, run.can_be_checked(&series))?;
        let (store, library) = (Arc::clone(&self.store), Arc::clone(&self.library));
        self.in_turn(move || {
            let score = if is_pinpoint {
                let draw = || run.pinpoint_order().fill(&series.manifest, &library.pages(&series)).map_err(unreadable);
                let sheet = run.can_be_checked(&series).then(draw).transpose()?;
                run.into_pinpoint_score(&series, sheet)?
            } else {
                run.into_score(&series, |places| library.prompts(&series, places).ok())?
            };
            store.save(&score, SystemTime::now()).map_err(store_failure)
        })
        .await
    }

    fn require_series(&self, board: &BoardId) -> Result<(), BoardError> {
        if self.library.has_series(board.series_id()) { Ok(()) } else { Err(BoardError::NoSuchSeries) }
    }

    fn admit(&self, visitor: Visitor, checked: bool) -> Result<(), BoardError> {
        let limit = if checked { Some(&self.checked) } else { self.unchecked.as_ref() };
        let taken = limit.ok_or(BoardError::CheckedOnly)?.take(visitor, Instant::now());
        taken.map_err(|wait| BoardError::TooMany { seconds: wait.seconds })
    }

    async fn in_turn<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T, BoardError> + Send + 'static,
    ) -> Result<T, BoardError> {
        // The work keeps the turn, since it goes on even if its client hangs up.
        let turn = Arc::clone(&self.turns).acquire_owned().await;
        off_thread(move || {
            let _turn = turn;
            work()
        })
        .await
    }
}

fn require_boards(series: &str) -> Result<(), BoardError> {
    if has_boards(series) { Ok(()) } else { Err(BoardError::Refused(msg!("mix-unranked"))) }
}

pub async fn off_thread<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, BoardError> + Send + 'static,
) -> Result<T, BoardError> {
    let done = tokio::task::spawn_blocking(work).await;
    done.unwrap_or_else(|_| Err(BoardError::Unavailable(msg!("score-given-up"))))
}

/// The same for the JSON API and for the app's server functions.
pub fn status(error: &BoardError) -> StatusCode {
    match error {
        BoardError::Refused(_) | BoardError::NoSuchSeries => StatusCode::BAD_REQUEST,
        BoardError::CheckedOnly => StatusCode::FORBIDDEN,
        BoardError::NoSuchReplay => StatusCode::NOT_FOUND,
        BoardError::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        BoardError::TooMany { .. } => StatusCode::TOO_MANY_REQUESTS,
        BoardError::Unavailable(_) => StatusCode::SERVICE_UNAVAILABLE,
    }
}

/// The cause goes to the log, where the host can act on it.
fn store_failure(error: StoreError) -> BoardError {
    if matches!(error, StoreError::SeedSpent) {
        return BoardError::Refused(error.message());
    }
    tracing::error!("{error}");
    BoardError::Unavailable(msg!("score-store-failed"))
}
