//! The commands that look after the scores. All but `restore` work while the server runs.

use std::{fmt::Write as _, path::PathBuf};

use anyhow::{Result, bail};
use clap::{Args, Subcommand, builder::PossibleValuesParser};
use oracle_games::scores::{BoardId, Entry, KEPT_ENTRIES, Name};
use oracle_store::{PhpData, Store};

use crate::{
    cli::DataFolder,
    scores::{MEGABYTE, ReplayBudget},
    terminal::{count, print, printable_lines, spelt_out},
};

#[derive(Subcommand)]
pub enum Command {
    /// Merge in the boards and replays of the PHP site's data folder; safe to repeat
    Import {
        /// The folder that holds leaderboards.json
        dir: PathBuf,
        #[command(flatten)]
        data: DataFolder,
        #[command(flatten)]
        replay_budget: ReplayBudget,
    },
    /// Write all boards and replays in the PHP site's layout
    Export {
        /// A folder that has no leaderboards.json yet
        dir: PathBuf,
        #[command(flatten)]
        data: DataFolder,
    },
    /// Copy the scores to one file, even while the server runs
    Backup {
        /// A new file, or an earlier backup to replace
        file: PathBuf,
        #[command(flatten)]
        data: DataFolder,
    },
    /// Check a backup and bring it back, keeping what it replaces; stop the server first
    Restore {
        /// A file that `backup` wrote
        file: PathBuf,
        #[command(flatten)]
        data: DataFolder,
    },
    /// List, remove or move the entries of boards
    #[command(subcommand)]
    Scores(BoardCommand),
}

#[derive(Subcommand)]
pub enum BoardCommand {
    /// Print every entry, one a line
    List {
        #[command(flatten)]
        boards: Boards,
        #[command(flatten)]
        data: DataFolder,
    },
    /// Remove a name's entries with their replays, from every board unless told otherwise
    Remove {
        /// In any letter case; put -- before a name that starts with a dash
        #[arg(value_parser = Name::new)]
        name: Name,
        #[command(flatten)]
        boards: Boards,
        #[command(flatten)]
        data: DataFolder,
    },
    /// Give a renamed series its boards back
    Move {
        /// The series' id as `scores list` shows it
        old: String,
        /// Its id now, which is its folder's name
        new: String,
        #[command(flatten)]
        data: DataFolder,
    },
}

#[derive(Args)]
pub struct Boards {
    /// Only the boards of this series
    #[arg(long, value_name = "ID")]
    series: Option<String>,
    /// Only the boards of this mode
    #[arg(long, value_parser = PossibleValuesParser::new(BoardId::all_of("").map(|board| board.mode_id())))]
    mode: Option<String>,
}

impl Boards {
    fn include(&self, board: &BoardId) -> bool {
        self.series.as_ref().is_none_or(|series| series == board.series_id())
            && self.mode.as_ref().is_none_or(|mode| mode == board.mode_id())
    }
}

pub fn run(command: Command) -> Result<()> {
    let report = match command {
        Command::Import { dir, data, replay_budget } => {
            let php = PhpData::read(&dir)?;
            import(&Store::open_or_create(&data.data)?.with_replay_budget(replay_budget.bytes()), &php)?
        }
        Command::Export { dir, data } => {
            let done = Store::open(&data.data)?.export(&dir)?;
            let (boards, replays) = (count(done.boards, "board"), count(done.replays, "replay"));
            format!("Exported {} on {boards}, and {replays}, to {}.", entries(done.entries), dir.display())
        }
        Command::Backup { file, data } => {
            format!("Backed up {} to {}.", entries(Store::open(&data.data)?.backup(&file)?), file.display())
        }
        Command::Restore { file, data } => {
            let done = oracle_store::restore(&data.data, &file)?;
            let kept = done.replaced.map(|kept| format!("\nWhat was there before is in {}.", kept.display()));
            format!("Restored {} from {}.{}", entries(done.entries), file.display(), kept.unwrap_or_default())
        }
        Command::Scores(BoardCommand::List { boards, data }) => list(&Store::open(&data.data)?, &boards)?,
        Command::Scores(BoardCommand::Remove { name, boards, data }) => {
            remove(&Store::open(&data.data)?, &name, &boards)?
        }
        Command::Scores(BoardCommand::Move { old, new, data }) => move_series(&Store::open(&data.data)?, &old, &new)?,
    };
    Ok(print(&printable_lines(&report))?)
}

