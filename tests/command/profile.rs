//! `pilota profile`.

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
