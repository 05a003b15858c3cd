//! The allocator, in what the data and the stack leave of their segment.
//!
//! Free blocks form a list in the order of their addresses, so that neighbours can merge. The first
//! that fits is taken. A block in use has no header, since Rust gives its size back.

use core::alloc::{GlobalAlloc, Layout};
use core::ptr;

/// Every block's address and size is a multiple of this, so that any remainder can join the list.
const GRAIN: usize = size_of::<Free>();
/// Short of the segment's end, so that no block's end wraps to zero.
const END: usize = 0usize.wrapping_sub(GRAIN);

unsafe extern "C" {
    /// A program that names this is given its whole data segment by the linker.
    static __heap_start: [u8; 0];
}

/// The head of a free block.
struct Free {
    next: *mut Free,
    bytes: usize,
}

static mut FIRST: *mut Free = ptr::null_mut();
static mut STARTED: bool = false;

/// The allocator of a program that brings none.
pub struct Heap;

fn whole_grains(bytes: usize) -> usize {
    (bytes + (GRAIN - 1)) & !(GRAIN - 1)
}

/// Adds `bytes` at `address` to the list.
///
/// # Safety
/// They must be whole grains of the heap that are neither in use nor in the list.
#[inline(never)]
unsafe fn release(address: usize, bytes: usize) {
    if bytes == 0 {
        return;
    }
    // SAFETY: the list holds only free blocks, and nothing else runs meanwhile.
    unsafe {
        let (mut before, mut link) = (ptr::null_mut::<Free>(), &raw mut FIRST);
        while !(*link).is_null() && (*link).addr() < address {
            before = *link;
            link = &raw mut (*before).next;
        }
        let mut new = Free { next: *link, bytes };
        if new.next.addr() == address + bytes {
            new = Free { next: (*new.next).next, bytes: bytes + (*new.next).bytes };
        }
        if !before.is_null() && before.addr() + (*before).bytes == address {
            *before = Free { next: new.next, bytes: (*before).bytes + new.bytes };
        } else {
            *link = ptr::with_exposed_provenance_mut(address);
            (*link).write(new);
        }
    }
}

/// Takes `bytes` out of the first block that has room for them. `gap` is given a block's address,
/// and says how far into it they would start.
///
/// # Safety
/// `bytes` and each gap that fits a block must be whole grains.
#[inline(always)]
unsafe fn take(bytes: usize, gap: impl Fn(usize) -> usize) -> *mut u8 {
    // SAFETY: as in `release`; what is given back there has just left the list.
    unsafe {
        let mut link = &raw mut FIRST;
        while !(*link).is_null() {
            let (address, block) = ((*link).addr(), (*link).read());
            let gap = gap(address);
            if let Some(rest) = block.bytes.checked_sub(bytes).and_then(|it| it.checked_sub(gap)) {
                *link = block.next;
                release(address, gap);
                release(address + gap + bytes, rest);
                return ptr::with_exposed_provenance_mut(address + gap);
            }
            link = &raw mut (**link).next;
        }
    }
    ptr::null_mut()
}

// SAFETY: a block is either in the list or given out, never both. A layout has at most 32,767
// bytes, so rounding it up cannot wrap.
unsafe impl GlobalAlloc for Heap {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        unsafe {
            if !STARTED {
                STARTED = true;
                let start = whole_grains((&raw const __heap_start).expose_provenance().min(END));
                release(start, END - start);
            }
            take(whole_grains(layout.size()), |at| at.wrapping_neg() & (layout.align() - 1))
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { release(block.expose_provenance(), whole_grains(layout.size())) }
    }

    /// Stays in place if it can: in so small a heap there is often no room for two copies.
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        let (address, old, new) =
            (block.expose_provenance(), whole_grains(layout.size()), whole_grains(size));
        unsafe {
            if new <= old {
                release(address + new, old - new);
                return ptr::with_exposed_provenance_mut(address);
            }
            if !take(new - old, |at| if at == address + old { 0 } else { usize::MAX }).is_null() {
                return ptr::with_exposed_provenance_mut(address);
            }
            let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
            if !moved.is_null() {
                moved.copy_from_nonoverlapping(block, layout.size());
                release(address, old);
            }
            moved
        }
    }
}
