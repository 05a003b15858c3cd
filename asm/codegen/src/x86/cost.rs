//! The exact length of an instruction, and an estimate of its time on an 8088.

use super::{Imm, Insn, Mem, Op, Operand, Reg, Size, Space};

impl Mem {
    /// What follows the mode byte, with any segment prefix.
    fn extra_bytes(self) -> u32 {
        let displacement = match self.displacement {
            _ if self.is_direct() => 2,
            zero if zero == Imm::default()
                && (self.base != Some(Reg::Bp) || self.index.is_some()) =>
            {
                0
            }
            short if short.fits_signed_byte() => 1,
            _ => 2,
        };
        displacement + u32::from(self.space == Space::Far)
    }

    fn address_clocks(self) -> u32 {
        let registers = u32::from(self.base.is_some()) + u32::from(self.index.is_some());
        if registers == 0 {
            6
        } else {
            3 + 2 * registers + 4 * u32::from(self.displacement != Imm::default())
        }
    }
}

impl Insn {
    pub fn bytes(&self) -> u32 {
        let address =
            if let Operand::AddressOf(mem) = self.src { Some(mem) } else { self.memory() };
        let general = 2 + address.map_or(0, Mem::extra_bytes);
        let (width, accumulator) = (self.size as u32, Operand::Reg(self.accumulator()));
        let with_accumulator = self.dst == accumulator || self.src == accumulator;
        let word_register = self.size == Size::Word && address.is_none();
        match (self.op, self.src) {
            (Op::Mov, Operand::Imm(_)) if address.is_none() => 1 + width,
            (Op::Mov | Op::Test, Operand::Imm(_)) if !with_accumulator => general + width,
            (Op::Mov, _) if with_accumulator && self.memory().is_some_and(Mem::is_direct) => {
                general - 1
            }
            (Op::Alu(_) | Op::Cmp | Op::Test, Operand::Imm(_)) if with_accumulator => 1 + width,
            (Op::Alu(_) | Op::Cmp, Operand::Imm(imm)) => {
                general + if imm.fits_signed_byte() { 1 } else { width }
            }
            (Op::Xchg, _) if word_register && with_accumulator => 1,
            (Op::Inc | Op::Dec | Op::Push | Op::Pop, _) if word_register => 1,
            (Op::Cbw | Op::Cwd | Op::Lods | Op::Stos | Op::Movs, _) => 1,
            (Op::In | Op::Out, _) => 1 + u32::from(!self.reads().meets(Reg::Dx)),
            (Op::Call { .. }, Operand::Imm(_)) => 3,
            (Op::Set(_), _) => 6,
            (Op::JumpTable, _) => 5,
            _ => general,
        }
    }

    /// The 8088 mostly waits for its bus, at 4 clocks for each byte of code or data. What an instruction
    /// takes beyond that is partly won back, as the queue fills meanwhile.
    pub fn clocks(&self) -> u32 {
        let (size, memory) = (self.size as u32, self.memory());
        let updates = self.writes_operand_in_memory() && !matches!(self.op, Op::Mov | Op::Pop);
        let transfers = match self.op {
            Op::Push | Op::Pop | Op::Lods | Op::Stos => 1,
            Op::Movs => 2,
            _ => u32::from(updates),
        } + u32::from(memory.is_some());
        let bus = 4 * (self.bytes() + transfers * size);
        let own = self.own_clocks(updates) + 4 * transfers * (size - 1);
        bus + own.saturating_sub(bus).saturating_sub(2) * 7 / 8
    }

    /// Intel's figure for the 8086.
    fn own_clocks(&self, updates: bool) -> u32 {
        let is_word = self.size == Size::Word;
        let address = match (self.src, self.memory()) {
            (Operand::AddressOf(mem), _) => mem.address_clocks(),
            (_, Some(mem)) if self.op == Op::Mov && self.bytes() == 3 && mem.is_direct() => 10,
            (_, Some(mem)) => mem.address_clocks() + if updates { 14 } else { 7 },
            _ => 0,
        };
        address
            + match self.op {
                Op::Mul | Op::Imul => {
                    if is_word {
                        140
                    } else {
                        80
                    }
                }
                Op::Div | Op::Idiv => {
                    if is_word {
                        180
                    } else {
                        95
                    }
                }
                Op::Shift(_) if self.src.reg().is_some() => 26,
                Op::Push | Op::Pop | Op::Lods | Op::Stos => 10,
                Op::Movs => 18,
                Op::Call { .. } => 56,
                _ => 2,
            }
    }
}
