//! One module for each command.

pub mod check;
pub mod completions;
pub mod dismiss;
pub mod get;
pub mod health;
pub mod inspect;
pub mod scores;
pub mod serve;
