//! Register allocation, by search.
//!
//! Hardly two of the 8086's registers are alike, so instead of a model of their constraints the
//! allocator uses the code itself: it expands instructions under trial assignments, and keeps the
//! assignment whose code is cheapest in bytes and clocks.

mod assignment;
mod check;
mod liveness;
mod search;
mod slots;
mod split;
mod steps;
#[cfg(test)]
mod tests;
mod webs;
mod zones;

use crate::convention::Conventions;
use crate::expand::{Context, Expander, Home};
use crate::goal::Goal;
use crate::graph::Graph;
use crate::graph::flow::Flow;
use crate::mir;
use crate::symbol::SymbolId;
use crate::x86::{self, Imm, Insn, Mem, Operand, Reg, RegSet, Space};
use assignment::{Assignment, Price, Terms};
use liveness::Liveness;
use webs::Webs;
use zones::Zones;

/// Bytes of values that can be live at once: surely, and possibly, without a frame.
const EASY_PRESSURE: usize = 8;
const MOST_PRESSURE: usize = 14;

/// Trial expansions for each instruction.
const LEAST_EFFORT: usize = 150;
const MOST_EFFORT: usize = 1500;

/// What the rest of the program asks of a function.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub conventions: &'a Conventions,
    pub chooses_arguments: bool,
    pub kept: RegSet,
    pub call_sites: u32,
    /// The fixed frame, and the bytes of it that locals take.
    pub fixed_frame: Option<(SymbolId, u32)>,
    /// Whether it is likely to be called very often.
    pub is_hot: bool,
    /// Attempts with other numbers come to other results.
    pub attempt: usize,
}

pub struct Allocation {
    /// Without prologue or epilogue.
    pub blocks: Vec<x86::Block>,
    pub arguments: Vec<Operand>,
    /// Bytes of slots and locals, on the stack or in the fixed frame.
    pub frame_bytes: u32,
    pub frame_pointer: bool,
}

/// What a search has found.
struct Choice {
    frame_pointer: bool,
    homes: Vec<Home>,
    /// The registers that are taken at each point.
    occupied: Vec<RegSet>,
    price: Price,
}

struct Allocator<'a> {
    f: &'a mir::Function,
    request: &'a Request<'a>,
    zones: Zones,
    liveness: Liveness<'a>,
    webs: Webs,
    /// For each block, the bytes that a clock is worth.
    clocks: Vec<f64>,
    /// For each block, how likely it is to need a jump that it would not need if it were empty.
    jumps: Vec<f64>,
    effort: usize,
}

pub fn run(f: &mir::Function, request: &Request) -> Allocation {
    let graph = f.graph();
    let flow = f.flow(&graph);
    let effort = effort(f, &flow, request);
    let zones = Zones::new(f, &graph, &flow);
    let split = split::run(f, &graph, &flow, &zones, request.attempt);
    let (f, zones) = split.as_ref().map_or((f, Zones::default()), |split| (split, zones));
    let allocator = Allocator::new(f, request, zones, effort);
    allocator.finish(allocator.choose())
}

/// Trial expansions to spend, which depend on this function alone and grow no faster than it does.
fn effort(f: &mir::Function, flow: &Flow, request: &Request) -> usize {
    let insts: usize = f.blocks.iter().map(|block| block.insts.len()).sum();
    let runs =
        f.blocks.iter().zip(&flow.frequency).map(|(block, runs)| block.insts.len() as f64 * runs);
    let mean_runs = runs.sum::<f64>() / insts as f64;
    let each = match f.goal {
        _ if request.is_hot => MOST_EFFORT,
        Goal::Speed => MOST_EFFORT.min(LEAST_EFFORT + 8 * mean_runs as usize),
        Goal::Size => LEAST_EFFORT,
    };
    each * insts.min(200 + insts / 4)
}

fn chance_of_jump(f: &mir::Function, graph: &Graph, block: usize) -> f64 {
    match (&graph.predecessors[block][..], &graph.successors[block][..]) {
        ([_], &[next]) if f.blocks[block].insts.len() == 1 && graph.dominates(next, block) => 1.0,
        ([_], [_]) if f.blocks[block].insts.len() == 1 => 0.5,
        _ => 0.0,
    }
}

impl<'a> Allocator<'a> {
    fn new(f: &'a mir::Function, request: &'a Request, zones: Zones, effort: usize) -> Self {
        let graph = f.graph();
        let (frequency, liveness) = (f.flow(&graph).frequency, Liveness::new(f, &graph));
        Self {
            f,
            request,
            zones,
            webs: Webs::new(f, &liveness, &frequency),
            liveness,
            clocks: frequency.iter().map(|&runs| f.heat.clock(runs)).collect(),
            jumps: (0..f.blocks.len()).map(|block| chance_of_jump(f, &graph, block)).collect(),
            effort,
        }
    }

