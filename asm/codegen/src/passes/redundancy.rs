//! Drops tests and masks whose outcome is known, and loads of what was just loaded or stored.
//!
//! LLVM has done this, but it knew neither that far reads change nothing, nor what was inlined later,
//! nor that a checked index stays inside its array.

use super::facts::{Fact, Facts};
use crate::ir::{Binary, Function, Op, Value};
use crate::module::Module;
use std::ops::Range;

/// A value that is remembered takes a register, so only the latest few are.
const MOST_REMEMBERED: usize = 8;

/// The bytes that an access may touch.
#[derive(Clone, PartialEq)]
struct Extent {
    /// An object's first address, or else a pointer.
    base: Base,
    offsets: Range<u32>,
}

#[derive(Clone, Copy, PartialEq)]
enum Base {
    Object(Op),
    Pointer(Value),
}

#[derive(Clone, PartialEq)]
struct Remembered {
    address: Value,
    extent: Extent,
    value: Value,
}

struct Walk<'a> {
    module: &'a Module,
    facts: Facts<'a>,
    memory: Vec<Remembered>,
}

pub fn run(f: &mut Function, module: &Module) {
    let graph = f.graph();
    let mut walk = Walk { module, facts: Facts::new(&graph), memory: Vec::new() };
    let mut at_end: Vec<Vec<Remembered>> = vec![Vec::new(); f.blocks.len()];
    for &block in &graph.order {
        walk.facts.enter(f, block);
        // A loop's latch has not been seen yet, so nothing is carried into a loop.
        let before = &graph.predecessors[block];
        walk.memory = before.first().map_or(Vec::new(), |&first| at_end[first].clone());
        walk.memory.retain(|known| before.iter().all(|&from| at_end[from].contains(known)));
        f.rewrite_block(block, |f, inst| walk.visit(f, inst));
        at_end[block] = std::mem::take(&mut walk.memory);
    }
    f.apply_replacements();
}

impl Walk<'_> {
    fn visit(&mut self, f: &mut Function, inst: Value) -> Option<Value> {
        match (f[inst].op, &f[inst].args[..]) {
            (Op::Compare(predicate), &[left, right]) if f[left].bits <= 32 => {
                let truth = self.facts.decide(f, Fact { predicate, left, right })?;
                Some(f.int(truth.into(), 8))
            }
            (Op::Check(_), &[failed]) => {
                let passed = Fact::of(f, failed, false);
                if self.facts.decide(f, passed) == Some(true) {
                    return Some(f.nothing());
                }
                self.facts.learn(f, passed);
                None
            }
            (Op::Binary(Binary::And), &[value, mask]) if f[inst].bits <= 32 => {
                let kept = f.number(mask)?.trailing_ones();
                (self.facts.most(f, value) >> kept == 0).then_some(value)
            }
            (Op::Load { volatile: false }, &[address]) => {
                let fits = |known: &&Remembered| {
                    known.address == address && f[known.value].bits == f[inst].bits
                };
                let known = self.memory.iter().find(fits).map(|known| known.value);
                known.or_else(|| self.remember(f, address, inst))
            }
            (Op::Store { volatile: false }, &[value, address]) => {
                let written = self.extent(f, address, f[value].bits);
                self.memory.retain(|known| is_apart(&known.extent, &written));
                self.remember(f, address, value)
            }
            (Op::Load { .. }, [_, _]) => None,
            _ => {
                self.memory.retain(|_| !f.writes_memory(inst) && f[inst].op != Op::Call);
                None
            }
        }
    }

    /// Never has a replacement to return.
    fn remember(&mut self, f: &Function, address: Value, value: Value) -> Option<Value> {
        let extent = self.extent(f, address, f[value].bits);
        self.memory.insert(0, Remembered { address, extent, value });
        self.memory.truncate(MOST_REMEMBERED);
        None
    }

    fn extent(&self, f: &Function, address: Value, bits: u16) -> Extent {
        let bytes = u32::from(bits / 8);
        let within = |(object, size, offsets): (Op, u32, Range<u32>)| {
            let offsets = offsets.start..offsets.end + bytes;
            (offsets.end <= size).then_some(Extent { base: Base::Object(object), offsets })
        };
        self.in_object(f, address).and_then(within).unwrap_or_else(|| {
            let displaced = f.as_binary_by(address, Binary::Add).filter(|sum| sum.1 < 0x8000);
            let (pointer, offset) = displaced.map_or((address, 0), |(from, by)| (from, by as u32));
            Extent { base: Base::Pointer(pointer), offsets: offset..offset + bytes }
        })
    }

    /// The object that an address counts from, its size, and the least and most that is added to it.
    fn in_object(&self, f: &Function, address: Value) -> Option<(Op, u32, Range<u32>)> {
        let at = |offset: u16| u32::from(offset)..u32::from(offset);
        match (f[address].op, &f[address].args[..]) {
            (Op::Local(local, offset), _) => {
                Some((Op::Local(local, 0), f.locals[local].into(), at(offset)))
            }
            (Op::Address(symbol, offset), _) => {
                Some((Op::Address(symbol, 0), self.module.symbol(symbol).size()?, at(offset)))
            }
            (Op::Binary(Binary::Add), &[left, right]) => {
                let is_address = |value: Value| f.is_constant(value) && f.number(value).is_none();
                let (from, added) = if is_address(right) { (right, left) } else { (left, right) };
                let (object, size, offsets) = self.in_object(f, from)?;
                let (least, most) =
                    (f.number(added).unwrap_or(0) as u32, self.facts.most(f, added) as u32);
                (offsets.end <= size)
                    .then(|| (object, size, offsets.start + least..offsets.end + most))
            }
            _ => None,
        }
    }
}

fn is_apart(a: &Extent, b: &Extent) -> bool {
    match (a.base, b.base) {
        _ if a.base == b.base => {
            a.offsets.end <= b.offsets.start || b.offsets.end <= a.offsets.start
        }
        (Base::Object(_), Base::Object(_)) => true,
        _ => false,
    }
}
