//! Keeps boards, replays, dailies, challenges and reports in one SQLite file in the data folder.
//!
//! Every call blocks, and a write returns only once it is on the disk. Several processes may use the file at once: a
//! server, and the commands that look after it.

mod admin;
mod backup;
mod boards;
mod challenges;
mod dailies;
mod error;
mod files;
mod homework;
mod json;
mod php;
mod reports;
mod rows;
mod schema;
mod statements;
mod store;
mod tickets;

pub use admin::{BoardSummary, Moved};
pub use backup::{Restored, restore};
pub use boards::Board;
pub use challenges::{CHALLENGE_SAFE_DAYS, Room};
pub use error::StoreError;
pub use homework::{Homework, HomeworkLink};
pub use php::{Exported, Imported, PhpData};
pub use reports::{KEPT_REPORTS, peek_at_reports};
pub use statements::QueuedStatement;
pub use store::{DATABASE_FILE, DEFAULT_REPLAY_BUDGET, Store};
