//! `chapter-oracle get`.

use std::{process::ExitCode, time::Duration};

use anyhow::anyhow;
use clap::Args;
use indicatif::{HumanBytes, ProgressBar, ProgressStyle};
use oracle_gutenberg::{DEFAULT_MIRROR, Event, Mirror, Pace, SERIES, Series, Transfer};

use crate::{
    cli::BooksFolder,
    terminal::{print, printable_lines},
};

#[derive(Args)]
pub struct Options {
    /// The series to download. Without it, the series on offer are listed
    name: Option<String>,
    #[command(flatten)]
    books: BooksFolder,
    /// The Project Gutenberg mirror to download from
    #[arg(long, env = "CHAPTER_ORACLE_MIRROR", value_name = "URL", default_value = DEFAULT_MIRROR)]
    mirror: String,
}

pub fn run(options: Options) -> anyhow::Result<ExitCode> {
    let Some(name) = options.name else {
        say("Public-domain series from Project Gutenberg. Download one with `chapter-oracle get NAME`.");
        say(&format!(
            "\n{}\nStandard Ebooks (https://standardebooks.org) has finer editions, to download by hand.",
            list()
        ));
        return Ok(ExitCode::SUCCESS);
    };
    let series =
        Series::find(&name).ok_or_else(|| anyhow!("no series is called “{name}”. There are:\n\n{}", list()))?;
    let mut mirror = Mirror::new(&options.mirror, Pace::default())?;
    say("These books are in the public domain in the USA. Elsewhere, check your own country's law.");
    say(&format!("Getting {} from {}", series.title, options.mirror));

    let style = ProgressStyle::with_template("{spinner} {bar:30} {pos}/{len} {wide_msg}")?;
    let bar = ProgressBar::new(series.ebooks.len() as u64).with_style(style);
    bar.enable_steady_tick(Duration::from_millis(120));
    let folder = oracle_gutenberg::get(&series, &options.books.books, &mut mirror, |event| show(&bar, event));
    bar.finish_and_clear();
    say(&format!("{} is in {}. It shows on the site's next page load.", series.title, folder?.display()));
    Ok(ExitCode::SUCCESS)
}

/// A download goes on even if nobody reads about it.
fn say(text: &str) {
    print(&printable_lines(text)).ok();
}

fn list() -> String {
    let row = |series: &Series| {
        format!("  {:8}{:2} books  {}, by {}\n", series.name, series.ebooks.len(), series.title, series.author)
    };
    SERIES.iter().map(row).collect()
}

fn show(bar: &ProgressBar, event: Event) {
    let line = match event {
        Event::Transfer { ebook, transfer: Transfer::Received { bytes, of } } => {
            let of = of.map(|of| format!(" of {}", HumanBytes(of))).unwrap_or_default();
            return bar.set_message(format!("ebook {ebook}: {}{of}", HumanBytes(bytes)));
        }
        Event::Transfer { transfer: Transfer::Retrying { cause, after }, .. } => {
            return bar.suspend(|| say(&format!("  {cause} Trying again in {} s.", after.as_secs())));
        }
        Event::AlreadyThere { file } => format!("Have     {file}"),
        Event::Saved { file } => format!("Saved    {file}"),
        Event::Skipped { ebook, cause } => {
            format!("Skipped  ebook {ebook}. {cause} Its page is https://www.gutenberg.org/ebooks/{ebook}")
        }
    };
    bar.suspend(|| say(&format!("  {line}")));
    bar.set_message("");
    bar.inc(1);
}
