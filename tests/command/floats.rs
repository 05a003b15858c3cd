//! The floating-point functions that only unstable Rust has without `std`.

use std::process::Command;

use pilota_simulator::sim::{CLOCKS_PER_SECOND, Dos, Machine};
use pilota_tests::{Drive, Result};

use crate::{PILOTA, outcome};

const PROGRAM: &str = r#"#![no_std]
#![feature(core_float_math, float_minimum_maximum)]
use core::{fmt::Write, hint::black_box};
pilota::entry!(run);

macro_rules! show {
    ($float:ident) => {
        for x in black_box::<[$float; 4]>([2.5, -0.3, 1234.567, 1e20]) {
            use core::$float::math::*;
            let (whole, powers) = ([floor(x), ceil(x), trunc(x), round(x), round_ties_even(x)], [sqrt(x.abs()), powi(x, black_box(-3))]);
            let others = [mul_add(x, 1.0 / x, -1.0), x.minimum(1.0), x.maximum(1.0)];
            for result in whole.iter().chain(&powers).chain(&others) {
                writeln!(pilota::dos::console::Stdout, "{:x}", result.to_bits()).unwrap();
            }
        }
    };
}

fn run() -> u8 {
    show!(f32);
    show!(f64);
    0
}
"#;

macro_rules! on_host {
    ($float:ident) => {
        std::hint::black_box::<[$float; 4]>([2.5, -0.3, 1234.567, 1e20]).into_iter().flat_map(|x| {
            let whole = [x.floor(), x.ceil(), x.trunc(), x.round(), x.round_ties_even()];
            let powers = [x.abs().sqrt(), 1.0 / (x * (x * x))];
            let others = [x.mul_add(1.0 / x, -1.0), x.min(1.0), x.max(1.0)];
            [&whole[..], &powers, &others]
                .concat()
                .into_iter()
                .map(|it| format!("{:x}", it.to_bits()))
        })
    };
}

#[test]
fn rounding_roots_and_powers_give_the_hosts_bits() -> Result {
    let folder = Drive::new()?;
    folder.write("math.rs", PROGRAM)?;
    let mut build = Command::new(PILOTA);
    build.args(["build", "math.rs"]).current_dir(folder.path()).env("RUSTC_BOOTSTRAP", "1");
    outcome(&mut build)?.assert(0, "MATH.COM: ");
    let mut machine = Machine::program(&folder.read("MATH.COM")?, Dos::default());
    assert_eq!(machine.run(60 * CLOCKS_PER_SECOND), Ok(0));
    let expected: Vec<String> = on_host!(f32).chain(on_host!(f64)).collect();
    assert_eq!(machine.dos.text().lines().collect::<Vec<_>>(), expected);
    Ok(())
}
