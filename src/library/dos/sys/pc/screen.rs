//! Putting the screen back as it was.

use core::mem::MaybeUninit;

use super::claim::{Claim, Resource, Step};
use super::far::Block;
use super::video::has_ega_bios;
use crate::dos::error::Result;

unsafe extern "C" {
    safe fn screen_paragraphs() -> u16;
    fn screen_save(snapshot_segment: u16);
    fn screen_restore(snapshot_segment: u16);
    fn screen_reset(snapshot_segment: u16);
    #[link_name = "screen_fill"]
    pub safe fn fill(character: u8);
}

const CLAIM: Claim = Claim(Resource::Screen, switch);

/// A second handle to the snapshot that holds the claim, which is never dropped.
static mut OLDEST: MaybeUninit<Block> = MaybeUninit::uninit();

pub struct Snapshot {
    snapshot: Block,
    is_oldest: bool,
}

impl Snapshot {
    pub fn save() -> Result<Self> {
        let snapshot = copy_screen()?;
        let is_oldest = !CLAIM.is_taken();
        if is_oldest {
            // SAFETY: there is one thread, and the claim ends before the block is freed.
            unsafe { OLDEST = MaybeUninit::new(core::ptr::read(&snapshot)) };
            CLAIM.take();
        }
        Ok(Self { snapshot, is_oldest })
    }

    pub fn restore(&self) {
        // SAFETY: `save` filled the block.
        unsafe { screen_restore(self.snapshot.segment()) }
    }
}

impl Drop for Snapshot {
    fn drop(&mut self) {
        if self.is_oldest { CLAIM.end() } else { self.restore() }
    }
}

pub struct Picture(Block);

impl Picture {
    pub fn take() -> Option<Self> {
        // SAFETY: a snapshot begins with the number of its cells.
        copy_screen().ok().filter(|copy| unsafe { copy.word(copy.place(0), 0) } != 0).map(Self)
    }

    pub fn show(&self) {
        // SAFETY: `take` filled the block.
        unsafe { screen_restore(self.0.segment()) }
    }
}

fn copy_screen() -> Result<Block> {
    let copy = Block::allocate(screen_paragraphs())?;
    // SAFETY: the block has the size that the shim asked for.
    unsafe { screen_save(copy.segment()) };
    Ok(copy)
}

#[inline(never)]
pub fn reset() {
    let for_the_font = if has_ega_bios() { copy_screen().ok() } else { None };
    // SAFETY: the segment is that of a snapshot, or zero.
    unsafe { screen_reset(for_the_font.as_ref().map_or(0, Block::segment)) }
}

/// What a child sees is for its `Command` to say.
extern "C" fn switch(step: Step) {
    if step == Step::End {
        // SAFETY: `save` stored the handle before it took the claim.
        unsafe { screen_restore((*(&raw const OLDEST).cast::<Block>()).segment()) }
    }
}
