//! The string instructions, alone and repeated.

use super::alu::CMP;
use super::operand::{ACCUMULATOR, Operand};
use super::{CX, Cause, DI, DS, ES, Machine, SI, Step, Stop, UNDEFINED};

const MOVS: u8 = 0xA4;
const CMPS: u8 = 0xA6;
const STOS: u8 = 0xAA;
const LODS: u8 = 0xAC;
const SCAS: u8 = 0xAE;

/// Intel's clocks for one instruction, and for each round of a repeated one.
fn clocks(opcode: u8) -> Option<(u64, u64)> {
    match opcode & !1 {
        MOVS => Some((18, 17)),
        CMPS => Some((22, 22)),
        STOS => Some((11, 10)),
        LODS => Some((12, 13)),
        SCAS => Some((15, 15)),
        _ => None,
    }
}

impl Machine {
    pub(super) fn string_once(&mut self, opcode: u8) -> Step {
        let Some((clocks, _)) = clocks(opcode) else { return UNDEFINED };
        self.spend(clocks);
        self.string_element(opcode);
        Ok(())
    }

    /// Runs what follows a `rep`, `repe` or `repne` prefix.
    pub(super) fn string_repeated(&mut self, while_equal: bool) -> Step {
        let mut opcode = self.fetch();
        if opcode & 0xE7 == 0x26 {
            self.segment_prefix = Some(usize::from(opcode >> 3) & 3);
            opcode = self.fetch();
        }
        let Some((_, clocks)) = clocks(opcode) else { return UNDEFINED };
        if self.segment_prefix.is_some() && self.flags.interrupts {
            return Err(Stop::Fault(Cause::TwoPrefixes));
        }
        self.spend(9);
        while self.registers[CX] != 0 {
            self.registers[CX] -= 1;
            self.spend(clocks);
            self.string_element(opcode);
            if matches!(opcode & !1, CMPS | SCAS) && self.flags.zero != while_equal {
                break;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn string_element(&mut self, opcode: u8) {
        let (kind, wide) = (opcode & !1, opcode & 1 != 0);
        let source = match kind {
            STOS | SCAS => ACCUMULATOR,
            _ => {
                let offset = self.advance(SI, wide);
                self.memory_at(DS, offset)
            }
        };
        let target = match kind {
            LODS => ACCUMULATOR,
            _ => Operand::Memory(self.segments[ES], self.advance(DI, wide)),
        };
        let value = self.get(source, wide);
        if matches!(kind, CMPS | SCAS) {
            let other = self.get(target, wide);
            self.flags.compute(CMP, value, other, wide);
        } else {
            self.set(target, wide, value);
        }
    }

    /// Steps an index register and returns its old value.
    #[inline(always)]
    fn advance(&mut self, register: usize, wide: bool) -> u16 {
        let (old, size) = (self.registers[register], 1 + wide as i16);
        self.registers[register] =
            old.wrapping_add_signed(if self.flags.down { -size } else { size });
        old
    }
}
