//! Small functions for the tests of single passes.

use crate::ir::{ExitKind, Function, Op};
use crate::module::Module;
use crate::{llvm, passes};

/// A module of LLVM IR, cleaned as after any pass.
pub fn module(text: &str) -> Module {
    let indent = |line: &str| {
        let line = line.trim();
        let is_statement =
            !line.starts_with(['@', '}']) && !line.starts_with("de") && !line.ends_with(':');
        format!("{}{line}\n", if is_statement { "  " } else { "" })
    };
    let mut module = llvm::read(&text.lines().map(indent).collect::<String>(), "").unwrap();
    module.functions.iter_mut().for_each(passes::clean);
    module
}

/// Runs a pass on the last function of a module, and cleans up after it.
pub fn after(text: &str, pass: impl Fn(&mut Function, &Module)) -> Function {
    let module = module(text);
    let mut f = module.functions.last().unwrap().clone();
    pass(&mut f, &module);
    assert_eq!(f.verify(), Ok(()), "{f}");
    passes::clean(&mut f);
    f
}

impl Function {
    pub fn count(&self, op: Op) -> usize {
        self.insts().filter(|&inst| self[inst].op == op).count()
    }

    pub fn branches(&self) -> usize {
        self.blocks.iter().filter(|block| block.exit.kind == ExitKind::Branch).count()
    }
}

/// Adds up 100 words, and goes on to use its parameter.
pub const SUM: &str = "
    declare void @work()
    define i16 @kernel(ptr %words, i16 %later) {
    start:
        call void @work()
        br label %again
    again:
        %index = phi i16 [ 0, %start ], [ %next, %again ]
        %sum = phi i16 [ 0, %start ], [ %more, %again ]
        %at = getelementptr i16, ptr %words, i16 %index
        %word = load i16, ptr %at
        %more = add i16 %sum, %word
        %next = add i16 %index, 1
        %done = icmp eq i16 %next, 100
        br i1 %done, label %end, label %again
    end:
        %result = xor i16 %more, %later
        ret i16 %result
    }";
