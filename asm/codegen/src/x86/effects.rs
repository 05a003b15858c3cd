//! What instructions read and write, and which registers are live where.

use super::Reg::{self, Ah, Al, Ax, Cx, Di, Dx, Es, Si, Sp};
use super::{Alu, Block, Exit, Function, Insn, Op, RegSet, Shift, Size, Space};

impl Insn {
    pub fn accumulator(&self) -> Reg {
        if self.size == Size::Byte { Al } else { Ax }
    }

    pub fn reads(&self) -> RegSet {
        let (dst, src) = (self.dst.registers(), self.src.registers());
        let dst_address = dst - self.dst.reg();
        match self.op {
            Op::Mov | Op::In => dst_address | src,
            Op::Alu(Alu::Xor) if self.dst == self.src => RegSet::NONE,
            Op::Alu(Alu::And) if self.src.as_number().is_some_and(|mask| mask < 256) => {
                dst - self.dst.reg().and_then(|word| word.half(true))
            }
            Op::Alu(Alu::Sbb) if self.dst == self.src => RegSet::FLAGS,
            Op::Alu(Alu::Adc | Alu::Sbb) | Op::Shift(Shift::Rcl | Shift::Rcr) => {
                dst | src | RegSet::FLAGS
            }
            Op::Set(_) | Op::Check(..) => RegSet::FLAGS,
            Op::Mul | Op::Imul => src | self.accumulator(),
            Op::Div | Op::Idiv => src | Ax | (self.size == Size::Word).then_some(Dx),
            Op::Cbw => Al.set(),
            Op::Cwd => Ax.set(),
            Op::Push | Op::Pop => dst_address | src | Sp,
            Op::Lods => Si.set(),
            Op::Stos => Di.set() | Es | self.accumulator(),
            Op::RepStos => Di.set() | Es | Cx | self.accumulator(),
            Op::Movs => Di.set() | Es | Si,
            Op::RepMovs => Di.set() | Es | Si | Cx,
            Op::Call { reads, .. } => src | reads,
            _ => dst | src,
        }
    }

    pub fn writes(&self) -> RegSet {
        let dst = RegSet::from(self.dst.reg());
        match self.op {
            Op::Mov | Op::Not | Op::In => dst,
            Op::Xchg => dst | self.src.reg(),
            Op::Alu(_) | Op::Inc | Op::Dec | Op::Neg | Op::Shift(_) | Op::Set(_) => {
                dst | RegSet::FLAGS
            }
            Op::Cmp | Op::Test => RegSet::FLAGS,
            Op::Mul | Op::Imul | Op::Div | Op::Idiv => {
                RegSet::FLAGS | Ax | (self.size == Size::Word).then_some(Dx)
            }
            Op::Cbw => Ah.set(),
            Op::Cwd => Dx.set(),
            Op::Push | Op::Pop => dst | Sp,
            Op::Lods => Si.set() | self.accumulator(),
            Op::Stos => Di.set(),
            Op::RepStos => Di.set() | Cx,
            Op::Movs => Di.set() | Si,
            Op::RepMovs => Di.set() | Si | Cx,
            Op::Call { writes, .. } => writes | RegSet::FLAGS,
            Op::Out | Op::Check(..) | Op::JumpTable => RegSet::NONE,
        }
    }

    pub fn touches(&self, registers: impl Into<RegSet>) -> bool {
        (self.reads() | self.writes()).meets(registers)
    }

    pub fn is_call(&self) -> bool {
        matches!(self.op, Op::Call { .. })
    }

    /// Whether a device or an interrupt may notice the access, so that it must happen as written.
    pub fn is_volatile(&self) -> bool {
        self.memory().is_some_and(|memory| matches!(memory.space, Space::Volatile | Space::Far))
    }

    pub fn writes_operand_in_memory(&self) -> bool {
        self.dst.mem().is_some() && !matches!(self.op, Op::Cmp | Op::Test)
    }

    /// Whether it may write memory that no operand names.
    pub fn writes_other_memory(&self) -> bool {
        self.is_call()
            || matches!(self.op, Op::Stos | Op::Movs | Op::RepStos | Op::RepMovs | Op::In | Op::Out)
    }

    pub fn live_before(&self, after: RegSet) -> RegSet {
        (after - self.writes()) | self.reads()
    }
}

impl Block {
    /// What is live after each instruction, given what is live after the last.
    pub fn live_after_each(&self, mut live: RegSet) -> Vec<RegSet> {
        let mut sets = vec![RegSet::NONE; self.insns.len()];
        for (set, insn) in sets.iter_mut().zip(&self.insns).rev() {
            *set = live;
            live = insn.live_before(live);
        }
        sets
    }
}

impl Function {
    /// What is live on entry to each block.
    pub fn live_in(&self) -> Vec<RegSet> {
        let mut live_in = vec![RegSet::NONE; self.blocks.len()];
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for (index, block) in self.blocks.iter().enumerate().rev() {
                let live = block
                    .insns
                    .iter()
                    .rfold(self.live_at_exit(&live_in, index), |live, insn| insn.live_before(live));
                changed |= std::mem::replace(&mut live_in[index], live) != live;
            }
        }
        live_in
    }

    pub fn live_at_exit(&self, live_in: &[RegSet], block: usize) -> RegSet {
        let exit = &self.blocks[block].exit;
        let own = match exit {
            Exit::Branch(..) => RegSet::FLAGS,
            Exit::Return => self.live_at_return | Es,
            Exit::Panic(_) => Es.set(),
            _ => RegSet::NONE,
        };
        exit.targets().iter().fold(own | Sp, |live, &next| live | live_in[next])
    }
}
