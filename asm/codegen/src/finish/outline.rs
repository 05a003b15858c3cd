//! Finds runs of instructions that recur across the program, and makes each a subroutine.
//!
//! A call is three bytes and costs 49 clocks, so this leaves fast functions and inner loops alone.

use crate::collections::Map;
use crate::goal::Goal;
use crate::module::Module;
use crate::symbol::SymbolKind;
use crate::x86::{Block, Exit, Function, Imm, Insn, Op, Operand, Part, Reg, RegSet, Size};

const LONGEST_RUN: usize = 40;
const CALL_BYTES: i32 = 3;

/// Stack that outlined runs add to any function's own: they may call each other this deep.
pub const STACK_BYTES: u32 = 2 * ROUNDS;
const ROUNDS: u32 = 2;

/// Stand-ins for a block's return, and for the gap between blocks.
const RETURN: Insn =
    Insn { op: Op::JumpTable, size: Size::Byte, dst: Operand::None, src: Operand::None };
const SEPARATOR: Insn = Insn { size: Size::Word, ..RETURN };

/// The program as one sequence in which equal instructions have equal numbers.
struct Text {
    /// `None` separates blocks, and stands for instructions that must stay where they are.
    numbers: Vec<Option<u32>>,
    /// Function, block and place.
    origins: Vec<(usize, usize, usize)>,
    insns: Vec<Insn>,
}

struct Run {
    length: usize,
    starts: Vec<usize>,
}

pub fn run(functions: &mut Vec<Function>, module: &mut Module) {
    super::call_order::run(functions);
    let last = functions.iter().map(|f| f.part).max().unwrap_or(0);
    for part in (0..=last).flat_map(|part| [part; ROUNDS as usize]) {
        let text = Text::new(functions, part);
        let mut calls = Vec::new();
        for run in text.choose(text.recurring()) {
            let insns = without_return(&text.insns[run.starts[0]..][..run.length]).to_vec();
            let symbol =
                module.add_symbol(format!("shared.{}", functions.len()), SymbolKind::Function);
            let reads = insns.iter().rfold(RegSet::NONE, |live, insn| insn.live_before(live));
            // Only a run that is jumped to may depend on what is on the stack.
            let reads = if can_share(&insns) { reads - Reg::Sp } else { reads | Reg::Sp };
            let op = Op::Call { reads, writes: insns.iter().map(Insn::writes).collect() };
            let call = Insn::new(
                op,
                Size::Word,
                Operand::None,
                Operand::Imm(Imm { symbol: Some(symbol), offset: 0 }),
            );
            calls.extend(run.starts.iter().map(|&start| (text.origins[start], insns.len(), call)));
            let blocks = vec![Block { insns, exit: Exit::Return, ..Block::default() }];
            functions.push(Function {
                symbol,
                goal: Goal::Size,
                heat: Goal::Size.heat(),
                is_hot: false,
                part,
                blocks,
                live_at_return: RegSet::GENERAL,
            });
        }
        calls.sort_by_key(|call| std::cmp::Reverse(call.0));
        for ((function, block, place), length, call) in calls {
            functions[function].blocks[block].insns.splice(place..place + length, [call]);
        }
    }
}

impl Text {
    fn new(functions: &[Function], part: Part) -> Self {
        let mut text = Self { numbers: Vec::new(), origins: Vec::new(), insns: Vec::new() };
        let mut known = Map::<Insn, u32>::default();
        for (function, f) in
            functions.iter().enumerate().filter(|(_, f)| f.goal == Goal::Size && f.part == part)
        {
            let graph = f.graph();
            let is_tight = |index: usize| {
                let mut insns =
                    graph.loops[index].blocks.iter().flat_map(|block| &f.blocks[block].insns);
                insns.clone().count() < 40 && !insns.any(Insn::is_call)
            };
            for &block in
                graph.order.iter().filter(|&&block| !graph.loop_of[block].is_some_and(is_tight))
            {
                let returns = f.blocks[block].exit == Exit::Return;
                let ending = returns.then_some(&RETURN).into_iter().chain([&SEPARATOR]);
                for (place, &insn) in f.blocks[block].insns.iter().chain(ending).enumerate() {
                    let fixed = matches!(insn.op, Op::Check(..) | Op::JumpTable) && insn != RETURN;
                    let next = known.len() as u32;
                    text.numbers.push((!fixed).then(|| *known.entry(insn).or_insert(next)));
                    text.origins.push((function, block, place));
                    text.insns.push(insn);
                }
            }
        }
        text
    }

