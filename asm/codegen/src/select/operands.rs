//! Folds constants, halves of words, loads and address arithmetic into operands.

use super::Selector;
use crate::ir::{Binary, Op, Value};
use crate::mir::{self, Address, Operand, Var};
use crate::x86::{Imm, Size, Space};

impl Selector<'_> {
    pub fn operands(&mut self, values: &[Value]) -> Vec<Operand> {
        values.iter().map(|&value| self.operand(value)).collect()
    }

    /// Anything but memory.
    pub fn operand(&mut self, value: Value) -> Operand {
        let inst = &self.f[value];
        match inst.op {
            Op::Const(number) => Operand::number(number as u16, self.size(value)),
            Op::Undefined => Operand::Undefined,
            Op::Address(symbol, offset) => Operand::Word(Imm { symbol: Some(symbol), offset }),
            Op::Local(local, offset) => {
                Operand::Local(offset.wrapping_add(self.local_offsets[local] as u16))
            }
            Op::Trunc => Operand::Low(self.variable(inst.args[0])),
            Op::High => Operand::High(self.variable(inst.args[0])),
            _ => Operand::Var(self.variable(value)),
        }
    }

    fn variable(&mut self, value: Value) -> Var {
        if self.f.is_constant(value) {
            let (copy, constant) = (self.out.add_variable(Size::Word), self.operand(value));
            self.emit(mir::Op::Move { steps: false }, Size::Word, &[copy], &[constant]);
            return copy;
        }
        let (producer, word) = if let Op::Part(word) = self.f[value].op {
            (self.f[value].args[0], word)
        } else {
            (value, 0)
        };
        self.needed.insert(producer);
        self.result_word(producer, word, self.size(value))
    }

    /// Whether the instruction in hand is the value's only user, and in its block.
    pub fn is_private(&self, value: Value) -> bool {
        self.uses[value] == 1 && self.places.contains_key(&value)
    }

    /// Whether a load can wait until the instruction in hand.
    pub fn can_fold(&self, value: Value) -> bool {
        let undisturbed = |from: usize| {
            let between = &self.f.blocks[self.block].insts[from + 1..self.place];
            !between
                .iter()
                .any(|&inst| self.f.writes_memory(inst) || self.steps_address(inst, value))
        };
        let takes_part =
            |op| matches!(op, Op::Trunc | Op::High) && self.can_fold(self.f[value].args[0]);
        self.is_private(value)
            && !self.needed.contains(value)
            && match self.f[value].op {
                Op::Load { volatile } => {
                    (!volatile || self.f[value].args.len() == 2) && undisturbed(self.places[&value])
                }
                op => takes_part(op),
            }
    }

    /// Whether `inst` steps a variable of the load's address, which folding would keep alive beside its successor.
    fn steps_address(&self, inst: Value, load: Value) -> bool {
        self.f.as_binary_by(inst, Binary::Add).is_some_and(|(from, _)| {
            self.live_out.contains(inst)
                && !self.live_out.contains(from)
                && self.f.feeds(from, load, 3)
        })
    }

    /// An operand that may be memory.
    pub fn source(&mut self, value: Value) -> Operand {
        if !self.can_fold(value) {
            return self.operand(value);
        }
        let (load, byte) = match self.f[value].op {
            Op::Load { .. } => (value, 0),
            op => (self.f[value].args[0], u16::from(op == Op::High)),
        };
        self.absorbed.insert(load);
        let mut address = self.location(&self.f[load].args, false);
        address.displacement = address.displacement.plus(byte);
        Operand::Mem(address)
    }

    /// Two operands of which at most one is memory, the right one for choice.
    pub fn sources(&mut self, left: Value, right: Value) -> [Operand; 2] {
        let right = self.source(right);
        [
            if matches!(right, Operand::Mem(_)) { self.operand(left) } else { self.source(left) },
            right,
        ]
    }

    /// The memory at `[address]` or `[offset, segment]`.
    pub fn location(&mut self, args: &[Value], volatile: bool) -> Address {
        let mut address = self.address(args[0]);
        if let Some(&segment) = args.get(1) {
            let segment = self.source(segment);
            self.emit(mir::Op::SetSegment, Size::Word, &[], &[segment]);
            address.space = Space::Far;
        } else if volatile {
            address.space = Space::Volatile;
        }
        address
    }

    fn address(&mut self, value: Value) -> Address {
        let (variable, constant) = match self.f.as_binary(value, Binary::Add) {
            _ if self.f.is_constant(value) => (None, Some(value)),
            Some((variable, constant)) if self.f.is_constant(constant) => {
                (Some(variable), Some(constant))
            }
            _ => (Some(value), None),
        };
        let mut address = Address::default();
        match constant.map(|constant| self.operand(constant)) {
            Some(Operand::Word(displacement)) => address.displacement = displacement,
            Some(Operand::Local(offset)) => {
                (address.local, address.displacement) = (true, Imm::number(offset))
            }
            _ => {}
        }
        let Some(sum) = variable else { return address };
        // Adding in the address is free, unless it keeps two registers busy in place of one.
        let only_here = self.is_private(sum) && self.is_private(value);
        let worth_keeping = |term: Value| {
            !self.f.is_constant(term) && (only_here && !self.can_fold(term) || self.outlives(term))
        };
        address.terms = match self.f.as_binary(sum, Binary::Add) {
            Some((left, right))
                if !address.local
                    && worth_keeping(left)
                    && worth_keeping(right)
                    && !self.needed.contains(sum) =>
            {
                [Some(self.variable(left)), Some(self.variable(right))]
            }
            _ => [Some(self.variable(sum)), None],
        };
        address
    }

    /// Whether the value is needed after the instruction in hand anyway.
    fn outlives(&self, value: Value) -> bool {
        let block = &self.f.blocks[self.block];
        let later =
            block.insts.iter().skip(self.place + 1).flat_map(|&inst| &self.f[inst].args).copied();
        self.live_out.contains(value) || later.chain(block.exit.uses()).any(|used| used == value)
    }

    /// Whether the block goes on to move a pointer past the value at it, as `lods` and `stos` do.
    pub fn steps_past(&self, pointer: &[Value], size: Size) -> bool {
        let steps = |&inst: &Value| {
            self.f.as_binary_by(inst, Binary::Add) == Some((pointer[0], size as u128))
                && self.needed.contains(inst)
        };
        pointer.len() == 1 && self.f.blocks[self.block].insts[self.place..].iter().any(steps)
    }
}
