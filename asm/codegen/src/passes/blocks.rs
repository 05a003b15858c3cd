//! Chooses how to fill and copy blocks of memory: by plain moves, or a word at a time.

use crate::goal::Goal;
use crate::ir::{Binary, Function, Op, Value};

pub fn run(f: &mut Function) {
    copy_wide_values(f);
    f.rewrite(&f.graph(), |f, _, inst| {
        let (op @ (Op::Fill | Op::Copy(8)), &[to, count, source]) = (f[inst].op, &f[inst].args[..])
        else {
            return None;
        };
        let most_moves =
            if op == Op::Fill { 3 } else { 2 } * if f.goal == Goal::Speed { 2 } else { 1 };
        let known = f.number(count).map(|count| count as usize);
        let few = known.filter(|count| count.div_ceil(2) <= most_moves);
        let even = f.possible_ones(count) & 1 == 0;
        // Spreading a byte that varies over a word costs more than short fills gain.
        let widens = op != Op::Fill || f.is_constant(source) || f.goal == Goal::Speed;
        let mut done = 0;
        if few.is_none() {
            if !widens || !even && (known.is_none() || f.goal == Goal::Size) {
                return None;
            }
            let words = match f.as_binary_by(count, Binary::Shl).filter(|_| f.exact.contains(count))
            {
                Some((elements, shift @ 1..)) => f.binary_by(Binary::Shl, elements, shift - 1),
                _ => f.binary_by(Binary::Shr, count, 1),
            };
            let (op, source) =
                if op == Op::Fill { (op, f.pair(source, source)) } else { (Op::Copy(16), source) };
            f.emit(op, &[to, words, source], 0);
            done = known.unwrap_or(0) & !1;
        }
        let length = known.unwrap_or(0);
        for at in (done..length).step_by(2) {
            move_piece(f, op, to, source, at, if at + 1 < length { 16 } else { 8 });
        }
        Some(f.nothing())
    });
}

fn move_piece(f: &mut Function, op: Op, to: Value, source: Value, at: usize, bits: u16) {
    let value = match (op, bits) {
        (Op::Fill, 8) => source,
        (Op::Fill, _) => f.pair(source, source),
        _ => {
            let from = f.offset(source, at);
            f.load(from, bits)
        }
    };
    let to = f.offset(to, at);
    f.store(value, to);
}

/// LLVM copies eight bytes as one integer, which would take four registers.
fn copy_wide_values(f: &mut Function) {
    let uses = f.use_counts();
    let mut unchanged: Vec<(usize, Value)> = Vec::new();
    f.rewrite(&f.graph(), |f, block, inst| {
        if f[inst].op == (Op::Load { volatile: false }) && f[inst].bits > 32 && uses[inst] == 1 {
            unchanged.push((block, inst));
        }
        let loads =
            if f.writes_memory(inst) { std::mem::take(&mut unchanged) } else { return None };
        let (Op::Store { volatile: false }, &[value, to]) = (f[inst].op, &f[inst].args[..]) else {
            return None;
        };
        let (from, bytes) = (
            *f[value].args.first().filter(|_| loads.contains(&(block, value)))?,
            f[value].bits / 8,
        );
        let apart = match (f[to].op, f[from].op) {
            (Op::Address(a, x), Op::Address(b, y)) => a != b || x.abs_diff(y) >= bytes,
            (Op::Local(a, x), Op::Local(b, y)) => a != b || x.abs_diff(y) >= bytes,
            _ => f.is_constant(to) && f.is_constant(from),
        };
        let count = f.int(bytes.into(), 16);
        apart.then(|| f.emit(Op::Copy(8), &[to, count, from], 0))
    });
}
