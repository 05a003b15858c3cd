//! Restores the SSA form after blocks have been copied, so that some values have several definitions.

use super::{Function, Op, Value};
use crate::collections::Map;
use crate::graph::Graph;

/// For each value, what stands for it at the end of its own block and of each copy of that.
pub type Definitions = Map<Value, Vec<(usize, Value)>>;

struct Repair<'a> {
    graph: Graph,
    definitions: &'a Definitions,
    /// What stands for a value on entry to a block.
    on_entry: Map<(Value, usize), Value>,
    /// New parameters that nothing is passed to yet, by value and block.
    unfed: std::collections::VecDeque<(Value, usize)>,
}

impl Function {
    /// Makes each use of such a value take the definition that reaches it, through new parameters.
    pub fn repair(&mut self, definitions: &Definitions) {
        let (on_entry, unfed) = Default::default();
        let mut repair = Repair { graph: self.graph(), definitions, on_entry, unfed };
        for block in repair.graph.order.clone() {
            // A copy may be passed what an earlier trip defined, but the original uses its own.
            let is_foreign =
                |value: &Value| definitions.get(value).is_some_and(|all| all[0].0 != block);
            for inst in self.blocks[block].insts.clone() {
                for place in 0..self[inst].args.len() {
                    let arg = self[inst].args[place];
                    if is_foreign(&arg) {
                        self.values[inst].args[place] = repair.on_entry(self, arg, block);
                    }
                }
            }
            let mut exit = std::mem::take(&mut self.blocks[block].exit);
            for value in exit.lists_mut().flatten().filter(|value| is_foreign(value)) {
                *value = repair.on_entry(self, *value, block);
            }
            self.blocks[block].exit = exit;
        }
        while let Some((value, block)) = repair.unfed.pop_front() {
            repair.feed(self, value, block);
        }
    }
}

impl Repair<'_> {
    fn definition(&self, value: Value, block: usize) -> Option<Value> {
        self.definitions[&value].iter().find(|it| it.0 == block).map(|it| it.1)
    }

    fn on_entry(&mut self, f: &mut Function, value: Value, mut block: usize) -> Value {
        let mut passed = Vec::new();
        let found = loop {
            if let Some(&known) = self.on_entry.get(&(value, block)) {
                break known;
            }
            passed.push(block);
            match self.graph.predecessors[block][..] {
                [] => break f.constant(Op::Undefined, f[value].bits),
                [from] => match self.definition(value, from) {
                    Some(defined) => break defined,
                    None => block = from,
                },
                _ => {
                    self.unfed.push_back((value, block));
                    break f.add_param(block, f[value].bits);
                }
            }
        };
        self.on_entry.extend(passed.into_iter().map(|block| ((value, block), found)));
        found
    }

    fn feed(&mut self, f: &mut Function, value: Value, block: usize) {
        let mut before = self.graph.predecessors[block].clone();
        before.dedup();
        for from in before {
            let passed =
                self.definition(value, from).unwrap_or_else(|| self.on_entry(f, value, from));
            let edges = f.blocks[from].exit.edges.iter_mut().filter(|edge| edge.to == block);
            edges.for_each(|edge| edge.args.push(passed));
        }
    }
}