fn import(store: &Store, php: &PhpData) -> Result<String> {
    let done = store.import(php)?;
    let mut report = format!("Took {} and {}.", entries(done.entries), count(done.replays, "replay"));
    if done.already_there > 0 {
        write!(report, "\nSkipped {} whose name already had as good a score.", entries(done.already_there))?;
    }
    if done.pushed_off > 0 {
        write!(report, "\n{} fell out of the best {KEPT_ENTRIES}.", entries(done.pushed_off))?;
    }
    for skipped in &done.skipped {
        write!(report, "\nSkipped: {skipped}")?;
    }
    Ok(report)
}

fn list(store: &Store, boards: &Boards) -> Result<String> {
    let mut summaries = store.summaries()?;
    summaries.retain(|summary| boards.include(&summary.board));
    let mut listed = Vec::new();
    for summary in &summaries {
        listed.extend(store.kept_entries(&summary.board)?.into_iter().map(|entry| (summary.board.clone(), entry)));
    }
    let replays = count(summaries.iter().map(|summary| summary.replays).sum(), "replay");
    let megabytes = summaries.iter().map(|summary| summary.replay_bytes).sum::<u64>() as f64 / MEGABYTE as f64;
    let (total, boards) = (entries(listed.len() as u32), count(summaries.len() as u32, "board"));
    Ok(format!("{}{total} on {boards}, with {replays} ({megabytes:.1} MB).", table(&listed)))
}

fn remove(store: &Store, name: &Name, boards: &Boards) -> Result<String> {
    let removed = store.remove(name, |board| boards.include(board))?;
    let in_rounds = if boards.mode.is_none() { store.remove_from_rounds(name, boards.series.as_deref())? } else { 0 };
    if removed.is_empty() && in_rounds == 0 {
        bail!("None of those boards has the name \"{name}\". `chapter-oracle scores list` shows what they have.");
    }
    let mut report = format!("{}Removed {}.", table(&removed), entries(removed.len() as u32));
    if in_rounds > 0 {
        write!(report, "\nTook the name off {} in dailies and challenges.", count(in_rounds, "result"))?;
    }
    Ok(report)
}

fn move_series(store: &Store, old: &str, new: &str) -> Result<String> {
    if old == new || new.is_empty() {
        bail!("Give the series' old id and then its new one, which is its folder's name.");
    }
    let moved = store.move_series(old, new)?;
    if moved.entries == 0 && moved.rounds == 0 {
        bail!("The series {old:?} has no scores. `chapter-oracle scores list` shows those that have.");
    }
    let mut report = format!("Moved {} from {old:?} to {new:?}.", entries(moved.entries));
    if moved.rounds > 0 {
        write!(report, "\nIts dailies and challenges went with them, {} in all.", moved.rounds)?;
    }
    if moved.dropped > 0 {
        write!(report, "\n{} gave way to better ones where boards were merged.", entries(moved.dropped))?;
    }
    Ok(report)
}

/// The name comes last, so that one in wide characters moves no other column.
fn table(rows: &[(BoardId, Entry)]) -> String {
    let Some(width) = rows.iter().map(|(board, _)| spelt_out(board.series_id()).chars().count().max(6)).max() else {
        return String::new();
    };
    let line = |[series, mode, rank, score, date, checked, replay, name]: [&str; 8]| {
        format!("{series:width$}  {mode:10}  {rank:>4}  {score:>7}  {date:20}  {checked:7}  {replay:16}  {name}\n")
    };
    let lines = rows.iter().map(|(board, entry)| {
        let (series, name) = (spelt_out(board.series_id()), spelt_out(&entry.name));
        let (rank, score) = (entry.rank.to_string(), entry.score.to_string());
        let checked = if entry.checked { "yes" } else { "no" };
        let replay = entry.replay.as_ref().map_or("-", |id| id.as_str());
        line([&series, board.mode_id(), &rank, &score, &entry.date, checked, replay, &name])
    });
    [line(["Series", "Mode", "Rank", "Score", "Date", "Checked", "Replay", "Name"])].into_iter().chain(lines).collect()
}

fn entries(number: u32) -> String {
    format!("{number} {}", if number == 1 { "entry" } else { "entries" })
}
