//! Finds the parameters that are always one constant, also where functions pass it round in a cycle.
//!
//! Each parameter is taken to be constant until some call shows otherwise.

use crate::calls::CallGraph;
use crate::collections::Map;
use crate::ir::{Binary, Function, Op, Value};
use crate::module::Module;

#[derive(Clone, Copy, PartialEq)]
enum Passed {
    NotYet,
    Always(Op),
    Various,
}

pub fn run(module: &mut Module, calls: &CallGraph) {
    let number_of: Map<_, _> = module.functions.iter().map(|f| f.symbol).zip(0..).collect();
    let at_first = |(number, f): (usize, &Function)| {
        let passed = if calls.is_private(number) { Passed::NotYet } else { Passed::Various };
        vec![passed; f.blocks[0].params.len()]
    };
    let mut params: Vec<Vec<Passed>> = module.functions.iter().enumerate().map(at_first).collect();
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for &caller in calls.callees_first.iter().rev() {
            let f = &module.functions[caller];
            for (call, &callee) in
                f.insts().filter_map(|inst| Some((inst, number_of.get(&f.callee(inst)?)?)))
            {
                for (place, &arg) in f[call].args[1..].iter().enumerate().take(params[callee].len())
                {
                    let both = match (params[callee][place], passed(f, &params[caller], arg)) {
                        (Passed::NotYet, only) | (only, Passed::NotYet) => only,
                        (earlier, new) if earlier == new => new,
                        _ => Passed::Various,
                    };
                    changed |= std::mem::replace(&mut params[callee][place], both) != both;
                }
            }
        }
    }
    for (f, passed) in module.functions.iter_mut().zip(params) {
        for (param, passed) in f.blocks[0].params.clone().into_iter().zip(passed) {
            if let Passed::Always(constant) = passed {
                let constant = f.constant(constant, f[param].bits);
                f.replace(param, constant);
            }
        }
        f.apply_replacements();
    }
}

fn passed(f: &Function, params: &[Passed], value: Value) -> Passed {
    if let Some((from, step)) = f.as_binary_by(value, Binary::Add) {
        return match passed(f, params, from) {
            Passed::Always(Op::Address(symbol, offset)) => {
                Passed::Always(Op::Address(symbol, offset.wrapping_add(step as u16)))
            }
            Passed::NotYet => Passed::NotYet,
            _ => Passed::Various,
        };
    }
    match (f[value].op, f.blocks[0].params.iter().position(|&param| param == value)) {
        (constant @ (Op::Const(_) | Op::Address(..)), _) => Passed::Always(constant),
        (_, Some(place)) => params[place],
        _ => Passed::Various,
    }
}
