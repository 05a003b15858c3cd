//! Repeats the body of a short loop whose count is known, so that it is tested and stepped less often.

use super::induction::{CountedLoop, for_each_loop};
use crate::collections::Map;
use crate::ir::{Function, INSTRUCTION_BYTES, Op, Value};

/// In instructions. A longer one would gain less than a fifth of its time.
const LONGEST_BODY: usize = 9;
const MOST_TIMES: usize = 4;
/// What a step, a test and a jump take.
const CLOCKS_OF_A_TRIP: f64 = 30.0;
/// Known counts multiply to large frequencies, so unrolling must promise many times its bytes.
const LEAST_RETURN: f64 = 20.0;

pub fn run(f: &mut Function) {
    let frequency = f.flow(&f.graph()).frequency;
    for_each_loop(f, |f, counted| {
        let body = &f.blocks[counted.header].insts;
        let is_plain = counted.latch == counted.header
            && body.len() <= LONGEST_BODY
            && body.iter().all(|&inst| f[inst].op != Op::Call);
        let Some(trips) = counted.constant_tests(f).filter(|_| is_plain) else { return };
        let clock = f.heat.wary().clock(frequency[counted.header]);
        let gain = |times: usize| {
            let saved = CLOCKS_OF_A_TRIP * clock * (1.0 - 1.0 / times as f64) / LEAST_RETURN;
            saved - ((times - 1) * body.len()) as f64 * INSTRUCTION_BYTES
        };
        let fits = |&times: &usize| trips.is_multiple_of(times as u128);
        let best = (1..=MOST_TIMES).filter(fits).max_by(|&a, &b| gain(a).total_cmp(&gain(b)));
        if let Some(times @ 2..) = best {
            repeat(f, counted, times);
        }
    });
}

/// Copies go in front of the body, which stays as the last trip, for whatever uses its values later.
fn repeat(f: &mut Function, counted: &CountedLoop, times: usize) {
    let header = counted.header;
    let params = std::mem::take(&mut f.blocks[header].params);
    let body = std::mem::take(&mut f.blocks[header].insts);
    let round = f.blocks[header].exit.edges[counted.staying_edge].args.clone();
    let mut current: Vec<Value> =
        params.iter().map(|&param| f.add_param(header, f[param].bits)).collect();
    for _ in 1..times {
        let mut copies: Map<Value, Value> = params.iter().copied().zip(current).collect();
        for &inst in &body {
            let args: Vec<Value> =
                f[inst].args.iter().map(|arg| *copies.get(arg).unwrap_or(arg)).collect();
            copies.insert(inst, f.emit(f[inst].op, &args, f[inst].bits));
        }
        current = round.iter().map(|arg| *copies.get(arg).unwrap_or(arg)).collect();
    }
    f.flush_into(header);
    f.blocks[header].insts.extend(body);
    params.into_iter().zip(current).for_each(|(param, value)| f.replace(param, value));
    if let Some(staying) = f.blocks[header].exit.odds.0.get_mut(counted.staying_edge) {
        *staying /= times as f32;
    }
}
