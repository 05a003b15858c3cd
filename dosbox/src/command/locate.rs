//! `pilota where`: turns the address that a panic printed into the name of a function.
//!
//! Builds repeat exactly, so the program is built again and nobody need have kept its symbols.

use std::fs;
use std::io::Write;

use clap::Args;
use pilota_dosbox::{Error, Result, fail};
use pilota_toolchain::{Symbol, read_symbols};

use crate::build;

/// Where DOS loads a .COM file.
const ORIGIN: u16 = 0x100;
const NEAR_CALL: u8 = 0xE8;

#[derive(Args)]
#[group(id = "where")]
#[command(
    after_help = "Give the source and the options that the program was built with, or the .elf \
                        file that `--keep` kept. No program is written."
)]
pub struct Options {
    /// The digits after "Panic at"
    #[arg(value_parser = hexadecimal)]
    address: u16,
    #[command(flatten)]
    build: build::Options,
}

fn hexadecimal(text: &str) -> std::result::Result<u16, &'static str> {
    let text = text.to_ascii_lowercase();
    let digits = text.strip_prefix("0x").or(text.strip_suffix('h')).unwrap_or(&text);
    u16::from_str_radix(digits, 16).map_err(|_| "an address is four hexadecimal digits, as in 01A3")
}

pub fn run(Options { address, build }: &Options) -> Result {
    let has_ending =
        |ending| build.source.extension().is_some_and(|it| it.eq_ignore_ascii_case(ending));
    let mut answers = Vec::new();
    if has_ending("com") {
        fail!("{} holds no names; give its source, or its .elf file", build.source.display());
    } else if has_ending("elf") {
        let (symbols, com) = (read_symbols(&build.source)?, build.source.with_extension("com"));
        answers.extend(explain(*address, &fs::read(&com).map_err(Error::at(&com))?, &symbols));
    } else {
        build::each_program(build, &mut |image, file| {
            let answer = explain(*address, &image.com, &image.symbols);
            answers.extend(answer.map(|answer| format!("{}: {answer}", file.display())));
            Ok(())
        })?;
    }
    if answers.is_empty() {
        fail!(
            "this build has no panic at {address:04X}. The source and the options must be those of \
             the program that printed it"
        );
    }
    Ok(writeln!(std::io::stdout(), "{}", answers.join("\n"))?)
}

/// Nothing, unless the address is the last byte of a call that panics.
fn explain(address: u16, com: &[u8], symbols: &[Symbol]) -> Option<String> {
    let holder = |address: u16| symbols.iter().rfind(|symbol| symbol.address <= address);
    let call = com.get(usize::from(address.checked_sub(ORIGIN + 2)?)..)?;
    let &[NEAR_CALL, low, high] = call.first_chunk()? else { return None };
    let target = address.wrapping_add(1).wrapping_add(u16::from_le_bytes([low, high]));
    let function = holder(address)?;
    match holder(target).filter(|callee| callee.address == target)?.name.as_str() {
        "panic_report" if function.address == ORIGIN => Some(format!(
            "{address:04X} is the check at the program's end: the stack had overflowed"
        )),
        "pilota_panic" => Some(format!(
            "{address:04X} is in {}, at byte {} of {}",
            function.name,
            address - function.address,
            function.size
        )),
        _ => None,
    }
}
