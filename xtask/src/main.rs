//! `cargo xtask`: the project's commands, each with the set-up that it needs.

mod checks;
mod engines;
mod image;
mod musl;
mod node;
mod packages;
mod release;
mod serve;
mod shell;
mod tools;

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, bail};

const USAGE: &str = "\
Usage: cargo xtask COMMAND

  serve [--release] [ARG]...  Build the site and serve it. Arguments go to `chapter-oracle serve`.
                              The quick build is for this computer, and --release is for hosting.
  test [STEP]... [-- ARG...]  Run these checks, or some of them: fmt, eslint, clippy, rust, browser, engines.
                              The step `dist` runs only when named: it plays on the dist binary.
                              Arguments after `--` go to the runner of a step that runs tests.
  dist                        Build target/dist/chapter-oracle and an archive of it.
  image [--files-only]        Build that binary and a container image of it, on Linux.
                              With --files-only, stop at the image's files, as the Containerfile does.
  bench [BOOKS_DIR]           Build that binary and run every benchmark.
  leptos-tools                Install what `cargo leptos` needs, and print the PATH that has it:
                              eval \"$(cargo xtask leptos-tools)\"";

fn main() -> ExitCode {
    let args: Vec<OsString> = env::args_os().skip(1).collect();
    match run(&args) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(args: &[OsString]) -> Result<()> {
    let Some((command, args)) = args.split_first() else { bail!("name a command.\n\n{USAGE}") };
    let asks_for_help = |arg: &OsString| arg == "--help" || arg == "-h";
    match (command.to_string_lossy().as_ref(), args) {
        ("serve", args) => serve::run(args),
        (name, args) if name == "help" || asks_for_help(command) || args.first().is_some_and(asks_for_help) => {
            println!("{USAGE}");
            Ok(())
        }
        ("test", args) => checks::run(args),
        ("dist", []) => release::dist().map(drop),
        ("image", []) => image::run(),
        ("image", [flag]) if flag == "--files-only" => image::files().map(drop),
        ("image", _) => bail!("`image` takes no argument but --files-only.\n\n{USAGE}"),
        ("bench", []) => release::bench(None),
        ("bench", [books]) => release::bench(Some(Path::new(books))),
        ("leptos-tools", []) => tools::leptos_tools(),
        (name @ ("dist" | "bench" | "leptos-tools"), _) => bail!("too many arguments for `{name}`.\n\n{USAGE}"),
        (name, _) => bail!("there is no command `{name}`.\n\n{USAGE}"),
    }
}
