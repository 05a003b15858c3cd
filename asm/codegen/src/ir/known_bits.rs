//! Which bits of a value can be set.

use super::{Binary, Function, Op, Value, mask};

const DEPTH: u32 = 5;

/// All bits up to the highest one of `number`.
fn smeared(number: u128) -> u128 {
    mask(128 - number.leading_zeros() as u16)
}

impl Function {
    /// The bits that may be 1, for values of up to 128 bits. It is also an upper bound.
    pub fn possible_ones(&self, value: Value) -> u128 {
        self.ones_within(value, DEPTH)
    }

    /// The most that a value can be, taken as unsigned.
    pub fn ceiling(&self, value: Value) -> u128 {
        self.possible_ones(value).min(self.ceilings.get(&value).copied().unwrap_or(u128::MAX))
    }

    /// Notes a bound that holds wherever the value is defined.
    pub fn set_ceiling(&mut self, value: Value, most: u128) {
        if !self.is_constant(value) {
            self.ceilings.insert(value, most.min(self.ceiling(value)));
        }
    }

    pub fn is_non_negative(&self, value: Value) -> bool {
        self[value].bits <= 128 && self.possible_ones(value) >> (self[value].bits - 1) == 0
    }

    fn ones_within(&self, value: Value, depth: u32) -> u128 {
        let inst = &self[value];
        let arg = |index: usize| self.ones_within(inst.args[index], depth - 1);
        let ones = match inst.op {
            Op::Const(number) => number,
            Op::Compare(_) => 1,
            _ if depth == 0 || inst.bits > 128 => u128::MAX,
            Op::Zext | Op::Trunc => arg(0),
            Op::High => arg(0) >> 8,
            Op::Pair => arg(0) | arg(1) << 8,
            Op::Select => arg(1) | arg(2),
            Op::Binary(Binary::And) => arg(0) & arg(1),
            Op::Binary(Binary::Or | Binary::Xor) => arg(0) | arg(1),
            Op::Binary(Binary::Add) => {
                let (left, right) = (arg(0), arg(1));
                smeared(left.saturating_add(right)) & !mask((left | right).trailing_zeros() as u16)
            }
            Op::Binary(Binary::Mul) => {
                let (left, right) = (arg(0), arg(1));
                smeared(left.saturating_mul(right))
                    & !mask((left.trailing_zeros() + right.trailing_zeros()) as u16)
            }
            Op::Binary(op @ (Binary::Shl | Binary::Shr)) => match self.number(inst.args[1]) {
                Some(count) => op.evaluate(arg(0), count, inst.bits),
                None if op == Binary::Shr => smeared(arg(0)),
                None => u128::MAX,
            },
            _ => u128::MAX,
        };
        ones & mask(inst.bits) & self.ceilings.get(&value).map_or(u128::MAX, |&most| smeared(most))
    }
}
