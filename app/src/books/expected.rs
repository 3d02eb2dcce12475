//! Asks for what the next screen will probably need, so that it is drawn once, whole, and with no wait.

use std::{cell::RefCell, sync::Arc};

use futures::{
    FutureExt,
    channel::oneshot,
    future::{FusedFuture, LocalBoxFuture},
};
use leptos::task::spawn_local;
use oracle_quiz::{
    catalog::{Series, is_own},
    engine::{Place, Prompt, Token},
};

use super::head_start::{self, Start};
use crate::browser;

/// After this many milliseconds the host may well have changed the series.
const SERIES_LIFE: u64 = 60_000;

/// What was asked for, and the answer, which may still be on its way.
type Expected<Key, Value> = RefCell<Option<(Key, oneshot::Receiver<Value>)>>;

thread_local! {
    /// By its id, and when it was asked for.
    static SERIES: Expected<(String, u64), Arc<Series>> = const { RefCell::new(None) };
    /// By the hash of its book's text, and its place.
    static PROMPT: Expected<(Token, Place), Prompt> = const { RefCell::new(None) };
}

/// Asks the server now for a series that [`series`](super::series) will be called for. If it comes with the first
/// passage of a run, `on_dealt` gets that run's seed. No book is fetched, since the player may want another series.
pub fn expect_series(id: String, on_dealt: fn(Token)) {
    if is_own(&id) {
        return;
    }
    let (send, receive) = oneshot::channel();
    SERIES.set(Some(((id.clone(), browser::now()), receive)));
    start_now(Box::pin(async move {
        let Some(Start { series, seed, first }) = head_start::take(&id).await else {
            if let Ok(Some(series)) = super::server_series(id).await {
                send.send(series).ok();
            }
            return;
        };
        // Nobody listens if the player has picked another series.
        if send.send(series.clone()).is_ok()
            && let Some((place, prompt)) = first
            && let Some(send) = reserve_prompt(&series, place)
        {
            send.send(prompt).ok();
            on_dealt(seed);
        }
    }));
}

/// `None` unless this series was expected lately, and has come.
pub(super) async fn take_series(id: &str) -> Option<Arc<Series>> {
    let is_fresh = |asked: u64| browser::now().abs_diff(asked) < SERIES_LIFE;
    let (_, series) = SERIES.take().filter(|((expected, asked), _)| expected == id && is_fresh(*asked))?;
    series.await.ok()
}

/// Starts to get a text that [`prompt`](super::prompt) will be called for.
pub fn expect_prompt(series: Arc<Series>, place: Place) {
    let Some(send) = reserve_prompt(&series, place) else { return };
    start_now(Box::pin(async move {
        if let Ok(prompt) = super::fetch_prompt(&series, place).await {
            send.send(prompt).ok();
        }
    }));
}

/// Where to send the text, unless it is here or on its way already.
fn reserve_prompt(series: &Series, place: Place) -> Option<oneshot::Sender<Prompt>> {
    let key = key(series, place)?;
    PROMPT.with_borrow_mut(|slot| {
        slot.as_ref().is_none_or(|(expected, prompt)| *expected != key || prompt.is_terminated()).then(|| {
            let (send, receive) = oneshot::channel();
            *slot = Some((key, receive));
            send
        })
    })
}

/// The text, if it was expected and is here already.
pub fn prompt_at_hand(series: &Series, place: Place) -> Option<Prompt> {
    PROMPT.with_borrow_mut(|slot| {
        let (_, prompt) = slot.as_mut().filter(|(expected, _)| Some(*expected) == key(series, place))?;
        prompt.try_recv().ok()?
    })
}

/// The text, if it was expected. It may still be on its way, and may fail to come.
pub(super) fn take_prompt(series: &Series, place: Place) -> Option<oneshot::Receiver<Prompt>> {
    PROMPT.take().filter(|(expected, _)| Some(*expected) == key(series, place)).map(|(_, prompt)| prompt)
}

fn key(series: &Series, place: Place) -> Option<(Token, Place)> {
    Some((series.manifest.book(place.book)?.text_hash, place))
}

/// A spawned task would send its request only once the screen has been built.
fn start_now(mut work: LocalBoxFuture<'static, ()>) {
    if work.as_mut().now_or_never().is_none() {
        spawn_local(work);
    }
}
