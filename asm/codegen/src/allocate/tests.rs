//! That a loop gets the registers, and that the checker finds what is wrong.

use super::*;
use crate::listing::Listing;
use crate::samples::{SUM, module};
use crate::x86::{Insn, Op};
use crate::{passes, select};

fn selected(text: &str) -> mir::Function {
    let module = module(text);
    let mut f = module.functions[0].clone();
    (f.goal, f.heat) = (Goal::Speed, Goal::Speed.heat());
    select::run(&passes::lower(f, &module, &mut Listing::new(false))[0])
}

fn request(conventions: &Conventions) -> Request<'_> {
    Request {
        conventions,
        chooses_arguments: false,
        kept: RegSet::NONE,
        call_sites: 1,
        fixed_frame: Some((0, 0)),
        is_hot: true,
        attempt: 0,
    }
}

/// Two loops that each stir five values, while the other's five wait.
fn two_crowded_loops() -> String {
    let each = |text: &dyn Fn(usize) -> String, between: &str| {
        (0..5).map(text).collect::<Vec<_>>().join(between)
    };
    let stir = |name: &str, from: &str, to: &str| {
        let phis = each(
            &|n| {
                format!("%{name}{n} = phi i16 [ %in{name}{n}, %{from} ], [ %{name}{n}x, %{name} ]")
            },
            "\n",
        );
        let steps =
            each(&|n| format!("%{name}{n}x = xor i16 %{name}{n}, %{name}{}", (n + 1) % 5), "\n");
        let steps = (1..4).fold(steps, |steps, n| {
            steps.replace(
                &format!("%{name}{n}, %{name}{}", n + 1),
                &format!("%{name}{n}, %{name}{}x", n - 1),
            )
        });
        format!(
            "{name}:\n{phis}\n{steps}\n%end{name} = icmp eq i16 %{name}4x, 7\nbr i1 %end{name}, label %{to}, label %{name}"
        )
    };
    let params = each(&|n| format!("i16 %ina{n}, i16 %inb{n}"), ", ");
    let uses = each(&|n| format!("call void @use(i16 %a{n}x, i16 %b{n}x)"), "\n");
    let (first, second) = (stir("a", "start", "b"), stir("b", "a", "end"));
    format!(
        "declare void @use(i16, i16)\ndefine void @kernel({params}) {{\nstart:\nbr label %a\n{first}\n{second}\nend:\n{uses}\nret void\n}}"
    )
}

#[test]
fn each_loop_gets_the_registers_though_the_function_has_too_many_values() {
    let (f, conventions) = (selected(&two_crowded_loops()), Conventions::default());
    let allocation = run(&f, &request(&conventions));
    let graph = f.graph();
    let in_loops = graph.loops.iter().flat_map(|found| found.blocks.iter());
    let insns: Vec<&Insn> = in_loops.flat_map(|block| &allocation.blocks[block].insns).collect();
    assert!(graph.loops.len() == 2 && insns.len() >= 10 && allocation.frame_bytes > 0);
    assert!(insns.iter().all(|insn| insn.memory().is_none() && insn.op != Op::Push), "{insns:#?}");
}

/// Whether the allocation of `SUM` can still be proved, after each of the changes that `damage` offers.
fn verdicts(damage: impl Fn(&[Insn], usize) -> Option<Vec<Insn>>) -> Vec<bool> {
    let (f, conventions) = (selected(SUM), Conventions::default());
    let request = request(&conventions);
    let allocator = Allocator::new(&f, &request, Zones::default(), 1000);
    let choice = allocator.choose();
    let (numbers, _) = slots::number(&f, &allocator.liveness, &allocator.webs, &choice.homes);
    let context = allocator.context(false, &numbers, 0);
    let (code, arrivals) = allocator.code(&context, &choice);
    let holds = |code: &[Vec<Vec<Insn>>]| {
        check::Claim { f: &f, context: &context, homes: &choice.homes, code, arrivals: &arrivals }
            .prove()
            .is_ok()
    };
    assert!(holds(&code));
    let mut verdicts = Vec::new();
    for (block, insts) in code.iter().enumerate() {
        for (inst, insns) in insts.iter().enumerate() {
            for damaged in (0..insns.len()).filter_map(|place| damage(insns, place)) {
                let mut code = code.clone();
                code[block][inst] = damaged;
                verdicts.push(holds(&code));
            }
        }
    }
    verdicts
}

#[test]
fn the_checker_misses_no_move_that_is_left_out() {
    let without = |insns: &[Insn], place: usize| {
        matches!(insns[place].op, Op::Mov | Op::Push | Op::Pop)
            .then(|| [&insns[..place], &insns[place + 1..]].concat())
    };
    let verdicts = verdicts(without);
    assert!(verdicts.len() >= 4 && !verdicts.contains(&true), "{verdicts:?}");
}

#[test]
fn the_checker_sees_a_register_changed_that_holds_a_value() {
    let spoiling = |insns: &[Insn], place: usize| {
        let all = Reg::WORDS.map(|reg| Insn::mov(reg, Operand::number(1)));
        insns[place].is_call().then(|| [insns, &all].concat())
    };
    assert_eq!(verdicts(spoiling), [false]);
}
