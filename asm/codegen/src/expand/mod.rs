//! Expands one machine-form instruction into real ones, wherever its variables live.
//!
//! The allocator calls this to price an assignment, and again to make the code. Expansion may fail
//! for an awkward assignment, but never when everything is in memory.

mod arithmetic;
mod fixed;
mod moves;
mod operands;

use crate::convention::Conventions;
use crate::goal::Goal;
use crate::mir::{self, Op, Var, Variable};
use crate::x86::{self, Insn, Mem, Operand, Reg, RegSet, Size};

/// Where a variable lives, for the whole of its life.
#[derive(Clone, Copy, PartialEq)]
pub enum Home {
    /// Nothing reads it.
    Nowhere,
    /// Its slot; or, for a constant, the instructions that use it.
    Memory,
    Reg(Reg),
}

impl Home {
    /// A different one for each home.
    pub fn number(self) -> u64 {
        match self {
            Self::Nowhere => 0,
            Self::Memory => 1,
            Self::Reg(reg) => 2 + reg as u64,
        }
    }

    pub fn reg(self) -> Option<Reg> {
        if let Self::Reg(reg) = self { Some(reg) } else { None }
    }
}

/// What stays the same while registers are being chosen.
pub struct Context<'a> {
    pub goal: Goal,
    pub variables: &'a [Variable],
    pub conventions: &'a Conventions,
    /// Whether callers will put the arguments wherever this function asks.
    pub chooses_arguments: bool,
    /// Whether BP points at the frame.
    pub frame_pointer: bool,
    pub slots: Vec<Mem>,
    /// The displacement from BP of the first local.
    pub locals: u16,
}

impl Context<'_> {
    /// Where instructions find a variable that has this home.
    pub fn place(&self, var: Var, home: Home) -> Operand {
        match (home, self.variables[var].constant) {
            (Home::Nowhere, _) => Operand::None,
            (Home::Reg(reg), _) => Operand::Reg(reg),
            (Home::Memory, Some(constant)) => Operand::Imm(constant),
            (Home::Memory, None) => Operand::Mem(self.slots[var]),
        }
    }
}

pub struct Expander<'a> {
    context: &'a Context<'a>,
    homes: &'a [Home],
    /// Registers whose contents must survive the instruction.
    live: RegSet,
    /// The registers whose liveness mattered. If none of them changes, nor does the expansion.
    pub asked: RegSet,
    /// Registers that hold something for this instruction.
    busy: RegSet,
    results: RegSet,
    /// Registers pushed to make room, to be popped at the end.
    saved: [Option<Reg>; 7],
    /// Bytes that the peephole passes are expected to save.
    pub discount: u32,
    /// Where the arguments arrive, once `Entry` has been expanded.
    pub arrivals: Vec<Operand>,
    out: &'a mut Vec<Insn>,
}

impl<'a> Expander<'a> {
    /// `occupied` holds the registers of all that is live after the instruction.
    pub fn run(
        context: &'a Context,
        homes: &'a [Home],
        inst: &mir::Inst,
        occupied: RegSet,
        out: &'a mut Vec<Insn>,
    ) -> (Self, bool) {
        let results: RegSet = inst.results.iter().map(|&var| homes[var].reg()).collect();
        let busy = results | inst.uses().map(|var| homes[var].reg()).collect::<RegSet>();
        let (asked, saved, arrivals) = (RegSet::NONE, [None; 7], Vec::new());
        let mut expander = Self {
            context,
            homes,
            live: occupied - results,
            asked,
            busy,
            results,
            saved,
            discount: 0,
            arrivals,
            out,
        };
        let succeeded = expander.instruction(inst).is_some();
        for reg in expander.saved.into_iter().rev().flatten() {
            expander.out.push(Insn::pop(reg));
        }
        (expander, succeeded)
    }

