//! The store, through its public interface and on real files.
#![cfg(test)]

mod admin;
mod backup;
mod boards;
mod files;
mod homework;
mod php;
mod reports;
mod support;
mod tickets;
