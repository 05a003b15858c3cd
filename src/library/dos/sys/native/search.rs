//! Searching with plain loops.

pub fn position(text: &[u8], byte: u8) -> usize {
    text.iter().position(|&found| found == byte).unwrap_or(text.len())
}

pub fn line_length(text: &[u8], _usual: u8) -> usize {
    text.iter().position(|byte| matches!(byte, b'\r' | b'\n')).unwrap_or(text.len())
}
