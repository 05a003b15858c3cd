//! Each pass on a function that it should change, and where it matters on one that it must not.

use super::*;
use crate::goal::Heat;
use crate::ir::{Binary, Op, Predicate};
use crate::samples::{SUM, after, module};

const LOAD: Op = Op::Load { volatile: false };

fn options<'a>(guidance: Guidance<'a>) -> Options<'a> {
    Options {
        goal: Goal::Size,
        fast: &[],
        overlay: &[],
        segments: None,
        entry: "kernel",
        float_routines: "",
        failures_apart: true,
        check_stack: false,
        guidance,
        shared: &[],
        list_passes: false,
    }
}

fn whole(text: &str, guidance: Guidance) -> (Module, Findings) {
    let mut module = module(text);
    let findings =
        whole_program(&mut module, &options(guidance), &mut Listing::new(false)).unwrap();
    (module, findings)
}

fn loads_round(between: &str) -> usize {
    let text = format!(
        "@text = internal global [10 x i8] zeroinitializer
        declare i8 @far_read_u8(i16, i16)
        declare void @far_write_u8(i16, i16, i8)
        define i16 @kernel(i16 %index, ptr %other) {{
        start:
            %length = getelementptr i8, ptr @text, i16 8
            %before = load i16, ptr %length
            {between}
            %later = load i16, ptr %length
            %product = mul i16 %before, %later
            ret i16 %product
        }}"
    );
    after(&text, redundancy::run).count(LOAD)
}

#[test]
fn a_load_is_repeated_only_past_what_may_change_it() {
    let store_below = |mask| {
        format!(
            "%low = and i16 %index, {mask}\n%at = getelementptr i8, ptr @text, i16 %low\nstore i8 1, ptr %at"
        )
    };
    assert_eq!(loads_round(&store_below(7)), 1);
    assert_eq!(loads_round(&store_below(8)), 2);
    assert_eq!(loads_round("store i8 1, ptr %other"), 2);
    assert_eq!(loads_round("%far = call i8 @far_read_u8(i16 64, i16 %index)"), 1);
    assert_eq!(loads_round("call void @far_write_u8(i16 64, i16 %index, i8 1)"), 2);
}

#[test]
fn a_test_is_dropped_if_an_earlier_one_decides_it() {
    let branches = |second: &str| {
        let text = format!(
            "define i16 @kernel(i16 %a) {{
            start:
                %small = icmp ult i16 %a, 10
                br i1 %small, label %inner, label %no
            inner:
                %test = icmp {second}
                br i1 %test, label %yes, label %no
            yes:
                ret i16 %a
            no:
                ret i16 0
            }}"
        );
        after(&text, redundancy::run).branches()
    };
    assert_eq!(["ult i16 %a, 10", "ugt i16 %a, 9", "ne i16 %a, 300"].map(branches), [1, 0, 1]);
    assert_eq!(["ult i16 %a, 9", "eq i16 %a, 9", "sgt i16 %a, 3"].map(branches), [2; 3]);
}

#[test]
fn threading_takes_a_flag_straight_to_its_consequence() {
    let text = "declare void @work()
        define i16 @kernel(i16 %a, i16 %b) {
        start:
            %small = icmp ult i16 %a, 10
            br i1 %small, label %set, label %join
        set:
            call void @work()
            br label %join
        join:
            %flag = phi i16 [ 1, %set ], [ 2, %start ]
            %sum = xor i16 %a, %b
            %is_set = icmp eq i16 %flag, 1
            br i1 %is_set, label %yes, label %no
        yes:
            ret i16 %sum
        no:
            %other = sub i16 %b, %sum
            ret i16 %other
        }";
    let f = after(text, |f, _| assert!(threading::run(f)));
    assert_eq!((f.branches(), f.count(Op::Binary(Binary::Xor))), (1, 2), "{f}");
}

#[test]
fn a_counted_loop_is_unrolled_only_if_it_is_hot() {
    let loads = |heat| {
        let unroll = |f: &mut Function, _: &Module| {
            f.heat = Heat(heat);
            loops::normalise_tests(f);
            unroll::run(f);
        };
        after(SUM, unroll).count(LOAD)
    };
    assert_eq!([0.0, 100.0].map(loads), [1, 4]);
}

#[test]
fn a_counter_that_nothing_else_reads_counts_down() {
    let f = after(SUM, |f, _| loops::choose_counters(f));
    assert_eq!(f.count(Op::Binary(Binary::Shl)), 0, "{f}");
}

#[test]
fn a_loop_that_fills_becomes_one_instruction() {
    let fills =
        SUM.replace("%word = load i16, ptr %at", "store i16 %later, ptr %at\n%word = add i16 0, 0");
    let f = after(&fills.replace("xor i16 %more", "xor i16 1"), |f, _| idioms::run(f));
    assert_eq!((f.count(Op::Fill), f.branches()), (1, 0), "{f}");
    let uses_index = fills.replace("xor i16 %more", "xor i16 %index");
    assert_eq!(after(&uses_index, |f, _| idioms::run(f)).count(Op::Fill), 0);
}

