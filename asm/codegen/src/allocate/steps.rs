//! The changes that the search tries. Each leaves a valid assignment, though maybe a dearer one.

use super::assignment::Assignment;
use crate::collections::BitSet;
use crate::expand::Home;
use crate::mir::Var;
use crate::x86::{Reg, RegSet};

/// The most variables that stand in one step's way, and the most that move together.
const MOST_RIVALS: usize = 48;
const LARGEST_FAMILY: usize = 160;

/// The zones that a step keeps to.
#[derive(Clone, Copy)]
pub enum Scope<'a> {
    Everywhere,
    Zone(usize),
    Zones(&'a BitSet),
}

impl Assignment<'_> {
    pub fn is_within(&self, var: Var, scope: Scope) -> bool {
        match scope {
            Scope::Everywhere => true,
            Scope::Zone(zone) => self.variable(var).zone == zone,
            Scope::Zones(zones) => zones.contains(self.variable(var).zone),
        }
    }

    fn house(&mut self, group: &[Var], home: Home) {
        group.iter().for_each(|&var| self.set(var, home));
    }

    /// Moves variables that can share a home to the best one that is free, if that is better.
    pub fn rehouse(&mut self, group: &[Var]) {
        let (start, before) = (self.mark(), self.price());
        self.house(group, Home::Memory);
        let blocked: RegSet = group.iter().map(|&var| self.blocked(var)).collect();
        let (vacated, mut best) = (self.mark(), (self.price(), Home::Memory));
        for reg in self.choices(group[0]).filter(|&reg| !blocked.meets(reg)) {
            self.house(group, Home::Reg(reg));
            if self.price() < best.0 {
                best = (self.price(), Home::Reg(reg));
            }
            self.undo_to(vacated);
        }
        if best.0 < before { self.house(group, best.1) } else { self.undo_to(start) }
    }

    /// The variables of one web that hang together with `var` through others that are `wanted`.
    pub fn family(&self, var: Var, wanted: impl Fn(Var) -> bool) -> Vec<Var> {
        let (mut family, mut done) = (vec![var], 0);
        while let Some(&member) = family.get(done).filter(|_| family.len() < LARGEST_FAMILY) {
            for &partner in self.webs.partners[member].iter().take(LARGEST_FAMILY) {
                let is_kin = self.webs.web_of[partner] == self.webs.web_of[var]
                    && !self.liveness.points[partner].is_empty();
                if is_kin && wanted(partner) && !family.contains(&partner) {
                    family.push(partner);
                }
            }
            done += 1;
        }
        family
    }

    /// Those of its family that share a variable's home.
    pub fn companions(&self, var: Var, scope: Scope) -> Vec<Var> {
        self.family(var, |other| {
            self.homes[other] == self.homes[var] && self.is_within(other, scope)
        })
    }

    /// Gives a register to a group, and finds new homes for those that had it.
    pub fn displace(&mut self, group: &[Var], reg: Reg, scope: Scope) {
        let mut rivals = Vec::new();
        for &var in group {
            self.add_rivals(var, reg, &mut rivals);
            if rivals.len() > MOST_RIVALS + group.len() {
                return;
            }
        }
        self.house(group, Home::Memory);
        let mut evicted = Vec::new();
        for rival in rivals {
            if self.homes[rival] != Home::Memory {
                let family = self.companions(rival, scope);
                self.house(&family, Home::Memory);
                evicted.push(family);
            }
        }
        self.house(group, Home::Reg(reg));
        evicted.iter().for_each(|family| self.rehouse(family));
    }

    /// Exchanges two word registers for `var`, its partners, and all that this in turn displaces.
    pub fn exchange(&mut self, var: Var, [a, b]: [Reg; 2], scope: Scope) {
        let other = |word: Option<Reg>| if word == Some(a) { b } else { a };
        let (mut chain, mut done) = (vec![var], 0);
        while let Some(&member) = chain.get(done) {
            if chain.len() > LARGEST_FAMILY {
                return;
            }
            let word = self.word_of(member);
            self.add_rivals(member, other(word), &mut chain);
            for &partner in self.webs.partners[member].iter().take(LARGEST_FAMILY) {
                let follows = self.word_of(partner) == word && self.is_within(partner, scope);
                if follows && !chain.contains(&partner) {
                    chain.push(partner);
                }
            }
            done += 1;
        }
        // SI, DI and BP have no halves for bytes.
        let moved = |&var: &Var| self.homes[var].reg()?.moved_to(other(self.word_of(var)));
        let (homes, mut homeless): (Vec<Option<Reg>>, _) =
            (chain.iter().map(moved).collect(), Vec::new());
        self.house(&chain, Home::Memory);
        for (&var, home) in chain.iter().zip(homes) {
            match home {
                Some(reg) => self.set(var, Home::Reg(reg)),
                None => homeless.push(var),
            }
        }
        for var in homeless {
            if self.homes[var] == Home::Memory {
                self.rehouse(&self.companions(var, scope));
            }
        }
    }

    fn word_of(&self, var: Var) -> Option<Reg> {
        self.homes[var].reg().map(Reg::word)
    }
}
