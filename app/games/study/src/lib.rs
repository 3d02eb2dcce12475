//! Study: deals random exercise numbers from the outline of a textbook, and remembers which are done.
//!
//! A [`Sitting`] is the drawing page, with a [`Session`] for each of its books, and a [`form::Form`] is the editor.
//! They keep their work on a [`Shelf`].

mod book;
mod bookmark;
pub mod contents;
mod course;
mod draw;
mod editions;
mod examples;
pub mod exercises;
pub mod file;
pub mod form;
pub mod link;
mod merge;
mod numbering;
mod pace;
mod progress;
pub mod ranges;
mod session;
mod shelf;
mod sitting;
pub mod slumper;
pub mod stored;
mod task_set;
#[cfg(test)]
mod tests;
mod timer;
mod undo;
mod volume;

pub use book::{Book, BookError, BookId, Chapter, Kind, Task, chooser, limits, opening_book};
pub use course::Day;
pub use draw::NoDraw;
pub use examples::examples;
pub use numbering::{Heading, Numbering};
pub use pace::Pace;
pub use progress::{ChapterState, Progress};
pub use session::{Action, Session, Undoable};
pub use shelf::{Settings, Shelf, StoreError};
pub use sitting::{Sitting, Step};
pub use stored::{BUILT_IN_KEY, is_readable, is_work};
pub use task_set::TaskSet;
pub use timer::Timer;
pub use undo::Former;
pub use volume::Volume;
