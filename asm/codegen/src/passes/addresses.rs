//! Moves constants to the outside of address sums, where a displacement holds them for nothing.
//!
//! `(table + row) + column` becomes `(row + column) + table`. That also undoes LLVM's hoisting of
//! `table + row` out of loops, which would tie up a register.

use crate::collections::BitSet;
use crate::ir::{Binary, Function, Op, Value};

pub fn run(f: &mut Function) {
    let graph = f.graph();
    let mut read_as_number: BitSet = f.blocks.iter().flat_map(|block| block.exit.uses()).collect();
    for &inst in graph.order.iter().flat_map(|&block| &f.blocks[block].insts).rev() {
        let address = match f[inst].op {
            Op::Binary(Binary::Add | Binary::Sub | Binary::Shl)
                if !read_as_number.contains(inst) =>
            {
                continue;
            }
            Op::Load { .. } => Some(0),
            Op::Store { .. } => Some(1),
            _ => None,
        };
        for (_, &arg) in
            f[inst].args.iter().enumerate().filter(|(place, _)| Some(*place) != address)
        {
            read_as_number.insert(arg);
        }
    }
    f.rewrite(&graph, |f, _, inst| {
        if read_as_number.contains(inst) || f[inst].bits != 16 {
            None
        } else {
            lift_constant(f, inst)
        }
    });
}

fn lift_constant(f: &mut Function, inst: Value) -> Option<Value> {
    let (Op::Binary(op), &[left, right]) = (f[inst].op, &f[inst].args[..]) else { return None };
    let displaced = |value: Value| {
        f.as_binary(value, Binary::Add).filter(|&(_, constant)| f.is_constant(constant))
    };
    let (inner, constant) = match (op, displaced(left), displaced(right)) {
        (Binary::Add, Some((left, a)), Some((right, b)))
            if f.number(a).or(f.number(b)).is_some() =>
        {
            (f.binary(op, left, right), f.binary(op, a, b))
        }
        (Binary::Add | Binary::Sub, Some((left, constant)), _) if !f.is_constant(right) => {
            (f.binary(op, left, right), constant)
        }
        (Binary::Add, Some((left, constant)), _) if f.number(constant).is_some() => {
            (left, f.binary(op, right, constant))
        }
        (Binary::Add, _, Some((right, constant))) => (f.binary(op, left, right), constant),
        (Binary::Shl, Some((left, constant)), _)
            if f.number(constant).and(f.number(right)).is_some() =>
        {
            (f.binary(op, left, right), f.binary(op, constant, right))
        }
        _ => return None,
    };
    Some(f.binary(Binary::Add, inner, constant))
}
