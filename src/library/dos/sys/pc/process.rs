//! The program segment prefix and the environment.

use super::call::{
    code_segment, data_segment, dos_call, far_copy, far_read_u8, far_read_u16, offset,
    program_prefix,
};
use super::statics::Variable;
use crate::base::{Text, TextBuf};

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

/// Reads the strings of the environment, each ended by NUL.
struct Strings {
    segment: u16,
    offset: u16,
}

impl Strings {
    fn new() -> Self {
        Self { segment: environment_segment(), offset: 0 }
    }

    /// Reads up to `end` or NUL, and returns which it was.
    #[inline(never)]
    fn read(&mut self, text: &mut TextBuf, end: u8) -> u8 {
        text.clear();
        while self.segment != 0 && self.offset < 0x8000 {
            // SAFETY: reading conventional memory has no effect.
            let byte = unsafe { far_read_u8(self.segment, self.offset) };
            self.offset += 1;
            if byte == 0 || byte == end {
                return byte;
            }
            text.push(byte);
        }
        0
    }
}

#[inline(never)]
pub fn environment(name: &[u8], value: &mut TextBuf) -> bool {
    let mut strings = Strings::new();
    let mut found = Text::<32>::new();
    loop {
        if strings.read(&mut found, b'=') != 0 {
            strings.read(value, 0);
            if found.as_bytes() == name {
                return true;
            }
        } else if found.is_empty() {
            value.clear();
            return false;
        }
    }
}

pub fn knows_own_path() -> bool {
    version() >= 3
}

/// Only if [`knows_own_path`].
pub fn own_path(result: &mut TextBuf) {
    let mut strings = Strings::new();
    while strings.read(result, 0) == 0 && !result.is_empty() {}
    strings.offset += 2;
    strings.read(result, 0);
}
