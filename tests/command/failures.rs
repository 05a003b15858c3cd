//! `pilota build --debug` and `pilota where`.

use pilota_simulator::sim::{CLOCKS_PER_SECOND, Dos, Machine};
use pilota_tests::{Drive, Result, test_path};

use crate::pilota;

fn with_source() -> Result<Drive> {
    let folder = Drive::new()?;
    folder.copy(&test_path("toolchain/children/failing.rs"), "failing.rs")?;
    Ok(folder)
}

fn last_words(folder: &Drive, arguments: &str) -> Result<String> {
    let mut machine = Machine::program(&folder.read("FAILING.COM")?, Dos::new(arguments, ""));
    assert_eq!(machine.run(60 * CLOCKS_PER_SECOND), Ok(255));
    Ok(machine.dos.text().trim().into())
}

#[test]
fn a_debug_build_of_a_file_says_what_failed() -> Result {
    let folder = with_source()?;
    pilota(&folder, &["build", "failing.rs", "--debug"])?.assert(0, "FAILING.COM: ");
    let words = last_words(&folder, "k")?;
    assert!(
        words.starts_with("Panic at failing.rs:") && words.ends_with("with overflow"),
        "{words}"
    );
    pilota(&folder, &["build", "failing.rs", "--debug", "--kernel"])?.assert(2, "cannot be used");
    Ok(())
}

#[test]
fn an_address_is_named_from_the_source_or_the_elf_file() -> Result {
    let folder = with_source()?;
    pilota(&folder, &["build", "failing.rs", "--keep", "work"])?.assert(0, "FAILING.COM: ");
    let address = &last_words(&folder, "i")?["Panic at ".len()..];
    std::fs::remove_file(folder.file("FAILING.COM"))?;
    let answer = format!("{address} is in program::cut, at byte ");
    pilota(&folder, &["where", address, "failing.rs"])?.assert(0, &answer);
    assert!(!folder.file("FAILING.COM").exists());
    for typed in [address.to_lowercase(), format!("0x{address}"), format!("{address}h")] {
        pilota(&folder, &["where", &typed, "work/failing.elf"])?.assert(0, &answer);
    }
    for wrong in ["0000", "0110", "FFFF"] {
        pilota(&folder, &["where", wrong, "work/failing.elf"])?.assert(1, "has no panic at");
    }
    pilota(&folder, &["where", address, "failing.rs", "-o", "F.EXE"])?.assert(0, &answer);
    pilota(&folder, &["where", "100000", "work/failing.elf"])?.assert(2, "or five for an .EXE");
    pilota(&folder, &["where", "10000", "failing.rs"])?.assert(2, "four hexadecimal digits");
    pilota(&folder, &["where", address, "work/failing.com"])?.assert(1, "holds no names");
    Ok(())
}

#[test]
fn an_overflow_that_is_noticed_at_the_end_is_explained() -> Result {
    let folder = Drive::new()?;
    // The zeroed array takes the damage.
    let source = "#![no_std]
        use core::hint::black_box;
        pilota::entry!(run);
        static mut ROOM: [u8; 8000] = [0; _];
        fn down(n: u16) -> u16 { if n == 0 { 0 } else { black_box(&black_box([n; 20]))[0] ^ black_box(down(n - 1)) } }
        fn run() -> u8 { black_box(&raw mut ROOM); down(black_box(40)) as u8 }";
    folder.write("failing.rs", source)?;
    pilota(&folder, &["build", "failing.rs", "--stack", "1000"])?.assert(0, "FAILING.COM: ");
    let address = &last_words(&folder, "")?["Panic at ".len()..];
    pilota(&folder, &["where", address, "failing.rs", "--stack", "1000"])?
        .assert(0, "the stack had overflowed");
    Ok(())
}
