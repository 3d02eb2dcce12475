//! Study: deals random exercise numbers from the outline of a textbook, and remembers which are done.
//!
//! A [`Session`] is the drawing page and a [`form::Form`] is the editor. Both keep their work on a [`Shelf`].

pub mod backup;
mod book;
pub mod contents;
mod draw;
mod examples;
pub mod file;
pub mod form;
pub mod link;
mod progress;
pub mod ranges;
mod session;
mod shelf;
mod task_set;
#[cfg(test)]
mod tests;
mod timer;
mod volume;

pub use book::{Book, BookError, BookId, Chapter, Kind, Task, chooser, limits, opening_book};
pub use draw::NoDraw;
pub use examples::examples;
pub use progress::{ChapterState, Progress};
pub use session::{Action, Session, Undoable};
pub use shelf::{Settings, Shelf, Store, StoreError};
pub use task_set::TaskSet;
pub use timer::Timer;
pub use volume::Volume;
