//! An assignment of homes that knows its own price, and can be changed and changed back cheaply.

use super::liveness::Liveness;
use super::webs::Webs;
use crate::collections::{Map, WordHasher};
use crate::expand::{Context, Expander, Home};
use crate::mir::{self, Var, Variable};
use crate::x86::{Insn, Op, Reg, RegSet};
use std::hash::Hasher;

pub type Price = i64;

/// The price of a byte. Everything else is measured against it.
const BYTE: Price = 1000;
const IMPOSSIBLE: Price = 1 << 50;
/// Marking this many points takes as long as pricing one instruction.
const POINTS_FOR_WORK: usize = 16;
const NOBODY: u32 = u32::MAX;

/// What a function pays for besides its instructions.
#[derive(Clone, Copy)]
pub struct Terms<'a> {
    /// Registers that must be pushed on entry if they are changed at all.
    pub kept: RegSet,
    /// Whether slots are to be avoided at any reasonable price, because there is no frame.
    pub without_slots: bool,
    pub call_sites: u32,
    /// The bytes that a clock is worth in each block.
    pub clocks: &'a [f64],
    /// How likely each block is to need a jump only because it is not empty.
    pub jumps: &'a [f64],
}

#[derive(Clone, Copy, Default)]
struct Priced {
    price: Price,
    asked: RegSet,
    writes: RegSet,
    /// Whether it has moves, pushes or slots that another assignment might avoid.
    wasteful: bool,
    uses_slot: bool,
}

enum Change {
    Home(Var, Home),
    Price(usize, Priced),
}

pub struct Assignment<'a> {
    context: &'a Context<'a>,
    pub liveness: &'a Liveness<'a>,
    pub webs: &'a Webs,
    terms: Terms<'a>,
    pub homes: Vec<Home>,
    /// For each value, how many of its pieces are in memory.
    spilled: Vec<u32>,
    pub occupied: Vec<RegSet>,
    owners: Vec<[u32; RegSet::UNITS]>,
    priced: Vec<Priced>,
    sum: Price,
    /// How many instructions change each of SI, DI and BP.
    writers: [i32; 3],
    stale: Vec<usize>,
    is_stale: Vec<bool>,
    journal: Vec<Change>,
    buffer: Vec<Insn>,
    /// Earlier prices, by a hash of the point and its homes, each with what was occupied there.
    known: Map<u64, (RegSet, Priced)>,
    /// How many instructions have been priced: the measure of effort.
    pub work: usize,
}

impl<'a> Assignment<'a> {
    /// Everything starts in memory.
    pub fn new(
        context: &'a Context,
        liveness: &'a Liveness,
        webs: &'a Webs,
        terms: Terms<'a>,
    ) -> Self {
        let (count, variables) = (liveness.insts.len(), liveness.points.len());
        let mut assignment = Self {
            context,
            liveness,
            webs,
            terms,
            homes: vec![Home::Nowhere; variables],
            spilled: vec![0; variables],
            occupied: vec![RegSet::NONE; count],
            owners: vec![[NOBODY; RegSet::UNITS]; count],
            priced: vec![Priced::default(); count],
            sum: 0,
            writers: [0; 3],
            stale: (0..count).collect(),
            is_stale: vec![true; count],
            journal: Vec::new(),
            buffer: Vec::new(),
            known: Map::default(),
            work: 0,
        };
        webs.members.iter().flatten().for_each(|&var| assignment.occupy(var, Home::Memory));
        assignment
    }

    pub fn variable(&self, var: Var) -> &Variable {
        &self.context.variables[var]
    }

    pub fn choices(&self, var: Var) -> impl Iterator<Item = Reg> + use<> {
        // Long-lived values choose first, and should leave the accumulator to the short-lived.
        let frame_pointer = self.context.frame_pointer;
        let order: &[Reg] = match self.context.variables[var].size {
            crate::x86::Size::Word => {
                &[Reg::Si, Reg::Di, Reg::Bx, Reg::Cx, Reg::Dx, Reg::Bp, Reg::Ax]
            }
            crate::x86::Size::Byte => {
                &[Reg::Ch, Reg::Dh, Reg::Cl, Reg::Dl, Reg::Bl, Reg::Bh, Reg::Ah, Reg::Al]
            }
        };
        order.iter().copied().filter(move |&reg| reg != Reg::Bp || !frame_pointer)
    }

    /// The registers that are taken somewhere in the variable's life.
    pub fn blocked(&self, var: Var) -> RegSet {
        self.liveness.points[var].iter().map(|&point| self.occupied[point as usize]).collect()
    }

    /// Adds the variables that stand between `var` and a register.
    pub fn add_rivals(&self, var: Var, reg: Reg, rivals: &mut Vec<Var>) {
        for &point in self.liveness.points[var]
            .iter()
            .filter(|&&point| self.occupied[point as usize].meets(reg))
        {
            for &owner in &self.owners[point as usize][reg.set().units()] {
                if owner != NOBODY && !rivals.contains(&(owner as Var)) {
                    rivals.push(owner as Var);
                }
            }
        }
    }

    pub fn is_wasteful(&self, var: Var) -> bool {
        self.liveness.mentions[var].iter().any(|&point| self.priced[point as usize].wasteful)
    }

    pub fn uses_slots(&self) -> bool {
        self.priced.iter().any(|priced| priced.uses_slot)
    }

