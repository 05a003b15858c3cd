//! The SSA form. Values are integers of 8 bits or of whole words; pointers are words.
//!
//! Blocks take parameters in place of phi nodes, and block 0's are the function's. Constants and
//! addresses belong to no block.

mod build;
mod evaluate;
mod fold;
mod known_bits;
mod op;
mod print;
pub mod repair;
mod verify;

pub use op::{Binary, Op, Predicate};

use crate::collections::{BitSet, Map};
use crate::failure::Failure;
use crate::goal::{Goal, Heat};
use crate::graph::Graph;
use crate::graph::flow::{Flow, Odds};
use crate::runtime::Runtime;
use crate::symbol::SymbolId;

/// What an instruction comes to, on average.
pub const INSTRUCTION_BYTES: f64 = 2.5;

/// An index into [`Function::values`].
pub type Value = usize;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Inst {
    pub op: Op,
    pub args: Vec<Value>,
    /// The result's width; 0 if there is none, or if [`Op::Part`] reads the results.
    pub bits: u16,
}

#[derive(Clone, PartialEq)]
pub struct Edge {
    pub to: usize,
    pub args: Vec<Value>,
}

impl Edge {
    pub fn to(to: usize) -> Self {
        Self { to, args: Vec::new() }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum ExitKind {
    Jump,
    /// Takes the first edge if the byte is not zero, else the second.
    Branch,
    /// Takes the edge of the matching case, else the last one.
    Switch(Vec<u128>),
    /// Takes an edge through a table of words; the argument is the offset in bytes.
    Table,
    Return,
    Panic(Failure),
    #[default]
    Unreachable,
}

/// How a block ends.
#[derive(Clone, Default)]
pub struct Exit {
    pub kind: ExitKind,
    pub args: Vec<Value>,
    pub edges: Vec<Edge>,
    pub odds: Odds,
}

impl Exit {
    pub fn stop(kind: ExitKind) -> Self {
        Self { kind, ..Self::default() }
    }

    pub fn jump(edge: Edge) -> Self {
        Self { edges: vec![edge], ..Self::stop(ExitKind::Jump) }
    }

    pub fn branch(condition: Value, then: Edge, otherwise: Edge) -> Self {
        Self { args: vec![condition], edges: vec![then, otherwise], ..Self::stop(ExitKind::Branch) }
    }

    pub fn uses(&self) -> impl Iterator<Item = Value> {
        self.args.iter().chain(self.edges.iter().flat_map(|edge| &edge.args)).copied()
    }

    /// The exit's own arguments, then each edge's.
    pub fn lists_mut(&mut self) -> impl Iterator<Item = &mut Vec<Value>> {
        std::iter::once(&mut self.args).chain(self.edges.iter_mut().map(|edge| &mut edge.args))
    }
}

#[derive(Clone, Default)]
pub struct Block {
    pub params: Vec<Value>,
    pub insts: Vec<Value>,
    pub exit: Exit,
}

#[derive(Clone, Default)]
pub struct Function {
    pub symbol: SymbolId,
    /// The Rust path.
    pub name: String,
    pub goal: Goal,
    pub heat: Heat,
    /// Whether a profile has found it hot.
    pub is_profiled: bool,
    /// Whether the source says that it is seldom called.
    pub is_cold: bool,
    /// Whether an interrupt calls it.
    pub is_handler: bool,
    pub values: Vec<Inst>,
    pub blocks: Vec<Block>,
    /// Sizes of the stack objects that [`Op::Local`] points into.
    pub locals: Vec<u16>,
    /// Where locals and spilled values live, if not on the stack, and the bytes that locals take.
    pub fixed_frame: Option<(SymbolId, u32)>,
    /// What has been emitted and is not in a block yet.
    pending: Vec<Value>,
    constants: Map<(Op, u16), Value>,
    ceilings: Map<Value, u128>,
    /// Shifts to the left that are known to lose no bits.
    pub exact: BitSet,
    replacements: Map<Value, Value>,
}

impl std::ops::Index<Value> for Function {
    type Output = Inst;

    fn index(&self, value: Value) -> &Inst {
        &self.values[value]
    }
}

/// The lowest `bits` bits.
pub fn mask(bits: u16) -> u128 {
    if bits >= 128 { u128::MAX } else { (1 << bits) - 1 }
}

pub fn signed(value: u128, bits: u16) -> i128 {
    (value as i128) << (128 - bits) >> (128 - bits)
}

/// The registers that a value of this width fills.
pub fn words(bits: u16) -> usize {
    usize::from(bits.div_ceil(16))
}

impl Function {
    pub fn new(symbol: SymbolId, name: String) -> Self {
        Self { symbol, name, ..Self::default() }
    }

    pub fn successors(&self) -> Vec<Vec<usize>> {
        self.blocks
            .iter()
            .map(|block| block.exit.edges.iter().map(|edge| edge.to).collect())
            .collect()
    }

    pub fn graph(&self) -> Graph {
        Graph::new(self.successors())
    }

    pub fn flow(&self, graph: &Graph) -> Flow {
        graph.flow(self.blocks.iter().map(|block| &block.exit.odds))
    }

    /// Puts an empty block on an edge, and on any other from the same block that equals it.
    pub fn split_edge(&mut self, from: usize, place: usize) -> usize {
        let edge = self.blocks[from].exit.edges[place].clone();
        let middle = self.add_block(Exit::jump(edge.clone()));
        self.blocks[from]
            .exit
            .edges
            .iter_mut()
            .filter(|other| **other == edge)
            .for_each(|other| *other = Edge::to(middle));
        middle
    }

    pub fn add_block(&mut self, exit: Exit) -> usize {
        self.blocks.push(Block { exit, ..Block::default() });
        self.blocks.len() - 1
    }

    pub fn number(&self, value: Value) -> Option<u128> {
        if let Op::Const(number) = self[value].op { Some(number) } else { None }
    }

    pub fn is_constant(&self, value: Value) -> bool {
        matches!(self[value].op, Op::Const(_) | Op::Undefined | Op::Address(..) | Op::Local(..))
    }

    /// The operands, if the value is this operation.
    pub fn as_binary(&self, value: Value, op: Binary) -> Option<(Value, Value)> {
        (self[value].op == Op::Binary(op)).then(|| (self[value].args[0], self[value].args[1]))
    }

    /// The operands, if the value is this operation with a number on the right.
    pub fn as_binary_by(&self, value: Value, op: Binary) -> Option<(Value, u128)> {
        self.as_binary(value, op).and_then(|(left, right)| Some((left, self.number(right)?)))
    }

    /// The symbol, if the value is a direct call.
    pub fn callee(&self, value: Value) -> Option<SymbolId> {
        match (self[value].op, self[value].args.first().map(|&target| self[target].op)) {
            (Op::Call, Some(Op::Address(symbol, 0))) => Some(symbol),
            _ => None,
        }
    }

    pub fn writes_memory(&self, value: Value) -> bool {
        match self[value].op {
            Op::Call => !self.callee(value).is_some_and(Runtime::is_pure),
            Op::Load { volatile } => volatile,
            Op::Store { .. }
            | Op::Fill
            | Op::Copy(_)
            | Op::PortRead
            | Op::PortWrite
            | Op::Barrier => true,
            _ => false,
        }
    }

    pub fn has_effect(&self, value: Value) -> bool {
        matches!(self[value].op, Op::Check(_)) || self.writes_memory(value)
    }

    /// Whether the result depends on the arguments alone.
    pub fn is_pure(&self, value: Value) -> bool {
        !self.has_effect(value)
            && !matches!(self[value].op, Op::Load { .. } | Op::DataSegment | Op::CodeSegment)
    }

    /// Whether `value` is an operand of `user`, at most `depth` instructions away.
    pub fn feeds(&self, value: Value, user: Value, depth: u32) -> bool {
        depth > 0
            && self[user].args.iter().any(|&arg| arg == value || self.feeds(value, arg, depth - 1))
    }

    /// Every instruction that is in a block.
    pub fn insts(&self) -> impl Iterator<Item = Value> {
        self.blocks.iter().flat_map(|block| &block.insts).copied()
    }

    pub fn uses_in(&self, block: usize) -> impl Iterator<Item = Value> {
        let block = &self.blocks[block];
        block.insts.iter().flat_map(|&inst| &self[inst].args).copied().chain(block.exit.uses())
    }

    pub fn use_counts(&self) -> Vec<u32> {
        let mut counts = vec![0; self.values.len()];
        (0..self.blocks.len())
            .flat_map(|block| self.uses_in(block))
            .for_each(|value| counts[value] += 1);
        counts
    }

    /// Lays out the locals that are in use, largest first. Returns their offsets and total size.
    pub fn local_offsets(&self) -> (Vec<u32>, u32) {
        let uses = (0..self.blocks.len()).flat_map(|block| self.uses_in(block));
        let used: BitSet = uses
            .filter_map(
                |value| if let Op::Local(local, _) = self[value].op { Some(local) } else { None },
            )
            .collect();
        let mut used: Vec<usize> = used.iter().collect();
        used.sort_by_key(|&local| std::cmp::Reverse(self.locals[local]));
        let (mut offsets, mut size) = (vec![0; self.locals.len()], 0);
        for local in used {
            offsets[local] = size;
            size += u32::from(self.locals[local]);
        }
        (offsets, size)
    }

    /// Replaces each address within a local by the constant that `place` gives for it.
    pub fn move_locals(&mut self, place: impl Fn(usize, u16) -> Op) {
        for value in 0..self.values.len() {
            if let Op::Local(local, offset) = self[value].op {
                let moved = self.constant(place(local, offset), 16);
                self.replace(value, moved);
            }
        }
        self.apply_replacements();
    }

    pub fn live_in(&self, graph: &Graph) -> Vec<BitSet> {
        let defined = |block: &Block| block.params.iter().chain(&block.insts).copied().collect();
        let writes: Vec<BitSet> = self.blocks.iter().map(defined).collect();
        let from_outside = |(block, own): (usize, &BitSet)| {
            self.uses_in(block)
                .filter(|&value| !own.contains(value) && !self.is_constant(value))
                .collect()
        };
        graph.live_in(writes.iter().enumerate().map(from_outside).collect(), &writes)
    }

    /// Notes that `new` stands for `old`; [`Self::apply_replacements`] rewrites the uses.
    pub fn replace(&mut self, old: Value, new: Value) {
        if self.resolve(new) != old {
            self.replacements.insert(old, new);
        }
    }

    pub fn resolve(&self, mut value: Value) -> Value {
        while let Some(&new) = self.replacements.get(&value) {
            value = new;
        }
        value
    }

    fn resolve_args(&mut self, inst: Value) {
        for index in 0..self[inst].args.len() {
            self.values[inst].args[index] = self.resolve(self[inst].args[index]);
        }
    }

    pub fn apply_replacements(&mut self) {
        if self.replacements.is_empty() {
            return;
        }
        let mut blocks = std::mem::take(&mut self.blocks);
        for block in &mut blocks {
            block.insts.retain(|inst| !self.replacements.contains_key(inst));
            block.insts.iter().for_each(|&inst| self.resolve_args(inst));
            block.exit.lists_mut().flatten().for_each(|value| *value = self.resolve(*value));
        }
        self.blocks = blocks;
        self.replacements.clear();
    }

    /// Offers each instruction to `rule`, dominators first. The rule may emit instructions, which
    /// go in front, and may return a value to use instead. Returns whether it ever did.
    pub fn rewrite(
        &mut self,
        graph: &Graph,
        mut rule: impl FnMut(&mut Self, usize, Value) -> Option<Value>,
    ) -> bool {
        let mut changed = false;
        for &block in &graph.order {
            changed |= self.rewrite_block(block, |f, inst| rule(f, block, inst));
        }
        self.apply_replacements();
        changed
    }

    /// The same for one block. The replacements are left to be applied.
    pub fn rewrite_block(
        &mut self,
        block: usize,
        mut rule: impl FnMut(&mut Self, Value) -> Option<Value>,
    ) -> bool {
        let mut changed = false;
        for inst in std::mem::take(&mut self.blocks[block].insts) {
            self.resolve_args(inst);
            match rule(self, inst) {
                Some(new) => {
                    self.replace(inst, new);
                    changed = true;
                }
                None => self.pending.push(inst),
            }
        }
        self.flush_into(block);
        changed
    }
}
