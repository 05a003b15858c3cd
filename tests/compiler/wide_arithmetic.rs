//! Division, multiplication and shifts beyond 32 bits: their results and their clocks.

use crate::harness::{CLOCK_LIMIT, Outcome, build, job, work};
use crate::interrupts::{HOOKING, simulate_interrupted};
use fastrand::Rng;
use pilota_simulator::sim::{Machine, TEST_PORT};
use pilota_toolchain::{Image, Kind, Opt};
use std::collections::BTreeSet;
use std::fs;

const ROUNDS: usize = 3000;

/// A kernel whose `body` can `read` its input and `write` its output.
fn kernel(name: &str, body: &str) -> Image {
    let source = format!(
        "#![no_std]
        unsafe extern \"C\" {{
            safe fn port_read(port: u16) -> u8;
            safe fn port_write(port: u16, byte: u8);
        }}
        #[inline(never)]
        fn read<const N: usize>() -> [u8; N] {{
            core::array::from_fn(|_| port_read({TEST_PORT}))
        }}
        #[inline(never)]
        fn write(bytes: &[u8]) {{
            bytes.iter().for_each(|&byte| port_write({TEST_PORT}, byte));
        }}
        #[unsafe(no_mangle)]
        pub unsafe extern \"C\" fn kernel(_: u16) -> u16 {{
            {body}
            0
        }}"
    );
    let work = work(&format!("wide/{name}"));
    fs::write(work.join("kernel.rs"), source).unwrap();
    build(&job(Kind::Kernel, &work.join("kernel.rs"), Opt::Size, &work)).unwrap()
}

/// The output and the clocks.
fn run(image: &Image, input: &[&[u8]]) -> (Vec<u8>, u64) {
    let mut machine = Machine::kernel(&image.com);
    machine.dos.input.extend(input.concat());
    machine.run(CLOCK_LIMIT).unwrap_or_else(|fault| panic!("{input:02x?}: {fault}"));
    (machine.dos.output.clone(), machine.clocks())
}

/// A number of at most `bits` bits, whose words are often at the edges of their range.
fn awkward(rng: &mut Rng, bits: u32) -> u128 {
    let words =
        (0..8).map(|_| [0, 1, 0x7FFF, 0x8000, 0xFFFF, rng.u16(..), rng.u16(..)][rng.usize(..7)]);
    words.fold(0, |number, word| number << 16 | u128::from(word)) >> (128 - bits)
}

/// Operands of `bits` bits, the second never zero: the edges of the range, then seeded ones with
/// divisors of every length.
fn operands(bits: u32, rounds: usize) -> Vec<(u128, u128)> {
    let (full, sign) = (u128::MAX >> (128 - bits), 1 << (bits - 1));
    let edges = [0, 1, 2, 0xFFFF, 0x1_0000, 0x1_0001, sign - 1, sign, sign + 1, full - 1, full];
    let mut pairs: Vec<_> = edges.iter().flat_map(|&a| edges.map(|b| (a, b))).collect();
    let rng = &mut Rng::with_seed(bits.into());
    for length in (1..=bits).cycle().take(rounds) {
        let top = 1u128 << (length - 1);
        // A digit is guessed worst when the divisor's leading word is 8000h and ones follow it.
        let divisor =
            top | [awkward(rng, length), (top - 1) >> 15, rng.u128(..top)][rng.usize(..3)];
        let high_digits = full / 0xFFFF * 0xE000;
        let quotient = [awkward(rng, bits), rng.u128(..) | high_digits][rng.usize(..2)];
        let multiple = (quotient & full >> (length - 1)).min(full / divisor) * divisor;
        let shorter = rng.u32(1..=bits);
        let same_leading_word = (divisor & !((top - 1) >> 15)) << 16;
        let dividends = [
            awkward(rng, bits),
            awkward(rng, shorter),
            multiple,
            multiple.wrapping_sub(1),
            same_leading_word,
        ];
        let dividend = dividends[rng.usize(..5)] & full;
        let mut signed =
            |number: u128| if rng.u8(..4) == 0 { number.wrapping_neg() & full } else { number };
        pairs.push((signed(dividend), signed(divisor)));
    }
    pairs.retain(|&(_, divisor)| divisor != 0);
    pairs
}

#[test]
fn the_operands_include_every_kind_of_wrong_guess() {
    for bits in [48, 64, 128] {
        let mut seen = BTreeSet::new();
        for (dividend, divisor) in operands(bits, ROUNDS) {
            let Some(dropped) = divisor.ilog2().checked_sub(15) else { continue };
            // The last digit of the quotient is guessed from what the others leave.
            let left = divisor.checked_mul(1 << 16).map_or(dividend, |unit| dividend % unit);
            let guess = (left >> dropped) / (divisor >> dropped);
            seen.insert((guess > 0xFFFF, guess.min(0xFFFF) - left / divisor));
        }
        let wanted = [(false, 0), (false, 1), (false, 2), (true, 0), (true, 1)];
        assert!(seen.is_superset(&wanted.into()), "{bits} bits: {seen:?}");
    }
}

