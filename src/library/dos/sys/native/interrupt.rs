//! The host has no interrupts. Other threads are what may break in.

extern crate std;

use std::cell::Cell;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::dos::registers::Registers;

pub fn own_segment() -> u16 {
    0
}

pub unsafe fn call(number: u8, _: &mut Registers) {
    panic!("the host has no interrupt {number:02X}h")
}

std::thread_local! {
    static HAS_TURN: Cell<bool> = const { Cell::new(false) };
}

/// Keeps other threads out, and ends on a panic too.
struct Turn(#[allow(dead_code)] MutexGuard<'static, ()>);

impl Drop for Turn {
    fn drop(&mut self) {
        HAS_TURN.set(false);
    }
}

pub fn without<T>(action: impl FnOnce() -> T) -> T {
    static TURNS: Mutex<()> = Mutex::new(());
    let _turn = (!HAS_TURN.replace(true))
        .then(|| Turn(TURNS.lock().unwrap_or_else(PoisonError::into_inner)));
    action()
}

pub enum Hook {}

impl Hook {
    pub unsafe fn new<H>(_number: u8, _handler: H) -> Option<Self> {
        None
    }
}
