//! Homework: a teacher sets a [`Task`], pupils take a seat in its [`Register`], and each seat has its [`Work`].
//!
//! Time and chance are arguments. Times are milliseconds since 1970.

pub mod calls;
pub mod class_list;
mod error;
pub mod limits;
mod names;
mod register;
mod statement;
pub mod stored;
mod table;
mod task;
#[cfg(test)]
mod tests;
mod work;

pub use error::HomeworkError;
pub use register::{Register, Seat, Seating};
pub use statement::statement;
pub use table::{Missed, Row, Stage, Table};
pub use task::{Kind, Question, Task};
pub use work::{Mark, Score, Work};

pub type Millis = u64;

pub const DAY: Millis = 24 * 60 * 60 * 1000;
