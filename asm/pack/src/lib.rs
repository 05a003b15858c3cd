//! Makes .COM files that unpack themselves, for floppies.
//!
//! A packed file is a header, the stream, the stub, and the image's first bytes as they are. The
//! stub moves past the image's end and unpacks from the last byte down, so the stream need not move.

#![warn(missing_docs)]

mod parse;
mod relay;
mod stream;

pub use relay::seal;

const STUB: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/stub.bin"));

const ORIGIN: usize = 0x100;
const PARAGRAPH: usize = 16;
const SECTOR: usize = 512;
const SEGMENT: usize = 0x1_0000;
const CALL_OPCODE: u8 = 0xE8;
const JUMP_OPCODE: u8 = 0xE9;
const JUMP_BYTES: usize = 3;
const HEADER_BYTES: usize = JUMP_BYTES + 4 * 2;
/// Left out of the stream, so that what is written stays above the header and what is unread.
const HEAD_BYTES: usize = 32;
/// For the stub in its shelter.
const SHELTER_BYTES: usize = (STUB.len() + HEAD_BYTES).next_multiple_of(PARAGRAPH);
/// DOS puts the stack at the end of the segment, or of the memory if that comes first.
const STACK_BYTES: usize = 256;

/// The bytes from the start of its segment that a packed image of `size` bytes needs to unpack.
pub fn memory_needed(size: usize) -> usize {
    match shelter(size) {
        SEGMENT => SEGMENT + SHELTER_BYTES,
        start => start + SHELTER_BYTES + STACK_BYTES,
    }
}

/// Where the stub runs: behind the image, or behind the stack if there is no room before that.
fn shelter(size: usize) -> usize {
    let start = (ORIGIN + size).next_multiple_of(PARAGRAPH);
    if start + SHELTER_BYTES + STACK_BYTES > SEGMENT { SEGMENT } else { start }
}

/// A file that does what `image` does; a [sealed](seal) one is sealed again. `None` if it would be
/// no smaller, if the image leaves the stack no room, or if DOS would take it for an .EXE file.
pub fn pack(image: &[u8]) -> Option<Vec<u8>> {
    if let Some((image, paragraphs)) = relay::unseal(image) {
        let to_unpack = memory_needed(image.len()).div_ceil(PARAGRAPH) as u16;
        return Some(seal(&pack(image)?, paragraphs.max(to_unpack)));
    }
    let is_exe = image.starts_with(b"MZ") || image.starts_with(b"ZM");
    if is_exe || image.len() <= HEAD_BYTES || ORIGIN + image.len() + STACK_BYTES / 2 > SEGMENT {
        return None;
    }
    let mut image = image.to_vec();
    let calls = make_calls_absolute(&mut image);
    let (head, body) = image.split_at_mut(HEAD_BYTES);
    body.reverse();
    let (mut stream, overhang) = stream::encode(body, &parse::cheapest(body));
    stream.reverse();

    let words = [
        HEADER_BYTES - JUMP_BYTES + stream.len(),
        ORIGIN + HEAD_BYTES + body.len() - 1,
        shelter(HEAD_BYTES + body.len()) / PARAGRAPH,
        memory_needed(HEAD_BYTES + body.len()) / PARAGRAPH,
        calls,
    ];
    let words = words.map(|word| (word as u16).to_le_bytes());
    let file = [&[JUMP_OPCODE], words.as_flattened(), &stream, STUB, head].concat();
    (file.len() < image.len() && HEADER_BYTES + overhang <= HEAD_BYTES).then_some(file)
}

/// A packed file, made up to whole sectors. DOS reads a last part of one by itself, which costs a
/// turn of the floppy.
pub fn fill_last_sector(mut file: Vec<u8>) -> Vec<u8> {
    let length = file.len().next_multiple_of(SECTOR);
    match relay::unseal(&file) {
        Some((image, paragraphs)) => {
            seal(&[image, &vec![0; length - file.len()]].concat(), paragraphs)
        }
        None => {
            file.resize(length, 0);
            file
        }
    }
}

/// A relay that only unpacks `data`, 16 bytes into its image, and answers with the length.
pub fn pack_data(data: &[u8]) -> Option<Vec<u8>> {
    let [low, high] = u16::try_from(data.len()).ok()?.to_le_bytes();
    // mov ax, length; clc; retf
    let mut image = vec![0xB8, low, high, 0xF8, 0xCB];
    image.resize(PARAGRAPH, 0);
    pack(&seal(&[&image, data].concat(), 0))
}

/// Makes all calls of one routine alike, and counts them. Data that looks like a call is changed
/// too, and changed back by the stub. The high byte, which more calls share, goes next to the opcode.
fn make_calls_absolute(image: &mut [u8]) -> usize {
    let (mut at, mut calls) = (0, 0);
    while let Some([opcode, low, high]) = image.get_mut(at..at + 3) {
        at += 1;
        if *opcode == CALL_OPCODE {
            let target = u16::from_le_bytes([*low, *high]).wrapping_add((ORIGIN + at) as u16);
            [*low, *high] = target.to_be_bytes();
            (at, calls) = (at + 2, calls + 1);
        }
    }
    calls
}
