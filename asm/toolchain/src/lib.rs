//! Turns `no_std` Rust into 8086 .COM files: rustc, our code generator, NASM, the linker, `rust-objcopy`.

mod cache;
mod causes;
mod elf;
mod error;
mod files;
mod floats;
mod header;
mod job;
mod link;
mod lint;
mod overlay;
mod parts;
mod pipeline;
mod programs;
mod root;
mod rust;
mod stack;
mod sysroot;
mod target;
mod tools;
mod version;

pub use cache::{cache_dir, cached_files};
pub use causes::Lack;
pub use elf::{Symbol, read_symbols};
pub use error::Error;
pub use files::files_under;
pub use job::{Crate, Image, Job, Kind};
pub use pilota_codegen::Goal as Opt;
pub use programs::programs;
pub use root::Compiled;
pub use target::TARGET;
pub use tools::{Toolchain, executable, installed};
pub use version::OLDEST_RUST;
