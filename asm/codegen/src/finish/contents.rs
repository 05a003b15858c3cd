//! Follows what each register is known to hold, to drop needless moves and to use a register in
//! place of memory or a number.

use crate::x86::{Block, Cond, Exit, Function, Insn, Mem, Op, Operand, Reg, Size, Space};

/// Each register equals its operand.
#[derive(Clone, Default, PartialEq)]
struct Facts(Vec<(Reg, Operand)>);

pub fn run(f: &mut Function) {
    rewrite(f, Facts::improve);
}

/// Loads only the half of a number that a register lacks. That hides the move from other passes.
pub fn shorten(f: &mut Function) {
    rewrite(f, |facts, insn| Some(facts.half_of_move(insn).unwrap_or(insn)));
}

fn rewrite(f: &mut Function, rule: impl Fn(&Facts, Insn) -> Option<Insn>) {
    let graph = f.graph();
    let mut on_entry: Vec<Option<Facts>> = vec![None; f.blocks.len()];
    on_entry[0] = Some(Facts::default());
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for &block in &graph.order {
            let mut facts = on_entry[block].clone().unwrap_or_default();
            f.blocks[block].insns.iter().for_each(|insn| facts.step(insn));
            for (place, &next) in graph.successors[block].iter().enumerate() {
                let mut facts = facts.clone();
                facts.0.extend(equality_on_edge(&f.blocks[block], place));
                let known = on_entry[next].get_or_insert_with(|| facts.clone());
                let count = known.0.len();
                known.0.retain(|&(reg, operand)| facts.equals(reg, operand));
                changed |= known.0.len() < count;
            }
        }
    }
    for (block, facts) in f.blocks.iter_mut().zip(on_entry) {
        let mut facts = facts.unwrap_or_default();
        for insn in std::mem::take(&mut block.insns) {
            block.insns.extend(rule(&facts, insn));
            facts.step(&insn);
        }
    }
}

/// What a branch has found out by taking one of its edges.
fn equality_on_edge(block: &Block, place: usize) -> Option<(Reg, Operand)> {
    let equal = matches!(
        (&block.exit, place),
        (Exit::Branch(Cond::E, _), 0) | (Exit::Branch(Cond::Ne, _), 1)
    );
    let test = block.insns.last().filter(|_| equal)?;
    match test.op {
        Op::Cmp if matches!(test.src, Operand::Imm(_)) => Some((test.dst.reg()?, test.src)),
        Op::Test if test.dst == test.src => Some((test.dst.reg()?, Operand::number(0))),
        Op::Dec | Op::Inc | Op::Alu(_) => Some((test.dst.reg()?, Operand::number(0))),
        _ => None,
    }
}

pub fn may_overlap(a: Mem, b: Mem) -> bool {
    let comparable =
        (a.base, a.index, a.displacement.symbol) == (b.base, b.index, b.displacement.symbol);
    a.is_slot() == b.is_slot()
        && (!comparable
            || a.displacement.offset.wrapping_sub(b.displacement.offset).wrapping_add(1) <= 2)
}

impl Facts {
    /// The value of a byte register follows from its word's.
    fn equals(&self, reg: Reg, operand: Operand) -> bool {
        let part = |(word, whole): (Reg, Operand)| match whole {
            _ if word == reg => whole,
            _ if word != reg.word() => Operand::None,
            Operand::Reg(_) | Operand::Mem(_) => whole.half(reg.is_high()),
            _ => whole.as_number().map_or(Operand::None, |number| {
                Operand::number(number.to_le_bytes()[usize::from(reg.is_high())].into())
            }),
        };
        // ES is loaded through a register, which may have been given the same number again.
        let is_same_number = |&(holder, number): &(Reg, Operand)| {
            holder == reg
                && number.as_number().is_some()
                && operand.reg().is_some_and(|other| self.0.contains(&(other, number)))
        };
        operand == reg.into()
            || self.0.iter().any(|&fact| part(fact) == operand)
            || reg.is_segment() && self.0.iter().any(is_same_number)
    }

    fn holder(&self, operand: Operand, size: Size) -> Option<Reg> {
        Reg::all(size).iter().copied().find(|&reg| self.equals(reg, operand))
    }

    fn half_of_move(&self, insn: Insn) -> Option<Insn> {
        let (Op::Mov, Some(word), Some(number @ 1..)) =
            (insn.op, insn.dst.reg(), insn.src.as_number())
        else {
            return None;
        };
        let [low, high] = number.to_le_bytes().map(|byte| Operand::number(byte.into()));
        self.equals(word.half(true)?, high).then_some(Insn::mov(word.half(false)?, low))
    }

    /// The instruction in a better form, or nothing if it has no effect.
    fn improve(&self, insn: Insn) -> Option<Insn> {
        match (insn.op, insn.dst, insn.src) {
            (Op::Mov, Operand::Reg(reg), other) | (Op::Mov, other, Operand::Reg(reg))
                if self.equals(reg, other) =>
            {
                return None;
            }
            (Op::Mov | Op::Alu(_) | Op::Cmp | Op::Test | Op::Push | Op::Mul | Op::Div, ..) => {}
            _ => return Some(insn),
        }
        let mut best = insn;
        if let Some(reg) = self.holder(insn.src, insn.size).filter(|_| insn.src.reg().is_none()) {
            best = [insn, Insn { src: reg.into(), ..insn }].into_iter().min_by_key(Insn::bytes)?;
        }
        if let Some(reg) = self
            .holder(insn.dst, insn.size)
            .filter(|_| insn.dst.mem().is_some() && matches!(insn.op, Op::Cmp | Op::Test))
        {
            best.dst = reg.into();
        }
        if best.op == Op::Cmp && best.dst.reg().is_some() && best.src.as_number() == Some(0) {
            best = Insn { op: Op::Test, src: best.dst, ..best };
        }
        Some(best)
    }

    fn step(&mut self, insn: &Insn) {
        let learnt = match (insn.op, insn.dst, insn.src) {
            (Op::Mov, Operand::Reg(reg), other) | (Op::Mov, other, Operand::Reg(reg))
                if self.equals(reg, other) =>
            {
                return;
            }
            (Op::Mov, Operand::Reg(reg), source) if !source.registers().meets(reg) => {
                let inherited = self.0.iter().filter(|fact| {
                    Operand::Reg(fact.0) == source && !fact.1.registers().meets(reg)
                });
                inherited
                    .map(|fact| (reg, fact.1))
                    .chain([(reg, source)])
                    .chain(source.reg().map(|from| (from, reg.into())))
                    .collect()
            }
            (Op::Mov, memory @ Operand::Mem(_), Operand::Reg(reg)) => vec![(reg, memory)],
            _ => Vec::new(),
        };
        let (written, stored) =
            (insn.writes(), insn.dst.mem().filter(|_| insn.writes_operand_in_memory()));
        let overwritten = |memory: Mem| {
            insn.writes_other_memory() && !memory.is_slot()
                || stored.is_some_and(|stored| may_overlap(stored, memory))
        };
        self.0.retain(|&(reg, operand)| {
            !written.meets(operand.registers() | reg) && !operand.mem().is_some_and(overwritten)
        });
        // A swap may bring the program back in other segments, so calls end what is known of them.
        self.0.retain(|&(reg, operand)| {
            !insn.is_call() || !reg.is_segment() && !operand.reg().is_some_and(Reg::is_segment)
        });
        let is_steady = |operand: Operand| {
            operand.mem().is_none_or(|memory| matches!(memory.space, Space::Data | Space::Slot(_)))
        };
        self.0.extend(learnt.into_iter().filter(|fact| is_steady(fact.1)));
    }
}
