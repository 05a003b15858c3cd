//! Horspool's string search, over a text of four letters.
#![no_std]

const SIZE: usize = 2000;
const PATTERNS: usize = 8;

/// The sum of the places where `pattern` occurs.
fn search(text: &[u8], pattern: &[u8]) -> u16 {
    let last = pattern.len() - 1;
    let mut skip = [pattern.len() as u8; 256];
    for (i, &letter) in pattern[..last].iter().enumerate() {
        skip[usize::from(letter)] = (last - i) as u8;
    }
    let mut sum = 0u16;
    let mut at = 0;
    while at + last < text.len() {
        let letter = text[at + last];
        if letter == pattern[last] && text[at..].iter().zip(pattern).all(|(a, b)| a == b) {
            sum = sum.wrapping_add(at as u16);
        }
        at += usize::from(skip[usize::from(letter)]);
    }
    sum
}

#[unsafe(no_mangle)]
pub extern "C" fn kernel(mut seed: u16) -> u16 {
    let mut text = [0; SIZE];
    for letter in &mut text {
        seed = seed.wrapping_mul(5).wrapping_add(13849);
        *letter = b"acgt"[usize::from(seed >> 8) & 3];
    }
    (0..PATTERNS).fold(0, |sum, i| {
        sum.wrapping_mul(3).wrapping_add(search(&text, &text[i * 100..][..i + 3]))
    })
}
