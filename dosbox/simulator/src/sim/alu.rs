//! Arithmetic and the flags.

use super::operand::{ACCUMULATOR, Operand};
use super::{AX, Cause, DX, Machine, Step, Stop};

// The operations in the order of their encoding.
pub(super) const ADD: usize = 0;
const OR: usize = 1;
const ADC: usize = 2;
const SBB: usize = 3;
pub(super) const AND: usize = 4;
pub(super) const SUB: usize = 5;
const XOR: usize = 6;
pub(super) const CMP: usize = 7;

#[derive(Clone, Copy, Default)]
pub(super) struct Flags {
    pub carry: bool,
    pub odd: bool,
    pub auxiliary: bool,
    pub zero: bool,
    pub sign: bool,
    pub interrupts: bool,
    pub down: bool,
    pub overflow: bool,
}

impl Flags {
    pub fn to_word(self) -> u16 {
        let bits = [
            (self.carry, 0),
            (!self.odd, 2),
            (self.auxiliary, 4),
            (self.zero, 6),
            (self.sign, 7),
            (self.interrupts, 9),
            (self.down, 10),
            (self.overflow, 11),
        ];
        bits.iter().fold(0xF002, |word, &(set, bit)| word | u16::from(set) << bit)
    }

    pub fn from_word(word: u16) -> Self {
        let bit = |bit: u16| word >> bit & 1 != 0;
        Self {
            carry: bit(0),
            odd: !bit(2),
            auxiliary: bit(4),
            zero: bit(6),
            sign: bit(7),
            interrupts: bit(9),
            down: bit(10),
            overflow: bit(11),
        }
    }

    /// Whether the conditional jump with this opcode is taken.
    #[inline(always)]
    pub fn holds(&self, opcode: u8) -> bool {
        let condition = match (opcode >> 1) & 7 {
            0 => self.overflow,
            1 => self.carry,
            2 => self.zero,
            3 => self.carry | self.zero,
            4 => self.sign,
            5 => !self.odd,
            6 => self.sign != self.overflow,
            _ => self.zero | (self.sign != self.overflow),
        };
        condition != (opcode & 1 != 0)
    }

    /// Sets the flags that depend on the result alone, and returns it cut to size.
    #[inline(always)]
    fn result(&mut self, value: u32, wide: bool) -> u16 {
        let value = value & (2 * sign_bit(wide) - 1);
        self.zero = value == 0;
        self.sign = value & sign_bit(wide) != 0;
        self.odd = (0x6996 >> ((value ^ value >> 4) & 15)) & 1 != 0;
        value as u16
    }

    #[inline(always)]
    pub fn compute(&mut self, operation: usize, a: u16, b: u16, wide: bool) -> u16 {
        let (a, b) = (a as u32, b as u32 & (2 * sign_bit(wide) - 1));
        let carry = (self.carry && matches!(operation, ADC | SBB)) as u32;
        let (value, overflow) = match operation {
            ADD | ADC => {
                let sum = a + b + carry;
                (sum, (a ^ sum) & (b ^ sum))
            }
            OR => (a | b, 0),
            AND => (a & b, 0),
            XOR => (a ^ b, 0),
            _ => {
                let difference = a.wrapping_sub(b + carry);
                (difference, (a ^ b) & (a ^ difference))
            }
        };
        self.carry = value & (2 * sign_bit(wide)) != 0;
        self.overflow = overflow & sign_bit(wide) != 0;
        self.auxiliary = (a ^ b ^ value) & 0x10 != 0;
        self.result(value, wide)
    }

    /// `inc` or `dec`, which keep the carry.
    #[inline(always)]
    pub fn count(&mut self, down: bool, value: u16, wide: bool) -> u16 {
        let carry = self.carry;
        let value = self.compute(if down { SUB } else { ADD }, value, 1, wide);
        self.carry = carry;
        value
    }

    /// One step of `rol`, `ror`, `rcl`, `rcr`, `shl`, `shr` or `sar`, by its encoding.
    #[inline(always)]
    pub fn shift(&mut self, kind: usize, value: u16, wide: bool) -> u16 {
        let (value, sign) = (value as u32, sign_bit(wide));
        let (top, bottom, left) = (value & sign != 0, value & 1 != 0, kind & 1 == 0);
        let entering = match kind {
            0 | 7 => top,
            1 => bottom,
            2 | 3 => self.carry,
            _ => false,
        } as u32;
        let shifted = if left { value << 1 | entering } else { (value >> 1) | (entering * sign) };
        self.carry = if left { top } else { bottom };
        self.overflow = (shifted & sign != 0) != top;
        if kind < 4 { (shifted & (2 * sign - 1)) as u16 } else { self.result(shifted, wide) }
    }
}

