//! A keyboard that nobody sits at: it has only the keys that the thread typed ahead.

extern crate std;

use std::cell::RefCell;
use std::collections::VecDeque;

use super::clock::TICK;

const NO_KEY: &str =
    "waiting for a key that cannot come: the host has only those of keyboard::type_ahead";

std::thread_local! {
    static KEYS: RefCell<VecDeque<u16>> = const { RefCell::new(VecDeque::new()) };
}

pub fn waiting() -> bool {
    KEYS.with_borrow(|keys| !keys.is_empty())
}

pub fn read() -> u16 {
    KEYS.with_borrow_mut(VecDeque::pop_front).expect(NO_KEY)
}

pub fn idle() {
    if !waiting() {
        // Well short of a tick, so that a caller who counts them misses none.
        std::thread::sleep(TICK / 8);
    }
}

pub fn let_residents_work() {}

pub fn append(key: u16) -> bool {
    KEYS.with_borrow_mut(|keys| keys.push_back(key));
    true
}

pub fn expect_key() {
    assert!(waiting(), "{NO_KEY}");
}
