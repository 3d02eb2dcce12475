//! Relays the results of Guess It and of homework to the learning record store that the host names.
//!
//! A result is on the disk before the learner hears that it was sent. One thread then delivers the queue, and waits
//! longer and longer while the record store is down.

mod record_store;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant, SystemTime};

use oracle_guess_it::xapi::{InvalidReport, Report};
use oracle_store::{Store, StoreError};
use oracle_words::{Message, Worded, msg};
use record_store::Answer;
pub use record_store::{AddressError, RecordStore, site_address};

/// How many statements may wait.
pub const QUEUE_LIMIT: u32 = 10_000;
const FIRST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(600);

/// Delivery goes on until this is dropped.
pub struct Relay {
    store: Arc<Store>,
    site: String,
    wake: SyncSender<()>,
}

/// The messages are for the learner.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum SubmitError {
    Invalid(#[from] InvalidReport),
    QueueFull,
    Store(#[from] StoreError),
}

impl Worded for SubmitError {
    fn message(&self) -> Message {
        match self {
            Self::Invalid(error) => error.message(),
            Self::QueueFull => msg!("gi-result-queue-full"),
            Self::Store(_) => msg!("gi-result-store-failed"),
        }
    }
}

impl Relay {
    /// Starts with whatever an earlier run left in the queue. `site` comes from [`site_address`].
    pub fn start(store: Arc<Store>, record_store: RecordStore, site: String) -> std::io::Result<Self> {
        let (wake, woken) = mpsc::sync_channel(1);
        let queue = store.clone();
        std::thread::Builder::new().name("xapi-relay".into()).spawn(move || deliver(&queue, &record_store, &woken))?;
        Ok(Self { store, site, wake })
    }

    /// Blocks until the statement is on the disk.
    pub fn submit(&self, report: &Report) -> Result<(), SubmitError> {
        self.submit_statement(report.statement(&self.site, "", "")?)
    }

    /// The site's public address, by which statements name learners and activities.
    pub fn site(&self) -> &str {
        &self.site
    }

    /// Like [`Self::submit`], for a statement that the server has made. It gets its id and its time here.
    pub fn submit_statement(&self, mut statement: serde_json::Value) -> Result<(), SubmitError> {
        if let Some(fields) = statement.as_object_mut() {
            fields.insert("id".into(), uuid::Uuid::new_v4().to_string().into());
            fields.insert("timestamp".into(), humantime::format_rfc3339_millis(SystemTime::now()).to_string().into());
        }
        let queued = self.store.queue_statement(&statement.to_string(), QUEUE_LIMIT);
        if !queued.inspect_err(|error| tracing::error!("A result could not be queued. {error}"))? {
            tracing::warn!("A result was turned away, since {QUEUE_LIMIT} are waiting for the record store.");
            return Err(SubmitError::QueueFull);
        }
        // If the channel is full, the thread has been woken already.
        let _ = self.wake.try_send(());
        Ok(())
    }
}

#[derive(Debug, PartialEq, Eq)]
enum Step {
    QueueEmpty,
    Settled,
    Failed(String),
}

fn deliver(store: &Store, record_store: &RecordStore, woken: &Receiver<()>) {
    let mut failures = 0;
    loop {
        let relay_is_there = match step(store, record_store).unwrap_or_else(|error| Step::Failed(error.to_string())) {
            Step::QueueEmpty => woken.recv().is_ok(),
            Step::Settled => {
                failures = 0;
                true
            }
            Step::Failed(cause) => {
                let pause = pause_after(failures);
                failures = failures.saturating_add(1);
                tracing::warn!("A result was not delivered: {cause} The next try is in {} s.", pause.as_secs());
                sleep(pause, woken)
            }
        };
        if !relay_is_there {
            return;
        }
    }
}

fn step(store: &Store, record_store: &RecordStore) -> Result<Step, StoreError> {
    let Some(statement) = store.next_statement()? else { return Ok(Step::QueueEmpty) };
    match record_store.send(&statement.json) {
        Answer::Taken => store.statement_delivered(&statement).map(|()| Step::Settled),
        Answer::Refused(refusal) => {
            tracing::error!("The record store refused a statement, so it is set aside in the database: {refusal}");
            store.set_statement_aside(&statement, &refusal).map(|()| Step::Settled)
        }
        Answer::Failed(cause) => store.statement_failed(&statement).map(|()| Step::Failed(cause)),
    }
}

fn pause_after(earlier_failures: u32) -> Duration {
    FIRST_PAUSE.saturating_mul(2u32.saturating_pow(earlier_failures)).min(LONGEST_PAUSE)
}

/// New results don't cut the pause short. Says whether the relay is still there.
fn sleep(pause: Duration, woken: &Receiver<()>) -> bool {
    let end = Instant::now() + pause;
    loop {
        match woken.recv_timeout(end.saturating_duration_since(Instant::now())) {
            Ok(()) => {}
            Err(error) => return error == RecvTimeoutError::Timeout,
        }
    }
}
