//! Pages that belong to no activity.

mod manual;
mod not_found;

pub use manual::{Manual, ManualBackend};
pub use not_found::{Missing, NotFound};
