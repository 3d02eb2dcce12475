//! `chapter-oracle completions`.

use std::process::ExitCode;

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use crate::{cli::Cli, terminal::print};

#[derive(Args)]
pub struct Options {
    shell: Shell,
}

pub fn run(options: Options) -> anyhow::Result<ExitCode> {
    // Made in memory first: the generator panics if a write fails.
    let mut script = Vec::new();
    clap_complete::generate(options.shell, &mut Cli::command(), env!("CARGO_PKG_NAME"), &mut script);
    // For bash, clap_complete 4.6 spells the dash in our name in two ways, and then completes no subcommand's flags.
    let script = String::from_utf8(script)?.replace("chapter__subcmd__oracle", "chapter__oracle");
    print(&script)?;
    Ok(ExitCode::SUCCESS)
}
