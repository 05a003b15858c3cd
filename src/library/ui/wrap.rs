//! Breaking text into lines.

/// Takes the first line of at most `width` bytes off `text`: up to a `\n`, or else to the last
/// blank that fits. A word that is longer than `width` is cut.
#[inline(never)]
pub fn wrap<'a>(text: &mut &'a [u8], width: u8) -> &'a [u8] {
    match text.iter().take(usize::from(width) + 1).position(|&byte| byte == b'\n') {
        Some(end) => take(text, end, 1),
        None => wrap_words(text, width),
    }
}

/// Like [`wrap`], and faster, for text without `\n`.
#[inline(never)]
pub fn wrap_words<'a>(text: &mut &'a [u8], width: u8) -> &'a [u8] {
    let (length, skipped) = match text.get(..=width.into()) {
        Some(line) => {
            line.iter().rposition(|&byte| byte == b' ').map_or((width.into(), 0), |at| (at, 1))
        }
        None => (text.len(), 0),
    };
    take(text, length, skipped)
}

#[inline(never)]
fn take<'a>(text: &mut &'a [u8], length: usize, skipped: usize) -> &'a [u8] {
    let line = &text[..length];
    *text = &text[length + skipped..];
    line
}
