//! Stencils and sprites, as a program holds them.

use core::marker::PhantomData;

use super::format::Format;
use super::mode::Mode;

/// A shape with a bit for each pixel, which can be drawn in any mode and any paint.
#[derive(Clone, Copy, Debug)]
pub struct Stencil<'a> {
    pub(super) rows: &'a [u8],
    width: i16,
    height: i16,
}

impl<'a> Stencil<'a> {
    /// Its bytes, as [`new`](Self::new) takes them. More may follow.
    pub const fn rows(self) -> &'a [u8] {
        self.rows
    }

    /// Each row begins a byte, with bit 7 leftmost. Panics if there are too few bytes.
    pub const fn new(width: i16, height: i16, rows: &'a [u8]) -> Self {
        assert!(width >= 0 && height >= 0, "a stencil's size cannot be negative");
        let bytes = (width as usize).div_ceil(8).checked_mul(height as usize);
        assert!(matches!(bytes, Some(bytes) if bytes <= rows.len()), "a stencil lacks bytes");
        Self { rows, width, height }
    }

    /// In pixels.
    pub const fn width(self) -> i16 {
        self.width
    }

    /// In pixels.
    pub const fn height(self) -> i16 {
        self.height
    }
}

/// The frames of a picture as stencils; [`stencils!`](crate::stencils) makes them.
#[derive(Clone, Copy, Debug)]
pub struct Stencils {
    pub(super) bytes: &'static [u8],
    pub(super) width: i16,
    pub(super) height: i16,
}

impl Stencils {
    /// Frames count from 0 along the rows of the picture. Panics past the last.
    pub const fn frame(&self, number: usize) -> Stencil<'static> {
        let rows = nth(self.bytes, self.frame_bytes(), number);
        Stencil { rows, width: self.width, height: self.height }
    }

    /// The number of frames.
    pub const fn count(&self) -> usize {
        self.bytes.len() / self.frame_bytes()
    }

    const fn frame_bytes(&self) -> usize {
        (self.width as usize).div_ceil(8) * self.height as usize
    }
}

/// How a sprite's bytes lie. A *layer* is its rows as in video memory. A *copy* is a layer whose
/// bits are set where the sprite is transparent, and one for each plane. A preshifted sprite has a
/// copy for each x within a byte.
#[derive(Clone, Copy, Debug)]
pub struct Packing {
    pub(super) width: i16,
    pub(super) height: i16,
    pub(super) row_bytes: u16,
    pub(super) layer_bytes: usize,
    pub(super) copies: u8,
}

impl Packing {
    /// For frames of this size.
    pub const fn new<M: Mode>(width: i16, height: i16, is_preshifted: bool) -> Self {
        let copies = if is_preshifted { 8 / M::Format::BITS } else { 1 };
        let row_bytes = ((width as u16 + copies - 1) * M::Format::BITS).div_ceil(8);
        let layer_bytes = row_bytes as usize * height as usize;
        Self { width, height, row_bytes, layer_bytes, copies: copies as u8 }
    }

    pub(super) const fn copy_bytes<M: Mode>(&self) -> usize {
        self.layer_bytes * (1 + M::Format::PLANES as usize)
    }

    pub(super) const fn frame_bytes<M: Mode>(&self) -> usize {
        self.copy_bytes::<M>() * self.copies as usize
    }
}

/// A picture in the colours of one mode, with transparent pixels.
#[derive(Debug)]
pub struct Sprite<M> {
    pub(super) bytes: &'static [u8],
    pub(super) packing: &'static Packing,
    mode: PhantomData<M>,
}

impl<M> Clone for Sprite<M> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<M> Copy for Sprite<M> {}

impl<M> Sprite<M> {
    /// In pixels.
    pub const fn width(self) -> i16 {
        self.packing.width
    }

    /// In pixels.
    pub const fn height(self) -> i16 {
        self.packing.height
    }
}

/// The frames of a picture as sprites; [`sprites!`](crate::sprites) makes them.
#[derive(Clone, Copy, Debug)]
pub struct Sprites<M> {
    pub(super) bytes: &'static [u8],
    pub(super) packing: &'static Packing,
    pub(super) frame_bytes: usize,
    pub(super) mode: PhantomData<M>,
}

impl<M> Sprites<M> {
    /// Frames count from 0 along the rows of the picture. Panics past the last.
    pub const fn frame(&self, number: usize) -> Sprite<M> {
        let bytes = nth(self.bytes, self.frame_bytes, number);
        Sprite { bytes, packing: self.packing, mode: PhantomData }
    }

    /// The number of frames.
    pub const fn count(&self) -> usize {
        self.bytes.len() / self.frame_bytes
    }
}

/// `bytes` from the start of a frame.
const fn nth(bytes: &[u8], frame_bytes: usize, number: usize) -> &[u8] {
    match frame_bytes.checked_mul(number) {
        Some(start) if start < bytes.len() => bytes.split_at(start).1,
        _ => panic!("there is no such frame"),
    }
}
