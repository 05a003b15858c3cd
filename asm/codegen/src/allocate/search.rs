//! Improves an assignment step by step. A step is kept only if the price does not rise.
//!
//! Whole webs choose first, the busiest before the others. Then each loop takes the registers that
//! it needs from values that are idle in it, and the rest of the effort goes into random steps.

use super::assignment::Assignment;
use super::steps::Scope;
use super::zones::Zones;
use crate::expand::Home;
use crate::mir::{Op, Var};
use crate::x86::Reg;

/// Once every variable has had this many steps in vain, more will not help.
const PATIENCE: usize = 40;

struct Search<'a, 'b> {
    assignment: &'a mut Assignment<'b>,
    zones: &'a Zones,
    /// What each variable's uses weigh.
    weights: Vec<f64>,
    random: u32,
}

/// `effort` is how much work may go into random steps.
pub fn run(assignment: &mut Assignment, zones: &Zones, effort: usize, seed: u32) {
    let weights = (0..assignment.homes.len()).map(|var| weight(assignment, var)).collect();
    let mut search = Search { assignment, zones, weights, random: seed };
    let webs = search.busiest_first(search.assignment.webs.members.clone());
    for web in webs.iter().chain(&webs) {
        search.rehouse(web);
    }
    search.serve_loops(&webs);
    search.polish();
    let variables = webs.into_iter().flatten().filter(|&var| search.weights[var] > 0.0);
    search.wander(&variables.collect::<Vec<Var>>(), effort);
    search.polish();
}

/// The price of a byte and a few clocks at each use. Transfers are no uses.
fn weight(assignment: &Assignment, var: Var) -> f64 {
    let value = assignment.variable(var).value;
    let is_use = |&(_, inst): &(usize, &crate::mir::Inst)| {
        let pairs = inst.results.iter().zip(&inst.operands);
        let mut own =
            pairs.filter(|&(&to, from)| to == var || from.variables().any(|it| it == var));
        inst.op != Op::Copy
            || own.any(|(&to, from)| {
                let mut sources = from.variables().map(|from| assignment.variable(from).value);
                assignment.variable(to).value != value || sources.next() != Some(value)
            })
    };
    let liveness = assignment.liveness;
    let uses = liveness.mentions[var].iter().map(|&point| liveness.insts[point as usize]);
    uses.filter(is_use).map(|(block, _)| assignment.price_of(block, 1, 12) as f64).sum()
}

impl Search<'_, '_> {
    fn busiest_first(&self, mut groups: Vec<Vec<Var>>) -> Vec<Vec<Var>> {
        let weight = |group: &Vec<Var>| {
            // A register saves a constant a third of what it saves a variable.
            let share =
                if self.assignment.variable(group[0]).constant.is_some() { 0.3 } else { 1.0 };
            share * group.iter().map(|&var| self.weights[var]).sum::<f64>()
        };
        groups.sort_by_cached_key(|group| std::cmp::Reverse(weight(group) as u64));
        groups
    }

    fn rehouse(&mut self, group: &[Var]) {
        self.assignment.rehouse(group);
        self.assignment.forget_marks();
    }

    /// Takes a step back if it raises the price.
    fn attempt(&mut self, step: impl FnOnce(&mut Assignment)) {
        let (mark, before) = (self.assignment.mark(), self.assignment.price());
        step(self.assignment);
        if self.assignment.price() > before {
            self.assignment.undo_to(mark);
        }
        self.assignment.forget_marks();
    }

    /// In each loop, inner ones first, offers every register to each web that is in memory there.
    fn serve_loops(&mut self, webs: &[Vec<Var>]) {
        let mut by_zone = crate::collections::Map::<usize, Vec<Var>>::default();
        for &var in webs.iter().flatten() {
            by_zone.entry(self.assignment.variable(var).zone).or_default().push(var);
        }
        for zones in self.zones.loops.iter().rev() {
            let mut inside: Vec<Var> =
                zones.iter().filter_map(|zone| by_zone.get(&zone)).flatten().copied().collect();
            let web_of = &self.assignment.webs.web_of;
            inside.sort_by_key(|&var| web_of[var]);
            let groups = inside.chunk_by(|&a, &b| web_of[a] == web_of[b]).map(<[Var]>::to_vec);
            for group in self.busiest_first(groups.collect()) {
                for reg in self.assignment.choices(group[0]) {
                    let is_spilled = |&var: &Var| {
                        self.weights[var] > 0.0 && self.assignment.homes[var] == Home::Memory
                    };
                    if group.iter().any(is_spilled) {
                        self.attempt(|it| it.displace(&group, reg, Scope::Zones(zones)));
                    }
                }
            }
        }
    }

