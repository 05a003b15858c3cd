//! Notes each byte from the keyboard, before the BIOS takes it.

use super::call::{port_read, uninterrupted};
use super::claim::{Claim, Resource, Step};
use super::interrupt::Hook;
use super::keyboard;
use super::statics::Variable;
use crate::dos::registers::{Next, Registers};

const DOWN: u8 = 1;
const PRESSED: u8 = 2;

const CLAIM: Claim = Claim(Resource::Keys, switch);

// The program uses these only with interrupts off.
static KEYS: [Variable<u8>; 128] = [const { Variable::new(0) }; 128];
static PREVIOUS: Variable<u8> = Variable::new(0);

pub struct Watch(#[allow(dead_code)] Hook);

impl Watch {
    pub fn start() -> Option<Self> {
        // SAFETY: `note` keeps the rules.
        let hook = unsafe { Hook::new(9, note) }?;
        CLAIM.take();
        Some(Self(hook))
    }

    #[inline(never)]
    pub fn is_down(&self, code: u8) -> bool {
        uninterrupted(|| state(code).get() & DOWN != 0)
    }

    #[inline(never)]
    pub fn was_pressed(&mut self, code: u8) -> bool {
        uninterrupted(|| {
            let before = state(code).get();
            state(code).set(before & DOWN);
            before & PRESSED != 0
        })
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        CLAIM.end();
    }
}

fn state(code: u8) -> &'static Variable<u8> {
    &KEYS[usize::from(code & 0x7F)]
}

fn note(_: &mut Registers) -> Next {
    const DATA: u16 = 0x60;
    const GREY_KEY: u8 = 0xE0;
    const SHIFTS: [u8; 2] = [0x2A, 0x36];
    // SAFETY: the byte stays there for the BIOS.
    let byte = unsafe { port_read(DATA) };
    // Round a grey key, a keyboard pretends to move Shift, to undo it or Num Lock.
    let is_pretence = PREVIOUS.get() == GREY_KEY && SHIFTS.contains(&(byte & 0x7F));
    PREVIOUS.set(byte);
    if !is_pretence {
        let key = state(byte);
        if byte >= 0x80 {
            key.set(key.get() & PRESSED);
        } else if key.get() & DOWN == 0 {
            key.set(DOWN | PRESSED);
        }
    }
    keyboard::make_room();
    Next::PassOn
}

#[inline(never)]
extern "C" fn switch(step: Step) {
    uninterrupted(|| {
        KEYS.iter().for_each(|key| key.set(0));
        if step != Step::Take {
            keyboard::empty();
        }
    });
}
