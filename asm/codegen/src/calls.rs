//! Who may call whom. Functions are numbered as in [`Module::functions`].

use crate::collections::{BitSet, Map};
use crate::graph::post_order;
use crate::ir::{Function, Op, Value, words};
use crate::module::Module;
use crate::symbol::{Symbol, SymbolId};

pub struct CallGraph {
    /// A call through a pointer may reach any function of its arity whose address is taken.
    pub callees: Vec<Vec<usize>>,
    /// Those called by name.
    pub direct_callees: Vec<Vec<usize>>,
    /// All that each function may lead to.
    pub reaches: Vec<BitSet>,
    /// Every function that can run.
    pub callees_first: Vec<usize>,
    /// Those called from places that cannot be seen: through a pointer, or by the shim.
    pub escaping: BitSet,
    pub entry: Option<usize>,
    pub call_sites: Vec<u32>,
    /// The words of arguments that each takes.
    pub arity: Vec<usize>,
}

fn arity(f: &Function, values: &[Value]) -> usize {
    values.iter().map(|&value| words(f[value].bits)).sum()
}

/// The symbols that a function mentions other than by calling them.
fn addresses_taken(f: &Function) -> impl Iterator<Item = SymbolId> {
    let in_insts = f
        .insts()
        .flat_map(|inst| f[inst].args.iter().skip(usize::from(f[inst].op == Op::Call)).copied());
    let values = in_insts.chain(f.blocks.iter().flat_map(|block| block.exit.uses()));
    values.filter_map(
        |value| if let Op::Address(symbol, _) = f[value].op { Some(symbol) } else { None },
    )
}

impl CallGraph {
    pub fn new(module: &Module, entry: &str) -> Self {
        let functions = &module.functions;
        let index_of: Map<SymbolId, usize> =
            functions.iter().enumerate().map(|(index, f)| (f.symbol, index)).collect();
        let exported = |&index: &usize| module.symbol(functions[index].symbol).exported;
        let roots: Vec<usize> = (0..functions.len()).filter(exported).collect();
        let entry = roots
            .iter()
            .copied()
            .find(|&index| module.symbol(functions[index].symbol).label[1..] == *entry);

        let data = module.symbols.iter().filter_map(Symbol::data);
        let in_data = data.flat_map(|data| &data.pointers).map(|pointer| pointer.1);
        let taken = functions
            .iter()
            .flat_map(addresses_taken)
            .chain(in_data)
            .filter_map(|symbol| index_of.get(&symbol).copied());
        let escaping: BitSet =
            taken.chain(roots.iter().copied().filter(|&root| Some(root) != entry)).collect();

        let arities: Vec<usize> = functions.iter().map(|f| arity(f, &f.blocks[0].params)).collect();
        let (mut callees, mut call_sites) =
            (vec![Vec::new(); functions.len()], vec![0; functions.len()]);
        let mut direct_callees = callees.clone();
        for (caller, f) in functions.iter().enumerate() {
            for call in f.insts().filter(|&inst| f[inst].op == Op::Call) {
                let Some(symbol) = f.callee(call) else {
                    callees[caller].extend(
                        escaping
                            .iter()
                            .filter(|&callee| arities[callee] == arity(f, &f[call].args[1..])),
                    );
                    continue;
                };
                if let Some(&callee) = index_of.get(&symbol) {
                    callees[caller].push(callee);
                    direct_callees[caller].push(callee);
                    call_sites[callee] += 1;
                }
            }
            callees[caller].sort_unstable();
            callees[caller].dedup();
        }
        let reaches = callees
            .iter()
            .map(|direct| post_order(&callees, direct.clone()).into_iter().collect())
            .collect();
        let callees_first = post_order(&callees, entry.into_iter().chain(escaping.iter()));
        Self {
            callees,
            direct_callees,
            reaches,
            callees_first,
            escaping,
            entry,
            call_sites,
            arity: arities,
        }
    }

    pub fn is_recursive(&self, function: usize) -> bool {
        self.reaches[function].contains(function)
    }

    /// Whether each of the two may call the other.
    pub fn in_one_cycle(&self, a: usize, b: usize) -> bool {
        self.reaches[a].contains(b) && self.reaches[b].contains(a)
    }

    /// Whether every call of the function is a direct one in this module.
    pub fn is_private(&self, function: usize) -> bool {
        !self.escaping.contains(function) && self.entry != Some(function)
    }
}
