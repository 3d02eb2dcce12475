//! The release build, and the commands that need it: `dist` and `bench`.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::{self, Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use crate::packages::{self, Package};
use crate::shell::{Run, announce, command, root, server_in, show_size, target_dir};
use crate::{musl, node, tools};

/// Gives the binary's path.
pub fn build() -> Result<PathBuf> {
    tools::wasm_target()?;
    announce("Building the server and the site inside it");
    eprintln!("A first build takes some minutes. While cargo shows `chapter-oracle(build)`, it is compiling the WASM.");
    let mut cargo = command("cargo rustc --locked --release --package chapter-oracle --bin chapter-oracle");
    let mut folder = target_dir()?;
    if musl::is_ready() {
        musl::link_statically(&mut cargo);
        folder.push(musl::target());
    }
    cargo.envs(tools::find_wasm_opt().map(|program| ("WASM_OPT", program))).run()?;
    Ok(server_in(&folder.join("release")))
}

/// Gives the binary's path.
pub fn dist() -> Result<PathBuf> {
    tools::wasm_opt()?;
    if cfg!(target_os = "linux")
        && let Err(error) = musl::require()
    {
        eprintln!("warning: the binary will need this system's C library, since a static one can't be made: {error:#}");
    }
    let built = build()?;
    announce("Packing");
    let dist = target_dir()?.join("dist");
    let archive = pack(&built, &dist).with_context(|| format!("can't fill {}", dist.display()))?;
    let binary = server_in(&dist);
    show_size(&binary)?;
    show_size(&archive)?;
    Ok(binary)
}

/// Puts the binary in `dist`, beside an archive of it with its licence and manual. Gives the archive's path.
fn pack(binary: &Path, dist: &Path) -> Result<PathBuf> {
    fs::create_dir_all(dist)?;
    // A file that is running can be replaced, but not written to.
    let copy = dist.join("chapter-oracle.new");
    fs::copy(binary, &copy)?;
    fs::rename(copy, server_in(dist))?;

    let archive = dist.join(format!("chapter-oracle-{}-{ARCH}-{OS}.tar.gz", env!("CARGO_PKG_VERSION")));
    command("tar -czf")
        .arg(&archive)
        .args(["LICENSE", "README.md", "docs", "-C"])
        .args([dist, &server_in(Path::new(""))])
        .run()?;
    Ok(archive)
}

pub fn bench(books: Option<&Path>) -> Result<()> {
    let books = books.map(path::absolute).transpose()?;
    if let Some(books) = &books {
        ensure!(books.is_dir(), "{} is not a folder. Name a folder of books, or none.", books.display());
        packages::require(&[Package::Chromium])?;
        node::install_packages()?;
    }
    let binary = dist()?;
    let members = command("cargo tree --locked --workspace --depth 0").read().context("`cargo tree` failed")?;
    // `--workspace` would build Leptos a second time, for crates that have no benchmark.
    let with_benches = members.lines().filter_map(member).filter(|(_, folder)| folder.join("benches").is_dir());
    let packages: Vec<_> = with_benches.flat_map(|(name, _)| ["--package", name]).collect();
    announce("Building the crates' benchmarks");
    command("cargo bench --locked --no-run --bench *").args(&packages).run()?;

    let start = Instant::now();
    let in_browser = match &books {
        Some(books) => bench_in_browser(&binary, books),
        None => Ok(()),
    };
    announce("Running the crates' benchmarks");
    command("cargo bench --locked --no-fail-fast --bench *")
        .args(&packages)
        .env("CHAPTER_ORACLE_BIN", binary)
        .envs(books.iter().map(|books| ("CHAPTER_ORACLE_BENCH_BOOKS", books)))
        .run()?;
    in_browser?;
    announce(&format!("Measured in {} s", start.elapsed().as_secs()));
    if books.is_none() {
        eprintln!("The site was not measured in a browser. That takes real books: `cargo xtask bench BOOKS_DIR`.");
    }
    Ok(())
}

fn bench_in_browser(binary: &Path, books: &Path) -> Result<()> {
    announce("Measuring the site in Chromium");
    command("npx playwright test --config bench")
        .current_dir(root().join("end2end"))
        .env("CHAPTER_ORACLE_BIN", binary)
        .env("CHAPTER_ORACLE_BENCH_BOOKS", books)
        .envs(Package::Chromium.find().map(|program| ("CHROMIUM", program)))
        .run()
}

/// The name and the folder in a line of `cargo tree`.
fn member(line: &str) -> Option<(&str, &Path)> {
    let (name, rest) = line.split_once(' ')?;
    Some((name, Path::new(rest.split_once(" (")?.1.strip_suffix(')')?)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_member_s_folder_may_have_spaces_and_brackets() {
        assert_eq!(member("a-b v0.1.0 (/my code (old)/a)"), Some(("a-b", Path::new("/my code (old)/a"))));
        assert_eq!(member(""), None);
    }
}
