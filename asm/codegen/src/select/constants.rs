//! Offers the allocator constants that may be worth a register: a register operand is a byte or two
//! shorter than an immediate one or a displacement. A constant that gets no register costs nothing.

use crate::collections::Map;
use crate::goal::Goal;
use crate::graph::Graph;
use crate::mir::{Address, Flags, Function, Inst, Op, Operand, Var};
use crate::x86::{Imm, Size};

/// More would not find registers, and each takes the allocator time.
const MOST_IN_A_LOOP: usize = 4;
/// How far apart stores may be that share a constant.
const LONGEST_RUN: usize = 24;

type Constant = (Imm, Size);

/// An operand that is, or whose displacement is, a constant.
struct Use {
    block: usize,
    place: usize,
    operand: usize,
}

pub fn share(f: &mut Function) {
    let graph = f.graph();
    if f.goal == Goal::Speed {
        share_in_loops(f, &graph);
    }
    graph.order.iter().for_each(|&block| share_among_stores(f, block));
}

/// Each outermost loop, and the rest of the function, gets its busiest constants.
fn share_in_loops(f: &mut Function, graph: &Graph) {
    let frequency = f.flow(graph).frequency;
    let mut entry_of = vec![0; f.blocks.len()];
    for found in graph.loops.iter().rev() {
        found.blocks.iter().for_each(|block| entry_of[block] = graph.dominator[found.header]);
    }
    let mut uses = Map::<(usize, Constant), Vec<Use>>::default();
    for &block in &graph.order {
        for (place, inst) in f.blocks[block].insts.iter().enumerate() {
            for operand in 0..inst.operands.len() {
                if let Some(constant) = candidate(inst, operand) {
                    uses.entry((entry_of[block], constant)).or_default().push(Use {
                        block,
                        place,
                        operand,
                    });
                }
            }
        }
    }
    let runs = |uses: &[Use]| uses.iter().map(|it| frequency[it.block]).sum::<f64>();
    let mut offers: Vec<_> = uses.into_iter().collect();
    offers.retain(|((entry, _), uses)| runs(uses) > 4.0 * frequency[*entry]);
    offers.sort_by(|a, b| a.0.0.cmp(&b.0.0).then(runs(&b.1).total_cmp(&runs(&a.1))));
    let mut definitions = Vec::new();
    for ((entry, constant), uses) in
        offers.chunk_by(|a, b| a.0.0 == b.0.0).flat_map(|it| it.iter().take(MOST_IN_A_LOOP))
    {
        let (var, definition) = define(f, *constant);
        uses.iter().for_each(|it| {
            substitute(&mut f.blocks[it.block].insts[it.place].operands[it.operand], var)
        });
        definitions.push((*entry, definition));
    }
    for (entry, definition) in definitions {
        let insts = &mut f.blocks[entry].insts;
        // After the parameters arrive; before a loop, as late as the copy or test that ends the block allows.
        let is_copy = insts.last().is_some_and(|last| last.op == Op::Copy);
        let place = if entry == 0 {
            1
        } else if is_copy {
            insts.len() - 1
        } else {
            0
        };
        insts.insert(place, definition);
    }
}

/// Among stores that no call separates.
fn share_among_stores(f: &mut Function, block: usize) {
    let stored = |inst: &Inst| matches!(inst.op, Op::Store { .. }).then(|| candidate(inst, 1))?;
    let mut place = 0;
    while let Some(inst) = f.blocks[block].insts.get(place) {
        if let Some(constant) = stored(inst) {
            let run = f.blocks[block].insts[place..].iter().take_while(|inst| inst.op != Op::Call);
            let alike = (place..)
                .zip(run.take(LONGEST_RUN))
                .filter(|(_, inst)| stored(inst) == Some(constant));
            let users: Vec<usize> = alike.map(|(at, _)| at).collect();
            if users.len() > 1 || constant == (Imm::default(), Size::Word) {
                let (var, definition) = define(f, constant);
                users
                    .iter()
                    .for_each(|&at| f.blocks[block].insts[at].operands[1] = Operand::Var(var));
                f.blocks[block].insts.insert(place, definition);
            }
        }
        place += 1;
    }
}

fn candidate(inst: &Inst, operand: usize) -> Option<Constant> {
    let constant = match inst.operands[operand] {
        Operand::Mem(Address { terms: [Some(_), None], local: false, displacement, .. }) => {
            return displacement.symbol.map(|_| (displacement, Size::Word));
        }
        Operand::Word(word) if operand == 1 => word,
        Operand::Byte(byte) if operand == 1 => Imm::number(byte.into()),
        _ => return None,
    };
    let wanted = match (inst.op, inst.operands[0]) {
        (Op::Store { .. }, _) | (Op::Compare, Operand::Mem(_)) => true,
        (Op::Compare | Op::Alu(_), _) => inst.size == Size::Word && !constant.fits_signed_byte(),
        _ => false,
    };
    wanted.then_some((constant, inst.size))
}

fn substitute(operand: &mut Operand, var: Var) {
    match operand {
        Operand::Mem(address) => {
            (address.terms[1], address.displacement) = (Some(var), Imm::default())
        }
        _ => *operand = Operand::Var(var),
    }
}

fn define(f: &mut Function, (constant, size): Constant) -> (Var, Inst) {
    let var = f.add_variable(size);
    f.variables[var].constant = Some(constant);
    let operand = if size == Size::Byte {
        Operand::Byte(constant.offset as u8)
    } else {
        Operand::Word(constant)
    };
    let (op, flags) = (Op::Move { steps: false }, Flags::Unused);
    (var, Inst { op, size, results: vec![var], operands: vec![operand], flags })
}
