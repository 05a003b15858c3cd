//! Builds the DOS programs.

fn main() {
    println!("cargo::metadata=out={}", std::env::var("OUT_DIR").expect("Cargo sets OUT_DIR"));
}
