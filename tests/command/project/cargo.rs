//! What Cargo users count on: build scripts, macros, features, workspaces and flags.

use std::fs;

use pilota_tests::Result;

use super::scratch::Project;
use crate::{PILOTA, outcome};

const DERIVE: &str = r#"
    #[proc_macro_derive(Twenty)]
    pub fn twenty(_: proc_macro::TokenStream) -> proc_macro::TokenStream {
        "impl Unit { const VALUE: u8 = 20; }".parse().unwrap()
    }"#;

const BUILD_SCRIPT: &str = r#"fn main() {
    let width = std::env::var("CARGO_CFG_TARGET_POINTER_WIDTH").unwrap();
    std::fs::write(std::env::var("OUT_DIR").unwrap() + "/width.rs", width).unwrap();
}"#;

#[test]
fn build_scripts_macros_features_and_path_dependencies() -> Result {
    let project = Project::new()?;
    project.library("macros", "[lib]\nproc-macro = true", DERIVE)?;
    let parts = "#![no_std]\npub use macros::Twenty;\npub fn extra() -> u8 { 100 * cfg!(feature = \"big\") as u8 }";
    project.library(
        "parts",
        "[features]\nbig = []\n[dependencies]\nmacros.path = '../macros'",
        parts,
    )?;
    project.cargo("add --path parts")?.assert(0, "parts");
    project.append("Cargo.toml", "[features]\nbig = ['parts/big']")?;
    project
        .append("Cargo.toml", "[profile.release]\nlto = true\ndebug = true\npanic = 'unwind'")?;
    project.write("build.rs", BUILD_SCRIPT)?;
    project.write("src/lib.rs", "#![no_std]\npub fn one() -> u8 { core::hint::black_box(1) }")?;
    project.program(
        r#"#[derive(parts::Twenty)]
        struct Unit;
        fn run() -> u8 {
            include!(concat!(env!("OUT_DIR"), "/width.rs")) + Unit::VALUE + tool::one() + parts::extra()
        }"#,
    )?;
    assert_eq!(project.exit_code("")?, 37);
    assert_eq!(project.exit_code("--features big --opt speed --locked")?, 137);
    assert_eq!(project.exit_code("")?, 37);
    Ok(())
}

#[test]
fn the_user_s_flags_count_and_the_entry_may_be_called_main() -> Result {
    let project = Project::new()?;
    let source = "#![no_std]\n#![allow(unexpected_cfgs)]\npilota::entry!(main);
        fn main() -> u8 { cfg!(one) as u8 + 2 * cfg!(two) as u8 }";
    project.write("src/main.rs", source)?;
    project.write(".cargo/config.toml", "[target.'cfg(all())']\nrustflags = ['--cfg=one']")?;
    outcome(project.command(PILOTA, "build").env("RUSTFLAGS", " --cfg two"))?.assert(0, "TOOL.COM");
    assert_eq!(project.run("TOOL.COM")?.0, 3);
    Ok(())
}

#[test]
fn the_members_of_a_workspace_share_one_library() -> Result {
    let mut project = Project::new()?;
    project.folder = "suite".into();
    project.write("Cargo.toml", "[workspace]\nresolver = '3'\nmembers = []\n")?;
    project.pilota("new first")?.assert(0, "FIRST.COM");
    project.pilota("new more/second")?.assert(0, "SECOND.COM");
    assert!(project.read("more/second/Cargo.toml")?.contains("path = \"../../.pilota\""));
    project.write("first/src/bin/third.rs", &project.read("first/src/main.rs")?)?;
    project.cargo("new on-the-host")?.assert(0, "");
    // As in a clone of a repository that ignores the copy.
    fs::remove_dir_all(project.file(".pilota"))?;

    project.pilota("build -o X.COM")?.assert(1, "with --bin");
    project.pilota("build --bin fourth")?.assert(1, "--package first --bin third");
    project.pilota("build -p second")?.assert(0, "SECOND.COM: ");
    assert!(!project.file("FIRST.COM").exists());
    project.pilota("build")?.assert(0, "FIRST.COM: ");
    for program in ["FIRST.COM", "SECOND.COM", "THIRD.COM"] {
        assert_eq!(project.run(program)?, (0, "Hello, world!\n".into()));
    }
    Ok(())
}
