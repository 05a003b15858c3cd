//! Interrupt handlers written in Rust leave whatever they interrupt as it was.

use crate::harness::{CLOCK_LIMIT, OPTS, Outcome, build, job, outcome, run_natively, work};
use pilota_simulator::sim::{Cause, Fault, Machine};
use pilota_toolchain::{Image, Kind, Opt};
use std::fs;

const VECTOR: u8 = 8;

/// Gives a kernel `hook`, which puts a handler in the shim's first slot and points `VECTOR` at it.
pub const HOOKING: &str = r#"
type Handler = unsafe extern "C" fn(u16, u16) -> bool;

unsafe extern "C" {
    static mut interrupt_slots: Handler;
    static interrupt_entries: u8;
    fn far_write_u16(segment: u16, offset: u16, value: u16);
    fn code_segment() -> u16;
}

unsafe fn hook(handler: Handler) {
    (&raw mut interrupt_slots).write_volatile(handler);
    far_write_u16(0, 8 * 4, &raw const interrupt_entries as u16 + 4);
    far_write_u16(0, 8 * 4 + 2, code_segment());
}
"#;

/// Uses both of the generated code's buffers, locals in memory, a string instruction and floats.
const WORK: &str = "
#[inline(never)]
fn many(a: u128, b: u64, c: u32) -> (u128, u64) {
    let mut bytes = [c as u8; 24];
    bytes[..16].copy_from_slice(&a.to_le_bytes());
    let sum = core::hint::black_box(&bytes).iter().fold(b, |sum, &it| sum.rotate_left(3) ^ u64::from(it));
    (a.wrapping_mul(u128::from(sum) | 1) >> (c % 7), sum ^ u64::from((c as f32 * 0.37).to_bits()))
}

#[inline(never)]
fn work(seed: u16) -> u16 {
    let many: fn(u128, u64, u32) -> (u128, u64) = core::hint::black_box(many);
    let (a, b) = many(0x0123_4567_89AB_CDEF_0F1E_2D3C_4B5A_6978 ^ u128::from(seed), 0x1122_3344_5566_7788, seed.into());
    (a ^ u128::from(b)).to_le_bytes().iter().fold(0, |sum: u16, &it| sum.rotate_left(5) ^ u16::from(it))
}
";

const KERNEL: &str = r#"
unsafe extern "C" { safe fn port_write(port: u16, byte: u8); }

#[unsafe(link_section = ".handler")]
unsafe extern "C" fn handler(_: u16, _: u16) -> bool {
    port_write(0xE9, work(core::hint::black_box(777)) as u8);
    false
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn kernel(seed: u16) -> u16 {
    hook(handler);
    work(seed)
}
"#;

pub struct Run {
    pub outcome: Outcome,
    pub output: Vec<u8>,
    pub interrupts: usize,
    /// Instructions outside the handler.
    pub steps: u64,
}

/// Runs a kernel with an interrupt after each so many of its own instructions.
pub fn simulate_interrupted(image: &Image, input: &[u8], mut gap: impl FnMut() -> u64) -> Run {
    let mut machine = Machine::kernel(&image.com);
    machine.dos.input.extend(input);
    let (mut interrupts, mut steps, mut next) = (0, 0, gap());
    let end = loop {
        steps += u64::from(machine.takes_interrupts());
        match machine.run(machine.clocks() + 1) {
            Err(Fault { cause: Cause::Timeout, .. }) if machine.clocks() < CLOCK_LIMIT => {}
            end => break end,
        }
        if steps >= next && machine.raise(VECTOR) {
            (interrupts, next) = (interrupts + 1, steps + gap());
        }
    };
    Run { outcome: outcome(end), output: machine.dos.output, interrupts, steps }
}

fn build_kernel(name: &str, items: &str, opt: Opt) -> Image {
    let work = work(name);
    let source = work.join("kernel.rs");
    fs::write(&source, format!("#![no_std]\n#![allow(warnings)]\n{HOOKING}{items}")).unwrap();
    build(&job(Kind::Kernel, &source, opt, &work)).unwrap_or_else(|error| panic!("{error}"))
}

#[test]
fn a_handler_that_runs_the_same_code_after_every_instruction_changes_nothing() {
    let calls = ["work(12345)", "work(777) & 0xFF"].map(String::from);
    let expected = run_natively(WORK, &calls, &work("every-instruction"));
    for opt in OPTS {
        let image = build_kernel("every-instruction", &format!("{WORK}{KERNEL}"), opt);
        let run = simulate_interrupted(&image, &[], || 1);
        assert_eq!(run.outcome, expected[0], "{opt:?}");
        assert!(run.interrupts > 1000 && run.output.len() == run.interrupts, "{}", run.interrupts);
        assert!(run.output.iter().all(|&byte| Outcome::Value(byte.into()) == expected[1]));
    }
}

#[test]
fn a_handler_that_recurses_without_a_bound_is_warned_of() {
    let work = "#[inline(never)]
        fn work(n: u16) -> u16 { if n < 2 { n } else { work(n / 2) * work(n / 3) + 1 } }";
    let warnings = build_kernel("recursive", &format!("{work}{KERNEL}"), Opt::Size).warnings;
    assert!(warnings.contains("an interrupt handler may recurse"), "{warnings}");
}