    fn instruction(&mut self, inst: &mir::Inst) -> Option<()> {
        let size = inst.size;
        let dst = inst.results.first().map_or(Operand::None, |&var| self.place(var));
        match inst.op {
            Op::Entry => self.entry(inst),
            Op::Copy => self.copy(inst),
            Op::Return => self.leave(inst),
            Op::Call => self.call(inst),
            Op::Move { steps } => {
                let src = self.operand_sparing(inst, 0, dst.reg())?;
                self.expect_string_op(steps, src, Reg::Si, dst, size);
                // A volatile read must happen even if nothing wants the value.
                let dst = if dst == Operand::None && src.mem().is_some() {
                    self.scratch(Reg::all(size))?.into()
                } else {
                    dst
                };
                self.mov(dst, src, size)
            }
            Op::Store { steps } => {
                let (memory, value) = (self.operand(inst, 0)?, self.operand(inst, 1)?);
                self.expect_string_op(steps, memory, Reg::Di, value, size);
                self.mov(memory, value, size)
            }
            Op::Update(alu) => self.update(inst, alu),
            Op::Alu(alu) => self.alu(inst, alu, dst),
            Op::AluHalf(alu, high) => self.alu_half(inst, alu, high, dst),
            Op::Shift(shift) => self.shift(inst, shift, dst),
            Op::SignFill => self.sign_fill(inst, dst),
            Op::Pair { positive } => self.pair(inst, positive, dst),
            Op::Compare | Op::Test => self.compare(inst),
            Op::Set(cond) => self.set(cond, dst),
            Op::Check(cond, failure) => self.emit(Insn::bare(x86::Op::Check(cond, failure), size)),
            Op::SetSegment => {
                let segment = self.operand(inst, 0)?;
                self.mov(Reg::Es.into(), segment, size)
            }
            Op::ReadSegment { code } => {
                self.mov(dst, if code { Reg::Cs } else { Reg::Ds }.into(), size)
            }
            Op::JumpTable => {
                let offset = self.operand(inst, 0)?;
                let offset = self.in_register(offset, &[Reg::Bx, Reg::Si, Reg::Di])?;
                // Nothing can be popped after the jump.
                self.saved[0].is_none().then(|| {
                    self.emit(Insn::new(x86::Op::JumpTable, size, Operand::None, offset))
                })?
            }
            Op::SignExtend
            | Op::Multiply { .. }
            | Op::Divide { .. }
            | Op::Fill
            | Op::CopyMemory
            | Op::PortRead
            | Op::PortWrite => self.with_fixed_registers(inst),
        }
    }

    fn expect_string_op(
        &mut self,
        steps: bool,
        memory: Operand,
        pointer: Reg,
        value: Operand,
        size: Size,
    ) {
        if steps
            && memory.registers() == pointer.set()
            && matches!(value.reg(), Some(Reg::Al | Reg::Ax))
        {
            self.discount += 1 + size as u32;
        }
    }

    /// Always succeeds, so that it can end an expansion.
    fn emit(&mut self, insn: Insn) -> Option<()> {
        self.out.push(insn);
        Some(())
    }

    fn is_live(&mut self, registers: impl Into<RegSet>) -> bool {
        let registers = registers.into();
        self.asked |= registers;
        self.live.meets(registers)
    }

    fn is_reserved(&self, reg: Reg) -> bool {
        reg == Reg::Bp && self.context.frame_pointer
    }

    fn free(&mut self, choices: &[Reg]) -> Option<Reg> {
        choices
            .iter()
            .copied()
            .find(|&reg| !self.busy.meets(reg) && !self.is_reserved(reg) && !self.is_live(reg))
    }

    /// Takes one of the choices for this instruction, pushing it if none is free.
    fn scratch(&mut self, choices: &[Reg]) -> Option<Reg> {
        let reg = self.free(choices).or_else(|| {
            let taken = self.busy | self.results;
            let reg = choices
                .iter()
                .copied()
                .find(|&reg| !taken.meets(reg.word()) && !self.is_reserved(reg))?;
            self.save(reg.word()).map(|()| reg)
        })?;
        self.busy |= reg;
        Some(reg)
    }

    /// Fails if the pop would destroy a result.
    fn save(&mut self, word: Reg) -> Option<()> {
        *self
            .saved
            .iter_mut()
            .find(|slot| slot.is_none())
            .filter(|_| !self.results.meets(word))? = Some(word);
        self.live = self.live - word;
        self.emit(Insn::push(word))
    }
}
