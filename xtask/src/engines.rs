//! Gets Firefox and WebKit with their drivers, and plays `end2end/engines` in them.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::packages::{self, Package};
use crate::shell::{Run, announce, command, find, root};
use crate::tools::cache;

/// Debian has no package of it.
const GECKODRIVER: &str = "0.37";

pub fn install() -> Result<()> {
    let webkit = packages::can_have_webkit().then_some(Package::WebKit);
    packages::require(&[Package::Firefox].into_iter().chain(webkit).collect::<Vec<_>>())?;
    if geckodriver().is_some() {
        return Ok(());
    }
    announce("Installing geckodriver, once for all clones");
    let mut install = if find("micromamba").is_some() {
        command(&format!("micromamba create --yes --channel conda-forge geckodriver={GECKODRIVER} --prefix"))
    } else {
        command(&format!("cargo install geckodriver@^{GECKODRIVER} --debug --force --root"))
    };
    install.arg(cache("geckodriver", GECKODRIVER)?).env("CARGO_PROFILE_DEV_DEBUG", "false").run()
}

fn geckodriver() -> Option<PathBuf> {
    find("geckodriver").or_else(|| find(cache("geckodriver", GECKODRIVER).ok()?.join("bin/geckodriver")))
}

pub fn play(server: &Path, runner_args: &[OsString]) -> Result<()> {
    let mut runner = command("npx playwright test --project=firefox");
    if Package::WebKit.find().is_some() {
        runner.arg("--project=webkit");
    } else {
        eprintln!("warning: WebKit is not tested. Put WebKitGTK's WebKitWebDriver and Xvfb on PATH to test it.");
    }
    runner
        .args(runner_args)
        .current_dir(root().join("end2end"))
        .env("CHAPTER_ORACLE_BIN", server)
        .env("FIREFOX", Package::Firefox.find().context("Firefox is not on PATH. Set FIREFOX to its path.")?)
        .env("GECKODRIVER", geckodriver().context("geckodriver is not on PATH. Install it and try again.")?)
        .run()
}
