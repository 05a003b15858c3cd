//! One instruction: its effect, and its clocks from Intel's table.

use super::alu::{AND, CMP, Flags, SUB};
use super::operand::{ACCUMULATOR, Operand, Operand::Memory, Operand::Register};
use super::{AX, BX, CS, CX, Cause, DS, DX, ES, Machine, SP, SS, Step, Stop, UNDEFINED};

const AH: Operand = Register(4);

impl Machine {
    #[inline(always)]
    pub(super) fn step(&mut self) -> Step {
        self.segment_prefix = None;
        let mut opcode = self.fetch();
        if opcode & 0xE7 == 0x26 {
            self.segment_prefix = Some(opcode as usize >> 3 & 3);
            self.spend(2);
            opcode = self.fetch();
        }
        let wide = opcode & 1 != 0;
        let (low, middle) = (opcode as usize & 7, opcode as usize >> 3 & 7);
        match opcode {
            0x00..=0x3F if low < 4 => {
                let (target, source, operand) = self.directed_operands(opcode);
                let written = middle != CMP && opcode & 2 == 0;
                self.spend_on(operand, 3, if written { 16 } else { 9 });
                let value = self.get(source, wide);
                self.arithmetic(middle, target, value, wide);
            }
            0x00..=0x3F if low < 6 => {
                let value = self.immediate(wide);
                self.spend(4);
                self.arithmetic(middle, ACCUMULATOR, value, wide);
            }
            0x40..=0x4F => {
                self.registers[low] = self.flags.count(opcode >= 0x48, self.registers[low], true);
                self.spend(2);
            }
            0x50..=0x57 => {
                // The 8086 pushes the new value of SP.
                self.push(self.registers[low].wrapping_sub(if low == SP { 2 } else { 0 }));
                self.spend(11);
            }
            0x58..=0x5F => {
                self.registers[low] = self.pop();
                self.spend(8);
            }
            0x70..=0x7F => self.branch(self.flags.holds(opcode), 16, 4),
            0x80..=0x83 => {
                let (operation, target) = self.modrm();
                let value = if opcode == 0x81 { self.immediate(true) } else { self.fetch_signed() };
                self.spend_on(target, 4, if operation == CMP { 10 } else { 17 });
                self.arithmetic(operation, target, value, wide);
            }
            0x84 | 0x85 => {
                let (target, source, operand) = self.directed_operands(opcode);
                let value = self.get(source, wide);
                self.spend_on(operand, 3, 9);
                self.test(target, value, wide);
            }
            0x86 | 0x87 => {
                let (register, operand) = self.modrm();
                self.spend_on(operand, 4, 17);
                self.exchange(Register(register), operand, wide);
            }
            0x88..=0x8B => {
                let (target, source, operand) = self.directed_operands(opcode);
                self.spend_on(operand, 2, if opcode & 2 == 0 { 9 } else { 8 });
                self.copy(target, source, wide);
            }
            0x8D => {
                let (register, Memory(_, offset)) = self.modrm() else { return UNDEFINED };
                self.registers[register] = offset;
                self.spend(2);
            }
            0x90..=0x97 => {
                self.registers.swap(AX, low);
                self.spend(3);
            }
            0xA0..=0xA3 => {
                let offset = self.immediate(true);
                let memory = self.memory_at(DS, offset);
                let (target, source) =
                    if opcode & 2 == 0 { (ACCUMULATOR, memory) } else { (memory, ACCUMULATOR) };
                self.copy(target, source, wide);
                self.spend(10);
            }
            0xA8 | 0xA9 => {
                let value = self.immediate(wide);
                self.test(ACCUMULATOR, value, wide);
                self.spend(4);
            }
            0xA4..=0xAF => return self.string_once(opcode),
            0xB0..=0xBF => {
                let value = self.immediate(opcode >= 0xB8);
                self.set(Register(low), opcode >= 0xB8, value);
                self.spend(4);
            }
            0xC2 | 0xC3 | 0xCA | 0xCB => self.leave(opcode),
            0xC6 | 0xC7 => {
                let (0, target) = self.modrm() else { return UNDEFINED };
                let value = self.immediate(wide);
                self.set(target, wide, value);
                self.spend_on(target, 4, 10);
            }
            0xD0..=0xD3 => return self.shift(opcode),
            0xE0..=0xE2 => {
                self.registers[CX] = self.registers[CX].wrapping_sub(1);
                let taken = self.registers[CX] != 0 && (low == 2 || self.flags.zero == wide);
                self.branch(taken, [19, 18, 17][low], [5, 6, 5][low]);
            }
            0xE3 => self.branch(self.registers[CX] == 0, 18, 6),
            0xE8 | 0xE9 => {
                let distance = self.immediate(true);
                if opcode == 0xE8 {
                    self.push(self.ip);
                }
                self.jump(self.ip.wrapping_add(distance));
                self.spend(if opcode == 0xE8 { 19 } else { 15 });
            }
            0xEB => self.branch(true, 15, 0),
            0xF2 | 0xF3 => return self.string_repeated(wide),
            0xF6 | 0xF7 => return self.unary(wide),
            0xFE | 0xFF => return self.indirect(wide),
            _ => return self.step_system(opcode),
        }
        Ok(())
    }

