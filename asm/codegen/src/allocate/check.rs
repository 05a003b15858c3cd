//! Proves an allocation right, without the liveness or the prices that led to it.
//!
//! The real instructions are run on symbols: each byte of a register or slot holds half of some
//! value, and where paths meet only what all agree on is kept. Every variable must be in its home
//! when it is used, an instruction may compute only from its own operands, and copies, calls and
//! returns must deliver exactly the values that they name.

use crate::collections::Map;
use crate::convention::{argument_place, result_place};
use crate::expand::{Context, Home};
use crate::mir::{self, Var};
use crate::runtime::Runtime;
use crate::x86::{Imm, Insn, Mem, Op, Operand, Reg, RegSet, Size};

type Verdict = Result<(), String>;

/// A byte whose contents are followed.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Cell {
    /// The low or high byte of a word register.
    Register(Reg, bool),
    /// Of a slot or of the buffer for arguments.
    Memory(Imm),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Byte {
    /// The low or high byte of a value.
    Of(Var, bool),
    Number(u8),
    /// Made by the instruction in hand from its operands.
    Computed,
    /// Of the call in hand, by the number of the result.
    Returned(usize, bool),
    FramePointer,
}

/// What is known at one point.
type Contents = Map<Cell, Byte>;

/// What is to be proved.
pub struct Claim<'a> {
    pub f: &'a mir::Function,
    pub context: &'a Context<'a>,
    pub homes: &'a [Home],
    /// What each instruction of each block has become.
    pub code: &'a [Vec<Vec<Insn>>],
    /// Where the arguments arrive.
    pub arrivals: &'a [Operand],
}

impl Claim<'_> {
    pub fn prove(&self) -> Verdict {
        let graph = self.f.graph();
        let mut on_entry: Vec<Option<Contents>> = vec![None; self.f.blocks.len()];
        let frame = cells(Reg::Bp.into(), Size::Word).filter(|_| self.context.frame_pointer);
        on_entry[0] = Some(frame.map(|cell| (cell, Byte::FramePointer)).collect());
        // Knowledge only shrinks, so a fault that is seen early is one at the end too.
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for &block in &graph.order {
                let contents =
                    self.run_block(block, on_entry[block].clone().unwrap_or_default())?;
                for &next in &graph.successors[block] {
                    let known = on_entry[next].get_or_insert_with(|| contents.clone());
                    let count = known.len();
                    known.retain(|cell, byte| contents.get(cell) == Some(byte));
                    changed |= known.len() < count && graph.rank[next] <= graph.rank[block];
                }
            }
        }
        Ok(())
    }

    fn run_block(&self, block: usize, mut contents: Contents) -> Result<Contents, String> {
        for (inst, code) in self.f.blocks[block].insts.iter().zip(&self.code[block]) {
            let mut step =
                Step { claim: self, inst, contents, stack: Vec::new(), aliases: Vec::new() };
            step.run(code).map_err(|fault| format!("b{block}, {inst}: {fault}\n{code:?}"))?;
            contents = step.contents;
        }
        Ok(contents)
    }

    /// What a byte of a variable is. All pieces of a value are the same, and a number is itself.
    fn byte_of(&self, var: Var, high: bool) -> Byte {
        match self.f.variables[var].constant {
            Some(Imm { symbol: None, offset }) => number(offset, high),
            _ => Byte::Of(self.f.variables[var].value, high),
        }
    }

    fn size(&self, var: Var) -> Size {
        self.f.variables[var].size
    }

    fn home(&self, var: Var) -> Operand {
        self.context.place(var, self.homes[var])
    }
}

fn number(word: u16, high: bool) -> Byte {
    Byte::Number(word.to_le_bytes()[usize::from(high)])
}

fn halves(size: Size) -> impl Iterator<Item = bool> {
    [false, true].into_iter().take(size as usize)
}

fn is_followed(memory: Mem) -> bool {
    memory.is_slot() || memory.displacement.symbol == Some(Runtime::Overflow.symbol())
}

/// Low byte first. There are none in a number, in other memory or in a segment register.
fn cells(operand: Operand, size: Size) -> impl Iterator<Item = Cell> {
    halves(size).filter_map(move |high| match operand {
        Operand::Reg(reg) if RegSet::GENERAL.meets(reg) => {
            Some(Cell::Register(reg.word(), high || reg.is_high()))
        }
        Operand::Mem(memory) if is_followed(memory) => {
            Some(Cell::Memory(memory.displacement.plus(high.into())))
        }
        _ => None,
    })
}

