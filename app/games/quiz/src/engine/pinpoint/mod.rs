//! Pinpoint: ten passages, each placed on its book's strip, for points by how near the pin is.
//!
//! An [`Order`] says what to draw. Whoever has the books, the server or the worker, fills it with a [`Sheet`], which
//! holds all the text of a run. The run's [`Setup`](super::Setup) is that of Normal, and the sheet beside it makes it
//! Pinpoint. It is no [`Mode`](super::Mode), since programs written against the first release match on all five.

mod draw;
mod excerpt;
mod level;
pub(super) mod points;
mod search;
mod sheet;

pub use draw::{Order, Pages};
pub use excerpt::Excerpt;
pub use level::Level;
pub use points::{FULL_POINTS, MAX_SHOW_MORE};
pub use search::{Found, search_volumes};
pub use sheet::{Clue, Sheet};

/// How many passages a run asks.
pub const PINPOINT_PASSAGES: u32 = 10;
/// The most that any sheet may have.
pub const MAX_CLUES: u32 = 30;
