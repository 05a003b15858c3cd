//! Constant folding and algebra: each rule returns a simpler value that equals the instruction.

use super::Binary::{self, Add, And, Mul, Or, Rol, Sar, Shl, Shr, Sub, Xor};
use super::Predicate::{self, Eq, Ne, Sge, Sgt, Sle, Slt};
use super::{Function, Op, Value, mask, signed, words};

impl Function {
    pub fn fold(&mut self, op: Op, args: &[Value], bits: u16) -> Option<Value> {
        if matches!(op, Op::Zext | Op::Sext | Op::Trunc) && self[args[0]].bits == bits {
            return Some(args[0]);
        }
        if bits > 128 || args.iter().any(|&arg| self[arg].bits > 128) {
            return None;
        }
        match (op, args) {
            (Op::Binary(op), &[left, right]) => self.fold_binary(op, left, right, bits),
            (Op::Compare(predicate), &[left, right]) => self.fold_compare(predicate, left, right),
            (Op::Select, &[condition, then, otherwise]) => {
                self.fold_select(condition, then, otherwise)
            }
            (Op::Zext | Op::Sext | Op::Trunc | Op::High, &[value])
                if self[value].op == Op::Undefined =>
            {
                Some(if bits < self[value].bits {
                    self.constant(Op::Undefined, bits)
                } else {
                    self.int(0, bits)
                })
            }
            (Op::Trunc, &[value]) => self.fold_trunc(value, bits),
            (Op::Zext, &[value]) => match self.number(value) {
                Some(number) => Some(self.int(number, bits)),
                None if bits == 16 => {
                    let zero = self.int(0, 8);
                    Some(self.pair(value, zero))
                }
                None => None,
            },
            (Op::Sext, &[value]) => {
                Some(self.int(signed(self.number(value)?, self[value].bits) as u128, bits))
            }
            (Op::High, &[word]) if self[word].op == Op::Pair => Some(self[word].args[1]),
            (Op::High, &[word]) => match self.number(word) {
                Some(number) => Some(self.int(number >> 8, 8)),
                None => (self.possible_ones(word) < 256).then(|| self.int(0, 8)),
            },
            (Op::Pair, &[low, high]) => self.fold_pair(low, high),
            (Op::Check(_), &[failed]) if self.number(failed) == Some(0) => Some(self.nothing()),
            (Op::Store { volatile: false }, &[value, ..]) if self[value].op == Op::Undefined => {
                Some(self.nothing())
            }
            (Op::Fill | Op::Copy(_), &[_, count, _]) if self.number(count) == Some(0) => {
                Some(self.nothing())
            }
            _ => None,
        }
    }

    fn fold_binary(&mut self, op: Binary, left: Value, right: Value, bits: u16) -> Option<Value> {
        let fixedness =
            |value| u8::from(self.is_constant(value)) + u8::from(self.number(value).is_some());
        if op.commutes() && fixedness(left) > fixedness(right) {
            return Some(self.binary(op, right, left));
        }
        if let Some(number) = self.number(right) {
            return self.fold_binary_by(op, left, number, bits);
        }
        match (op, self[left].op, self[right].op) {
            (Sub | Xor, ..) if left == right => Some(self.int(0, bits)),
            (And | Or, ..) if left == right => Some(left),
            (Shl | Shr | Sar | Rol, Op::Const(0), _) => Some(left),
            (Sub, Op::Address(a, from), Op::Address(b, to)) if a == b => {
                Some(self.int(from.wrapping_sub(to).into(), 16))
            }
            (Sub, Op::Local(a, from), Op::Local(b, to)) if a == b => {
                Some(self.int(from.wrapping_sub(to).into(), 16))
            }
            (Or | Xor | Add, Op::Pair, Op::Pair) => {
                let (a, b) = (&self[left].args, &self[right].args);
                let is_zero = |value| self.number(value) == Some(0);
                let (low, high) = [(a, b), (b, a)]
                    .into_iter()
                    .find(|(low, high)| is_zero(low[1]) && is_zero(high[0]))?;
                Some(self.pair(low[0], high[1]))
            }
            (Add | Sub, ..) => self.remainder(op, left, right, bits).or_else(|| {
                match self.as_binary(left, Add)? {
                    (a, b) | (b, a) if op == Sub && a == right => Some(b),
                    _ => None,
                }
            }),
            _ => None,
        }
    }