/// Tries each operation against the host's, and holds its slowest run to a ceiling. The clocks are
/// those beyond an operation that does nothing. A ceiling lies about 3% above the slowest of 40,000
/// rounds.
macro_rules! agrees_in_time {
    ($test:ident, $int:ty, |$a:ident, $b:ident| $($operation:expr => $ceiling:literal,)*) => {
        #[test]
        fn $test() {
            let (int, sources) = (stringify!($int), [$(stringify!($operation)),*]);
            let closures = sources.map(|source| format!("|a, b| {source}")).join(", ");
            let body = format!(
                "let operations: &[fn({int}, {int}) -> {int}] = &[|a, _| a, {closures}];
                let operation = operations[usize::from(read::<1>()[0])];
                let [a, b] = [read(), read()].map({int}::from_le_bytes);
                write(&operation(a, b).to_le_bytes());"
            );
            let image = kernel(int, &body);
            let simulate = |operation: u8, a: $int, b: $int| {
                run(&image, &[&[operation], &a.to_le_bytes(), &b.to_le_bytes()])
            };
            let overhead = simulate(0, 0, 0).1;
            let native: &[(fn($int, $int) -> $int, u64)] = &[$((|$a, $b| $operation, $ceiling)),*];
            let mut over = Vec::new();
            for ((number, source), (operation, ceiling)) in (1..).zip(sources).zip(native) {
                let timed = operands(<$int>::BITS, ROUNDS).into_iter().map(|(a, b)| {
                    let (a, b) = (a as $int, b as $int);
                    let (result, clocks) = simulate(number, a, b);
                    assert_eq!(result, operation(a, b).to_le_bytes(), "{source} of {a:#x}, {b:#x}");
                    (clocks - overhead, a, b)
                });
                let timed: Vec<_> = timed.collect();
                let (least, ..) = timed.iter().min().unwrap();
                let (most, a, b) = timed.iter().max().unwrap();
                println!("{int} {source}: {least} to {most} clocks, the most for {a:#x}, {b:#x}");
                if most > ceiling {
                    over.push(format!("{source}: {most} is over {ceiling}"));
                }
            }
            assert!(over.is_empty(), "{}", over.join("\n"));
        }
    };
}

agrees_in_time! { u32_agrees_within_its_ceilings, u32, |a, b|
    a / b => 1_600,
    a % b => 1_650,
}

agrees_in_time! { u64_agrees_within_its_ceilings, u64, |a, b|
    a / b => 7_400,
    a % b => 7_400,
    a.wrapping_mul(b) => 3_600,
    a.wrapping_shl(b as u32) => 1_400,
    a.wrapping_shr(b as u32) => 1_350,
}

agrees_in_time! { i64_agrees_within_its_ceilings, i64, |a, b|
    a.wrapping_div(b) => 8_750,
    a.wrapping_rem(b) => 8_800,
    a.wrapping_shr(b as u32) => 1_350,
}

agrees_in_time! { u128_agrees_within_its_ceilings, u128, |a, b|
    a / b => 16_700,
    a % b => 16_650,
    a.wrapping_mul(b) => 10_700,
    a.wrapping_mul(1000).wrapping_add(b) => 4_250,
    a.wrapping_shl(b as u32) => 2_650,
    a.wrapping_shr(b as u32) => 2_600,
}

agrees_in_time! { i128_agrees_within_its_ceilings, i128, |a, b|
    a.wrapping_div(b) => 18_500,
    a.wrapping_rem(b) => 18_900,
    a.wrapping_shr(b as u32) => 2_450,
}

/// The shim's routines, called directly, since Rust cannot ask for the odd widths that LLVM makes.
struct Routines(Image);

#[derive(Clone, Copy, Debug)]
enum Routine {
    Multiply,
    Divide,
    DivideSigned,
    ShiftLeft,
    ShiftRight,
    ShiftRightSigned,
}

impl Routines {
    const STRIDE: usize = 32;

    fn build(name: &str) -> Self {
        let body = "unsafe extern \"C\" {
                static mut __wide_operands: [u8; 64];
                fn __wide_multiply(words: u16);
                fn __wide_divide(words: u16);
                fn __wide_divide_signed(words: u16);
                fn __wide_shift_left(words: u16, count: u16);
                fn __wide_shift_right(words: u16, count: u16);
                fn __wide_shift_right_signed(words: u16, count: u16);
            }
            let [routine, words, count] = read().map(u16::from);
            let buffer = (&raw mut __wide_operands).cast::<u8>();
            let buffer = core::hint::black_box(buffer).wrapping_sub(32).cast::<[u8; 96]>();
            *buffer = read();
            match routine {
                0 => __wide_multiply(words),
                1 => __wide_divide(words),
                2 => __wide_divide_signed(words),
                3 => __wide_shift_left(words, count),
                4 => __wide_shift_right(words, count),
                _ => __wide_shift_right_signed(words, count),
            }
            write(&*buffer);";
        Self(kernel(name, body))
    }

    /// What becomes of the two operands. The rest of the buffer starts as rubbish.
    fn call(&self, routine: Routine, first: &[u8], second: &[u8], count: u8) -> [Vec<u8>; 2] {
        let mut buffer = [0xA5; 3 * Self::STRIDE];
        buffer[Self::STRIDE..][..first.len()].copy_from_slice(first);
        buffer[2 * Self::STRIDE..][..second.len()].copy_from_slice(second);
        let (buffer, _) = run(&self.0, &[&[routine as u8, first.len() as u8 / 2, count], &buffer]);
        [1, 2].map(|place| buffer[place * Self::STRIDE..][..first.len()].to_vec())
    }
}

