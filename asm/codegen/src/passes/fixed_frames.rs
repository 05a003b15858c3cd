//! Gives fixed addresses to the locals of functions that are never active twice at once.
//!
//! That frees BP, saves setting up a frame, and lets `table[i]` be `[table+bx]` in every function
//! that the table is passed to. Frames that are never active together share memory.

use crate::calls::CallGraph;
use crate::ir::{Function, Op};
use crate::module::Module;
use crate::symbol::{SymbolId, SymbolKind};

pub fn run(module: &mut Module, calls: &CallGraph) {
    // The shim may call an escaping function at any moment, when any frame may be in use.
    let reentrant = |function: usize| {
        calls.is_recursive(function)
            || calls
                .escaping
                .iter()
                .any(|from| from == function || calls.reaches[from].contains(function))
    };
    for &function in calls.callees_first.iter().filter(|&&function| !reentrant(function)) {
        let locals = module.functions[function].local_offsets().1;
        let frame = module.add_symbol(format!("frame.{function}"), SymbolKind::Frame { locals });
        fix_frame(&mut module.functions[function], frame);
    }
}

fn fix_frame(f: &mut Function, frame: SymbolId) {
    let (offsets, size) = f.local_offsets();
    f.move_locals(|local, offset| Op::Address(frame, (offsets[local] as u16).wrapping_add(offset)));
    f.locals.clear();
    f.fixed_frame = Some((frame, size));
}
