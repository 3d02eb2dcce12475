//! Study: deals random exercise numbers from the outline of a textbook, and remembers which are done.
//!
//! A [`Session`] is the drawing page and a [`form::Form`] is the editor. Both keep their work on a [`Shelf`].

mod book;
mod bookmark;
pub mod contents;
mod draw;
mod editions;
mod examples;
pub mod file;
pub mod form;
pub mod link;
mod merge;
mod numbering;
mod progress;
pub mod ranges;
mod session;
mod shelf;
pub mod slumper;
pub mod stored;
mod task_set;
#[cfg(test)]
mod tests;
mod timer;
mod undo;
mod volume;

pub use book::{Book, BookError, BookId, Chapter, Kind, Task, chooser, limits, opening_book};
pub use draw::NoDraw;
pub use examples::examples;
pub use numbering::{Heading, Numbering};
pub use progress::{ChapterState, Progress};
pub use session::{Action, Session, Undoable};
pub use shelf::{Settings, Shelf, StoreError};
pub use stored::{BUILT_IN_KEY, is_readable, is_work};
pub use task_set::TaskSet;
pub use timer::Timer;
pub use undo::Former;
pub use volume::Volume;