fn cells_in(registers: RegSet) -> impl Iterator<Item = Cell> {
    let both = Reg::WORDS.into_iter().flat_map(|word| [(word, false), (word, true)]);
    both.filter(move |&(word, high)| registers.meets(word.half(high).unwrap_or(word)))
        .map(|(word, high)| Cell::Register(word, high))
}

/// Runs what one instruction of the machine form has become.
struct Step<'a> {
    claim: &'a Claim<'a>,
    inst: &'a mir::Inst,
    contents: Contents,
    stack: Vec<Vec<Option<Byte>>>,
    /// Results in registers that the callee leaves alone, with what those held before.
    aliases: Vec<(Byte, Byte)>,
}

impl Step<'_> {
    fn run(&mut self, code: &[Insn]) -> Verdict {
        let (claim, inst) = (self.claim, self.inst);
        for var in inst.uses() {
            self.expect_operand(claim.home(var), mir::Operand::Var(var))?;
        }
        if inst.op == mir::Op::Entry {
            self.receive(|index, _| claim.arrivals[index]);
        }
        code.iter().try_for_each(|insn| self.execute(insn))?;
        if !self.stack.is_empty() {
            return Err("a push is never popped".into());
        }
        if claim.context.frame_pointer {
            self.expect(Reg::Bp.into(), Size::Word, |_| Byte::FramePointer)?;
        }
        self.expect_results()?;
        self.define_results();
        Ok(())
    }

    fn expect_results(&self) -> Verdict {
        let (claim, inst) = (self.claim, self.inst);
        if inst.op == mir::Op::Return {
            return self.expect_in_places(&inst.operands, result_place);
        }
        inst.results.iter().enumerate().try_for_each(|(index, &var)| match inst.op {
            mir::Op::Copy => self.expect_operand(claim.home(var), inst.operands[index]),
            mir::Op::Entry | mir::Op::Call => {
                self.expect(claim.home(var), claim.size(var), |high| Byte::Returned(index, high))
            }
            _ => self.expect_inputs(cells(claim.home(var), claim.size(var))),
        })
    }

    /// The results replace their earlier selves, wherever those were. Scratch work is forgotten.
    fn define_results(&mut self) {
        let (claim, inst) = (self.claim, self.inst);
        let is_new = |&(index, &var): &(usize, &Var)| {
            inst.op != mir::Op::Copy || !claim.f.is_transfer(var, inst.operands[index])
        };
        let values = inst.results.iter().enumerate().filter(is_new);
        let values: Vec<Var> = values.map(|(_, &var)| claim.f.variables[var].value).collect();
        for byte in self.contents.values_mut() {
            *byte =
                self.aliases.iter().find(|alias| alias.0 == *byte).map_or(*byte, |alias| alias.1);
        }
        self.contents.retain(|_, byte| match byte {
            Byte::Of(value, _) => !values.contains(value),
            Byte::Number(_) | Byte::FramePointer => true,
            Byte::Computed | Byte::Returned(..) => false,
        });
        for &var in &inst.results {
            for (cell, high) in cells(claim.home(var), claim.size(var)).zip([false, true]) {
                self.contents.insert(cell, claim.byte_of(var, high));
            }
        }
    }

    fn execute(&mut self, insn: &Insn) -> Verdict {
        let Insn { op, size, dst, src } = *insn;
        match op {
            Op::Mov => {
                let bytes = self.read(src, size)?;
                self.write(dst, size, &bytes)
            }
            Op::Xchg => {
                let (first, second) = (self.read(dst, size)?, self.read(src, size)?);
                self.write(dst, size, &second)?;
                self.write(src, size, &first)
            }
            Op::Push => self.read(src, size).map(|bytes| self.stack.push(bytes)),
            Op::Pop => {
                let bytes = self.stack.pop().ok_or("a pop has no push")?;
                self.write(dst, size, &bytes)
            }
            Op::Call { writes, .. } => self.call(src, writes),
            _ => {
                let slot = insn.memory().map_or(Operand::None, Operand::Mem);
                self.expect_inputs(cells_in(insn.reads()).chain(cells(slot, size)))?;
                let stored = cells(slot, size).filter(|_| insn.writes_operand_in_memory());
                let written = cells_in(insn.writes()).chain(stored);
                self.contents.extend(written.map(|cell| (cell, Byte::Computed)));
                Ok(())
            }
        }
    }

    fn call(&mut self, target: Operand, writes: RegSet) -> Verdict {
        self.expect_inputs(cells_in(target.registers()))?;
        self.expect_operand(target, self.inst.operands[0])?;
        let convention = target.symbol().filter(|_| target.mem().is_none());
        let convention = convention.and_then(|symbol| self.claim.context.conventions.get(&symbol));
        let chosen = convention.and_then(|known| known.arguments.as_ref());
        self.expect_in_places(&self.inst.operands[1..], |index, size| {
            chosen.map_or(argument_place(index, size), |places| places[index])
        })?;
        cells_in(writes).for_each(|cell| _ = self.contents.remove(&cell));
        let overflow = Some(Runtime::Overflow.symbol());
        self.contents.retain(|cell, _| !matches!(cell, Cell::Memory(at) if at.symbol == overflow));
        self.receive(result_place);
        Ok(())
    }

    fn receive(&mut self, place: impl Fn(usize, Size) -> Operand) {
        for (index, &var) in self.inst.results.iter().enumerate() {
            let size = self.claim.size(var);
            for (cell, high) in cells(place(index, size), size).zip([false, true]) {
                let result = Byte::Returned(index, high);
                self.aliases.extend(self.contents.insert(cell, result).map(|kept| (result, kept)));
            }
        }
    }

    fn read(&self, operand: Operand, size: Size) -> Result<Vec<Option<Byte>>, String> {
        self.expect_inputs(cells_in(operand.registers() - operand.reg()))?;
        let followed: Vec<Cell> = cells(operand, size).collect();
        Ok(match operand.as_number() {
            Some(word) => halves(size).map(|high| Some(number(word, high))).collect(),
            None if followed.is_empty() => halves(size).map(|_| Some(Byte::Computed)).collect(),
            None => followed.iter().map(|cell| self.contents.get(cell).copied()).collect(),
        })
    }

    fn write(&mut self, operand: Operand, size: Size, bytes: &[Option<Byte>]) -> Verdict {
        self.expect_inputs(cells_in(operand.registers() - operand.reg()))?;
        if cells(operand, size).next().is_none() && !bytes.iter().all(|&byte| self.is_input(byte)) {
            return Err(format!("{bytes:?} is stored"));
        }
        for (cell, &byte) in cells(operand, size).zip(bytes) {
            match byte {
                Some(byte) => self.contents.insert(cell, byte),
                None => self.contents.remove(&cell),
            };
        }
        Ok(())
    }

    fn is_input(&self, byte: Option<Byte>) -> bool {
        let variables = &self.claim.f.variables;
        match byte {
            _ if self.inst.operands.contains(&mir::Operand::Undefined) => true,
            Some(Byte::Of(value, _)) => self.inst.uses().any(|var| variables[var].value == value),
            Some(Byte::Number(_) | Byte::Computed | Byte::FramePointer) => true,
            Some(Byte::Returned(..)) | None => false,
        }
    }

    fn expect_inputs(&self, cells: impl Iterator<Item = Cell>) -> Verdict {
        let mut bytes = cells.map(|cell| self.contents.get(&cell).copied());
        let foreign = bytes.find(|&byte| !self.is_input(byte));
        foreign.map_or(Ok(()), |byte| Err(format!("{byte:?} is no operand")))
    }

    fn expect_in_places(
        &self,
        operands: &[mir::Operand],
        place: impl Fn(usize, Size) -> Operand,
    ) -> Verdict {
        operands.iter().enumerate().try_for_each(|(index, &operand)| {
            self.expect_operand(place(index, operand.size(&self.claim.f.variables)), operand)
        })
    }

    fn expect_operand(&self, place: Operand, operand: mir::Operand) -> Verdict {
        let claim = self.claim;
        self.expect(place, operand.size(&claim.f.variables), |high| match operand {
            mir::Operand::Var(var) if matches!(claim.home(var), Operand::Imm(address) if address.symbol.is_some()) => Byte::Computed,
            mir::Operand::Var(var) | mir::Operand::Low(var) => claim.byte_of(var, high),
            mir::Operand::High(var) => claim.byte_of(var, true),
            mir::Operand::Word(Imm { symbol: None, offset }) => number(offset, high),
            mir::Operand::Byte(byte) => Byte::Number(byte),
            _ => Byte::Computed,
        })
        .or_else(|fault| if operand == mir::Operand::Undefined { Ok(()) } else { Err(fault) })
    }

    fn expect(&self, place: Operand, size: Size, wanted: impl Fn(bool) -> Byte) -> Verdict {
        for (cell, high) in cells(place, size).zip([false, true]) {
            let (found, wanted) = (self.contents.get(&cell), wanted(high));
            if found != Some(&wanted) {
                return Err(format!("{place:?} holds {found:?} instead of {wanted:?}"));
            }
        }
        Ok(())
    }
}
