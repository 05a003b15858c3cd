//! The host cannot run an 8086 image, but a test may supply a function in its place.

extern crate std;

use std::boxed::Box;
use std::cell::{Cell, RefCell};

use super::far::Block;
use crate::dos::error::{Error, Result};
use crate::dos::message::{MOST_BYTES, Message, kind};

/// Answers `None` with the greeting, and then each message.
type StandIn = Box<dyn FnMut(Option<&Message>) -> u32>;

std::thread_local! {
    static STAND_IN: RefCell<Option<StandIn>> = const { RefCell::new(None) };
    static IS_ON: Cell<bool> = const { Cell::new(false) };
}

/// Lets `relay` stand in for any relay's file. It is called with `None` for its greeting.
#[doc(hidden)]
pub fn stand_in_for_relay(relay: impl FnMut(Option<&Message>) -> u32 + 'static) {
    STAND_IN.set(Some(Box::new(relay)));
}

fn ask(message: Option<&Message>) -> Option<u32> {
    STAND_IN.with_borrow_mut(|relay| relay.as_mut().map(|relay| relay(message)))
}

pub struct Running;

impl Running {
    pub fn start(_path: &[u8], _spare_rows: u16) -> Result<(Self, u16)> {
        let greeting = ask(None).ok_or(Error::BAD_FORMAT)?;
        IS_ON.set(true);
        Ok((Self, greeting as u16))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            send(kind::CLOSE, 0, [0; 4], &[]);
        }
        IS_ON.set(false);
    }
}

pub fn unpack(_path: &[u8]) -> Result<(Block, u16)> {
    Err(Error::BAD_FORMAT)
}

pub fn is_on() -> bool {
    IS_ON.get()
}

pub fn send(kind: u8, index: u8, value: [u8; 4], bytes: &[u8]) -> u32 {
    assert!(is_on());
    let length = bytes.len().min(MOST_BYTES);
    let mut message = Message { kind, index, value, length: length as u16, ..Message::EMPTY };
    message.bytes[..length].copy_from_slice(&bytes[..length]);
    ask(Some(&message)).expect("a relay that is on")
}

pub fn begin_serving() {}

pub fn receive(_answer: u32, _message: &mut Message) {
    panic!("no program on the host can load a relay")
}
