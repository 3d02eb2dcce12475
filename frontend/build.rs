//! The splitter finds what each area uses by the linker's relocations.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if cfg!(feature = "split") && std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        println!("cargo::rustc-link-arg=--emit-relocs");
    }
}
