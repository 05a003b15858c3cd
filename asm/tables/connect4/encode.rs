//! Writes the trees in the book's format.

use crate::growth::Entry;
use pilota_programs::games::checksum::Checksum;
use pilota_programs::games::connect4::standard::Value;
use pilota_programs::games::connect4::standard::book_format::{
    self as format, BLOCK_BYTES, FIRST_RESULTS, HAS_CHILDREN, HEADER_BYTES, IS_LAST, LENGTH_MARK,
    SIGNATURE,
};

/// Fewer bytes than this are passed over one by one.
const WORTH_A_LENGTH: usize = 64;

/// The whole file. Its words are cut short if it is longer than they can say.
pub fn file(red: &[Entry], yellow: &[Entry]) -> Vec<u8> {
    let mut bytes = vec![0; HEADER_BYTES.into()];
    bytes.extend(tree(red, FIRST_RESULTS[0]));
    let yellow_start = bytes.len() as u16;
    bytes.extend(tree(yellow, FIRST_RESULTS[1]));
    let mut sum = Checksum([0, 0]);
    sum.add(&yellow_start.to_le_bytes());
    for (number, block) in bytes.chunks(BLOCK_BYTES).enumerate() {
        sum.add(&block[if number == 0 { HEADER_BYTES.into() } else { 0 }..]);
    }
    let words = [bytes.len() as u16, yellow_start, sum.0[0], sum.0[1]].map(u16::to_le_bytes);
    bytes.splice(..usize::from(HEADER_BYTES), [SIGNATURE, words.as_flattened()].concat());
    bytes
}

fn tree(entries: &[Entry], result: Value) -> Vec<u8> {
    let (mut roots, mut children) = (Vec::new(), vec![Vec::new(); entries.len()]);
    for (index, entry) in entries.iter().enumerate() {
        entry.parent.map_or(&mut roots, |parent| &mut children[parent]).push(index);
    }
    siblings(entries, &children, &roots, result)
}

fn siblings(
    entries: &[Entry],
    children: &[Vec<usize>],
    list: &[usize],
    inherited: Value,
) -> Vec<u8> {
    let mut bytes = Vec::new();
    for &index in list {
        let Entry { reply, answer, result, .. } = entries[index];
        let below = siblings(entries, children, &children[index], result);
        if below.len() >= WORTH_A_LENGTH {
            bytes.push(LENGTH_MARK);
            bytes.extend((below.len() as u16).to_le_bytes());
        }
        if result != inherited {
            bytes.push(format::result_mark(result));
        }
        let has_children = if below.is_empty() { 0 } else { HAS_CHILDREN };
        let is_last = if list.last() == Some(&index) { IS_LAST } else { 0 };
        bytes.push(format::entry(reply, answer) | has_children | is_last);
        bytes.extend(below);
    }
    bytes
}
