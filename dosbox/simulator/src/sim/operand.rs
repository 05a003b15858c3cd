//! Fetching code, decoding ModR/M bytes, and reading and writing operands.

use super::{Access, BP, BX, CS, DI, DS, Machine, SI, SP, SS, linear};

#[derive(Clone, Copy)]
pub(super) enum Operand {
    Register(usize),
    /// A segment's value and an offset.
    Memory(u16, u16),
}

pub(super) const ACCUMULATOR: Operand = Operand::Register(0);

impl Machine {
    #[inline(always)]
    pub(super) fn fetch(&mut self) -> u8 {
        let byte = self.byte(self.segments[CS], self.ip);
        self.ip = self.ip.wrapping_add(1);
        self.clock.code_bytes += 1;
        byte
    }

    #[inline(always)]
    pub(super) fn fetch_signed(&mut self) -> u16 {
        self.fetch() as i8 as u16
    }

    #[inline(always)]
    pub(super) fn immediate(&mut self, wide: bool) -> u16 {
        let low = self.fetch() as u16;
        if wide { low | (self.fetch() as u16) << 8 } else { low }
    }

    /// Memory in the segment that a prefix names, or else in `default`.
    #[inline(always)]
    pub(super) fn memory_at(&self, default: usize, offset: u16) -> Operand {
        Operand::Memory(self.segments[self.segment_prefix.unwrap_or(default) & 3], offset)
    }

    /// Decodes the middle field and the operand, and counts the time for its address.
    #[inline(always)]
    pub(super) fn modrm(&mut self) -> (usize, Operand) {
        let byte = self.fetch() as usize;
        let (mode, field, form) = (byte >> 6, (byte >> 3) & 7, byte & 7);
        (field, if mode == 3 { Operand::Register(form) } else { self.address(mode, form) })
    }

    fn address(&mut self, mode: usize, form: usize) -> Operand {
        let r = &self.registers;
        let (base, segment, clocks) = match form {
            0 => (r[BX].wrapping_add(r[SI]), DS, 7),
            1 => (r[BX].wrapping_add(r[DI]), DS, 8),
            2 => (r[BP].wrapping_add(r[SI]), SS, 8),
            3 => (r[BP].wrapping_add(r[DI]), SS, 7),
            4 => (r[SI], DS, 5),
            5 => (r[DI], DS, 5),
            6 if mode == 0 => (self.immediate(true), DS, 6),
            6 => (r[BP], SS, 5),
            _ => (r[BX], DS, 5),
        };
        let displacement = match mode {
            0 => 0,
            1 => self.fetch_signed(),
            _ => self.immediate(true),
        };
        self.spend(if mode == 0 { clocks } else { clocks + 4 });
        self.memory_at(segment, base.wrapping_add(displacement))
    }

    #[inline(always)]
    pub(super) fn get(&mut self, operand: Operand, wide: bool) -> u16 {
        match operand {
            Operand::Register(number) if wide => self.registers[number & 7],
            Operand::Register(number) => (self.registers[number & 3] >> ((number & 4) * 2)) & 0xFF,
            Operand::Memory(segment, offset) => {
                self.transfer(Access { offset, wide, written: None });
                if wide { self.word(segment, offset) } else { self.byte(segment, offset) as u16 }
            }
        }
    }

    #[inline(always)]
    pub(super) fn set(&mut self, operand: Operand, wide: bool, value: u16) {
        match operand {
            Operand::Register(number) if wide => self.registers[number & 7] = value,
            Operand::Register(number) => {
                let (register, shift) = (&mut self.registers[number & 3], (number & 4) * 2);
                *register = *register & !(0xFF << shift) | (value & 0xFF) << shift;
            }
            Operand::Memory(segment, offset) => {
                let written = Some(if wide { value } else { value & 0xFF });
                self.transfer(Access { offset, wide, written });
                self.memory[linear(segment, offset)] = value as u8;
                if wide {
                    self.memory[linear(segment, offset.wrapping_add(1))] = (value >> 8) as u8;
                }
            }
        }
    }

    #[inline(always)]
    fn transfer(&mut self, access: Access) {
        self.clock.transfer(access.wide);
        if access.offset < self.watched.end && access.offset >= self.watched.start {
            self.accesses.push(access);
        }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, value: u16) {
        self.registers[SP] = self.registers[SP].wrapping_sub(2);
        self.set(Operand::Memory(self.segments[SS], self.registers[SP]), true, value);
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> u16 {
        let value = self.get(Operand::Memory(self.segments[SS], self.registers[SP]), true);
        self.registers[SP] = self.registers[SP].wrapping_add(2);
        value
    }

    /// Counts clocks from Intel's table.
    #[inline(always)]
    pub(super) fn spend(&mut self, clocks: u64) {
        self.clock.execution += clocks;
    }

    /// Counts one figure or the other, by the kind of operand.
    #[inline(always)]
    pub(super) fn spend_on(&mut self, operand: Operand, register: u64, memory: u64) {
        self.spend(if matches!(operand, Operand::Register(_)) { register } else { memory });
    }
}
