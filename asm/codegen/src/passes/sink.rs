//! Moves instructions down to where their results are used, so that fewer values are live at once
//! and selection finds operands next to their users.

use crate::collections::{BitSet, Map};
use crate::graph::Graph;
use crate::ir::{Binary, ExitKind, Function, Op, Value};

pub fn run(f: &mut Function) {
    split_edges(f);
    let graph = f.graph();
    across_blocks(f, &graph);
    let live_in = f.live_in(&graph);
    for &block in &graph.order {
        within_block(f, block, graph.live_out(&live_in, block));
    }
}

/// Afterwards only jumps pass arguments, and every edge of a branch has a block to itself.
fn split_edges(f: &mut Function) {
    let predecessors = f.graph().predecessors;
    for block in 0..f.blocks.len() {
        for place in 0..f.blocks[block].exit.edges.len() {
            let exit = &f.blocks[block].exit;
            if exit.kind != ExitKind::Jump
                && predecessors.get(exit.edges[place].to).is_some_and(|from| from.len() > 1)
            {
                f.split_edge(block, place);
            }
        }
    }
}

fn is_plain_load(f: &Function, inst: Value) -> bool {
    f[inst].op == Op::Load { volatile: false }
}

fn across_blocks(f: &mut Function, graph: &Graph) {
    let live_in = f.live_in(graph);
    let mut wanted_in: Vec<Option<usize>> = vec![None; f.values.len()];
    let mut arrivals = vec![Vec::new(); f.blocks.len()];
    let note = |wanted: &mut Option<usize>, block| {
        *wanted = Some(wanted.map_or(block, |other| graph.common_dominator(other, block)))
    };
    for &block in graph.order.iter().rev() {
        f.blocks[block].exit.uses().for_each(|value| note(&mut wanted_in[value], block));
        let mut memory_changes = false;
        for inst in std::mem::take(&mut f.blocks[block].insts).into_iter().rev() {
            let wanted = wanted_in[inst].unwrap_or(block);
            let target = destination(f, graph, &live_in, inst, block, wanted);
            let movable = f.is_pure(inst)
                || is_plain_load(f, inst)
                    && !memory_changes
                    && graph.predecessors[target] == [block];
            let target = if movable { target } else { block };
            memory_changes |= f.writes_memory(inst);
            f[inst].args.iter().for_each(|&arg| note(&mut wanted_in[arg], target));
            arrivals[target].push(inst);
        }
    }
    for (block, insts) in f.blocks.iter_mut().zip(arrivals) {
        block.insts = insts.into_iter().rev().collect();
    }
}

/// The best block for an instruction between its `home` and the block that dominates its uses.
fn destination(
    f: &Function,
    graph: &Graph,
    live_in: &[BitSet],
    inst: Value,
    home: usize,
    wanted: usize,
) -> usize {
    let prolonged = |block: usize| {
        f[inst]
            .args
            .iter()
            .filter(|&&arg| !f.is_constant(arg) && !live_in[block].contains(arg))
            .count()
    };
    // Making these again on every trip is cheaper than the register that would hold them.
    let trivial = f.as_binary_by(inst, Binary::Add).is_some() && prolonged(wanted) == 0;
    let mut target = wanted;
    while target != home {
        let exit = &f.blocks[target].exit;
        // Code on a back edge would cost the loop a second jump.
        let is_back_edge = exit.kind == ExitKind::Jump
            && graph.dominates(exit.edges[0].to, target)
            && graph.predecessors[target].len() == 1;
        let costs_registers = prolonged(target) > 1
            && graph.predecessors[target] != [home]
            && !matches!(f[inst].op, Op::Compare(_));
        if !(graph.leaves_loop(target, home) && !trivial
            || is_back_edge && is_empty_edge(graph, target)
            || costs_registers)
        {
            break;
        }
        target = graph.dominator[target];
    }
    target
}

/// Whether a block is the staying edge of a test that ends a loop.
fn is_empty_edge(graph: &Graph, block: usize) -> bool {
    let test = graph.predecessors[block][0];
    graph.successors[test].iter().any(|&next| graph.leaves_loop(block, next))
}

