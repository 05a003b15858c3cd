//! The program segment prefix and the environment.

use super::call::{
    code_segment, data_segment, dos_call, far_copy, far_read_u8, far_read_u16, offset,
    program_prefix,
};
use super::statics::Variable;
use crate::base::TextBuf;

#[inline(never)]
pub fn command_tail() -> &'static [u8] {
    static mut TAIL: [u8; 128] = [0; 128];
    static COPIED: Variable<bool> = Variable::new(false);
    let tail = &raw mut TAIL;
    // SAFETY: the static is written once, before any reference to it exists.
    let [length, text @ ..] = unsafe {
        if !COPIED.get() {
            COPIED.set(true);
            far_copy(data_segment(), offset(tail), code_segment(), 0x80, 128);
        }
        &*tail
    };
    &text[..usize::from(length & 0x7F)]
}

pub fn version() -> u8 {
    // SAFETY: no memory is involved.
    unsafe { dos_call(0x3000, 0, 0, 0) as u8 }
}

pub fn exit(code: u8) -> ! {
    loop {
        // SAFETY: no memory is involved.
        unsafe { dos_call(0x4C00 | u16::from(code), 0, 0, 0) };
    }
}

pub fn catch_errors() {
    unsafe extern "C" {
        safe fn catch_errors();
    }
    catch_errors();
}

/// Where the environment is now, or 0 if there is none.
#[inline(never)]
pub(super) fn environment_segment() -> u16 {
    // SAFETY: the PSP is ours.
    unsafe { far_read_u16(program_prefix(), 0x2C) }
}

/// A place among the strings of the environment, each ended by NUL.
struct Strings {
    segment: u16,
    offset: u16,
}

impl Strings {
    fn new() -> Self {
        Self { segment: environment_segment(), offset: 0 }
    }

    #[inline(never)]
    fn next(&mut self) -> u8 {
        if self.segment == 0 || self.offset >= 0x8000 {
            return 0;
        }
        self.offset += 1;
        // SAFETY: reading conventional memory has no effect.
        unsafe { far_read_u8(self.segment, self.offset - 1) }
    }

    /// Moves to the value of the variable `name`; if there is none, to the end of them all.
    #[inline(never)]
    fn find(&mut self, name: &[u8]) -> bool {
        loop {
            let (mut byte, mut rest) = (self.next(), name);
            if byte == 0 {
                return false;
            }
            while let [letter, others @ ..] = rest
                && byte == *letter
            {
                (byte, rest) = (self.next(), others);
            }
            if rest.is_empty() && byte == b'=' {
                return true;
            }
            while byte != 0 {
                byte = self.next();
            }
        }
    }

    #[inline(never)]
    fn read(&mut self, text: &mut TextBuf) {
        while let byte @ 1.. = self.next() {
            text.push(byte);
        }
    }
}

pub(super) fn is_set(name: &[u8]) -> bool {
    Strings::new().find(name)
}

#[inline(never)]
pub fn environment(name: &[u8], value: &mut TextBuf) -> bool {
    let mut strings = Strings::new();
    let is_set = strings.find(name);
    value.clear();
    if is_set {
        strings.read(value);
    }
    is_set
}

pub fn knows_own_path() -> bool {
    version() >= 3
}

/// Only if [`knows_own_path`].
pub fn own_path(result: &mut TextBuf) {
    let mut strings = Strings::new();
    // No variable has this name.
    strings.find(b"=");
    strings.offset += 2;
    strings.read(result.clear());
}
