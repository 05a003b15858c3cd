//! Arithmetic on numbers of several words, lowest word first. Words known to be zero cost nothing.

use crate::goal::Goal;
use crate::ir::Binary::{self, Add, Mul, Or, Sar, Shl, Shr, Xor};
use crate::ir::{Function, Op, Predicate, Value};
use crate::runtime::Runtime;

fn is_zero(f: &Function, word: Value) -> bool {
    f.number(word) == Some(0)
}

fn significant(f: &Function, number: &[Value]) -> usize {
    number.iter().rposition(|&word| !is_zero(f, word)).map_or(1, |top| top + 1)
}

/// A word of copies of the sign bit.
pub fn sign_of(f: &mut Function, number: &[Value]) -> Value {
    f.binary_by(Sar, number[number.len() - 1], 15)
}

pub fn load(f: &mut Function, address: Value, count: usize, volatile: bool) -> Vec<Value> {
    let word = |index: usize| {
        let address = f.offset(address, 2 * index);
        f.emit(Op::Load { volatile }, &[address], 16)
    };
    (0..count).map(word).collect()
}

pub fn store(f: &mut Function, number: &[Value], address: Value, volatile: bool) {
    for (index, &word) in number.iter().enumerate() {
        let address = f.offset(address, 2 * index);
        f.emit(Op::Store { volatile }, &[word, address], 0);
    }
}

/// Calls a routine that works in the shim's buffer, and reads back so many numbers.
fn in_memory(
    f: &mut Function,
    routine: Runtime,
    operands: &[&[Value]],
    count: Option<Value>,
    results: u16,
) -> Vec<Value> {
    let place = |f: &mut Function, index: u16| {
        f.constant(Op::Address(Runtime::WideOperands.symbol(), index * Runtime::WIDE_STRIDE), 16)
    };
    for (index, operand) in (0..).zip(operands) {
        let address = place(f, index);
        store(f, operand, address, false);
    }
    let words = operands[0].len();
    let args: Vec<Value> = [f.int(words as u128, 16)]
        .into_iter()
        .chain(count.map(|count| f.resize(count, 16)))
        .collect();
    f.call_runtime(routine, &args);
    let result = |index| {
        let address = place(f, index);
        load(f, address, words, false)
    };
    (0..results).flat_map(result).collect()
}

pub fn add_or_subtract(
    f: &mut Function,
    op: Binary,
    left: &[Value],
    right: &[Value],
) -> Vec<Value> {
    // The carry starts at the first word that can make one.
    let carries =
        |index: &usize| !is_zero(f, right[*index]) && (op != Add || !is_zero(f, left[*index]));
    let top = left.len() - 1;
    let start = (0..top).find(carries).unwrap_or(top);
    let plain = if start == top { top + 1 } else { start };
    let mut result: Vec<Value> =
        (0..plain).map(|index| f.binary(op, left[index], right[index])).collect();
    if start < top {
        let chain = f.emit(Op::Chain(op), &[&left[start..], &right[start..]].concat(), 0);
        result.extend(f.parts(chain, left.len() - start));
    }
    result
}

pub fn compare(f: &mut Function, predicate: Predicate, left: &[Value], right: &[Value]) -> Value {
    if predicate.is_equality() {
        let zero = f.int(0, 16);
        let differences = left.iter().zip(right).fold(zero, |any, (&left, &right)| {
            let difference = f.binary(Xor, left, right);
            f.binary(Or, any, difference)
        });
        return f.compare(predicate, differences, zero);
    }
    let top = left.len() - 1;
    let is_full = |word: Value| f.number(word) == Some(0xFFFF);
    match (predicate.needs_only_borrow(), left, right) {
        (_, &[left], &[right]) => f.compare(predicate, left, right),
        _ if left[top] == right[top] => {
            compare(f, predicate.unsigned(), &left[..top], &right[..top])
        }
        (true, ..) if is_zero(f, right[0]) => compare(f, predicate, &left[1..], &right[1..]),
        (false, ..) if is_full(right[0]) => compare(f, predicate, &left[1..], &right[1..]),
        (true, ..) => f.emit(Op::Compare(predicate), &[left, right].concat(), 8),
        // `x > n` is `x >= n + 1`, which keeps the constant on the right.
        (false, ..) if f.number(right[0]).is_some() => {
            let next = [&[f.binary_by(Add, right[0], 1)], &right[1..]].concat();
            compare(f, predicate.swapped().negated(), left, &next)
        }
        (false, ..) => compare(f, predicate.swapped(), right, left),
    }
}

