//! One module for each command.

pub mod inspect;
pub mod serve;
