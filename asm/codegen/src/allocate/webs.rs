//! Which variables would best share a place.
//!
//! A web is a set of variables that are never live together, and so can have one home and one slot.

use super::liveness::Liveness;
use crate::collections::BitSet;
use crate::mir::{Function, Inst, Op, Operand, Var};
use crate::x86::Alu;

pub struct Webs {
    /// Each variable that is ever live is in one of them.
    pub members: Vec<Vec<Var>>,
    pub web_of: Vec<usize>,
    /// The smaller webs that copies alone make.
    pub of_copies: Vec<Vec<Var>>,
    /// For each variable, those that it is copied or computed from or into.
    pub partners: Vec<Vec<Var>>,
}

/// A result, and an operand whose place it could take over.
struct Link {
    result: Var,
    source: Var,
    is_copy: bool,
    runs: f64,
}

impl Webs {
    pub fn new(f: &Function, liveness: &Liveness, frequencies: &[f64]) -> Self {
        let mut links = Vec::new();
        for &(block, inst) in &liveness.insts {
            let (is_copy, runs) = (inst.op == Op::Copy, frequencies[block]);
            let pairs = in_place_pairs(inst).into_iter();
            links.extend(pairs.map(|(result, source)| Link { result, source, is_copy, runs }));
        }
        let mut partners = vec![Vec::new(); f.variables.len()];
        for link in &links {
            partners[link.result].push(link.source);
            partners[link.source].push(link.result);
        }
        links.retain(|link| {
            let (result, source) = (f.variables[link.result], f.variables[link.source]);
            result.size == source.size && source.constant.is_none()
        });
        links.sort_by(|a, b| b.runs.total_cmp(&a.runs));

        let mut sets = Sets::new(&liveness.points);
        f.variables.iter().enumerate().for_each(|(var, piece)| sets.join(piece.value, var));
        let (copies, computations): (Vec<_>, Vec<_>) = links.iter().partition(|link| link.is_copy);
        copies.iter().for_each(|link| sets.join(link.result, link.source));
        let of_copies = sets.list();
        computations.iter().for_each(|link| sets.join(link.result, link.source));
        let members = sets.list();
        let mut web_of = vec![0; f.variables.len()];
        for (index, web) in members.iter().enumerate() {
            web.iter().for_each(|&var| web_of[var] = index);
        }
        // A backing is never live, but names its value's slot.
        let web_of = f.variables.iter().map(|piece| web_of[piece.value]).collect();
        Self { members, web_of, of_copies, partners }
    }
}

fn in_place_pairs(inst: &Inst) -> Vec<(Var, Var)> {
    let plain = |operand: &Operand| match *operand {
        Operand::Var(var) | Operand::Low(var) | Operand::High(var) => Some(var),
        _ => None,
    };
    let replaceable = match inst.op {
        Op::Copy => inst.operands.len(),
        Op::Alu(Alu::Sub | Alu::Sbb)
        | Op::AluHalf(..)
        | Op::Shift(_)
        | Op::Move { .. }
        | Op::SignExtend => 1,
        Op::Alu(_) | Op::Pair { .. } => 2,
        _ => 0,
    };
    let pair = |(index, operand): (usize, &Operand)| {
        Some((inst.results[if inst.op == Op::Copy { index } else { 0 }], plain(operand)?))
    };
    inst.operands[..replaceable].iter().enumerate().filter_map(pair).collect()
}

/// Webs in the making, each under the number of one of its variables.
struct Sets {
    members: Vec<Vec<Var>>,
    points: Vec<BitSet>,
    owner: Vec<usize>,
}

impl Sets {
    fn new(points: &[Vec<u32>]) -> Self {
        let alone = |var: Var| if points[var].is_empty() { Vec::new() } else { vec![var] };
        let as_set = |points: &Vec<u32>| points.iter().map(|&point| point as usize).collect();
        Self {
            members: (0..points.len()).map(alone).collect(),
            points: points.iter().map(as_set).collect(),
            owner: (0..points.len()).collect(),
        }
    }

    /// Does nothing if the two sets are ever live together.
    fn join(&mut self, a: Var, b: Var) {
        let mut both = [self.owner[a], self.owner[b]];
        both.sort_by_key(|&set| self.members[set].len());
        let [smaller, larger] = both;
        let is_idle = self.members[smaller].is_empty();
        if smaller == larger || is_idle || self.points[smaller].intersects(&self.points[larger]) {
            return;
        }
        let members = std::mem::take(&mut self.members[smaller]);
        members.iter().for_each(|&var| self.owner[var] = larger);
        self.members[larger].extend(members);
        let points = std::mem::take(&mut self.points[smaller]);
        self.points[larger].add(&points);
    }

    fn list(&self) -> Vec<Vec<Var>> {
        self.members.iter().filter(|web| !web.is_empty()).cloned().collect()
    }
}
