//! What the tests share: the built disk, scratch drives, scripts, test children and tables.
//! Relative paths start from `tests/`.

pub mod collection;
mod table;

use std::path::{Path, PathBuf};

pub use pilota_dosbox::*;
use pilota_toolchain::{Image, Job, Kind, Toolchain};
pub use table::{Row, public_file, public_table, table};

/// A path in the checkout's `tests` folder.
pub fn test_path(relative: impl AsRef<Path>) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

/// The root of the checkout.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("tests/ has a parent")
}

/// The folder with every file that ships. Do not write there; use [`disk`].
pub fn disk_folder() -> PathBuf {
    Path::new(env!("PILOTA_OUT")).join("disk")
}

/// A by-product of building a program: `build_file("goat", "elf")`.
pub fn build_file(program: &str, extension: &str) -> PathBuf {
    Path::new(env!("PILOTA_OUT")).join(format!("work/{program}/{program}.{extension}"))
}

/// A scratch drive with a copy of every file that ships.
pub fn disk() -> Result<Drive> {
    let drive = Drive::new()?;
    drive.copy(&disk_folder(), "")?;
    Ok(drive)
}

/// Waits for a booted DOS's prompt, and returns the exit code. Such a DOS seems idle while it prints,
/// and shows a prompt while it runs a batch file, so it gets a second more.
pub fn wait_for_real_prompt(pc: &mut Session) -> Result<u8> {
    pc.wait_exit()?;
    pc.run_for(1.0)?;
    pc.wait_exit()
}

/// Runs a script on each of its machines, each time with a fresh [`disk`].
pub fn script(path: &str) -> Result {
    script_with(path, |_| Ok(()))
}

/// Like [`script`], but `prepare` may first add to the drive.
pub fn script_with(path: &str, prepare: impl Fn(&Drive) -> Result) -> Result {
    let script = Script::load(&test_path(path))?;
    script.profiles().iter().try_for_each(|&profile| {
        let drive = disk()?;
        prepare(&drive)?;
        script.run(profile, &drive)
    })
}

/// Declares a test for each named script: `scripts!("menu/scripts": filter, help);`
/// runs `tests/menu/scripts/filter.script` and `help.script`.
#[macro_export]
macro_rules! scripts {
    ($folder:literal: $($name:ident),+ $(,)?) => {$(
        #[test]
        fn $name() -> $crate::Result {
            $crate::script(concat!($folder, "/", stringify!($name), ".script"))
        }
    )+};
}

/// Runs one command on an XT with a fresh [`disk`], with `input` as its standard input.
pub fn pipe(command: &str, input: &str) -> Result<Output> {
    disk()?.start(Profile::XtCga)?.pipe(command, input)
}

/// Builds a test child from a `.asm` or `.rs` file, and puts it on the drive as `NAME.COM`.
pub fn add_child(drive: &Drive, source: &str) -> Result {
    let source = test_path(source);
    let name = source.with_extension("com").file_name().unwrap_or_default().to_ascii_uppercase();
    let name = name.to_string_lossy();
    if source.extension().is_some_and(|extension| extension == "rs") {
        drive.write(&name, compile(&source)?.com)
    } else {
        Ok(Toolchain::find()?.assemble(&source, &drive.file(&name))?)
    }
}

/// A .COM file that exits with `code`.
pub fn exits_with(code: u8) -> Vec<u8> {
    vec![0xB8, code, 0x4C, 0xCD, 0x21]
}

/// Compiles a Rust program against the library. Its by-products are gone on return.
fn compile(source: &Path) -> Result<Image> {
    let work = tempfile::tempdir()?;
    let job = Job::new(Kind::Program, source, root(), work.path()).with_header()?;
    Ok(Toolchain::find()?.build(&job)?)
}

/// A host program that a test needs. Its absence fails the test.
pub fn tool(name: &str) -> std::process::Command {
    let found = find_tool(name);
    std::process::Command::new(
        found.unwrap_or_else(|| panic!("{name} is missing: run dosbox/setup --tests")),
    )
}
