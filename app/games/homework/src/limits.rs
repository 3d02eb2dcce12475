//! How large one homework may be.

pub const PUPILS: usize = 200;
/// In characters.
pub const NAME: usize = 60;
pub const TITLE: usize = 255;
/// The most items that a homework's Guess It set may have. Each is a column of the teacher's table.
pub const ITEMS: usize = 200;
/// The bytes of a set's recordings together.
pub const AUDIO: usize = 20 << 20;
/// A recording travels and is stored in parts of this many bytes. A shorter part is its last.
pub const AUDIO_PART: usize = 512 << 10;
/// How far ahead a due date may be.
pub const DAYS_AHEAD: u64 = 400;
/// Homework with no due date is kept as if it were due this long after it was set.
pub const DAYS_WITHOUT_DUE_DATE: u64 = 60;
