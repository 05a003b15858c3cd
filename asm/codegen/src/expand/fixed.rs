//! Expands the instructions that want their operands in particular registers, calls among them.
//!
//! All follow one pattern: push what is live and in the way, move the inputs into place, do the
//! work, move the outputs home, pop.

use super::Expander;
use super::moves::Move;
use crate::convention::{argument_place, overflow_word, result_place, standard_changes};
use crate::mir::{self, Op};
use crate::x86::Reg::{self, Ah, Al, Ax, Bp, Cl, Cx, Di, Dx, Si};
use crate::x86::{self, Insn, Operand, RegSet, Shift, Size};

impl Expander<'_> {
    /// Makes room and loads the inputs. `free_operand` may be in any register or in memory; returns where it is.
    fn prepare(
        &mut self,
        mut inputs: Vec<Move>,
        changes: RegSet,
        free_operand: Operand,
        size: Size,
    ) -> Option<Operand> {
        let targets: RegSet = inputs.iter().map(|input| input.dst.reg()).collect();
        let loaded = |inputs: &[Move]| {
            inputs
                .iter()
                .filter(|input| input.is_needed())
                .map(|input| input.dst.reg())
                .collect::<RegSet>()
        };
        let mut operand = free_operand;
        if operand.registers().meets(loaded(&inputs))
            || !matches!(operand, Operand::None | Operand::Reg(_) | Operand::Mem(_))
        {
            let mut spare =
                Reg::all(size).iter().copied().filter(|&reg| !targets.meets(reg) && reg != Bp);
            let first = spare.clone().next();
            let reg = spare.find(|&reg| !self.is_live(reg)).or(first)?;
            inputs.push(Move::to(reg, operand));
            operand = reg.into();
        }
        let overwritten = changes | loaded(&inputs);
        for word in overwritten.words() {
            if self.is_live(overwritten & word.set()) {
                self.save(word)?;
            }
        }
        self.parallel(
            inputs,
            operand.registers()
                & if operand == free_operand { RegSet::GENERAL } else { RegSet::NONE },
        )?;
        Some(operand)
    }

    fn deliver(&mut self, inst: &mir::Inst, place: impl Fn(usize, Size) -> Operand) -> Option<()> {
        let output = |(index, &var): (usize, &usize)| {
            let size = self.context.variables[var].size;
            Move { dst: self.place(var), src: place(index, size), size }
        };
        self.parallel(inst.results.iter().enumerate().map(output).collect(), RegSet::NONE)
    }

    pub fn with_fixed_registers(&mut self, inst: &mir::Inst) -> Option<()> {
        let size = inst.size;
        let (low, high) = if size == Size::Byte { (Al, Ah) } else { (Ax, Dx) };
        let mut operands = [Operand::None; 3];
        for index in 0..inst.operands.len() {
            operands[index] = self.operand(inst, index)?;
        }
        let [first, second, third] = operands;
        let (inputs, free_operand, mut insn) = match inst.op {
            Op::SignExtend => {
                (vec![Move::to(Al, first)], Operand::None, Insn::bare(x86::Op::Cbw, size))
            }
            Op::Multiply { signed } => {
                let swap = first != low.into()
                    && (second == low.into()
                        || matches!(second, Operand::Imm(_) | Operand::Half(..)));
                let (first, second) = if swap { (second, first) } else { (first, second) };
                (
                    vec![Move::to(low, first)],
                    second,
                    Insn::bare(if signed { x86::Op::Imul } else { x86::Op::Mul }, size),
                )
            }
            Op::Divide { signed } => (
                vec![Move::to(low, first), Move::to(high, second)],
                third,
                Insn::bare(if signed { x86::Op::Idiv } else { x86::Op::Div }, size),
            ),
            Op::PortRead | Op::PortWrite => {
                let port = if first.as_number().is_some_and(|port| port < 256) {
                    first
                } else {
                    Dx.into()
                };
                let inputs =
                    vec![Move { dst: port, src: first, size: Size::Word }, Move::to(Al, second)];
                let insn = if inst.op == Op::PortRead {
                    Insn::new(x86::Op::In, size, Al, port)
                } else {
                    Insn::new(x86::Op::Out, size, port, Al)
                };
                (inputs, Operand::None, insn)
            }
            _ => return self.string(inst, operands),
        };
        insn.src = match self.prepare(inputs, insn.writes(), free_operand, size)? {
            Operand::None => insn.src,
            operand => operand,
        };
        self.emit(insn);
        self.deliver(inst, |index, size| {
            if size == Size::Byte { [Al, Ah][index].into() } else { [Ax, Dx][index].into() }
        })
    }

    fn string(&mut self, inst: &mir::Inst, [to, count, source]: [Operand; 3]) -> Option<()> {
        // Up to five single instructions are no longer than loading CX and `rep`.
        let times = count.as_number().filter(|&count| count <= 5);
        let op = match (inst.op == Op::Fill, times) {
            (true, Some(_)) => x86::Op::Stos,
            (true, None) => x86::Op::RepStos,
            (false, Some(_)) => x86::Op::Movs,
            (false, None) => x86::Op::RepMovs,
        };
        let insn = Insn::bare(op, inst.size);
        let mut inputs = vec![
            Move::to(Di, to),
            Move::to(if inst.op == Op::Fill { insn.accumulator() } else { Si }, source),
        ];
        inputs.extend(times.is_none().then(|| Move::to(Cx, count)));
        self.prepare(inputs, insn.writes(), Operand::None, inst.size)?;
        (0..times.unwrap_or(1)).try_for_each(|_| self.emit(insn))
    }

    pub fn shift_by_cl(
        &mut self,
        inst: &mir::Inst,
        shift: Shift,
        dst: Operand,
        value: Operand,
        count: Operand,
    ) -> Option<()> {
        let size = inst.size;
        let mut others = value
            .reg()
            .into_iter()
            .chain(Reg::all(size).iter().copied())
            .filter(|&reg| !Cl.set().meets(reg) && reg != Bp);
        let place = match dst {
            Operand::Reg(reg) if !Cl.set().meets(reg) => dst,
            Operand::Mem(_) if dst == value => dst,
            _ => others.find(|&reg| !self.is_live(reg)).unwrap_or(Reg::all(size)[0]).into(),
        };
        self.prepare(
            vec![Move { dst: place, src: value, size }, Move::to(Cl, count)],
            place.reg().into(),
            Operand::None,
            size,
        )?;
        self.emit(Insn::new(x86::Op::Shift(shift), size, place, Cl));
        self.deliver(inst, |_, _| place)
    }

    pub fn call(&mut self, inst: &mir::Inst) -> Option<()> {
        let target = self.operand(inst, 0)?;
        let symbol = if let Operand::Imm(address) = target { address.symbol } else { None };
        let convention = symbol.and_then(|symbol| self.context.conventions.get(&symbol));
        let writes =
            convention.map_or(standard_changes(inst.operands.len() - 1), |known| known.changes);
        let mut inputs = Vec::with_capacity(inst.operands.len());
        for index in 1..inst.operands.len() {
            let size = inst.operands[index].size(self.context.variables);
            let dst = convention
                .and_then(|known| known.arguments.as_ref())
                .map_or(argument_place(index - 1, size), |places| places[index - 1]);
            inputs.push(Move { dst, src: self.operand(inst, index)?, size });
        }
        let passed = inputs.iter().filter(|input| input.src != Operand::None);
        let passed = passed.map(|input| input.dst.reg()).collect::<RegSet>() | Reg::Es;
        let reads = convention.map_or(passed, |known| passed & known.reads);
        let moved = self.prepare(
            inputs,
            writes,
            if symbol.is_some() { Operand::None } else { target },
            Size::Word,
        )?;
        let call = Insn::new(
            x86::Op::Call { reads, writes },
            Size::Word,
            Operand::None,
            if symbol.is_some() { target } else { moved },
        );
        if self.context.frame_pointer && writes.meets(Bp) {
            self.out.extend([Insn::push(Bp), call, Insn::pop(Bp)]);
        } else {
            self.emit(call);
        }
        self.deliver(inst, result_place)
    }

    pub fn leave(&mut self, inst: &mir::Inst) -> Option<()> {
        let mut results = Vec::with_capacity(inst.operands.len());
        for (index, &operand) in inst.operands.iter().enumerate() {
            let size = operand.size(self.context.variables);
            results.push(Move {
                dst: result_place(index, size),
                src: self.operand(inst, index)?,
                size,
            });
        }
        self.parallel(results, RegSet::NONE)
    }

    pub fn entry(&mut self, inst: &mir::Inst) -> Option<()> {
        let mut taken = self.results | Bp;
        let mut arrivals = Vec::with_capacity(inst.results.len());
        for (index, &var) in inst.results.iter().enumerate() {
            let size = self.context.variables[var].size;
            arrivals.push(match self.place(var) {
                _ if !self.context.chooses_arguments => argument_place(index, size),
                home @ (Operand::None | Operand::Reg(_)) if home != Bp.into() => home,
                _ => Reg::all(size).iter().find(|&&reg| !taken.meets(reg)).map_or(
                    overflow_word(index),
                    |&reg| {
                        taken |= reg;
                        reg.into()
                    },
                ),
            });
        }
        self.deliver(inst, |index, _| arrivals[index])?;
        self.arrivals = arrivals;
        Some(())
    }
}
