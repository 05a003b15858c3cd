//! How often a program's functions were called and their branches taken, and the file that keeps that.
//!
//! After its first line the file has one for each function: its path, its shape and its counts,
//! parted by tabs.

use std::fmt;
use std::str::FromStr;

const HEADING: &str = "Pilota profile 1";

/// What was counted in one function.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Counts {
    pub path: String,
    /// A hash of its branches, which tells whether the counts still fit them.
    pub shape: u32,
    /// The calls, and then the runs of each edge of each branch.
    pub runs: Vec<u64>,
}

impl Counts {
    fn total(&self) -> u64 {
        self.runs.iter().fold(0, |sum, &runs| sum.saturating_add(runs))
    }
}

/// The counts of some runs of a program.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile(pub(crate) Vec<Counts>);

impl Profile {
    /// Probes write to the ports from here up, one each, in the order of their counts.
    pub const FIRST_PORT: u16 = 0x8000;

    pub(crate) fn total(&self) -> u64 {
        self.0.iter().fold(0, |sum, counts| sum.saturating_add(counts.total()))
    }

    /// Adds a run of a program with `probes`, given the writes to each port from the first.
    /// What the program no longer has is dropped, and so are functions that hardly ran.
    pub fn add_run(&mut self, probes: &Self, writes: &[u64]) {
        const LEAST_SHARE: u64 = 5000;
        let mut writes = writes.iter().copied().chain(std::iter::repeat(0));
        let fresh = probes.0.iter().map(|counts| Counts {
            runs: writes.by_ref().take(counts.runs.len()).collect(),
            ..counts.clone()
        });
        let key = |counts: &Counts| (counts.path.clone(), counts.shape, counts.runs.len());
        self.0.retain(|counts| probes.0.iter().any(|probed| key(probed) == key(counts)));
        self.0.extend(fresh);
        self.0.sort_by_cached_key(key);
        // The copies of a generic function share a path.
        self.0.dedup_by(|later, first| {
            let is_same = key(later) == key(first);
            let sums = first.runs.iter_mut().zip(&later.runs).filter(|_| is_same);
            sums.for_each(|(sum, &more)| *sum = sum.saturating_add(more));
            is_same
        });
        let least = self.total() / LEAST_SHARE;
        self.0.retain(|counts| counts.total() > least);
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{HEADING}")?;
        self.0.iter().try_for_each(|Counts { path, shape, runs }| {
            let runs: Vec<String> = runs.iter().map(u64::to_string).collect();
            writeln!(out, "{path}\t{shape:08x}\t{}", runs.join(" "))
        })
    }
}

impl FromStr for Profile {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let lines = text.trim_start_matches('\u{FEFF}').lines().map(str::trim);
        let mut lines = (1..).zip(lines).filter(|(_, line)| !line.is_empty());
        if lines.next().is_none_or(|(_, first)| first != HEADING) {
            return Err(format!("it does not begin with `{HEADING}`"));
        }
        let read = |(number, line)| {
            counts(line).ok_or_else(|| format!("line {number} is not a path, a shape and counts"))
        };
        lines.map(read).collect::<Result<_, _>>().map(Self)
    }
}

fn counts(line: &str) -> Option<Counts> {
    let &[path, shape, runs] = &line.split('\t').collect::<Vec<_>>()[..] else { return None };
    let runs = runs.split(' ').map(|runs| runs.parse().ok()).collect::<Option<_>>()?;
    Some(Counts { path: path.into(), shape: u32::from_str_radix(shape, 16).ok()?, runs })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(lines: &str) -> Profile {
        format!("{HEADING}\n{lines}").parse().unwrap()
    }

    #[test]
    fn runs_add_up_and_what_has_changed_is_dropped() {
        let probes = read("f\t1\t0 0 0\nidle\t2\t0\nf\t1\t0 0 0\ng\t3\t0\n");
        let mut profile = read("f\t1\t10 20 30\ng\t4\t99\n");
        profile.add_run(&probes, &[1, 2, 3, 0, 100, 200, 300, 7]);
        assert_eq!(profile, read("f\t1\t111 222 333\ng\t3\t7\n"));
    }

    #[test]
    fn a_file_reads_back_as_editors_save_it() {
        let profile = read("<a as b>::c\t00c0ffee\t1 2 3\n");
        let saved = format!("\u{FEFF}{}\r\n", profile.to_string().replace('\n', " \r\n"));
        assert_eq!(saved.parse(), Ok(profile));
    }

    #[test]
    fn any_damage_is_named_or_leaves_a_profile() {
        let text = read("a::b\t1f\t10 200\nc\t2\t3\n").to_string();
        let mut refusals = 0;
        for (place, stray) in
            (0..text.len()).flat_map(|at| ["\t", "\n", "x", "-", ""].map(|it| (at, it)))
        {
            match [&text[..place], stray, &text[place + 1..]].concat().parse::<Profile>() {
                Ok(profile) => assert_eq!(profile.to_string().parse(), Ok(profile)),
                Err(why) => refusals += usize::from(why.contains("line ") || why.contains(HEADING)),
            }
        }
        assert!(refusals > 100, "{refusals}");
    }
}
