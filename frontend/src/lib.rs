//! The WASM entry points of the page and of the Web Worker. `static/` has the scripts that start each.

#![cfg(target_arch = "wasm32")]
// Leptos builds views out of deeply nested types.
#![recursion_limit = "256"]

#[cfg(any(feature = "all-pages", feature = "quiz-pages"))]
mod page;
#[cfg(any(feature = "reader", feature = "light-reader"))]
mod reader;
