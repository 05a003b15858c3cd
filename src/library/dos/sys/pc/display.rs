//! The display adapter's BIOS, ports and memory.

use super::call::{
    self, data_segment, far_read_u8, far_read_u16, far_write_u8, far_write_u16, offset,
};
use super::claim::{Claim, Loan, Resource, Step};
use super::far::{Block, Place};
use crate::dos::display::shapes::{Rows, Switch};

unsafe extern "C" {
    fn rows_fill(word: u16, gap: u16, bytes: u16, rows: u16, segment: u16, offset: u16);
    fn rows_copy(to_gap: u16, from_gap: u16, bytes: u16, rows: u16, from: &Far, to: &Far);
}

/// An offset and a segment.
type Far = [u16; 2];

/// INT 10h, for a function that takes no address. Returns AX and BX.
#[inline(always)]
pub fn bios(ax: u16, bx: u16) -> (u16, u16) {
    let answer = super::video::call(ax, 0, bx, 0);
    (answer as u16, (answer >> 16) as u16)
}

#[inline(always)]
pub fn bios_byte(offset: u8) -> u8 {
    call::bios_byte(offset)
}

extern "C" fn switch<S: Switch>(step: Step) {
    if step == Step::Take { S::enter() } else { S::leave() }
}

#[inline(always)]
pub fn claim<S: Switch>() {
    let claim = Claim(Resource::Display, switch::<S>);
    assert!(!claim.is_taken(), "a canvas is open already");
    claim.take();
}

#[inline(always)]
pub fn release<S: Switch>() {
    Claim(Resource::Display, switch::<S>).end();
}

/// Leaves graphics, if they are on, until the result is dropped.
#[inline(always)]
pub fn lend() -> Loan {
    Loan::of(Resource::Display)
}

// SAFETY, for the rest: `dos::display` names only the adapter's own bytes, ports and memory, where
// no Rust value lies, and has checked that the rows fit a buffer.

#[inline(always)]
pub fn set_bios_byte(offset: u8, value: u8) {
    unsafe { far_write_u8(0x40, offset.into(), value) }
}

#[inline(always)]
pub fn port_read(port: u16) -> u8 {
    unsafe { call::port_read(port) }
}

#[inline(always)]
pub fn port_write(port: u16, value: u8) {
    unsafe { call::port_write(port, value) }
}

#[inline(always)]
pub fn byte(segment: u16, at: u16) -> u8 {
    unsafe { far_read_u8(segment, at) }
}

#[inline(always)]
pub fn set_byte(segment: u16, at: u16, value: u8) {
    unsafe { far_write_u8(segment, at, value) }
}

#[inline(always)]
pub fn word(segment: u16, at: u16) -> u16 {
    unsafe { far_read_u16(segment, at) }
}

#[inline(always)]
pub fn set_word(segment: u16, at: u16, value: u16) {
    unsafe { far_write_u16(segment, at, value) }
}

#[inline(always)]
pub fn fill(segment: u16, rows: Rows, bytes: u16, word: u16) {
    unsafe { rows_fill(word, rows.step - bytes, bytes, rows.count, segment, rows.at) }
}

#[inline(always)]
fn copy_out(segment: u16, rows: Rows, bytes: u16, to: Far, step: u16) {
    let from = [rows.at, segment];
    unsafe { rows_copy(step - bytes, rows.step - bytes, bytes, rows.count, &from, &to) }
}

#[inline(always)]
fn copy_in(segment: u16, rows: Rows, bytes: u16, from: Far, step: u16) {
    let to = [rows.at, segment];
    unsafe { rows_copy(rows.step - bytes, step - bytes, bytes, rows.count, &from, &to) }
}

#[inline(always)]
pub unsafe fn save(segment: u16, rows: Rows, bytes: u16, to: &mut [u8], step: u16) {
    copy_out(segment, rows, bytes, [offset(to.as_mut_ptr()), data_segment()], step);
}

#[inline(always)]
pub unsafe fn restore(segment: u16, rows: Rows, bytes: u16, from: &[u8], step: u16) {
    copy_in(segment, rows, bytes, [offset(from), data_segment()], step);
}

#[inline(always)]
pub unsafe fn save_far(
    segment: u16,
    rows: Rows,
    bytes: u16,
    (_, place, at): (&mut Block, Place, u16),
    step: u16,
) {
    copy_out(segment, rows, bytes, [at, place], step);
}

#[inline(always)]
pub unsafe fn restore_far(
    segment: u16,
    rows: Rows,
    bytes: u16,
    (_, place, at): (&Block, Place, u16),
    step: u16,
) {
    copy_in(segment, rows, bytes, [at, place], step);
}
