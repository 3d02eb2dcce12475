//! Takes a result once, however often it is sent.

use std::sync::{Arc, Mutex, PoisonError};

use axum::http::request::Parts;
use leptos::prelude::with_context;
use oracle_app::{
    api::{ApiError, TicketBackend},
    outbox::TICKET_HEADER,
};
use oracle_store::Store;
use oracle_words::msg;

use crate::state::AppState;

const MAX_TICKET_BYTES: usize = 64;

/// Held from the look at a ticket until it is kept, so that a repeat can't overtake the first try.
static TURN: Mutex<()> = Mutex::new(());

/// One request, and the ticket that it came with.
pub struct Ticketed {
    store: Arc<Store>,
    ticket: Option<String>,
}

impl Ticketed {
    pub fn new(state: &AppState) -> Self {
        let ticket =
            with_context(|request: &Parts| Some(request.headers.get(TICKET_HEADER)?.to_str().ok()?.to_owned()));
        Self { store: state.rounds.rounds.store.clone(), ticket: ticket.flatten().filter(|ticket| !ticket.is_empty()) }
    }
}

impl TicketBackend for Ticketed {
    fn once(&self, work: Box<dyn FnOnce() -> Result<(), ApiError> + '_>) -> Result<(), ApiError> {
        let Some(ticket) = &self.ticket else { return work() };
        if ticket.len() > MAX_TICKET_BYTES {
            return Err(ApiError::Refused(msg!("outbox-long-ticket", most = MAX_TICKET_BYTES)));
        }
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let is_repeat = self.store.has_ticket(ticket).inspect_err(|error| tracing::error!("{error}"));
        if !is_repeat.map_err(|_| ApiError::Unavailable(msg!("api-failed")))? {
            work()?;
            // The result is in, so an error here would only make the browser send it again.
            self.store.keep_ticket(ticket).unwrap_or_else(|error| tracing::error!("{error}"));
        }
        Ok(())
    }
}
