//! The `chapter-oracle` binary.

// Leptos builds views out of deeply nested types.
#![recursion_limit = "256"]

mod backend;
mod cli;
mod commands;
mod data_folder;
mod footer_links;
mod greeting;
mod homework;
mod http;
mod languages;
mod live_files;
mod media;
mod metrics;
mod question_reports;
mod reporting;
mod rounds;
mod scores;
mod state;
mod terminal;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    cli::Cli::parse().run().unwrap_or_else(|error| {
        eprint!("{}", terminal::printable_lines(&format!("error: {error:#}")));
        ExitCode::FAILURE
    })
}
