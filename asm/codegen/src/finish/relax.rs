//! Turns blocks into lines, and makes every jump reach.
//!
//! A conditional jump goes only 127 bytes. One that falls short borrows a nearby jump to the same
//! place if there is one, and otherwise skips over a long jump of its own.

use crate::collections::BitSet;
use crate::failure::Failure;
use crate::goal::Goal;
use crate::x86::{Cond, Exit, Function, Imm, Insn, Op, Operand, Reg, RegSet, Size};

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Block(usize),
    /// A call of the panic routine.
    Panic(Failure),
}

#[derive(Clone)]
pub enum Line {
    Label(usize),
    Insn(Insn),
    /// `via` is the line that a short jump really goes to. `on_cx` makes it `loop` or `jcxz`.
    Branch {
        cond: Cond,
        target: Target,
        via: usize,
        on_cx: bool,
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

impl Line {
    fn ends_flow(&self) -> bool {
        matches!(
            self,
            Self::Jump { .. } | Self::Return | Self::TailCall(_) | Self::Table(..) | Self::Panic(_)
        )
    }

    fn bytes(&self) -> i32 {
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

pub fn run(f: &Function, order: &[usize]) -> Vec<Line> {
    let (mut lines, live_in) = (Vec::new(), f.live_in());
    for (place, &index) in order.iter().enumerate() {
        lines.push(Line::Label(index));
        add_block(&mut lines, f, index, order.get(place + 1).copied(), &live_in);
    }
    drop_unreached(&mut lines);
    while lengthen_one(&mut lines, f) {}
    drop_idle_panics(&mut lines);
    // No distance has grown, so this only finds the lines' new numbers.
    while lengthen_one(&mut lines, f) {}
    lines
}

fn add_block(
    lines: &mut Vec<Line>,
    f: &Function,
    index: usize,
    next: Option<usize>,
    live_in: &[RegSet],
) {
    let block = &f.blocks[index];
    lines.extend(block.insns.iter().map(|insn| match insn.op {
        Op::Check(cond, failure) => {
            Line::Branch { cond, target: Target::Panic(failure), via: 0, on_cx: false }
        }
        _ => Line::Insn(*insn),
    }));
    let last = block.insns.last().copied().unwrap_or(Insn::bare(Op::Cbw, Size::Byte));
    match &block.exit {
        &Exit::Jump(to) => go_to(lines, f, to, next, live_in),
        &Exit::Branch(cond, [then, otherwise]) => {
            let goes_back = |to: usize| {
                lines.iter().any(|line| matches!(line, Line::Label(label) if *label == to))
            };
            let turn = Some(then) == next || Some(otherwise) != next && goes_back(otherwise);
            let (cond, then, otherwise) =
                if turn { (cond.negated(), otherwise, then) } else { (cond, then, otherwise) };
            let on_cx = last == cx_test(cond)
                && matches!(cond, Cond::E | Cond::Ne)
                && !(live_in[then] | live_in[otherwise]).meets(RegSet::FLAGS);
            lines.truncate(lines.len() - usize::from(on_cx));
            lines.push(Line::Branch { cond, target: target(f, then), via: 0, on_cx });
            go_to(lines, f, otherwise, next, live_in);
        }
        Exit::Table(targets) => {
            lines.pop();
            lines.push(Line::Table(last.src, targets.clone()));
        }
        Exit::Return
            if last.is_call()
                && let Operand::Imm(callee) = last.src =>
        {
            lines.pop();
            lines.push(Line::TailCall(callee));
        }
        Exit::Return => lines.push(Line::Return),
        &Exit::Panic(failure) => lines.push(Line::Panic(failure)),
        Exit::Unreachable => {}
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

fn target(f: &Function, block: usize) -> Target {
    match f.blocks[block].exit {
        Exit::Panic(failure) if f.blocks[block].insns.is_empty() => Target::Panic(failure),
        _ => Target::Block(block),
    }
}

fn go_to(lines: &mut Vec<Line>, f: &Function, to: usize, next: Option<usize>, live_in: &[RegSet]) {
    if Some(to) == next {
        return;
    }
    if f.blocks[to].is_short_return(f.goal) {
        add_block(lines, f, to, None, live_in);
    } else {
        lines.push(Line::Jump { target: target(f, to), via: 0, long: false });
    }
}

/// The instruction that `jcxz` or `loop` has built in.
fn cx_test(cond: Cond) -> Insn {
    if cond == Cond::E {
        Insn::new(Op::Test, Size::Word, Reg::Cx, Reg::Cx)
    } else {
        Insn::new(Op::Dec, Size::Word, Reg::Cx, Operand::None)
    }
}

/// Points each jump at a line that it can reach, up to the first that has none, which it lengthens.
fn lengthen_one(lines: &mut Vec<Line>, f: &Function) -> bool {
    let mut addresses = vec![0];
    lines.iter().for_each(|line| addresses.push(addresses[addresses.len() - 1] + line.bytes()));
    let mut labels = vec![0; f.blocks.len()];
    let mut stand_ins = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        match *line {
            Line::Label(block) => labels[block] = at,
            Line::Jump { target: target @ Target::Block(_), .. } if f.goal == Goal::Size => {
                stand_ins.push((target, at))
            }
            Line::Panic(failure) => stand_ins.push((Target::Panic(failure), at)),
            _ => {}
        }
    }
    for at in 0..lines.len() {
        let (Line::Branch { target, .. } | Line::Jump { target, .. }) = lines[at] else { continue };
        let reaches = |to: &usize| (-128..128).contains(&(addresses[*to] - addresses[at + 1]));
        let own = if let Target::Block(block) = target { Some(labels[block]) } else { None };
        let may_borrow = matches!(lines[at], Line::Branch { .. }) || own.is_none();
        let borrowed = stand_ins
            .iter()
            .filter(|stand_in| may_borrow && stand_in.0 == target)
            .map(|stand_in| stand_in.1);
        let found = own.into_iter().chain(borrowed).find(reaches);
        match (&mut lines[at], found) {
            (Line::Jump { long: true, via, .. }, _) => *via = own.unwrap_or(0),
            (Line::Branch { via, .. } | Line::Jump { via, .. }, Some(found)) => *via = found,
            _ => {
                let gap = place_for_panic(lines, at, target, reaches);
                lengthen(lines, at, gap);
                return true;
            }
        }
    }
    false
}

/// A gap in reach of the branch `at`, where a call of the panic routine costs the other path nothing.
fn place_for_panic(
    lines: &[Line],
    at: usize,
    target: Target,
    reaches: impl Fn(&usize) -> bool,
) -> Option<usize> {
    let gaps = (1..=lines.len()).filter(|&gap| reaches(&gap) && is_gap(lines, gap));
    let is_panic = |line: usize| matches!(lines.get(line), Some(Line::Panic(_)));
    // A new call goes beyond those that are there, or they could push each other away for ever.
    let mut ahead = gaps.clone().filter(|&gap| gap > at && !is_panic(gap));
    let mut behind = gaps.filter(|&gap| gap <= at && !is_panic(gap - 1));
    let is_shared = lines[at + 1..]
        .iter()
        .any(|line| matches!(line, Line::Branch { target: other, .. } if *other == target));
    // The farthest gap leaves most room for the checks that follow to share the call.
    if is_shared { ahead.next_back() } else { ahead.next() }.or_else(|| behind.next_back())
}

/// Removes the calls of the panic routine that have slipped out of every branch's reach.
fn drop_idle_panics(lines: &mut Vec<Line>) {
    let via = |line: &Line| match *line {
        Line::Branch { via, .. } | Line::Jump { via, .. } => Some(via),
        _ => None,
    };
    let used: BitSet = lines.iter().filter_map(via).collect();
    for at in (1..lines.len()).rev() {
        if matches!(lines[at], Line::Panic(_)) && is_gap(lines, at) && !used.contains(at) {
            lines.remove(at);
        }
    }
}

/// Whether nothing falls through into the place before this line.
fn is_gap(lines: &[Line], at: usize) -> bool {
    lines[at - 1].ends_flow() && !(at >= 2 && matches!(lines[at - 2], Line::Skip(_)))
}

fn lengthen(lines: &mut Vec<Line>, at: usize, gap: Option<usize>) {
    let far = |target| match target {
        Target::Panic(failure) => Line::Panic(failure),
        Target::Block(_) => Line::Jump { target, via: 0, long: true },
    };
    match (lines[at].clone(), gap) {
        (Line::Jump { target, .. }, _) => lines[at] = far(target),
        (Line::Branch { target: Target::Panic(failure), .. }, Some(gap)) => {
            lines.insert(gap, Line::Panic(failure))
        }
        (Line::Branch { cond, target, on_cx, .. }, _) => {
            let test = on_cx.then(|| Line::Insn(cx_test(cond)));
            lines
                .splice(at..=at, test.into_iter().chain([Line::Skip(cond.negated()), far(target)]));
        }
        _ => {}
    }
}