    fn fold_binary_by(
        &mut self,
        op: Binary,
        left: Value,
        number: u128,
        bits: u16,
    ) -> Option<Value> {
        let inner = self.as_binary(left, op);
        match (op, self[left].op) {
            (_, Op::Const(known)) => Some(self.int(op.evaluate(known, number, bits), bits)),
            (Mul | And, _) if number == 0 => Some(self.int(0, bits)),
            _ if number == 0 => Some(left),
            (Sub, _) => Some(self.binary_by(Add, left, number.wrapping_neg())),
            (Add, Op::Address(symbol, at)) => {
                Some(self.constant(Op::Address(symbol, at.wrapping_add(number as u16)), 16))
            }
            (Add, Op::Local(local, at)) => {
                Some(self.constant(Op::Local(local, at.wrapping_add(number as u16)), 16))
            }
            (Add | And | Or | Xor, _)
                if inner.is_some_and(|(_, b)| {
                    self.number(b).is_some() || op == Add && self.is_constant(b)
                }) =>
            {
                let (value, constant) = inner?;
                let combined = self.binary_by(op, constant, number);
                Some(self.binary(op, value, combined))
            }
            (Mul, _) if number.is_power_of_two() => {
                Some(self.binary_by(Shl, left, number.ilog2().into()))
            }
            (And, _) if self.possible_ones(left) & !number == 0 => Some(left),
            (And, _) if self.possible_ones(left) & number == 0 => Some(self.int(0, bits)),
            (Or, _) if number == mask(bits) => Some(self.int(number, bits)),
            (Shl | Shr, _) if number >= bits.into() => Some(self.int(0, bits)),
            (Sar, _) if self.is_non_negative(left) => Some(self.binary_by(Shr, left, number)),
            (Sar, _) if number >= bits.into() => Some(self.binary_by(Sar, left, (bits - 1).into())),
            (Sar, Op::Binary(Sar)) => {
                let (value, first) = self.as_binary_by(left, Sar)?;
                Some(self.binary_by(Sar, value, (first + number).min(127)))
            }
            (Shr, Op::Binary(Shl)) => {
                let (value, _) =
                    self.as_binary_by(left, Shl).filter(|&(_, count)| count == number)?;
                Some(self.binary_by(And, value, mask(bits) >> number))
            }
            (Shl, Op::Binary(Shr))
                if let Some((value, down)) = self.as_binary_by(left, Shr)
                    && down == number =>
            {
                Some(self.binary_by(And, value, mask(bits) << number))
            }
            (Shl, Op::Pair)
                if number < 8
                    && self.possible_ones(left) << number < 256
                    && self[self[left].args[0]].op == Op::Binary(Shr) =>
            {
                let byte = self.binary_by(Shl, self[left].args[0], number);
                Some(self.resize(byte, 16))
            }
            (Shl | Shr | Sar | Rol, _) if bits == 16 && number >= 8 => {
                self.shift_by_bytes(op, left, number)
            }
            _ => None,
        }
    }

    /// Moving a byte register is far quicker than eight shifts.
    fn shift_by_bytes(&mut self, op: Binary, word: Value, count: u128) -> Option<Value> {
        if op == Sar && count == 15 || op == Rol && count != 8 {
            return None;
        }
        let byte = if op == Shl { self.resize(word, 8) } else { self.high(word) };
        let shifted = self.binary_by(op, byte, count - 8);
        let other = if op == Rol { self.resize(word, 8) } else { self.int(0, 8) };
        Some(match op {
            Shl => self.pair(other, shifted),
            Sar => self.resize_signed(shifted, 16),
            _ => self.pair(shifted, other),
        })
    }

    /// LLVM takes a remainder to be dearer than `x - x / d * d`; the 8086 gives it free with the quotient.
    fn remainder(&mut self, op: Binary, left: Value, right: Value, bits: u16) -> Option<Value> {
        let untruncated =
            |value: Value| if self[value].op == Op::Trunc { self[value].args[0] } else { value };
        let division_in = |dividend: Value, product: Value| {
            let (a, b) = self.as_binary(untruncated(product), Mul)?;
            let (quotient, factor) =
                if self[untruncated(a)].op == Op::Part(0) { (a, b) } else { (b, a) };
            let quotient = &self[untruncated(quotient)];
            let division = *quotient.args.first().filter(|_| quotient.op == Op::Part(0))?;
            let (Op::DivRem { .. }, &[x, divisor]) = (self[division].op, &self[division].args[..])
            else {
                return None;
            };
            let cancels = match (self.number(factor), self.number(divisor)) {
                (Some(factor), Some(divisor)) => op.evaluate(divisor, factor, bits) == 0,
                _ => op == Sub && untruncated(factor) == untruncated(divisor),
            };
            (cancels && untruncated(x) == untruncated(dividend))
                .then_some((division, quotient.bits))
        };
        let (division, width) =
            division_in(left, right).or_else(|| division_in(right, left).filter(|_| op == Add))?;
        let remainder = self.part(division, words(width), width);
        Some(self.resize(remainder, bits))
    }

