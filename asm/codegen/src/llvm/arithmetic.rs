//! LLVM's arithmetic and its integer intrinsics, at any width, in terms of the SSA form's few operations.
//!
//! `bits` is always LLVM's width; the values are as wide as its container.

use super::tokens::Parsed;
use super::types::container;
use crate::ir::Binary::{self, Add, And, Mul, Or, Rol, Sar, Shl, Shr, Sub, Xor};
use crate::ir::Predicate::{self, Eq, Ne, Sgt, Slt, Ugt, Ult};
use crate::ir::{Function, Op, Value, mask, words};
use crate::runtime::Runtime;

pub fn unknown(name: &str) -> String {
    format!("`{name}` is not supported")
}

/// Clears the container's spare bits.
pub fn wrap(f: &mut Function, value: Value, bits: u16) -> Value {
    match f[value].bits - bits {
        0 => value,
        _ if bits <= 128 => f.binary_by(And, value, mask(bits)),
        spare => shift_up_and_down(f, value, spare, Shr),
    }
}

/// Fills the container's spare bits with the sign.
pub fn sign_extend(f: &mut Function, value: Value, bits: u16) -> Value {
    if bits == 1 { f.negate(value) } else { shift_up_and_down(f, value, f[value].bits - bits, Sar) }
}

fn shift_up_and_down(f: &mut Function, value: Value, count: u16, down: Binary) -> Value {
    let raised = f.binary_by(Shl, value, count.into());
    f.binary_by(down, raised, count.into())
}

fn wrapping(f: &mut Function, op: Binary, left: Value, right: Value, bits: u16) -> Value {
    let result = f.binary(op, left, right);
    wrap(f, result, bits)
}

pub fn compare(
    f: &mut Function,
    predicate: Predicate,
    left: Value,
    right: Value,
    bits: u16,
) -> Value {
    let [left, right] = [left, right]
        .map(|value| if predicate.is_signed() { sign_extend(f, value, bits) } else { value });
    f.compare(predicate, left, right)
}

fn is_negative(f: &mut Function, value: Value, bits: u16) -> Value {
    let zero = f.int(0, container(bits));
    compare(f, Slt, value, zero, bits)
}

pub fn binary(
    f: &mut Function,
    opcode: &str,
    flags: &[&str],
    [left, right]: [Value; 2],
    bits: u16,
) -> Parsed<Value> {
    let (no, yes) = (f.int(0, 8), f.int(1, 8));
    Ok(match opcode {
        // Conditions stay in the forms that branches can take apart.
        "and" if bits == 1 => f.select(left, right, no),
        "or" if bits == 1 => f.select(left, yes, right),
        "xor" if bits == 1 && right == yes => f.compare(Eq, left, no),
        // An addition folds into addresses.
        "or" if bits == 16 && flags.contains(&"disjoint") && f.is_constant(right) => {
            f.binary(Add, left, right)
        }
        "and" => f.binary(And, left, right),
        "or" => f.binary(Or, left, right),
        "xor" => f.binary(Xor, left, right),
        "add" => wrapping(f, Add, left, right, bits),
        "sub" => wrapping(f, Sub, left, right, bits),
        "mul" => wrapping(f, Mul, left, right, bits),
        "shl" | "lshr" | "ashr" => {
            let count = if f[right].op == Op::Concat { f[right].args[0] } else { right };
            let count = f.resize(count, 8);
            match opcode {
                "shl" => {
                    let shifted = wrapping(f, Shl, left, count, bits);
                    if flags.contains(&"nuw") && f.as_binary(shifted, Shl) == Some((left, count)) {
                        f.exact.insert(shifted);
                    }
                    shifted
                }
                "lshr" => f.binary(Shr, left, count),
                _ => {
                    let extended = sign_extend(f, left, bits);
                    wrapping(f, Sar, extended, count, bits)
                }
            }
        }
        "udiv" | "urem" | "sdiv" | "srem" => {
            let signed = opcode.starts_with('s');
            let operands =
                [left, right].map(|value| if signed { sign_extend(f, value, bits) } else { value });
            let division = f.emit(Op::DivRem { signed }, &operands, 0);
            let result = f.part(
                division,
                if opcode.ends_with("rem") { words(bits) } else { 0 },
                container(bits),
            );
            wrap(f, result, bits)
        }
        _ => return Err(unknown(opcode)),
    })
}

