//! The server's side of the traits that the app's server functions call.

mod books;
mod guess_it;
mod homework;
mod reports;
mod rounds;
mod scores;
mod shelves;
mod study;
mod tickets;

use std::sync::Arc;

use leptos::context::provide_context;
use oracle_app::{
    books::BooksBackend, guess_it::GuessItBackend, pages::ManualBackend, quiz::scores::ScoresBackend,
    study::StudyBackend,
};

use crate::state::AppState;

/// Puts each trait where `oracle_app::api::call` finds it.
pub fn provide(state: &Arc<AppState>) {
    provide_context::<Arc<dyn BooksBackend>>(state.clone());
    provide_context::<Arc<dyn oracle_app::pages::CheckBackend>>(state.clone());
    provide_context::<Arc<dyn GuessItBackend>>(state.clone());
    homework::provide(state);
    provide_context::<Arc<dyn ManualBackend>>(state.clone());
    provide_context::<Arc<dyn oracle_app::quiz::rounds::RoundsBackend>>(Arc::new(rounds::Visit::new(state.clone())));
    provide_context::<Arc<dyn oracle_app::quiz::ReportBackend>>(Arc::new(reports::Reporter::new(state.clone())));
    provide_context::<Arc<dyn oracle_app::pages::ReportedBackend>>(state.clone());
    provide_context::<Arc<dyn ScoresBackend>>(state.clone());
    provide_context::<Arc<dyn oracle_app::quiz::ShelvesBackend>>(state.clone());
    provide_context::<Arc<dyn StudyBackend>>(state.clone());
    provide_context::<Arc<dyn oracle_app::api::TicketBackend>>(Arc::new(tickets::Ticketed::new(state)));
}

impl ManualBackend for AppState {
    fn manual_html(&self) -> String {
        crate::live_files::manual().unwrap_or_else(|| include_str!(concat!(env!("OUT_DIR"), "/manual.html")).into())
    }
}
