//! `cargo xtask test`.

use std::env;
use std::ffi::OsString;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use crate::packages::{self, Package};
use crate::shell::{Run, announce, command, root, search_path, server_in, target_dir};
use crate::tools::{self, WASM_TARGET};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Fmt,
    Eslint,
    Clippy,
    Rust,
    Browser,
}

/// The quick ones come first, so that a slip shows early.
const STEPS: [(&str, Step); 5] = [
    ("fmt", Step::Fmt),
    ("eslint", Step::Eslint),
    ("clippy", Step::Clippy),
    ("rust", Step::Rust),
    ("browser", Step::Browser),
];

pub fn run(args: &[OsString]) -> Result<()> {
    let mut parts = args.splitn(2, |arg| arg == "--");
    let (names, runner_args) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let steps = select(names)?;
    ensure!(
        runner_args.is_empty() || matches!(steps[..], [(_, Step::Rust | Step::Browser)]),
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

/// The named steps in their usual order, or all of them.
fn select(names: &[OsString]) -> Result<Vec<(&'static str, Step)>> {
    let known = STEPS.map(|(name, _)| name);
    for name in names {
        ensure!(
            known.iter().any(|known| name == known),
            "there is no step {name:?}. The steps are {}.",
            known.join(", ")
        );
    }
    Ok(STEPS.into_iter().filter(|(step, _)| names.is_empty() || names.iter().any(|name| name == step)).collect())
}

impl Step {
    fn prepare(self) -> Result<()> {
        match self {
            Self::Fmt => tools::component("rustfmt", "fmt"),
            Self::Eslint => {
                packages::require(&[Package::Node])?;
                tools::node_modules()
            }
            Self::Clippy => {
                tools::component("clippy", "clippy")?;
                tools::wasm_target()
            }
            Self::Rust => tools::wasm_target(),
            Self::Browser => {
                packages::require(&[Package::Node, Package::Chromium, Package::Nginx, Package::Faketime])?;
                tools::node_modules()?;
                tools::wasm_target()
            }
        }
    }

    fn check(self, runner_args: &[OsString]) -> Result<()> {
        let end2end = root().join("end2end");
        match self {
            Self::Fmt => command("cargo fmt --all --check").run(),
            Self::Eslint => command("npm run lint").current_dir(end2end).run(),
            Self::Clippy => {
                command("cargo clippy --locked --workspace --all-targets -- -D warnings").run()?;
                let in_browser = format!("--package oracle-frontend --package oracle-app --target {WASM_TARGET}");
                command(&format!("cargo clippy --locked {in_browser} --all-targets -- -D warnings")).run()
            }
            Self::Rust => command("cargo test --locked --workspace --no-fail-fast").args(runner_args).run(),
            Self::Browser => {
                // With the tests selected too, features unify as they do for `cargo test`, and nothing is built twice.
                command("cargo build --locked --workspace --tests --bin chapter-oracle").run()?;
                command("npx playwright test")
                    .args(runner_args)
                    .current_dir(end2end)
                    .env("CHAPTER_ORACLE_BIN", server_in(&target_dir()?.join("debug")))
                    .env(
                        "CHROMIUM",
                        Package::Chromium.find().context("Chromium is not on PATH. Set CHROMIUM to its path.")?,
                    )
                    .env("PATH", env::join_paths(search_path())?)
                    .run()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_steps_run_unless_some_are_named() {
        assert_eq!(select(&[]).unwrap(), STEPS);
        assert_eq!(select(&["rust".into(), "fmt".into()]).unwrap(), [("fmt", Step::Fmt), ("rust", Step::Rust)]);
    }

    #[test]
    fn a_misspelt_step_is_refused_with_the_right_names() {
        let error = select(&["fmt".into(), "clipy".into()]).unwrap_err().to_string();
        assert_eq!(error, "there is no step \"clipy\". The steps are fmt, eslint, clippy, rust, browser.");
    }
}
