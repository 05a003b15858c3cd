//! Selects tests, taking the flags from nearby arithmetic where it sets them anyway.

use super::Selector;
use crate::ir::Predicate::{self, Eq, Ne, Sge, Slt, Uge, Ugt, Ule, Ult};
use crate::ir::{Binary, Op, Value};
use crate::mir::{self, Flags, Operand};
use crate::x86::{Alu, Cond, Shift, Size};

fn cond(predicate: Predicate) -> Cond {
    Cond::ALL[predicate as usize]
}

impl Selector<'_> {
    /// Sets the flags for a branch on a byte, and returns the condition under which it is not zero.
    pub fn condition(&mut self, value: Value) -> Cond {
        self.test = value;
        match self.f[value].op {
            Op::Compare(predicate) if self.is_private(value) => {
                self.compare(predicate, &self.f[value].args, true)
            }
            // Comparing again is as cheap as testing a saved result, and spares making one.
            Op::Compare(predicate)
                if !self.needed.contains(value) && self.f[value].args.len() == 2 =>
            {
                self.compare(predicate, &self.f[value].args, false)
            }
            _ => self.compare_with_number(Ne, value, 0, true),
        }
    }

    /// Makes 1 or 0 of a comparison, through the carry if that can be arranged: it needs no jump.
    pub fn materialise(&mut self, value: Value, predicate: Predicate) {
        let args = &self.f[value].args;
        let cond = match (predicate, &args[..], self.f.number(args[1])) {
            (Eq, &[left, _], Some(0)) => self.compare_with_number(Ult, left, 1, true),
            (Ne, &[left, _], Some(0)) => self.compare_with_number(Uge, left, 1, true),
            (Ugt | Ule, &[left, _], Some(limit)) => self.compare_with_number(
                predicate.swapped().negated(),
                left,
                limit as u16 + 1,
                true,
            ),
            (Ugt | Ule, &[left, right], None) => {
                self.compare(predicate.swapped(), &[right, left], true)
            }
            _ => self.compare(predicate, args, true),
        };
        let result = self.result(value);
        self.emit(mir::Op::Set(cond), Size::Byte, &[result], &[]);
    }

    /// `sole` says that this is the only place where the comparison is made, so it may absorb its operands.
    fn compare(&mut self, predicate: Predicate, args: &[Value], sole: bool) -> Cond {
        let (left, right) = args.split_at(args.len() / 2);
        if let (&[left], &[right]) = (left, right) {
            if let Some(number) = self.f.number(right) {
                return self.compare_with_number(predicate, left, number as u16, sole);
            }
            if let Some(cond) = self
                .fuse_carry(predicate, left, right)
                .or_else(|| self.fuse_carry(predicate.swapped(), right, left))
            {
                return cond;
            }
        }
        let operands = if sole {
            self.sources(left[0], right[0])
        } else {
            [self.operand(left[0]), self.operand(right[0])]
        };
        self.emit(mir::Op::Compare, self.size(left[0]), &[], &operands).flags = Flags::All;
        for (&left, &right) in left.iter().zip(right).skip(1) {
            let (ignored, operands) =
                (self.out.add_variable(Size::Word), self.operands(&[left, right]));
            self.emit(mir::Op::Alu(Alu::Sbb), Size::Word, &[ignored], &operands).flags = Flags::All;
        }
        cond(predicate)
    }

    fn compare_with_number(
        &mut self,
        predicate: Predicate,
        value: Value,
        number: u16,
        sole: bool,
    ) -> Cond {
        let size = self.size(value);
        let sign = number == 0 && matches!(predicate, Slt | Sge);
        let zero = number == 0 && predicate.is_equality();
        let masked =
            self.f.as_binary(value, Binary::And).filter(|_| zero && sole && self.is_private(value));
        // The bit that a shift by one drops lands in the carry.
        let shifted_out = match masked {
            Some((from, one)) if self.f.number(one) == Some(1) => {
                Some((Binary::Shr, from, predicate == Ne))
            }
            _ => sign.then_some((Binary::Shl, value, predicate == Slt)),
        };
        if let Some((op, from, when_set)) = shifted_out
            && let Some(shift) =
                self.find_partner(|f, inst| f.as_binary_by(inst, op) == Some((from, 1)))
        {
            let shift_op = mir::Op::Shift(if op == Binary::Shl { Shift::Shl } else { Shift::Shr });
            self.fuse(shift, shift_op, from, Operand::Byte(1), Flags::All);
            return if when_set { Cond::B } else { Cond::Ae };
        }
        if let Some((left, right)) = masked {
            let operands = self.sources(left, right);
            self.emit(mir::Op::Test, size, &[], &operands).flags = Flags::Zero;
            return cond(predicate);
        }
        let stepped = |f: &crate::ir::Function, inst| {
            f.as_binary_by(inst, Binary::Add).filter(|_| f[inst].bits == f[value].bits)
        };
        let negated = u128::from(number.wrapping_neg()) & crate::ir::mask(self.f[value].bits);
        if matches!(predicate, Ult | Uge)
            && let Some(sub) =
                self.find_partner(|f, inst| stepped(f, inst) == Some((value, negated)))
        {
            self.fuse(
                sub,
                mir::Op::Alu(Alu::Sub),
                value,
                Operand::number(number, size),
                Flags::All,
            );
            return cond(predicate);
        }
        if zero
            && let Some((from, step)) = stepped(self.f, value)
            && self.find_partner(|_, inst| inst == value).is_some()
        {
            self.fuse(
                value,
                mir::Op::Alu(Alu::Add),
                from,
                Operand::number(step as u16, size),
                Flags::Zero,
            );
            return cond(predicate);
        }
        let left = if sole { self.source(value) } else { self.operand(value) };
        let flags = if predicate.is_equality() { Flags::Zero } else { Flags::All };
        self.emit(mir::Op::Compare, size, &[], &[left, Operand::number(number, size)]).flags =
            flags;
        match predicate {
            Slt if sign => Cond::S,
            Sge if sign => Cond::Ns,
            _ => cond(predicate),
        }
    }

    /// `a < b` is the borrow of `a - b`, and `a + b < a` is the carry of the sum.
    fn fuse_carry(&mut self, predicate: Predicate, left: Value, right: Value) -> Option<Cond> {
        let (partner, alu, first, second) = match self.f.as_binary(left, Binary::Add) {
            Some((a, b)) if matches!(predicate, Ult | Uge) && (a == right || b == right) => {
                (self.find_partner(|_, inst| inst == left)?, Alu::Add, a, b)
            }
            _ => (
                self.find_partner(|f, inst| f.as_binary(inst, Binary::Sub) == Some((left, right)))?,
                Alu::Sub,
                left,
                right,
            ),
        };
        let second = self.operand(second);
        self.fuse(partner, mir::Op::Alu(alu), first, second, Flags::All);
        Some(cond(predicate))
    }

    /// A wanted instruction that can move down to the test, because only tests use it on the way.
    fn find_partner(&self, wanted: impl Fn(&crate::ir::Function, Value) -> bool) -> Option<Value> {
        let earlier = &self.f.blocks[self.block].insts[..self.place];
        let place = earlier.iter().rposition(|&inst| wanted(self.f, inst))?;
        let (partner, between) = (earlier[place], &earlier[place + 1..]);
        let is_this_test = |inst: Value| {
            inst == self.test && self.uses[inst] == 1 && matches!(self.f[inst].op, Op::Compare(_))
        };
        let used_between =
            between.iter().any(|&inst| self.f[inst].args.contains(&partner) && !is_this_test(inst));
        (between.len() <= 6
            && !used_between
            && self.needed.contains(partner)
            && !self.fused.contains(partner))
        .then_some(partner)
    }

    fn fuse(&mut self, partner: Value, op: mir::Op, left: Value, right: Operand, flags: Flags) {
        self.fused.insert(partner);
        let (result, left) = (self.result(partner), self.operand(left));
        self.emit(op, self.size(partner), &[result], &[left, right]).flags = flags;
    }
}
