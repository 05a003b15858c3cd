//! Orders the clusters of a 360 KB floppy so that a long file takes a quarter less time to read.
//!
//! While the heads step to the next cylinder its first sector passes, and the drive waits nearly a
//! whole turn for it. So each cylinder is filled from one cluster further round than the last.

use crate::fat;

const CLUSTER_BYTES: usize = 1024;
const FIRST_CLUSTER: usize = 2;
const CLUSTERS_PER_CYLINDER: usize = 9;
/// From here on a table's entry ends a chain.
const LAST_IN_CHAIN: usize = 0xFF8;
/// Where a directory's entry has the file's first cluster.
const START: usize = 26;

/// Rearranges a floppy that has no folders.
pub fn rearrange(floppy: &mut [u8]) {
    let [table, root, data] = fat::areas(floppy);
    let clusters = FIRST_CLUSTER..FIRST_CLUSTER + (floppy.len() - data) / CLUSTER_BYTES;
    let moved = |cluster: usize| {
        let place = data / CLUSTER_BYTES + cluster - FIRST_CLUSTER;
        let (cylinder, within) = (place / CLUSTERS_PER_CYLINDER, place % CLUSTERS_PER_CYLINDER);
        cluster + (within + cylinder) % CLUSTERS_PER_CYLINDER - within
    };
    let follow = |link: usize| {
        if (FIRST_CLUSTER..LAST_IN_CHAIN).contains(&link) { moved(link) } else { link }
    };
    let place = |cluster: usize| data + (cluster - FIRST_CLUSTER) * CLUSTER_BYTES;
    let old = floppy.to_vec();
    for cluster in clusters {
        let new = moved(cluster);
        floppy[place(new)..][..CLUSTER_BYTES]
            .copy_from_slice(&old[place(cluster)..][..CLUSTER_BYTES]);
        set_link(&mut floppy[table..], new, follow(link(&old[table..], cluster)));
    }
    floppy.copy_within(table..table.midpoint(root), table.midpoint(root));
    for entry in fat::root_entries(floppy) {
        let start = follow(fat::number(entry, START, 2)) as u16;
        entry[START..][..2].copy_from_slice(&start.to_le_bytes());
    }
}

/// The table has twelve bits for each cluster.
fn link(table: &[u8], cluster: usize) -> usize {
    fat::number(table, cluster * 3 / 2, 2) >> (cluster % 2 * 4) & 0xFFF
}

fn set_link(table: &mut [u8], cluster: usize, link: usize) {
    let (at, shift) = (cluster * 3 / 2, cluster % 2 * 4);
    let word = fat::number(table, at, 2) & !(0xFFF << shift) | link << shift;
    table[at..][..2].copy_from_slice(&(word as u16).to_le_bytes());
}
