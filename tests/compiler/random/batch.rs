//! Checks many programs with one native build and one 8086 build for each setting.

use super::kept::{build, run_natively};
use super::setting::Setting;
use crate::harness::{CLOCK_LIMIT, Outcome, simulate};
use pilota_simulator::sim::{Machine, TEST_PORT};
use pilota_toolchain::{Image, Job};
use std::fs;
use std::path::Path;

/// Each program runs on this many sets of inputs.
pub const INPUTS: [u16; 6] = [12345, 1, 777, 31000, 50505, 65000];

pub const HEADER: &str = "#![no_std]
#![allow(warnings, arithmetic_overflow, unconditional_panic)]
";
const PRELUDE: &str = include_str!("prelude.rs");

/// One way in which a program went wrong.
#[derive(Clone, Debug)]
pub struct Failure {
    pub setting: Setting,
    /// The inputs that show it; `None` if the program did not build.
    pub input: Option<u16>,
    pub message: String,
}

#[derive(Default)]
pub struct Verdict {
    pub failure: Option<Failure>,
    /// How many runs went to the end natively, without a panic.
    pub complete_runs: usize,
}

/// A program as a kernel of its own, fit for `regressions/`.
pub fn standalone(program: &str, failure: &Failure) -> String {
    let change = failure.input.unwrap_or(INPUTS[0]) ^ 12345;
    format!(
        "{HEADER}\n{program}
#[unsafe(no_mangle)]
pub extern \"C\" fn kernel(seed: u16) -> u16 {{ start(run, seed ^ {change}) }}

{PRELUDE}"
    )
}

pub fn modules(programs: &[String]) -> String {
    let module = |(i, program)| format!("mod p{i} {{\nuse super::*;\n{program}}}\n");
    programs.iter().enumerate().map(module).chain([PRELUDE.into()]).collect()
}

/// A kernel that learns from the test port which program to run, and on which inputs.
fn dispatcher(programs: &[String]) -> String {
    let runs: String = (0..programs.len()).map(|i| format!("p{i}::run, ")).collect();
    format!(
        "{HEADER}{}
unsafe extern \"C\" {{ safe fn port_read(port: u16) -> u8; }}

#[unsafe(no_mangle)]
pub extern \"C\" fn kernel(_: u16) -> u16 {{
    static RUNS: &[fn()] = &[{runs}];
    let next = || port_read({TEST_PORT});
    start(RUNS[usize::from(next())], u16::from_le_bytes([next(), next()]))
}}
",
        modules(programs)
    )
}

pub fn check(programs: &[String], settings: &[Setting], work: &Path) -> Vec<Verdict> {
    let calls =
        (0..programs.len()).flat_map(|i| INPUTS.map(|it| format!("start(p{i}::run, {it})")));
    let native = run_natively(&modules(programs), &calls.collect::<Vec<_>>(), work);
    let expected: Vec<&[Outcome]> = native.chunks(INPUTS.len()).collect();
    let complete = |runs: &&[Outcome]| runs.iter().filter(|run| **run != Outcome::Panic).count();
    let mut verdicts: Vec<Verdict> = expected
        .iter()
        .map(|runs| Verdict { failure: None, complete_runs: complete(runs) })
        .collect();
    for &setting in settings {
        for (verdict, failure) in
            verdicts.iter_mut().zip(compare(programs, &expected, setting, work))
        {
            verdict.failure = verdict.failure.take().or(failure);
        }
    }
    verdicts
}

/// What the dispatcher reads.
fn request(program: usize, input: u16) -> [u8; 3] {
    let [low, high] = input.to_le_bytes();
    [program as u8, low, high]
}

fn build_for(setting: Setting, source: &Path, count: usize, work: &Path) -> Result<Image, String> {
    let job = setting.job(source, work);
    if !setting.is_guided {
        return build(&job);
    }
    let (probed, file) =
        (build(&Job { has_probes: true, exe: true, ..job.clone() })?, work.join("batch.profile"));
    fs::remove_file(&file).ok();
    for program in 0..count {
        let mut machine = Machine::kernel(&probed.com);
        machine.dos.input.extend(request(program, INPUTS[0]));
        // A run that panics counts as far as it came.
        _ = machine.run(CLOCK_LIMIT);
        probed.record(machine.probe_counts(), &file).map_err(|error| error.to_string())?;
    }
    build(&Job { profile: Some(file), ..job })
}

/// A batch that does not build, because of its size or of one program, is tried in halves.
fn compare(
    programs: &[String],
    expected: &[&[Outcome]],
    setting: Setting,
    work: &Path,
) -> Vec<Option<Failure>> {
    let source = work.join("batch.rs");
    fs::write(&source, dispatcher(programs)).unwrap();
    let image = match build_for(setting, &source, programs.len(), work) {
        Ok(image) => image,
        Err(message) if programs.len() == 1 => {
            return vec![Some(Failure { setting, input: None, message })];
        }
        Err(_) => {
            let half = programs.len().div_ceil(2);
            let halves = programs.chunks(half).zip(expected.chunks(half));
            return halves.flat_map(|half| compare(half.0, half.1, setting, work)).collect();
        }
    };
    let first_failure = |(number, runs): (usize, &&[Outcome])| {
        INPUTS.iter().zip(*runs).find_map(|(&input, native)| {
            let outcome = simulate(&image, &request(number, input));
            let message = format!("{outcome}, not {native}");
            (outcome != *native).then_some(Failure { setting, input: Some(input), message })
        })
    };
    expected.iter().enumerate().map(first_failure).collect()
}
