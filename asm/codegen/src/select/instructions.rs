//! Selects the instructions that compute or store a value.

use super::{Selector, size_of};
use crate::ir::{Binary, Op, Value};
use crate::mir::{self, Flags, Operand, Var};
use crate::runtime::Runtime;
use crate::x86::{Alu, Shift, Size};

fn alu(op: Binary) -> Option<Alu> {
    Some(match op {
        Binary::Add => Alu::Add,
        Binary::Sub => Alu::Sub,
        Binary::And => Alu::And,
        Binary::Or => Alu::Or,
        Binary::Xor => Alu::Xor,
        _ => return None,
    })
}

fn shift(op: Binary) -> Shift {
    match op {
        Binary::Shl => Shift::Shl,
        Binary::Shr => Shift::Shr,
        Binary::Sar => Shift::Sar,
        _ => Shift::Rol,
    }
}

impl Selector<'_> {
    pub fn instruction(&mut self, value: Value) {
        let (inst, size) = (&self.f[value], self.size(value));
        let args = &inst.args[..];
        match inst.op {
            Op::Binary(op) => self.binary(value, op, args[0], args[1]),
            Op::Compare(predicate) => self.materialise(value, predicate),
            Op::Check(failure) => {
                let cond = self.condition(args[0]);
                self.emit(mir::Op::Check(cond, failure), size, &[], &[]);
            }
            Op::Sext => {
                let byte = self.source(args[0]);
                self.define(value, mir::Op::SignExtend, &[byte]);
            }
            Op::Pair => {
                let positive = self.f.possible_ones(value) < 128;
                let bytes = self.sources(args[0], args[1]);
                self.define(value, mir::Op::Pair { positive }, &bytes);
            }
            Op::Load { volatile } => {
                let (steps, memory) = (self.steps_past(args, size), self.location(args, volatile));
                self.define(value, mir::Op::Move { steps }, &[Operand::Mem(memory)]);
            }
            Op::Store { volatile } => self.store(args[0], &args[1..], volatile),
            Op::Call => {
                let count = (0..Runtime::OVERFLOW_WORDS)
                    .rfind(|&word| self.variables.contains_key(&(value, word)));
                let results = self.results(value, count.map_or(0, |last| last + 1), Size::Word);
                // Six arguments leave no register to find the target with.
                let target =
                    if args.len() <= 6 { self.source(args[0]) } else { self.operand(args[0]) };
                let operands = [vec![target], self.operands(&args[1..])].concat();
                self.emit(mir::Op::Call, size, &results, &operands);
            }
            Op::Divide { signed } => {
                let size = self.size(args[0]);
                let (results, operands) = (
                    self.results(value, 2, size),
                    [self.operand(args[0]), self.operand(args[1]), self.source(args[2])],
                );
                self.emit(mir::Op::Divide { signed }, size, &results, &operands);
            }
            Op::LongMul { signed } => {
                let (results, operands) =
                    (self.results(value, 2, size), self.sources(args[0], args[1]));
                self.emit(mir::Op::Multiply { signed }, size, &results, &operands);
            }
            Op::Chain(op) => self.chain(value, op, args),
            Op::Fill => self.effect(mir::Op::Fill, self.size(args[2]), args),
            Op::Copy(bits) => self.effect(mir::Op::CopyMemory, size_of(bits), args),
            Op::PortWrite => self.effect(mir::Op::PortWrite, Size::Byte, args),
            Op::PortRead => {
                let port = self.operands(args);
                self.define(value, mir::Op::PortRead, &port);
            }
            Op::CodeSegment | Op::DataSegment => {
                self.define(value, mir::Op::ReadSegment { code: inst.op == Op::CodeSegment }, &[])
            }
            Op::Barrier => {}
            op => unreachable!("{op:?} is gone before selection"),
        }
    }

    fn define(&mut self, value: Value, op: mir::Op, operands: &[Operand]) {
        let result = self.result(value);
        self.emit(op, self.size(value), &[result], operands);
    }

    fn effect(&mut self, op: mir::Op, size: Size, args: &[Value]) {
        let operands = self.operands(args);
        self.emit(op, size, &[], &operands);
    }

    fn results(&mut self, value: Value, count: usize, size: Size) -> Vec<Var> {
        (0..count).map(|word| self.result_word(value, word, size)).collect()
    }

    fn binary(&mut self, value: Value, op: Binary, left: Value, right: Value) {
        if op == Binary::Mul {
            return self.multiply(value, left, right);
        }
        let Some(alu) = alu(op) else {
            let operands = [self.source(left), self.operand(right)];
            let fills = op == Binary::Sar
                && self.f.number(right) == Some(u128::from(self.f[value].bits) - 1);
            return self.define(
                value,
                if fills { mir::Op::SignFill } else { mir::Op::Shift(shift(op)) },
                &operands,
            );
        };
        let orders =
            [(left, right), (right, left)].into_iter().take(1 + usize::from(op.commutes()));
        if let Some((word, (byte, high))) =
            orders.filter_map(|(word, other)| Some((word, self.half_affected(alu, other)?))).next()
        {
            let operands = [self.operand(word), self.source(byte)];
            return self.define(value, mir::Op::AluHalf(alu, high), &operands);
        }
        let operands = self.sources(left, right);
        self.define(value, mir::Op::Alu(alu), &operands);
    }

    /// The byte, and whether it is the high one, if the operation leaves the other half as it is.
    fn half_affected(&self, alu: Alu, operand: Value) -> Option<(Value, bool)> {
        let (Op::Pair, &[low, high]) = (self.f[operand].op, &self.f[operand].args[..]) else {
            return None;
        };
        match (alu, self.f.number(low), self.f.number(high)) {
            _ if alu == Alu::And || !self.is_private(operand) => None,
            (_, Some(0), _) => Some((high, true)),
            (Alu::Or | Alu::Xor, _, Some(0)) => Some((low, false)),
            _ => None,
        }
    }

    fn multiply(&mut self, value: Value, left: Value, right: Value) {
        let (result, short) = (
            self.result(value),
            [left, right].iter().all(|&factor| self.f.possible_ones(factor) < 256),
        );
        let low_byte = |this: &mut Self, factor: Value| match (this.f[factor].op, this.size(factor))
        {
            (Op::Pair, _) if this.is_private(factor) => this.operand(this.f[factor].args[0]),
            (_, size) => match this.operand(factor) {
                Operand::Var(word) if size == Size::Word => Operand::Low(word),
                Operand::Word(number) => Operand::Byte(number.offset as u8),
                byte => byte,
            },
        };
        let operands = if short {
            [low_byte(self, left), low_byte(self, right)]
        } else {
            self.sources(left, right)
        };
        self.emit(
            mir::Op::Multiply { signed: false },
            if short { Size::Byte } else { Size::Word },
            &[result],
            &operands,
        );
    }

    fn chain(&mut self, value: Value, op: Binary, args: &[Value]) {
        let count = if op.is_shift() { args.len() } else { args.len() / 2 };
        let results = self.results(value, count, Size::Word);
        for step in 0..count {
            let word =
                if matches!(op, Binary::Shr | Binary::Sar) { count - 1 - step } else { step };
            let link = match (op, step) {
                (_, 0) => alu(op).map_or(mir::Op::Shift(shift(op)), mir::Op::Alu),
                (Binary::Add, _) => mir::Op::Alu(Alu::Adc),
                (Binary::Sub, _) => mir::Op::Alu(Alu::Sbb),
                (Binary::Shl, _) => mir::Op::Shift(Shift::Rcl),
                _ => mir::Op::Shift(Shift::Rcr),
            };
            let operands = if op.is_shift() {
                [self.operand(args[word]), Operand::Byte(1)]
            } else {
                self.sources(args[word], args[count + word])
            };
            self.emit(link, Size::Word, &[results[word]], &operands).flags = Flags::All;
        }
    }

    fn store(&mut self, value: Value, location: &[Value], volatile: bool) {
        let size = self.size(value);
        let reloads = |old: Value| {
            self.can_fold(old)
                && matches!(self.f[old].op, Op::Load { .. })
                && self.f[old].args == location
        };
        if let (Op::Binary(op), &[left, right]) = (self.f[value].op, &self.f[value].args[..])
            && let Some(alu) = alu(op).filter(|_| self.is_private(value))
            && let Some((old, change)) = [(left, right), (right, left)]
                .into_iter()
                .take(1 + usize::from(op.commutes()))
                .find(|pair| reloads(pair.0))
        {
            self.absorbed.insert(old);
            let change = self.operand(change);
            let memory = Operand::Mem(self.location(location, volatile));
            self.emit(mir::Op::Update(alu), size, &[], &[memory, change]);
            return;
        }
        let (steps, value) = (self.steps_past(location, size), self.operand(value));
        let memory = Operand::Mem(self.location(location, volatile));
        self.emit(mir::Op::Store { steps }, size, &[], &[memory, value]);
    }
}
