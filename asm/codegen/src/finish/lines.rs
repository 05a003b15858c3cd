//! Puts ordered blocks in a line, with jumps that do not know yet whether they reach.

use super::jumps::{Jumps, detour, skip};
use crate::collections::BitSet;
use crate::failure::Failure;
use crate::goal::Goal;
use crate::x86::{Cond, Exit, Function, Imm, Insn, Op, Operand, Reg, RegSet, Size};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Target {
    Block(usize),
    /// Any `ret`.
    Return,
    /// A call of the panic routine.
    Panic(Failure),
}

#[derive(Clone)]
pub enum Line {
    Label(usize),
    Insn(Insn),
    /// `via` is the line that a short jump really goes to. `on_cx` makes it `loop` or `jcxz`.
    /// `detours` says how often it may still ask for a line nearby that leads to its target.
    Branch {
        cond: Cond,
        target: Target,
        via: usize,
        on_cx: bool,
        detours: u8,
    },
    Jump {
        target: Target,
        via: usize,
        long: bool,
    },
    /// A conditional jump past the next line.
    Skip(Cond),
    TailCall(Imm),
    Table(Operand, Vec<usize>),
    Return,
    Panic(Failure),
}

/// Detours may push each other out of reach, so there must be an end to asking.
const DETOURS: u8 = 4;

impl Line {
    /// The line that goes on to a target.
    pub fn going_to(target: Target) -> Self {
        match target {
            Target::Block(_) => Self::Jump { target, via: 0, long: false },
            Target::Return => Self::Return,
            Target::Panic(failure) => Self::Panic(failure),
        }
    }

    pub fn ends_flow(&self) -> bool {
        matches!(
            self,
            Self::Jump { .. } | Self::Return | Self::TailCall(_) | Self::Table(..) | Self::Panic(_)
        )
    }

    pub fn bytes(&self) -> i32 {
        match self {
            Self::Label(_) => 0,
            Self::Insn(insn) => insn.bytes() as i32,
            Self::Return => 1,
            Self::Branch { .. } | Self::Skip(_) | Self::Jump { long: false, .. } => 2,
            Self::Jump { .. } | Self::TailCall(_) | Self::Panic(_) => 3,
            Self::Table(_, targets) => 5 + 2 * targets.len() as i32,
        }
    }
}

/// The instruction that `jcxz` or `loop` has built in.
pub fn cx_test(cond: Cond) -> Insn {
    if cond == Cond::E {
        Insn::new(Op::Test, Size::Word, Reg::Cx, Reg::Cx)
    } else {
        Insn::new(Op::Dec, Size::Word, Reg::Cx, Operand::None)
    }
}

struct Writer<'a> {
    f: &'a Function,
    jumps: &'a Jumps,
    live_in: Vec<RegSet>,
    lines: Vec<Line>,
}

pub fn write(f: &Function, jumps: &Jumps, order: &[usize]) -> Vec<Line> {
    let mut writer = Writer { f, jumps, live_in: f.live_in(), lines: Vec::new() };
    for (place, &index) in order.iter().enumerate() {
        writer.lines.push(Line::Label(index));
        writer.block(index, order.get(place + 1).copied());
    }
    drop_unreached(&mut writer.lines);
    writer.lines
}

impl Writer<'_> {
    fn block(&mut self, index: usize, next: Option<usize>) {
        let block = &self.f.blocks[index];
        self.lines.extend(block.insns.iter().map(|insn| match insn.op {
            Op::Check(cond, failure) => {
                let target = Target::Panic(failure);
                Line::Branch { cond, target, via: 0, on_cx: false, detours: DETOURS }
            }
            _ => Line::Insn(*insn),
        }));
        let last = block.insns.last();
        match (&block.exit, last) {
            (&Exit::Jump(to), _) => self.go_to(to, next),
            (&Exit::Branch(cond, targets), _) => self.branch(index, cond, targets, next),
            (Exit::Table(targets), Some(jump)) => {
                self.lines.pop();
                self.lines.push(Line::Table(jump.src, targets.clone()));
            }
            (Exit::Return, Some(call @ &Insn { src: Operand::Imm(callee), .. }))
                if call.is_call() =>
            {
                self.lines.pop();
                self.lines.push(Line::TailCall(callee));
            }
            (Exit::Return, _) => self.lines.push(Line::Return),
            (&Exit::Panic(failure), _) => self.lines.push(Line::Panic(failure)),
            (Exit::Table(_) | Exit::Unreachable, _) => {}
        }
    }

    fn branch(&mut self, index: usize, cond: Cond, targets: [usize; 2], next: Option<usize>) {
        let clocks = self.jumps.clocks(index);
        // If neither target follows, the likelier one gets the first jump, and a short return the second.
        let is_return = targets.map(|to| self.f.blocks[to].is_short_return(self.f.goal));
        let prefers_second = (!is_return[1], clocks[1]) > (!is_return[0], clocks[0]);
        let turn = Some(targets[0]) == next || Some(targets[1]) != next && prefers_second;
        let (cond, taken, untaken) = if turn { (cond.negated(), 1, 0) } else { (cond, 0, 1) };
        let on_cx = self.f.blocks[index].insns.last() == Some(&cx_test(cond))
            && matches!(cond, Cond::E | Cond::Ne)
            && !targets.iter().any(|&to| self.live_in[to].meets(RegSet::FLAGS));
        self.lines.truncate(self.lines.len() - usize::from(on_cx));
        let target = self.target(targets[taken]);
        let is_detour_cheap = self.f.goal == Goal::Size
            || !matches!(target, Target::Block(_))
            || detour(clocks[taken], clocks[untaken]) < skip(clocks[taken], clocks[untaken]);
        let detours = if is_detour_cheap { DETOURS } else { 0 };
        self.lines.push(Line::Branch { cond, target, via: 0, on_cx, detours });
        self.go_to(targets[untaken], next);
    }

    fn target(&self, block: usize) -> Target {
        match self.f.blocks[block].exit {
            _ if !self.f.blocks[block].insns.is_empty() => Target::Block(block),
            Exit::Panic(failure) => Target::Panic(failure),
            Exit::Return => Target::Return,
            _ => Target::Block(block),
        }
    }

    fn go_to(&mut self, to: usize, next: Option<usize>) {
        if Some(to) == next {
            return;
        }
        if self.f.blocks[to].is_short_return(self.f.goal) {
            self.block(to, None);
        } else {
            self.lines.push(Line::Jump { target: self.target(to), via: 0, long: false });
        }
    }
}

/// A return that has been copied to every jump to it is not needed itself.
fn drop_unreached(lines: &mut Vec<Line>) {
    let mentioned = |line: &Line| match line {
        Line::Branch { target: Target::Block(to), .. }
        | Line::Jump { target: Target::Block(to), .. } => vec![*to],
        Line::Table(_, targets) => targets.clone(),
        _ => Vec::new(),
    };
    let (targets, mut reached) = (lines.iter().flat_map(mentioned).collect::<BitSet>(), true);
    lines.retain(|line| {
        let keep = reached || matches!(line, Line::Label(block) if targets.contains(*block));
        reached = keep && !line.ends_flow();
        keep
    });
}
