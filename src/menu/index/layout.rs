//! Where things are in an index file.
//!
//! | Part | Holds |
//! |---|---|
//! | Head | The summary, the groups, and the numbers of the entries that were played last |
//! | Each chapter | A *slice* for each class, with a bit for each entry; then the records |
//! | Each order | Pages of entries' numbers |
//!
//! Each summary, slice, record and page of an order has a check word.

use super::classes::CLASSES;
use crate::menu::record::{MAX_ENTRIES, RECORD_BYTES};

/// The entries in a chapter.
pub const CHAPTER: u16 = 512;
/// The most chapters.
pub const CHAPTERS: usize = MAX_ENTRIES.div_ceil(CHAPTER) as usize;
/// The bits of a slice.
pub type Bits = [u8; CHAPTER as usize / 8];
/// A slice with its check word.
pub const SLICE_BYTES: u16 = size_of::<Bits>() as u16 + 2;
/// A chapter's slices, in whole sectors.
pub const SLICES_BYTES: u16 = (CLASSES * SLICE_BYTES).next_multiple_of(SECTOR);
/// The records that are written at once, and read unless they are asked for in order.
pub const PAGE: u16 = 16;
/// The most records that are read at once.
pub const RUN: u16 = 4 * PAGE;
/// The numbers in a page of an order.
pub const ORDER_PAGE: u16 = 256;
/// That page with its check word.
pub const ORDER_PAGE_BYTES: u16 = ORDER_PAGE * 2 + 2;
/// Where the numbers of the entries that were played last are.
pub const PLAYED: u32 = 3 * SECTOR as u32;

const SECTOR: u16 = 512;
const HEAD_BYTES: u32 = 4 * SECTOR as u32;
const CHAPTER_BYTES: u16 = SLICES_BYTES + CHAPTER * RECORD_BYTES as u16;

/// Where the slice of `class` is in `chapter`.
#[inline(never)]
pub fn slice(chapter: u16, class: u16) -> u32 {
    u32::from(chapter) * u32::from(CHAPTER_BYTES) + u32::from(class * SLICE_BYTES) + HEAD_BYTES
}

/// Where the record of entry `number` is.
#[inline(never)]
pub fn record(number: u16) -> u32 {
    slice(number / CHAPTER, 0) + u32::from(SLICES_BYTES + number % CHAPTER * RECORD_BYTES as u16)
}

/// Where a `page` of the first or the second order is, in an index of `count` entries.
#[inline(never)]
pub fn order(count: u16, is_second: bool, page: u16) -> u32 {
    let chapters = count.div_ceil(CHAPTER);
    let page = page + u16::from(is_second) * chapters * (CHAPTER / ORDER_PAGE);
    slice(chapters, 0) + u32::from(page) * u32::from(ORDER_PAGE_BYTES)
}