    /// Segments, flags, ports, interrupts and decimal arithmetic.
    fn step_system(&mut self, opcode: u8) -> Step {
        let (wide, segment) = (opcode & 1 != 0, usize::from(opcode >> 3) & 3);
        match opcode {
            0x06 | 0x0E | 0x16 | 0x1E => {
                self.push(self.segments[segment]);
                self.spend(10);
            }
            0x07 | 0x17 | 0x1F => {
                let value = self.pop();
                self.load_segment(segment, value);
                self.spend(8);
            }
            0x27 | 0x2F | 0x37 | 0x3F => self.adjust_decimal(opcode),
            0x8C => {
                let (segment @ 0..4, target) = self.modrm() else { return UNDEFINED };
                self.set(target, true, self.segments[segment]);
                self.spend_on(target, 2, 9);
            }
            0x8E => {
                let (segment @ (ES | SS | DS), source) = self.modrm() else { return UNDEFINED };
                let value = self.get(source, true);
                self.load_segment(segment, value);
                self.spend_on(source, 2, 8);
            }
            0x8F => {
                let (0, target) = self.modrm() else { return UNDEFINED };
                let value = self.pop();
                self.set(target, true, value);
                self.spend_on(target, 8, 17);
            }
            0x98 => {
                self.registers[AX] = self.registers[AX] as i8 as u16;
                self.spend(2);
            }
            0x99 => {
                self.registers[DX] = (self.registers[AX] as i16 >> 15) as u16;
                self.spend(5);
            }
            0x9A | 0xEA => {
                let (offset, segment) = (self.immediate(true), self.immediate(true));
                self.jump_far(segment, offset, opcode == 0x9A);
                self.spend(if opcode == 0x9A { 28 } else { 15 });
            }
            0x9C => {
                self.push(self.flags.to_word());
                self.spend(10);
            }
            0x9D => {
                self.flags = Flags::from_word(self.pop());
                self.spend(8);
            }
            0x9E => {
                self.flags = Flags::from_word(self.flags.to_word() & 0xFF00 | self.get(AH, false));
                self.spend(4);
            }
            0x9F => {
                self.set(AH, false, self.flags.to_word());
                self.spend(4);
            }
            0xC4 | 0xC5 => {
                let (register, Memory(segment, offset)) = self.modrm() else { return UNDEFINED };
                let (segment, offset) = self.far_pointer(segment, offset);
                self.segments[if wide { DS } else { ES }] = segment;
                self.registers[register] = offset;
                self.spend(16);
            }
            0xCC => return self.interrupt(3),
            0xCD => {
                let number = self.fetch();
                return self.interrupt(number);
            }
            0xCE if self.flags.overflow => return self.interrupt(4),
            0xCE | 0x9B => self.spend(4),
            0xCF => {
                self.leave(0xCB);
                self.flags = Flags::from_word(self.pop());
                self.spend(6);
            }
            0xD4 | 0xD5 => return self.convert_decimal(opcode == 0xD4),
            0xD7 => {
                let offset = self.registers[BX].wrapping_add(self.registers[AX] & 0xFF);
                self.copy(ACCUMULATOR, self.memory_at(DS, offset), false);
                self.spend(11);
            }
            0xE4..=0xE7 | 0xEC..=0xEF => {
                let port = if opcode & 8 == 0 { self.fetch().into() } else { self.registers[DX] };
                if opcode & 2 == 0 {
                    let value = self.read_port(port);
                    self.set(ACCUMULATOR, wide, value.into());
                } else {
                    self.write_port(port, self.registers[AX] as u8);
                }
                self.clock.transfer(wide);
                self.spend(if opcode & 8 == 0 { 10 } else { 8 });
            }
            0xF4 if self.has_dos && self.flags.interrupts => {
                self.spend(self.clock.next_tick.saturating_sub(self.clock.total));
            }
            0xF4 => return Err(Stop::Fault(Cause::Halt)),
            0xF0 | 0xF5 | 0xF8..=0xFD => {
                match opcode {
                    0xF0 => {}
                    0xF5 => self.flags.carry ^= true,
                    0xF8 | 0xF9 => self.flags.carry = wide,
                    0xFA | 0xFB => self.flags.interrupts = wide,
                    _ => self.flags.down = wide,
                }
                self.spend(2);
            }
            _ => return UNDEFINED,
        }
        Ok(())
    }

    /// Target and source by the opcode's direction bit, and whichever of them may be in memory.
    #[inline(always)]
    fn directed_operands(&mut self, opcode: u8) -> (Operand, Operand, Operand) {
        let (register, operand) = self.modrm();
        if opcode & 2 == 0 {
            (operand, Register(register), operand)
        } else {
            (Register(register), operand, operand)
        }
    }

