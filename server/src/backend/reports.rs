//! Players' reports of faulty questions, and the library check that lists them, for the app.

use std::{sync::Arc, time::Instant};

use axum::http::request::Parts;
use leptos::prelude::with_context;
use oracle_app::{
    api::ApiError,
    pages::{ReportedBackend, ReportedList},
    quiz::ReportBackend,
};
use oracle_edge::Visitor;
use oracle_games::question_reports::QuestionReport;
use oracle_library::Unmended;
use oracle_store::StoreError;
use oracle_words::{Worded, msg};

use crate::state::AppState;

/// How many reported questions the page lists.
const LISTED: usize = 50;

/// One request, and who it is from.
pub struct Reporter {
    state: Arc<AppState>,
    visitor: Option<Visitor>,
}

impl Reporter {
    pub fn new(state: Arc<AppState>) -> Self {
        Self { state, visitor: with_context(|request: &Parts| request.extensions.get().copied()).flatten() }
    }
}

impl ReportBackend for Reporter {
    fn add(&self, report: &QuestionReport) -> Result<(), ApiError> {
        let AppState { library, question_reports, .. } = &*self.state;
        let visitor = self.visitor.ok_or_else(|| ApiError::Unavailable(msg!("api-failed")))?;
        let admitted = question_reports.limit.take(visitor, Instant::now());
        admitted.map_err(|wait| ApiError::Unavailable(msg!("report-too-many", seconds = wait.seconds)))?;
        let complaint = library
            .complaint(report)
            .map_err(|error| ApiError::Unavailable(error.message()))?
            .ok_or_else(|| ApiError::Refused(msg!("report-book-changed")))?;
        question_reports.store.add_report(&complaint).map_err(store_failure)
    }
}

impl ReportedBackend for AppState {
    fn reported(&self) -> Result<ReportedList, ApiError> {
        let kept = self.question_reports.store.reports().map_err(store_failure)?;
        let Unmended { reported: mut listed, waiting } = self.library.unmended(&kept);
        let more = listed.len().saturating_sub(LISTED) as u32;
        listed.truncate(LISTED);
        Ok(ReportedList { listed, more, waiting })
    }
}

/// The cause goes to the log, where the host can act on it.
fn store_failure(error: StoreError) -> ApiError {
    tracing::error!("{error}");
    ApiError::Unavailable(msg!("report-store-failed"))
}
