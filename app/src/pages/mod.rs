//! Pages that belong to no activity.

mod check;
mod manual;
mod not_found;

pub use check::{CheckBackend, LibraryCheck};
pub use manual::{Manual, ManualBackend};
pub use not_found::{Missing, NotFound};
