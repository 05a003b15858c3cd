//! Real 8086 instructions in blocks: the form after register allocation.

mod cost;
mod effects;
pub mod print;
mod registers;

pub use registers::{Reg, RegSet, Size};

use crate::failure::Failure;
use crate::goal::{Goal, Heat};
use crate::graph::Graph;
use crate::graph::flow::{Flow, Odds};
use crate::symbol::SymbolId;

/// The number of a segment of code.
pub type Part = u8;

/// A number, or an address and an offset from it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Imm {
    pub symbol: Option<SymbolId>,
    pub offset: u16,
}

impl Imm {
    pub fn number(offset: u16) -> Self {
        Self { symbol: None, offset }
    }

    pub fn plus(self, more: u16) -> Self {
        Self { offset: self.offset.wrapping_add(more), ..self }
    }

    pub fn fits_signed_byte(self) -> bool {
        self.symbol.is_none() && i8::try_from(self.offset as i16).is_ok()
    }
}

/// What else may touch a piece of memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Space {
    #[default]
    Data,
    Volatile,
    /// Addressed through ES.
    Far,
    /// A spilled value, which no pointer reaches. The number tells slots apart until they have addresses.
    Slot(u32),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Mem {
    /// BX or BP.
    pub base: Option<Reg>,
    /// SI or DI.
    pub index: Option<Reg>,
    pub displacement: Imm,
    pub space: Space,
}

impl Mem {
    /// The address with one more register in it, if the processor has such a mode.
    pub fn adding(self, reg: Reg) -> Option<Self> {
        match reg {
            Reg::Bx | Reg::Bp if self.base.is_none() => Some(Self { base: Some(reg), ..self }),
            Reg::Si | Reg::Di if self.index.is_none() => Some(Self { index: Some(reg), ..self }),
            _ => None,
        }
    }

    pub fn plus(self, bytes: u16) -> Self {
        Self { displacement: self.displacement.plus(bytes), ..self }
    }

    pub fn is_direct(self) -> bool {
        self.base.is_none() && self.index.is_none()
    }

