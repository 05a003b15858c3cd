//! Packing what DOS needs behind the stub of `asm/shim/spawn.asm`, and starting it.

use super::command_line::CommandLine;
use super::packer::Packer;
use super::{Command, Exit, Manner, Swap, swap_file, variables};
use crate::dos::call::{code_segment, dos_call, dos_call_indexed, offset};
use crate::dos::far::{BLOCKS, Block};
use crate::dos::{Error, Path, Result};

// The shim has the same values.
const WORKSPACE_PARAGRAPHS: u16 = 0xA0;
const NOT_SAVED: u8 = 0xFF;

/// The places to swap to, in the order of the shim's table.
#[derive(Clone, Copy)]
#[repr(u8)]
enum Store {
    Ems,
    Xms,
    Disk,
    None,
}

/// The drive and the name: all that a file control block holds before it is opened.
const FCB_BYTES: usize = 12;

unsafe extern "C" {
    fn spawn_allocate(extra_paragraphs: u16, floor: u16) -> u16;
    fn spawn_prepare(segment: u16, store: Store, blocks: *mut [Block; 16]) -> u16;
    fn spawn_launch(segment: u16, name: u16, parameters: u16, end: u16) -> u8;
}

/// Tries each store in turn, and at last runs the child without swapping.
pub(super) fn run(command: &Command, line: &CommandLine, files: &[Path; 2]) -> Result<Exit> {
    const ORDER: [Store; 5] = [Store::Ems, Store::Xms, Store::Disk, Store::Disk, Store::None];

    // A swap frees the workspace before DOS has copied the environment. A gap of the same size
    // keeps DOS's copy from landing on ours.
    let room = variables::paragraphs(command.variables);
    // SAFETY: the shim only allocates.
    let segment = unsafe { spawn_allocate(2 * room, if command.above_64k { 0x1000 } else { 0 }) };
    if segment == 0 {
        return Err(Error::OUT_OF_MEMORY);
    }
    let environment = segment + WORKSPACE_PARAGRAPHS + room;
    // SAFETY: `room` paragraphs are ours there.
    unsafe { variables::pack(command.variables, environment) };

    let mut attempt = if command.swap == Swap::No { ORDER.len() - 1 } else { 0 };
    loop {
        let store = ORDER.get(attempt).copied().unwrap_or(Store::None);
        let file = files.get(attempt.wrapping_sub(2));
        attempt += 1;
        if file.is_some_and(|file| !swap_file::create(file)) {
            continue;
        }
        // SAFETY: the workspace has room for two paths, a tail and the rest. Nothing keeps a
        // segment across the launch, which may move the program and its far blocks.
        let status = unsafe {
            let at = spawn_prepare(segment, store, &raw mut BLOCKS);
            if at == 0 {
                continue;
            }
            let mut packer = Packer::new(segment, at);
            if let Some(file) = file {
                packer.add(file);
                packer.push(0);
            }
            start(&mut packer, line, environment)
        };
        match status {
            0 => return Ok(read_exit()),
            NOT_SAVED => {}
            error => return Err(Error(error)),
        }
    }
}

/// Packs everything at its real length, since the child pays for each byte.
unsafe fn start(packer: &mut Packer, line: &CommandLine, environment: u16) -> u8 {
    let name = packer.add(&line.program);
    packer.push(0);
    let tail = packer.push(line.tail.len() as u8 - 1);
    packer.add(&line.tail);

    let first = add_fcb(packer, &line.tail);
    let second = if line.tail.len() == 1 { first } else { add_fcb(packer, after_word(&line.tail)) };

    let home = code_segment();
    let block = [environment, tail, home, first, home, second, home];
    // SAFETY: words are bytes too. For the launch, see the caller.
    unsafe {
        let parameters = packer.add(&*(&raw const block).cast::<[u8; 14]>());
        spawn_launch(packer.segment(), name, parameters, packer.offset())
    }
}

/// Packs the drive and name that DOS reads from the start of `tail`, and returns their offset.
#[inline(never)]
fn add_fcb(packer: &mut Packer, tail: &[u8]) -> u16 {
    let mut fcb = [0; 37];
    // SAFETY: DOS stops at the tail's carriage return, and writes within the block.
    unsafe { dos_call_indexed(0x2901, 0, 0, 0, offset(tail), offset(fcb.as_mut_ptr())) };
    packer.add(&fcb[..FCB_BYTES])
}

/// What follows the first argument, which may be a path that DOS could not read to its end.
fn after_word(mut tail: &[u8]) -> &[u8] {
    while let [b' ' | b'\t', rest @ ..] = tail {
        tail = rest;
    }
    while let [b'!'..=b'+' | b'-' | b'.' | b'0'..=b':' | b'?'.., rest @ ..] = tail {
        tail = rest;
    }
    tail
}

fn read_exit() -> Exit {
    // SAFETY: no memory is involved. DOS answers only once.
    let [code, manner] = (unsafe { dos_call(0x4D00, 0, 0, 0) } as u16).to_le_bytes();
    let manner = match manner & 3 {
        0 => Manner::Normal,
        1 => Manner::CtrlC,
        2 => Manner::CriticalError,
        _ => Manner::Resident,
    };
    Exit { code, manner }
}
