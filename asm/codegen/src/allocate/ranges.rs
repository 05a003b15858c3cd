//! Where each variable is live, and which variables would best share a place.
//!
//! Instructions are numbered through the whole function, and point `n` lies just after instruction `n`.

use crate::collections::BitSet;
use crate::graph::Graph;
use crate::mir::{Function, Inst, Op, Var};
use crate::x86::Alu;

pub struct Ranges<'a> {
    /// Each instruction with its block.
    pub insts: Vec<(usize, &'a Inst)>,
    pub points: Vec<Vec<u32>>,
    /// The instructions that read or write each variable.
    pub mentions: Vec<Vec<u32>>,
    /// For each variable, those that it is copied or computed from or into.
    pub partners: Vec<Vec<Var>>,
    /// Sets of variables that are never live together, and so can have one home and one slot.
    pub webs: Vec<Vec<Var>>,
    pub web_of: Vec<usize>,
    /// The same, joined by copies only.
    pub copy_webs: Vec<Vec<Var>>,
    /// The most bytes that are live at once.
    pub pressure: usize,
}

impl<'a> Ranges<'a> {
    pub fn new(f: &'a Function, graph: &Graph, frequencies: &[f64]) -> Self {
        let insts: Vec<(usize, &Inst)> = graph
            .order
            .iter()
            .flat_map(|&block| f.blocks[block].insts.iter().map(move |inst| (block, inst)))
            .collect();
        let count = f.variables.len();
        let (mut mentions, mut partners) = (vec![Vec::new(); count], vec![Vec::new(); count]);
        let mut joins = Vec::new();
        for (point, &(block, inst)) in insts.iter().enumerate() {
            inst.variables().for_each(|var| mentions[var].push(point as u32));
            for (result, source) in in_place_pairs(inst) {
                partners[result].push(source);
                partners[source].push(result);
                joins.push((inst.op != Op::Copy, -frequencies[block], result, source));
            }
        }
        let (points, pressure) = live_points(f, graph, &insts);
        joins.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        let mut webs = Webs::new(&points);
        let joinable = |a: Var, b: Var| {
            f.variables[a].size == f.variables[b].size && f.variables[b].constant.is_none()
        };
        let mut join_all = |computed: bool| {
            joins
                .iter()
                .filter(|join| join.0 == computed && joinable(join.2, join.3))
                .for_each(|join| webs.join(join.2, join.3));
            webs.members.iter().filter(|web| !web.is_empty()).cloned().collect::<Vec<_>>()
        };
        let (copy_webs, webs) = (join_all(false), join_all(true));
        let mut web_of = vec![0; count];
        webs.iter()
            .enumerate()
            .for_each(|(index, web)| web.iter().for_each(|&var| web_of[var] = index));
        Self { insts, points, mentions, partners, webs, web_of, copy_webs, pressure }
    }
}

/// Results and the operands whose place they could take over.
fn in_place_pairs(inst: &Inst) -> Vec<(Var, Var)> {
    let plain = |index: usize| {
        inst.operands
            .get(index)
            .filter(|operand| !matches!(operand, crate::mir::Operand::Mem(_)))?
            .variables()
            .next()
    };
    let operands = match inst.op {
        Op::Copy => {
            return inst
                .results
                .iter()
                .enumerate()
                .filter_map(|(index, &result)| Some((result, plain(index)?)))
                .collect();
        }
        Op::Alu(Alu::Sub | Alu::Sbb)
        | Op::AluHalf(..)
        | Op::Shift(_)
        | Op::Move { .. }
        | Op::SignExtend => 1,
        Op::Alu(_) | Op::Pair { .. } => 2,
        _ => 0,
    };
    (0..operands).filter_map(|index| Some((inst.results[0], plain(index)?))).collect()
}

fn live_points(f: &Function, graph: &Graph, insts: &[(usize, &Inst)]) -> (Vec<Vec<u32>>, usize) {
    let (mut reads, mut writes) =
        (vec![BitSet::default(); f.blocks.len()], vec![BitSet::default(); f.blocks.len()]);
    for &(block, inst) in insts {
        inst.uses()
            .filter(|&var| !writes[block].contains(var))
            .for_each(|var| _ = reads[block].insert(var));
        inst.results.iter().for_each(|&var| _ = writes[block].insert(var));
    }
    let live_in = graph.live_in(reads, &writes);
    let (mut points, mut pressure) = (vec![Vec::new(); f.variables.len()], 0);
    let (mut live, mut current) = (BitSet::default(), None);
    for (point, &(block, inst)) in insts.iter().enumerate().rev() {
        if current.replace(block) != Some(block) {
            live = graph.live_out(&live_in, block);
        }
        live.iter().for_each(|var| points[var].push(point as u32));
        pressure = pressure.max(
            live.iter()
                .filter(|&var| f.variables[var].constant.is_none())
                .map(|var| f.variables[var].size as usize)
                .sum(),
        );
        inst.results.iter().for_each(|&var| live.remove(var));
        inst.uses().for_each(|var| _ = live.insert(var));
    }
    (points, pressure)
}

struct Webs {
    members: Vec<Vec<Var>>,
    points: Vec<BitSet>,
    owner: Vec<usize>,
}

impl Webs {
    fn new(points: &[Vec<u32>]) -> Self {
        Self {
            members: points
                .iter()
                .enumerate()
                .map(|(var, points)| if points.is_empty() { Vec::new() } else { vec![var] })
                .collect(),
            points: points
                .iter()
                .map(|points| points.iter().map(|&point| point as usize).collect())
                .collect(),
            owner: (0..points.len()).collect(),
        }
    }

    fn join(&mut self, a: Var, b: Var) {
        let (a, b) = (self.owner[a], self.owner[b]);
        if a == b
            || self.members[a].is_empty()
            || self.members[b].is_empty()
            || self.points[a].intersects(&self.points[b])
        {
            return;
        }
        let (members, points) =
            (std::mem::take(&mut self.members[b]), std::mem::take(&mut self.points[b]));
        members.iter().for_each(|&var| self.owner[var] = a);
        self.members[a].extend(members);
        self.points[a].add(&points);
    }
}
