//! Compiles the app to WASM, and makes the JavaScript that loads it.

use std::{
    env, io,
    path::{Path, PathBuf},
    process::Command,
    sync::Once,
};

use wasm_bindgen_cli_support::Bindgen;

use super::assets::File;
use crate::{Result, watch};

const TARGET: &str = "wasm32-unknown-unknown";

/// Each bundle's name, and the features of `oracle-frontend` that make it. The app itself is compiled once.
const RELEASE_BUNDLES: &[(&str, &str)] =
    &[("light-reader", "light-reader"), ("reader", "reader"), ("quiz", "quiz-pages"), ("chapter-oracle", "all-pages")];
/// One, as cargo-leptos builds it.
const DEBUG_BUNDLES: &[(&str, &str)] = &[("chapter-oracle", "default")];

pub fn is_release() -> bool {
    env::var("PROFILE").is_ok_and(|profile| profile == "release")
}

pub fn bundles(root: &Path, out: &Path) -> Result<Vec<File>> {
    for source in ["Cargo.toml", "Cargo.lock", "app", "frontend"] {
        watch(&root.join(source));
    }
    let mut files = Vec::new();
    for &(name, features) in if is_release() { RELEASE_BUNDLES } else { DEBUG_BUNDLES } {
        files.extend(bind(name, &compile(features, root, out)?, out)?);
    }
    Ok(files)
}

fn bind(name: &str, compiled: &Path, out: &Path) -> Result<[File; 2]> {
    let bound = out.join("bindgen");
    let generate = |without_names| {
        Bindgen::new()
            .input_path(compiled)
            .out_name(name)
            .web(true)?
            .remove_name_section(without_names)
            .remove_producers_section(true)
            .generate(&bound)
    };
    generate(false)?;
    let wasm = bound.join(format!("{name}_bg.wasm"));
    if is_release() && !optimise(&wasm)? {
        generate(true)?;
    }
    Ok([File::read(&bound.join(format!("{name}.js")))?, File { name: format!("{name}.wasm"), ..File::read(&wasm)? }])
}

fn compile(features: &str, root: &Path, out: &Path) -> Result<PathBuf> {
    require_target()?;
    // The cargo that runs this script has locked its own folder. `out` is `<target>/<profile>/build/<crate>/out`.
    let target_dir = out.ancestors().nth(4).unwrap_or(out).join("site-wasm");
    let (profile, folder) = if is_release() { ("wasm-release", "wasm-release") } else { ("dev", "debug") };
    // The host's flags may not suit WASM, but both halves must agree on how views are built.
    let erased = env::var_os("CARGO_CFG_ERASE_COMPONENTS").map(|_| ["--cfg", "erase_components"]);
    // zlib-rs and memchr have loops for SIMD.
    let simd = is_release().then_some(["-C", "target-feature=+simd128"]);
    let flags: Vec<_> = erased.into_iter().chain(simd).flatten().collect();
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo
        .current_dir(root)
        .args(["build", "--locked", "--package", "oracle-frontend", "--target", TARGET, "--profile", profile])
        .args(["--no-default-features", "--features", features])
        .env("CARGO_TARGET_DIR", &target_dir)
        .env("CARGO_BUILD_BUILD_DIR", &target_dir)
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .stdout(io::stderr());
    if !cargo.status()?.success() {
        return Err("the app did not compile to WASM; see the errors above".into());
    }
    Ok(target_dir.join(TARGET).join(folder).join("oracle_frontend.wasm"))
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

/// Whether wasm-opt did its work, which includes dropping the functions' names.
fn optimise(wasm: &Path) -> Result<bool> {
    println!("cargo::rerun-if-env-changed=WASM_OPT");
    let smaller = wasm.with_extension("opt");
    let program = env::var_os("WASM_OPT").unwrap_or_else(|| "wasm-opt".into());
    // The features that the code was compiled with.
    let features = "bulk-memory multivalue mutable-globals nontrapping-float-to-int reference-types sign-ext simd";
    let enable = features.split(' ').map(|feature| format!("--enable-{feature}"));
    let mut command = Command::new(program);
    // Else the reader becomes one huge function, which a browser needs much memory to compile.
    command.args(["--one-caller-inline-max-function-size", "200", "-Oz"]);
    // In order of name, functions that are alike stand together, which brotli packs better.
    command.args(["--reorder-functions-by-name", "--strip-debug"]).args(enable).arg(wasm).arg("-o").arg(&smaller);
    let is_done = command.status().is_ok_and(|status| status.success());
    if is_done {
        std::fs::rename(smaller, wasm)?;
    } else {
        static WARNED: Once = Once::new();
        let warning = "wasm-opt is missing or failed. The site works, but its WASM is larger than need be.";
        WARNED.call_once(|| println!("cargo::warning={warning}"));
    }
    Ok(is_done)
}