#[test]
fn the_odd_widths_agree_with_the_host() {
    let routines = Routines::build("odd");
    for bits in [48, 80, 96, 112] {
        let bytes = |number: u128| number.to_le_bytes()[..bits as usize / 8].to_vec();
        let signed = |number: u128| (number << (128 - bits)) as i128 >> (128 - bits);
        for (count, (a, b)) in (0..=bits as u8).cycle().zip(operands(bits, ROUNDS)) {
            let (x, y) = (signed(a), signed(b));
            let expected: [(Routine, &[u128]); 6] = [
                (Routine::Multiply, &[a.wrapping_mul(b)]),
                (Routine::Divide, &[a / b, a % b]),
                (Routine::DivideSigned, &[(x / y) as u128, (x % y) as u128]),
                (Routine::ShiftLeft, &[a << count]),
                (Routine::ShiftRight, &[a >> count]),
                (Routine::ShiftRightSigned, &[(x >> count) as u128]),
            ];
            for (routine, expected) in expected {
                let results = routines.call(routine, &bytes(a), &bytes(b), count);
                for (result, &expected) in results.iter().zip(expected) {
                    assert_eq!(*result, bytes(expected), "{routine:?} of {a:#x}, {b:#x}, {count}");
                }
            }
        }
    }
}

/// `a * b + addend` in full, lowest byte first.
fn multiply_add(a: &[u8], b: &[u8], addend: &[u8]) -> Vec<u8> {
    let byte = |number: &[u8], place: usize| number.get(place).map_or(0, |&byte| u32::from(byte));
    let mut carry = 0;
    let column = |place| {
        let products: u32 = (0..=place).map(|i| byte(a, i) * byte(b, place - i)).sum();
        let sum = carry + products + byte(addend, place);
        carry = sum >> 8;
        sum as u8
    };
    (0..a.len() + b.len()).map(column).collect()
}

#[test]
fn widths_beyond_the_hosts_agree_with_long_multiplication() {
    let routines = Routines::build("widest");
    let rng = &mut Rng::with_seed(1);
    for length in [18, 30, Routines::STRIDE] {
        for count in (0..=(8 * length - 1) as u8).cycle().take(ROUNDS / 3) {
            let [mut a, mut b] =
                [(); 2].map(|()| [(); 2].map(|()| awkward(rng, 128).to_le_bytes()).concat());
            a.truncate(length);
            b.truncate(rng.usize(..length));
            b.push(rng.u8(1..));
            b.resize(length, 0);
            let call = |routine| routines.call(routine, &a, &b, count);
            assert_eq!(call(Routine::Multiply)[0], multiply_add(&a, &b, &[])[..length]);

            let [quotient, remainder] = call(Routine::Divide);
            assert_eq!(
                multiply_add(&quotient, &b, &remainder),
                [&a[..], &vec![0; length]].concat()
            );
            assert!(remainder.iter().rev().lt(b.iter().rev()), "{a:02x?} by {b:02x?}");

            let bit = |number: &[u8], place: usize| number[place / 8] >> (place % 8) & 1;
            let [left, right, signed] =
                [Routine::ShiftLeft, Routine::ShiftRight, Routine::ShiftRightSigned].map(call);
            let (count, top) = (usize::from(count), 8 * length - 1);
            for place in 0..=top {
                let (below, above) = (place.checked_sub(count), place + count);
                assert_eq!(bit(&left[0], place), below.map_or(0, |below| bit(&a, below)));
                assert_eq!(bit(&right[0], place), if above > top { 0 } else { bit(&a, above) });
                assert_eq!(bit(&signed[0], place), bit(&a, above.min(top)));
            }
        }
    }
}

#[test]
fn a_handler_may_divide_and_shift_between_any_two_instructions_of_the_same() {
    let body = format!(
        "{HOOKING}
        use core::hint::black_box;
        #[unsafe(link_section = \".handler\")]
        unsafe extern \"C\" fn handler(_: u16, _: u16) -> bool {{
            black_box((black_box(u64::MAX) / black_box(0x1_0001)) << black_box(9));
            false
        }}
        let [a, b] = [read(), read()].map(i128::from_le_bytes);
        hook(handler);
        write(&((a / b) << black_box(13)).to_le_bytes());"
    );
    let (a, b) = (i128::MIN + 12345, 0x1_0001_FFFF_i128);
    let input = [a, b].map(i128::to_le_bytes).concat();
    let run = simulate_interrupted(&kernel("interrupted", &body), &input, || 1);
    assert_eq!(run.outcome, Outcome::Value(0));
    assert_eq!(run.output, ((a / b) << 13).to_le_bytes());
    assert!(run.interrupts > 500, "{}", run.interrupts);
}
