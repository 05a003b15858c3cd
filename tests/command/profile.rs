//! `pilota profile`.

use pilota_simulator::sim::{Dos, Machine};
use pilota_tests::{Drive, Result, root};

use crate::pilota;

#[test]
fn a_built_in_kernel_is_listed_by_instruction() -> Result {
    let outcome = pilota(&Drive::new()?, &["profile", "crc16", "--size", "--list"])?;
    for words in ["bytes of code", "runs clocks  address", "result dea0"] {
        outcome.assert(0, words);
    }
    Ok(())
}

#[test]
fn a_program_s_clocks_are_shared_among_its_functions() -> Result {
    let folder = Drive::new()?;
    folder.copy(&root().join("examples/hello.rs"), "hello.rs")?;
    pilota(&folder, &["build", "hello.rs", "--keep", "work"])?.assert(0, "HELLO.COM");
    for arguments in
        [&["profile", "HELLO.COM", "--elf", "work/hello.elf"][..], &["profile", "hello.rs"]]
    {
        let outcome = pilota(&folder, arguments)?;
        for words in ["s] Hello, world!", "  console_write\n", "result 0000"] {
            outcome.assert(0, words);
        }
    }
    pilota(&folder, &["profile", "work"])?.assert(1, "name the .COM file");
    pilota(&folder, &["profile", "ABSENT.COM"])?.assert(1, "cannot read ABSENT.COM");
    Ok(())
}

/// Most of its time goes to a function that LLVM is told to keep apart.
const BUSY: &str = r#"#![no_std]
pilota::entry!(run);

#[inline(never)]
fn step(number: u16) -> u16 {
    if number % 2 == 0 { number / 2 } else { number.wrapping_mul(3).wrapping_add(1) }
}

fn run() -> u8 {
    let mut steps = 0u8;
    for mut number in 1..core::hint::black_box(200) {
        while number > 1 {
            (number, steps) = (step(number), steps.wrapping_add(1));
        }
    }
    steps
}
"#;

#[test]
fn a_recorded_run_makes_the_next_build_faster() -> Result {
    let folder = Drive::new()?;
    let clocks_and_result = |source: &str| {
        folder.write("busy.rs", source)?;
        pilota(&folder, &["build", "busy.rs"])?.assert(0, "BUSY.COM");
        let mut machine = Machine::program(&folder.read("BUSY.COM")?, Dos::default());
        let result = machine.run(100_000_000).expect("an end");
        Result::Ok((machine.clocks(), result))
    };
    let plain = clocks_and_result(BUSY)?;
    let guided = format!("//! Profile: busy.profile.\n{BUSY}");
    folder.write("busy.rs", &guided)?;
    pilota(&folder, &["build", "busy.rs"])?.assert(1, "busy.profile");
    pilota(&folder, &["profile", "busy.rs", "--record", "busy.profile"])?.assert(0, "more calls");
    let faster = clocks_and_result(&guided)?;
    assert!(faster.0 < plain.0 * 3 / 4 && faster.1 == plain.1, "{faster:?} and {plain:?}");

    folder.write("busy.rs", guided.replace("fn step", "fn hop").replace("step(", "hop("))?;
    pilota(&folder, &["build", "busy.rs"])?.assert(0, "such as program::step; record it again");
    Ok(())
}

#[test]
fn recording_replaces_nothing_else() -> Result {
    let folder = Drive::new()?;
    folder.write("busy.rs", BUSY)?;
    folder.write("BUSY.COM", [0xC3])?;
    pilota(&folder, &["profile", "busy.rs", "--record", "busy.rs"])?.assert(1, "is no profile");
    assert_eq!(folder.read("busy.rs")?, BUSY.as_bytes());
    pilota(&folder, &["profile", "BUSY.COM", "--record", "a.profile"])?.assert(1, "its source");
    Ok(())
}
