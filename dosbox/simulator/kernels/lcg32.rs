//! Step a 32-bit linear congruential generator and write each value in decimal.
#![no_std]

const VALUES: usize = 100;

struct Generator(u32);

impl Generator {
    fn next(&mut self) -> u32 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.0
    }
}

/// Writes the digits at the end of `text` and returns them.
fn decimal(mut value: u32, text: &mut [u8; 10]) -> &[u8] {
    let mut at = text.len();
    loop {
        at -= 1;
        text[at] = b'0' + (value % 10) as u8;
        value /= 10;
        if value == 0 {
            return &text[at..];
        }
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    let mut generator = Generator(seed.into());
    let mut text = [0; 10];
    let mut sum = 0u16;
    for _ in 0..VALUES {
        let value = generator.next();
        for &digit in decimal(value, &mut text) {
            sum = sum.wrapping_mul(3).wrapping_add(digit.into());
        }
        // A divisor that varies and is usually wider than 16 bits.
        sum = sum.wrapping_add((value / ((generator.next() >> 12) + 1)) as u16);
    }
    sum
}
