//! Dailies and challenges, on a real library and store, with a clock that the tests set.
#![cfg(test)]

mod challenges;
mod dailies;
mod support;
