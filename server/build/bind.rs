//! Turns compiled WASM into what a browser loads.

use std::{env, path::Path, process::Command, sync::Once};

use wasm_bindgen_cli_support::Bindgen;

use super::assets::File;
use crate::{Result, is_release};

/// Chromium then compiles the script's many small functions in the background, and not on the page's thread.
const COMPILE_HINT: &str = "//# allFunctionsCalledOnLoad\n";

/// Gives `<name>.js` and `<name>.wasm`. `has_chunks` keeps the exports that chunks of a split module link to.
pub fn bind(name: &str, compiled: &Path, has_chunks: bool, out: &Path) -> Result<Vec<File>> {
    let bound = out.join("bindgen");
    let generate = |without_names| {
        Bindgen::new()
            .input_path(compiled)
            .out_name(name)
            .web(true)?
            .demangle(false)
            .keep_lld_exports(has_chunks)
            .remove_name_section(without_names)
            .remove_producers_section(true)
            .generate(&bound)
    };
    // Functions' names are a large part of the file, but wasm-opt sorts by them.
    generate(!is_release())?;
    let wasm = bound.join(format!("{name}_bg.wasm"));
    if is_release() && !optimise(&wasm)? {
        generate(true)?;
    }
    let mut script = File::read(&bound.join(format!("{name}.js")))?;
    script.bytes.splice(..0, COMPILE_HINT.bytes());
    Ok(vec![script, File { name: format!("{name}.wasm"), ..File::read(&wasm)? }])
}

/// Whether wasm-opt did its work, which includes dropping the functions' names.
pub fn optimise(wasm: &Path) -> Result<bool> {
    println!("cargo::rerun-if-env-changed=WASM_OPT");
    let smaller = wasm.with_extension("opt");
    let program = env::var_os("WASM_OPT").unwrap_or_else(|| "wasm-opt".into());
    // The features that the code was compiled with.
    let features = "bulk-memory multivalue mutable-globals nontrapping-float-to-int reference-types sign-ext simd";
    let enable = features.split(' ').map(|feature| format!("--enable-{feature}"));
    let mut command = Command::new(program);
    // Without this limit the book reader is inlined into one huge function, which takes much memory to compile.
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
