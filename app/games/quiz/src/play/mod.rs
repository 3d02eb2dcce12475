//! What happens around a run on a player's device: where it is kept, how it starts, and what its end records.
//!
//! A [`Device`] opens a [`Sitting`], which saves every move, and gives the [`Recap`] once that is over.

mod device;
mod reading;
mod recap;
mod sitting;
mod slot;
mod start;
mod unfinished;

pub use device::Device;
pub use reading::HomeReadings;
pub use recap::Recap;
pub use sitting::{NewAnswer, Overtaken, Sequel, Sitting};
pub use slot::Slot;
pub use start::{Cure, ModeStatus, NoSitting};
pub use unfinished::Unfinished;
