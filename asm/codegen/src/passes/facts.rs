//! What the branches and checks on the way to an instruction have established.

use crate::collections::Map;
use crate::graph::Graph;
use crate::ir::{Binary, ExitKind, Function, Op, Predicate, Value, mask};

/// The most facts of one value that are looked at: the latest.
const MOST_RECALLED: usize = 12;
const DEPTH: u32 = 4;

/// `left predicate right`
#[derive(Clone, Copy)]
pub struct Fact {
    pub predicate: Predicate,
    pub left: Value,
    pub right: Value,
}

impl Fact {
    /// What it says that a byte is, or is not, zero.
    pub fn of(f: &mut Function, test: Value, is_set: bool) -> Self {
        let (predicate, left, right) = match (f[test].op, &f[test].args[..]) {
            (Op::Compare(predicate), &[left, right]) => (predicate, left, right),
            _ => (Predicate::Ne, test, f.int(0, 8)),
        };
        Self { predicate: if is_set { predicate } else { predicate.negated() }, left, right }
    }

    /// What holds once a block has been left by the edge in this place.
    pub fn on_edge(f: &mut Function, block: usize, place: usize) -> Option<Self> {
        let exit = &f.blocks[block].exit;
        let test = exit.args.first().copied().filter(|_| exit.kind == ExitKind::Branch)?;
        Some(Self::of(f, test, place == 0))
    }

    fn swapped(self) -> Self {
        Self { predicate: self.predicate.swapped(), left: self.right, right: self.left }
    }

    /// Whether `other` holds, if that follows from this.
    pub fn decides(self, f: &Function, other: Self) -> Option<bool> {
        let own = if self.left == other.left { self } else { self.swapped() };
        if own.left != other.left {
            return None;
        }
        if let (Predicate::Eq, Some(known), Some(limit)) =
            (own.predicate, f.number(own.right), f.number(other.right))
        {
            return Some(other.predicate.holds(known, limit, f[own.left].bits));
        }
        let implies = |wanted: Predicate| own.right == other.right && own.predicate.implies(wanted);
        [true, false]
            .into_iter()
            .zip([other.predicate, other.predicate.negated()])
            .find(|it| implies(it.1))
            .map(|it| it.0)
    }
}

/// Gathers facts while blocks are visited in order, dominators first.
pub struct Facts<'a> {
    graph: &'a Graph,
    /// By the value on the left, each with the block from which it holds.
    known: Map<Value, Vec<(usize, Fact)>>,
    block: usize,
}

impl<'a> Facts<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        Self { graph, known: Map::default(), block: 0 }
    }

    pub fn enter(&mut self, f: &mut Function, block: usize) {
        self.block = block;
        if let [from] = self.graph.predecessors[block][..]
            && let Some(place) = self.graph.successors[from].iter().position(|&to| to == block)
            && let Some(fact) = Fact::on_edge(f, from, place)
        {
            self.learn(f, fact);
        }
    }

    pub fn learn(&mut self, f: &Function, fact: Fact) {
        let fact = Fact { left: f.resolve(fact.left), right: f.resolve(fact.right), ..fact };
        for fact in [fact, fact.swapped()].into_iter().filter(|fact| !f.is_constant(fact.left)) {
            self.known.entry(fact.left).or_default().push((self.block, fact));
        }
    }

    fn about(&self, value: Value) -> impl Iterator<Item = Fact> {
        let latest = self.known.get(&value).into_iter().flatten().rev().take(MOST_RECALLED);
        latest.filter(|(from, _)| self.graph.dominates(*from, self.block)).map(|&(_, fact)| fact)
    }

    /// Whether a fact holds here, if that is known.
    pub fn decide(&self, f: &Function, wanted: Fact) -> Option<bool> {
        self.about(wanted.left).find_map(|fact| fact.decides(f, wanted)).or_else(|| {
            let limit = f.number(wanted.right).filter(|_| !wanted.predicate.is_signed())?;
            let most = self.most(f, wanted.left);
            let [low, high] = [0, most].map(|end| wanted.predicate.holds(end, limit, 128));
            (low == high && (limit > most || !wanted.predicate.is_equality())).then_some(low)
        })
    }

    /// The highest that a value can be here, taken as unsigned.
    pub fn most(&self, f: &Function, value: Value) -> u128 {
        self.most_within(f, value, DEPTH)
    }

    fn most_within(&self, f: &Function, value: Value, depth: u32) -> u128 {
        let (inst, by_bits) = (&f[value], f.ceiling(value));
        if depth == 0 || inst.bits > 32 || f.is_constant(value) {
            return by_bits;
        }
        let most = |value: Value| self.most_within(f, value, depth - 1);
        let arg = |place: usize| most(inst.args[place]);
        let by_operands = match inst.op {
            Op::Zext | Op::Trunc => arg(0),
            Op::Pair => arg(0) + (arg(1) << 8),
            Op::Binary(Binary::Add) => arg(0) + arg(1),
            Op::Binary(Binary::Mul) => arg(0) * arg(1),
            Op::Binary(Binary::And) => arg(0).min(arg(1)),
            Op::Binary(Binary::Shl) => arg(0) << arg(1).min(32),
            Op::Binary(Binary::Shr) => arg(0) >> f.number(inst.args[1]).unwrap_or(0).min(32),
            _ => mask(inst.bits),
        };
        let by_facts = self.about(value).filter_map(|fact| match fact.predicate {
            Predicate::Ult => Some(most(fact.right).saturating_sub(1)),
            Predicate::Ule | Predicate::Eq => Some(most(fact.right)),
            _ => None,
        });
        by_facts.fold(by_bits.min(by_operands), u128::min)
    }
}
