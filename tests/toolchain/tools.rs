//! A missing tool is an error that says how to get it.

use crate::{Program, assert_says};
use std::env;
use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::Command;

/// What a build says with these variables set. They belong to the process, so it runs in a child.
fn build_with(variables: &[(&str, &OsStr)]) -> String {
    let mut child = Command::new(env::current_exe().unwrap());
    child.args(["--exact", "tools::child", "--ignored", "--nocapture"]);
    String::from_utf8(child.envs(variables.iter().copied()).output().unwrap().stdout).unwrap()
}

#[test]
#[ignore = "the other tests of this file run it"]
fn child() {
    if let Err(error) = Program::new("", "fn run() -> u8 { 0 }").build() {
        println!("{error}");
    }
}

fn rust_home() -> PathBuf {
    let rustc = env::var_os("RUSTC").unwrap_or("rustc".into());
    let answer = Command::new(rustc).args(["--print", "sysroot"]).output().unwrap().stdout;
    String::from_utf8(answer).unwrap().trim().into()
}

#[test]
fn without_rust() {
    let said = build_with(&[("RUSTC", "no-such-rustc".as_ref())]);
    assert_says(&said, &["no-such-rustc did not start", "`rustup toolchain install stable`"]);
}

#[test]
fn without_nasm() {
    let (empty, rustc) = (tempfile::tempdir().unwrap(), rust_home().join("bin/rustc"));
    let empty = empty.path().as_os_str();
    let said = build_with(&[("RUSTC", rustc.as_ref()), ("PATH", empty), ("PILOTA_CACHE", empty)]);
    assert_says(&said, &["NASM is missing", "`dosbox/setup`", "`apt-get install nasm`"]);
}

/// A `rustc` that names as its home a copy of this Rust that lacks the source of `core`.
#[cfg(unix)]
fn rustc_without_source(home: &std::path::Path) -> PathBuf {
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};
    for folder in ["", "lib", "lib/rustlib"] {
        fs::create_dir_all(home.join(folder)).unwrap();
        for entry in fs::read_dir(rust_home().join(folder)).unwrap().map(Result::unwrap) {
            if !["lib", "rustlib", "src"].iter().any(|&name| entry.file_name() == name) {
                symlink(entry.path(), home.join(folder).join(entry.file_name())).unwrap();
            }
        }
    }
    let rustc = home.join("rustc");
    let script =
        "#!/bin/sh\n[ \"$2\" = sysroot ] && echo \"${0%/*}\" || \"${0%/*}/bin/rustc\" \"$@\"\n";
    fs::write(&rustc, script).unwrap();
    fs::set_permissions(&rustc, fs::Permissions::from_mode(0o755)).unwrap();
    rustc
}

#[test]
#[cfg(unix)]
fn without_the_source_of_core() {
    let home = tempfile::tempdir().unwrap();
    let rustc = rustc_without_source(home.path());
    let (empty, path) = (tempfile::tempdir().unwrap(), env::var_os("PATH").unwrap());
    let cached_tools = pilota_toolchain::cache_dir().join("bin");
    let path = env::join_paths(env::split_paths(&path).chain([cached_tools])).unwrap();
    let said = build_with(&[
        ("RUSTC", rustc.as_ref()),
        ("PATH", &path),
        ("PILOTA_CACHE", empty.path().as_ref()),
    ]);
    assert_says(
        &said,
        &["The source of `core`", "`dosbox/setup`", "`rustup component add rust-src`"],
    );
}

#[test]
fn nasm_refuses_what_an_8086_lacks() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("later.asm");
    let toolchain = pilota_toolchain::Toolchain::find().unwrap();
    for (line, is_8086) in
        [("shl ax,1", true), ("shl ax,2", false), ("push 1", false), ("pusha", false)]
    {
        std::fs::write(&source, line).unwrap();
        let assembled = toolchain.assemble(&source, &source.with_extension("com"));
        assert_eq!(assembled.is_ok(), is_8086, "{line}");
    }
}
