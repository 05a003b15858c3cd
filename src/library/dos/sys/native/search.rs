//! Searching with plain loops.

use super::far::Block;

const RECORD_ROWS: u16 = 4;
const MARK: usize = 63;

pub fn position(text: &[u8], byte: u8) -> usize {
    text.iter().position(|&found| found == byte).unwrap_or(text.len())
}

pub fn line_length(text: &[u8], _usual: u8) -> usize {
    text.iter().position(|byte| matches!(byte, b'\r' | b'\n')).unwrap_or(text.len())
}

/// # Safety
/// None is needed here; the 8086 side relies on the caller's check.
pub unsafe fn select_records(block: &mut Block, numbers: &mut [u16], needle: &[u8]) -> usize {
    let mut count = 0;
    for at in 0..numbers.len() {
        let number = numbers[at];
        if number >= block.rows() / RECORD_ROWS {
            break;
        }
        let record = block.bytes_mut(block.place(number * RECORD_ROWS), 0, MARK + 1);
        let text = &record[1..][..record[0].into()];
        let is_match = text.windows(needle.len()).any(|window| window == needle);
        record[MARK] = needle.len() as u8 - u8::from(!is_match);
        if is_match {
            numbers[count] = number;
            count += 1;
        }
    }
    count
}
