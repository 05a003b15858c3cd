//! Removes a parameter that is unused, or that every call gives the same constant.
//!
//! LLVM has done this already, but before fixed frames made the addresses of locals constant.

use crate::calls::CallGraph;
use crate::ir::{Op, Value};
use crate::module::Module;

pub fn run(module: &mut Module, calls: &CallGraph, callee: usize) {
    if !calls.is_private(callee) {
        return;
    }
    let symbol = module.functions[callee].symbol;
    let mut sites: Vec<(usize, Value)> = Vec::new();
    for (caller, f) in module
        .functions
        .iter()
        .enumerate()
        .filter(|(caller, _)| calls.callees[*caller].contains(&callee))
    {
        sites.extend(
            f.insts().filter(|&inst| f.callee(inst) == Some(symbol)).map(|call| (caller, call)),
        );
    }
    let uses = module.functions[callee].use_counts();
    for place in (0..module.functions[callee].blocks[0].params.len()).rev() {
        let param = module.functions[callee].blocks[0].params[place];
        let passed = sites
            .iter()
            .map(|&(caller, call)| (caller, module.functions[caller][call].args[place + 1]));
        let others = passed.filter(|&passed| passed != (callee, param));
        let mut sources: Vec<Op> =
            others.map(|(caller, arg)| module.functions[caller][arg].op).collect();
        sources.dedup();
        let constant = match sources[..] {
            _ if uses[param] == 0 => Op::Undefined,
            [constant @ (Op::Const(_) | Op::Address(..))] => constant,
            _ => continue,
        };
        for &(caller, call) in &sites {
            module.functions[caller].values[call].args.remove(place + 1);
        }
        let f = &mut module.functions[callee];
        f.blocks[0].params.remove(place);
        let constant = f.constant(constant, f[param].bits);
        f.replace(param, constant);
    }
    module.functions[callee].apply_replacements();
}
