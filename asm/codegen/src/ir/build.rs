//! Making instructions. Each is folded as it is made, so callers need no special cases for constants.

use super::{Binary, Function, Inst, Op, Predicate, Value, mask};
use crate::runtime::Runtime;

impl Function {
    /// A value in no block: a parameter, or an instruction that the caller will place.
    pub fn add_value(&mut self, op: Op, args: &[Value], bits: u16) -> Value {
        self.values.push(Inst { op, args: args.to_vec(), bits });
        self.values.len() - 1
    }

    pub fn add_param(&mut self, block: usize, bits: u16) -> Value {
        let param = self.add_value(Op::Param, &[], bits);
        self.blocks[block].params.push(param);
        param
    }

    /// The one value for a number, an address or `Undefined`.
    pub fn constant(&mut self, op: Op, bits: u16) -> Value {
        if let Some(&known) = self.constants.get(&(op, bits)) {
            return known;
        }
        let value = self.add_value(op, &[], bits);
        self.constants.insert((op, bits), value);
        value
    }

    pub fn int(&mut self, number: u128, bits: u16) -> Value {
        self.constant(Op::Const(number & mask(bits)), bits)
    }

    pub fn emit(&mut self, op: Op, args: &[Value], bits: u16) -> Value {
        self.fold(op, args, bits).unwrap_or_else(|| {
            let value = self.add_value(op, args, bits);
            self.pending.push(value);
            value
        })
    }

    /// Appends what has been emitted to a block.
    pub fn flush_into(&mut self, block: usize) {
        self.blocks[block].insts.append(&mut self.pending);
    }

    pub fn binary(&mut self, op: Binary, left: Value, right: Value) -> Value {
        self.emit(Op::Binary(op), &[left, right], self[left].bits)
    }

    pub fn binary_by(&mut self, op: Binary, left: Value, number: u128) -> Value {
        let right = self.int(number, if op.is_shift() { 8 } else { self[left].bits });
        self.binary(op, left, right)
    }

    pub fn negate(&mut self, value: Value) -> Value {
        let zero = self.int(0, self[value].bits);
        self.binary(Binary::Sub, zero, value)
    }

    pub fn compare(&mut self, predicate: Predicate, left: Value, right: Value) -> Value {
        self.emit(Op::Compare(predicate), &[left, right], 8)
    }

    pub fn compare_with(&mut self, predicate: Predicate, left: Value, number: u128) -> Value {
        let right = self.int(number, self[left].bits);
        self.compare(predicate, left, right)
    }

    pub fn select(&mut self, condition: Value, then: Value, otherwise: Value) -> Value {
        self.emit(Op::Select, &[condition, then, otherwise], self[then].bits)
    }

    /// Truncates or zero-extends.
    pub fn resize(&mut self, value: Value, bits: u16) -> Value {
        self.emit(if bits < self[value].bits { Op::Trunc } else { Op::Zext }, &[value], bits)
    }

    /// Truncates or sign-extends.
    pub fn resize_signed(&mut self, value: Value, bits: u16) -> Value {
        self.emit(if bits < self[value].bits { Op::Trunc } else { Op::Sext }, &[value], bits)
    }

    /// The `bits` bits that start at bit `from`.
    pub fn extract(&mut self, value: Value, from: u16, bits: u16) -> Value {
        let shifted = self.binary_by(Binary::Shr, value, from.into());
        self.resize(shifted, bits)
    }

    pub fn high(&mut self, word: Value) -> Value {
        self.emit(Op::High, &[word], 8)
    }

    pub fn pair(&mut self, low: Value, high: Value) -> Value {
        self.emit(Op::Pair, &[low, high], 16)
    }

    pub fn part(&mut self, of: Value, word: usize, bits: u16) -> Value {
        self.emit(Op::Part(word), &[of], bits)
    }

    /// The first `count` result words of an instruction.
    pub fn parts(&mut self, of: Value, count: usize) -> Vec<Value> {
        (0..count).map(|word| self.part(of, word, 16)).collect()
    }

    pub fn offset(&mut self, address: Value, bytes: usize) -> Value {
        self.binary_by(Binary::Add, address, bytes as u128)
    }

    pub fn load(&mut self, address: Value, bits: u16) -> Value {
        self.emit(Op::Load { volatile: false }, &[address], bits)
    }

    pub fn store(&mut self, value: Value, address: Value) -> Value {
        self.emit(Op::Store { volatile: false }, &[value, address], 0)
    }

    pub fn call_runtime(&mut self, routine: Runtime, args: &[Value]) -> Value {
        let target = self.constant(Op::Address(routine.symbol(), 0), 16);
        self.emit(Op::Call, &[&[target], args].concat(), 0)
    }

    /// What a rewriting rule returns to delete an instruction that has no result.
    pub fn nothing(&mut self) -> Value {
        self.constant(Op::Undefined, 0)
    }
}
