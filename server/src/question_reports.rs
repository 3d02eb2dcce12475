//! The host's setting for players' reports of faulty questions.

use std::sync::Arc;

use oracle_edge::RateLimit;
use oracle_store::Store;

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Reported questions")]
pub struct ReportOptions {
    /// Reports of faulty questions a minute from one address; 0 is no limit
    #[arg(long, env = "CHAPTER_ORACLE_REPORT_RATE", value_name = "COUNT", default_value_t = 30)]
    report_rate: u32,
}

pub struct QuestionReports {
    pub store: Arc<Store>,
    pub limit: RateLimit,
}

impl ReportOptions {
    pub fn into_reports(self, store: Arc<Store>) -> QuestionReports {
        QuestionReports { store, limit: RateLimit::per_minute(self.report_rate) }
    }
}
