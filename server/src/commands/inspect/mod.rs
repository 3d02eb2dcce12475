//! `chapter-oracle inspect`: what the site makes of one file.

mod epub;
mod guess_it;
mod study;

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::Args;
use serde_json::{Value, json};

use crate::terminal::{print, printable, printable_json};

/// Gives `None` for a file that is not of its kind.
type Inspector = fn(&Path) -> Option<Result<Findings, Refusal>>;

/// Tried in order. Any file that none of them claims is taken for a book.
const INSPECTORS: &[Inspector] = &[guess_it::inspect, study::inspect];

#[derive(Args)]
pub struct Options {
    /// An EPUB, Kindle or FB2 book, a Guess It set or a Study book
    file: PathBuf,
    /// Print JSON, with the text of every passage
    #[arg(long)]
    json: bool,
    /// Say why each section of a book was kept or left out
    #[arg(long)]
    explain: bool,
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

impl Refusal {
    fn new(kind: &str, message: impl ToString) -> Self {
        Self { kind: json!(kind), message: message.to_string() }
    }
}

/// The bytes of a file with this extension. One byte over the `limit` is enough to have it refused.
fn read_if(path: &Path, extension: &str, limit: usize) -> Option<Result<Vec<u8>, Refusal>> {
    path.extension().filter(|found| found.eq_ignore_ascii_case(extension))?;
    let mut bytes = Vec::new();
    Some(match File::open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes)) {
        Ok(_) => Ok(bytes),
        Err(error) => {
            Err(Refusal::new("unreadable", format!("The file can't be read: {error}. Check its name and permissions.")))
        }
    })
}

pub fn run(Options { file, json, explain }: Options) -> anyhow::Result<ExitCode> {
    let outcome = INSPECTORS.iter().find_map(|inspect| inspect(&file)).unwrap_or_else(|| epub::inspect(&file, explain));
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
