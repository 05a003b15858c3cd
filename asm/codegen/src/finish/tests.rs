//! Layout and jumps, on seeded flow graphs, and single improvements.

use super::lines::Target;
use super::*;
use crate::goal::Goal;
use crate::graph::flow::Odds;
use crate::x86::{Block, Cond, Exit, Op, Operand, Reg, Size};

fn function(goal: Goal, blocks: Vec<Block>) -> Function {
    let (heat, live_at_return) = (goal.heat(), RegSet::GENERAL);
    Function { symbol: 0, goal, heat, is_hot: false, part: 0, blocks, live_at_return }
}

fn block(insns: Vec<Insn>, exit: Exit, odds: &[f32]) -> Block {
    Block { insns, exit, odds: Odds(odds.into()) }
}

fn filler(bytes: usize) -> Vec<Insn> {
    vec![Insn::bare(Op::Cwd, Size::Word); bytes]
}

fn seeded(mut seed: u32) -> Function {
    let mut draw = |bound: usize| {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (seed >> 8) as usize % bound
    };
    let (count, goal) = (2 + draw(90), [Goal::Size, Goal::Speed][draw(2)]);
    let one = |index: usize| {
        let mut insns = filler(draw(4) * draw(20));
        insns.extend(
            (draw(3) == 0).then(|| Insn::bare(Op::Check(Cond::B, draw(9) as u32), Size::Byte)),
        );
        let exit = match draw(8) {
            0 if index > 0 => Exit::Return,
            1 => Exit::Jump(1 + draw(count - 1)),
            _ => Exit::Branch(Cond::L, [1 + draw(count - 1), 1 + index % (count - 1)]),
        };
        block(insns, exit, &[draw(9) as f32, draw(9) as f32])
    };
    function(goal, (0..count).map(one).collect())
}

/// Where control comes to rest from a line, by way of any jumps.
fn destination(lines: &[Line], at: usize) -> Target {
    match lines[at] {
        Line::Jump { via, .. } => destination(lines, via),
        Line::Label(block) => Target::Block(block),
        Line::Panic(failure) => Target::Panic(failure),
        _ => Target::Return,
    }
}

#[test]
fn every_short_jump_reaches_and_leads_to_its_target() {
    let mut detours = 0;
    for seed in 0..300 {
        let lines = lay_out(&seeded(seed));
        let mut addresses = vec![0];
        lines.iter().for_each(|line| addresses.push(addresses[addresses.len() - 1] + line.bytes()));
        for (at, line) in lines.iter().enumerate() {
            let (&Line::Branch { target, via, .. } | &Line::Jump { target, via, .. }) = line else {
                continue;
            };
            let is_long = matches!(line, Line::Jump { long: true, .. });
            assert!(
                is_long || (-128..128).contains(&(addresses[via] - addresses[at + 1])),
                "{seed}"
            );
            assert!(destination(&lines, via) == target, "{seed}");
            detours += usize::from(matches!(lines[via], Line::Jump { .. }));
        }
    }
    assert!(detours > 100, "{detours}");
}

#[test]
fn the_busy_way_through_a_branch_takes_no_jump() {
    for (odds, busy) in [([9.0, 1.0], 1), ([1.0, 9.0], 2)] {
        let arm = block(filler(200), Exit::Jump(3), &[]);
        let ends = [
            block(filler(1), Exit::Branch(Cond::L, [1, 2]), &odds),
            block(filler(20), Exit::Return, &[]),
        ];
        let [start, end] = ends;
        let lines = lay_out(&function(Goal::Speed, vec![start, arm.clone(), arm, end]));
        let labels = lines
            .iter()
            .filter_map(|line| if let Line::Label(block) = line { Some(*block) } else { None });
        assert!(labels.take(3).eq([0, busy, 3]));
    }
}

#[test]
fn a_loop_runs_as_often_as_its_odds_say() {
    let again = block(filler(1), Exit::Branch(Cond::L, [1, 2]), &[19.0, 1.0]);
    let f = function(
        Goal::Speed,
        vec![block(vec![], Exit::Jump(1), &[]), again, block(vec![], Exit::Return, &[])],
    );
    let runs = f.flow(&f.graph()).frequency;
    assert!((19.0..=20.0).contains(&runs[1]) && (runs[2] - 1.0).abs() < 1e-9, "{runs:?}");
}

#[test]
fn a_comparison_is_repeated_only_if_its_operand_has_changed() {
    let compare = Insn::new(Op::Cmp, Size::Word, Reg::Ax, Reg::Bx);
    let length = |changed: Reg| {
        let second = vec![Insn::mov(changed, Operand::number(1)), compare];
        let mut f = function(
            Goal::Speed,
            vec![
                block(vec![compare], Exit::Branch(Cond::E, [1, 2]), &[]),
                block(second, Exit::Branch(Cond::L, [2, 2]), &[]),
                block(vec![], Exit::Return, &[]),
            ],
        );
        flags::reuse(&mut f);
        f.blocks[1].insns.len()
    };
    assert_eq!([Reg::Cx, Reg::Bl].map(length), [1, 2]);
}

#[test]
fn the_moves_that_calls_have_in_common_come_last() {
    let call = Insn::new(
        Op::Call { reads: RegSet::SCRATCH, writes: RegSet::SCRATCH },
        Size::Word,
        Operand::None,
        Operand::number(0),
    );
    let common = Insn::mov(Reg::Ax, Operand::number(1));
    let site = |own: Insn| block(vec![common, own, call], Exit::Return, &[]);
    let mut functions = [function(
        Goal::Size,
        vec![site(Insn::mov(Reg::Dx, Reg::Si)), site(Insn::mov(Reg::Dx, Reg::Ax))],
    )];
    call_order::run(&mut functions);
    // The second reads what the common move writes.
    assert!(functions[0].blocks.iter().map(|block| block.insns[1] == common).eq([true, false]));
}
