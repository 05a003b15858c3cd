//! Random programs that other random programs interrupt, as handlers, at random instructions.

use super::batch::{HEADER, INPUTS, modules};
use super::generate;
use super::kept::{build, run_natively};
use super::setting::{Layout, Setting};
use super::tree::Edits;
use crate::harness::{Outcome, work};
use crate::interrupts::{HOOKING, simulate_interrupted};
use pilota_simulator::sim::TEST_PORT;
use std::fs;
use std::ops::Range;

/// About how often each run is interrupted.
const INTERRUPTS: u64 = 40;

/// A kernel that learns from the test port what to run and what its handler is to run, and writes
/// each of the handler's results there. The even programs are called by name, so that they have
/// fixed frames; the odd ones are the handler's.
fn kernel(programs: &[String]) -> String {
    let arms = |first| -> String {
        let arm = |i| format!("{i} => {{ (NOISE, HASH) = (seed, 0); p{i}::run() }}\n");
        (first..programs.len()).step_by(2).map(arm).collect()
    };
    format!(
        "{HEADER}{}{HOOKING}
unsafe extern \"C\" {{ safe fn port_read(port: u16) -> u8; safe fn port_write(port: u16, byte: u8); }}

static mut HANDLERS_JOB: (u8, u16) = (0, 0);

fn next_job() -> (u8, u16) {{
    let next = || port_read({TEST_PORT});
    (next(), u16::from_le_bytes([next(), next()]))
}}

#[unsafe(link_section = \".handler\")]
unsafe extern \"C\" fn handler(_: u16, _: u16) -> bool {{
    let (kept, (number, seed)) = ((NOISE, HASH), HANDLERS_JOB);
    match number {{ {} _ => {{}} }}
    HASH.to_le_bytes().map(|byte| port_write({TEST_PORT}, byte));
    (NOISE, HASH) = kept;
    false
}}

#[unsafe(no_mangle)]
pub unsafe extern \"C\" fn kernel(_: u16) -> u16 {{
    let (number, seed) = next_job();
    HANDLERS_JOB = next_job();
    hook(handler);
    match number {{ {} _ => {{}} }}
    HASH
}}
",
        modules(programs),
        arms(1),
        arms(0),
    )
}

/// Returns how many interrupts were served.
pub fn check(seeds: Range<u64>) -> usize {
    let work = work(&format!("interrupted-{}", seeds.start));
    let programs: Vec<String> =
        seeds.clone().map(|seed| generate::program(seed).render(&Edits::new())).collect();
    let jobs: Vec<(usize, u16)> =
        (0..programs.len()).flat_map(|number| INPUTS.map(|input| (number, input))).collect();
    let calls: Vec<String> = jobs.iter().map(|(i, it)| format!("start(p{i}::run, {it})")).collect();
    let native = run_natively(&modules(&programs), &calls, &work);
    let (mains, mut handlers): (Vec<_>, Vec<_>) =
        jobs.into_iter().zip(native).partition(|((number, _), _)| number % 2 == 0);
    handlers.retain(|(_, outcome)| *outcome != Outcome::Panic);

    let (source, mut served) = (work.join("interrupted.rs"), 0);
    fs::write(&source, kernel(&programs)).unwrap();
    let mut rng = fastrand::Rng::with_seed(seeds.start);
    for setting in Setting::both(seeds.start / programs.len() as u64, Layout::Flat) {
        let image = build(&setting.job(&source, &work)).unwrap_or_else(|it| panic!("{it}"));
        for (main, expected) in &mains {
            let (handler, handlers_result) = rng.choice(&handlers).expect("a run without a panic");
            let bytes =
                |&(number, input): &(usize, u16)| [number as u8, input as u8, (input >> 8) as u8];
            let input = [bytes(main), bytes(handler)].concat();
            let undisturbed = simulate_interrupted(&image, &input, || u64::MAX >> 1).steps;
            let gap = || rng.u64(1..=1 + 2 * undisturbed / INTERRUPTS);
            let run = simulate_interrupted(&image, &input, gap);
            let case = format!("seeds {seeds:?}, {setting:?}: {main:?} interrupted by {handler:?}");
            assert_eq!(run.outcome, *expected, "{case}");
            assert_eq!(run.output.len(), 2 * run.interrupts, "{case}");
            for result in run.output.chunks(2) {
                let result = Outcome::Value(u16::from_le_bytes([result[0], result[1]]));
                assert_eq!(result, *handlers_result, "{case}");
            }
            served += run.interrupts;
        }
    }
    served
}
