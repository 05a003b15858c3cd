//! Checks that a function is well formed, whichever pass made it.

use super::{Binary, ExitKind, Function, Op, Value};
use crate::graph::Graph;

type Verdict = Result<(), String>;

fn require(holds: bool, fault: impl FnOnce() -> String) -> Verdict {
    if holds { Ok(()) } else { Err(fault()) }
}

/// A block, and a place in it. Parameters come before all instructions, at 0.
type Position = (usize, usize);

impl Function {
    /// Panics, naming the pass, if the function is malformed. Only builds with debug assertions look.
    pub fn check_after(&self, pass: &str) {
        if cfg!(debug_assertions)
            && let Err(fault) = self.verify()
        {
            panic!("after {pass}: {fault}\n{self}");
        }
    }

    /// The first fault among the blocks that can be reached.
    pub fn verify(&self) -> Verdict {
        require(self.pending.is_empty(), || "an instruction is in no block".into())?;
        require(self.replacements.is_empty(), || "a replacement was not applied".into())?;
        let mut edges = self.blocks.iter().flat_map(|block| &block.exit.edges);
        require(edges.all(|edge| edge.to < self.blocks.len()), || "an edge leads nowhere".into())?;
        let graph = self.graph();
        require(graph.predecessors[0].is_empty(), || "an edge leads to the entry".into())?;
        let defined = self.definitions(&graph)?;
        let available = |value: Value, (block, place): Position| {
            let reaches = |(home, at): Position| {
                if home == block { at < place } else { graph.dominates(home, block) }
            };
            require(self.is_constant(value) || defined[value].is_some_and(reaches), || {
                format!("v{value} is used in b{block} where it is not defined")
            })
        };
        for &index in &graph.order {
            let block = &self.blocks[index];
            for (place, &inst) in (1..).zip(&block.insts) {
                self[inst].args.iter().try_for_each(|&arg| available(arg, (index, place)))?;
                require(self.has_right_widths(inst), || format!("v{inst} has wrong operands"))?;
            }
            block.exit.uses().try_for_each(|value| available(value, (index, usize::MAX)))?;
            self.verify_exit(index)?;
        }
        Ok(())
    }

    fn definitions(&self, graph: &Graph) -> Result<Vec<Option<Position>>, String> {
        let mut defined = vec![None; self.values.len()];
        for &index in &graph.order {
            let block = &self.blocks[index];
            let params = block.params.iter().map(|param| (0, param));
            for (place, &value) in params.chain((1..).zip(&block.insts)) {
                let is_param = self[value].op == Op::Param && self[value].bits > 0;
                let belongs = is_param == (place == 0);
                require(belongs && !self.is_constant(value), || format!("v{value} is misplaced"))?;
                let is_new = defined[value].replace((index, place)).is_none();
                require(is_new, || format!("v{value} is defined twice"))?;
            }
        }
        Ok(defined)
    }

    fn widths(&self, values: &[Value]) -> Vec<u16> {
        values.iter().map(|&value| self[value].bits).collect()
    }

    fn has_right_widths(&self, inst: Value) -> bool {
        let (bits, widths) = (self[inst].bits, self.widths(&self[inst].args));
        let all_equal = widths.windows(2).all(|pair| pair[0] == pair[1]);
        match (self[inst].op, &widths[..]) {
            (Op::Binary(op), &[left, right]) => {
                left == bits && right == if op.is_shift() { 8 } else { bits }
            }
            (Op::Compare(_), [_, _, ..]) => bits == 8 && all_equal && widths.len() % 2 == 0,
            (Op::Select, &[8, then, otherwise]) => then == bits && otherwise == bits,
            (Op::Zext | Op::Sext, &[from]) => from <= bits,
            (Op::Trunc, &[from]) => from >= bits,
            (Op::High, [16]) | (Op::PortRead, [16]) => bits == 8,
            (Op::Pair, [8, 8]) | (Op::CodeSegment | Op::DataSegment, []) => bits == 16,
            (Op::Concat, _) => all_equal && usize::from(bits) == 16 * widths.len(),
            (Op::Load { .. }, [16] | [16, 16]) | (Op::Part(_), [_]) => bits > 0,
            (Op::Store { .. }, [_, 16] | [_, 16, 16])
            | (Op::Check(_), [8])
            | (Op::Call, [16, ..])
            | (Op::Fill, [16, 16, 8 | 16])
            | (Op::Copy(8 | 16), [16, 16, 16])
            | (Op::PortWrite, [16, 8])
            | (Op::Barrier, []) => bits == 0,
            (Op::DivRem { .. }, [_, _])
            | (Op::Divide { .. }, [8 | 16, _, _])
            | (Op::LongMul { .. }, [16, 16])
            | (Op::Chain(Binary::Shl | Binary::Shr | Binary::Sar), [16, ..])
            | (Op::Chain(Binary::Add | Binary::Sub), [16, 16, ..]) => bits == 0 && all_equal,
            _ => false,
        }
    }

    fn verify_exit(&self, index: usize) -> Verdict {
        let exit = &self.blocks[index].exit;
        let has_right_shape = match (&exit.kind, &self.widths(&exit.args)[..], exit.edges.len()) {
            (ExitKind::Jump, [], 1) | (ExitKind::Branch, [8], 2) | (ExitKind::Table, [16], 1..) => {
                true
            }
            (ExitKind::Switch(cases), [_], edges) => edges == cases.len() + 1,
            (ExitKind::Return, _, 0) | (ExitKind::Panic(_) | ExitKind::Unreachable, [], 0) => true,
            _ => false,
        };
        require(has_right_shape, || format!("the exit of b{index} is malformed"))?;
        exit.edges.iter().try_for_each(|edge| {
            require(self.widths(&edge.args) == self.widths(&self.blocks[edge.to].params), || {
                format!("b{index} passes the wrong values to b{}", edge.to)
            })
        })
    }
}
