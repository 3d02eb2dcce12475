//! The rules of all the activities under one name, and the export file, which spans them.
//!
//! Each activity has a crate of its own in this folder. Code that needs only one should depend on that one.

pub mod transfer;

pub use oracle_common::{file_names, link, order, store, stored, text_file, titles};
pub use oracle_guess_it as guess_it;
pub use oracle_quiz::{
    catalog, challenge, daily, descriptor, engine as quiz, findings, history, made_up, own, question_reports, report,
    scores, shelves,
};
pub use oracle_study as study;
