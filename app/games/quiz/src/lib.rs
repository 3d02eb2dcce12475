//! The rules and formats of the quiz. Nothing here knows Leptos, the browser or the clock: time and seed are
//! arguments, so the browser, the server and a test all get the same result. Start with [`engine`].

pub mod abridged;
pub mod catalog;
pub mod challenge;
pub mod daily;
pub mod descriptor;
pub mod engine;
pub mod findings;
pub mod history;
pub mod made_up;
pub mod own;
pub mod play;
pub mod question_reports;
pub mod report;
pub mod scores;
pub mod shelves;
pub mod spoilers;
pub mod stored;
