//! Stands in for rustc on a workspace's own crates.
//!
//! Cargo would link a program for the MSP430, and cannot be told to make a library of it instead.
//! So this command, as Cargo's `RUSTC_WORKSPACE_WRAPPER`, changes the crate type on the way.

use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, fs, io};

use pilota_toolchain::TARGET;

/// Holds the compiler's path, which a wrapper gets as its first argument.
const WRAPPED: &str = "PILOTA_WRAPS";

/// Cargo silences these lints in other people's crates, where they tell of a 16-bit `usize`.
/// In the workspace's own they stay errors.
pub const FORCED_LINTS: [&str; 2] =
    ["--force-warn=overflowing_literals", "--force-warn=arithmetic_overflow"];

pub fn install(cargo: &mut Command, rustc: &Path) -> io::Result<()> {
    cargo
        .env("RUSTC", rustc)
        .env(WRAPPED, rustc)
        .env("RUSTC_WORKSPACE_WRAPPER", env::current_exe()?);
    Ok(())
}

/// Does the wrapper's work, if that is what this process was started for.
pub fn stand_in_for_rustc() -> Option<ExitCode> {
    let mut arguments = env::args_os().skip(1);
    let rustc = arguments.next().filter(|first| Some(first) == env::var_os(WRAPPED).as_ref())?;
    let arguments = arguments.filter(|flag| FORCED_LINTS.iter().all(|lint| flag != lint));
    Some(match compile(Command::new(rustc), arguments.collect()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(cause) => {
            eprintln!("pilota: cannot run rustc for Cargo: {cause}");
            ExitCode::FAILURE
        }
    })
}

fn compile(mut rustc: Command, mut arguments: Vec<OsString>) -> io::Result<bool> {
    let place = |flag: &str| arguments.iter().position(|it| it == flag).map(|at| at + 1);
    let value = |flag: &str| arguments.get(place(flag)?)?.to_str();
    let is_program = value("--target") == Some(TARGET) && value("--crate-type") == Some("bin");
    let (true, Some(folder), Some(name), Some(crate_type)) =
        (is_program, value("--out-dir"), value("--crate-name"), place("--crate-type"))
    else {
        return Ok(rustc.args(arguments).status()?.success());
    };
    let suffix = arguments.iter().find_map(|it| it.to_str()?.strip_prefix("extra-filename="));
    let stem = format!("{name}{}", suffix.unwrap_or(""));
    let [made, expected] = [format!("lib{stem}.rlib"), stem].map(|it| Path::new(folder).join(it));
    arguments[crate_type] = "rlib".into();
    let succeeded = rustc.args(arguments).status()?.success();
    if succeeded {
        fs::rename(made, expected)?;
    }
    Ok(succeeded)
}