    /// Grows the sets of places that start alike, one instruction at a time.
    fn recurring(&self) -> Vec<Run> {
        let (mut runs, mut groups) =
            (Vec::new(), vec![(0..self.numbers.len()).collect::<Vec<usize>>()]);
        for length in 1..=LONGEST_RUN {
            let mut longer = Vec::new();
            for group in groups {
                let mut by_next = Map::<u32, Vec<usize>>::default();
                for start in group {
                    if let Some(number) = self.numbers[start + length - 1] {
                        by_next.entry(number).or_default().push(start);
                    }
                }
                longer.extend(by_next.into_values().filter(|starts| starts.len() > 1));
            }
            let shareable =
                longer.iter().filter(|starts| can_share(&self.insns[starts[0]..][..length]));
            runs.extend(shareable.map(|starts| Run { length, starts: starts.clone() }));
            groups = longer;
        }
        runs
    }

    fn gain(&self, run: &Run) -> i32 {
        let Some(&start) = run.starts.first() else { return 0 };
        let insns = &self.insns[start..][..run.length];
        let body = without_return(insns);
        let bytes = body.iter().map(Insn::bytes).sum::<u32>() as i32;
        // A call before a return becomes a jump, and then there is no `ret`.
        let ending = i32::from(!body.last().is_some_and(Insn::is_call));
        let saved_returns = if body.len() < insns.len() { ending } else { 0 };
        run.starts.len() as i32 * (bytes + saved_returns - CALL_BYTES) - bytes - ending
    }

    /// The most gainful runs first, each in the places that those before it have left.
    fn choose(&self, mut runs: Vec<Run>) -> Vec<Run> {
        let mut queue: std::collections::BinaryHeap<(i32, usize)> =
            runs.iter().map(|run| self.gain(run)).zip(0..).collect();
        let (mut taken, mut chosen) = (vec![false; self.numbers.len()], Vec::new());
        while let Some((hoped, index)) = queue.pop().filter(|best| best.0 > 0) {
            let (run, mut end) = (&mut runs[index], 0);
            let length = run.length;
            run.starts.retain(|&start| {
                let free = start >= end && !taken[start..start + length].contains(&true);
                end = if free { start + length } else { end };
                free
            });
            if self.gain(run) < hoped {
                queue.push((self.gain(run), index));
                continue;
            }
            run.starts.iter().for_each(|&start| taken[start..start + length].fill(true));
            chosen.push(Run { length, starts: std::mem::take(&mut run.starts) });
        }
        chosen
    }
}

fn without_return(insns: &[Insn]) -> &[Insn] {
    insns.strip_suffix(&[RETURN]).unwrap_or(insns)
}

/// A run that is called must leave its return address alone; one that ends a function is jumped to.
fn can_share(insns: &[Insn]) -> bool {
    let step = |depth: u32, insn: &Insn| {
        let moves_stack = [insn.dst, insn.src].contains(&Reg::Sp.into())
            || insn.is_call() && insn.reads().meets(Reg::Sp);
        (depth + u32::from(insn.op == Op::Push))
            .checked_sub(u32::from(insn.op == Op::Pop))
            .filter(|_| !moves_stack)
    };
    insns.last() == Some(&RETURN) || insns.iter().try_fold(0, step) == Some(0)
}
