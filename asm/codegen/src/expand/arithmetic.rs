//! Expands the two-address instructions, choosing their shortest forms.

use super::Expander;
use super::moves::Move;
use crate::goal::Goal;
use crate::mir::{self, Flags};
use crate::x86::{Alu, Cond, Insn, Mem, Op, Operand, Reg, RegSet, Shift, Size};

fn all_ones(size: Size) -> u16 {
    if size == Size::Byte { 0xFF } else { 0xFFFF }
}

impl Expander<'_> {
    fn is_dying(&mut self, operand: Operand) -> bool {
        operand.reg().is_some_and(|reg| !self.is_live(reg))
    }

    /// Puts `left` where it can be overwritten, for choice in `dst`, without disturbing `right`.
    fn workplace(
        &mut self,
        dst: Operand,
        left: Operand,
        right: Operand,
        choices: &[Reg],
    ) -> Option<Operand> {
        let suits = |operand: Operand| operand.reg().is_some_and(|reg| choices.contains(&reg));
        if dst == left && (dst.mem().is_some() || suits(dst)) {
            return Some(dst);
        }
        let place = match left {
            _ if suits(dst) && !right.registers().meets(dst.reg()) => dst,
            _ if suits(left) && self.is_dying(left) => left,
            Operand::Half(..) => return self.in_register(left, choices).map(Operand::Reg),
            _ => self.scratch(choices)?.into(),
        };
        self.mov(place, left, choices[0].size()).map(|()| place)
    }

    pub fn alu(&mut self, inst: &mir::Inst, alu: Alu, dst: Operand) -> Option<()> {
        let (size, flags) = (inst.size, inst.flags);
        let start = self.out.len();
        let (mut left, mut right) = (self.operand(inst, 0)?, self.operand(inst, 1)?);
        // Gathering an address must not destroy the carry that this instruction is to add.
        if matches!(alu, Alu::Adc | Alu::Sbb)
            && self.out[start..].iter().any(|insn| insn.writes().meets(RegSet::FLAGS))
        {
            return None;
        }
        let mut fitness = |operand: Operand| match operand {
            _ if operand == dst => 4,
            _ if operand.registers().meets(dst.reg()) => 3,
            Operand::AddressOf(_) | Operand::Half(..) => 2,
            _ => i32::from(self.is_dying(operand)) - i32::from(matches!(operand, Operand::Imm(_))),
        };
        if !matches!(alu, Alu::Sub | Alu::Sbb) && fitness(right) > fitness(left) {
            (left, right) = (right, left);
        }
        if flags == Flags::Unused {
            if let Some(sum) = as_address(left, right)
                .filter(|_| alu == Alu::Add && dst != left && dst.reg().is_some())
            {
                return self.emit(Insn::new(Op::Mov, size, dst, Operand::AddressOf(sum)));
            }
            if alu == Alu::Sub
                && (left.as_number() == Some(0)
                    || dst == right && dst != left && dst.reg().is_some())
                && !left.registers().meets(dst.reg())
            {
                let place = self.workplace(dst, right, left, Reg::all(size))?;
                self.emit(Insn::new(Op::Neg, size, place, Operand::None));
                self.operate(Alu::Add, place, left, size, flags)?;
                return self.mov(dst, place, size);
            }
        }
        let place = self.workplace(dst, left, right, Reg::all(size))?;
        self.operate(alu, place, right, size, flags)?;
        self.mov(dst, place, size)
    }

    pub fn update(&mut self, inst: &mir::Inst, alu: Alu) -> Option<()> {
        let (memory, change) = (self.operand(inst, 0)?, self.operand(inst, 1)?);
        self.operate(alu, memory, change, inst.size, Flags::Unused)
    }

    pub fn alu_half(&mut self, inst: &mir::Inst, alu: Alu, high: bool, dst: Operand) -> Option<()> {
        let (word, byte) = (self.operand(inst, 0)?, self.operand(inst, 1)?);
        let place = self.workplace(dst, word, byte, &Reg::SPLIT)?;
        self.operate(alu, place.half(high), byte, Size::Byte, Flags::Unused)?;
        self.mov(dst, place, Size::Word)
    }

    /// `place = place alu operand`
    fn operate(
        &mut self,
        alu: Alu,
        place: Operand,
        operand: Operand,
        size: Size,
        flags: Flags,
    ) -> Option<()> {
        let operand = self.source_for(place, operand, size)?;
        let unary = |op| Insn::new(op, size, place, Operand::None);
        let (ones, any_flags) = (all_ones(size), flags == Flags::Unused);
        let one_byte_steps = size == Size::Word && place.reg().is_some();
        let neutral = if alu == Alu::And { 0xFF } else { 0 };
        match (alu, operand.as_number()) {
            (Alu::Add, Some(0)) if any_flags => Some(()),
            (Alu::Add, Some(step))
                if flags <= Flags::Zero
                    && step.min(ones - step + 1) <= 1 + u16::from(one_byte_steps) =>
            {
                // With the branch that follows, this becomes `loop`.
                self.discount +=
                    u32::from(flags == Flags::Zero && step == ones && place == Reg::Cx.into());
                let (op, times) =
                    if step <= 2 { (Op::Inc, step) } else { (Op::Dec, ones - step + 1) };
                (0..times).try_for_each(|_| self.emit(unary(op)))
            }
            (Alu::Xor, Some(mask)) if any_flags && mask == ones => self.emit(unary(Op::Not)),
            (Alu::And, Some(0)) if any_flags => self.mov(place, operand, size),
            (Alu::And | Alu::Or | Alu::Xor, Some(mask)) if any_flags && size == Size::Word => {
                match affected_half(place, mask, neutral) {
                    Some((half, mask)) => self.operate(alu, half, mask, Size::Byte, flags),
                    None => self.emit(Insn::new(Op::Alu(alu), size, place, operand)),
                }
            }
            _ => self.emit(Insn::new(Op::Alu(alu), size, place, operand)),
        }
    }

    pub fn compare(&mut self, inst: &mir::Inst) -> Option<()> {
        let (size, is_test) = (inst.size, inst.op == mir::Op::Test);
        let (left, right) = (self.operand(inst, 0)?, self.operand(inst, 1)?);
        let left = if left.mem().is_some() {
            left
        } else {
            self.in_register(left, Reg::all(size))?.into()
        };
        let right = self.source_for(left, right, size)?;
        let insn = match right.as_number() {
            Some(mask)
                if is_test
                    && size == Size::Word
                    && let Some((half, mask)) = affected_half(left, mask, 0) =>
            {
                Insn::new(Op::Test, Size::Byte, half, mask)
            }
            _ if is_test => Insn::new(Op::Test, size, left, right),
            Some(0) if left.reg().is_some() => Insn::new(Op::Test, size, left, left),
            Some(step @ (1 | 0xFFFF))
                if size == Size::Word && inst.flags == Flags::Zero && self.is_dying(left) =>
            {
                Insn::new(if step == 1 { Op::Dec } else { Op::Inc }, size, left, Operand::None)
            }
            _ => Insn::new(Op::Cmp, size, left, right),
        };
        self.emit(insn)
    }

    pub fn set(&mut self, cond: Cond, dst: Operand) -> Option<()> {
        let reg = dst.reg().or_else(|| self.scratch(&Reg::BYTES))?;
        if matches!(cond, Cond::B | Cond::Ae) {
            self.emit(Insn::new(Op::Alu(Alu::Sbb), Size::Byte, reg, reg));
            self.emit(Insn::new(
                if cond == Cond::B { Op::Neg } else { Op::Inc },
                Size::Byte,
                reg,
                Operand::None,
            ));
        } else {
            self.emit(Insn::new(Op::Set(cond), Size::Byte, reg, Operand::None));
        }
        self.mov(dst, reg.into(), Size::Byte)
    }

    pub fn shift(&mut self, inst: &mir::Inst, shift: Shift, dst: Operand) -> Option<()> {
        let (size, bits) = (inst.size, 8 * inst.size as u16);
        let (value, count) = (self.operand(inst, 0)?, self.operand(inst, 1)?);
        let Some(count) = count.as_number() else {
            return self.shift_by_cl(inst, shift, dst, value, count);
        };
        // Far enough round, it is shorter to rotate the other way and mask.
        let (shift, count, mask) = match shift {
            Shift::Rol if count % bits > bits / 2 => (Shift::Ror, bits - count % bits, None),
            Shift::Shl if size == Size::Byte && (6..8).contains(&count) => {
                (Shift::Ror, 8 - count, Some((0xFF << count) & 0xFF))
            }
            Shift::Shr if size == Size::Byte && (6..8).contains(&count) => {
                (Shift::Rol, 8 - count, Some(0xFF >> count))
            }
            _ => (shift, count, None),
        };
        let most_singly = if self.context.goal == Goal::Speed { 3 } else { 2 };
        if count > most_singly
            && (count > 4 || !self.is_live(Reg::Cl) && !dst.registers().meets(Reg::Cl))
        {
            return self.shift_by_cl(inst, shift, dst, value, Operand::number(count));
        }
        let place = self.workplace(dst, value, Operand::None, Reg::all(size))?;
        (0..count).try_for_each(|_| {
            self.emit(Insn::new(Op::Shift(shift), size, place, Operand::number(1)))
        });
        if let Some(mask) = mask {
            self.operate(Alu::And, place, Operand::number(mask), size, Flags::Unused)?;
        }
        self.mov(dst, place, size)
    }

    pub fn sign_fill(&mut self, inst: &mir::Inst, dst: Operand) -> Option<()> {
        let (size, value) = (inst.size, self.operand(inst, 0)?);
        match (value.reg(), dst.reg()) {
            (Some(Reg::Ax), Some(Reg::Dx)) => self.emit(Insn::bare(Op::Cwd, size)),
            (Some(Reg::Al), Some(Reg::Ah)) => self.emit(Insn::bare(Op::Cbw, size)),
            _ => {
                let place = self.workplace(
                    if dst.reg().is_some() { dst } else { Operand::None },
                    value,
                    Operand::None,
                    Reg::all(size),
                )?;
                self.emit(Insn::new(Op::Shift(Shift::Shl), size, place, Operand::number(1)));
                self.emit(Insn::new(Op::Alu(Alu::Sbb), size, place, place));
                self.mov(dst, place, size)
            }
        }
    }

    pub fn pair(&mut self, inst: &mir::Inst, positive: bool, dst: Operand) -> Option<()> {
        let sole =
            inst.operands.iter().filter(|operand| operand.variables().next().is_some()).count()
                == 1;
        let spare = dst.reg().filter(|_| sole);
        let (low, high) =
            (self.operand_sparing(inst, 0, spare)?, self.operand_sparing(inst, 1, spare)?);
        let own = dst.reg().filter(|reg| Reg::SPLIT.contains(reg));
        let dying = |this: &mut Self| {
            [low, high]
                .iter()
                .filter_map(|byte| Some(byte.reg()?.word()))
                .find(|&word| !this.is_live(word))
        };
        let word = own.or_else(|| dying(self)).or_else(|| self.scratch(&Reg::SPLIT))?;
        if positive && word == Reg::Ax {
            self.parallel(vec![Move::to(Reg::Al, low)], RegSet::NONE)?;
            self.emit(Insn::bare(Op::Cbw, Size::Byte));
        } else {
            self.parallel(
                vec![Move::to(word.half(false)?, low), Move::to(word.half(true)?, high)],
                RegSet::NONE,
            )?;
        }
        self.mov(dst, word.into(), Size::Word)
    }
}

/// The sum as an address, if `lea` makes it in fewer bytes than a move and an addition.
fn as_address(left: Operand, right: Operand) -> Option<Mem> {
    match (left, right) {
        (Operand::AddressOf(local), Operand::Reg(index)) => local.adding(index),
        (Operand::Reg(base), Operand::Reg(index)) => Mem::default().adding(base)?.adding(index),
        (Operand::Reg(base), Operand::Imm(displacement)) => {
            Mem { displacement, ..Mem::default() }.adding(base)
        }
        _ => None,
    }
}

/// The one byte of a word, and of the mask, where the mask is not `neutral`.
fn affected_half(place: Operand, mask: u16, neutral: u16) -> Option<(Operand, Operand)> {
    let (high, mask) = if mask >> 8 == neutral {
        (false, mask & 0xFF)
    } else {
        (true, Some(mask >> 8).filter(|_| mask & 0xFF == neutral)?)
    };
    Some((place.half(high), Operand::number(mask)))
        .filter(|(half, _)| !matches!(half, Operand::Half(..)))
}
