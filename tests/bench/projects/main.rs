//! How long a new project takes to build, and how large its program is.

use std::path::Path;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use pilota_tests::{Drive, Result};
use pilota_toolchain::cache_dir;

const REBUILDS: usize = 5;

fn main() -> Result {
    let scratch = Drive::new()?;
    // The cache keeps what `setup` downloads, and nothing that was built.
    let cache = scratch.file("cache");
    fs::create_dir_all(&cache)?;
    for entry in fs::read_dir(cache_dir())? {
        let name = entry?.file_name();
        if name == "bin" || name.to_string_lossy().starts_with("rust-src") {
            link(&cache_dir().join(&name), &cache.join(&name))?;
        }
    }
    let seconds = |arguments: &[&str]| {
        let mut pilota = Command::new(env!("CARGO_BIN_EXE_pilota"));
        pilota.args(arguments).current_dir(scratch.path()).env_remove("CARGO_TARGET_DIR");
        let start = Instant::now();
        let run = pilota.env("PILOTA_CACHE", &cache).output()?;
        assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
        Result::Ok(start.elapsed().as_secs_f64())
    };

    println!("| Work | Measured | Target |\n|---|--:|--:|");
    seconds(&["new", "hello"])?;
    println!("| First build, empty cache | {:.1} s | 30 s |", seconds(&["build", "hello"])?);
    println!("| The program | {} bytes | 255 bytes |", scratch.read("HELLO.COM")?.len());
    seconds(&["new", "second"])?;
    println!("| First build of the next project | {:.1} s | |", seconds(&["build", "second"])?);

    let source = fs::read_to_string(scratch.file("hello/src/main.rs"))?;
    let mut slowest = 0f64;
    for edit in 0..REBUILDS {
        let greeting = format!("Hello, edit {edit}");
        scratch.write("hello/src/main.rs", source.replace("Hello, world", &greeting))?;
        slowest = slowest.max(seconds(&["build", "hello"])?);
        assert!(String::from_utf8_lossy(&scratch.read("HELLO.COM")?).contains(&greeting));
    }
    println!("| Rebuild after an edit, slowest of {REBUILDS} | {slowest:.2} s | 2 s |");
    Ok(())
}

fn link(folder: &Path, name: &Path) -> std::io::Result<()> {
    #[cfg(unix)]
    return std::os::unix::fs::symlink(folder, name);
    #[cfg(windows)]
    return std::os::windows::fs::symlink_dir(folder, name);
}