/// Instructions that are being held back until something needs them.
struct Schedule<'a> {
    f: &'a Function,
    /// With how many registers each keeps busy meanwhile, and whether it reads memory.
    held: Map<Value, (usize, bool)>,
    /// Block parameters that die in this block.
    stepped: BitSet,
    waiting: Vec<Value>,
    order: Vec<Value>,
}

impl Schedule<'_> {
    fn release(&mut self, value: Value) {
        if self.held.remove(&value).is_some() {
            self.place(value);
        }
    }

    /// Whether a value is surely independent of the instructions that are waiting for their operands.
    fn is_ready(&self, value: Value, depth: u32) -> bool {
        let operands_ready =
            || depth > 0 && self.f[value].args.iter().all(|&arg| self.is_ready(arg, depth - 1));
        !self.waiting.contains(&value) && (!self.held.contains_key(&value) || operands_ready())
    }

    fn place(&mut self, inst: Value) {
        self.waiting.push(inst);
        // A load goes last, so that it can become an operand.
        let (loads, others): (Vec<Value>, Vec<Value>) =
            self.f[inst].args.iter().partition(|&&arg| is_plain_load(self.f, arg));
        others.into_iter().chain(loads).for_each(|arg| self.release(arg));
        // A pointer is read through before it is stepped, so that it can be stepped in place.
        if let Some((pointer, _)) =
            self.f.as_binary_by(inst, Binary::Add).filter(|step| self.stepped.contains(step.0))
        {
            let through = |load: &Value| {
                is_plain_load(self.f, *load)
                    && self.f.feeds(pointer, *load, 3)
                    && self.is_ready(*load, 6)
            };
            let mut loads: Vec<Value> = self.held.keys().copied().filter(through).collect();
            loads.sort_unstable();
            loads.into_iter().for_each(|load| self.release(load));
        }
        self.order.extend(self.waiting.pop());
    }
}

fn within_block(f: &mut Function, block: usize, live_out: BitSet) {
    let (insts, exit) = (&f.blocks[block].insts, &f.blocks[block].exit);
    let mut last_user: Map<Value, Value> =
        insts.iter().flat_map(|&inst| f[inst].args.iter().map(move |&arg| (arg, inst))).collect();
    exit.uses().chain(live_out.iter()).for_each(|value| _ = last_user.remove(&value));
    let stepped = last_user.keys().copied().filter(|&value| f[value].op == Op::Param).collect();
    let mut schedule =
        Schedule { f, held: Map::default(), stepped, waiting: Vec::new(), order: Vec::new() };
    let mut readers = Vec::new();
    for &inst in insts {
        let (mut busy, mut reads) = (0, is_plain_load(f, inst));
        for arg in f[inst].args.iter().filter(|&&arg| !f.is_constant(arg)) {
            let own = (usize::from(last_user.get(arg) == Some(&inst)), false);
            let (arg_busy, arg_reads) = schedule.held.get(arg).copied().unwrap_or(own);
            (busy, reads) = (busy + arg_busy, reads || arg_reads);
        }
        let is_test = matches!(f[inst].op, Op::Compare(_)) && exit.args.contains(&inst);
        if (f.is_pure(inst) && f[inst].bits > 0 || is_plain_load(f, inst)) && (busy <= 1 || is_test)
        {
            schedule.held.insert(inst, (busy.min(1), reads));
            readers.extend(reads.then_some(inst));
            continue;
        }
        if f.writes_memory(inst) {
            let (own, earlier): (Vec<Value>, Vec<Value>) =
                readers.drain(..).partition(|&reader| f.feeds(reader, inst, 3));
            earlier.into_iter().chain(own).for_each(|reader| schedule.release(reader));
        }
        schedule.place(inst);
    }
    // The exit's own test comes last, next to the branch that reads its flags.
    let (own, earlier): (Vec<Value>, Vec<Value>) = insts
        .iter()
        .partition(|&&inst| exit.args.iter().any(|&arg| arg == inst || f.feeds(inst, arg, 2)));
    earlier.into_iter().chain(own).for_each(|inst| schedule.release(inst));
    f.blocks[block].insts = schedule.order;
}
