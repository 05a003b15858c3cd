//! A bounded vector.

use core::ops::{Deref, DerefMut};

/// Up to `N` items, used as a slice.
#[derive(Clone)]
pub struct List<T, const N: usize> {
    len: usize,
    items: [T; N],
}

impl<T: Copy, const N: usize> List<T, N> {
    /// An empty list. Unused places hold `blank`; all zero bytes is the cheapest.
    pub const fn new(blank: T) -> Self {
        Self { len: 0, items: [blank; N] }
    }

    /// Appends an item. Returns `false`, and changes nothing, if the list is full.
    pub fn push(&mut self, item: T) -> bool {
        let Some(free) = self.items.get_mut(self.len) else { return false };
        *free = item;
        self.len += 1;
        true
    }

    /// Removes the last item.
    pub fn pop(&mut self) -> Option<T> {
        let last = *self.last()?;
        self.len -= 1;
        Some(last)
    }

    /// Keeps at most the first `len` items.
    pub fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }

    /// Makes the list `len` items long, or full. Places that come into use hold whatever they
    /// held before.
    pub fn set_len(&mut self, len: usize) {
        self.len = len.min(N);
    }

    /// Removes every item.
    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// Whether there is no room for another item.
    pub fn is_full(&self) -> bool {
        self.len >= N
    }
}

impl<T: Copy + Default, const N: usize> Default for List<T, N> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

impl<T, const N: usize> Deref for List<T, N> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items[..self.len.min(N)]
    }
}

impl<T, const N: usize> DerefMut for List<T, N> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items[..self.len.min(N)]
    }
}
