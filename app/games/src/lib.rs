//! The rules and file formats of the games. Nothing here knows Leptos, storage or the clock: time and seed are
//! arguments, so the browser, the server and a test all get the same result.

pub mod catalog;
pub mod challenge;
pub mod daily;
pub mod descriptor;
pub mod file_names;
pub mod guess_it;
pub mod history;
pub mod link;
pub mod order;
pub mod own;
pub mod quiz;
pub mod report;
pub mod scores;
pub mod store;
pub mod study;
pub mod text_file;
pub mod titles;
pub mod transfer;
mod version;
