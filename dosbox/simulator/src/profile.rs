//! Where a run spent its clocks, by function and by instruction.

use crate::Error;
use crate::sim::Cost;
use pilota_toolchain::{Symbol, installed};
use std::cmp::Reverse;
use std::fmt::Write;
use std::fs;
use std::ops::Range;
use std::process::Command;

const ORIGIN: usize = 0x100;

/// The costs of a run, shared out among the functions of its image.
pub struct Profile<'a> {
    costs: &'a [Cost],
    /// Dearest first.
    functions: Vec<Function<'a>>,
    total: u64,
}

struct Function<'a> {
    name: &'a str,
    /// The start of its segment. This and the addresses count from the program segment prefix.
    segment: usize,
    addresses: Range<usize>,
    clocks: u64,
}

impl<'a> Profile<'a> {
    /// `costs` come from [`Machine::costs`](crate::sim::Machine::costs).
    pub fn new(costs: &'a [Cost], symbols: &'a [Symbol]) -> Self {
        Self::of_segments(costs, &[(0, symbols)])
    }

    /// Each segment is its distance from the program segment prefix, and its functions.
    pub(crate) fn of_segments(costs: &'a [Cost], segments: &[(usize, &'a [Symbol])]) -> Self {
        let placed = segments.iter().flat_map(|&(segment, symbols)| {
            symbols.iter().map(move |symbol| (segment + usize::from(symbol.address), symbol))
        });
        let mut symbols: Vec<(usize, &Symbol)> = placed.collect();
        symbols.sort_by_key(|symbol| symbol.0);
        let last_run = costs.iter().rposition(|cost| cost.count > 0).map_or(0, |last| last + 1);
        let mut functions = Vec::new();
        for (i, &(start, symbol)) in symbols.iter().enumerate() {
            let own_end = last_run.max(start + usize::from(symbol.size));
            let addresses = start..symbols.get(i + 1).map_or(own_end, |next| next.0);
            let clocks = total(costs.get(addresses.clone()).unwrap_or_default());
            if clocks > 0 {
                let segment = start - usize::from(symbol.address);
                functions.push(Function { name: &symbol.name, segment, addresses, clocks });
            }
        }
        functions.sort_by_key(|function| Reverse(function.clocks));
        Self { costs, functions, total: total(costs) }
    }

    /// The name and own clocks of each function that ran, dearest first.
    pub fn functions(&self) -> impl Iterator<Item = (&'a str, u64)> {
        self.functions.iter().map(|function| (function.name, function.clocks))
    }

    /// A table of the `limit` dearest functions. Their steps are what an emulator's clock counts.
    pub fn table(&self, limit: usize) -> String {
        let mut table = String::from(" share       clocks     steps   entries  bytes  function\n");
        for Function { name, addresses, clocks, .. } in self.functions.iter().take(limit) {
            let (share, entries) = (self.share(*clocks), self.costs[addresses.start].count);
            let bytes = addresses.len();
            let own = self.costs.iter().take(addresses.end).skip(addresses.start);
            let steps: u64 = own.map(|cost| cost.count).sum();
            table += &format!("{share:5.1}% {clocks:12} {steps:9} {entries:9} {bytes:6}  {name}\n");
        }
        table
    }

    /// The instructions, with their costs, of each function whose name contains `part`.
    /// NASM's `ndisasm` disassembles them from `image`, which starts at offset 100h.
    pub fn listing(&self, image: &[u8], part: &str) -> Result<String, Error> {
        let mut listing = String::new();
        let file = tempfile::NamedTempFile::new()?;
        let program = installed("ndisasm").next().unwrap_or("ndisasm".into());
        for Function { name, segment, addresses, .. } in &self.functions {
            if !name.contains(part) {
                continue;
            }
            let code = image.iter().skip(addresses.start.saturating_sub(ORIGIN));
            fs::write(&file, code.take(addresses.len()).copied().collect::<Vec<u8>>())?;
            let mut ndisasm = Command::new(&program);
            ndisasm.arg(format!("-o{}", addresses.start - segment)).arg(file.path());
            let run = ndisasm.output().map_err(|error| format!("cannot run ndisasm: {error}"))?;
            if !run.status.success() {
                return Err(String::from_utf8_lossy(&run.stderr).into_owned().into());
            }
            writeln!(listing, "\n{name}\n share      runs clocks  address")?;
            for line in String::from_utf8_lossy(&run.stdout).lines() {
                self.annotate(line, *segment, &mut listing)?;
            }
        }
        Ok(listing)
    }

    fn annotate(&self, line: &str, segment: usize, listing: &mut String) -> std::fmt::Result {
        let mut words = line.split_whitespace();
        let Some(Ok(address)) = words.next().map(|word| usize::from_str_radix(word, 16)) else {
            return Ok(());
        };
        let Cost { count, clocks } = self.costs.get(segment + address).copied().unwrap_or_default();
        match clocks.checked_div(count) {
            Some(each) => write!(listing, "{:5.1}% {count:9} {each:6}", self.share(clocks))?,
            None => write!(listing, "{:23}", "")?,
        }
        writeln!(listing, "  {address:04x}  {}", words.skip(1).collect::<Vec<_>>().join(" "))
    }

    fn share(&self, clocks: u64) -> f64 {
        100.0 * clocks as f64 / self.total as f64
    }
}

fn total(costs: &[Cost]) -> u64 {
    costs.iter().map(|cost| cost.clocks).sum()
}
