//! What every request shares.

use std::sync::Arc;

use oracle_library::Library;

use crate::{
    languages::Languages, question_reports::QuestionReports, reporting::Reporting, rounds::LimitedRounds,
    scores::Scores,
};

pub struct AppState {
    pub library: Arc<Library>,
    pub media: Arc<crate::media::Media>,
    pub languages: Languages,
    pub homework: crate::homework::HomeworkDesk,
    pub scores: Arc<Scores>,
    pub rounds: LimitedRounds,
    pub question_reports: QuestionReports,
    /// `None` unless the host names a learning record store.
    pub reporting: Option<Reporting>,
}
