//! Local improvements that need to know which registers and flags are dead.

use super::contents::may_overlap;
use crate::x86::Reg::{self, Ax, Di, Si, Sp};
use crate::x86::{
    Alu, Block, Cond, Exit, Function, Insn, Mem, Op, Operand, RegSet, Shift, Size, Space,
};

/// A block with what is live after each instruction.
struct Window<'a> {
    block: &'a mut Block,
    live: Vec<RegSet>,
    /// Whether the function leaves ES alone, so that `stos` can be used anywhere.
    es_is_data: bool,
}

/// Each rule looks at the instruction at one place, and says whether it changed the block.
const RULES: [fn(&mut Window, usize) -> bool; 8] = [
    drop_dead,
    drop_pop_and_push,
    drop_test,
    drop_double_negation,
    use_string_op,
    load_directly,
    update_in_place,
    move_both_halves,
];

pub fn run(f: &mut Function) {
    let (live_in, es_is_data) = (f.live_in(), !f.insns().any(|insn| insn.writes().meets(Reg::Es)));
    for index in 0..f.blocks.len() {
        let live_out = f.live_at_exit(&live_in, index);
        let mut window = Window {
            live: f.blocks[index].live_after_each(live_out),
            block: &mut f.blocks[index],
            es_is_data,
        };
        for at in (0..window.live.len()).rev() {
            while at < window.live.len() && RULES.iter().any(|rule| rule(&mut window, at)) {
                window.live = window.block.live_after_each(live_out);
            }
        }
    }
}

fn drop_dead(window: &mut Window, at: usize) -> bool {
    let insn = window.block.insns[at];
    let computes = matches!(
        insn.op,
        Op::Mov
            | Op::Alu(_)
            | Op::Cmp
            | Op::Test
            | Op::Inc
            | Op::Dec
            | Op::Shift(_)
            | Op::Cbw
            | Op::Cwd
    );
    let visible = insn.writes_operand_in_memory() || insn.is_volatile();
    // Interrupts read SP at any moment.
    let dead = computes
        && !visible
        && !insn.writes().meets(Sp)
        && (!window.live[at].meets(insn.writes()) || insn.op == Op::Mov && insn.dst == insn.src);
    dead && window.remove(&[at])
}

/// A register that is saved round two calls can stay on the stack between them.
fn drop_pop_and_push(window: &mut Window, at: usize) -> bool {
    let insns = &window.block.insns;
    let (Op::Pop, Some(reg)) = (insns[at].op, insns[at].dst.reg()) else { return false };
    let Some(next) = (at + 1..insns.len())
        .find(|&next| insns[next].touches(reg.set() | Sp) || insns[next].is_call())
    else {
        return false;
    };
    insns[next] == Insn::push(reg) && !window.live[next].meets(reg) && window.remove(&[at, next])
}

/// Arithmetic has already set the zero and sign flags by its result.
fn drop_test(window: &mut Window, at: usize) -> bool {
    let insns = &window.block.insns;
    let test = insns[at];
    let tests_itself = test.op == Op::Test && test.dst == test.src
        || test.op == Op::Cmp && test.src.as_number() == Some(0);
    if !tests_itself
        || test.is_volatile()
        || !window.only_reader_of_flags(at).is_some_and(Cond::depends_on_result_only)
    {
        return false;
    }
    let disturbs = |insn: &&Insn| {
        insn.writes().meets(test.dst.registers() | RegSet::FLAGS)
            || insn.writes_operand_in_memory() && test.dst.mem().is_some()
    };
    let sets_flags = |insn: &Insn| match insn.op {
        Op::Shift(Shift::Shl | Shift::Shr | Shift::Sar) => insn.src.reg().is_none(),
        op => matches!(op, Op::Alu(_) | Op::Inc | Op::Dec | Op::Neg),
    };
    let already = insns[..at]
        .iter()
        .rev()
        .find(disturbs)
        .is_some_and(|last| sets_flags(last) && (last.dst, last.size) == (test.dst, test.size));
    already && window.remove(&[at])
}

