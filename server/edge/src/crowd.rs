//! Keeps the number of connections within what the system allows, by closing those that have been idle the longest.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::Notify;

/// Many systems start a process with room for 1,024 files, and a browser opens six connections.
const WANTED_FILES: u64 = 1 << 16;
const USUAL_FILES: u64 = 1024;
/// Each costs memory, however high the limit on files is.
const MOST_IDLE: usize = 2048;
/// A connection that is this new may have sent a request that hasn't been read yet.
const GRACE: Duration = Duration::from_millis(250);
const BETWEEN_WARNINGS: Duration = Duration::from_secs(60);

pub(crate) struct Crowd {
    most: usize,
    state: Mutex<State>,
    left: Notify,
}

/// Since when a connection has been idle, and its number.
type Rest = (Instant, u64);

#[derive(Default)]
struct State {
    open: usize,
    arrivals: u64,
    /// Each with the way to ask it to leave.
    idle: BTreeMap<Rest, Arc<Notify>>,
    warned: Option<Instant>,
}

/// One connection's place among the limited number that may be open.
pub(crate) struct Seat {
    crowd: Arc<Crowd>,
    number: u64,
    idle_since: Mutex<Instant>,
    has_asked: AtomicBool,
    wanted: Arc<Notify>,
}

/// While it lives, the connection is not idle.
pub(crate) struct Busy(Arc<Seat>);

impl Crowd {
    /// A quarter of the files is left for books and databases.
    pub fn within_file_limit() -> Self {
        let files = rlimit::increase_nofile_limit(WANTED_FILES).unwrap_or(USUAL_FILES);
        Self::of_at_most(usize::try_from(files - files / 4).unwrap_or(usize::MAX))
    }

    pub fn of_at_most(most: usize) -> Self {
        Self { most, state: Mutex::default(), left: Notify::new() }
    }

    /// Waits until there is room.
    pub async fn seat(self: &Arc<Self>) -> Arc<Seat> {
        loop {
            if let Some(seat) = self.seat_or_make_room() {
                seat.rest();
                return Arc::new(seat);
            }
            let _ = tokio::time::timeout(GRACE / 4, self.left.notified()).await;
        }
    }

    fn seat_or_make_room(self: &Arc<Self>) -> Option<Seat> {
        let mut state = hold(&self.state);
        let is_full = state.open >= self.most;
        if (is_full || state.idle.len() >= MOST_IDLE)
            && let Some(longest) = state.idle.first_entry().filter(|longest| longest.key().0.elapsed() >= GRACE)
        {
            longest.remove().notify_one();
        }
        if is_full && state.warned.is_none_or(|warned| warned.elapsed() >= BETWEEN_WARNINGS) {
            state.warned = Some(Instant::now());
            tracing::warn!(
                "{} connections are open, which is all that the limit on open files allows. Idle ones are closed, and \
                 new ones may wait. Raise the limit with `ulimit -n`, LimitNOFILE or `--ulimit nofile`.",
                self.most
            );
        }
        if is_full || state.idle.len() >= MOST_IDLE {
            return None;
        }
        state.open += 1;
        state.arrivals += 1;
        Some(Seat {
            crowd: self.clone(),
            number: state.arrivals,
            idle_since: Mutex::new(Instant::now()),
            has_asked: AtomicBool::new(false),
            wanted: Arc::default(),
        })
    }
}

impl Seat {
    pub fn busy(self: &Arc<Self>) -> Busy {
        self.has_asked.store(true, Ordering::Relaxed);
        self.stir();
        Busy(self.clone())
    }

    pub fn has_asked(&self) -> bool {
        self.has_asked.load(Ordering::Relaxed)
    }

    /// Completes when the connection is to make room for another.
    pub async fn wanted(&self) {
        self.wanted.notified().await;
    }

    fn rest(&self) {
        self.stir();
        let now = Instant::now();
        *hold(&self.idle_since) = now;
        hold(&self.crowd.state).idle.insert((now, self.number), self.wanted.clone());
    }

    fn stir(&self) {
        let since = *hold(&self.idle_since);
        hold(&self.crowd.state).idle.remove(&(since, self.number));
    }
}

impl Drop for Busy {
    fn drop(&mut self) {
        self.0.rest();
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        self.stir();
        hold(&self.crowd.state).open -= 1;
        self.crowd.left.notify_one();
    }
}

fn hold<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