    /// The register must be free.
    pub fn set(&mut self, var: Var, home: Home) {
        let old = self.homes[var];
        if old == home {
            return;
        }
        self.journal.push(Change::Home(var, old));
        let backing = self.variable(var).backing;
        let backing_was = self.homes[backing];
        self.occupy(var, home);
        let (liveness, changed) = (self.liveness, RegSet::from(old.reg()) | home.reg());
        let affected = liveness.points[var]
            .iter()
            .filter(|&&point| self.priced[point as usize].asked.meets(changed));
        let backed =
            liveness.mentions[backing].iter().take(usize::from(self.homes[backing] != backing_was));
        for &point in affected.chain(&liveness.mentions[var]).chain(backed) {
            if !std::mem::replace(&mut self.is_stale[point as usize], true) {
                self.stale.push(point as usize);
            }
        }
    }

    fn occupy(&mut self, var: Var, home: Home) {
        let was = std::mem::replace(&mut self.homes[var], home);
        let Variable { value, backing, .. } = *self.variable(var);
        if backing != value {
            self.spilled[value] += u32::from(home == Home::Memory);
            self.spilled[value] -= u32::from(was == Home::Memory);
            self.homes[backing] =
                if self.spilled[value] > 0 { Home::Memory } else { Home::Nowhere };
        }
        let (old, new) = (RegSet::from(was.reg()), RegSet::from(home.reg()));
        self.work += self.liveness.points[var].len() / POINTS_FOR_WORK;
        for &point in &self.liveness.points[var] {
            let point = point as usize;
            self.occupied[point] = (self.occupied[point] - old) | new;
            old.units().for_each(|unit| self.owners[point][unit] = NOBODY);
            new.units().for_each(|unit| self.owners[point][unit] = var as u32);
        }
    }

    pub fn price(&mut self) -> Price {
        while let Some(point) = self.stale.pop() {
            self.is_stale[point] = false;
            self.journal.push(Change::Price(point, self.priced[point]));
            let priced = self.recall(point);
            self.record(point, priced);
        }
        let pushed = RegSet::KEPT
            .words()
            .zip(self.writers)
            .filter(|&(reg, writers)| writers > 0 && self.terms.kept.meets(reg));
        self.sum + pushed.count() as Price * self.price_of(0, 2, 27)
    }

    pub fn price_of(&self, block: usize, bytes: u32, clocks: u32) -> Price {
        let clock = (self.terms.clocks[block] * BYTE as f64) as Price;
        Price::from(bytes) * BYTE + Price::from(clocks) * clock
    }

    fn record(&mut self, point: usize, priced: Priced) {
        let old = std::mem::replace(&mut self.priced[point], priced);
        self.sum += priced.price - old.price;
        for (writers, reg) in self.writers.iter_mut().zip([Reg::Si, Reg::Di, Reg::Bp]) {
            *writers += i32::from(priced.writes.meets(reg)) - i32::from(old.writes.meets(reg));
        }
    }

    /// Most trials have been made before, if only what matters to this instruction is compared.
    fn recall(&mut self, point: usize) -> Priced {
        self.work += 1;
        let mut hasher = WordHasher::default();
        // A leading zero would leave no trace in the hash.
        hasher.write_usize(point + 1);
        for &var in &self.liveness.mentioned[point] {
            hasher.write_u64(self.homes[var].number());
        }
        let occupied = self.occupied[point];
        loop {
            match self.known.get(&hasher.finish()) {
                Some(&(then, priced)) if then & priced.asked == occupied & priced.asked => {
                    return priced;
                }
                Some(_) => hasher.write_u64(1),
                None => break,
            }
        }
        let priced = self.evaluate(point);
        self.known.insert(hasher.finish(), (occupied, priced));
        priced
    }

    fn evaluate(&mut self, point: usize) -> Priced {
        let (block, inst) = self.liveness.insts[point];
        self.buffer.clear();
        let (expander, succeeded) =
            Expander::run(self.context, &self.homes, inst, self.occupied[point], &mut self.buffer);
        let (discount, mut priced) =
            (expander.discount, Priced { asked: expander.asked, ..Priced::default() });
        // An argument in SI or DI displaces whatever each caller keeps there.
        let displacing =
            expander.arrivals.iter().filter(|place| place.registers().meets(RegSet::KEPT)).count()
                as u32;
        let (mut bytes, mut clocks) = (displacing * (self.terms.call_sites * 3 / 4), 0);
        for insn in &self.buffer {
            let slot = insn.memory().is_some_and(|memory| memory.is_slot());
            bytes += insn.bytes() + if slot && self.terms.without_slots { 40 } else { 0 };
            clocks += insn.clocks();
            priced.writes |= insn.writes();
            priced.uses_slot |= slot;
            priced.wasteful |= slot
                || matches!(insn.op, Op::Push | Op::Xchg)
                || insn.op == Op::Mov && insn.dst.reg().and(insn.src.reg()).is_some();
        }
        priced.price =
            self.price_of(block, bytes, clocks) - self.price_of(block, discount, 4 * discount);
        if inst.op == mir::Op::Copy && !self.buffer.is_empty() {
            priced.price += (self.price_of(block, 2, 14) as f64 * self.terms.jumps[block]) as Price;
        }
        if !succeeded {
            priced.price = IMPOSSIBLE;
        }
        priced
    }

    /// A state that [`Self::undo_to`] can return to.
    pub fn mark(&mut self) -> usize {
        self.price();
        self.journal.len()
    }

    pub fn undo_to(&mut self, mark: usize) {
        self.stale.drain(..).for_each(|point| self.is_stale[point] = false);
        while self.journal.len() > mark {
            match self.journal.pop() {
                Some(Change::Home(var, home)) => self.occupy(var, home),
                Some(Change::Price(point, priced)) => self.record(point, priced),
                None => {}
            }
        }
    }

    pub fn forget_marks(&mut self) {
        self.journal.clear();
    }
}
