//! `chapter-oracle dismiss`.

use std::process::ExitCode;

use anyhow::bail;
use clap::Args;
use oracle_store::Store;

use crate::{
    cli::DataFolder,
    terminal::{count, print},
};

#[derive(Args)]
pub struct Options {
    /// The reports' numbers, as `check` lists them
    #[arg(value_name = "NUMBER", required_unless_present = "all", conflicts_with = "all")]
    numbers: Vec<u32>,
    /// Forget every report
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    data: DataFolder,
}

pub fn run(Options { numbers, all, data }: Options) -> anyhow::Result<ExitCode> {
    let dismissed = Store::open(&data.data)?.dismiss_reports((!all).then_some(&numbers))?;
    if dismissed == 0 && !all {
        bail!("No report has such a number. `chapter-oracle check` lists the reports.");
    }
    print(&format!("Dismissed {}.\n", count(dismissed, "report")))?;
    Ok(ExitCode::SUCCESS)
}
