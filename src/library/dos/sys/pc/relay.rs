//! Loading a relay, and passing control to and fro with `asm/shim/relay.asm`.

use super::call::{far_copy, far_write_u16, program_prefix};
use super::claim::{self, Claim, Resource, Step};
use super::far::Block;
use super::file::Handle;
use super::statics::Variable;
use crate::dos::error::{Error, Result};
use crate::dos::message::{Message, kind};

unsafe extern "C" {
    static mut relay_segment: u16;
    fn relay_start(segment: u16) -> u32;
    fn relay_send(head: u16, low: u16, high: u16, length: u16, bytes: *const u8) -> u32;
    fn relay_receive(low: u16, high: u16, message: *mut Message);
    fn relay_failed();
    pub(super) fn far_checksum(segment: u16, words: u16) -> u16;
}

/// The rows before the image, for its copy of the PSP.
const PREFIX_ROWS: u16 = 16;
/// Where `pack_data` in asm/pack puts the data.
const DATA_ROW: u16 = PREFIX_ROWS + 1;
const PSP_MEMORY_END: u16 = 2;

/// The relay changes the mode, and this program has no graphics of its own.
const CLAIM: Claim = Claim(Resource::Display, switch);

/// Apart from the shim's variable, so that a program without a relay is known to have none.
static IS_ON: Variable<bool> = Variable::new(false);

pub struct Running {
    _image: Block,
}

impl Running {
    /// Also returns the relay's first answer.
    pub fn start(path: &[u8], spare_rows: u16) -> Result<(Self, u16)> {
        assert!(!CLAIM.is_taken());
        let (image, answer) = load_and_enter(path, spare_rows)?;
        CLAIM.take();
        // SAFETY: the relay is waiting for a message.
        unsafe { relay_segment = image.segment() };
        IS_ON.set(true);
        Ok((Self { _image: image }, answer))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        CLAIM.end();
    }
}

/// Also returns the length.
pub fn unpack(path: &[u8]) -> Result<(Block, u16)> {
    let (block, length) = load_and_enter(path, 0)?;
    if u32::from(length) + DATA_ROW as u32 * 16 > u32::from(block.last()) {
        return Err(Error::BAD_FORMAT);
    }
    // SAFETY: both lie within the block, and the copy goes upwards from its lower end.
    unsafe { far_copy(block.segment(), 0, block.place(DATA_ROW), 0, length) };
    Ok((block, length))
}

#[inline(never)]
fn load_and_enter(path: &[u8], spare_rows: u16) -> Result<(Block, u16)> {
    let mut file = Handle::open(path)?;
    // All there is, since only the end of the file tells how much it needs.
    let free = Block::largest().saturating_sub(spare_rows);
    let room = free.saturating_sub(PREFIX_ROWS).min(0xFFF) * 16;
    let mut block = Block::allocate(free)?;
    let image = block.place(PREFIX_ROWS);
    // SAFETY: `room` bytes lie within the block, and the words within what was read.
    let rows = unsafe {
        let length = file.read_far(&mut block, image, room)?;
        if length == room {
            return Err(Error::OUT_OF_MEMORY);
        }
        if length < 6
            || length % 2 != 0
            || far_checksum(image, length / 2 - 1) != !block.word(image, length - 2)
        {
            return Err(Error::BAD_FORMAT);
        }
        block.word(image, length - 4)
    };
    if rows > free {
        return Err(Error::OUT_OF_MEMORY);
    }
    block.shrink(rows);
    let segment = block.segment();
    // SAFETY: the block holds a whole relay, behind room for the PSP.
    let answer = unsafe {
        far_copy(segment, 0, program_prefix(), 0, PREFIX_ROWS * 16);
        far_write_u16(segment, PSP_MEMORY_END, segment + rows);
        relay_start(segment)
    };
    Ok((block, answer as u16))
}

/// A relay cannot be lent to a child, since a swap would move it.
extern "C" fn switch(step: Step) {
    if step != Step::Take && is_on() {
        IS_ON.set(false);
        send(kind::CLOSE, 0, [0; 4], &[]);
        // SAFETY: there is one thread.
        unsafe { relay_segment = 0 };
    }
}

#[inline(always)]
pub fn is_on() -> bool {
    IS_ON.get()
}

#[inline(always)]
pub fn send(kind: u8, index: u8, value: [u8; 4], bytes: &[u8]) -> u32 {
    let (head, value) = (u16::from_le_bytes([kind, index]), u32::from_le_bytes(value));
    // SAFETY: a relay is waiting, and only reads the bytes.
    unsafe {
        assert!(relay_segment != 0);
        relay_send(head, value as u16, (value >> 16) as u16, bytes.len() as u16, bytes.as_ptr())
    }
}

static IS_SERVING: Variable<bool> = Variable::new(false);

pub fn begin_serving() {
    IS_SERVING.set(true);
    claim::leave_the_end_to(relay_failed);
}

pub fn receive(answer: u32, message: &mut Message) {
    assert!(IS_SERVING.get());
    // SAFETY: a program is waiting. The shim fills no more than a message, with a length that fits.
    unsafe { relay_receive(answer as u16, (answer >> 16) as u16, message) }
}
