//! Check words. A part is sound if its words add up to a number that says which part it is, so
//! that neither zeros nor another part pass for it.

/// The sum of a record's or a slice's words.
#[inline(never)]
pub fn sum_of_64(bytes: &[u8; 64]) -> u16 {
    macro_rules! words {
        ($($at:literal)*) => {
            0u16 $(.wrapping_add(u16::from_le_bytes(bytes.as_chunks().0[$at])))*
        };
    }
    // A loop would take three times as long.
    words!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31)
}

/// The sum of any even number of bytes' words.
#[inline(never)]
pub fn sum(bytes: &[u8]) -> u16 {
    let (blocks, rest) = bytes.as_chunks();
    let sum = blocks.iter().fold(0u16, |sum, block| sum.wrapping_add(sum_of_64(block)));
    rest.as_chunks().0.iter().fold(sum, |sum, &word| sum.wrapping_add(u16::from_le_bytes(word)))
}

/// What the words of part `number`, which is below 32,768, add up to.
#[inline(always)]
pub fn mark(number: u16) -> u16 {
    !number
}

/// Adds to the last word of part `number` what makes it sound, if its words add up to `sum`.
#[inline(always)]
pub fn seal(bytes: &mut [u8], sum: u16, number: u16) {
    if let Some(last) = bytes.last_chunk_mut() {
        *last =
            u16::from_le_bytes(*last).wrapping_add(mark(number)).wrapping_sub(sum).to_le_bytes();
    }
}
