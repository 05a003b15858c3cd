//! The child's environment: a copy of ours, with changes.

use super::packer::Packer;
use crate::base::parse;
use crate::dos::sys::pc::call::{far_read_u8, far_read_u16};
use crate::dos::sys::pc::process::environment_segment;

/// The size of the memory block at `segment`, or 0 for none.
#[inline(never)]
pub(super) fn block_paragraphs(segment: u16) -> u16 {
    // SAFETY: the size is in the memory control block, one paragraph down.
    if segment == 0 { 0 } else { unsafe { far_read_u16(segment - 1, 3) } }
}

/// The most that [`pack`] writes, without a new PATH.
#[inline(never)]
pub(super) fn paragraphs(changes: &[&[u8]]) -> u16 {
    let ours = block_paragraphs(environment_segment());
    let bytes =
        changes.iter().fold(0, |sum: u16, change| sum.saturating_add(change.len() as u16 + 1));
    ours + bytes / 16 + 2
}

/// # Safety
/// [`paragraphs`] paragraphs at `segment` must be ours, and room for the new PATH.
pub(super) unsafe fn pack(path: &[u8], changes: &[&[u8]], segment: u16) {
    // SAFETY: passed on to the caller.
    let mut packer = unsafe { Packer::new(segment, 0) };
    let ours = environment_segment();
    // SAFETY: reading conventional memory has no effect.
    let read = |at: u16| unsafe { far_read_u8(ours, at) };
    let mut at = 0;
    while ours != 0 && read(at) != 0 {
        let is_changed = |change: &&[u8]| {
            let mut name = name(change).chain([b'=']).zip(at..);
            name.all(|(letter, at)| letter == read(at))
        };
        let is_changed = [&[path], changes].iter().any(|list| list.iter().any(is_changed));
        loop {
            let byte = read(at);
            at += 1;
            if !is_changed {
                packer.push(byte);
            }
            if byte == 0 {
                break;
            }
        }
    }
    if !path.is_empty() {
        packer.add(path);
        packer.push(0);
    }
    for change in changes {
        let value = change.get(name(change).count()..).unwrap_or_default();
        let is_overridden =
            !path.is_empty() && parse::same(&change[..change.len() - value.len()], b"PATH");
        if value.len() > 1 && change.iter().all(|&byte| byte != 0) && !is_overridden {
            name(change).for_each(|letter| _ = packer.push(letter));
            packer.add(value);
            packer.push(0);
        }
    }
    // An empty environment needs both.
    packer.add(&[0, 0]);
}

fn name(change: &[u8]) -> impl Iterator<Item = u8> {
    change.iter().take_while(|&&byte| byte != b'=').map(u8::to_ascii_uppercase)
}
