//! `pilota build`.

use pilota_tests::{Drive, Profile, Result};

use crate::pilota;

const PROGRAM: &str = r#"#![no_std]
pilota::entry!(main);

fn main() -> u8 {
    pilota::dos::console::println("Hello from 1987");
    7
}
"#;

const KERNEL: &str = r#"#![no_std]
#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    seed.wrapping_mul(3) / 7
}
"#;

#[test]
fn a_program_that_uses_the_library_runs() -> Result {
    let folder = Drive::new()?;
    folder.write("my source/hello.rs", PROGRAM)?;
    let arguments = ["build", "my source/hello.rs", "--stack", "1024", "--keep", "my work"];
    pilota(&folder, &arguments)?.assert(0, "HELLO.COM: ");
    assert!(folder.file("my work/hello.asm").exists());
    let output = folder.start(Profile::XtCga)?.pipe("HELLO", "")?;
    assert_eq!((output.text.as_str(), output.exit_code), ("Hello from 1987\n", 7));
    Ok(())
}

#[test]
fn a_kernel_leaves_its_result_in_ax() -> Result {
    let folder = Drive::new()?;
    folder.write("k.rs", KERNEL)?;
    pilota(&folder, &["build", "--kernel", "k.rs", "-o", "out/K.COM", "--opt", "speed"])?
        .assert(0, "K.COM");
    let result = pilota_simulator::sim::Machine::kernel(&folder.read("out/K.COM")?).run(100_000);
    assert_eq!(result.ok(), Some(12345 * 3 / 7));
    Ok(())
}

#[test]
fn the_compiler_s_errors_reach_the_user() -> Result {
    let folder = Drive::new()?;
    folder.write("bad.rs", PROGRAM.replace("    7", "    seven"))?;
    pilota(&folder, &["build", "bad.rs"])?.assert(1, "cannot find value `seven`");
    assert!(!folder.file("BAD.COM").exists());
    Ok(())
}

#[test]
fn the_output_s_ending_chooses_an_exe_file() -> Result {
    let folder = Drive::new()?;
    folder.write("hello.rs", PROGRAM)?;
    pilota(&folder, &["build", "hello.rs", "-o", "hello.exe"])?.assert(0, "hello.exe: ");
    assert!(folder.read("hello.exe")?.starts_with(b"MZ"));
    let script = "machine xt-cga\ncopy hello.exe\nrun HELLO\nexpect exit 7\nexpect \"from 1987\"";
    folder.write("hello.script", script)?;
    pilota(&folder, &["script", "hello.script"])?.assert(0, "ok: ");
    pilota(&folder, &["profile", "hello.exe"])?.assert(0, "result 0007");

    folder.write("k.rs", KERNEL)?;
    pilota(&folder, &["build", "--kernel", "k.rs", "-o", "K.EXE"])?.assert(0, "K.EXE");
    let result = pilota_simulator::sim::Machine::kernel(&folder.read("K.EXE")?).run(100_000);
    assert_eq!(result.ok(), Some(12345 * 3 / 7));
    Ok(())
}
