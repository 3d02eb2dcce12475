//! The one way by which results reach the server. What is sent when is decided by [`oracle_common::outbox`].
//!
//! A new kind of result needs a server function that takes JSON and does no harm when it is repeated (see
//! `api::call_once`). Its page then calls [`post`] with a [`parcel`], and shows a [`Status`].

mod courier;
mod views;

pub use courier::{TICKET_HEADER, hurry, start};
use leptos::{prelude::*, server_fn::ServerFn};
use oracle_common::outbox::Outbox;
pub use oracle_common::outbox::{Parcel, Stage};
use oracle_words::Message;
use serde::Serialize;
pub use views::{Status, Unsent, follow, hindrance, on_delivery};

use crate::browser::{self, storage::keeper};

thread_local! {
    /// What is stored, for views to follow.
    static PARCELS: ArcRwSignal<Vec<Parcel>> = ArcRwSignal::new(stored().parcels());
}

fn stored() -> Outbox<'static> {
    Outbox::new(keeper())
}

pub fn parcels() -> ArcRwSignal<Vec<Parcel>> {
    PARCELS.with(Clone::clone)
}

fn refresh() {
    let now = stored().parcels();
    if *parcels().read_untracked() != now {
        parcels().set(now);
    }
}

/// `call` holds a server function's arguments, and `missing` is a sentence that says which result hasn't arrived.
pub fn parcel<F: ServerFn + Serialize>(id: String, call: &F, missing: Message) -> Parcel {
    Parcel::new(id, F::PATH, serde_json::to_string(call).unwrap_or_default(), missing)
}

/// Keeps a result and sends it. The first with an id stands, unless it was refused.
pub fn post(parcel: Parcel) {
    stored().post(parcel, browser::random_seed(), browser::now());
    courier::send_what_is_due();
}

/// The parcel with this id, as it is stored now. Views use [`follow`] instead.
pub fn find(id: &str) -> Option<Parcel> {
    stored().parcel(id)
}

pub fn retry(id: &str) {
    stored().retry(id);
    courier::send_what_is_due();
}

/// Makes way for another parcel with this id.
pub fn take_back(id: &str) {
    stored().discard(id);
}
