//! A build that cannot succeed names the cause and the crate.

use pilota_tests::Result;

use super::scratch::Project;

#[test]
fn a_crate_that_cannot_run_on_the_8086_is_named_with_the_cause() -> Result {
    let project = Project::new()?;
    project.library("middle", "[dependencies]\nculprit.path = '../culprit'", "#![no_std]")?;
    project.append("Cargo.toml", "middle.path = 'middle'")?;
    let wide = "assumes 32-bit pointers";
    for (source, cause) in [
        ("pub fn f() -> Option<String> { None }", "needs `std`"),
        ("#![no_std]\nextern crate std;", "needs `std`"),
        ("#![no_std]\npub use std::fs::File;", "needs `std`"),
        ("#![no_std]\npub const N: usize = 1024 * 1024;", wide),
        ("#![no_std]\npub const N: usize = 1 << 20;", wide),
        ("#![no_std]\npub static N: [u32; 20_000] = [0; 20_000];", wide),
        ("#![no_std]\nconst _: () = assert!(size_of::<usize>() >= 4);", wide),
        ("#![no_std]\npub fn f(n: u32) -> usize { unsafe { core::mem::transmute(n) } }", wide),
        (
            "#![no_std]\n#[cfg(target_pointer_width = \"16\")]\ncompile_error!(\"16-bit: no\");",
            wide,
        ),
        (
            "#![no_std]\n#[cfg(target_pointer_width = \"32\")]\ntype Limb = u32;\npub fn f(_: Limb) {}",
            wide,
        ),
        ("#![no_std]\npub use core::sync::atomic::AtomicU32;", "needs atomic operations"),
        ("#![no_std]\npub fn f() { unsafe { core::arch::asm!(\"nop\") } }", "into a NASM file"),
    ] {
        project.library("culprit", "", source)?;
        let outcome = project.pilota("build")?;
        for words in ["pilota: the crate `culprit` ", cause, "tool -> middle -> culprit"] {
            outcome.assert(1, words);
        }
        assert!(outcome.text.lines().count() < 40, "{}", outcome.text);
        assert!(!outcome.text.contains("rustup target add"), "{}", outcome.text);
    }
    Ok(())
}

#[test]
fn a_number_that_usize_cannot_hold_never_passes_in_silence() -> Result {
    let project = Project::new()?;
    let source = "#![no_std]\n#![allow(overflowing_literals)]\npub fn most() -> usize { 100_000 }";
    project.library("lax", "", source)?;
    project.append("Cargo.toml", "lax.path = 'lax'")?;
    project.pilota("build")?.assert(0, "the crate `lax` assumes 32-bit pointers");
    project.program("fn run() -> u8 { 100_000usize as u8 }")?;
    project.pilota("build")?.assert(1, "the crate `tool` assumes 32-bit pointers");
    Ok(())
}

#[test]
fn an_ordinary_mistake_is_shown_as_rustc_words_it() -> Result {
    let project = Project::new()?;
    project.program("fn run() -> u8 { let length: usize = 1; length }")?;
    let outcome = project.pilota("build")?;
    outcome.assert(1, "--> src/main.rs:3:");
    assert!(!outcome.text.contains("the crate") && !project.file("TOOL.COM").exists());
    project.pilota("build ..")?.assert(1, "no Cargo.toml in or above");
    project.pilota("build src/main.rs --features x")?.assert(1, "for a project");
    Ok(())
}

#[test]
fn a_program_that_is_too_large_lists_its_crates() -> Result {
    let project = Project::new()?;
    let fonts = "#![no_std]\npub static GLYPHS: [u8; 32_000] = [1; 32_000];";
    let sounds = "#![no_std]\n#[inline(never)]\npub fn wave(at: usize) -> u8 { core::hint::black_box(&[2u8; 25_000])[at] + core::hint::black_box(&[3u8; 5_000])[at] }";
    project.library("fonts", "", fonts)?;
    project.library("sounds", "", sounds)?;
    project.append("Cargo.toml", "fonts.path = 'fonts'\nsounds.path = 'sounds'")?;
    project.program(
        "use core::hint::black_box;
        static OWN: [u8; 9_000] = [4; 9_000];
        fn run() -> u8 { black_box(&fonts::GLYPHS)[0] + sounds::wave(black_box(1)) + black_box(&OWN)[0] }",
    )?;
    let outcome = project.pilota("build")?;
    outcome.assert(1, "the code segment overflows");
    let rows = outcome.text.lines().skip_while(|line| !line.contains("its largest part")).skip(1);
    let rows: Vec<String> =
        rows.map(|row| row.split_whitespace().skip(1).collect::<Vec<_>>().join(" ")).collect();
    let largest = [
        "fonts fonts::GLYPHS, 32000",
        "sounds a constant in sounds::wave, 25000",
        "tool tool::OWN, 9000",
    ];
    assert_eq!(rows[..3], largest, "{}", outcome.text);
    Ok(())
}

#[cfg(unix)]
#[test]
fn an_unsupported_rust_is_named() -> Result {
    use std::os::unix::fs::PermissionsExt;

    let project = Project::new()?;
    let rustc = project.file("other-rustc");
    project
        .write("other-rustc", "#!/bin/sh\nrustc \"$@\" | sed \"s/^release: .*/release: $AS/\"\n")?;
    std::fs::set_permissions(&rustc, std::fs::Permissions::from_mode(0o755))?;
    for (release, words) in
        [("1.85.1", "Rust 1.85.1 is too old"), ("1.200.0", "Rust 1.200.0 is not supported yet")]
    {
        let mut command = project.command(crate::PILOTA, "build ..");
        let outcome = crate::outcome(command.env("RUSTC", &rustc).env("AS", release))?;
        outcome.assert(1, words);
        outcome.assert(1, "works with Rust 1.95 to ");
    }
    Ok(())
}
