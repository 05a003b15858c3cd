//! Statics that safe code can change. DOS has one thread, and no handler of ours runs Rust.

use core::cell::{Cell, UnsafeCell};

/// A static that is taken once, for state that is too big for the stack or is used often: the
/// 8086 addresses it directly. A value of all zero bytes takes no room in the file.
pub struct Once<T> {
    taken: Cell<bool>,
    value: UnsafeCell<T>,
}

// SAFETY: there is only one thread.
unsafe impl<T> Sync for Once<T> {}

impl<T> Once<T> {
    /// A static that holds `value`.
    pub const fn new(value: T) -> Self {
        Self { taken: Cell::new(false), value: UnsafeCell::new(value) }
    }

    /// The only reference to the value. Panics if it was taken before.
    #[allow(clippy::mut_from_ref)]
    #[inline(always)]
    pub fn take(&'static self) -> &'static mut T {
        assert!(!self.taken.replace(true));
        // SAFETY: the flag lets this happen once.
        unsafe { &mut *self.value.get() }
    }
}

/// A small static variable.
pub struct Global<T>(Cell<T>);

// SAFETY: there is only one thread.
unsafe impl<T> Sync for Global<T> {}

impl<T: Copy> Global<T> {
    /// A variable that starts as `value`.
    pub const fn new(value: T) -> Self {
        Self(Cell::new(value))
    }

    /// Its value.
    pub fn get(&self) -> T {
        self.0.get()
    }

    /// Changes its value.
    pub fn set(&self, value: T) {
        self.0.set(value);
    }
}
