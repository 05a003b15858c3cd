//! Moves between any two places, singly or all at once. None of them changes the flags.

use super::{Expander, Home};
use crate::mir::{self, Var, Variable};
use crate::x86::{Insn, Op, Operand, Reg, RegSet, Size};

#[derive(Clone, Copy)]
pub struct Move {
    pub dst: Operand,
    pub src: Operand,
    pub size: Size,
}

impl Move {
    pub fn to(dst: Reg, src: Operand) -> Self {
        Self { dst: dst.into(), src, size: dst.size() }
    }

    pub fn is_needed(&self) -> bool {
        self.dst != self.src
            && matches!(self.dst, Operand::Reg(_) | Operand::Mem(_))
            && self.src != Operand::None
    }

    fn destroys(&self, source: Operand) -> bool {
        match (self.dst, source) {
            (Operand::Mem(written), Operand::Mem(read)) => {
                written.is_slot() && written.space == read.space
            }
            (dst, _) => source.registers().meets(dst.reg()),
        }
    }
}

impl Expander<'_> {
    pub fn mov(&mut self, dst: Operand, src: Operand, size: Size) -> Option<()> {
        if !(Move { dst, src, size }).is_needed() {
            return Some(());
        }
        let needs_register = match (dst, src) {
            (Operand::Reg(byte), Operand::Half(word, high)) => {
                let other = byte.word().set() - byte;
                if byte.is_high() == high && !self.busy.meets(other) && !self.is_live(other) {
                    return self.emit(Insn::mov(byte.word(), word));
                }
                true
            }
            (Operand::Mem(_), Operand::Mem(_))
                if size == Size::Word && self.free(&Reg::WORDS).is_none() =>
            {
                self.emit(Insn::push(src));
                return self.emit(Insn::pop(dst));
            }
            (Operand::Mem(_), Operand::Mem(_) | Operand::Half(..) | Operand::AddressOf(_)) => true,
            (Operand::Reg(Reg::Es), _) => src.reg().is_none() && src.mem().is_none(),
            _ => false,
        };
        let busy = self.busy;
        let src = if needs_register { self.in_register(src, Reg::all(size))?.into() } else { src };
        self.busy = busy;
        let becomes_exchange = |this: &mut Self, from: Reg, to: Reg| {
            (from == Reg::Ax || to == Reg::Ax) && !this.is_live(from) && !to.is_segment()
        };
        match (dst, src) {
            (Operand::Reg(to), Operand::Reg(from)) if to == from => return Some(()),
            (Operand::Reg(to), Operand::Reg(from)) if becomes_exchange(self, from, to) => {
                self.discount += 1
            }
            (Operand::Reg(_), _) if size == Size::Word && src.as_number() == Some(0) => {
                self.discount += 1
            }
            _ => {}
        }
        self.emit(Insn::new(Op::Mov, size, dst, src))
    }

    pub fn copy(&mut self, inst: &mir::Inst) -> Option<()> {
        let (mut moves, mut kept) = (Vec::new(), RegSet::NONE);
        for (index, &var) in inst.results.iter().enumerate() {
            let (dst, src) = (self.place(var), self.operand(inst, index)?);
            if dst == src {
                kept |= dst.reg();
            } else if !self.is_in_slot_already(var, inst.operands[index]) {
                moves.push(Move { dst, src, size: self.context.variables[var].size });
            }
        }
        if moves.is_empty() { Some(()) } else { self.parallel(moves, kept) }
    }

    /// Whether this is a transfer to memory of a value that was stored when it was born.
    fn is_in_slot_already(&self, to: Var, from: mir::Operand) -> bool {
        let variables = self.context.variables;
        let Variable { value, backing, .. } = variables[to];
        matches!(from, mir::Operand::Var(from) if variables[from].value == value)
            && (to != backing || to == value)
            && (self.homes[to], self.homes[backing]) == (Home::Memory, Home::Memory)
    }

    /// Makes the moves as if at one instant, leaving `kept` alone too.
    pub fn parallel(&mut self, mut moves: Vec<Move>, mut kept: RegSet) -> Option<()> {
        kept |= moves
            .iter()
            .filter(|each| each.dst == each.src)
            .map(|each| each.dst.reg())
            .collect::<RegSet>();
        // Stores go first, while there are registers to pass through; then halves of SI, while the
        // whole word that each is bound for may still be free.
        moves
            .sort_by_key(|each| (each.dst.mem().is_none(), !matches!(each.src, Operand::Half(..))));
        loop {
            moves.retain(Move::is_needed);
            self.busy = kept | moves.iter().map(|each| each.src.registers()).collect::<RegSet>();
            let is_safe = |&index: &usize| {
                moves
                    .iter()
                    .enumerate()
                    .all(|(other, each)| other == index || !moves[index].destroys(each.src))
            };
            if let Some(index) = (0..moves.len()).find(is_safe) {
                let Move { dst, src, size } = moves.remove(index);
                self.busy |= dst.reg();
                self.mov(dst, src, size)?;
                kept |= dst.reg();
            } else if moves.is_empty() {
                return Some(());
            } else {
                self.break_cycle(&mut moves, kept)?;
                kept |= moves
                    .iter()
                    .filter(|each| each.dst == each.src)
                    .map(|each| each.dst.reg())
                    .collect::<RegSet>();
            }
        }
    }

    fn break_cycle(&mut self, moves: &mut [Move], kept: RegSet) -> Option<()> {
        let written: RegSet = moves.iter().map(|each| each.dst.reg()).collect();
        for index in 0..moves.len() {
            let (Operand::Reg(to), Operand::Reg(from)) = (moves[index].dst, moves[index].src)
            else {
                continue;
            };
            // The source must be due for overwriting itself, and nothing may address memory through either.
            let both = to.set() | from;
            if from.set() - written != RegSet::NONE
                || kept.meets(both)
                || moves.iter().any(|each| exchanged(each.src, to, from).is_none())
            {
                continue;
            }
            for each in moves.iter_mut() {
                each.src = exchanged(each.src, to, from)?;
            }
            return self.emit(Insn::new(Op::Xchg, to.size(), to, from));
        }
        let victim = *moves.iter().find(|victim| {
            moves.iter().any(|other| other.dst != victim.dst && other.destroys(victim.src))
        })?;
        self.busy |= written;
        let copy = self.scratch(Reg::all(victim.size))?;
        self.mov(copy.into(), victim.src, victim.size)?;
        moves
            .iter_mut()
            .filter(|each| each.src == victim.src && each.size == victim.size)
            .for_each(|each| each.src = copy.into());
        Some(())
    }
}

/// Where an operand is found after two registers have been exchanged, if an instruction can still read it.
fn exchanged(operand: Operand, a: Reg, b: Reg) -> Option<Operand> {
    let other = |reg: Reg| if reg == a { Some(b) } else { (reg == b).then_some(a) };
    match operand {
        _ if !operand.registers().meets(a.set() | b) => Some(operand),
        Operand::Reg(reg) => other(reg)
            .map(Operand::Reg)
            .or_else(|| Some(Operand::Reg(other(reg.word())?).half(reg.is_high()))),
        Operand::Half(word, high) => Some(Operand::Reg(other(word)?).half(high)),
        _ => None,
    }
}
