//! Links the Linux release statically, with musl, so that it runs on any distribution and in an empty container.

use std::env::consts::ARCH;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::packages::{self, Package};
use crate::tools;

pub fn target() -> String {
    format!("{ARCH}-unknown-linux-musl")
}

/// Where the system's own C library is musl, so is that of its compiler.
fn compiler() -> Option<Package> {
    cfg!(not(target_env = "musl")).then_some(Package::MuslGcc)
}

pub fn is_ready() -> bool {
    cfg!(target_os = "linux") && tools::has_target(&target()) && compiler().is_none_or(|it| it.find().is_some())
}

pub fn require() -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "the image is made on Linux. Here, run `docker compose build`.");
    packages::require(compiler().as_slice())?;
    tools::target(&target())
}

/// Makes a `cargo rustc` build for musl. Nothing may be added to its arguments afterwards.
pub fn link_statically(cargo: &mut Command) {
    let target = target();
    cargo.envs(compiler().and_then(Package::find).map(|gcc| (format!("CC_{}", target.replace('-', "_")), gcc)));
    // Rust's own linker can merge functions that are the same, and pack the table of addresses. Generic views make
    // many of both.
    let smaller = ["-Clinker=rust-lld", "-Clink-arg=--icf=all", "-Clink-arg=--pack-dyn-relocs=relr"];
    cargo.args(["--target", &target, "--"]).args(smaller);
}