    pub fn is_slot(self) -> bool {
        matches!(self.space, Space::Slot(_))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Operand {
    #[default]
    None,
    Reg(Reg),
    Imm(Imm),
    Mem(Mem),
    /// As the source of a move, this makes it `lea`.
    AddressOf(Mem),
    /// The low or high byte of SI, DI or BP. No instruction takes it: expansion must move it first.
    Half(Reg, bool),
}

impl Operand {
    pub fn number(number: u16) -> Self {
        Self::Imm(Imm::number(number))
    }

    pub fn as_number(self) -> Option<u16> {
        if let Self::Imm(Imm { symbol: None, offset }) = self { Some(offset) } else { None }
    }

    /// The symbol whose address it has.
    pub fn symbol(self) -> Option<SymbolId> {
        match self {
            Self::Imm(imm) => imm.symbol,
            Self::Mem(mem) | Self::AddressOf(mem) => mem.displacement.symbol,
            _ => None,
        }
    }

    pub fn reg(self) -> Option<Reg> {
        if let Self::Reg(reg) = self { Some(reg) } else { None }
    }

    pub fn mem(self) -> Option<Mem> {
        if let Self::Mem(mem) = self { Some(mem) } else { None }
    }

    /// The registers that reading it reads.
    pub fn registers(self) -> RegSet {
        match self {
            Self::Reg(reg) | Self::Half(reg, _) => reg.set(),
            Self::Mem(mem) | Self::AddressOf(mem) => {
                RegSet::from(mem.base) | mem.index | (mem.space == Space::Far).then_some(Reg::Es)
            }
            Self::None | Self::Imm(_) => RegSet::NONE,
        }
    }

    /// One byte of a word in a register or in memory.
    pub fn half(self, high: bool) -> Self {
        match self {
            Self::Reg(reg) => reg.half(high).map_or(Self::Half(reg, high), Self::Reg),
            Self::Mem(mem) => Self::Mem(mem.plus(high.into())),
            other => other,
        }
    }
}

impl From<Reg> for Operand {
    fn from(reg: Reg) -> Self {
        Self::Reg(reg)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Alu {
    Add,
    Adc,
    Sub,
    Sbb,
    And,
    Or,
    Xor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shift {
    Shl,
    Shr,
    Sar,
    Rol,
    Ror,
    Rcl,
    Rcr,
}

/// What a conditional jump tests, by NASM's suffix. Opposites are neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cond {
    E,
    Ne,
    B,
    Ae,
    A,
    Be,
    L,
    Ge,
    G,
    Le,
    S,
    Ns,
}

impl Cond {
    /// The first ten are in the order of the SSA form's predicates.
    pub const ALL: [Self; 12] = [
        Self::E,
        Self::Ne,
        Self::B,
        Self::Ae,
        Self::A,
        Self::Be,
        Self::L,
        Self::Ge,
        Self::G,
        Self::Le,
        Self::S,
        Self::Ns,
    ];

    pub fn negated(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// Whether any arithmetic that leaves the same result would decide it the same way.
    pub fn depends_on_result_only(self) -> bool {
        matches!(self, Self::E | Self::Ne | Self::S | Self::Ns)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    Mov,
    Xchg,
    Alu(Alu),
    Cmp,
    Test,
    Inc,
    Dec,
    Neg,
    Not,
    Shift(Shift),
    Mul,
    Imul,
    Div,
    Idiv,
    Cbw,
    Cwd,
    Push,
    Pop,
    Lods,
    Stos,
    Movs,
    RepStos,
    RepMovs,
    In,
    Out,
    Call {
        reads: RegSet,
        writes: RegSet,
    },
    /// `mov`, a jump and `inc`, which leave 1 or 0.
    Set(Cond),
    /// A jump to the failure's call of the panic routine.
    Check(Cond, Failure),
    /// The jump of a block that ends in [`Exit::Table`].
    JumpTable,
}

/// An operand that is only read, as of `push` or `mul`, is `src`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Insn {
    pub op: Op,
    pub size: Size,
    pub dst: Operand,
    pub src: Operand,
}

impl Insn {
    pub fn new(op: Op, size: Size, dst: impl Into<Operand>, src: impl Into<Operand>) -> Self {
        Self { op, size, dst: dst.into(), src: src.into() }
    }

    pub fn bare(op: Op, size: Size) -> Self {
        Self::new(op, size, Operand::None, Operand::None)
    }

    pub fn push(src: impl Into<Operand>) -> Self {
        Self::new(Op::Push, Size::Word, Operand::None, src)
    }

    pub fn pop(dst: impl Into<Operand>) -> Self {
        Self::new(Op::Pop, Size::Word, dst, Operand::None)
    }

    pub fn mov(dst: Reg, src: impl Into<Operand>) -> Self {
        Self::new(Op::Mov, dst.size(), dst, src)
    }

    pub fn memory(&self) -> Option<Mem> {
        self.dst.mem().or(self.src.mem())
    }
}

/// How a block ends, both before and after register allocation.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Exit {
    Jump(usize),
    Branch(Cond, [usize; 2]),
    Table(Vec<usize>),
    Return,
    Panic(Failure),
    #[default]
    Unreachable,
}

impl Exit {
    pub fn targets(&self) -> &[usize] {
        match self {
            Self::Jump(to) => std::slice::from_ref(to),
            Self::Branch(_, targets) => targets,
            Self::Table(targets) => targets,
            _ => &[],
        }
    }

    pub fn targets_mut(&mut self) -> &mut [usize] {
        match self {
            Self::Jump(to) => std::slice::from_mut(to),
            Self::Branch(_, targets) => targets,
            Self::Table(targets) => targets,
            _ => &mut [],
        }
    }
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Block {
    pub insns: Vec<Insn>,
    pub exit: Exit,
    pub odds: Odds,
}

impl Block {
    /// Without the exit.
    pub fn bytes(&self) -> u32 {
        self.insns.iter().map(Insn::bytes).sum()
    }

    /// Whether the block is a return that is worth copying in place of a jump to it.
    pub fn is_short_return(&self, goal: Goal) -> bool {
        let most = if goal == Goal::Speed { 8 } else { 1 };
        self.exit == Exit::Return && self.bytes() <= most
    }
}

#[derive(Clone)]
pub struct Function {
    pub symbol: SymbolId,
    pub goal: Goal,
    pub heat: Heat,
    /// Whether it is likely to be called very often, and so is worth more of the build's time.
    pub is_hot: bool,
    pub part: Part,
    pub blocks: Vec<Block>,
    /// What the caller reads afterwards: the results, and the registers that must be kept.
    pub live_at_return: RegSet,
}

impl Function {
    pub fn graph(&self) -> Graph {
        Graph::new(self.blocks.iter().map(|block| block.exit.targets().to_vec()).collect())
    }

    pub fn flow(&self, graph: &Graph) -> Flow {
        graph.flow(self.blocks.iter().map(|block| &block.odds))
    }

    pub fn insns(&self) -> impl Iterator<Item = &Insn> {
        self.blocks.iter().flat_map(|block| &block.insns)
    }
}
