//! DOS has one thread. Whoever shares one of these with a handler turns interrupts off to use it.

use core::cell::Cell;

/// What a static may hand to whichever thread asks.
pub trait Shareable {}

impl<T> Shareable for T {}

pub struct Flag(Cell<bool>);

impl Flag {
    #[inline]
    pub const fn new() -> Self {
        Self(Cell::new(false))
    }

    /// Returns whether it was raised before.
    #[inline(always)]
    pub fn raise(&self) -> bool {
        self.0.replace(true)
    }

    #[inline(always)]
    pub fn lower(&self) {
        self.0.set(false);
    }
}

pub struct Variable<T>(Cell<T>);

// SAFETY: there is only one thread.
unsafe impl<T> Sync for Variable<T> {}

impl<T: Copy> Variable<T> {
    #[inline]
    pub const fn new(value: T) -> Self {
        Self(Cell::new(value))
    }

    pub fn get(&self) -> T {
        self.0.get()
    }

    pub fn set(&self, value: T) {
        self.0.set(value);
    }
}
