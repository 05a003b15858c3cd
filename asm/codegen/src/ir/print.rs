//! The SSA form as text.

use super::{Function, Op, Value};
use std::fmt::{Display, Formatter, Result};

impl Function {
    fn list(&self, values: &[Value]) -> String {
        let name = |&value: &Value| match self[value].op {
            Op::Const(number) => number.to_string(),
            Op::Undefined => "undefined".to_string(),
            Op::Address(symbol, offset) => format!("@{symbol}+{offset}"),
            Op::Local(local, offset) => format!("local{local}+{offset}"),
            _ => format!("v{value}"),
        };
        values.iter().map(name).collect::<Vec<_>>().join(", ")
    }
}

impl Display for Function {
    fn fmt(&self, out: &mut Formatter) -> Result {
        writeln!(out, "function @{} {}", self.symbol, self.name)?;
        for index in self.graph().order {
            let block = &self.blocks[index];
            writeln!(out, "  b{index}({}):", self.list(&block.params))?;
            for &value in &block.insts {
                let inst = &self[value];
                writeln!(
                    out,
                    "    v{value}:{} = {:?} {}",
                    inst.bits,
                    inst.op,
                    self.list(&inst.args)
                )?;
            }
            write!(out, "    {:?} {}", block.exit.kind, self.list(&block.exit.args))?;
            for edge in &block.exit.edges {
                write!(out, " -> b{}({})", edge.to, self.list(&edge.args))?;
            }
            writeln!(out)?;
        }
        Ok(())
    }
}
