//! The two promises: what users stored with a539fb7 opens whole, and what they wrote against it
//! keeps working. The folders here hold that version's files, which must never be changed to make
//! a test pass. The tests drive only the .COM files, the harness and the `pilota` command.

#[cfg(target_os = "linux")]
mod data_folder;
mod sources;
mod stored;
#[cfg(target_os = "linux")]
#[path = "../command/tmux.rs"]
#[allow(dead_code, reason = "the command's own tests use the rest")]
mod tmux;

use std::path::PathBuf;

const PILOTA: &str = env!("CARGO_BIN_EXE_pilota");

fn released(path: &str) -> PathBuf {
    pilota_tests::test_path("released").join(path)
}
