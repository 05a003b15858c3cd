//! Makes every jump reach.
//!
//! A conditional jump goes only 127 bytes. One that falls short takes a detour by a line nearby that
//! leads to the same place, which may be put in a gap for it. Otherwise it skips a jump of its own.

use super::lines::{Line, Target, cx_test};
use crate::collections::{BitSet, Map};
use crate::goal::Goal;
use std::collections::BTreeSet;
use std::ops::Range;

pub fn run(mut lines: Vec<Line>, goal: Goal) -> Vec<Line> {
    let mut has_swept = false;
    loop {
        let mut round = Round::new(&lines, goal);
        (0..lines.len()).for_each(|at| round.mend(&mut lines, at));
        if !round.is_settled {
            lines = round.rewrite(lines);
        } else if std::mem::replace(&mut has_swept, true) {
            return lines;
        } else {
            drop_idle_detours(&mut lines);
        }
    }
}

/// One look at all the jumps. What it adds shifts no line until the next round.
struct Round {
    goal: Goal,
    /// Of each line, and of the end.
    addresses: Vec<i32>,
    labels: Map<usize, usize>,
    /// For each target, the lines that do nothing but go on to it, and the gaps where one is coming.
    leading_to: Map<Target, BTreeSet<usize>>,
    /// The lines that nothing falls through to, in order.
    gaps: Vec<usize>,
    /// The last branch to each target.
    last_user: Map<Target, usize>,
    /// What is to be put before a line.
    additions: Map<usize, Vec<Line>>,
    is_settled: bool,
}

fn is_gap(lines: &[Line], at: usize) -> bool {
    lines[at - 1].ends_flow() && !(at >= 2 && matches!(lines[at - 2], Line::Skip(_)))
}

impl Round {
    fn new(lines: &[Line], goal: Goal) -> Self {
        let mut round = Self {
            goal,
            addresses: vec![0],
            labels: Map::default(),
            leading_to: Map::default(),
            gaps: (1..=lines.len()).filter(|&at| is_gap(lines, at)).collect(),
            last_user: Map::default(),
            additions: Map::default(),
            is_settled: true,
        };
        for (at, line) in lines.iter().enumerate() {
            round.addresses.push(round.addresses[at] + line.bytes());
            match *line {
                Line::Label(block) => _ = round.labels.insert(block, at),
                Line::Branch { target, .. } => _ = round.last_user.insert(target, at),
                Line::Jump { target: target @ Target::Block(_), .. } => round.note(target, at),
                Line::Return => round.note(Target::Return, at),
                Line::Panic(failure) => round.note(Target::Panic(failure), at),
                _ => {}
            }
        }
        round
    }

    fn note(&mut self, target: Target, at: usize) {
        self.leading_to.entry(target).or_default().insert(at);
    }

    /// The lines that a short jump at `at` reaches.
    fn reach(&self, at: usize) -> Range<usize> {
        let from = self.addresses[at + 1];
        let first_at = |least: i32| self.addresses.partition_point(|&address| address < least);
        first_at(from - 128)..first_at(from + 128)
    }

    /// Points a jump at a line that it reaches, or else begins to make that possible.
    fn mend(&mut self, lines: &mut [Line], at: usize) {
        let (Line::Branch { target, .. } | Line::Jump { target, .. }) = lines[at] else { return };
        let reach = self.reach(at);
        let own = if let Target::Block(block) = target { Some(self.labels[&block]) } else { None };
        let may_use = |&other: &usize| match lines[at] {
            Line::Branch { detours, .. } => detours > 0,
            // A short jump to a long one saves a byte. Short ones could form a ring.
            _ => {
                own.is_none()
                    || self.goal == Goal::Size
                        && matches!(lines.get(other), Some(Line::Jump { long: true, .. }))
            }
        };
        let others =
            self.leading_to.get(&target).into_iter().flat_map(|all| all.range(reach.clone()));
        let found = own.filter(|own| reach.contains(own)).or_else(|| others.copied().find(may_use));
        match (&mut lines[at], found) {
            (Line::Jump { long: true, via, .. }, _) => *via = own.unwrap_or(0),
            (Line::Branch { via, .. } | Line::Jump { via, .. }, Some(found)) => *via = found,
            (line, _) => self.lengthen(line, at, target),
        }
    }

    fn lengthen(&mut self, line: &mut Line, at: usize, target: Target) {
        self.is_settled = false;
        let mut place = at;
        match (&mut *line, self.gap_for(at, target)) {
            (Line::Jump { long, target: Target::Block(_), .. }, _) => *long = true,
            (Line::Branch { detours: detours @ 1.., .. }, Some(gap)) => {
                *detours -= 1;
                self.additions.entry(gap).or_default().push(Line::going_to(target));
                place = gap;
            }
            (&mut Line::Branch { cond, on_cx, .. }, _) => {
                let test = on_cx.then(|| Line::Insn(cx_test(cond)));
                let skip = test.into_iter().chain([Line::Skip(cond.negated())]);
                self.additions.entry(at).or_default().extend(skip);
                *line = Line::going_to(target);
            }
            _ => *line = Line::going_to(target),
        }
        self.note(target, place);
    }

    /// A gap in reach of the branch `at`, with a margin for what else may be put there.
    fn gap_for(&self, at: usize, target: Target) -> Option<usize> {
        let reach = self.reach(at);
        let first_at = |line: usize| self.gaps.partition_point(|&gap| gap < line);
        let is_roomy = |gap: &&usize| (self.addresses[**gap] - self.addresses[at]).abs() < 112;
        let mut gaps =
            self.gaps[first_at(reach.start)..first_at(reach.end)].iter().filter(is_roomy);
        let nearest_to =
            |address: i32| gaps.clone().min_by_key(|&&gap| (self.addresses[gap] - address).abs());
        let is_shared = self.last_user.get(&target).is_some_and(|&last| last > at);
        match target {
            // A jump from there may be short.
            Target::Block(block) => nearest_to(self.addresses[self.labels[&block]]),
            // The farthest gap leaves most room for the branches that follow to share the line.
            _ if is_shared => gaps.next_back(),
            _ => nearest_to(self.addresses[at]),
        }
        .copied()
    }

    fn rewrite(mut self, lines: Vec<Line>) -> Vec<Line> {
        let (mut longer, count) = (Vec::new(), lines.len());
        for (at, line) in lines.into_iter().enumerate() {
            longer.extend(self.additions.remove(&at).into_iter().flatten().chain([line]));
        }
        longer.extend(self.additions.remove(&count).into_iter().flatten());
        longer
    }
}

/// Removes the lines in gaps that have slipped out of every branch's reach.
fn drop_idle_detours(lines: &mut Vec<Line>) {
    let via = |line: &Line| match *line {
        Line::Branch { via, .. } | Line::Jump { via, .. } => Some(via),
        _ => None,
    };
    let used: BitSet = lines.iter().filter_map(via).collect();
    let is_idle =
        |at: usize| at > 0 && lines[at].ends_flow() && is_gap(lines, at) && !used.contains(at);
    *lines = (0..lines.len()).filter(|&at| !is_idle(at)).map(|at| lines[at].clone()).collect();
}