#[inline(always)]
fn sign_bit(wide: bool) -> u32 {
    if wide { 0x8000 } else { 0x80 }
}

fn extend(value: u16, wide: bool, signed: bool) -> i64 {
    match (signed, wide) {
        (false, _) => value.into(),
        (true, true) => (value as i16).into(),
        (true, false) => (value as i8).into(),
    }
}

impl Machine {
    /// Gives the arithmetic flags values that change from one time to the next, so that code
    /// which relies on an undefined flag fails its test.
    pub(super) fn undefined_flags(&self) -> Flags {
        let noise = (self.instructions.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 48) as u16;
        Flags {
            interrupts: self.flags.interrupts,
            down: self.flags.down,
            ..Flags::from_word(noise)
        }
    }

    /// Multiplication and division take the middle of Intel's range of clocks.
    pub(super) fn multiply(&mut self, operand: Operand, wide: bool, signed: bool) {
        let clocks = [[73, 125], [89, 141]][signed as usize][wide as usize];
        self.spend_on(operand, clocks, clocks + 6);
        let product = extend(self.get(ACCUMULATOR, wide), wide, signed)
            * extend(self.get(operand, wide), wide, signed);
        self.registers[AX] = product as u16;
        if wide {
            self.registers[DX] = (product >> 16) as u16;
        }
        let spilled = product != extend(self.get(ACCUMULATOR, wide), wide, signed);
        self.flags = Flags { carry: spilled, overflow: spilled, ..self.undefined_flags() };
    }

    pub(super) fn divide(&mut self, operand: Operand, wide: bool, signed: bool) -> Step {
        let clocks = [[85, 153], [106, 174]][signed as usize][wide as usize];
        self.spend_on(operand, clocks, clocks + 6);
        let divisor = extend(self.get(operand, wide), wide, signed);
        let dividend = if wide {
            extend(self.registers[DX], true, signed) << 16 | i64::from(self.registers[AX])
        } else {
            extend(self.registers[AX], true, signed)
        };
        // Unlike its successors, the 8086 refuses the most negative quotient too.
        let limit = i64::from(sign_bit(wide)) << u8::from(!signed);
        let quotient = dividend.checked_div(divisor).filter(|quotient| quotient.abs() < limit);
        self.set(ACCUMULATOR, wide, quotient.ok_or(Stop::Fault(Cause::Divide))? as u16);
        self.set(Operand::Register(if wide { DX } else { 4 }), wide, (dividend % divisor) as u16);
        self.flags = self.undefined_flags();
        Ok(())
    }

    /// `daa`, `das`, `aaa` and `aas`.
    pub(super) fn adjust_decimal(&mut self, opcode: u8) {
        let [old, mut high] = self.registers[AX].to_le_bytes();
        let step: u8 = if opcode & 8 == 0 { 1 } else { 0xFF };
        let auxiliary = old & 15 > 9 || self.flags.auxiliary;
        let mut low = old.wrapping_add(step.wrapping_mul(6 * u8::from(auxiliary)));
        if opcode & 0x10 == 0 {
            let carry = old > 0x99 || self.flags.carry;
            low = low.wrapping_add(step.wrapping_mul(0x60 * u8::from(carry)));
            self.flags = Flags { carry, auxiliary, ..self.undefined_flags() };
            self.flags.result(low.into(), false);
        } else {
            high = high.wrapping_add(step * u8::from(auxiliary));
            low &= 15;
            self.flags = Flags { carry: auxiliary, auxiliary, ..self.undefined_flags() };
        }
        self.registers[AX] = u16::from_le_bytes([low, high]);
        self.spend(4);
    }

    /// `aam` and `aad`. Only base ten is defined; the NEC V20 ignores any other.
    pub(super) fn convert_decimal(&mut self, split: bool) -> Step {
        if self.fetch() != 10 {
            return super::UNDEFINED;
        }
        let [low, high] = self.registers[AX].to_le_bytes();
        let digits =
            if split { [low % 10, low / 10] } else { [high.wrapping_mul(10).wrapping_add(low), 0] };
        self.registers[AX] = u16::from_le_bytes(digits);
        self.flags = self.undefined_flags();
        self.flags.result(digits[0].into(), false);
        self.spend(if split { 83 } else { 60 });
        Ok(())
    }
}
