//! `pilota where`: turns the address that a panic printed into the name of a function.
//!
//! Builds repeat exactly, so the program is built again and nobody need have kept its symbols.

use std::io::Write;

use clap::Args;
use clap::error::ErrorKind;
use pilota_dosbox::{Result, fail};
use pilota_toolchain::{Segment, read_segments};

use crate::build;

/// Where a program starts.
const ORIGIN: u16 = 0x100;
const NEAR_CALL: u8 = 0xE8;
const DIGITS: &str = "an address is four hexadecimal digits, as in 01A3, or five for an .EXE file";

#[derive(Args)]
#[group(id = "where")]
#[command(
    after_help = "Give the source and the options that the program was built with, or the .elf \
                        file that `--keep` kept. No program is written."
)]
pub struct Options {
    /// The digits after "Panic at"
    #[arg(value_parser = hexadecimal)]
    address: u32,
    #[command(flatten)]
    build: build::Options,
}

fn hexadecimal(text: &str) -> std::result::Result<u32, &'static str> {
    let text = text.to_ascii_lowercase();
    let digits = text.strip_prefix("0x").or(text.strip_suffix('h')).unwrap_or(&text);
    u32::from_str_radix(digits, 16).ok().filter(|&address| address < 1 << 20).ok_or(DIGITS)
}

pub fn run(Options { address, build }: &Options) -> Result {
    let has_ending =
        |ending| build.source.extension().is_some_and(|it| it.eq_ignore_ascii_case(ending));
    let mut answers = Vec::new();
    if has_ending("com") || has_ending("exe") {
        fail!("{} holds no names; give its source, or its .elf file", build.source.display());
    } else if has_ending("elf") {
        answers.extend(explain(*address, &read_segments(&build.source)?));
    } else if *address > u16::MAX.into() && !build.makes_exe() {
        let advice = format!("{DIGITS}, which needs `-o NAME.EXE` here too\n");
        clap::Error::raw(ErrorKind::ValueValidation, advice).exit();
    } else {
        build::each_program(build, &mut |image, file| {
            let answer = explain(*address, &read_segments(&image.elf)?);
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
fn explain(address: u32, segments: &[Segment]) -> Option<String> {
    let Segment { start, code, symbols } = segments.iter().rfind(|it| it.start <= address)?;
    let offset = u16::try_from(address - start).ok()?;
    let holder = |offset: u16| symbols.iter().rfind(|symbol| symbol.address <= offset);
    let call = code.get(usize::from(offset.checked_sub(2)?)..)?;
    let &[NEAR_CALL, low, high] = call.first_chunk()? else { return None };
    let target = offset.wrapping_add(1).wrapping_add(u16::from_le_bytes([low, high]));
    let function = holder(offset)?;
    match holder(target).filter(|callee| callee.address == target)?.name.as_str() {
        "panic_report" if function.address == ORIGIN => Some(format!(
            "{address:04X} is the check at the program's end: the stack had overflowed"
        )),
        callee if callee == "pilota_panic" || callee.starts_with("far::panic::") => Some(format!(
            "{address:04X} is in {}, at byte {} of {}",
            function.name,
            offset - function.address,
            function.size
        )),
        _ => None,
    }
}
