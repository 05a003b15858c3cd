//! Gives an edge its own copy of the block that it leads to, if what is known on that edge makes the
//! copy simpler: a constant that it passes, or a test that it has just made.

use super::clean::clean;
use super::facts::Fact;
use crate::collections::{BitSet, Map};
use crate::graph::Graph;
use crate::graph::flow::{Flow, Odds};
use crate::ir::repair::Definitions;
use crate::ir::{Block, Edge, Exit, ExitKind, Function, INSTRUCTION_BYTES, Op, Value};

const ROUNDS: usize = 3;
const LONGEST_BLOCK: usize = 16;
/// How many branches before an edge are asked what they know.
const LOOK_BACK: usize = 3;
const INSTRUCTION_CLOCKS: f64 = 11.0;

/// An edge, by its block and its place there, and what the copy for it will be like.
struct Thread {
    from: usize,
    place: usize,
    /// The values of the block that are constants in the copy.
    constants: Map<Value, Value>,
    /// The place of the edge that the copy's branch takes, if that is known.
    taken: Option<usize>,
    runs: f64,
}

/// Returns whether it changed anything.
pub fn run(f: &mut Function) -> bool {
    let mut rounds = 0;
    while rounds < ROUNDS && round(f) {
        f.check_after("threading");
        clean(f);
        rounds += 1;
    }
    rounds > 0
}

fn round(f: &mut Function) -> bool {
    let (graph, uses) = (f.graph(), f.use_counts());
    let flow = f.flow(&graph);
    let (mut definitions, mut disturbed) = (Definitions::default(), BitSet::default());
    let mut changed = false;
    for &block in &graph.order {
        let before = &graph.predecessors[block];
        // A copy of a loop's header would give the loop a second way in.
        let is_header = before.iter().any(|&from| graph.rank[from] >= graph.rank[block]);
        let is_small =
            f.blocks[block].insts.len() <= LONGEST_BLOCK && graph.successors[block].len() <= 2;
        if before.len() < 2
            || is_header
            || !is_small
            || !keeps_its_parts(f, &uses, block)
            || before.iter().any(|&from| disturbed.contains(from))
        {
            continue;
        }
        for thread in worthwhile(f, (&graph, &flow), &uses, block) {
            copy_block(f, block, &thread, &mut definitions);
            if let Some(taken) = thread.taken {
                let runs = |chance: &f64| (chance * flow.frequency[block]) as f32;
                let odds = &mut f.blocks[block].exit.odds;
                if !disturbed.contains(block) {
                    *odds = Odds(flow.chances[block].iter().map(runs).collect());
                }
                odds.0[taken] = (odds.0[taken] - thread.runs as f32).max(odds.0[taken] / 4.0);
            }
            disturbed.insert(block);
            changed = true;
        }
    }
    f.repair(&definitions);
    changed
}

/// Several results cannot be passed as one parameter, so they must be taken apart in their own block.
fn keeps_its_parts(f: &Function, uses: &[u32], block: usize) -> bool {
    let mut several = f.blocks[block].insts.iter().filter(|&&inst| f[inst].bits == 0);
    several
        .all(|&inst| f.uses_in(block).filter(|&used| used == inst).count() == uses[inst] as usize)
}

/// The edges into a block that gain more than their copies cost.
fn worthwhile(
    f: &mut Function,
    (graph, flow): (&Graph, &Flow),
    uses: &[u32],
    block: usize,
) -> Vec<Thread> {
    let mut before = graph.predecessors[block].clone();
    before.dedup();
    let mut priced = Vec::new();
    for from in before {
        for place in (0..graph.successors[from].len())
            .filter(|&place| graph.successors[from][place] == block)
        {
            let runs = flow.frequency[from] * flow.chances[from][place];
            let thread = foresee(
                f,
                graph,
                Thread { from, place, constants: Map::default(), taken: None, runs },
            );
            let (saved, kept) = weigh(f, uses, block, &thread);
            let gain =
                saved * INSTRUCTION_CLOCKS * f.heat.wary().clock(runs) - kept * INSTRUCTION_BYTES;
            priced.push((gain, saved, thread));
        }
    }
    // If every edge goes its own way, the original is saved.
    let original = (f.blocks[block].insts.len() + 1) as f64 * INSTRUCTION_BYTES;
    let all = priced.iter().all(|it| it.1 > 0.0)
        && priced.iter().map(|it| it.0).sum::<f64>() + original > 0.0;
    priced.into_iter().filter(|it| all || it.0 > 0.0 && it.1 > 0.0).map(|it| it.2).collect()
}

