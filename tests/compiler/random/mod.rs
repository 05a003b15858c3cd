//! Differential tests: seeded random programs, run natively and as 8086 code at both settings.
//! One build in four is an .EXE file with tiny segments, and some follow a profile.
//!
//! The long run is
//!
//! ```sh
//! PILOTA_SEEDS=0..10000 cargo test -p pilota-tests --test compiler long_run -- --ignored --nocapture
//! ```
//!
//! A failing program is shrunk for `PILOTA_SHRINK` seconds (default 60), and written out as a
//! kernel that can go into `regressions/`. `PILOTA_JOBS` sets the number of threads. With
//! `many_handlers` for `long_run`, programs interrupt each other; a failure then names its seeds.

mod batch;
mod generate;
mod grammar;
mod interrupts;
mod kept;
mod setting;
mod shrink;
mod tree;

use crate::harness::work;
use batch::Failure;
use setting::{Layout, Setting};
use std::ops::Range;
use std::path::Path;
use std::process::Command;
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{env, fs, thread};
use tree::Edits;

/// About as many programs as fit a code segment.
const BATCH: u64 = 20;
/// A long run makes .EXE files of more, which spares rustc some of its work.
const LONG_BATCH: u64 = 80;
/// Fewer, since such a batch is not split if it is too large.
const INTERRUPTED_BATCH: u64 = 12;
/// With this many failures there is enough to work on.
const ENOUGH_FAILURES: usize = 8;

#[derive(Default)]
struct Tally {
    programs: usize,
    complete_runs: usize,
    /// The programs that have been built with tiny segments, at one setting or the other.
    in_tiny_segments: usize,
    failures: Vec<String>,
}

fn setting(name: &str) -> Option<u64> {
    env::var(name).ok().map(|text| text.parse().unwrap_or_else(|_| panic!("{name} is no number")))
}

fn run(name: &str, seeds: Range<u64>, size: u64, jobs: u64) -> Tally {
    let layout = if size > BATCH { Layout::Exe } else { Layout::Flat };
    let starts = Mutex::new(seeds.clone().step_by(size as usize));
    let tally = Mutex::new(Tally::default());
    let worker = |work: &Path| {
        while let Some(start) = { starts.lock().unwrap().next() } {
            let batch = start..seeds.end.min(start + size);
            let texts = batch.clone().map(|seed| generate::program(seed).render(&Edits::new()));
            let settings = Setting::both(start / size, layout);
            let is_tiny = settings.iter().any(|it| it.layout == Layout::TinySegments);
            let verdicts = batch::check(&texts.collect::<Vec<_>>(), &settings, work);
            for (seed, verdict) in batch.zip(verdicts) {
                if tally.lock().unwrap().failures.len() >= ENOUGH_FAILURES {
                    return;
                }
                let report = verdict.failure.map(|failure| isolate(seed, &failure, work));
                let mut tally = tally.lock().unwrap();
                tally.programs += 1;
                tally.in_tiny_segments += usize::from(is_tiny);
                tally.complete_runs += verdict.complete_runs;
                tally.failures.extend(report.inspect(|report| println!("{report}")));
                if tally.programs % 200 == 0 {
                    println!("{} programs, {} failures", tally.programs, tally.failures.len());
                }
            }
        }
    };
    thread::scope(|scope| {
        for job in 0..jobs {
            let worker = &worker;
            scope.spawn(move || worker(&work(&format!("{name}-{}-{job}", seeds.start))));
        }
    });
    tally.into_inner().unwrap()
}

/// Shrinks a failing program, writes it to a file and says where.
fn isolate(seed: u64, failure: &Failure, folder: &Path) -> String {
    let deadline = Instant::now() + Duration::from_secs(setting("PILOTA_SHRINK").unwrap_or(60));
    let alike = |found: Failure| found.input.is_some() == failure.input.is_some();
    let check =
        |programs: &[String]| batch::check(programs, &[failure.setting], folder).into_iter();
    let program = shrink::shrink(&generate::program(seed), deadline, |programs| {
        check(programs).map(|verdict| verdict.failure.is_some_and(alike)).collect()
    });
    let alone = check(std::slice::from_ref(&program)).next().unwrap().failure;
    let note = if alone.is_some() { "" } else { " (only beside other programs)" };
    let failure = alone.as_ref().unwrap_or(failure);
    let path = work("failures").join(format!("seed_{seed}.rs"));
    fs::write(&path, batch::standalone(&program, failure)).unwrap();
    // The file is as valid unformatted.
    Command::new("rustfmt").arg("--edition=2024").arg(&path).output().ok();
    format!("{}, {:?}: {}{note}", path.display(), failure.setting, failure.message)
}

#[test]
fn quick_batch() {
    let tally = run("quick", 0..3 * BATCH, BATCH, 1);
    assert!(tally.failures.is_empty(), "{}", tally.failures.join("\n"));
    // A panic hides the rest of a program, so most runs must get to their end.
    assert!(tally.complete_runs > 5 * tally.programs, "{} runs", tally.complete_runs);
    assert_eq!(tally.in_tiny_segments, 2 * BATCH as usize);
}

#[test]
fn a_batch_that_stalls_the_msp430_back_end_builds() {
    let tally = run("stall", 8040..8040 + BATCH, BATCH, 1);
    assert_eq!((tally.programs, tally.failures), (BATCH as usize, Vec::new()));
}

#[test]
fn programs_and_their_handlers_leave_each_other_alone() {
    // Half of them have floats.
    let served = interrupts::check(14..14 + INTERRUPTED_BATCH);
    assert!(served > 2000, "{served} interrupts");
}

fn chosen_seeds(otherwise: &str) -> Range<u64> {
    let seeds = env::var("PILOTA_SEEDS").unwrap_or(otherwise.into());
    let range = seeds.split_once("..").and_then(|(a, b)| Some(a.parse().ok()?..b.parse().ok()?));
    range.expect("PILOTA_SEEDS is FIRST..END")
}

#[test]
#[ignore = "takes long; see the top of this file"]
fn many_handlers() {
    let starts = chosen_seeds("0..1200").step_by(INTERRUPTED_BATCH as usize);
    let served: usize = starts.map(|at| interrupts::check(at..at + INTERRUPTED_BATCH)).sum();
    println!("{served} interrupts");
    assert!(served > 0);
}

#[test]
#[ignore = "takes long; see the top of this file"]
fn long_run() {
    let cores = thread::available_parallelism().map_or(1, |count| count.get() as u64);
    let jobs = setting("PILOTA_JOBS").unwrap_or(cores).max(1);
    let Tally { programs, complete_runs, in_tiny_segments, failures } =
        run("long", chosen_seeds("0..10000"), LONG_BATCH, jobs);
    println!(
        "{programs} programs, {in_tiny_segments} of them in tiny segments, {complete_runs} runs without a panic, {} failures",
        failures.len()
    );
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn shrinking_keeps_little_but_the_failure() {
    let fails = |text: &String| text.contains("rotate_left");
    let programs = (0..).map(generate::program);
    for program in programs.filter(|program| fails(&program.render(&Edits::new()))).take(3) {
        let deadline = Instant::now() + Duration::from_secs(600);
        let small = shrink::shrink(&program, deadline, |texts| texts.iter().map(fails).collect());
        assert!(fails(&small));
        assert!(small.len() < program.render(&Edits::new()).len() / 3, "{small}");
    }
}