fn drop_double_negation(window: &mut Window, at: usize) -> bool {
    let [first, second, ..] = window.block.insns[at..] else { return false };
    let cancels = first == second && first.op == Op::Neg && first.dst.reg().is_some();
    cancels && !window.live[at + 1].meets(RegSet::FLAGS) && window.remove(&[at, at + 1])
}

/// A move through SI or DI, and the step of the pointer that follows, are one byte together.
fn use_string_op(window: &mut Window, at: usize) -> bool {
    let insns = &window.block.insns;
    let insn = insns[at];
    let through = |pointer| Operand::Mem(Mem { index: Some(pointer), ..Mem::default() });
    let accumulator = Operand::Reg(insn.accumulator());
    let (op, pointer) = match (insn.op, insn.dst, insn.src) {
        (Op::Mov, dst, src) if dst == accumulator && src == through(Si) => (Op::Lods, Si),
        (Op::Mov, dst, src) if dst == through(Di) && src == accumulator && window.es_is_data => {
            (Op::Stos, Di)
        }
        _ => return false,
    };
    let steps: Vec<usize> = (at + 1..insns.len())
        .filter(|&next| insns[next].touches(pointer))
        .take(insn.size as usize)
        .collect();
    let is_step = |&next: &usize| {
        insns[next] == Insn::new(Op::Inc, Size::Word, pointer, Operand::None)
            && !window.live[next].meets(RegSet::FLAGS)
    };
    if steps.len() < insn.size as usize || !steps.iter().all(is_step) {
        return false;
    }
    window.block.insns[at] = Insn::bare(op, insn.size);
    window.remove(&steps)
}

/// A value that is loaded only to be moved on can go straight there.
fn load_directly(window: &mut Window, at: usize) -> bool {
    let [first, second, ..] = window.block.insns[at..] else { return false };
    let passes_on = first.op == Op::Mov
        && second.op == Op::Mov
        && first.dst == second.src
        && first.size == second.size;
    let plain = |operand: Operand| operand.reg().is_some_and(|reg| RegSet::GENERAL.meets(reg));
    if !passes_on
        || !plain(first.dst)
        || !plain(second.dst)
        || window.live[at + 1].meets(first.dst.registers())
    {
        return false;
    }
    window.block.insns[at].dst = second.dst;
    window.remove(&[at + 1])
}

/// A load, arithmetic and a store back are one instruction, also with other words' in between.
fn update_in_place(window: &mut Window, at: usize) -> bool {
    let insns = &window.block.insns;
    let (Op::Mov, Operand::Reg(reg), Operand::Mem(memory)) =
        (insns[at].op, insns[at].dst, insns[at].src)
    else {
        return false;
    };
    if insns[at].is_volatile() {
        return false;
    }
    let involved = |&next: &usize| {
        let insn = &insns[next];
        let touches_memory = insn.memory().is_some_and(|other| may_overlap(other, memory))
            || matches!(insn.op, Op::Lods | Op::Check(..));
        insn.touches(reg)
            || insn.writes().meets(insns[at].src.registers())
            || touches_memory
            || insn.writes_other_memory()
    };
    let mut involved = (at + 1..insns.len()).filter(involved);
    let (Some(change), Some(store)) = (involved.next(), involved.next()) else { return false };
    let Insn { op, dst, src, .. } = insns[change];
    let arithmetic =
        matches!(op, Op::Alu(_) | Op::Inc | Op::Dec | Op::Neg | Op::Not | Op::Shift(_));
    let independent =
        !(src.registers() | insns[at].src.registers()).meets(reg) && src.mem().is_none();
    let stores_back = insns[store] == Insn::new(Op::Mov, reg.size(), insns[at].src, reg)
        && !window.live[store].meets(reg);
    if !arithmetic || dst != reg.into() || !independent || !stores_back {
        return false;
    }
    window.block.insns[change].dst = Operand::Mem(memory);
    window.remove(&[at, store])
}

