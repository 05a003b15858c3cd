//! Joins functions into groups that each fit a segment: first along the busiest calls, as Pettis
//! and Hansen order procedures, and then wherever there is room.

use crate::collections::{BitSet, leader};
use std::cmp::Reverse;

/// Functions that will share a part. The sets hold symbols.
#[derive(Clone, Default)]
pub struct Group {
    pub members: BitSet,
    /// What the members call by name.
    pub callees: BitSet,
    pub bytes: u32,
    pub in_root: bool,
}

impl Group {
    fn joined(&self, other: &Self) -> Self {
        let mut both = self.clone();
        both.members.add(&other.members);
        both.callees.add(&other.callees);
        both.bytes += other.bytes;
        both.in_root |= other.in_root;
        both
    }

    /// With a stub or a copy for each callee outside it.
    fn whole_bytes(&self, stand_in_bytes: &[u32]) -> u32 {
        let outside = self.callees.iter().filter(|&callee| !self.members.contains(callee));
        self.bytes + outside.map(|callee| stand_in_bytes[callee]).sum::<u32>()
    }
}

/// The root's group comes first. `links` are pairs of places in `groups`, busiest first, and `room`
/// has the bytes of the root and of any other part.
pub fn form(
    groups: Vec<Group>,
    links: &[[usize; 2]],
    stand_in_bytes: &[u32],
    room: [u32; 2],
) -> Vec<Group> {
    let fits =
        |group: &Group| group.whole_bytes(stand_in_bytes) <= room[usize::from(!group.in_root)];
    let mut forest = Forest { parents: (0..groups.len()).collect(), groups };
    let pinned: Vec<usize> =
        (0..forest.groups.len()).filter(|&at| forest.groups[at].in_root).collect();
    pinned.windows(2).for_each(|pair| forest.join_if([pair[0], pair[1]], |_| true));
    links.iter().for_each(|&link| forest.join_if(link, fits));

    let mut loose = forest.into_groups();
    loose.sort_by_key(|group| Reverse((group.in_root, group.bytes)));
    let mut packed: Vec<Group> = Vec::new();
    for group in loose {
        match packed.iter_mut().find(|part| fits(&part.joined(&group))) {
            Some(part) => *part = part.joined(&group),
            None => packed.push(group),
        }
    }
    packed
}

/// Disjoint sets. A set's group is at the place that is its own parent.
struct Forest {
    parents: Vec<usize>,
    groups: Vec<Group>,
}

impl Forest {
    fn join_if(&mut self, pair: [usize; 2], is_allowed: impl Fn(&Group) -> bool) {
        let [a, b] = pair.map(|at| leader(&mut self.parents, at));
        let both = (a != b).then(|| self.groups[a].joined(&self.groups[b]));
        if let Some(both) = both.filter(is_allowed) {
            (self.groups[a], self.parents[b]) = (both, a);
        }
    }

    fn into_groups(self) -> Vec<Group> {
        let leaders = self.groups.into_iter().enumerate().filter(|&(at, _)| self.parents[at] == at);
        leaders.map(|(_, group)| group).collect()
    }
}
