//! Pages that belong to no activity.

mod check;
mod manual;
mod not_found;
mod reported;

pub use check::{CheckBackend, LibraryCheck};
pub use manual::{Manual, ManualBackend};
pub use not_found::{Missing, NotFound};
pub use reported::{ReportedBackend, ReportedList};