    #[inline(always)]
    fn arithmetic(&mut self, operation: usize, target: Operand, value: u16, wide: bool) {
        let old = self.get(target, wide);
        let new = self.flags.compute(operation, old, value, wide);
        if operation != CMP {
            self.set(target, wide, new);
        }
    }

    #[inline(always)]
    fn test(&mut self, operand: Operand, mask: u16, wide: bool) {
        let value = self.get(operand, wide);
        self.flags.compute(AND, value, mask, wide);
    }

    #[inline(always)]
    fn copy(&mut self, target: Operand, source: Operand, wide: bool) {
        let value = self.get(source, wide);
        self.set(target, wide, value);
    }

    fn exchange(&mut self, a: Operand, b: Operand, wide: bool) {
        let held = self.get(a, wide);
        self.copy(a, b, wide);
        self.set(b, wide, held);
    }

    fn load_segment(&mut self, segment: usize, value: u16) {
        self.stack.switching |= segment == SS;
        self.segments[segment] = value;
    }

    fn shift(&mut self, opcode: u8) -> Step {
        let wide = opcode & 1 != 0;
        let (kind @ (0..=5 | 7), target) = self.modrm() else { return UNDEFINED };
        // The 8086 does not mask the count.
        let count = if opcode & 2 == 0 { 1 } else { u64::from(self.registers[CX] as u8) };
        if opcode & 2 == 0 {
            self.spend_on(target, 2, 15);
        } else {
            self.spend_on(target, 8 + 4 * count, 20 + 4 * count);
        }
        let mut value = self.get(target, wide);
        for _ in 0..count {
            value = self.flags.shift(kind, value, wide);
        }
        if count > 1 {
            self.flags.overflow = self.undefined_flags().overflow;
        }
        self.set(target, wide, value);
        Ok(())
    }

    /// `test`, `not`, `neg`, multiplication and division.
    fn unary(&mut self, wide: bool) -> Step {
        let (kind, operand) = self.modrm();
        match kind {
            0 => {
                let mask = self.immediate(wide);
                self.test(operand, mask, wide);
                self.spend_on(operand, 5, 11);
            }
            1 => return UNDEFINED,
            2 | 3 => {
                let old = self.get(operand, wide);
                let new = if kind == 2 { !old } else { self.flags.compute(SUB, 0, old, wide) };
                self.set(operand, wide, new);
                self.spend_on(operand, 3, 16);
            }
            4 | 5 => self.multiply(operand, wide, kind == 5),
            _ => return self.divide(operand, wide, kind == 7),
        }
        Ok(())
    }

    /// `inc`, `dec`, `call`, `jmp` and `push` with a ModR/M operand.
    fn indirect(&mut self, wide: bool) -> Step {
        match self.modrm() {
            (kind @ (0 | 1), operand) => {
                let old = self.get(operand, wide);
                let new = self.flags.count(kind == 1, old, wide);
                self.set(operand, wide, new);
                self.spend_on(operand, 3, 15);
            }
            (2, operand) if wide => {
                let target = self.get(operand, true);
                self.push(self.ip);
                self.jump(target);
                self.spend_on(operand, 16, 21);
            }
            (4, operand) if wide => {
                let target = self.get(operand, true);
                self.jump(target);
                self.spend_on(operand, 11, 18);
            }
            (kind @ (3 | 5), Memory(segment, offset)) if wide => {
                let (segment, offset) = self.far_pointer(segment, offset);
                self.jump_far(segment, offset, kind == 3);
                self.spend(if kind == 3 { 37 } else { 24 });
            }
            (6, operand) if wide => {
                let value = self.get(operand, true);
                self.push(value);
                self.spend_on(operand, 11, 16);
            }
            _ => return UNDEFINED,
        }
        Ok(())
    }

    fn far_pointer(&mut self, segment: u16, offset: u16) -> (u16, u16) {
        let mut word = |at| self.get(Memory(segment, offset.wrapping_add(at)), true);
        (word(2), word(0))
    }

    #[inline(always)]
    fn jump(&mut self, target: u16) {
        self.ip = target;
        self.clock.jumped = true;
    }

    pub(super) fn jump_far(&mut self, segment: u16, offset: u16, call: bool) {
        if call {
            self.push(self.segments[CS]);
            self.push(self.ip);
        }
        self.segments[CS] = segment;
        self.jump(offset);
    }

    #[inline(always)]
    fn branch(&mut self, taken: bool, clocks_taken: u64, clocks_untaken: u64) {
        let distance = self.fetch_signed();
        if taken {
            self.jump(self.ip.wrapping_add(distance));
        }
        self.spend(if taken { clocks_taken } else { clocks_untaken });
    }

    /// The four forms of `ret`.
    fn leave(&mut self, opcode: u8) {
        let (far, plain) = (opcode & 8 != 0, opcode & 1 != 0);
        let arguments = if plain { 0 } else { self.immediate(true) };
        let target = self.pop();
        if far {
            self.segments[CS] = self.pop();
        }
        self.registers[SP] = self.registers[SP].wrapping_add(arguments);
        self.jump(target);
        self.spend([[20, 16], [25, 26]][far as usize][plain as usize]);
    }
}
