//! Runs a second cargo, which compiles the page and the worker to WASM.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
    process::Command,
};

use crate::{Result, is_release, watch};

const TARGET: &str = "wasm32-unknown-unknown";

pub struct Compiled {
    /// The page's WASM. `None` when cargo-leptos builds it instead.
    pub page: Option<PathBuf>,
    pub worker: PathBuf,
}

pub fn compile(root: &Path, out: &Path, is_split: bool) -> Result<Compiled> {
    require_target()?;
    // The cargo that runs this script has locked its own folder. `out` is `<target>/<profile>/build/<crate>/out`.
    let target_dir = out.ancestors().nth(4).unwrap_or(out).join("site-wasm");
    let (profile, folder) = if is_release() { ("wasm-release", "wasm-release") } else { ("dev", "debug") };
    // The host's flags may not suit WASM, but both halves must agree on how views are built.
    let erased = env::var_os("CARGO_CFG_ERASE_COMPONENTS").map(|_| ["--cfg", "erase_components"]);
    // zlib-rs and memchr have loops for SIMD.
    let simd = is_release().then_some(["-C", "target-feature=+simd128"]);
    let flags: Vec<_> = erased.into_iter().chain(simd).flatten().collect();
    let has_page = cfg!(feature = "embed-site");
    let mut cargo = Command::new(env::var("CARGO")?);
    // Build in one run of cargo, so that the crates that the page and the worker share are compiled once.
    cargo
        .current_dir(root)
        .args(["build", "--locked", "--target", TARGET, "--profile", profile, "--package=oracle-frontend-worker"])
        .args(has_page.then_some("--package=oracle-frontend"))
        .args(is_split.then_some("--features=oracle-frontend/split"))
        .env("CARGO_TARGET_DIR", &target_dir)
        .env("CARGO_BUILD_BUILD_DIR", &target_dir)
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .stdout(io::stderr());
    if !cargo.status()?.success() {
        return Err("the app did not compile to WASM; see the errors above".into());
    }

    let built = |name: &str| target_dir.join(TARGET).join(folder).join(name).with_extension("wasm");
    let compiled =
        Compiled { page: has_page.then(|| built("oracle_frontend")), worker: built("oracle_frontend_worker") };
    for wasm in compiled.page.iter().chain([&compiled.worker]) {
        watch_sources(root, wasm)?;
    }
    Ok(compiled)
}

/// Watches only what went into `wasm`, so that an edit to a test doesn't build the site again.
fn watch_sources(root: &Path, wasm: &Path) -> Result<()> {
    // Cargo lists them as a rule for make, with a backslash before each space in a path.
    let rule = fs::read_to_string(wasm.with_extension("d"))?.replace("\\ ", "\0");
    for source in rule.split_whitespace().skip(1).map(|path| root.join(path.replace('\0', " "))) {
        watch(&source);
        let manifest = source.ancestors().map(|folder| folder.join("Cargo.toml")).find(|file| file.is_file());
        manifest.iter().for_each(|manifest| watch(manifest));
    }
    ["Cargo.toml", "Cargo.lock"].iter().for_each(|file| watch(&root.join(file)));
    Ok(())
}

/// `cargo install` has no other chance to add the target.
fn require_target() -> Result<()> {
    let libraries = Command::new(env::var("RUSTC")?).args(["--print", "target-libdir", "--target", TARGET]).output()?;
    let installed = Path::new(String::from_utf8_lossy(&libraries.stdout).trim()).is_dir();
    let add = || Command::new("rustup").args(["target", "add", TARGET]).status().is_ok_and(|status| status.success());
    if installed || add() {
        return Ok(());
    }
    Err(format!("Rust's WASM target is missing. Run `rustup target add {TARGET}`, then build again").into())
}
