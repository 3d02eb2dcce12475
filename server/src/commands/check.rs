//! `chapter-oracle check`.

use std::{fmt::Write as _, process::ExitCode};

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use oracle_app::ui::count;
use oracle_games::{catalog::Problem, report::Report};
use oracle_library::Library;

use crate::{
    cli::BooksFolder,
    terminal::{print, printable, printable_json},
};

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    books: BooksFolder,
    /// Print JSON in place of a table
    #[arg(long)]
    json: bool,
}

pub fn run(options: Options) -> anyhow::Result<ExitCode> {
    let bar = ProgressBar::no_length().with_style(ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg}")?);
    let report = Library::open_to_check(&options.books.books).check(|done, of, file| {
        bar.set_length(of as u64);
        bar.set_position(done as u64);
        bar.set_message(printable(file));
    });
    bar.finish_and_clear();
    print(&if options.json { printable_json(&serde_json::to_value(&report)?) } else { table(&report)? })?;
    Ok(if report.problem_count() > 0 { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// Titles come last in a row, so the columns line up in any script.
fn table(report: &Report) -> Result<String, std::fmt::Error> {
    let mut out = String::new();
    for series in &report.series {
        writeln!(out, "{}", printable(&series.name))?;
        if !series.books.is_empty() {
            writeln!(out, "  Chapters  Passages  Blanks  Book")?;
        }
        for book in &series.books {
            let name = printable(&format!("{} ({})", book.title, book.file));
            writeln!(out, "  {:>8}  {:>8}  {:>6}  {name}", book.chapters, book.passages, book.blanks)?;
            for warning in &book.warnings {
                writeln!(out, "{:30}Warning: {}", "", printable(warning))?;
            }
        }
        writeln!(out, "{}", problems(&series.problems))?;
    }
    if !report.activities.is_empty() {
        writeln!(out, "Guess It and Study")?;
        for activity in &report.activities {
            writeln!(out, "  {}", printable(&format!("{} ({}): {}", activity.title, activity.file, activity.summary)))?;
        }
        writeln!(out)?;
    }
    if !report.problems.is_empty() {
        writeln!(out, "Other files\n{}", problems(&report.problems))?;
    }
    for notice in &report.notices {
        writeln!(out, "Problem: {}", printable(notice))?;
    }
    let (books, problems) = (count(report.book_count(), "book"), count(report.problem_count(), "problem"));
    writeln!(out, "{books} in {} series, {problems}.", report.series.len())?;
    if report.series.is_empty() && report.notices.is_empty() {
        writeln!(out, "Put a folder of EPUB files in the books folder, or run `chapter-oracle get`.")?;
    }
    Ok(out)
}

fn problems(problems: &[Problem]) -> String {
    problems
        .iter()
        .map(|problem| printable(&format!("  Problem: {}: {}", problem.file, problem.message)) + "\n")
        .collect()
}
