//! Keeps what a player hasn't read off their screen.
//!
//! A [`Device`](crate::play::Device) makes a [`Gate`], and only a gate makes a [`Shown`]. Components that draw a
//! chapter's title or a passage take a `Shown`. A run in progress needs no gate: its setup deals only what is read.

mod acceptance;
mod gate;
mod labels;

pub use acceptance::AcceptedSpoilers;
pub(crate) use acceptance::acceptance;
pub(crate) use gate::is_title_read;
pub use gate::{Gate, Shown};
pub use labels::chapter_labels;
