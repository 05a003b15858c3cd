//! Instruction selection: from the SSA form to the machine form.
//!
//! It goes backwards and on demand. A value becomes an instruction only if a user has asked for it
//! as a variable rather than folding it into an operand, an address or a test.

mod conditions;
mod constants;
mod instructions;
mod operands;
mod segments;

use crate::collections::{BitSet, Map};
use crate::ir::{self, ExitKind, Value};
use crate::mir::{self, Flags, Inst, Op, Operand, Var};
use crate::x86::{Exit, Size};

struct Selector<'a> {
    f: &'a ir::Function,
    out: mir::Function,
    uses: Vec<u32>,
    local_offsets: Vec<u32>,
    /// By value, and for an instruction with several results, by word.
    variables: Map<(Value, usize), Var>,
    needed: BitSet,
    /// Instructions that a test has taken over for their flags.
    fused: BitSet,
    /// Loads that have become operands.
    absorbed: BitSet,
    /// The comparison that is being selected.
    test: Value,
    /// The place of each instruction of the block in hand.
    places: Map<Value, usize>,
    block: usize,
    /// The place of the instruction in hand, to which its folded operands move down.
    place: usize,
    live_out: BitSet,
    /// What the instruction in hand has become.
    emitted: Vec<Inst>,
}

pub fn run(f: &ir::Function) -> mir::Function {
    let (graph, (local_offsets, locals)) = (f.graph(), f.local_offsets());
    let blocks = vec![mir::Block::default(); f.blocks.len()];
    let mut selector = Selector {
        f,
        out: mir::Function { goal: f.goal, heat: f.heat, variables: Vec::new(), blocks, locals },
        uses: f.use_counts(),
        local_offsets,
        variables: Map::default(),
        needed: BitSet::default(),
        fused: BitSet::default(),
        absorbed: BitSet::default(),
        test: 0,
        places: Map::default(),
        block: 0,
        place: 0,
        live_out: BitSet::default(),
        emitted: Vec::new(),
    };
    let live_in = f.live_in(&graph);
    for &block in graph.order.iter().rev() {
        selector.live_out = graph.live_out(&live_in, block);
        selector.select_block(block);
    }
    segments::hoist(&mut selector.out);
    constants::share(&mut selector.out);
    selector.out
}

fn size_of(bits: u16) -> Size {
    if bits == 8 { Size::Byte } else { Size::Word }
}

impl Selector<'_> {
    fn select_block(&mut self, index: usize) {
        let block = &self.f.blocks[index];
        self.places = block.insts.iter().enumerate().map(|(place, &inst)| (inst, place)).collect();
        (self.block, self.place) = (index, block.insts.len());
        let exit = self.exit(&block.exit);
        let mut pieces = vec![std::mem::take(&mut self.emitted)];
        for (place, &inst) in block.insts.iter().enumerate().rev() {
            let must_happen = self.f.has_effect(inst) && !self.absorbed.contains(inst);
            if must_happen || self.needed.contains(inst) && !self.fused.contains(inst) {
                self.place = place;
                self.instruction(inst);
                pieces.push(std::mem::take(&mut self.emitted));
            }
        }
        if index == 0 {
            let params: Vec<Var> = block.params.iter().map(|&param| self.result(param)).collect();
            self.emit(Op::Entry, Size::Word, &params, &[]);
            pieces.push(std::mem::take(&mut self.emitted));
        }
        self.out.blocks[index] = mir::Block {
            insts: pieces.into_iter().rev().flatten().collect(),
            exit,
            odds: block.exit.odds.clone(),
        };
    }

    fn exit(&mut self, exit: &ir::Exit) -> Exit {
        let targets: Vec<usize> = exit.edges.iter().map(|edge| edge.to).collect();
        match exit.kind {
            ExitKind::Jump => {
                let params: Vec<Var> = self.f.blocks[targets[0]]
                    .params
                    .iter()
                    .map(|&param| self.result(param))
                    .collect();
                let args = self.operands(&exit.edges[0].args);
                self.emit(Op::Copy, Size::Word, &params, &args);
                Exit::Jump(targets[0])
            }
            ExitKind::Branch => {
                Exit::Branch(self.condition(exit.args[0]), [targets[0], targets[1]])
            }
            ExitKind::Table => {
                let offset = self.operands(&exit.args);
                self.emit(Op::JumpTable, Size::Word, &[], &offset);
                Exit::Table(targets)
            }
            ExitKind::Return => {
                let results = self.operands(&exit.args);
                self.emit(Op::Return, Size::Word, &[], &results);
                Exit::Return
            }
            ExitKind::Panic(failure) => Exit::Panic(failure),
            ExitKind::Unreachable => Exit::Unreachable,
            ExitKind::Switch(_) => unreachable!("switches are lowered before selection"),
        }
    }

    fn emit(&mut self, op: Op, size: Size, results: &[Var], operands: &[Operand]) -> &mut Inst {
        self.emitted.push(Inst {
            op,
            size,
            results: results.to_vec(),
            operands: operands.to_vec(),
            flags: Flags::Unused,
        });
        let last = self.emitted.len() - 1;
        &mut self.emitted[last]
    }

    fn size(&self, value: Value) -> Size {
        size_of(self.f[value].bits)
    }

    fn result(&mut self, value: Value) -> Var {
        self.result_word(value, 0, self.size(value))
    }

    fn result_word(&mut self, value: Value, word: usize, size: Size) -> Var {
        *self.variables.entry((value, word)).or_insert_with(|| self.out.add_variable(size))
    }
}
