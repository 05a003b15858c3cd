//! Writes the functions.

use super::gates;
use crate::collections::{BitSet, Map};
use crate::finish::{self, Line};
use crate::graph::post_order;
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

/// The most bytes that [`functions`] writes.
pub fn bytes(functions: Vec<&Function>, stack_checks: &StackChecks) -> u32 {
    let of_function = |(symbol, lines): (SymbolId, Vec<Line>)| {
        let check = if stack_checks.contains_key(&symbol) { STACK_CHECK_BYTES } else { 0 };
        check + length(&lines)
    };
    in_order(functions).into_iter().map(of_function).sum()
}

/// A function that ends by jumping to another goes before it, the shortest nearest. Then the jump
/// may be short, and the nearest can fall into the other instead.
fn in_order(functions: Vec<&Function>) -> Vec<(SymbolId, Vec<Line>)> {
    let mut code: Vec<Vec<Line>> = functions.iter().map(|f| finish::lay_out(f)).collect();
    let place_of: Map<SymbolId, usize> = functions.iter().map(|f| f.symbol).zip(0..).collect();
    let target = |line: &Line| match line {
        Line::TailCall(callee) => place_of.get(&callee.symbol?).copied(),
        _ => None,
    };
    let mut leading_to = vec![Vec::new(); code.len()];
    let mut ends = Vec::new();
    for (place, lines) in code.iter().enumerate().rev() {
        lines.iter().rev().find_map(target).map_or(&mut ends, |to| &mut leading_to[to]).push(place);
    }
    for before in &mut leading_to {
        let can_fall = |place: usize| code[place].last().and_then(target).is_some();
        before.sort_by_cached_key(|&place| (!can_fall(place), length(&code[place])));
    }
    // Functions that jump to each other in a ring lead to none of the ends.
    let order = post_order(&leading_to, ends.into_iter().chain(0..code.len()));
    for pair in order.windows(2) {
        if let Some(last) = code[pair[0]].last_mut().filter(|last| target(last) == Some(pair[1])) {
            *last = Line::Label(usize::MAX);
        }
    }
    order
        .into_iter()
        .map(|place| (functions[place].symbol, std::mem::take(&mut code[place])))
        .collect()
}

fn length(lines: &[Line]) -> u32 {
    lines.iter().map(Line::bytes).sum::<i32>() as u32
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
            // NASM makes it short if it can.
            Some(&Line::TailCall(callee)) => format!("jmp {}", print::imm(module, callee)),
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
