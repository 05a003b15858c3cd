//! Volatile accesses reach memory as they are written: none is dropped, merged, split or moved.
//!
//! Seeded kernels are made of the sequences that tempt an optimiser. Natively they log each access;
//! the simulator watches the same addresses.

use crate::harness::{CLOCK_LIMIT, OPTS, Outcome, build, job, run_natively, work};
use fastrand::Rng;
use pilota_simulator::sim::{Access, Machine, TEST_PORT};
use pilota_toolchain::Kind;
use std::fs;

/// Above any kernel's code and data, and below its stack.
const DEVICE: u16 = 0xE000;
const DEVICE_BYTES: u16 = 64;
const PROGRAMS: u8 = 60;

/// `#` is a type, `A` and `B` are offsets, and `K` is a number.
const FORMS: [&str; 22] = [
    "put::<#>(A, v as _); put::<#>(A, v as _);",
    "put::<#>(A, K); put::<#>(A, K);",
    "put::<#>(A, v as _); v ^= get::<#>(A) as u16;",
    "get::<#>(A);",
    "v += get::<#>(A) as u16 + get::<#>(A) as u16;",
    "v ^= get::<#>(A) as u8 as u16;",
    "v ^= get::<u16>(A) >> 8;",
    "put::<#>(A, get(A));",
    "put::<#>(A, get::<#>(A) + 1);",
    "put::<#>(A, get::<#>(A) & !K);",
    "let (m, n) = (get::<#>(A), get::<#>(B)); put(B, n + 1); put(A, m ^ K);",
    "let m = get::<#>(A); put::<#>(B, K); put(A, m + 1);",
    "let (m, n) = (get::<#>(A), get::<#>(B)); v += (n - m) as u16;",
    "let m = get::<#>(A); if v & 1 == 0 { v += m as u16 }",
    "put::<u8>(A, K); put::<u8>(A + 1, K);",
    "put::<u8>(A + 1, (v >> 8) as u8); put::<u8>(A, v as u8);",
    "v = u16::from_le_bytes([get(A), get(A + 1)]);",
    "put::<#>(B, get(A));",
    "for i in 0..v as usize & 7 { put::<u8>(A + i, K) }",
    "for i in 0..4 { put::<u16>(B + 2 * i, get(A + 2 * i)) }",
    "put::<#>(A, K); while get::<#>(A) != K {} put::<#>(A, K); while get::<#>(A) != K {}",
    "put::<#>(A, get::<#>(A) - 1); if get::<#>(A) == 0 { v += 3 }",
];

fn program(number: u8) -> String {
    let rng = &mut Rng::with_seed(number.into());
    let statement = |_| {
        let form = FORMS[rng.usize(..FORMS.len())]
            .replace('#', ["u8", "u16", "u16", "u32", "u64"][rng.usize(..5)])
            .replace('K', &rng.u8(..3).to_string())
            .replace('A', &(8 * rng.u8(..3)).to_string())
            .replace('B', &(8 * rng.u8(..3)).to_string());
        let head = ["", "", "", "if v & 2 == 0", "for _ in 0..v & 3"][rng.usize(..5)];
        format!("{head} {{ {form} }}\n")
    };
    let body: String = (0..8).map(statement).collect();
    format!("fn p{number}(mut v: u16) -> u16 {{\n{body} v }}\n")
}

fn kernel(programs: &str) -> String {
    let names: String = (0..PROGRAMS).map(|number| format!("p{number}, ")).collect();
    format!(
        "#![no_std]
        #![allow(warnings)]
        {programs}
        #[inline(always)]
        fn get<T>(at: usize) -> T {{ unsafe {{ (({DEVICE} + at) as *const T).read_volatile() }} }}
        #[inline(always)]
        fn put<T>(at: usize, n: T) {{ unsafe {{ (({DEVICE} + at) as *mut T).write_volatile(n) }} }}
        unsafe extern \"C\" {{ safe fn port_read(port: u16) -> u8; }}
        #[unsafe(no_mangle)]
        pub extern \"C\" fn kernel(seed: u16) -> u16 {{
            static PROGRAMS: &[fn(u16) -> u16] = &[{names}];
            PROGRAMS[usize::from(port_read({TEST_PORT}))](seed)
        }}"
    )
}

/// Digests its accesses as [`digest`] does. What is wider than a word goes low word first.
const NATIVE_DEVICE: &str = "
    static mut MEMORY: [u8; 64] = [0; 64];
    static mut DIGEST: u16 = 0;
    unsafe fn log(at: usize, bytes: usize, writes: bool) {
        for at in (at..at + bytes).step_by(2) {
            let value = u16::from_le_bytes([MEMORY[at], if bytes > 1 { MEMORY[at + 1] } else { 0 }]);
            for word in [at as u16, (bytes > 1).into(), if writes { value } else { 0xABCD }] {
                DIGEST = (DIGEST.rotate_left(1) ^ word).wrapping_mul(40503);
            }
        }
    }
    fn get<T>(at: usize) -> T {
        unsafe { log(at, size_of::<T>(), false); (&raw const MEMORY[at]).cast::<T>().read_unaligned() }
    }
    fn put<T>(at: usize, n: T) {
        unsafe { (&raw mut MEMORY[at]).cast::<T>().write_unaligned(n); log(at, size_of::<T>(), true) }
    }
    fn run(program: fn(u16) -> u16) -> u16 {
        unsafe { (MEMORY, DIGEST) = ([0; 64], 0); program(12345) ^ DIGEST }
    }";

