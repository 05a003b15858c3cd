//! Joins stores of constant bytes that lie side by side into stores of words.

use crate::collections::Map;
use crate::ir::{Binary, Function, Op, Value};

/// An address as what varies in it, the object that it starts from, and an offset.
type Place = (Option<Value>, Op, u16);

fn place(f: &Function, address: Value) -> Place {
    let (variable, constant) = match f.as_binary(address, Binary::Add) {
        Some((variable, constant)) if f.is_constant(constant) => (Some(variable), f[constant].op),
        _ if f.is_constant(address) => (None, f[address].op),
        _ => (Some(address), Op::Const(0)),
    };
    match constant {
        Op::Address(symbol, offset) => (variable, Op::Address(symbol, 0), offset),
        Op::Local(local, offset) => (variable, Op::Local(local, 0), offset),
        Op::Const(offset) => (variable, Op::Const(0), offset as u16),
        other => (variable, other, 0),
    }
}

pub fn run(f: &mut Function) {
    // Stores that nothing has read or overwritten yet, which can therefore wait for a neighbour.
    let (mut waiting, mut current) = (Map::<Place, Value>::default(), 0);
    f.rewrite(&f.graph(), |f, block, inst| {
        if std::mem::replace(&mut current, block) != block {
            waiting.clear();
        }
        let (Op::Store { volatile: false }, &[value, address]) = (f[inst].op, &f[inst].args[..])
        else {
            if !f.is_pure(inst) {
                waiting.clear();
            }
            return None;
        };
        let (variable, object, offset) = place(f, address);
        let overwritten = |at: u16| at.wrapping_sub(offset) < f[value].bits / 8;
        waiting
            .retain(|other, _| (other.0, other.1) == (variable, object) && !overwritten(other.2));
        f.number(value).filter(|_| f[value].bits == 8)?;
        let [below, above] = [0xFFFF, 1].map(|step| (variable, object, offset.wrapping_add(step)));
        let (low, high) = match waiting.remove(&below) {
            Some(earlier) => (earlier, inst),
            None => match waiting.remove(&above) {
                Some(earlier) => (inst, earlier),
                None => return waiting.insert((variable, object, offset), inst).and(None),
            },
        };
        let (word, nothing) = (f.pair(f[low].args[0], f[high].args[0]), f.nothing());
        f.replace(if low == inst { high } else { low }, nothing);
        Some(f.store(word, f[low].args[1]))
    });
}
