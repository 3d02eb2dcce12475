//! The WASM splitter needs the linker's relocations, to find out which code each area uses.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if cfg!(feature = "split") && std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        println!("cargo::rustc-link-arg=--emit-relocs");
    }
}
