//! Chapter Oracle's routes, pages and components. The server renders them, and the browser hydrates them.
//!
//! Components draw a view and send events; the rules are in the crates under `games/`.

// Leptos builds views out of deeply nested types.
#![recursion_limit = "256"]

pub mod api;
pub mod areas;
pub mod books;
pub mod browser;
#[cfg(feature = "ssr")]
pub mod document;
pub mod guess_it;
pub mod homework;
pub mod languages;
pub mod outbox;
pub mod pages;
pub mod quiz;
pub mod routes;
pub mod sign_in;
pub mod study;
pub mod transfer;
pub mod ui;
pub mod urls;
pub mod words;

pub use routes::App;
