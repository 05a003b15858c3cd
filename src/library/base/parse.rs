//! Reading words and numbers from bytes. Blanks are spaces and control characters.

/// `text` without leading and trailing blanks.
#[inline(never)]
pub fn trim(mut text: &[u8]) -> &[u8] {
    while let [..=b' ', rest @ ..] = text {
        text = rest;
    }
    while let [rest @ .., ..=b' '] = text {
        text = rest;
    }
    text
}

/// The first word of `text`, and the rest, trimmed. Both are empty if there is no word.
#[inline(never)]
pub fn word(text: &[u8]) -> (&[u8], &[u8]) {
    let text = trim(text);
    let (word, rest) = text.split_at(text.iter().position(|&b| b <= b' ').unwrap_or(text.len()));
    (word, trim(rest))
}

/// What stands before and after the first `separator`.
pub fn split(text: &[u8], separator: u8) -> Option<(&[u8], &[u8])> {
    let at = text.iter().position(|&byte| byte == separator)?;
    Some((&text[..at], &text[at + 1..]))
}

/// Removes all up to and with the first `separator` from `text`, and returns what stood before it.
///
/// A loop over this is far smaller than one over `slice::split`.
#[inline(never)]
pub fn take<'a>(text: &mut &'a [u8], separator: u8) -> &'a [u8] {
    let (whole, mut length) = (*text, 0);
    while let Some(&byte) = text.split_off_first() {
        if byte == separator {
            break;
        }
        length += 1;
    }
    &whole[..length]
}

/// Whether two texts are equal but for the case of ASCII letters.
#[inline(never)]
pub fn same(a: &[u8], b: &[u8]) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.eq_ignore_ascii_case(b))
}

/// The position of `word`, in any case, among the blank-separated `keywords`.
///
/// `keyword(b"UNDO", "show undo quit")` is `Some(1)`. It is far smaller than a `match` on text.
#[inline(never)]
pub fn keyword(word: &[u8], keywords: &str) -> Option<u8> {
    let (mut rest, mut position) = (keywords.as_bytes(), 0);
    while !rest.is_empty() {
        if same(take(&mut rest, b' '), word) {
            return Some(position);
        }
        position += 1;
    }
    None
}

/// Item number `index` of a table whose items are parted by `|`; empty past the end.
///
/// Such a table costs one byte an item, where an array of `&str` costs four.
#[inline(never)]
pub fn item(mut table: &[u8], mut index: u8) -> &[u8] {
    loop {
        let item = take(&mut table, b'|');
        if index == 0 {
            return item;
        }
        index -= 1;
    }
}

/// A decimal number up to 65,535, of digits only.
#[inline(never)]
pub fn number(text: &[u8]) -> Option<u16> {
    text.first()?;
    text.iter().try_fold(0u16, |value, &byte| {
        let digit = byte.wrapping_sub(b'0');
        if digit > 9 || value > u16::MAX / 10 {
            return None;
        }
        (value * 10).checked_add(digit.into())
    })
}

/// A decimal number up to 4,294,967,295, of digits only.
pub fn long(text: &[u8]) -> Option<u32> {
    text.first()?;
    text.iter().try_fold(0u32, |value, &byte| {
        let digit = byte.wrapping_sub(b'0');
        if digit > 9 || value > u32::MAX / 10 {
            return None;
        }
        (value * 10).checked_add(digit.into())
    })
}
