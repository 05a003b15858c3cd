//! How much stack each function and each call path takes, and where fixed frames can overlap.

use crate::calls::CallGraph;
use crate::graph::post_order;
use std::fmt;

/// For each function, the heaviest path from it down. A cycle counts once, with all its members.
pub fn heaviest_paths(calls: &CallGraph, weight: impl Fn(usize) -> u32) -> Vec<u32> {
    let mut order = calls.callees_first.clone();
    // A function reaches more than any callee outside its own cycle does.
    order.sort_by_cached_key(|&function| {
        calls.reaches[function].iter().count() + usize::from(!calls.is_recursive(function))
    });
    let mut heaviest = vec![0; calls.callees.len()];
    for function in order {
        let (cycle, below): (Vec<usize>, Vec<usize>) =
            calls.reaches[function].iter().partition(|&other| calls.in_one_cycle(function, other));
        let own =
            if cycle.is_empty() { weight(function) } else { cycle.into_iter().map(&weight).sum() };
        heaviest[function] =
            own + below.into_iter().map(|callee| heaviest[callee]).max().unwrap_or(0);
    }
    heaviest
}

struct Row {
    name: String,
    own: u32,
    deepest: u32,
    recursive: bool,
}

/// The stack use of a program's Rust code. Printed, it is a table by function.
pub struct StackUse {
    calls: CallGraph,
    handlers: Vec<usize>,
    rows: Vec<Row>,
}

impl StackUse {
    pub(crate) fn new(
        calls: CallGraph,
        handlers: Vec<usize>,
        names: Vec<String>,
        own: &[u32],
    ) -> Self {
        let deepest = heaviest_paths(&calls, |function| own[function]);
        let calls_itself = |function: usize| {
            post_order(&calls.direct_callees, calls.direct_callees[function].clone())
                .contains(&function)
        };
        let row = |(function, name)| Row {
            name,
            own: own[function],
            deepest: deepest[function],
            recursive: calls_itself(function),
        };
        Self { rows: names.into_iter().enumerate().map(row).collect(), calls, handlers }
    }

    /// The path of every function that can run.
    pub fn functions(&self) -> impl Iterator<Item = &str> {
        self.calls.callees_first.iter().map(|&function| self.rows[function].name.as_str())
    }

    /// The heaviest path that takes no guess, with each function's bytes: nothing recurses, and a
    /// call through a pointer goes to the lightest function that it can.
    pub fn certain_path(&self) -> Vec<(&str, u32)> {
        let calls = &self.calls;
        let bytes = |path: &&Vec<(&str, u32)>| path.iter().map(|step| step.1).sum::<u32>();
        let order = post_order(&calls.direct_callees, calls.callees_first.clone());
        let mut paths = vec![Vec::new(); self.rows.len()];
        // The first round follows names alone. The second can then weigh where a pointer leads.
        for _ in 0..2 {
            let earlier = std::mem::replace(&mut paths, vec![Vec::new(); self.rows.len()]);
            for &function in &order {
                let (all, named) = (&calls.callees[function], &calls.direct_callees[function]);
                let uses_pointer = all.iter().any(|callee| !named.contains(callee));
                let targets = all.iter().filter(|&&callee| calls.escaping.contains(callee));
                let lightest = targets.map(|&callee| &earlier[callee]).min_by_key(bytes);
                let lightest = lightest.filter(|_| uses_pointer && !calls.is_recursive(function));
                let below = named.iter().map(|&callee| &paths[callee]).chain(lightest);
                let mut path = below.max_by_key(bytes).cloned().unwrap_or_default();
                path.push((self.rows[function].name.as_str(), self.rows[function].own));
                paths[function] = path;
            }
        }
        paths.iter().max_by_key(bytes).cloned().unwrap_or_default()
    }

    /// The most bytes needed if no function is active more than `levels` times at once. Recursion
    /// through function pointers alone is taken to go round once.
    pub fn needed(&self, levels: u32) -> u32 {
        self.needed_by_name(|_| levels)
    }

    /// The same with levels for each function, by its path.
    pub fn needed_by_name(&self, levels: impl Fn(&str) -> u32) -> u32 {
        self.deepest(levels).into_iter().max().unwrap_or(0)
    }

    /// The same for the stack of the interrupt handlers, if there are any.
    pub fn needed_by_handlers(&self, levels: u32) -> Option<u32> {
        let deepest = self.deepest(|_| levels);
        self.handlers.iter().map(|&handler| deepest[handler]).max()
    }

    fn deepest(&self, levels: impl Fn(&str) -> u32) -> Vec<u32> {
        let weight = |function: usize| {
            let row = &self.rows[function];
            row.own * if row.recursive { levels(&row.name).max(1) } else { 1 }
        };
        heaviest_paths(&self.calls, weight)
    }
}

impl fmt::Display for StackUse {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (once, per_level) =
            (self.needed(1), self.needed(1001).saturating_sub(self.needed(1)).div_ceil(1000));
        writeln!(
            out,
            "Stack: {once} bytes on the deepest path, and about {per_level} more for each level of recursion."
        )?;
        writeln!(out, "  own  with callees  function")?;
        let mut rows: Vec<&Row> =
            self.calls.callees_first.iter().map(|&function| &self.rows[function]).collect();
        rows.sort_by_key(|row| std::cmp::Reverse(row.deepest));
        for row in rows {
            writeln!(
                out,
                "{:5} {:13}  {}{}",
                row.own,
                row.deepest,
                row.name,
                if row.recursive { " (recursive)" } else { "" }
            )?;
        }
        Ok(())
    }
}
