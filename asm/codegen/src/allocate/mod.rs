//! Register allocation, by search.
//!
//! Hardly two of the 8086's registers are alike, so instead of a model of their constraints the
//! allocator uses the code itself: it expands instructions under trial assignments, and keeps the
//! assignment whose code is cheapest in bytes and clocks.

mod assignment;
mod check;
mod ranges;
mod search;

use crate::collections::BitSet;
use crate::convention::Conventions;
use crate::expand::{Context, Expander, Home};
use crate::goal::Goal;
use crate::graph::Graph;
use crate::mir;
use crate::symbol::SymbolId;
use crate::x86::{self, Imm, Mem, Operand, Reg, RegSet, Space};
use assignment::{Assignment, Price, Terms};
use ranges::Ranges;

/// What the rest of the program asks of a function.
pub struct Request<'a> {
    pub conventions: &'a Conventions,
    pub chooses_arguments: bool,
    pub kept: RegSet,
    pub call_sites: u32,
    /// The fixed frame, and the bytes of it that locals take.
    pub fixed_frame: Option<(SymbolId, u32)>,
    /// How many trial expansions to spend on each instruction.
    pub effort: usize,
}

pub struct Allocation {
    /// Without prologue or epilogue.
    pub blocks: Vec<x86::Block>,
    pub arguments: Vec<Operand>,
    /// Bytes of slots and locals, on the stack or in the fixed frame.
    pub frame_bytes: u32,
    pub frame_pointer: bool,
    price: Price,
}

struct Allocator<'a> {
    f: &'a mir::Function,
    request: &'a Request<'a>,
    ranges: Ranges<'a>,
    frequencies: Vec<f64>,
    jumps: Vec<f64>,
}

pub fn run(f: &mir::Function, request: &Request) -> Allocation {
    let graph = f.graph();
    let frequencies = graph.frequencies();
    let jumps = (0..f.blocks.len()).map(|block| chance_of_jump(f, &graph, block)).collect();
    let allocator =
        Allocator { f, request, ranges: Ranges::new(f, &graph, &frequencies), frequencies, jumps };
    // BP serves either as a seventh register or as the frame pointer, so a close call needs both tried.
    let pressure = allocator.ranges.pressure;
    let frameless = (request.fixed_frame.is_some() || f.locals == 0 && pressure <= 14)
        .then(|| allocator.attempt(false))
        .flatten();
    let settled = frameless.is_some() && (request.fixed_frame.is_some() || pressure <= 8);
    let framed = if settled { None } else { allocator.attempt(true) };
    frameless
        .into_iter()
        .chain(framed)
        .min_by_key(|allocation| allocation.price)
        .expect("a frame can hold everything")
}

/// How likely a block is to need a jump that it would not need if it were empty.
fn chance_of_jump(f: &mir::Function, graph: &Graph, block: usize) -> f64 {
    match (&graph.predecessors[block][..], &graph.successors[block][..]) {
        ([_], &[next]) if f.blocks[block].insts.len() == 1 && graph.dominates(next, block) => 1.0,
        ([_], [_]) if f.blocks[block].insts.len() == 1 => 0.5,
        _ => 0.0,
    }
}

