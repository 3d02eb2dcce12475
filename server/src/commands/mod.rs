//! One module for each command.

pub mod inspect;
pub mod check;
pub mod completions;
pub mod get;
pub mod scores;
pub mod serve;