/// `name` is what follows `llvm.`; `bits` is the width of the operands, `result_bits` of the result.
pub fn intrinsic(
    f: &mut Function,
    name: &str,
    args: &[Value],
    bits: u16,
    result_bits: u16,
) -> Parsed<Vec<Value>> {
    let parts: Vec<&str> = name.split('.').collect();
    let signed = name.starts_with('s');
    let (less, greater) = if signed { (Slt, Sgt) } else { (Ult, Ugt) };
    let value = match (&parts[..], args) {
        ([op, "with", "overflow", ..], &[left, right]) => {
            return Ok(overflowing(f, &op[1..], signed, left, right, bits).to_vec());
        }
        ([op @ ("uadd" | "usub" | "sadd" | "ssub"), "sat", ..], &[left, right]) => {
            let [result, overflow] = overflowing(f, &op[1..], signed, left, right, bits);
            let limit = if signed {
                let (least, most) = (
                    f.int(1 << (bits - 1), container(bits)),
                    f.int(mask(bits - 1), container(bits)),
                );
                let negative = is_negative(f, left, bits);
                f.select(negative, least, most)
            } else {
                f.int(if *op == "uadd" { mask(bits) } else { 0 }, container(bits))
            };
            f.select(overflow, limit, result)
        }
        ([op @ ("umin" | "umax" | "smin" | "smax"), ..], &[left, right]) => {
            let first =
                compare(f, if op.ends_with("min") { less } else { greater }, left, right, bits);
            f.select(first, left, right)
        }
        (["ucmp" | "scmp", ..], &[left, right]) => {
            let [above, below] =
                [greater, less].map(|predicate| compare(f, predicate, left, right, bits));
            let order = f.binary(Sub, above, below);
            let order = f.resize_signed(order, container(result_bits));
            wrap(f, order, result_bits)
        }
        (["abs", ..], &[value, _]) => {
            let (negative, negated) = (is_negative(f, value, bits), f.negate(value));
            let absolute = f.select(negative, negated, value);
            wrap(f, absolute, bits)
        }
        ([op @ ("fshl" | "fshr"), ..], &[high, low, count]) => {
            funnel(f, *op == "fshl", high, low, count, bits)
        }
        ([op @ ("bswap" | "bitreverse"), ..], &[value]) => reverse(f, *op == "bswap", value, bits),
        ([op @ ("ctpop" | "ctlz" | "cttz"), ..], &[value, ..]) => count_bits(f, op, value, bits),
        _ => return Err(unknown(&format!("llvm.{name}"))),
    };
    Ok(vec![value])
}

/// The wrapped result, and whether it differs from the true one.
fn overflowing(
    f: &mut Function,
    op: &str,
    signed: bool,
    left: Value,
    right: Value,
    bits: u16,
) -> [Value; 2] {
    if op == "mul" {
        let widen = |f: &mut Function, value| {
            let value = if signed { sign_extend(f, value, bits) } else { value };
            f.emit(if signed { Op::Sext } else { Op::Zext }, &[value], 2 * container(bits))
        };
        let (left, right) = (widen(f, left), widen(f, right));
        let product = f.binary(Mul, left, right);
        let result = f.resize(product, container(bits));
        let result = wrap(f, result, bits);
        let restored = widen(f, result);
        return [result, f.compare(Ne, product, restored)];
    }
    let result = wrapping(f, if op == "add" { Add } else { Sub }, left, right, bits);
    let overflow = match (op, signed) {
        ("add", false) => f.compare(Ult, result, left),
        (_, false) => f.compare(Ult, left, right),
        _ => {
            let sign_changed = f.binary(Xor, left, result);
            let could_not = f.binary(Xor, right, if op == "add" { result } else { left });
            let both = f.binary(And, sign_changed, could_not);
            is_negative(f, both, bits)
        }
    };
    [result, overflow]
}

