//! The command line.

use std::{path::PathBuf, process::ExitCode};

use clap::{Args, Parser, Subcommand};

use crate::commands::{check, completions, dismiss, get, health, inspect, scores, serve};

/// A self-hosted site that turns a folder of books into games.
#[derive(Parser)]
#[command(name = "chapter-oracle", version, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the site (the default)
    Serve(Box<serve::Options>),
    /// Show what the site makes of one file
    Inspect(inspect::Options),
    /// Read every file of a library, and list its books, its problems and the questions that players reported
    Check(check::Options),
    /// Forget players' reports that need no mending
    Dismiss(dismiss::Options),
    /// Download a public-domain series, or list those on offer
    Get(get::Options),
    /// Ask a running server whether it is well, and exit with 0 if so
    Health(health::Options),
    /// Print completions for a shell
    Completions(completions::Options),
    #[command(flatten)]
    Scores(scores::Command),
}

impl Cli {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self.command.unwrap_or_else(|| Command::Serve(Box::new(self.serve))) {
            Command::Serve(options) => serve::run(*options),
            Command::Inspect(options) => inspect::run(options),
            Command::Check(options) => check::run(options),
            Command::Dismiss(options) => dismiss::run(options),
            Command::Get(options) => get::run(options),
            Command::Health(options) => health::run(options),
            Command::Completions(options) => completions::run(options),
            Command::Scores(command) => scores::run(command).map(|()| ExitCode::SUCCESS),
        }
    }
}

#[derive(Args)]
pub struct BooksFolder {
    /// The folder of books
    #[arg(long, env = "CHAPTER_ORACLE_BOOKS", value_name = "DIR", default_value = "books")]
    pub books: PathBuf,
}

#[derive(Args)]
pub struct DataFolder {
    /// The folder for all that the server writes
    #[arg(long, env = "CHAPTER_ORACLE_DATA", value_name = "DIR", default_value = "data")]
    pub data: PathBuf,
}

#[derive(Args)]
pub struct Address {
    /// Where the server listens. Use 0.0.0.0:3000 to let other devices in [default: 127.0.0.1:3000]
    #[arg(long, env = "CHAPTER_ORACLE_ADDR", value_name = "HOST:PORT")]
    addr: Option<String>,
}

impl Address {
    pub fn or_default(self) -> String {
        // cargo-leptos tells the server where to listen through a variable of its own.
        self.addr.or_else(|| std::env::var("LEPTOS_SITE_ADDR").ok()).unwrap_or_else(|| "127.0.0.1:3000".into())
    }
}
