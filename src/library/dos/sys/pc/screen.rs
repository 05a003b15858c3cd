//! Putting the screen back as it was.

use core::mem::ManuallyDrop;

use super::far::Block;
use crate::dos::error::Result;

unsafe extern "C" {
    safe fn screen_paragraphs() -> u16;
    fn screen_save(snapshot_segment: u16);
    fn screen_restore(snapshot_segment: u16);
    #[link_name = "screen_reset"]
    pub safe fn reset();
    #[link_name = "screen_fill"]
    pub safe fn fill(character: u8);
    static mut panic_hook: Option<extern "C" fn()>;
}

/// A second handle to the snapshot that a panic restores, for as long as `panic_hook` is set.
static mut OLDEST: Option<ManuallyDrop<Block>> = None;

pub struct Snapshot {
    snapshot: Block,
    oldest: bool,
}

impl Snapshot {
    /// Copies the screen to far memory: 4 KB at 80x25.
    pub fn save() -> Result<Self> {
        let snapshot = Block::allocate(screen_paragraphs())?;
        // SAFETY: the block has the size that the shim asked for. There is one thread, and the
        // second handle is never dropped, nor used once `drop` has cleared the hook.
        unsafe {
            screen_save(snapshot.segment());
            let oldest = (&raw const panic_hook).read().is_none();
            if oldest {
                OLDEST = Some(ManuallyDrop::new(core::ptr::read(&snapshot)));
                panic_hook = Some(restore_oldest);
            }
            Ok(Self { snapshot, oldest })
        }
    }

    /// Restores the screen now, and keeps the copy.
    pub fn restore(&self) {
        // SAFETY: `save` filled the block.
        unsafe { screen_restore(self.snapshot.segment()) }
    }
}

impl Drop for Snapshot {
    fn drop(&mut self) {
        if self.oldest {
            // SAFETY: there is one thread.
            unsafe { panic_hook = None };
        }
        self.restore();
    }
}

extern "C" fn restore_oldest() {
    // SAFETY: the hook is set only while the snapshot is alive.
    unsafe {
        if let Some(snapshot) = (&raw const OLDEST).read() {
            screen_restore(snapshot.segment());
        }
    }
}
