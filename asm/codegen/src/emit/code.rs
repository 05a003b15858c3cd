//! Writes the functions.

use super::gates;
use crate::collections::{BitSet, Map};
use crate::finish::{self, Line};
use crate::module::Module;
use crate::parts;
use crate::symbol::SymbolId;
use crate::x86::{Cond, Function, Part, print};

/// Bytes that a check of the stack keeps free for the shim, DOS, the BIOS and hardware interrupts.
const STACK_RESERVE: u32 = 256;
const STACK_CHECK_BYTES: u32 = 9;

/// The functions that must check the stack, with the bytes that each takes.
pub type StackChecks = Map<SymbolId, u32>;

pub fn functions(
    module: &Module,
    functions: Vec<&Function>,
    part: Part,
    stack_checks: &StackChecks,
) -> String {
    let mut text = String::new();
    for (symbol, lines) in in_order(functions) {
        text += &format!("\n{}:\n", module.symbol(symbol).label);
        text.extend(stack_checks.get(&symbol).map(|&bytes| stack_check(bytes, part)));
        text += &function(module, symbol, part, &lines);
    }
    text
}

/// The length of what [`functions`] writes.
pub fn bytes(functions: Vec<&Function>, stack_checks: &StackChecks) -> u32 {
    let of_function = |(symbol, lines): (SymbolId, Vec<Line>)| {
        let check = if stack_checks.contains_key(&symbol) { STACK_CHECK_BYTES } else { 0 };
        check + lines.iter().map(line_bytes).sum::<u32>()
    };
    in_order(functions).into_iter().map(of_function).sum()
}

fn line_bytes(line: &Line) -> u32 {
    match line {
        Line::Label(_) => 0,
        Line::Insn(insn) => insn.bytes(),
        Line::Return => 1,
        Line::Branch { .. } | Line::Skip(_) | Line::Jump { long: false, .. } => 2,
        Line::Jump { .. } | Line::TailCall(_) | Line::Panic(_) => 3,
        Line::Table(_, targets) => 5 + 2 * targets.len() as u32,
    }
}

/// Callers go first, so that one which ends by jumping to another can fall into it instead.
fn in_order(functions: Vec<&Function>) -> Vec<(SymbolId, Vec<Line>)> {
    let mut waiting: Vec<(SymbolId, Vec<Line>)> =
        functions.iter().map(|f| (f.symbol, finish::lay_out(f))).collect();
    let ends_in = |lines: &[Line]| {
        if let Some(Line::TailCall(callee)) = lines.last() { callee.symbol } else { None }
    };
    waiting.sort_by_key(|(_, lines)| ends_in(lines).is_some());
    let (mut ordered, mut next) = (Vec::new(), waiting.pop());
    while let Some((symbol, mut lines)) = next {
        let follower = waiting.iter().position(|other| Some(other.0) == ends_in(&lines));
        if let Some(last) = lines.last_mut().filter(|_| follower.is_some()) {
            *last = Line::Label(usize::MAX);
        }
        ordered.push((symbol, lines));
        next = follower.map(|place| waiting.remove(place)).or_else(|| waiting.pop());
    }
    ordered
}

fn stack_check(bytes: u32, part: Part) -> String {
    let (least, failure) = (bytes + STACK_RESERVE, gates::stack_overflow(part));
    format!("    cmp sp, __stack_bottom+{least}\n    jae short $+5\n    jmp near {failure}\n")
}

fn function(module: &Module, symbol: SymbolId, part: Part, lines: &[Line]) -> String {
    let label = |line: usize| format!("..@{symbol}.{line}");
    let line_of = |&block: &usize| {
        lines.iter().position(|line| matches!(line, Line::Label(label) if *label == block))
    };
    let targets = |(at, line): (usize, &Line)| match line {
        Line::Branch { via, .. } | Line::Jump { via, .. } => vec![*via],
        Line::Skip(_) => vec![at + 2],
        Line::Table(_, blocks) => blocks.iter().filter_map(line_of).collect(),
        _ => Vec::new(),
    };
    let labelled: BitSet = lines.iter().enumerate().flat_map(targets).collect();
    let mut text = String::new();
    for at in 0..=lines.len() {
        if labelled.contains(at) {
            text += &format!("{}:\n", label(at));
        }
        let source = match lines.get(at) {
            None | Some(Line::Label(_)) => continue,
            Some(Line::Insn(insn)) => print::insn(module, insn),
            Some(&Line::Branch { cond: Cond::E, via, on_cx: true, .. }) => {
                format!("jcxz {}", label(via))
            }
            Some(&Line::Branch { via, on_cx: true, .. }) => format!("loop {}", label(via)),
            Some(&Line::Branch { cond, via, .. }) => {
                format!("{} short {}", print::jump(cond), label(via))
            }
            Some(&Line::Jump { via, long: true, .. }) => format!("jmp near {}", label(via)),
            Some(&Line::Jump { via, .. }) => format!("jmp short {}", label(via)),
            Some(&Line::Skip(cond)) => format!("{} short {}", print::jump(cond), label(at + 2)),
            Some(&Line::TailCall(callee)) => format!("jmp near {}", print::imm(module, callee)),
            Some(line @ Line::Table(offset, _)) => {
                let entries: Vec<String> = targets((at, line)).into_iter().map(label).collect();
                format!("{}\n    dw {}", print::table_jump(offset.reg()), entries.join(", "))
            }
            Some(Line::Return) => "ret".to_string(),
            Some(Line::Panic(_)) => format!("call {}", parts::panic_label(part)),
        };
        text += &format!("    {source}\n");
    }
    text
}
