//! Breaking text into lines.

/// Takes the first line of at most `width` bytes off `text`: up to a `\n`, or else to the last
/// blank that fits. A word that is longer than `width` is cut.
#[inline(never)]
pub fn wrap<'a>(text: &mut &'a [u8], width: u8) -> &'a [u8] {
    let width = usize::from(width);
    let (mut end, mut skipped) = (width, 0);
    for at in 0..=width {
        let byte = text.get(at).copied().unwrap_or(b'\n');
        if byte == b' ' || byte == b'\n' {
            (end, skipped) = (at, 1);
        }
        if byte == b'\n' {
            break;
        }
    }
    let line = text.get(..end).unwrap_or_default();
    *text = text.get(end + skipped..).unwrap_or_default();
    line
}
