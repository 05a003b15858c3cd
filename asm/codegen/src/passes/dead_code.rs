//! Removes instructions and block parameters that nothing needs, and the unused words of wide results.

use crate::collections::Map;
use crate::ir::{Binary, Function, Op, Value};

/// Returns whether it changed what an instruction does, which may give other passes more work.
pub fn run(f: &mut Function) -> bool {
    let mut passed: Vec<Vec<Value>> = vec![Vec::new(); f.values.len()];
    let mut work: Vec<Value> = f.insts().filter(|&inst| f.has_effect(inst)).collect();
    work.extend(&f.blocks[0].params);
    for block in &f.blocks {
        work.extend(&block.exit.args);
        for edge in &block.exit.edges {
            f.blocks[edge.to]
                .params
                .iter()
                .zip(&edge.args)
                .for_each(|(&param, &arg)| passed[param].push(arg));
        }
    }
    let mut needed = vec![false; f.values.len()];
    while let Some(value) = work.pop() {
        if !std::mem::replace(&mut needed[value], true) {
            work.extend(f[value].args.iter().chain(&passed[value]));
        }
    }
    f.blocks.iter_mut().for_each(|block| block.insts.retain(|&inst| needed[inst]));
    super::tidy::retain_params(f, |param| needed[param]);
    drop_high_words(f)
}

fn drop_high_words(f: &mut Function) -> bool {
    let mut wanted = Map::<Value, usize>::default();
    for inst in f.insts() {
        if let (Op::Part(word), &[of]) = (f[inst].op, &f[inst].args[..])
            && matches!(
                f[of].op,
                Op::LongMul { .. } | Op::Chain(Binary::Add | Binary::Sub | Binary::Shl)
            )
        {
            wanted
                .entry(of)
                .and_modify(|count| *count = (word + 1).max(*count))
                .or_insert(word + 1);
        }
    }
    let results = |f: &Function, of: Value| match f[of].op {
        Op::Chain(Binary::Add | Binary::Sub) => f[of].args.len() / 2,
        _ => f[of].args.len(),
    };
    wanted.retain(|&of, count| *count < results(f, of));
    !wanted.is_empty()
        && f.rewrite(&f.graph(), |f, _, inst| {
            let args = f[inst].args.clone();
            if matches!(f[inst].op, Op::Part(_)) && f[args[0]].bits != 0 {
                return Some(args[0]);
            }
            let (count, half) = (*wanted.get(&inst)?, args.len() / 2);
            Some(match f[inst].op {
                Op::Chain(Binary::Shl) if count == 1 => f.binary_by(Binary::Shl, args[0], 1),
                Op::Chain(op) if count == 1 => f.binary(op, args[0], args[half]),
                op @ Op::Chain(Binary::Shl) => f.emit(op, &args[..count], 0),
                op @ Op::Chain(_) => {
                    f.emit(op, &[&args[..count], &args[half..][..count]].concat(), 0)
                }
                _ => f.binary(Binary::Mul, args[0], args[1]),
            })
        })
}
