//! UTF-8, in 16-bit arithmetic. As in UTF-16, a character past U+FFFF counts as surrogates.

use crate::base::TextBuf;

/// The byte order mark.
pub(super) const MARK: [u8; 3] = [0xEF, 0xBB, 0xBF];

/// Takes one character off `bytes`; `None`, and nothing taken, unless they start with UTF-8.
///
/// A character past U+FFFF gives a high surrogate that holds its last ten bits.
#[inline(never)]
pub fn take_utf8(bytes: &mut &[u8]) -> Option<u16> {
    let (&first, mut rest) = bytes.split_first()?;
    let mut point = u16::from(first);
    if first >= 0x80 {
        if !matches!(first, 0xC2..=0xF4) {
            return None;
        }
        // Each leading one after the first announces a byte. Shifting drops all of them but one.
        let mut announced = first << 1;
        point &= 0x1F;
        while announced >= 0x80 {
            let &next @ 0x80..0xC0 = rest.split_off_first()? else { return None };
            point = point << 6 | u16::from(next & 0x3F);
            announced <<= 1;
        }
        if first >= 0xF0 {
            point = 0xD800 | point & 0x3FF;
        } else if point < 0x80 {
            return None;
        }
    }
    *bytes = rest;
    Some(point)
}

/// Whether all of `bytes` is UTF-8.
#[inline]
pub fn is_utf8(mut bytes: &[u8]) -> bool {
    while take_utf8(&mut bytes).is_some() {}
    bytes.is_empty()
}

/// Appends a character as UTF-8. A surrogate is stored on its own, until [`to_utf8`] pairs it.
#[inline(never)]
pub fn push_utf8(point: u16, stored: &mut TextBuf) {
    let mut last = point as u8;
    if point >= 0x80 {
        let mut middle = (point >> 6) as u8 | 0xC0;
        if point >= 0x800 {
            stored.push(0xE0 | (point >> 12) as u8);
            middle &= 0xBF;
        }
        stored.push(middle);
        last = 0x80 | last & 0x3F;
    }
    stored.push(last);
}

/// Appends stored text in the form for writing to a file: what came from UTF-16 becomes proper
/// UTF-8, and every other byte stays, be it UTF-8 or not.
pub fn to_utf8(mut stored: &[u8], text: &mut TextBuf) {
    loop {
        stored = match *stored {
            [0xED, a @ 0xA0..0xB0, b, 0xED, c @ 0xB0..0xC0, d, ref rest @ ..] => {
                let plane = (a & 0x0F) + 1;
                text.push(0xF0 | plane >> 2).push(0x80 | (plane & 3) << 4 | b >> 2 & 0x0F);
                text.push(0x80 | (b & 3) << 4 | c & 0x0F).push(d);
                rest
            }
            [byte, ref rest @ ..] => {
                text.push(byte);
                rest
            }
            [] => return,
        };
    }
}
