//! Turns machine-form operands into ones that instructions accept.

use super::Expander;
use crate::mir::{self, Address, Var};
use crate::x86::{self, Alu, Imm, Insn, Mem, Operand, Reg, RegSet, Size};

impl Expander<'_> {
    pub fn place(&self, var: Var) -> Operand {
        self.context.place(var, self.homes[var])
    }

    pub fn operand(&mut self, inst: &mir::Inst, index: usize) -> Option<Operand> {
        self.operand_sparing(inst, index, None)
    }

    /// `spare` is a register that is about to be overwritten, and so may serve to form an address.
    pub fn operand_sparing(
        &mut self,
        inst: &mir::Inst,
        index: usize,
        spare: Option<Reg>,
    ) -> Option<Operand> {
        Some(match inst.operands[index] {
            mir::Operand::Var(var) => self.place(var),
            mir::Operand::Low(var) => self.place(var).half(false),
            mir::Operand::High(var) => self.place(var).half(true),
            mir::Operand::Word(word) => Operand::Imm(word),
            mir::Operand::Byte(byte) => Operand::number(byte.into()),
            mir::Operand::Local(offset) => Operand::AddressOf(self.local(Imm::number(offset))),
            mir::Operand::Mem(address) => Operand::Mem(self.address(inst, address, spare)?),
            mir::Operand::Undefined
                if matches!(
                    inst.op,
                    mir::Op::Copy | mir::Op::Call | mir::Op::Return | mir::Op::Pair { .. }
                ) =>
            {
                Operand::None
            }
            mir::Operand::Undefined => Operand::number(0),
        })
    }

    fn local(&self, displacement: Imm) -> Mem {
        Mem {
            base: Some(Reg::Bp),
            displacement: displacement.plus(self.context.locals),
            ..Mem::default()
        }
    }

    fn address(&mut self, inst: &mir::Inst, address: Address, spare: Option<Reg>) -> Option<Mem> {
        let [first, mut second] =
            address.terms.map(|term| term.map_or(Operand::None, |var| self.place(var)));
        let mut displacement = address.displacement;
        // A displacement that was offered a register may have got none.
        if let (Operand::Imm(constant), None) = (second, displacement.symbol) {
            (displacement, second) = (constant.plus(displacement.offset), Operand::None);
        }
        let start = if address.local {
            self.local(displacement)
        } else {
            Mem { displacement, ..Mem::default() }
        };
        let start = Mem { space: address.space, ..start };
        let fits = |mem: Mem, term: Operand| {
            if term == Operand::None { Some(mem) } else { mem.adding(term.reg()?) }
        };
        let (first, second) = if fits(start, first).is_none() && second != Operand::None {
            (second, first)
        } else {
            (first, second)
        };
        let usable = |mem: Mem| {
            [Reg::Bx, Reg::Si, Reg::Di].into_iter().filter(move |&reg| mem.adding(reg).is_some())
        };
        if let Some(partial) = fits(start, first) {
            if let Some(whole) = fits(partial, second) {
                return Some(whole);
            }
            if let Some(reg) = usable(partial).find(|&reg| self.free(&[reg]).is_some()) {
                self.busy |= reg;
                self.mov(reg.into(), second, Size::Word)?;
                return partial.adding(reg);
            }
        }
        // The address must be gathered in one register.
        let others: RegSet = inst
            .operands
            .iter()
            .filter(|&&other| other != mir::Operand::Mem(address))
            .flat_map(mir::Operand::variables)
            .map(|var| self.homes[var].reg())
            .collect();
        let expendable = |reg: &Reg| {
            start.adding(*reg).is_some() && !others.meets(*reg) && !second.registers().meets(*reg)
        };
        let dying = first.reg().filter(expendable).filter(|&reg| !self.is_live(reg));
        let choices: &[Reg] =
            if address.local { &[Reg::Si, Reg::Di] } else { &[Reg::Bx, Reg::Si, Reg::Di] };
        let reg = dying.or(spare.filter(expendable)).or_else(|| self.scratch(choices))?;
        self.mov(reg.into(), first, Size::Word)?;
        if second != Operand::None {
            self.emit(Insn::new(x86::Op::Alu(Alu::Add), Size::Word, reg, second));
        }
        start.adding(reg)
    }

    pub fn in_register(&mut self, operand: Operand, choices: &[Reg]) -> Option<Reg> {
        if let Some(reg) = operand.reg().filter(|reg| choices.contains(reg)) {
            return Some(reg);
        }
        if let Operand::Half(word, high) = operand {
            let copy = self.scratch(&Reg::SPLIT)?;
            self.emit(Insn::mov(copy, word));
            return copy.half(high);
        }
        let reg = self.scratch(choices)?;
        self.mov(reg.into(), operand, reg.size()).map(|()| reg)
    }

    /// The operand as the source of an instruction whose destination is `dst`.
    pub fn source_for(&mut self, dst: Operand, operand: Operand, size: Size) -> Option<Operand> {
        match operand {
            Operand::Half(..) | Operand::AddressOf(_) => {
                self.in_register(operand, Reg::all(size)).map(Operand::Reg)
            }
            Operand::Mem(_) if dst.mem().is_some() => {
                self.in_register(operand, Reg::all(size)).map(Operand::Reg)
            }
            _ => Some(operand),
        }
    }
}