/// Two moves of bytes that are neighbours at both ends are one move of a word.
fn move_both_halves(window: &mut Window, at: usize) -> bool {
    let insns = &window.block.insns;
    let (first, is_byte_move) =
        (insns[at], |insn: &Insn| insn.op == Op::Mov && insn.size == Size::Byte);
    if !is_byte_move(&first) {
        return false;
    }
    let word = |low: Operand, high: Operand| match (low, low.as_number().zip(high.as_number())) {
        (_, Some((low, high))) => Some(Operand::number(high << 8 | low)),
        (Operand::Reg(reg), _) => Some(Operand::Reg(reg.word()))
            .filter(|word| (word.half(false), word.half(true)) == (low, high)),
        (Operand::Mem(memory), _) => {
            (low.half(true) == high && memory.space == Space::Data).then_some(low)
        }
        _ => None,
    };
    let both = |low: Insn, high: Insn| {
        Some(Insn::new(Op::Mov, Size::Word, word(low.dst, high.dst)?, word(low.src, high.src)?))
    };
    for next in (at + 1..insns.len()).take(4) {
        let second = insns[next];
        let depends = second.reads().meets(first.writes()) || second.is_call();
        if let Some(merged) = both(first, second)
            .or(both(second, first))
            .filter(|_| is_byte_move(&second) && !depends)
        {
            window.block.insns[next] = merged;
            return window.remove(&[at]);
        }
        let shares_memory =
            first.memory().is_some() && (second.memory().is_some() || second.op != Op::Mov);
        if depends || second.writes().meets(first.reads() | first.writes()) || shares_memory {
            break;
        }
    }
    false
}

impl Window<'_> {
    /// Takes places in rising order, and returns true for a rule to pass on.
    fn remove(&mut self, places: &[usize]) -> bool {
        places.iter().rev().for_each(|&place| _ = self.block.insns.remove(place));
        true
    }

    /// The condition that tests the flags set at `at`, if nothing else reads them.
    fn only_reader_of_flags(&self, at: usize) -> Option<Cond> {
        let insns = &self.block.insns;
        let Some(next) = (at + 1..insns.len()).find(|&next| insns[next].touches(RegSet::FLAGS))
        else {
            return if let Exit::Branch(cond, _) = self.block.exit { Some(cond) } else { None };
        };
        match insns[next].op {
            Op::Check(cond, _) if !self.live[next].meets(RegSet::FLAGS) => Some(cond),
            Op::Set(cond) => Some(cond),
            _ => None,
        }
    }
}

/// Forms that are shorter but say less, and so would hinder the other passes.
pub fn shorten(f: &mut Function) {
    let live_in = f.live_in();
    for index in 0..f.blocks.len() {
        let mut live = f.live_at_exit(&live_in, index);
        for insn in f.blocks[index].insns.iter_mut().rev() {
            let general = |reg: Reg| RegSet::GENERAL.meets(reg);
            let before = insn.live_before(live);
            match (insn.op, insn.size, insn.dst, insn.src) {
                (Op::Mov, Size::Word, Operand::Reg(to), Operand::Reg(from))
                    if (to == Ax || from == Ax)
                        && general(to)
                        && general(from)
                        && !live.meets(from) =>
                {
                    insn.op = Op::Xchg;
                }
                (Op::Mov, Size::Byte, Operand::Reg(to), Operand::Reg(from))
                    if (to.word() == Ax) != (from.word() == Ax)
                        && to.is_high() == from.is_high()
                        && !(live - to).meets(to.word().set() | from.word()) =>
                {
                    *insn = Insn::new(Op::Xchg, Size::Word, to.word(), from.word());
                }
                (Op::Mov, Size::Word, Operand::Reg(to), zero)
                    if zero.as_number() == Some(0) && !live.meets(RegSet::FLAGS) =>
                {
                    *insn = Insn::new(Op::Alu(Alu::Xor), Size::Word, to, to);
                }
                (Op::Mov, Size::Word, Operand::Reg(to), number)
                    if let (Some(number), Some(low)) = (number.as_number(), to.half(false))
                        && !(live - low).meets(to) =>
                {
                    *insn = Insn::mov(low, Operand::number(number & 0xFF));
                }
                (Op::Inc | Op::Dec, Size::Byte, Operand::Reg(low), _)
                    if !low.is_high() && !(live - low).meets(RegSet::FLAGS | low.word()) =>
                {
                    *insn = Insn::new(insn.op, Size::Word, low.word(), Operand::None);
                }
                _ => {}
            }
            live = before;
        }
    }
}
