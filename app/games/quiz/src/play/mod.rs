//! What happens around a run on a player's device: where it is kept, how it starts, and what its end records.

mod slot;

pub use slot::Slot;
