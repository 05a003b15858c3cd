//! Replaces multiplication and division by constants with shifts, where that serves the goal.
//!
//! `mul` takes about 125 clocks and `idiv` 175; a shift or an addition takes 8.

use crate::goal::Goal;
use crate::ir::{Binary, Function, Op, Value, signed};

/// LLVM has dealt with unsigned powers of two; signed ones must round towards zero.
pub fn divide_by_shifting(f: &mut Function) {
    f.rewrite(&f.graph(), |f, _, inst| {
        let (Op::Part(word), &[division]) = (f[inst].op, &f[inst].args[..]) else { return None };
        let (Op::DivRem { signed: true }, &[dividend, divisor]) =
            (f[division].op, &f[division].args[..])
        else {
            return None;
        };
        let bits = f[dividend].bits;
        let divisor = f
            .number(divisor)
            .filter(|&divisor| divisor.is_power_of_two() && signed(divisor, bits) > 0)?;
        if f.goal == Goal::Size && bits == 16 && divisor > 2 {
            return None;
        }
        let sign = f.binary_by(Binary::Sar, dividend, (bits - 1).into());
        let rounded = if divisor == 2 {
            f.binary(Binary::Sub, dividend, sign)
        } else {
            let bias = f.binary_by(Binary::And, sign, divisor - 1);
            f.binary(Binary::Add, dividend, bias)
        };
        if word == 0 {
            return Some(f.binary_by(Binary::Sar, rounded, divisor.ilog2().into()));
        }
        let multiple = f.binary_by(Binary::And, rounded, divisor.wrapping_neg());
        Some(f.binary(Binary::Sub, dividend, multiple))
    });
}

/// `x / 1000` is `x / 100 / 10`, which is cheaper where `x / 100` is at hand: the divisor may then fit
/// a word, and the division may be one that a remainder needs anyway.
pub fn divide_in_steps(f: &mut Function) {
    let graph = f.graph();
    let mut known: Vec<(usize, Value, u128, Value)> = Vec::new();
    f.rewrite(&graph, |f, block, inst| {
        let (Op::Part(0), &[division]) = (f[inst].op, &f[inst].args[..]) else { return None };
        let (op @ Op::DivRem { signed: false }, &[dividend, divisor]) =
            (f[division].op, &f[division].args[..])
        else {
            return None;
        };
        let (divisor, bits) = (f.number(divisor).filter(|&divisor| divisor > 0)?, f[inst].bits);
        let helps = |&&(home, of, by, _): &&(usize, Value, u128, Value)| {
            of == dividend
                && by < divisor
                && divisor.is_multiple_of(by)
                && graph.dominates(home, block)
        };
        let stepped = known.iter().filter(helps).max_by_key(|earlier| earlier.2).map(
            |&(.., by, quotient)| {
                let rest = f.int(divisor / by, bits);
                let division = f.emit(op, &[quotient, rest], 0);
                f.part(division, 0, bits)
            },
        );
        known.push((block, dividend, divisor, stepped.unwrap_or(inst)));
        stepped
    });
}

pub fn multiply_by_shifting(f: &mut Function) {
    let graph = f.graph();
    f.rewrite(&graph, |f, block, inst| {
        let (value, factor) = f.as_binary_by(inst, Binary::Mul)?;
        let short = f[inst].bits == 8 || factor < 256 && f.possible_ones(value) < 256;
        let most_steps = match f.goal {
            Goal::Size if graph.loop_of[block].is_none() => 2,
            Goal::Size => 3,
            Goal::Speed if short => 8,
            Goal::Speed => 14,
        };
        let plan = plan(signed(factor, f[inst].bits) as i32, most_steps)?;
        Some(plan.into_iter().fold(value, |product, step| apply(f, step, product, value)))
    });
}

#[derive(Clone, Copy)]
enum Step {
    Shift(u32),
    Add,
    Subtract,
    Negate,
}

fn apply(f: &mut Function, step: Step, product: Value, value: Value) -> Value {
    match step {
        Step::Shift(count) => f.binary_by(Binary::Shl, product, count.into()),
        Step::Add => f.binary(Binary::Add, product, value),
        Step::Subtract => f.binary(Binary::Sub, product, value),
        Step::Negate => f.negate(product),
    }
}

fn instructions(plan: &[Step]) -> u32 {
    let cost = |step: &Step| match *step {
        Step::Shift(count) if count >= 8 => count - 6,
        Step::Shift(count) => count,
        _ => 1,
    };
    plan.iter().map(cost).sum()
}

/// The shortest way from a value to `factor` times it, within so many instructions.
fn plan(factor: i32, budget: u32) -> Option<Vec<Step>> {
    let zeros = factor.trailing_zeros();
    let last_steps = match factor {
        0 => return None,
        1 => return Some(Vec::new()),
        ..0 => vec![(-factor, Step::Negate)],
        _ if zeros > 0 => vec![(factor >> zeros, Step::Shift(zeros))],
        _ => vec![(factor - 1, Step::Add), (factor + 1, Step::Subtract)],
    };
    let complete = |(before, step): (i32, Step)| {
        Some([plan(before, budget.checked_sub(instructions(&[step]))?)?, vec![step]].concat())
    };
    last_steps.into_iter().filter_map(complete).min_by_key(|plan| instructions(plan))
}
