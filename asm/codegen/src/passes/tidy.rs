//! Tidies control flow: decided branches, unreachable and empty blocks, needless parameters, straight runs.

use crate::collections::BitSet;
use crate::graph::post_order;
use crate::ir::{Block, Edge, Exit, ExitKind, Function, Op, Value};

pub fn run(f: &mut Function) -> bool {
    let mut changed = false;
    loop {
        let mut progress = decide_branches(f);
        drop_unreachable(f);
        progress |= drop_trivial_params(f) || join_blocks(f) || take_shortcuts(f);
        if !progress {
            return changed;
        }
        changed = true;
    }
}

fn decide_branches(f: &mut Function) -> bool {
    let mut changed = false;
    for block in 0..f.blocks.len() {
        let exit = &f.blocks[block].exit;
        let (ExitKind::Branch, [then, otherwise]) = (&exit.kind, &exit.edges[..]) else { continue };
        let taken = match f[exit.args[0]].op {
            Op::Const(0) | Op::Undefined => otherwise,
            Op::Const(_) => then,
            _ if then == otherwise || is_unreachable(f, otherwise) => then,
            _ if is_unreachable(f, then) => otherwise,
            _ => continue,
        };
        f.blocks[block].exit = Exit::jump(taken.clone());
        changed = true;
    }
    changed
}

/// Whether the program promises never to take the edge.
pub fn is_unreachable(f: &Function, edge: &Edge) -> bool {
    f.blocks[edge.to].insts.is_empty() && f.blocks[edge.to].exit.kind == ExitKind::Unreachable
}

fn drop_unreachable(f: &mut Function) {
    let reachable: BitSet = post_order(&f.successors(), [0]).into_iter().collect();
    let mut numbers = vec![0; f.blocks.len()];
    reachable.iter().enumerate().for_each(|(number, block)| numbers[block] = number);
    f.blocks = reachable.iter().map(|block| std::mem::take(&mut f.blocks[block])).collect();
    f.blocks
        .iter_mut()
        .flat_map(|block| &mut block.exit.edges)
        .for_each(|edge| edge.to = numbers[edge.to]);
}

/// Removes the other block parameters, with what the edges pass to them.
pub fn retain_params(f: &mut Function, keep: impl Fn(Value) -> bool) {
    let params: Vec<Vec<Value>> = f.blocks.iter().map(|block| block.params.clone()).collect();
    for block in &mut f.blocks {
        block.params.retain(|&param| keep(param));
        for edge in &mut block.exit.edges {
            let mut receivers = params[edge.to].iter();
            edge.args.retain(|_| receivers.next().is_some_and(|&param| keep(param)));
        }
    }
}

/// A parameter that only ever receives one value is that value.
fn drop_trivial_params(f: &mut Function) -> bool {
    let mut incoming: Vec<Vec<Vec<Value>>> = vec![Vec::new(); f.blocks.len()];
    f.blocks
        .iter()
        .flat_map(|block| &block.exit.edges)
        .for_each(|edge| incoming[edge.to].push(edge.args.clone()));
    let mut trivial = BitSet::default();
    for (block, edges) in incoming.iter().enumerate() {
        for (place, param) in f.blocks[block].params.clone().into_iter().enumerate() {
            let mut sources: Vec<Value> = edges
                .iter()
                .map(|args| f.resolve(args[place]))
                .filter(|&arg| arg != param)
                .collect();
            // Only a constant is sure to be available on the paths that leave the parameter undefined.
            if sources.iter().all(|&source| f.is_constant(source))
                && sources.iter().any(|&source| f[source].op != Op::Undefined)
            {
                sources.retain(|&source| f[source].op != Op::Undefined);
            }
            sources.dedup();
            if let [only] = sources[..] {
                f.replace(param, only);
                trivial.insert(param);
            }
        }
    }
    let changed = trivial.iter().next().is_some();
    if changed {
        retain_params(f, |param| !trivial.contains(param));
        f.apply_replacements();
    }
    changed
}

fn join_blocks(f: &mut Function) -> bool {
    let mut entries = vec![0; f.blocks.len()];
    f.blocks.iter().flat_map(|block| &block.exit.edges).for_each(|edge| entries[edge.to] += 1);
    let mut changed = false;
    for block in 0..f.blocks.len() {
        while let (ExitKind::Jump, [edge]) =
            (&f.blocks[block].exit.kind, &f.blocks[block].exit.edges[..])
            && entries[edge.to] == 1
            && edge.args.is_empty()
        {
            let next = edge.to;
            let Block { insts, exit, .. } = std::mem::take(&mut f.blocks[next]);
            f.blocks[block].insts.extend(insts);
            f.blocks[block].exit = exit;
            changed = true;
        }
    }
    changed
}

/// Sends edges past blocks that do nothing, or that only test a constant that the edge passes.
fn take_shortcuts(f: &mut Function) -> bool {
    let uses = f.use_counts();
    let self_contained = |index: usize| {
        let block = &f.blocks[index];
        let used_only_here = |&value: &Value| {
            f.uses_in(index).filter(|&used| used == value).count() == uses[value] as usize
        };
        block.insts.len() <= 1 && block.params.iter().chain(&block.insts).all(used_only_here)
    };
    let passable: Vec<bool> = (0..f.blocks.len()).map(self_contained).collect();
    let mut changed = false;
    for block in 0..f.blocks.len() {
        for place in 0..f.blocks[block].exit.edges.len() {
            let (mut edge, mut seen) = (f.blocks[block].exit.edges[place].clone(), Vec::new());
            while let Some(next) =
                shortcut(f, &edge).filter(|_| passable[edge.to] && !seen.contains(&edge.to))
            {
                seen.push(edge.to);
                edge = next;
            }
            // An empty endless loop has no far side.
            if !seen.is_empty() && !seen.contains(&edge.to) {
                f.blocks[block].exit.edges[place] = edge;
                changed = true;
            }
        }
    }
    changed
}

fn shortcut(f: &Function, edge: &Edge) -> Option<Edge> {
    let Block { params, insts, exit } = &f.blocks[edge.to];
    let passed = |value: Value| {
        params.iter().position(|&param| param == value).map_or(value, |place| edge.args[place])
    };
    let truth = match (&exit.kind, &insts[..]) {
        (ExitKind::Jump, []) => true,
        (ExitKind::Branch, []) => f.number(passed(exit.args[0]))? != 0,
        (ExitKind::Branch, &[test])
            if exit.args[0] == test && exit.uses().filter(|&used| used == test).count() == 1 =>
        {
            let (Op::Compare(predicate), &[left, right]) = (f[test].op, &f[test].args[..]) else {
                return None;
            };
            predicate.holds(f.number(passed(left))?, f.number(passed(right))?, f[left].bits)
        }
        _ => return None,
    };
    let onward = &exit.edges[usize::from(!truth)];
    Some(Edge { to: onward.to, args: onward.args.iter().map(|&arg| passed(arg)).collect() })
}
