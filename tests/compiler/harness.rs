//! Building and running the same source natively and as 8086 code.

use pilota_simulator::sim::{Cause, Fault, Machine};
pub use pilota_tests::root;
use pilota_toolchain::{Error, Image, Job, Kind, Opt, Toolchain};
use std::panic::UnwindSafe;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fmt, fs};

pub const OPTS: [Opt; 2] = [Opt::Size, Opt::Speed];
pub const CLOCK_LIMIT: u64 = 1_000_000_000;

pub static TOOLCHAIN: LazyLock<Toolchain> =
    LazyLock::new(|| Toolchain::find().unwrap_or_else(|error| panic!("{error}")));

/// A folder that outlives the test, so that a failure's assembly can be read.
pub fn work(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("compiler").join(name);
    fs::create_dir_all(&folder).unwrap();
    folder
}

pub fn job(kind: Kind, source: &Path, opt: Opt, work: &Path) -> Job {
    Job { opt, ..Job::new(kind, source, root(), work.join(format!("{opt:?}").to_lowercase())) }
}

pub fn build(job: &Job) -> Result<Image, String> {
    catching(|| TOOLCHAIN.build(job))
}

/// A panic in the generator is one more failed build, and the other cases still get their turn.
pub fn catching(
    build: impl FnOnce() -> Result<Image, Error> + UnwindSafe,
) -> Result<Image, String> {
    std::panic::catch_unwind(|| build().map_err(|error| error.to_string())).unwrap_or_else(
        |panic| {
            let text = panic.downcast_ref::<String>().map(String::as_str);
            let text = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default();
            Err(format!("the generator panicked: {text}"))
        },
    )
}

/// Assembles a .COM file from NASM source.
pub fn assemble(source: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let [asm, com] = ["test.asm", "test.com"].map(|name| folder.path().join(name));
    fs::write(&asm, format!("org 100h\n{source}\n")).unwrap();
    TOOLCHAIN.assemble(&asm, &com).unwrap_or_else(|error| panic!("{error}"));
    fs::read(com).unwrap()
}

/// How a kernel ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Value(u16),
    Panic,
    Fault(String),
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Value(value) => write!(f, "{value:04x}"),
            Self::Panic => write!(f, "a panic"),
            Self::Fault(fault) => write!(f, "{fault}"),
        }
    }
}

/// Runs a kernel that can read `input` from the simulator's test port.
pub fn simulate(image: &Image, input: &[u8]) -> Outcome {
    let mut machine = Machine::kernel(&image.com);
    machine.dos.input.extend(input);
    outcome(machine.run(CLOCK_LIMIT))
}

pub fn outcome(end: Result<u16, Fault>) -> Outcome {
    match end {
        Ok(value) => Outcome::Value(value),
        Err(fault) if fault.cause == Cause::Halt => Outcome::Panic,
        Err(fault) => Outcome::Fault(fault.to_string()),
    }
}

/// Compiles `items` for this machine, and evaluates each of `calls`, which give a `u16`.
pub fn run_natively(items: &str, calls: &[String], work: &Path) -> Vec<Outcome> {
    outcomes(&native_lines(items, calls, work))
}

pub fn outcomes(native_lines: &str) -> Vec<Outcome> {
    native_lines.lines().map(|line| line.parse().map_or(Outcome::Panic, Outcome::Value)).collect()
}

/// The same as text: a line for each call.
pub fn native_lines(items: &str, calls: &[String], work: &Path) -> String {
    let calls: String = calls.iter().map(|call| format!("|| {call},\n")).collect();
    let main = format!(
        "fn main() {{
            std::panic::set_hook(Box::new(|_| ()));
            let calls: &[fn() -> u16] = &[{calls}];
            for call in calls {{
                println!(\"{{}}\", std::panic::catch_unwind(call).map_or(-1, i32::from));
            }}
        }}"
    );
    let source = work.join("native.rs");
    let program = source.with_extension(env::consts::EXE_EXTENSION);
    fs::write(&source, format!("{items}\n{main}\n")).unwrap();
    let mut rustc = Command::new(TOOLCHAIN.rustc());
    rustc.args(["--edition=2024", "--cap-lints=allow", "-Cdebug-assertions=off"]);
    rustc.args(["-Ccodegen-units=1", "-Cstrip=debuginfo", "-o"]).arg(&program).arg(&source);
    output(&mut rustc);
    output(&mut Command::new(program))
}

/// The standard output of a command that must succeed.
pub fn output(command: &mut Command) -> String {
    let run = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(run.status.success(), "{command:?}:\n{}", String::from_utf8_lossy(&run.stderr));
    String::from_utf8(run.stdout).unwrap()
}
