//! Statics that safe code can change.

use core::cell::UnsafeCell;

use super::sys::statics::{Flag, Shareable, Variable};

/// A static that is taken once, for state that is too big for the stack or is used often: the
/// 8086 addresses it directly. A value of all zero bytes takes no room in the file.
///
/// On the host it is taken once in the whole process, and `T` must be `Send`.
pub struct Once<T> {
    taken: Flag,
    value: UnsafeCell<T>,
}

// SAFETY: one thread alone gets the value.
unsafe impl<T: Shareable> Sync for Once<T> {}

impl<T> Once<T> {
    /// A static that holds `value`.
    pub const fn new(value: T) -> Self {
        Self { taken: Flag::new(), value: UnsafeCell::new(value) }
    }

    /// The only reference to the value. Panics if it was taken before.
    #[allow(clippy::mut_from_ref)]
    #[inline(always)]
    pub fn take(&'static self) -> &'static mut T {
        assert!(!self.taken.raise());
        // SAFETY: the flag lets this happen once.
        unsafe { &mut *self.value.get() }
    }
}

/// A small static variable. On the host each thread has its own value, and `T` must be `Send`.
pub struct Global<T>(Variable<T>);

impl<T: Copy> Global<T> {
    /// A variable that starts as `value`.
    pub const fn new(value: T) -> Self {
        Self(Variable::new(value))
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