fn digest(accesses: &[Access]) -> u16 {
    let words = |it: &Access| [it.offset - DEVICE, it.wide.into(), it.written.unwrap_or(0xABCD)];
    accesses
        .iter()
        .flat_map(words)
        .fold(0, |sum, word| (sum.rotate_left(1) ^ word).wrapping_mul(40503))
}

/// For each setting, the result and the accesses of a run with each input.
fn watch(name: &str, source: &str, inputs: u8) -> [Vec<(u16, Vec<Access>)>; 2] {
    let work = work(&format!("volatile/{name}"));
    let path = work.join("kernel.rs");
    fs::write(&path, source).unwrap();
    OPTS.map(|opt| {
        let image =
            build(&job(Kind::Kernel, &path, opt, &work)).unwrap_or_else(|why| panic!("{why}"));
        let run = |input| {
            let mut machine = Machine::kernel(&image.com).watching(DEVICE..DEVICE + DEVICE_BYTES);
            machine.dos.input.push_back(input);
            (machine.run(CLOCK_LIMIT).unwrap(), machine.accesses().to_vec())
        };
        (0..inputs).map(run).collect()
    })
}

#[test]
fn every_access_happens_once_and_in_order() {
    let programs: String = (0..PROGRAMS).map(program).collect();
    let calls: Vec<_> = (0..PROGRAMS).map(|number| format!("run(p{number})")).collect();
    let native = run_natively(&format!("{programs}{NATIVE_DEVICE}"), &calls, &work("volatile"));
    for (runs, opt) in watch("random", &kernel(&programs), PROGRAMS).into_iter().zip(OPTS) {
        for (number, (result, accesses)) in (0..).zip(runs) {
            let (outcome, program) = (Outcome::Value(result ^ digest(&accesses)), program(number));
            assert_eq!(outcome, native[usize::from(number)], "{opt:?}\n{program}{accesses:x?}");
        }
    }
}

#[test]
fn arrays_and_undefined_values_are_written_and_read_each_time() {
    let source = format!(
        "#![no_std]
        use core::mem::MaybeUninit;
        #[unsafe(no_mangle)]
        pub unsafe extern \"C\" fn kernel(seed: u16) -> u16 {{
            let (long, short) = ({DEVICE} as *mut [u8; 21], {DEVICE} as *mut [u8; 3]);
            for _ in 0..2 {{
                unsafe {{
                    long.write_volatile([seed as u8; _]);
                    short.write_volatile([7; _]);
                    short.write_volatile([7; _]);
                    long.cast::<MaybeUninit<u8>>().write_volatile(MaybeUninit::uninit());
                    long.read_volatile();
                    short.read_volatile();
                }}
            }}
            0
        }}"
    );
    for runs in watch("arrays", &source, 1) {
        let count = |writes: bool, byte: u16| {
            let covers = |it: &&Access| {
                (it.offset..=it.offset + u16::from(it.wide)).contains(&(DEVICE + byte))
            };
            runs[0].1.iter().filter(covers).filter(|it| it.written.is_some() == writes).count()
        };
        assert_eq!([0, 2, 3, 20, 21].map(|byte| count(true, byte)), [8, 6, 2, 2, 0]);
        assert_eq!([0, 2, 3, 20, 21].map(|byte| count(false, byte)), [4, 4, 2, 2, 0]);
    }
}

#[test]
fn a_flag_that_an_interrupt_clears_is_set_again() {
    let source = "#![no_std]
        #[unsafe(no_mangle)]
        static mut FLAG: u16 = 0;
        #[unsafe(no_mangle)]
        pub unsafe extern \"C\" fn kernel(seed: u16) -> u16 {
            let flag = &raw mut FLAG;
            unsafe {
                flag.write_volatile(seed);
                while flag.read_volatile() != 0 {}
                flag.write_volatile(seed);
                while flag.read_volatile() != 0 {}
            }
            0
        }";
    let work = work("volatile/flag");
    fs::write(work.join("kernel.rs"), source).unwrap();
    for opt in OPTS {
        let image = build(&job(Kind::Kernel, &work.join("kernel.rs"), opt, &work)).unwrap();
        let assembly = fs::read_to_string(image.assembly).unwrap();
        assert_eq!(assembly.matches("mov [$FLAG], ").count(), 2, "{assembly}");
    }
}
