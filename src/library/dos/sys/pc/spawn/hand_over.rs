//! Giving the process to another program, with `asm/shim/hand_over.asm`.

use crate::dos::error::Error;
use crate::dos::sys::pc::call::{
    Registers, call_with, code_segment, data_segment, dos_free, far_copy, far_read_u16,
    far_write_u8, offset, program_prefix,
};
use crate::dos::sys::pc::claim;
use crate::dos::sys::pc::far::BLOCKS;
use crate::dos::sys::pc::file::Handle;

const TAIL: u16 = 0x80;
/// In the memory control block before a block.
const MCB_SIZE: u16 = 3;
/// What DOS gives any .COM file that it can.
const WHOLE_SEGMENT: u16 = 0x1000;

unsafe extern "C" {
    #[link_name = "hand_over"]
    fn read_and_start(handle: u16, paragraphs: u16) -> !;
}

/// Asks for the program's block to have so many paragraphs, and returns how many it has.
unsafe fn resize(paragraphs: u16) -> u16 {
    let home = code_segment();
    let mut registers = Registers { ax: 0x4A00, bx: paragraphs, es: home, ..Registers::default() };
    // SAFETY: for the size, see the caller. After a refusal BX is the most that can be had.
    unsafe {
        if call_with(&mut registers).is_err() {
            registers.ax = 0x4A00;
            let _ = call_with(&mut registers);
        }
        far_read_u16(home - 1, MCB_SIZE)
    }
}

/// `tail` has 126 bytes at most.
pub fn hand_over(program: Handle, tail: &[u8]) -> Error {
    let home = code_segment();
    // SAFETY: the block is ours and never gets smaller than it was. Past the test the program does
    // not go on, so nothing uses the far blocks again.
    unsafe {
        let before = far_read_u16(home - 1, MCB_SIZE);
        let has_room = home == program_prefix() && resize(u16::MAX) >= WHOLE_SEGMENT;
        if !has_room {
            resize(before);
            return Error::OUT_OF_MEMORY;
        }
        claim::end_all();
        for slot in (&raw const BLOCKS).read().into_iter().filter(|slot| slot.paragraphs != 0) {
            dos_free(slot.segment);
        }
        let length = tail.len() as u16;
        far_write_u8(home, TAIL, length as u8);
        far_copy(home, TAIL + 1, data_segment(), offset(tail), length);
        far_write_u8(home, TAIL + 1 + length, b'\r');
        read_and_start(program.0, resize(u16::MAX))
    }
}
