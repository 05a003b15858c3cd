//! The machine form: 8086 operations on variables that have no registers yet.
//!
//! An operand may be anywhere and a result need not replace an operand; expansion adds the moves.

use crate::failure::Failure;
use crate::goal::{Goal, Heat};
use crate::graph::Graph;
use crate::graph::flow::{Flow, Odds};
use crate::x86::{Alu, Cond, Exit, Imm, Shift, Size, Space};
use std::fmt;

/// An index into [`Function::variables`].
pub type Var = usize;

#[derive(Clone, Copy)]
pub struct Variable {
    pub size: Size,
    /// A constant needs no stack slot: without a register it is an immediate operand.
    pub constant: Option<Imm>,
    /// The variable that it is a piece of, once ranges are split; otherwise itself.
    pub value: Var,
    /// The value's slot is up to date wherever the value is live, if this variable lives in memory.
    pub backing: Var,
    pub zone: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Address {
    pub terms: [Option<Var>; 2],
    /// Whether the displacement counts from the function's locals on the stack.
    pub local: bool,
    pub displacement: Imm,
    pub space: Space,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operand {
    Var(Var),
    Low(Var),
    High(Var),
    Word(Imm),
    Byte(u8),
    /// The address of a local on the stack.
    Local(u16),
    Mem(Address),
    Undefined,
}

impl Operand {
    pub fn variables(&self) -> impl Iterator<Item = Var> + use<> {
        let variables = match *self {
            Self::Var(var) | Self::Low(var) | Self::High(var) => [Some(var), None],
            Self::Mem(address) => address.terms,
            _ => [None; 2],
        };
        variables.into_iter().flatten()
    }

    pub fn variables_mut(&mut self) -> impl Iterator<Item = &mut Var> {
        let variables = match self {
            Self::Var(var) | Self::Low(var) | Self::High(var) => [Some(var), None],
            Self::Mem(address) => address.terms.each_mut().map(Option::as_mut),
            _ => [None, None],
        };
        variables.into_iter().flatten()
    }

    pub fn size(self, variables: &[Variable]) -> Size {
        match self {
            Self::Var(var) => variables[var].size,
            Self::Low(_) | Self::High(_) | Self::Byte(_) => Size::Byte,
            _ => Size::Word,
        }
    }

    pub fn number(number: u16, size: Size) -> Self {
        if size == Size::Byte { Self::Byte(number as u8) } else { Self::Word(Imm::number(number)) }
    }
}

/// Which of an instruction's flags the next one reads.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Flags {
    Unused,
    Zero,
    All,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Op {
    /// Receives the parameters.
    Entry,
    /// Moves all operands to all results at once.
    Copy,
    /// One move, from memory or from anywhere else. `steps` says that the pointer is about to pass the value.
    Move {
        steps: bool,
    },
    /// `memory, value`
    Store {
        steps: bool,
    },
    /// `memory, value`: arithmetic in place.
    Update(Alu),
    Alu(Alu),
    /// `word, byte`: arithmetic on the low or the high half alone.
    AluHalf(Alu, bool),
    /// `value, count`
    Shift(Shift),
    /// Copies of the sign bit.
    SignFill,
    /// `low, high`. If `positive`, the high byte is zero and the low one is below 128.
    Pair {
        positive: bool,
    },
    SignExtend,
    Compare,
    Test,
    Set(Cond),
    Check(Cond, Failure),
    /// Words give the low and high words of the product; bytes give a word, or its low byte.
    Multiply {
        signed: bool,
    },
    /// `low, high, divisor` to quotient and remainder.
    Divide {
        signed: bool,
    },
    /// `address, count, value`
    Fill,
    /// `to, count, from`
    CopyMemory,
    /// Points ES at the segment of the far operand that follows.
    SetSegment,
    ReadSegment {
        code: bool,
    },
    PortRead,
    PortWrite,
    /// `target, arguments...`
    Call,
    Return,
    JumpTable,
}

#[derive(Clone)]
pub struct Inst {
    pub op: Op,
    pub size: Size,
    pub results: Vec<Var>,
    pub operands: Vec<Operand>,
    pub flags: Flags,
}

impl Inst {
    pub fn empty_copy() -> Self {
        let (results, operands) = (Vec::new(), Vec::new());
        Self { op: Op::Copy, size: Size::Word, results, operands, flags: Flags::Unused }
    }

    pub fn uses(&self) -> impl Iterator<Item = Var> {
        self.operands.iter().flat_map(Operand::variables)
    }

    pub fn variables(&self) -> impl Iterator<Item = Var> {
        self.uses().chain(self.results.iter().copied())
    }
}

#[derive(Clone, Default)]
pub struct Block {
    pub insts: Vec<Inst>,
    pub exit: Exit,
    pub odds: Odds,
}

pub struct Function {
    pub goal: Goal,
    pub heat: Heat,
    pub variables: Vec<Variable>,
    pub blocks: Vec<Block>,
    /// Bytes of locals on the stack.
    pub locals: u32,
}

impl Function {
    pub fn graph(&self) -> Graph {
        Graph::new(self.blocks.iter().map(|block| block.exit.targets().to_vec()).collect())
    }

    pub fn flow(&self, graph: &Graph) -> Flow {
        graph.flow(self.blocks.iter().map(|block| &block.odds))
    }

    pub fn add_variable(&mut self, size: Size) -> Var {
        let var = self.variables.len();
        self.variables.push(Variable { size, constant: None, value: var, backing: var, zone: 0 });
        var
    }

    /// Whether a copy only takes a value from one of its pieces to another.
    pub fn is_transfer(&self, to: Var, from: Operand) -> bool {
        matches!(from, Operand::Var(from) if self.variables[from].value == self.variables[to].value)
    }
}

impl fmt::Display for Inst {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:?} = {:?} {:?} {:?}", self.results, self.op, self.size, self.operands)
    }
}

impl fmt::Display for Function {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for index in self.graph().order {
            writeln!(out, "  b{index}:")?;
            for inst in &self.blocks[index].insts {
                writeln!(out, "    {inst}")?;
            }
            writeln!(out, "    {:?}", self.blocks[index].exit)?;
        }
        Ok(())
    }
}
