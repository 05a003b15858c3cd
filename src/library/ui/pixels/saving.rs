//! Keeping a rectangle of the screen, to put it back later.

use super::area::Area;
use super::canvas::{Canvas, Visible};
use super::format::Format;
use super::mode::Mode;
use crate::dos::FarBlock;
use crate::dos::display::Rows;

/// Rows of the screen, and where their bytes lie in a buffer.
struct Part {
    rows: Rows,
    bytes: u16,
    plane: u8,
    plane_bytes: u16,
    /// From the start of the plane.
    offset: u16,
    step: u16,
}

impl Part {
    fn start(&self) -> usize {
        usize::from(self.plane) * usize::from(self.plane_bytes) + usize::from(self.offset)
    }

    /// In a far block each plane begins a row.
    fn row(&self) -> u16 {
        u16::from(self.plane) * self.plane_bytes.div_ceil(16)
    }
}

impl<M: Mode> Canvas<M> {
    /// The size of a buffer that can [save](Self::save) such an area at any x.
    pub const fn saved_bytes(width: i16, height: i16) -> usize {
        Self::plane_bytes(width, height) * M::Format::PLANES as usize
    }

    /// The same in rows of a [`FarBlock`].
    pub const fn saved_rows(width: i16, height: i16) -> u16 {
        Self::plane_bytes(width, height).div_ceil(16) as u16 * M::Format::PLANES as u16
    }

    const fn plane_bytes(width: i16, height: i16) -> usize {
        let widest = width as usize + 8 / M::Format::BITS as usize - 1;
        (widest * M::Format::BITS as usize).div_ceil(8) * height as usize
    }

    /// Copies what is on the screen of `area`, widened to whole bytes of video memory, whatever the
    /// clip. In a mode of two colours the buffer then has the rows as a stencil does. Panics if it is
    /// too small.
    #[inline(never)]
    pub fn save(&self, area: Area, buffer: &mut [u8]) {
        Self::each_part(area, |part| {
            M::MEMORY.save(part.rows, part.bytes, &mut buffer[part.start()..], part.step);
        });
    }

    /// Puts back what [`save`](Self::save) took from this area, or from one of its size at the same
    /// `x % 8`. The clip does not count here either.
    #[inline(never)]
    pub fn restore(&mut self, area: Area, buffer: &[u8]) {
        Self::each_part(area, |part| {
            M::MEMORY.restore(part.rows, part.bytes, &buffer[part.start()..], part.step);
        });
    }

    /// Like [`save`](Self::save). A block can hold all of any screen.
    #[inline(never)]
    pub fn save_far(&self, area: Area, block: &mut FarBlock) {
        Self::each_part(area, |part| {
            M::MEMORY.save_far(part.rows, part.bytes, (block, part.row(), part.offset), part.step);
        });
    }

    /// Like [`restore`](Self::restore), after [`save_far`](Self::save_far).
    #[inline(never)]
    pub fn restore_far(&mut self, area: Area, block: &FarBlock) {
        Self::each_part(area, |part| {
            let from = (block, part.row(), part.offset);
            M::MEMORY.restore_far(part.rows, part.bytes, from, part.step);
        });
    }

    /// The buffer has room for the parts off the screen too, so that it suits any place.
    #[inline(always)]
    fn each_part(area: Area, mut copy: impl FnMut(Part)) {
        if area.is_empty() {
            return;
        }
        let in_byte = 8 / M::Format::BITS;
        let row_bytes = (area.x as u16 % in_byte + area.width as u16).div_ceil(in_byte);
        let in_bytes = Area { x: area.x >> in_byte.ilog2(), width: row_bytes as i16, ..area };
        let screen = Area { width: M::ROW_BYTES as i16, ..M::SCREEN };
        let Some(visible) = Visible::of(in_bytes, screen) else { return };
        let plane_bytes = row_bytes.checked_mul(area.height as u16).expect("a plane within 64 KB");
        let (at, bytes) = (M::row(visible.y) + visible.x, visible.width);
        let first = visible.cut_top * row_bytes + visible.cut_left;
        M::Format::each_plane(|plane| {
            let mut offset = first;
            M::each_set(at, visible.height, false, |_, rows| {
                copy(Part { rows, bytes, plane, plane_bytes, offset, step: row_bytes * M::BANKS });
                offset = offset.wrapping_add(row_bytes);
            });
        });
    }
}
