//! Handlers in Rust, in the slots of `asm/shim/interrupts.asm`.

use super::call::{data_segment, port_write, uninterrupted};
use super::claim::{Claim, Resource, Step};
use super::hook::{self, Handler};
use crate::dos::registers::{Next, Registers};

// The shim has the same values.
const SLOTS: usize = 8;

#[repr(C)]
struct Slot {
    serve: Option<extern "C" fn(&mut Registers, u16) -> bool>,
    number: u16,
}

#[repr(C)]
struct Entry {
    displaced: u32,
    code: Handler,
    rest: [u8; 11],
}

unsafe extern "C" {
    static mut interrupt_slots: [Slot; SLOTS];
    static mut interrupt_running: *const Slot;
    static interrupt_entries: [Entry; SLOTS];
    fn raise_interrupt(number: u8, registers: &mut Registers);
}

const CLAIM: Claim = Claim(Resource::Interrupts, switch);

pub fn own_segment() -> u16 {
    data_segment()
}

pub unsafe fn call(number: u8, registers: &mut Registers) {
    // SAFETY: passed on to the caller.
    unsafe { raise_interrupt(number, registers) }
}

#[inline(always)]
pub fn without<T>(action: impl FnOnce() -> T) -> T {
    uninterrupted(action)
}

/// Not `Send`, so that no handler can drop one.
pub struct Hook(usize, core::marker::PhantomData<*const ()>);

// SAFETY, for the slots: only the program changes them, and only those that are not hooked.
impl Hook {
    /// # Safety
    /// `H` must have no size, and keep the rules for handlers.
    #[inline(always)]
    pub unsafe fn new<H: Fn(&mut Registers) -> Next + Copy>(number: u8, _: H) -> Option<Self> {
        Self::fill(Slot { serve: Some(serve::<H>), number: number.into() })
    }

    #[inline(never)]
    fn fill(slot: Slot) -> Option<Self> {
        let mut free = None;
        for index in 0..SLOTS {
            match number_in(index) {
                None => free = Some(index),
                Some(number) if u16::from(number) == slot.number => return None,
                Some(_) => {}
            }
        }
        let index = free?;
        if !CLAIM.is_taken() {
            CLAIM.take();
        }
        unsafe { interrupt_slots[index] = slot };
        point(true, index);
        Some(Self(index, core::marker::PhantomData))
    }
}

impl Drop for Hook {
    fn drop(&mut self) {
        point(false, self.0);
        unsafe { interrupt_slots[self.0].serve = None };
    }
}

/// The section tells the code generator that this can run at any moment.
#[unsafe(link_section = ".handler")]
extern "C" fn serve<H>(registers: &mut Registers, number: u16) -> bool
where
    H: Fn(&mut Registers) -> Next + Copy,
{
    // SAFETY: this is a copy of the value that `Hook::new` was given, which has no bytes.
    let handler: H = unsafe { core::mem::zeroed() };
    let next = handler(registers);
    if next == Next::Done {
        acknowledge(number as u8);
    }
    next == Next::PassOn
}

#[inline(always)]
fn irq_line(number: u8) -> Option<u8> {
    Some(number.wrapping_sub(8)).filter(|&line| line < 8)
}

#[inline(always)]
fn acknowledge(number: u8) {
    const CONTROLLER: u16 = 0x20;
    const END_OF_LINE: u8 = 0x60;
    if let Some(line) = irq_line(number) {
        // SAFETY: it ends this interrupt and no other.
        unsafe { port_write(CONTROLLER, END_OF_LINE | line) };
    }
}

#[inline(never)]
fn number_in(index: usize) -> Option<u8> {
    // SAFETY: as for `Hook`.
    unsafe { interrupt_slots[index].serve.map(|_| interrupt_slots[index].number as u8) }
}

#[inline(never)]
fn point(to_us: bool, index: usize) {
    let Some(number) = number_in(index) else { return };
    // SAFETY: the slot has a handler. It is hooked when it is filled, and the steps alternate.
    unsafe {
        let entry = &raw const interrupt_entries[index].code;
        match irq_line(number) {
            Some(line) => hook::irq(to_us, line, entry),
            None => hook::vector(to_us, number, entry),
        }
    }
}

#[inline(never)]
extern "C" fn switch(step: Step) {
    for index in 0..SLOTS {
        point(step == Step::Take, index);
    }
    // SAFETY: it points to a slot, if a handler is running. That one has panicked, and its
    // interrupt would block the keyboard's for good.
    if let Some(slot) = unsafe { interrupt_running.as_ref() } {
        acknowledge(slot.number as u8);
    }
}
