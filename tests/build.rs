//! Tells the tests where the built DOS programs are.

fn main() {
    let out = std::env::var("DEP_PILOTA_OUT").expect("the root package names its output folder");
    println!("cargo::rustc-env=PILOTA_OUT={out}");
    println!("cargo::rerun-if-changed=build.rs");
}
