//! `chapter-oracle inspect`: what the site makes of one file.

mod epub;

use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::Args;
use serde_json::{Value, json};

use crate::terminal::{print, printable, printable_json};

/// Gives `None` for a file that is not of its kind.
type Inspector = fn(&Path) -> Option<Result<Findings, Refusal>>;

/// Tried in order. Any file that none of them claims is taken for an EPUB.
const INSPECTORS: &[Inspector] = &[];

#[derive(Args)]
pub struct Options {
    /// An EPUB, a Guess It set or a Study book
    file: PathBuf,
    /// Print JSON, with the text of every passage
    #[arg(long)]
    json: bool,
}

struct Findings {
    json: Value,
    /// The same for a person. They are made safe to print here.
    lines: Vec<String>,
}

struct Refusal {
    kind: Value,
    message: String,
}

pub fn run(Options { file, json }: Options) -> anyhow::Result<ExitCode> {
    let outcome = INSPECTORS.iter().find_map(|inspect| inspect(&file)).unwrap_or_else(|| epub::inspect(&file));
    match &outcome {
        Ok(findings) if json => print(&printable_json(&findings.json))?,
        Ok(findings) => print(&findings.lines.iter().map(|line| printable(line) + "\n").collect::<String>())?,
        Err(Refusal { kind, message }) if json => {
            print(&printable_json(&json!({ "error": { "kind": kind, "message": message } })))?;
        }
        Err(refusal) => eprintln!("{}", printable(&format!("error: {}: {}", file.display(), refusal.message))),
    }
    Ok(if outcome.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
