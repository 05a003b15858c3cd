//! Turns loops that fill or copy memory into `rep stos` and `rep movs`.

use super::induction::{CountedLoop, for_each_loop};
use crate::ir::{Binary, Exit, ExitKind, Function, Op, Predicate, Value};

pub fn run(f: &mut Function) {
    let uses = f.use_counts();
    for_each_loop(f, |f, counted| {
        replace_loop(f, counted, &uses);
    });
}

fn replace_loop(f: &mut Function, counted: &CountedLoop, uses: &[u32]) -> Option<()> {
    let body = &f.blocks[counted.header];
    let effects: Vec<Value> =
        body.insts.iter().copied().filter(|&inst| f.has_effect(inst)).collect();
    let leaving = body.exit.edges.get(1 - counted.staying_edge)?.clone();
    let &[store] = &effects[..] else { return None };
    let (Op::Store { volatile: false }, &[value, to]) = (f[store].op, &f[store].args[..]) else {
        return None;
    };
    let bits = f[value].bits;
    let consecutive = |address| stride(f, counted, address) == Some(bits / 8);
    if counted.latch != counted.header || bits > 16 || !consecutive(to) {
        return None;
    }
    let is_varying = |value: &Value| counted.varying.contains(*value);
    let all_uses: u32 = counted.varying.iter().map(|value| uses[value]).sum();
    let own_uses = f.uses_in(counted.header).filter(is_varying).count();
    if all_uses as usize != own_uses || leaving.args.iter().any(is_varying) {
        return None;
    }
    let (op, source) = match f[value].op {
        _ if !counted.varying.contains(value) => (Op::Fill, value),
        Op::Load { .. } if consecutive(f[value].args[0]) => (Op::Copy(bits), f[value].args[0]),
        _ => return None,
    };
    let count = counted.tests(f)?;
    let [to, source] = [to, source].map(|value| at_first_trip(f, counted, value));
    f.emit(op, &[to, count, source], 0);
    f.flush_into(counted.preheader);
    f.blocks[counted.preheader].exit = Exit::jump(leaving);
    Some(())
}

/// How much a word grows with each trip, if by a constant.
fn stride(f: &Function, counted: &CountedLoop, value: Value) -> Option<u16> {
    if !counted.varying.contains(value) {
        return Some(0);
    }
    let of = |place: usize| stride(f, counted, f[value].args[place]);
    match f[value].op {
        Op::Param => counted
            .inductions
            .iter()
            .find(|induction| induction.param == value)
            .map(|induction| induction.step as u16),
        Op::Binary(Binary::Add) => Some(of(0)?.wrapping_add(of(1)?)),
        Op::Binary(op @ (Binary::Shl | Binary::Mul)) => {
            Some(op.evaluate(of(0)?.into(), f.number(f[value].args[1])?, 16) as u16)
        }
        _ => None,
    }
}

fn at_first_trip(f: &mut Function, counted: &CountedLoop, value: Value) -> Value {
    if !counted.varying.contains(value) {
        return value;
    }
    if let Some(induction) = counted.inductions.iter().find(|induction| induction.param == value) {
        return induction.start;
    }
    let inst = f[value].clone();
    let args: Vec<Value> = inst.args.iter().map(|&arg| at_first_trip(f, counted, arg)).collect();
    f.emit(inst.op, &args, inst.bits)
}

/// A loop needed a test to skip it when there was nothing to do; `rep` does not.
pub fn drop_guards(f: &mut Function) {
    for block in 0..f.blocks.len() {
        if let Some(exit) = unguarded(f, &f.blocks[block].exit) {
            f.blocks[block].exit = exit;
        }
    }
}

fn unguarded(f: &Function, exit: &Exit) -> Option<Exit> {
    let test = &f[*exit.args.first().filter(|_| exit.kind == ExitKind::Branch)?];
    let (Op::Compare(predicate @ (Predicate::Eq | Predicate::Ne)), &[length, zero]) =
        (test.op, &test.args[..])
    else {
        return None;
    };
    let skipping = usize::from(predicate == Predicate::Ne);
    let (skip, enter) = (&exit.edges[skipping], &exit.edges[1 - skipping]);
    let harmless = |&inst: &Value| match f[inst].op {
        Op::Fill | Op::Copy(_) => is_zero_with(f, f[inst].args[1], length),
        Op::Binary(_) | Op::Pair => true,
        _ => false,
    };
    let guarded = &f.blocks[enter.to];
    let rejoins = guarded.exit.kind == ExitKind::Jump && guarded.exit.edges[0] == *skip;
    (f.number(zero) == Some(0) && rejoins && guarded.insts.iter().all(harmless))
        .then(|| Exit::jump(enter.clone()))
}

/// Whether `value` is zero whenever `length` is.
fn is_zero_with(f: &Function, value: Value, length: Value) -> bool {
    value == length
        || matches!(f[value].op, Op::Binary(Binary::And | Binary::Shr | Binary::Shl))
            && is_zero_with(f, f[value].args[0], length)
}