impl Allocator<'_> {
    /// Fails if slots are needed and there is no frame of either kind to hold them.
    fn attempt(&self, frame_pointer: bool) -> Option<Allocation> {
        let (f, request) = (self.f, self.request);
        let mut context = Context {
            goal: f.goal,
            variables: &f.variables,
            conventions: request.conventions,
            chooses_arguments: request.chooses_arguments,
            frame_pointer,
            slots: self.ranges.web_of.iter().map(|&web| self.slot(web, 0)).collect(),
            locals: (f.locals as u16 + 8).wrapping_neg(),
        };
        let without_slots = !frame_pointer && request.fixed_frame.is_none();
        let kept = request.kept - frame_pointer.then_some(Reg::Bp);
        let terms = Terms { kept, without_slots, call_sites: request.call_sites };
        let mut assignment =
            Assignment::new(&context, &self.ranges, terms, &self.frequencies, &self.jumps);
        let weights: Vec<f64> = self
            .frequencies
            .iter()
            .map(|&runs| if f.goal == Goal::Speed { runs } else { 1.0 + runs.min(64.0) / 64.0 })
            .collect();
        search::run(&mut assignment, &weights, request.effort * self.ranges.insts.len());
        if without_slots && assignment.uses_slots() {
            return None;
        }
        let price =
            assignment.price() + if frame_pointer { assignment.price_of(0, 8, 54) } else { 0 };
        let Assignment { homes, occupied, .. } = assignment;

        let (numbers, count) = self.number_slots(&homes);
        context.slots = self
            .ranges
            .web_of
            .iter()
            .map(|&web| self.slot(web, numbers.get(web).copied().unwrap_or(0)))
            .collect();
        let frame_bytes = 2 * count + request.fixed_frame.map_or(f.locals, |(_, locals)| locals);
        context.locals = (frame_bytes as u16).wrapping_neg();
        let mut blocks: Vec<x86::Block> = f
            .blocks
            .iter()
            .map(|block| x86::Block { insns: Vec::new(), exit: block.exit.clone() })
            .collect();
        let mut arguments = Vec::new();
        let mut code = vec![Vec::new(); f.blocks.len()];
        for (&(block, inst), occupied) in self.ranges.insts.iter().zip(occupied) {
            let mut insns = Vec::new();
            let (mut expander, succeeded) =
                Expander::run(&context, &homes, inst, occupied, &mut insns);
            assert!(succeeded, "{inst} cannot be expanded");
            arguments.append(&mut expander.arrivals);
            blocks[block].insns.extend(&insns);
            code[block].push(insns);
        }
        let claim =
            check::Claim { f, context: &context, homes: &homes, code: &code, arrivals: &arguments };
        if cfg!(debug_assertions)
            && let Err(fault) = claim.prove()
        {
            panic!("the allocation is wrong: {fault}\n{f}");
        }
        // Slots have addresses now, and equal addresses should compare equal.
        for insn in blocks.iter_mut().flat_map(|block| &mut block.insns) {
            for operand in [&mut insn.dst, &mut insn.src] {
                if let Operand::Mem(Mem { space: Space::Slot(web), .. }) = operand {
                    *web = 0;
                }
            }
        }
        Some(Allocation { blocks, arguments, frame_bytes, frame_pointer, price })
    }

    fn slot(&self, web: usize, number: u32) -> Mem {
        let (base, displacement) = match self.request.fixed_frame {
            Some((frame, locals)) => {
                (None, Imm { symbol: Some(frame), offset: (locals + 2 * number) as u16 })
            }
            None => (Some(Reg::Bp), Imm::number((2 * number as u16 + 2).wrapping_neg())),
        };
        Mem { base, index: None, displacement, space: Space::Slot(web as u32) }
    }

    /// Webs share a slot unless one instruction, or one point, sees both. Returns each web's slot, and how many there are.
    fn number_slots(&self, homes: &[Home]) -> (Vec<u32>, u32) {
        let mut slots: Vec<BitSet> = Vec::new();
        let number = |web: &Vec<usize>| {
            let spilled = web.iter().filter(|&&var| {
                homes[var] == Home::Memory && self.f.variables[var].constant.is_none()
            });
            let points = spilled
                .flat_map(|&var| self.ranges.points[var].iter().chain(&self.ranges.mentions[var]));
            let points: BitSet = points.map(|&point| point as usize).collect();
            let free =
                slots.iter().position(|slot| !slot.intersects(&points)).unwrap_or(slots.len());
            if points.iter().next().is_some() {
                slots.resize(slots.len().max(free + 1), BitSet::default());
                slots[free].add(&points);
            }
            free as u32
        };
        let numbers = self.ranges.webs.iter().map(number).collect();
        (numbers, slots.len() as u32)
    }
}
