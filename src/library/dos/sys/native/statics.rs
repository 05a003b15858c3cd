//! Statics that stay sound among threads.

extern crate std;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, ThreadId};
use std::vec::Vec;

/// What a static may hand to whichever thread asks.
pub trait Shareable {}

impl<T: Send> Shareable for T {}

pub struct Flag(AtomicBool);

impl Flag {
    pub const fn new() -> Self {
        Self(AtomicBool::new(false))
    }

    /// Returns whether it was raised before.
    pub fn raise(&self) -> bool {
        self.0.swap(true, Ordering::AcqRel)
    }

    pub fn lower(&self) {
        self.0.store(false, Ordering::Release);
    }
}

pub struct Variable<T>(Mutex<Values<T>>);

struct Values<T> {
    initial: T,
    changed: Vec<(ThreadId, T)>,
}

impl<T: Copy> Variable<T> {
    pub const fn new(initial: T) -> Self {
        Self(Mutex::new(Values { initial, changed: Vec::new() }))
    }

    pub fn get(&self) -> T {
        let (thread, values) = (thread::current().id(), self.lock());
        values.changed.iter().rfind(|own| own.0 == thread).map_or(values.initial, |own| own.1)
    }

    pub fn set(&self, value: T) {
        let (thread, mut values) = (thread::current().id(), self.lock());
        match values.changed.iter_mut().rfind(|own| own.0 == thread) {
            Some(own) => own.1 = value,
            None => values.changed.push((thread, value)),
        }
    }

    fn lock(&self) -> MutexGuard<'_, Values<T>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
