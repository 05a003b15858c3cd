//! Packing what DOS needs behind the stub of `asm/shim/spawn.asm`, and starting it.

use super::loader::keeping_loader;
use super::machine::Machine;
use super::packer::Packer;
use super::variables;
use crate::base::Text;
use crate::dos::error::{Error, Result};
use crate::dos::path::Path;
use crate::dos::sys::pc::call::{code_segment, dos_call, dos_call_indexed, offset};
use crate::dos::sys::pc::claim::lend_all;
use crate::dos::sys::pc::far::{BLOCKS, Slot};
use crate::dos::sys::pc::file::Handle;
use crate::dos::sys::pc::process::version;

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
    fn spawn_prepare(segment: u16, store: Store, blocks: *mut [Slot; 16]) -> u16;
    fn spawn_launch(segment: u16, name: u16, parameters: u16, end: u16) -> u8;
}

/// Runs `program`, and returns its exit code and DOS's number for the way in which it ended.
/// `tail` ends in a carriage return. Without `swap_files` the program stays in memory.
/// `path` is `PATH=...` or nothing, and overrides `changes`.
#[inline(always)]
pub fn launch(
    program: &Path,
    tail: &Text<127>,
    path: &[u8],
    changes: &[&[u8]],
    swap_files: Option<&[Path; 2]>,
    above_64k: bool,
) -> Result<[u8; 2]> {
    lend_all(|| {
        let machine = Machine::note();
        keeping_loader(|| run(program, tail, path, changes, swap_files, above_64k))?;
        // SAFETY: no memory is involved. DOS answers only once.
        let status = unsafe { dos_call(0x4D00, 0, 0, 0) } as u16;
        machine.restore();
        Ok(status.to_le_bytes())
    })
}

/// Tries each store in turn, and at last runs the child without swapping.
fn run(
    program: &Path,
    tail: &Text<127>,
    path: &[u8],
    changes: &[&[u8]],
    swap_files: Option<&[Path; 2]>,
    above_64k: bool,
) -> Result<()> {
    const ORDER: [Store; 5] = [Store::Ems, Store::Xms, Store::Disk, Store::Disk, Store::None];

    // A swap frees the workspace before DOS has copied the environment. A gap of the same size
    // keeps DOS's copy from landing on ours.
    let room = variables::paragraphs(changes) + path.len() as u16 / 16 + 1;
    // SAFETY: the shim only allocates.
    let segment = unsafe { spawn_allocate(2 * room, if above_64k { 0x1000 } else { 0 }) };
    if segment == 0 {
        return Err(Error::OUT_OF_MEMORY);
    }
    let environment = segment + WORKSPACE_PARAGRAPHS + room;
    // SAFETY: `room` paragraphs are ours there.
    unsafe { variables::pack(path, changes, environment) };

    let mut attempt = if swap_files.is_none() { ORDER.len() - 1 } else { 0 };
    loop {
        let store = ORDER.get(attempt).copied().unwrap_or(Store::None);
        let file = swap_files.and_then(|files| files.get(attempt.wrapping_sub(2)));
        attempt += 1;
        if file.is_some_and(|file| !create(file)) {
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
            start(&mut packer, program, tail, environment)
        };
        match status {
            0 => return Ok(()),
            NOT_SAVED => {}
            error => return Err(Error(error)),
        }
    }
}

/// Packs everything at its real length, since the child pays for each byte.
unsafe fn start(packer: &mut Packer, program: &Path, line: &Text<127>, environment: u16) -> u8 {
    let name = packer.add(program);
    packer.push(0);
    let tail = packer.push(line.len() as u8 - 1);
    packer.add(line);

    let mut rest = line.as_bytes();
    let first = add_fcb(packer, &mut rest);
    let second = if line.len() == 1 { first } else { add_fcb(packer, &mut rest) };

    let home = code_segment();
    let block = [environment, tail, home, first, home, second, home];
    // SAFETY: words are bytes too. For the launch, see the caller.
    unsafe {
        let parameters = packer.add(&*(&raw const block).cast::<[u8; 14]>());
        spawn_launch(packer.segment(), name, parameters, packer.offset())
    }
}

/// Takes an argument off `tail`, packs the drive and name that DOS reads from its start, and returns
/// their offset. As for COMMAND.COM, a switch's first letter is an argument of its own, which
/// DOS 2 drops.
#[inline(never)]
fn add_fcb(packer: &mut Packer, tail: &mut &[u8]) -> u16 {
    loop {
        *tail = match *tail {
            [b'/', b'!'..=0xFF, rest @ ..] if version() < 3 => rest,
            [b'/', letter @ b'!'..=0xFF, rest @ ..] => {
                *tail = rest;
                return add_name(packer, &[*letter, b'\r']);
            }
            [b' ' | b'\t' | b',' | b';' | b'=' | b'/', rest @ ..] => rest,
            _ => break,
        };
    }
    let at = add_name(packer, tail);
    // It may be a path, which DOS did not read to its end.
    while let [b'!'..=b'+' | b'-' | b'.' | b'0'..=b':' | b'?'.., rest @ ..] = tail {
        *tail = rest;
    }
    at
}

/// Packs what DOS reads from the start of `text`, which ends in a carriage return.
fn add_name(packer: &mut Packer, text: &[u8]) -> u16 {
    let mut fcb = [0; 37];
    // SAFETY: DOS stops at the carriage return, and writes within the block.
    unsafe { dos_call_indexed(0x2901, 0, 0, 0, offset(text), offset(fcb.as_mut_ptr())) };
    packer.add(&fcb[..FCB_BYTES])
}

/// Makes an empty swap file, which the shim fills and deletes.
fn create(file: &[u8]) -> bool {
    !file.is_empty() && Handle::create(file).and_then(Handle::close).is_ok()
}
