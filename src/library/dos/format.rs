//! Turning Rust's text into code page 437, in few pieces: each costs a call to DOS.

use core::fmt::{self, Write};

use crate::base::{Text, cp437};

/// Gives `text` to `sink`. What the code page lacks becomes `?`.
#[inline(never)]
pub(super) fn text(text: &str, sink: &mut dyn FnMut(&[u8])) {
    if is_ascii(text.as_bytes()) {
        return sink(text.as_bytes());
    }
    let mut encoder = Encoder { pending: Text::new(), sink };
    encoder.convert(text);
    encoder.flush();
}

/// The same for what `format_args!` made. A literal alone brings in nothing of `core::fmt`.
#[inline(always)]
pub(super) fn arguments(arguments: fmt::Arguments, sink: &mut dyn FnMut(&[u8])) -> fmt::Result {
    match arguments.as_str() {
        Some(literal) => {
            text(literal, sink);
            Ok(())
        }
        None => format(arguments, sink),
    }
}

#[inline(never)]
fn format(arguments: fmt::Arguments, sink: &mut dyn FnMut(&[u8])) -> fmt::Result {
    let mut encoder = Encoder { pending: Text::new(), sink };
    let result = fmt::write(&mut encoder, arguments);
    encoder.flush();
    result
}

/// `core`'s own goes round its loop for every word, which on an 8088 takes longer than printing.
fn is_ascii(bytes: &[u8]) -> bool {
    let (rows, rest) = bytes.as_chunks::<16>();
    let mut all = 0;
    for row in rows {
        let word = |at: usize| u16::from_ne_bytes([row[at], row[at + 1]]);
        all |= word(0) | word(2) | word(4) | word(6) | word(8) | word(10) | word(12) | word(14);
    }
    rest.iter().fold(all as u8 | (all >> 8) as u8, |all, byte| all | byte).is_ascii()
}

struct Encoder<'a> {
    pending: Text<128>,
    sink: &'a mut dyn FnMut(&[u8]),
}

impl Encoder<'_> {
    fn room(&self) -> usize {
        self.pending.capacity() - self.pending.len()
    }

    #[inline(never)]
    fn flush(&mut self) {
        (self.sink)(&self.pending);
        self.pending.clear();
    }

    #[inline(never)]
    fn convert(&mut self, text: &str) {
        for character in text.chars() {
            if self.room() == 0 {
                self.flush();
            }
            self.pending.push(cp437::from_char(character).unwrap_or(b'?'));
        }
    }
}

impl Write for Encoder<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if !is_ascii(text.as_bytes()) {
            self.convert(text);
        } else if text.len() <= self.room() {
            self.pending.add(text);
        } else {
            self.flush();
            (self.sink)(text.as_bytes());
        }
        Ok(())
    }
}
