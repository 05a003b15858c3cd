//! Splits every value that is wider than a word into words.
//!
//! While this runs, a split value is a `Concat` of its words that lies in no block.

use super::wide;
use crate::ir::{Binary, Function, Inst, Op, Value, words};
use crate::runtime::Runtime;
use crate::symbol::SymbolId;

pub fn run(f: &mut Function, is_external: &dyn Fn(SymbolId) -> bool) {
    for block in 0..f.blocks.len() {
        for param in std::mem::take(&mut f.blocks[block].params) {
            let pieces: Vec<Value> = (0..words(f[param].bits))
                .map(|_| f.add_param(block, f[param].bits.min(16)))
                .collect();
            let whole = join(f, &pieces);
            f.replace(param, whole);
        }
    }
    f.rewrite(&f.graph(), |f, _, value| {
        let inst = f[value].clone();
        if inst.op == Op::Call {
            let is_shim = f
                .callee(value)
                .is_some_and(|callee| is_external(callee) && !Runtime::is_pure(callee));
            let mut args = split_all(f, &inst.args);
            args.iter_mut().filter(|_| is_shim).for_each(|arg| *arg = f.resize(*arg, 16));
            f.values[value].args = args;
            return None;
        }
        let is_wide = |&arg: &Value| f[arg].bits > 16;
        let pieces = (is_wide(&value)
            || inst.args.iter().any(is_wide)
            || matches!(inst.op, Op::DivRem { .. }))
        .then(|| expand(f, &inst))?;
        Some(join(f, &pieces))
    });
    for block in 0..f.blocks.len() {
        let mut exit = std::mem::take(&mut f.blocks[block].exit);
        exit.lists_mut().for_each(|list| *list = split_all(f, list));
        f.blocks[block].exit = exit;
    }
}

fn join(f: &mut Function, pieces: &[Value]) -> Value {
    match pieces {
        [] => f.nothing(),
        [only] => *only,
        _ => f.add_value(Op::Concat, pieces, 16 * pieces.len() as u16),
    }
}

fn split(f: &mut Function, value: Value) -> Vec<Value> {
    let count = words(f[value].bits);
    match f[value].op {
        _ if count == 1 => vec![value],
        Op::Concat => f[value].args.clone(),
        Op::Const(number) => (0..count as u32)
            .map(|word| f.int(number.checked_shr(16 * word).unwrap_or(0), 16))
            .collect(),
        _ => vec![f.constant(Op::Undefined, 16); count],
    }
}

fn split_all(f: &mut Function, values: &[Value]) -> Vec<Value> {
    values.iter().flat_map(|&value| split(f, value)).collect()
}

/// The pieces of an instruction's result.
fn expand(f: &mut Function, inst: &Inst) -> Vec<Value> {
    let count = words(inst.bits);
    let args: Vec<Vec<Value>> = inst
        .args
        .iter()
        .map(|&arg| if f[arg].bits == 0 { vec![arg] } else { split(f, arg) })
        .collect();
    let (first, second) = (&args[0], args.get(1).map_or(&[][..], Vec::as_slice));
    match inst.op {
        Op::Concat => args.concat(),
        Op::Part(word) if f[inst.args[0]].op == Op::Concat => first[word..][..count].to_vec(),
        Op::Part(word) => (word..word + count).map(|word| f.part(first[0], word, 16)).collect(),
        Op::Trunc if count == 1 => vec![f.resize(first[0], inst.bits)],
        Op::Trunc => first[..count].to_vec(),
        Op::Zext | Op::Sext => {
            let mut pieces: Vec<Value> =
                first.iter().map(|&piece| f.emit(inst.op, &[piece], 16)).collect();
            let filler = if inst.op == Op::Sext { wide::sign_of(f, &pieces) } else { f.int(0, 16) };
            pieces.resize(count, filler);
            pieces
        }
        Op::Select => second
            .iter()
            .zip(&args[2])
            .map(|(&then, &otherwise)| f.select(first[0], then, otherwise))
            .collect(),
        Op::Load { volatile } => wide::load(f, first[0], count, volatile),
        Op::Store { volatile } => {
            wide::store(f, first, second[0], volatile);
            Vec::new()
        }
        Op::Compare(predicate) => vec![wide::compare(f, predicate, first, second)],
        Op::DivRem { signed } => wide::divide(f, signed, first, second),
        Op::Binary(op @ (Binary::Add | Binary::Sub)) => wide::add_or_subtract(f, op, first, second),
        Op::Binary(Binary::Mul) => wide::multiply(f, first, second),
        Op::Binary(op) if op.is_shift() => wide::shift(f, op, first, second[0]),
        op => {
            first.iter().zip(second).map(|(&left, &right)| f.emit(op, &[left, right], 16)).collect()
        }
    }
}
