//! Breaking text into lines.

/// Takes the first line of at most `width` bytes off `text`: up to a `\n`, or else to the last
/// blank that fits. A word that is longer than `width` is cut.
#[inline(never)]
pub fn wrap<'a>(text: &mut &'a [u8], width: u8) -> &'a [u8] {
    let width = usize::from(width);
    let mut line = text.get(..=width).unwrap_or(text);
    let mut skipped = 1;
    if let Some(end) = line.iter().position(|&byte| byte == b'\n') {
        line = &line[..end];
    } else if line.len() > width {
        let blank = line.iter().rposition(|&byte| byte == b' ');
        skipped = usize::from(blank.is_some());
        line = &line[..blank.unwrap_or(width)];
    }
    *text = text.get(line.len() + skipped..).unwrap_or_default();
    line
}
