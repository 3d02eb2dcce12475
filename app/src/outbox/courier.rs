//! Sends the outbox's results to the server. It belongs to no page, so sending goes on after the player moves on.

use std::{
    cell::{Cell, RefCell},
    time::Duration,
};

use gloo_timers::callback::Timeout;
use leptos::{
    ev,
    prelude::*,
    server_fn::request::{ClientReq, browser::BrowserRequest},
    task::spawn_local,
};
use oracle_common::{
    outbox::{Outcome, Parcel, Parcels},
    stored::Key,
};
use oracle_quiz::scores::BoardError;
use oracle_words::{Worded, msg};
use serde::de::IgnoredAny;

use super::{parcels, refresh, stored};
use crate::{
    api::{self, Answer, ApiError},
    browser,
    quiz::scores::CallError,
};

pub const TICKET_HEADER: &str = "idempotency-key";
/// The tab that last changed a parcel has this long to send it, before the others try.
const HEAD_START: Duration = Duration::from_secs(1);

thread_local! {
    static IS_BUSY: Cell<bool> = const { Cell::new(false) };
    /// The id of the parcel that this tab is sending.
    static IN_HAND: RefCell<String> = const { RefCell::new(String::new()) };
    static ALARM: Cell<Option<Timeout>> = const { Cell::new(None) };
}

/// Sends what earlier visits left, and listens for as long as the app runs.
pub fn start() {
    for sign_of_life in ["online", "visibilitychange", "pageshow"] {
        let _ = window_event_listener_untyped(sign_of_life, |_| {
            if !document().hidden() {
                refresh();
                hurry();
            }
        });
    }
    let _ = window_event_listener_untyped("pagehide", |_| IN_HAND.with_borrow(|id| stored().release(id)));
    let _ = window_event_listener(ev::storage, |event| {
        if event.key().is_none_or(|key| Key::<Parcels>::parse(&key).is_some()) {
            refresh();
            set_alarm(HEAD_START);
        }
    });
    hurry();
}

/// Tries all that wait, since the server may be back.
pub fn hurry() {
    if parcels().read_untracked().iter().any(Parcel::is_on_the_way) {
        stored().hurry();
        send_what_is_due();
    }
}

pub(super) fn send_what_is_due() {
    refresh();
    if IS_BUSY.replace(true) {
        return;
    }
    spawn_local(async {
        while let Some(parcel) = stored().claim(browser::now()) {
            IN_HAND.set(parcel.id.clone());
            refresh();
            let outcome = judge(deliver(&parcel).await);
            IN_HAND.take();
            if matches!(outcome, Outcome::Taken(_)) {
                stored().hurry();
            }
            stored().settle(&parcel, outcome, browser::now());
        }
        IS_BUSY.set(false);
        refresh();
        set_alarm(Duration::ZERO);
    });
}

fn set_alarm(delay: Duration) {
    let wait = stored().next_try(browser::now()).map(|wait| Duration::from_millis(wait) + delay);
    ALARM.set(wait.map(|wait| Timeout::new(wait.as_millis() as u32, send_what_is_due)));
}

async fn deliver(parcel: &Parcel) -> Option<Answer> {
    const JSON: &str = "application/json";
    let request: Result<_, ApiError> = BrowserRequest::try_new_post(&parcel.endpoint, JSON, JSON, parcel.body.clone());
    let request = request.ok()?;
    request.headers().set(TICKET_HEADER, &parcel.ticket);
    api::exchange(request).await
}

fn judge(answer: Option<Answer>) -> Outcome {
    let Some(Answer { status, body }) = answer else { return Outcome::Failed(msg!("outbox-unreachable")) };
    // A network's own sign-in page has status 200 too, but isn't JSON.
    if status == 200 && serde_json::from_slice::<IgnoredAny>(&body).is_ok() {
        return Outcome::Taken(String::from_utf8_lossy(&body).into_owned());
    }
    match (status, serde_json::from_slice::<CallError>(&body)) {
        (401, _) => Outcome::Failed(msg!("outbox-signed-out")),
        (413, _) => Outcome::Refused(msg!("outbox-too-large")),
        (_, Ok(CallError::Scores(error @ BoardError::TooMany { seconds }))) => {
            Outcome::PutOff { cause: error.message(), seconds }
        }
        (_, Ok(CallError::Scores(error))) if error.is_final() => Outcome::Refused(error.message()),
        (_, Ok(CallError::Transport(ApiError::Refused(cause)))) => Outcome::Refused(cause),
        (_, Ok(error)) => Outcome::Failed(error.message()),
        (_, Err(_)) => Outcome::Failed(msg!("outbox-unreachable")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn judged(status: u16, body: &'static str) -> Outcome {
        judge(Some(Answer { status, body: body.into() }))
    }

    #[test]
    fn only_the_sites_own_word_takes_a_result_out_of_the_outbox() {
        assert_eq!(judged(200, "null"), Outcome::Taken("null".into()));
        for (status, body) in [(500, r#"{"refused":"No."}"#), (403, r#"{"scores":"checked-only"}"#), (413, "")] {
            assert!(matches!(judged(status, body), Outcome::Refused(_)), "{body}");
        }
        let passing = [(200, "<html>"), (502, "Bad"), (403, "No"), (401, "{}"), (500, r#"{"unavailable":"Later."}"#)];
        for (status, body) in passing {
            assert!(matches!(judged(status, body), Outcome::Failed(_)), "{body}");
        }
        let too_many = judged(429, r#"{"scores":{"too-many":{"seconds":9}}}"#);
        assert!(matches!(too_many, Outcome::PutOff { seconds: 9, .. }));
    }
}