#[test]
fn twin_counters_become_one() {
    let params = |step: &str| {
        let twin = format!("%twin = phi i16 [ 0, %start ], [ {step}, %again ]\n%sum = phi");
        let text = SUM.replace("%sum = phi", &twin).replace("%more, %later", "%more, %twin");
        let f = after(&text, |f, _| equal_params::run(f));
        f.blocks[1..].iter().map(|block| block.params.len()).sum::<usize>()
    };
    assert_eq!(["%next", "%word"].map(params), [2, 3]);
}

#[test]
fn the_scaling_of_a_steady_index_leaves_its_loop() {
    let text = SUM.replace("ptr %words, i16 %index", "ptr %words, i16 %later");
    let f = after(&text, |f, _| hoist::run(f));
    assert!(f.blocks[0].insts.iter().any(|&inst| f[inst].op == Op::Binary(Binary::Shl)), "{f}");
}

#[test]
fn short_blocks_are_compared_in_line_unless_their_order_matters() {
    let calls = |(length, test): (u16, &str)| {
        let text = format!(
            "declare i16 @memcmp(ptr, ptr, i16)
            define i1 @kernel(ptr %a, ptr %b) {{
            start:
                %order = call i16 @memcmp(ptr %a, ptr %b, i16 {length})
                %result = icmp {test} i16 %order, 0
                ret i1 %result
            }}"
        );
        after(&text, comparisons::run).count(Op::Call)
    };
    assert_eq!([(3, "eq"), (3, "slt"), (30, "eq")].map(calls), [0, 1, 1]);
}

#[test]
fn a_switch_tests_its_busiest_case_first() {
    let text = "define i16 @kernel(i16 %a) {
        start:
            switch i16 %a, label %other [
            i16 3, label %three
            i16 50, label %fifty
            ]
        three:
            ret i16 1
        fifty:
            ret i16 2
        other:
            ret i16 0
        }";
    let f = after(text, |f, _| {
        f.blocks[0].exit.odds.0 = vec![1.0, 20.0, 1.0];
        switches::run(f);
    });
    let first = &f[f.blocks[0].exit.args[0]];
    assert_eq!((first.op, f.number(first.args[1])), (Op::Compare(Predicate::Eq), Some(50)));
}

#[test]
fn a_small_quotient_needs_fewer_divisions() {
    let divisions = |by: u32| {
        let text = format!(
            "define i32 @kernel(i32 %a) {{
            start:
                %b = udiv i32 %a, {by}
                %c = udiv i32 %b, 1000
                ret i32 %c
            }}"
        );
        after(&text, |f, _| legalise::run(f, &|_| false)).count(Op::Divide { signed: false })
    };
    assert_eq!([10, 100].map(divisions), [4, 3]);
}

const RECURSION: &str = "
    @board = internal global [8 x i8] zeroinitializer
    define internal i16 @walk(ptr %board, i16 %depth) {
    start:
        %is_last = icmp eq i16 %depth, 0
        br i1 %is_last, label %leaf, label %deeper
    leaf:
        %cell = call i16 @peek(ptr %board)
        ret i16 %cell
    deeper:
        %less = add i16 %depth, -1
        %below = call i16 @walk(ptr %board, i16 %less)
        %sum = add i16 %below, %depth
        ret i16 %sum
    }
    define internal i16 @peek(ptr %board) {
    start:
        %cell = load i16, ptr %board
        ret i16 %cell
    }
    define i16 @kernel(i16 %depth) {
    start:
        %sum = call i16 @walk(ptr @board, i16 %depth)
        ret i16 %sum
    }";

#[test]
fn a_constant_that_a_recursion_passes_round_is_no_longer_passed() {
    let (module, _) = whole(RECURSION, Guidance::None);
    let params = module.functions.iter().map(|f| f.blocks[0].params.len());
    assert!(params.eq([1, 0, 1]));
}

#[test]
fn a_profile_makes_a_busy_function_fast_and_inlines_its_busy_calls() {
    let probes = whole(RECURSION, Guidance::Record).1.probes.unwrap();
    let mut profile = Profile::default();
    profile.add_run(&probes, &[2000, 1000, 1000, 1000, 1]);
    let (module, findings) = whole(RECURSION, Guidance::Follow(&profile));
    assert_eq!((findings.inlined, findings.stale), (vec!["peek".to_string()], Vec::new()));
    assert!(module.functions.iter().map(|f| f.goal).eq([Goal::Speed, Goal::Size]));

    let edited = RECURSION.replace("icmp eq i16 %depth, 0", "icmp ult i16 %depth, 2");
    assert_eq!(whole(&edited, Guidance::Follow(&profile)).1.stale, ["walk"]);
}

#[test]
fn the_verifier_names_each_kind_of_fault() {
    type Damage = fn(&mut Function);
    let damages: [(Damage, &str); 5] = [
        (|f| f.blocks[1].insts.reverse(), "where it is not defined"),
        (|f| f.blocks[0].exit.edges[0].args.clear(), "passes the wrong values"),
        (|f| f.blocks[1].exit.edges.truncate(1), "malformed"),
        (|f| f.values[f.blocks[1].insts[0]].bits = 8, "wrong operands"),
        (|f| f.blocks[1].insts.extend_from_within(..1), "defined twice"),
    ];
    for (damage, words) in damages {
        let mut f = after(SUM, |_, _| {});
        damage(&mut f);
        assert!(f.verify().is_err_and(|fault| fault.contains(words)), "{words}: {:?}", f.verify());
    }
}
