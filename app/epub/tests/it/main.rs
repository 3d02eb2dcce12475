//! The reader, tested through its public interface on whole EPUBs.

// Helpers of tests may panic as the tests do.
#![allow(clippy::unwrap_used, clippy::panic)]

mod archives;
mod contents;
mod languages;
mod metadata;
mod paragraphs;
mod properties;
mod publishers;
mod quirks;
mod refusals;
mod support;
mod titles;
