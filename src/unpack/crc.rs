//! The CRC-32 of zip files.

/// The usual table, a byte of each value at a time, since the 8086 has no wider index than that.
static TABLES: [[u8; 256]; 4] = {
    let (mut tables, mut index) = ([[0; 256]; 4], 0);
    while index < 256 {
        let (mut value, mut bit) = (index as u32, 0);
        while bit < 8 {
            (value, bit) = ((value >> 1) ^ ((value & 1) * 0xEDB8_8320), bit + 1);
        }
        [tables[0][index], tables[1][index], tables[2][index], tables[3][index]] =
            value.to_le_bytes();
        index += 1;
    }
    tables
};

/// A checksum that is being made.
pub struct Crc([u8; 4]);

impl Crc {
    /// That of no bytes.
    pub const NEW: Self = Self([0xFF; 4]);

    /// Takes in more bytes.
    #[inline(never)]
    pub fn add(&mut self, bytes: &[u8]) {
        #[inline(always)]
        fn step([a, b, c, d]: [u8; 4], byte: u8) -> [u8; 4] {
            let index = usize::from(a ^ byte);
            [b ^ TABLES[0][index], c ^ TABLES[1][index], d ^ TABLES[2][index], TABLES[3][index]]
        }
        // After four steps each byte of the sum is back in its register.
        let (eights, rest) = bytes.as_chunks();
        let mut sum = self.0;
        for &[a, b, c, d, e, f, g, h] in eights {
            sum = step(step(step(step(sum, a), b), c), d);
            sum = step(step(step(step(sum, e), f), g), h);
        }
        self.0 = rest.iter().fold(sum, |sum, &byte| step(sum, byte));
    }

    /// The checksum.
    pub fn value(&self) -> u32 {
        !u32::from_le_bytes(self.0)
    }
}
