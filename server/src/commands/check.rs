//! `chapter-oracle check`.

use std::{fmt::Write as _, process::ExitCode};

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use oracle_games::{catalog::Problem, question_reports::Reported, report::Report};
use oracle_library::Library;
use oracle_words::Worded;

use crate::{
    cli::{BooksFolder, DataFolder},
    terminal::{count, print, printable, printable_json, printable_lines},
};

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    books: BooksFolder,
    #[command(flatten)]
    data: DataFolder,
    /// Print JSON in place of a table
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Findings<'a> {
    #[serde(flatten)]
    report: &'a Report,
    reported: &'a [Reported],
}

pub fn run(options: Options) -> anyhow::Result<ExitCode> {
    let bar = ProgressBar::no_length().with_style(ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg}")?);
    let library = Library::open_to_check(&options.books.books);
    let report = library.check(|done, of, file| {
        bar.set_length(of as u64);
        bar.set_position(done as u64);
        bar.set_message(printable(file));
    });
    bar.finish_and_clear();
    let kept = oracle_store::peek_at_reports(&options.data.data).unwrap_or_else(|error| {
        eprint!("{}", printable_lines(&format!("Players' reports are not listed: {error}")));
        Vec::new()
    });
    let reported = library.unmended(&kept).reported;
    print(&if options.json {
        printable_json(&serde_json::to_value(Findings { report: &report, reported: &reported })?)
    } else {
        table(&report, &reported)?
    })?;
    // Reports don't count, or any player could fail the host's scripts.
    Ok(if report.problem_count() > 0 { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// Titles come last in a row, so the columns line up in any script.
fn table(report: &Report, reported: &[Reported]) -> Result<String, std::fmt::Error> {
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
    if !reported.is_empty() {
        writeln!(out, "Reported questions")?;
        reported.iter().try_for_each(|question| write_reported(&mut out, question))?;
        writeln!(out, "  To drop a report that is mistaken, run `chapter-oracle dismiss NUMBER`.\n")?;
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

/// TOML ignores indents and comments, so a remedy can be pasted as it stands.
fn write_reported(out: &mut String, question: &Reported) -> std::fmt::Result {
    let Reported { number, reason, series_name, file, chapter, passage, series_toml, remedies, .. } = question;
    let (reason, times) = (reason.message(), count(question.count, "report"));
    writeln!(out, "  {}", printable(&format!("Number {number}: {reason}, {times}. {series_name}, {file}, {chapter}")))?;
    writeln!(out, "    > {}", printable(passage))?;
    if !remedies.is_empty() {
        let which = if remedies.len() == 1 { "this" } else { "one of these" };
        writeln!(out, "    Add {which} at the end of {} in the books folder.", printable(series_toml))?;
    }
    for remedy in remedies {
        writeln!(out, "\n      # {}", remedy.kind.message())?;
        remedy.lines.lines().try_for_each(|line| writeln!(out, "      {}", printable(line)))?;
    }
    writeln!(out)
}

fn problems(problems: &[Problem]) -> String {
    problems
        .iter()
        .map(|problem| printable(&format!("  Problem: {}: {}", problem.file, problem.message)) + "\n")
        .collect()
}