    /// BP serves either as a seventh register or as the frame pointer, so a close call needs both tried.
    fn choose(&self) -> Choice {
        let (pressure, is_fixed) = (self.liveness.pressure, self.request.fixed_frame.is_some());
        let may_do_without = is_fixed || self.f.locals == 0 && pressure <= MOST_PRESSURE;
        let frameless = may_do_without.then(|| self.search(false)).flatten();
        let is_settled = frameless.is_some() && (is_fixed || pressure <= EASY_PRESSURE);
        let framed = if is_settled { None } else { self.search(true) };
        let cheaper = frameless.into_iter().chain(framed).min_by_key(|choice| choice.price);
        cheaper.expect("a frame can hold everything")
    }

    /// `numbers` has each web's slot, as far as those are known.
    fn context(&self, frame_pointer: bool, numbers: &[u32], frame_bytes: u32) -> Context<'_> {
        let slot = |&web: &usize| self.slot(web, numbers.get(web).copied().unwrap_or(0));
        Context {
            goal: self.f.goal,
            variables: &self.f.variables,
            conventions: self.request.conventions,
            chooses_arguments: self.request.chooses_arguments,
            frame_pointer,
            slots: self.webs.web_of.iter().map(slot).collect(),
            locals: (frame_bytes as u16).wrapping_neg(),
        }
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

    /// Fails if slots are needed and there is no frame of either kind to hold them.
    fn search(&self, frame_pointer: bool) -> Option<Choice> {
        // The locals will lie beyond a few slots.
        let context = self.context(frame_pointer, &[], self.f.locals + 8);
        let terms = Terms {
            kept: self.request.kept - frame_pointer.then_some(Reg::Bp),
            without_slots: !frame_pointer && self.request.fixed_frame.is_none(),
            call_sites: self.request.call_sites,
            clocks: &self.clocks,
            jumps: &self.jumps,
        };
        let mut assignment = Assignment::new(&context, &self.liveness, &self.webs, terms);
        search::run(&mut assignment, &self.zones, self.effort, self.request.attempt as u32 + 1);
        let frame = if frame_pointer { assignment.price_of(0, 8, 54) } else { 0 };
        let price = assignment.price() + frame;
        let fits = !terms.without_slots || !assignment.uses_slots();
        let Assignment { homes, occupied, .. } = assignment;
        fits.then_some(Choice { frame_pointer, homes, occupied, price })
    }

    /// What each instruction of each block becomes, and where the arguments arrive.
    fn code(&self, context: &Context, choice: &Choice) -> (Vec<Vec<Vec<Insn>>>, Vec<Operand>) {
        let (mut code, mut arguments) = (vec![Vec::new(); self.f.blocks.len()], Vec::new());
        for (&(block, inst), &occupied) in self.liveness.insts.iter().zip(&choice.occupied) {
            let mut insns = Vec::new();
            let (mut expander, succeeded) =
                Expander::run(context, &choice.homes, inst, occupied, &mut insns);
            assert!(succeeded, "{inst} cannot be expanded");
            arguments.append(&mut expander.arrivals);
            code[block].push(insns);
        }
        (code, arguments)
    }

    fn finish(&self, choice: Choice) -> Allocation {
        let (f, homes, frame_pointer) = (self.f, &choice.homes, choice.frame_pointer);
        let (numbers, count) = slots::number(f, &self.liveness, &self.webs, homes);
        let locals = self.request.fixed_frame.map_or(f.locals, |(_, locals)| locals);
        let frame_bytes = 2 * count + locals;
        let context = self.context(frame_pointer, &numbers, frame_bytes);
        let (code, arguments) = self.code(&context, &choice);
        let claim = check::Claim { f, context: &context, homes, code: &code, arrivals: &arguments };
        if cfg!(debug_assertions)
            && let Err(fault) = claim.prove()
        {
            panic!("the allocation is wrong: {fault}\n{f}");
        }
        let block = |(block, code): (&mir::Block, Vec<Vec<Insn>>)| x86::Block {
            insns: code.into_iter().flatten().map(without_web).collect(),
            exit: block.exit.clone(),
            odds: block.odds.clone(),
        };
        let blocks = f.blocks.iter().zip(code).map(block).collect();
        Allocation { blocks, arguments, frame_bytes, frame_pointer }
    }
}

/// Slots have addresses now, and equal addresses should compare equal.
fn without_web(mut insn: Insn) -> Insn {
    for operand in [&mut insn.dst, &mut insn.src] {
        if let Operand::Mem(Mem { space: Space::Slot(web), .. }) = operand {
            *web = 0;
        }
    }
    insn
}
