//! `cargo xtask test`.

use std::env;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use crate::packages::{self, Package};
use crate::shell::{Run, announce, command, root, server_in, target_dir};
use crate::tools::{self, WASM_TARGET};
use crate::{engines, node, release};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Fmt,
    Eslint,
    Clippy,
    Rust,
    Browser,
    Engines,
    Dist,
}

/// The quick ones come first, so that a slip shows early.
const STEPS: [(&str, Step); 7] = [
    ("fmt", Step::Fmt),
    ("eslint", Step::Eslint),
    ("clippy", Step::Clippy),
    ("rust", Step::Rust),
    ("browser", Step::Browser),
    ("engines", Step::Engines),
    ("dist", Step::Dist),
];

pub fn run(args: &[OsString]) -> Result<()> {
    let mut parts = args.splitn(2, |arg| arg == "--");
    let (names, runner_args) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let steps = select(names)?;
    ensure!(
        runner_args.is_empty() || matches!(steps[..], [(_, Step::Rust | Step::Browser | Step::Engines | Step::Dist)]),
        "arguments after `--` go to one test runner: `cargo xtask test rust -- …` or `cargo xtask test browser -- …`"
    );

    // All the set-up comes first: what can't be had shouldn't come to light after a long build.
    for (_, step) in steps.iter().rev() {
        step.prepare()?;
    }
    let mut times = Vec::new();
    for (name, step) in steps {
        announce(name);
        let start = Instant::now();
        step.check(runner_args).with_context(|| format!("`cargo xtask test {name}` did not pass"))?;
        times.push(format!("{name} ({} s)", start.elapsed().as_secs()));
    }
    announce(&format!("Passed: {}", times.join(", ")));
    Ok(())
}

/// The named steps in their usual order, or all but `dist`, whose build takes as long as the rest together.
fn select(names: &[OsString]) -> Result<Vec<(&'static str, Step)>> {
    let known = STEPS.map(|(name, _)| name);
    for name in names {
        ensure!(
            known.iter().any(|known| name == known),
            "there is no step {name:?}. The steps are {}.",
            known.join(", ")
        );
    }
    let is_wanted = |&(name, step): &(&str, Step)| match names {
        [] => step != Step::Dist,
        names => names.iter().any(|named| named == name),
    };
    Ok(STEPS.into_iter().filter(is_wanted).collect())
}

impl Step {
    fn prepare(self) -> Result<()> {
        match self {
            Self::Fmt => tools::component("rustfmt", "fmt"),
            Self::Eslint => node::install_packages(),
            Self::Clippy => {
                tools::component("clippy", "clippy")?;
                tools::wasm_target()
            }
            Self::Rust => Ok(()),
            Self::Browser | Self::Dist => {
                packages::require(&[Package::Node, Package::Chromium, Package::Nginx, Package::Faketime])?;
                node::install_packages()?;
                tools::wasm_target()
            }
            Self::Engines => {
                engines::install()?;
                node::install_packages()?;
                tools::wasm_target()
            }
        }
    }

    fn check(self, runner_args: &[OsString]) -> Result<()> {
        match self {
            Self::Fmt => command("cargo fmt --all --check").run(),
            Self::Eslint => command("npm run lint").current_dir(root().join("end2end")).run(),
            Self::Clippy => {
                without_wasm("cargo clippy --locked --workspace --all-targets -- -D warnings").run()?;
                let in_browser = "--package oracle-app --package oracle-frontend --package oracle-frontend-worker";
                let build = format!("--target {WASM_TARGET} --features oracle-frontend/split");
                command(&format!("cargo clippy --locked {in_browser} {build} -- -D warnings")).run()
            }
            Self::Rust => without_wasm("cargo test --locked --workspace --no-fail-fast").args(runner_args).run(),
            Self::Browser => play("debug", &debug_server()?, runner_args),
            Self::Engines => {
                let given = env::var_os("CHAPTER_ORACLE_BIN").map(path::absolute).transpose()?;
                engines::play(&given.map_or_else(debug_server, Ok)?, runner_args)
            }
            Self::Dist => play("dist", &release::dist()?, runner_args),
        }
    }
}

fn debug_server() -> Result<PathBuf> {
    // With the tests selected too, features unify as they do for `cargo test`, and nothing is built twice.
    command("cargo build --locked --workspace --tests --bin chapter-oracle").run()?;
    Ok(server_in(&target_dir()?.join("debug")))
}

/// Spares the server's build script the minutes that the site's WASM takes, for a command that opens no page.
fn without_wasm(line: &str) -> Command {
    let mut cargo = command(line);
    cargo.env("CHAPTER_ORACLE_NO_WASM", "1");
    cargo
}

/// Runs one of the projects in `playwright.config.ts`.
fn play(project: &str, binary: &Path, runner_args: &[OsString]) -> Result<()> {
    command(&format!("npx playwright test --project={project}"))
        .args(runner_args)
        .current_dir(root().join("end2end"))
        .env("CHAPTER_ORACLE_BIN", binary)
        .env("CHROMIUM", Package::Chromium.find().context("Chromium is not on PATH. Set CHROMIUM to its path.")?)
        .run()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_steps_but_dist_run_unless_some_are_named() {
        assert_eq!(select(&[]).unwrap(), STEPS[..6]);
        assert_eq!(select(&["rust".into(), "fmt".into()]).unwrap(), [("fmt", Step::Fmt), ("rust", Step::Rust)]);
    }

    #[test]
    fn a_misspelt_step_is_refused_with_the_right_names() {
        let error = select(&["fmt".into(), "clipy".into()]).unwrap_err().to_string();
        assert_eq!(
            error,
            "there is no step \"clipy\". The steps are fmt, eslint, clippy, rust, browser, engines, dist."
        );
    }
}
