//! The reader, tested through its public interface on whole books.

// Helpers of tests may panic as the tests do.
#![allow(clippy::unwrap_used, clippy::panic)]

mod archives;
mod contents;
mod fiction_book;
mod kindle;
mod kindle_writer;
mod languages;
mod layouts;
mod metadata;
mod paragraphs;
mod properties;
mod publishers;
mod quirks;
mod refusals;
mod same_book;
mod support;
mod titles;