    /// Lets the parts of webs go their own ways: idle pieces, those of one zone, single variables.
    fn polish(&mut self) {
        let webs = self.assignment.webs;
        for web in webs.of_copies.iter().filter(|web| web.len() > 1) {
            self.rehouse_if_wasteful(web);
            let idle: Vec<Var> =
                web.iter().copied().filter(|&var| self.weights[var] == 0.0).collect();
            self.rehouse_if_wasteful(&idle);
        }
        for web in webs.members.iter().filter(|_| !self.zones.of_block.is_empty()) {
            let mut web = web.clone();
            let zone = |var: Var| self.assignment.variable(var).zone;
            web.sort_by_key(|&var| zone(var));
            let parts: Vec<&[Var]> = web.chunk_by(|&a, &b| zone(a) == zone(b)).collect();
            parts
                .into_iter()
                .filter(|part| part.len() > 1)
                .for_each(|part| self.rehouse_if_wasteful(part));
        }
        webs.members.iter().flatten().for_each(|&var| self.rehouse_if_wasteful(&[var]));
    }

    fn rehouse_if_wasteful(&mut self, group: &[Var]) {
        if group.iter().any(|&var| self.assignment.is_wasteful(var)) {
            self.rehouse(group);
        }
    }

    fn draw(&mut self, bound: usize) -> usize {
        self.random = self.random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (self.random >> 8) as usize % bound
    }

    /// `variables` has the weightiest first, which are drawn more often.
    fn wander(&mut self, variables: &[Var], effort: usize) {
        let limit = self.assignment.work + effort;
        let (mut best, mut in_vain) = (self.assignment.price(), 0);
        while self.assignment.work < limit && in_vain < PATIENCE * variables.len() {
            let var = variables[self.draw(variables.len()).min(self.draw(variables.len()))];
            if self.assignment.is_wasteful(var) || self.draw(4) == 0 {
                self.step_at_random(var);
            }
            let price = self.assignment.price();
            (best, in_vain) = if price < best { (price, 0) } else { (best, in_vain + 1) };
        }
    }

    fn step_at_random(&mut self, var: Var) {
        let choices: Vec<Reg> = self.assignment.choices(var).collect();
        let (reg, scope) = (choices[self.draw(choices.len())], self.draw_scope(var));
        let home = self.assignment.homes[var];
        if home == Home::Reg(reg) {
            return;
        }
        let group = match (home, self.draw(4)) {
            (Home::Reg(from), 0 | 1) if from.word() != reg.word() => {
                return self.attempt(|it| it.exchange(var, [from.word(), reg.word()], scope));
            }
            (_, 0 | 2) => {
                self.assignment.family(var, |other| self.assignment.is_within(other, scope))
            }
            _ => self.assignment.companions(var, scope),
        };
        self.assignment.work += group.len();
        self.attempt(|it| it.displace(&group, reg, scope));
    }
}

impl<'a> Search<'a, '_> {
    fn draw_scope(&mut self, var: Var) -> Scope<'a> {
        let (zone, zones) = (self.assignment.variable(var).zone, self.zones);
        let mut loops = zones.loops.iter().rev().filter(|zones| zones.contains(zone));
        match self.draw(6) {
            _ if zones.of_block.is_empty() => Scope::Everywhere,
            0 | 1 => Scope::Zone(zone),
            2 => loops.next().map_or(Scope::Zone(zone), Scope::Zones),
            3 => loops.nth(1).map_or(Scope::Everywhere, Scope::Zones),
            _ => Scope::Everywhere,
        }
    }
}
