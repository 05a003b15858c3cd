//! Compares short blocks of memory for equality in line, and long ones only if they begin alike.

use crate::goal::Goal;
use crate::graph::flow::Odds;
use crate::ir::{Edge, Exit, Function, Op, Value};
use crate::module::Module;
use crate::runtime::Runtime;

/// Bytes that are compared in line, for size and for speed.
const LONGEST: [usize; 2] = [4, 8];

pub fn run(f: &mut Function, module: &Module) {
    let is_comparison = |&inst: &Value| f.callee(inst) == Some(Runtime::CompareMemory.symbol());
    if !f.insts().any(|inst| is_comparison(&inst)) {
        return;
    }
    let (uses, mut equalities) = (f.use_counts(), vec![0; f.values.len()]);
    for inst in f.insts() {
        if matches!(f[inst].op, Op::Compare(predicate) if predicate.is_equality())
            && f.number(f[inst].args[1]) == Some(0)
        {
            equalities[f[inst].args[0]] += 1;
        }
    }
    for block in 0..f.blocks.len() {
        for place in (1..f.blocks[block].insts.len()).rev() {
            let [call, order] = [place - 1, place].map(|place| f.blocks[block].insts[place]);
            if f.callee(call) == Some(Runtime::CompareMemory.symbol())
                && f[order].args == [call]
                && (uses[call], uses[order]) == (1, equalities[order])
            {
                expand(f, module, block, place - 1);
            }
        }
    }
    f.apply_replacements();
}

/// `place` is that of the call. Its result follows it, and need only be zero or not.
fn expand(f: &mut Function, module: &Module, mut block: usize, place: usize) {
    let [call, order] = [place, place + 1].map(|place| f.blocks[block].insts[place]);
    let &[_, left, right, length] = &f[call].args[..] else { return };
    let Some(length) = f.number(length).map(|length| length as usize) else { return };
    let is_short = length <= LONGEST[f.goal as usize];
    if !is_short && f.goal == Goal::Size {
        return;
    }
    let exit = std::mem::take(&mut f.blocks[block].exit);
    let rest = f.add_block(exit);
    f.blocks[rest].insts = f.blocks[block].insts.split_off(place + 2);
    f.blocks[block].insts.truncate(place);
    let result = f.add_param(rest, 16);
    f.replace(order, result);
    for at in (0..if is_short { length } else { 2 }).step_by(2) {
        let bits = if at + 1 < length { 16 } else { 8 };
        let [left, right] = [left, right].map(|start| read(f, module, start, at, bits));
        let differs = f.compare(crate::ir::Predicate::Ne, left, right);
        let (next, unequal) = (f.add_block(Exit::default()), vec![f.int(1, 16)]);
        f.flush_into(block);
        let odds = Odds(if at == 0 { vec![4.0, 1.0] } else { vec![1.0, 2.0] });
        f.blocks[block].exit = Exit {
            odds,
            ..Exit::branch(differs, Edge { to: rest, args: unequal }, Edge::to(next))
        };
        block = next;
    }
    let last = if is_short {
        f.int(0, 16)
    } else {
        f.blocks[block].insts.push(call);
        f.part(call, 0, 16)
    };
    f.flush_into(block);
    f.blocks[block].exit = Exit::jump(Edge { to: rest, args: vec![last] });
}

/// A load, or the number that a constant has there.
fn read(f: &mut Function, module: &Module, start: Value, at: usize, bits: u16) -> Value {
    let address = f.offset(start, at);
    if let Op::Address(symbol, offset) = f[address].op
        && let Some(data) =
            module.symbol(symbol).data().filter(|it| it.shareable && it.pointers.is_empty())
        && let Some(bytes) =
            data.bytes.get(offset.into()..usize::from(offset) + usize::from(bits / 8))
    {
        return f.int(bytes.iter().rfold(0, |number, &byte| number << 8 | u128::from(byte)), bits);
    }
    f.load(address, bits)
}