pub fn multiply(f: &mut Function, left: &[Value], right: &[Value]) -> Vec<Value> {
    let count = left.len();
    let is_signed_word = |f: &mut Function, number: &[Value]| {
        number[1] == sign_of(f, &number[..1]) || is_sign_of(f, number[1], number[0])
    };
    if count == 2 && is_signed_word(f, left) && is_signed_word(f, right) {
        let product = f.emit(Op::LongMul { signed: true }, &[left[0], right[0]], 0);
        return f.parts(product, 2);
    }
    let pairs = (0..count).flat_map(|i| (0..count - i).map(move |j| (i, j)));
    let terms: Vec<(usize, usize)> =
        pairs.filter(|&(i, j)| !is_zero(f, left[i]) && !is_zero(f, right[j])).collect();
    if terms.len() > if f.goal == Goal::Speed { 10 } else { 4 } {
        // The routine skips the zero words of its first operand.
        let mut factors = [left, right];
        factors.sort_by_key(|factor| significant(f, factor));
        return in_memory(f, Runtime::WideMultiply, &factors, None, 1);
    }
    let zero = f.int(0, 16);
    let mut sum = vec![zero; count];
    // The top word's products come first, so that the long one can leave the result in DX:AX.
    for (i, j) in terms.into_iter().rev() {
        let mut term = vec![zero; count];
        if i + j + 1 == count || [left[i], right[j]].iter().any(|&word| f.number(word) == Some(1)) {
            term[i + j] = f.binary(Mul, left[i], right[j]);
        } else {
            let product = f.emit(Op::LongMul { signed: false }, &[left[i], right[j]], 0);
            term.splice(i + j..i + j + 2, f.parts(product, 2));
        }
        sum = add_or_subtract(f, Add, &term, &sum);
    }
    sum
}

fn is_sign_of(f: &Function, sign: Value, word: Value) -> bool {
    f.as_binary_by(sign, Sar) == Some((word, 15))
}

/// The quotient's words, then the remainder's. Bytes and single words come here too.
pub fn divide(f: &mut Function, signed: bool, dividend: &[Value], divisor: &[Value]) -> Vec<Value> {
    let (count, bits) = (dividend.len(), f[dividend[0]].bits);
    if signed && count == 1 {
        let [low, divisor] = [dividend[0], divisor[0]].map(|value| f.resize_signed(value, 16));
        // The 8086's `idiv` traps on a quotient of -32768, which a divisor of 1 can give.
        let division = if bits == 8 || f.number(divisor).is_some_and(|divisor| divisor != 1) {
            let high = sign_of(f, &[low]);
            f.emit(Op::Divide { signed }, &[low, high, divisor], 0)
        } else {
            f.call_runtime(Runtime::DivideSigned16, &[low, divisor])
        };
        return f.parts(division, 2).into_iter().map(|result| f.resize(result, bits)).collect();
    }
    if !signed && significant(f, divisor) == 1 {
        let zero = f.int(0, bits);
        let (mut results, mut remainder) = (vec![zero; 2 * count], zero);
        for word in (0..significant(f, dividend)).rev() {
            (results[word], remainder) = divide_word(f, dividend[word], remainder, divisor[0]);
        }
        results[count] = remainder;
        return results;
    }
    if count == 2 {
        let call = f.call_runtime(
            if signed { Runtime::DivideSigned32 } else { Runtime::Divide32 },
            &[dividend, divisor].concat(),
        );
        return f.parts(call, 4);
    }
    in_memory(
        f,
        if signed { Runtime::WideDivideSigned } else { Runtime::WideDivide },
        &[dividend, divisor],
        None,
        2,
    )
}

