//! Picks the cheapest variables to drive a loop with.

use super::induction::{CountedLoop, Induction, for_each_loop};
use crate::goal::Goal;
use crate::ir::{Binary, Function, Op, Predicate, Value, mask, signed};

/// Whether a counter takes a different value at each of so many steps.
fn stays_distinct(f: &Function, counter: Induction, steps: u128) -> bool {
    let bits = f[counter.param].bits;
    signed(counter.step, bits)
        .unsigned_abs()
        .checked_mul(steps)
        .is_some_and(|distance| distance <= mask(bits))
}

/// Gives loops of known length an equality test, and a 16-bit counter: `for _ in 0..8` counts in `i32`.
pub fn normalise_tests(f: &mut Function) {
    for_each_loop(f, |f, counted| {
        let mut counter = counted.counter;
        let Some(tests) =
            counted.constant_tests(f).filter(|&tests| stays_distinct(f, counter, tests))
        else {
            return;
        };
        let bits = f[counter.param].bits;
        let last = |start: u128| {
            start.checked_add_signed(signed(counter.step, bits).checked_mul(tests as i128)?)
        };
        if let Some(start) = f.number(counter.start).filter(|&start| {
            bits > 16 && start <= 0xFFFF && last(start).is_some_and(|last| last <= 0xFFFF)
        }) {
            let start = f.int(start, 16);
            let narrow = counted.add_induction(f, start, counter.step & 0xFFFF);
            for (wide, narrow) in [(counter.param, narrow.param), (counter.next, narrow.next)] {
                let widened = f.add_value(Op::Zext, &[narrow], bits);
                f.blocks[counted.header].insts.insert(1, widened);
                f.replace(wide, widened);
            }
            counter = narrow;
        }
        if let (Some(start), 1..) =
            (f.number(counter.start), signed(counter.step, f[counter.param].bits))
        {
            let [last, beyond] =
                [tests - 1, tests].map(|steps| start.saturating_add(counter.step * steps));
            f.set_ceiling(counter.param, last);
            f.set_ceiling(counter.next, beyond);
        }
        counted.end_after(f, counter, tests);
        let odds = &mut f.blocks[counted.test_block].exit.odds;
        if odds.0.is_empty() {
            odds.0 = vec![1.0; 2];
            odds.0[counted.staying_edge] = (tests - 1) as f32;
        }
    });
}

/// Steps a scaled index instead of scaling it each time, and counts down where nothing reads the count.
pub fn choose_counters(f: &mut Function) {
    // What inner loops add to these only makes a choice less good.
    let uses = f.use_counts();
    for_each_loop(f, |f, counted| {
        let counter = counted.counter;
        let tested = |value: Value| u32::from(counted.tested == value);
        let test_is_private = uses.get(f.blocks[counted.test_block].exit.args[0]) == Some(&1);
        // Each of the two has one use in stepping the counter.
        let readers = uses[counter.param] + uses[counter.next]
            - 2
            - tested(counter.param)
            - tested(counter.next);
        let scaled =
            counted.varying.iter().find_map(|value| Some((value, scale(f, value, counter.param)?)));
        let known = counted.constant_tests(f);
        let count_down = match scaled {
            _ if !test_is_private => false,
            Some((value, factor))
                if readers == 1 || f.goal == Goal::Speed && !factor.is_power_of_two() =>
            {
                if known.is_none() && f.goal == Goal::Size {
                    return;
                }
                let start = f.binary_by(Binary::Mul, counter.start, factor);
                let stepped = counted.add_induction(
                    f,
                    start,
                    counter.step.wrapping_mul(factor) & mask(f[value].bits),
                );
                f.replace(value, stepped.param);
                if let Some(tests) = known.filter(|&tests| {
                    readers == 1 && stepped.step != 0 && stays_distinct(f, stepped, tests)
                }) {
                    counted.end_after(f, stepped, tests);
                    f.goal == Goal::Speed && is_tight(f, counted)
                } else {
                    readers == 1
                }
            }
            _ => readers == 0 || f.goal == Goal::Speed && known.is_some() && is_tight(f, counted),
        };
        // With a wider step, a distance of zero would be taken for twice too many trips.
        let exact = known.is_some() || signed(counter.step, f[counter.param].bits).abs() == 1;
        if count_down
            && exact
            && counted.test_block == counted.latch
            && let Some(tests) = counted.tests(f)
        {
            let (down, zero) = (counted.add_induction(f, tests, 0xFFFF), f.int(0, 16));
            counted.end_at(f, down.next, zero);
        } else if test_is_private {
            test_next_value(f, counted);
        }
    });
}

/// A loop that ends on the counter's last value can as well end on the one after it. Then the two
/// are not both live at the test.
fn test_next_value(f: &mut Function, counted: &CountedLoop) {
    let counter = counted.counter;
    let is_untouched = f[f.blocks[counted.test_block].exit.args[0]].args.contains(&counter.param);
    if counted.test_block == counted.latch && counted.predicate == Predicate::Ne && is_untouched {
        let beyond = f.binary_by(Binary::Add, counted.bound, counter.step);
        f.flush_into(counted.preheader);
        counted.end_at(f, counter.next, beyond);
    }
}

/// The constant that `value` multiplies `of` by.
fn scale(f: &Function, value: Value, of: Value) -> Option<u128> {
    let shifted =
        f.as_binary_by(value, Binary::Shl).map(|(from, count)| (from, 1 << count.min(127)));
    shifted
        .or(f.as_binary_by(value, Binary::Mul))
        .filter(|&(from, _)| from == of && f[of].bits <= 16)
        .map(|(_, factor)| factor)
}

/// Whether the loop is simple enough to have a register to spare for `loop`.
fn is_tight(f: &Function, counted: &CountedLoop) -> bool {
    let block = &f.blocks[counted.header];
    counted.latch == counted.header
        && block.insts.len() <= 12
        && block.insts.iter().all(|&inst| f[inst].op != Op::Call)
}