/// Fills in what will be constant in the copy.
fn foresee(f: &mut Function, graph: &Graph, mut thread: Thread) -> Thread {
    let Edge { to: block, args } = f.blocks[thread.from].exit.edges[thread.place].clone();
    let facts = facts_before(f, graph, thread.from, thread.place);
    let mut known: Map<Value, Value> = f.blocks[block].params.iter().copied().zip(args).collect();
    let decide = |f: &Function, wanted: Fact| facts.iter().find_map(|fact| fact.decides(f, wanted));
    for inst in f.blocks[block].insts.clone() {
        let args: Vec<Value> =
            f[inst].args.iter().map(|arg| *known.get(arg).unwrap_or(arg)).collect();
        let constant = match (f[inst].op, &args[..]) {
            (op, _) if args.iter().all(|&arg| f.number(arg).is_some()) && f.is_pure(inst) => {
                f.fold(op, &args, f[inst].bits)
            }
            (Op::Compare(predicate), &[left, right]) => {
                decide(f, Fact { predicate, left, right }).map(|truth| f.int(truth.into(), 8))
            }
            _ => None,
        };
        known.extend(constant.map(|constant| (inst, constant)));
    }
    if f.blocks[block].exit.kind == ExitKind::Branch {
        let test = f.blocks[block].exit.args[0];
        let test = *known.get(&test).unwrap_or(&test);
        let (wanted, is_outside) =
            (Fact::of(f, test, true), !f.blocks[block].insts.contains(&test));
        let truth = f.number(test).map(|truth| truth != 0);
        thread.taken = truth
            .or_else(|| decide(f, wanted).filter(|_| is_outside))
            .map(|truth| usize::from(!truth));
    }
    known.retain(|_, value| f.is_constant(*value));
    Thread { constants: known, ..thread }
}

fn facts_before(f: &mut Function, graph: &Graph, mut from: usize, mut place: usize) -> Vec<Fact> {
    let mut facts = Vec::new();
    for _ in 0..LOOK_BACK {
        facts.extend(Fact::on_edge(f, from, place));
        let [earlier] = graph.predecessors[from][..] else { break };
        place = graph.successors[earlier].iter().position(|&to| to == from).unwrap_or(0);
        from = earlier;
    }
    facts
}

/// How many instructions fewer run by way of the copy, and how many more the program has.
fn weigh(f: &Function, uses: &[u32], block: usize, thread: &Thread) -> (f64, f64) {
    let Block { params, insts, exit } = &f.blocks[block];
    let is_constant = |value: &&Value| thread.constants.contains_key(value);
    let used_in = |param: Value| {
        insts
            .iter()
            .flat_map(|&inst| &f[inst].args)
            .chain(&exit.args)
            .filter(|&&arg| arg == param)
            .count()
    };
    // A constant that goes no further need not be put in a register.
    let is_spent =
        |&&param: &&Value| uses[param] as usize == used_in(param) && exit.kind != ExitKind::Return;
    let passed_to_call = |param: &&Value| {
        insts.iter().any(|&inst| f[inst].op == Op::Call && f[inst].args.contains(param))
    };
    let moves = params
        .iter()
        .filter(is_constant)
        .filter(is_spent)
        .filter(|param| !passed_to_call(param))
        .count();
    let folded = insts.iter().filter(is_constant).count();
    let is_free = |inst: Value| matches!(f[inst].op, Op::Part(_) | Op::Trunc | Op::High);
    let weight = |&inst: &Value| {
        if f[inst].op == Op::Call { 1 + f[inst].args.len() } else { usize::from(!is_free(inst)) }
    };
    let left: usize = insts.iter().filter(|inst| !is_constant(inst)).map(weight).sum();
    let (branch, jumps) = match (thread.taken, &exit.kind) {
        (Some(_), _) => (2, 0),
        (None, ExitKind::Branch) => (0, 1),
        _ => (0, 0),
    };
    ((moves + folded + branch) as f64, (left + jumps) as f64 - moves as f64)
}

fn copy_block(f: &mut Function, block: usize, thread: &Thread, definitions: &mut Definitions) {
    let (original, copy) = (f.blocks[block].clone(), f.add_block(Exit::default()));
    f.blocks[thread.from].exit.edges[thread.place].to = copy;
    let mut copies = Map::<Value, Value>::default();
    for &param in &original.params {
        copies.insert(param, f.add_param(copy, f[param].bits));
    }
    for &inst in &original.insts {
        let args: Vec<Value> =
            f[inst].args.iter().map(|arg| *copies.get(arg).unwrap_or(arg)).collect();
        let constant = thread.constants.get(&inst).copied();
        let new = constant.unwrap_or_else(|| f.add_value(f[inst].op, &args, f[inst].bits));
        f.blocks[copy].insts.extend(constant.is_none().then_some(new));
        copies.insert(inst, new);
    }
    let mut exit = original.exit;
    exit.lists_mut().flatten().for_each(|value| *value = *copies.get(value).unwrap_or(value));
    f.blocks[copy].exit = match thread.taken {
        Some(place) => Exit::jump(exit.edges.swap_remove(place)),
        None => exit,
    };
    for (value, new) in copies {
        definitions.entry(value).or_insert_with(|| vec![(block, value)]).push((copy, new));
    }
}