/// One step of a long division, with the processor's narrowest division that will do, if any.
fn divide_word(f: &mut Function, low: Value, high: Value, divisor: Value) -> (Value, Value) {
    let bits = f[low].bits;
    let (most, least_divisor) =
        (f.ceiling(high) << bits | f.ceiling(low), f.number(divisor).unwrap_or(1).max(1));
    if most < least_divisor {
        return (f.int(0, bits), low);
    }
    let fits_bytes = bits == 16
        && f.goal == Goal::Speed
        && f.ceiling(divisor) < 256
        && most / least_divisor < 256;
    let (operands, width) = if fits_bytes {
        ([f.resize(low, 8), f.high(low), f.resize(divisor, 8)], 8)
    } else {
        ([low, high, divisor], bits)
    };
    let division = f.emit(Op::Divide { signed: false }, &operands, 0);
    let ceilings = [most / least_divisor, f.ceiling(divisor).saturating_sub(1)];
    let [quotient, remainder] = [0, 1].map(|word| {
        let part = f.part(division, word, width);
        f.set_ceiling(part, ceilings[word]);
        let result = f.resize(part, bits);
        f.set_ceiling(result, ceilings[word]);
        result
    });
    (quotient, remainder)
}

pub fn shift(f: &mut Function, op: Binary, number: &[Value], count: Value) -> Vec<Value> {
    let routine = |choices: [Runtime; 3]| choices[usize::from(op != Shl) + usize::from(op == Sar)];
    match f.number(count) {
        Some(count) => shift_by(f, op, number, count as usize),
        None if number.len() == 2 => {
            let routine =
                routine([Runtime::ShiftLeft32, Runtime::ShiftRight32, Runtime::ShiftRightSigned32]);
            let call = f.call_runtime(routine, &[number[0], number[1], count]);
            f.parts(call, 2)
        }
        None => {
            let routine = routine([
                Runtime::WideShiftLeft,
                Runtime::WideShiftRight,
                Runtime::WideShiftRightSigned,
            ]);
            in_memory(f, routine, &[number], Some(count), 1)
        }
    }
}

/// Moves whole words, then a byte, then bits.
fn shift_by(f: &mut Function, op: Binary, number: &[Value], count: usize) -> Vec<Value> {
    let filler = if op == Sar { sign_of(f, number) } else { f.int(0, 16) };
    let dropped = (count / 16).min(number.len());
    let mut kept = if op == Shl {
        number[..number.len() - dropped].to_vec()
    } else {
        number[dropped..].to_vec()
    };
    // Words of zero on the side that the bits come from stay zero.
    while op == Shr && kept.last().is_some_and(|&top| is_zero(f, top)) {
        kept.pop();
    }
    let mut bits = count % 16;
    if kept.len() > 1 && (8..=12).contains(&bits) {
        kept = funnel(f, op, &kept, 8);
        bits -= 8;
    }
    if kept.len() > 1 && bits <= 4 {
        for _ in 0..bits {
            let chain = f.emit(Op::Chain(op), &kept, 0);
            kept = f.parts(chain, kept.len());
        }
    } else {
        kept = funnel(f, op, &kept, bits as u128);
    }
    let fillers = vec![filler; number.len() - kept.len()];
    if op == Shl { [fillers, kept].concat() } else { [kept, fillers].concat() }
}

/// Shifts each word, and brings in the bits from its neighbour.
fn funnel(f: &mut Function, op: Binary, number: &[Value], count: u128) -> Vec<Value> {
    let word = |index: usize| {
        let neighbour = if op == Shl {
            index.checked_sub(1).map(|below| &number[below])
        } else {
            number.get(index + 1)
        };
        let Some(&neighbour) = neighbour else { return f.binary_by(op, number[index], count) };
        let (own, other) = if op == Shl { (Shl, Shr) } else { (Shr, Shl) };
        let (own, other) =
            (f.binary_by(own, number[index], count), f.binary_by(other, neighbour, 16 - count));
        f.binary(Or, own, other)
    };
    (0..number.len()).map(word).collect()
}
