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
use oracle_site::FALLBACK_LANGUAGE;

use crate::{languages::Language, state::AppState};

/// Each language's tag and manual.
const MANUALS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/manuals.rs"));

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
    fn manual_html(&self, language: &str) -> String {
        let built_in = |language: &str| MANUALS.iter().find(|(tag, _)| *tag == language).map(|(_, manual)| *manual);
        // Only a tag of the site's own may become part of a path.
        let language = self.languages.named(language).map_or(FALLBACK_LANGUAGE, Language::tag);
        crate::live_files::manual(language)
            .unwrap_or_else(|| built_in(language).or(built_in(FALLBACK_LANGUAGE)).unwrap_or_default().into())
    }
}