    fn fold_trunc(&mut self, value: Value, bits: u16) -> Option<Value> {
        let first = self[value].args.first().copied();
        match self[value].op {
            Op::Const(number) => Some(self.int(number, bits)),
            Op::Pair => first,
            Op::Zext | Op::Trunc => Some(self.resize(first?, bits)),
            Op::Sext => Some(self.resize_signed(first?, bits)),
            Op::Binary(op @ (Add | Sub)) => self.remainder(op, first?, self[value].args[1], bits),
            _ => None,
        }
    }

    fn fold_pair(&mut self, low: Value, high: Value) -> Option<Value> {
        match (self[low].op, self[high].op) {
            (Op::Const(low), Op::Const(high)) => Some(self.int(high << 8 | low, 16)),
            (Op::Trunc, Op::High) if self[low].args == self[high].args => Some(self[low].args[0]),
            (Op::Trunc, Op::Const(0)) => Some(self[low].args[0])
                .filter(|&word| self[word].bits == 16 && self.possible_ones(word) < 256),
            _ => None,
        }
    }

    fn fold_select(&mut self, condition: Value, then: Value, otherwise: Value) -> Option<Value> {
        match (self[condition].op, self[then].op, self[otherwise].op) {
            (Op::Const(0), ..) | (_, Op::Undefined, _) => Some(otherwise),
            (Op::Const(_), ..) | (.., Op::Undefined) => Some(then),
            _ if then == otherwise => Some(then),
            (Op::Compare(_), Op::Const(1), Op::Const(0)) if self[then].bits == 8 => Some(condition),
            _ => None,
        }
    }

    fn fold_compare(&mut self, predicate: Predicate, left: Value, right: Value) -> Option<Value> {
        let bits = self[left].bits;
        if self.is_constant(left) && !self.is_constant(right) {
            return Some(self.compare(predicate.swapped(), right, left));
        }
        let decided = match (self[left].op, self[right].op) {
            (Op::Const(a), Op::Const(b)) => Some(predicate.holds(a, b, bits)),
            (Op::Address(a, x), Op::Address(b, y)) if a == b && predicate.is_equality() => {
                Some(predicate.holds(x.into(), y.into(), bits))
            }
            _ if left == right => Some(predicate.holds(0, 0, bits)),
            (_, Op::Const(limit)) if !predicate.is_signed() || self.is_non_negative(left) => {
                let most = self.possible_ones(left);
                let (at_least, at_most) =
                    (predicate.holds(0, limit, bits), predicate.holds(most, limit, bits));
                (at_least == at_most && (limit > most || !predicate.is_equality()))
                    .then_some(at_most)
            }
            _ => None,
        };
        if let Some(truth) = decided {
            return Some(self.int(truth.into(), 8));
        }
        if let (Some(left), Some(right)) = (self.as_byte(left), self.as_byte(right)) {
            return Some(self.compare(predicate.unsigned(), left, right));
        }
        match (predicate, self[left].op, self.number(right)?) {
            (Sgt, _, limit) if limit == mask(bits) => Some(self.compare_with(Sge, left, 0)),
            (Sle, _, limit) if limit == mask(bits) => Some(self.compare_with(Slt, left, 0)),
            (Ne, Op::Compare(_), 0) => Some(left),
            (Eq, Op::Compare(inner), 0) => {
                Some(self.emit(Op::Compare(inner.negated()), &self[left].args.clone(), 8))
            }
            _ => None,
        }
    }

    /// The byte that a word is the zero-extension of.
    fn as_byte(&mut self, word: Value) -> Option<Value> {
        match self[word].op {
            Op::Const(number) if self[word].bits == 16 && number < 256 => Some(self.int(number, 8)),
            Op::Pair if self.number(self[word].args[1]) == Some(0) => Some(self[word].args[0]),
            _ => None,
        }
    }
}
