//! `cargo xtask serve`.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use crate::shell::{Run, announce, command, root, server_in, target_dir};
use crate::{release, tools};

pub fn run(args: &[OsString]) -> Result<()> {
    let (is_release, args) = sort(args);
    let mut server = Command::new(if is_release { release::build()? } else { quick_build()? });
    server.arg("serve").args(args);
    // Paths in arguments are from where the user stands, but the default folders are the repository's.
    for (variable, folder) in [("CHAPTER_ORACLE_BOOKS", "books"), ("CHAPTER_ORACLE_DATA", "data")] {
        if env::var_os(variable).is_none() && env::current_dir().is_ok_and(|here| here != root()) {
            server.env(variable, root().join(folder));
        }
    }
    announce("Serving");
    if !is_release {
        eprintln!("This quick build is a large download. For other devices, use `cargo xtask serve --release`.");
    }
    hand_over(server)
}

/// Whether `--release` is among the arguments, and the rest, which are the server's.
fn sort(args: &[OsString]) -> (bool, Vec<&OsString>) {
    let for_server = args.iter().filter(|arg| *arg != "--release" && *arg != "--");
    (args.iter().any(|arg| arg == "--release"), for_server.collect())
}

fn quick_build() -> Result<PathBuf> {
    tools::wasm_target()?;
    announce("Building the server and the site inside it");
    eprintln!("A first build takes some minutes. While cargo shows `chapter-oracle(build)`, it is compiling the WASM.");
    command("cargo build --locked --package chapter-oracle --no-default-features --features embed-site").run()?;
    Ok(server_in(&target_dir()?.join("debug")))
}

/// The server takes this process's place, so that signals reach it.
#[cfg(unix)]
fn hand_over(mut server: Command) -> Result<()> {
    anyhow::Context::context(Err(std::os::unix::process::CommandExt::exec(&mut server)), "can't start the server")
}

#[cfg(not(unix))]
fn hand_over(mut server: Command) -> Result<()> {
    server.run()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn release_may_stand_anywhere_and_never_reaches_the_server() {
        let args = ["--", "--addr", "0.0.0.0:80", "--release"].map(OsString::from);
        assert_eq!(sort(&args), (true, vec![&args[1], &args[2]]));
        assert_eq!(sort(&args[..3]), (false, vec![&args[1], &args[2]]));
    }
}
