//! Gets build tools. A fitting one on `PATH` is used; else one goes into the user's cache, where every clone finds it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use anyhow::{Context, Result};

use crate::shell::{Run, announce, command, find, root};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
/// Later versions need a newer Rust than the project does.
const CARGO_LEPTOS: &str = "0.3.10";
const BINARYEN: &str = "132";

pub fn wasm_target() -> Result<()> {
    target(WASM_TARGET)
}

pub fn target(name: &str) -> Result<()> {
    if has_target(name) { Ok(()) } else { rustup("target", name) }
}

pub fn has_target(name: &str) -> bool {
    let libraries = command(&format!("rustc --print target-libdir --target {name}")).read();
    libraries.is_some_and(|folder| Path::new(&folder).is_dir())
}

/// Gets the component of the toolchain that has a cargo subcommand.
pub fn component(name: &str, subcommand: &str) -> Result<()> {
    match command(&format!("cargo {subcommand} --version")).read() {
        Some(_) => Ok(()),
        None => rustup("component", name),
    }
}

fn rustup(kind: &str, name: &str) -> Result<()> {
    announce(&format!("Adding Rust's {name} {kind}"));
    find("rustup").with_context(|| {
        format!("Rust's {name} {kind} is missing. Install it the way you installed Rust, or use https://rustup.rs/.")
    })?;
    command(&format!("rustup {kind} add {name}")).run()
}

/// A wasm-opt that is already on this machine.
pub fn find_wasm_opt() -> Option<PathBuf> {
    let cached = || find(cache("binaryen", BINARYEN).ok()?.join("node_modules/.bin/wasm-opt"));
    env::var_os("WASM_OPT").map(PathBuf::from).or_else(|| find("wasm-opt")).or_else(cached)
}

/// Gets wasm-opt if npm is there to do it. The site works without, but is a larger download.
pub fn wasm_opt() -> Result<()> {
    if find_wasm_opt().is_some() {
        return Ok(());
    }
    if find("npm").is_none() {
        eprintln!(
            "warning: neither wasm-opt nor npm is here, so the WASM will be larger. Install binaryen to shrink it."
        );
        return Ok(());
    }
    announce("Installing wasm-opt");
    command(&format!("npm install --no-audit --no-fund binaryen@{BINARYEN} --prefix"))
        .arg(cache("binaryen", BINARYEN)?)
        .run()
}

/// Gets what `cargo leptos` needs, and prints the shell command that puts it on `PATH`.
pub fn leptos_tools() -> Result<()> {
    wasm_target()?;
    let lock = fs::read_to_string(root().join("Cargo.lock")).context("can't read Cargo.lock")?;
    let bindgen = locked_version(&lock, "wasm-bindgen").context("Cargo.lock has no wasm-bindgen")?;
    let folders = [
        cargo_tool("cargo-leptos", "cargo-leptos", CARGO_LEPTOS, "--locked")?,
        // Its lock file names versions that some mirrors lack.
        cargo_tool("wasm-bindgen-cli", "wasm-bindgen", bindgen, "")?,
    ];
    let quoted = |folder: &PathBuf| format!("'{}':", folder.to_string_lossy().replace('\'', r"'\''"));
    println!("export PATH={}\"$PATH\"", folders.iter().flatten().map(quoted).collect::<String>());
    Ok(())
}

/// Gives the folder that `PATH` lacks, if any.
fn cargo_tool(package: &str, program: &str, version: &str, flags: &str) -> Result<Option<PathBuf>> {
    let fits = |program: PathBuf| {
        Command::new(program).arg("--version").read().is_some_and(|line| line.split(' ').any(|word| word == version))
    };
    if find(program).is_some_and(fits) {
        return Ok(None);
    }
    let home = cache(package, version)?;
    if !find(home.join("bin").join(program)).is_some_and(fits) {
        announce(&format!("Installing {package} {version}, once for all clones"));
        // Unoptimised, the tools build in a third of the time and are still quicker than the compiler.
        command(&format!("cargo install {package}@{version} --bin {program} --debug --force {flags} --root"))
            .arg(&home)
            .env("CARGO_PROFILE_DEV_DEBUG", "false")
            .stdout(io::stderr())
            .run()?;
    }
    Ok(Some(home.join("bin")))
}

fn locked_version<'a>(lock: &'a str, package: &str) -> Option<&'a str> {
    let name = format!("name = \"{package}\"");
    lock.lines().skip_while(|line| *line != name).nth(1)?.strip_prefix("version = \"")?.strip_suffix('"')
}

/// A tool's own folder in the user's cache.
pub fn cache(tool: &str, version: &str) -> Result<PathBuf> {
    let from = |variable| env::var_os(variable).map(PathBuf::from).filter(|folder| folder.is_absolute());
    let in_home = if cfg!(target_os = "macos") { "Library/Caches" } else { ".cache" };
    let cache =
        from("XDG_CACHE_HOME").or_else(|| from("LOCALAPPDATA")).or_else(|| Some(env::home_dir()?.join(in_home)));
    let cache = cache.context("there is no home folder to keep tools in. Set XDG_CACHE_HOME to a folder for them.")?;
    Ok(cache.join("chapter-oracle").join(format!("{tool}-{version}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locked_version_is_found_by_the_package_s_whole_name() {
        let lock = "name = \"a-b\"\r\nversion = \"1.0.0\"\r\n\r\nname = \"a\"\r\nversion = \"0.2.3\"\r\n";
        assert_eq!(locked_version(lock, "a"), Some("0.2.3"));
        assert_eq!(locked_version(lock, "b"), None);
    }
}