/// Shifts `high:low` and keeps one half; with equal halves that is a rotation.
fn funnel(
    f: &mut Function,
    leftwards: bool,
    high: Value,
    low: Value,
    count: Value,
    bits: u16,
) -> Value {
    let count = if bits.is_power_of_two() {
        let byte = f.resize(count, 8);
        f.binary_by(And, byte, (bits - 1).into())
    } else if let Some(number) = f.number(count) {
        f.int(number % u128::from(bits), 8)
    } else {
        let width = f.int(bits.into(), container(bits));
        let division = f.emit(Op::DivRem { signed: false }, &[count, width], 0);
        let remainder = f.part(division, words(bits), container(bits));
        f.resize(remainder, 8)
    };
    let width = f.int(bits.into(), 8);
    let rest = f.binary(Sub, width, count);
    let (up, down) = if leftwards { (count, rest) } else { (rest, count) };
    if high == low && matches!(bits, 8 | 16) {
        return f.binary(Rol, high, up);
    }
    // Unlike LLVM's, our shifts may go the whole width, and then give zero.
    let (high, low) = (wrapping(f, Shl, high, up, bits), f.binary(Shr, low, down));
    f.binary(Or, high, low)
}

fn split(f: &mut Function, value: Value) -> Vec<Value> {
    (0..words(f[value].bits) as u16).map(|word| f.extract(value, word * 16, 16)).collect()
}

fn call_on_word(f: &mut Function, routine: Runtime, word: Value) -> Value {
    let call = f.call_runtime(routine, &[word]);
    f.part(call, 0, 16)
}

fn reverse(f: &mut Function, bytes_only: bool, value: Value, bits: u16) -> Value {
    let turn = |f: &mut Function, word| {
        if bytes_only {
            f.binary_by(Rol, word, 8)
        } else {
            call_on_word(f, Runtime::ReverseBits, word)
        }
    };
    let turned: Vec<Value> = split(f, value).into_iter().rev().map(|word| turn(f, word)).collect();
    let width = turned.len() as u16 * 16;
    let whole = if width == 16 { turned[0] } else { f.emit(Op::Concat, &turned, width) };
    f.extract(whole, width - bits, container(bits))
}

fn count_bits(f: &mut Function, op: &str, value: Value, bits: u16) -> Value {
    let mut words = split(f, value);
    let spare = words.len() as u16 * 16 - bits;
    let count = if op == "ctpop" {
        let zero = f.int(0, 16);
        words.into_iter().fold(zero, |sum, word| {
            let ones = call_on_word(f, Runtime::CountOnes, word);
            f.binary(Add, sum, ones)
        })
    } else {
        if op == "ctlz" {
            words.reverse();
        } else if let Some(top) = words.last_mut().filter(|_| spare > 0) {
            *top = f.binary_by(Or, *top, 1 << (16 - spare));
        }
        // Find the first word that is not zero, and the bits that come before it.
        let last = words.len() - 1;
        let (mut found, mut passed) = (words[last], f.int(last as u128 * 16, 16));
        for (index, &word) in words[..last].iter().enumerate().rev() {
            let (here, before) = (f.compare_with(Ne, word, 0), f.int(index as u128 * 16, 16));
            (found, passed) = (f.select(here, word, found), f.select(here, before, passed));
        }
        let zeros = call_on_word(
            f,
            if op == "ctlz" { Runtime::LeadingZeros } else { Runtime::TrailingZeros },
            found,
        );
        let total = f.binary(Add, zeros, passed);
        f.binary_by(Sub, total, if op == "ctlz" { spare.into() } else { 0 })
    };
    f.resize(count, container(bits))
}
