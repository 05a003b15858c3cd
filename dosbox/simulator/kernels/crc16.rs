//! CRC-16 with polynomial 0x1021, one bit at a time.
#![no_std]

const SIZE: usize = 512;
const PASSES: usize = 4;

fn crc16(mut crc: u16, data: &[u8]) -> u16 {
    for &byte in data {
        crc ^= u16::from(byte) << 8;
        for _ in 0..8u16 {
            crc = if crc & 0x8000 != 0 { (crc << 1) ^ 0x1021 } else { crc << 1 };
        }
    }
    crc
}

#[unsafe(no_mangle)]
pub extern "C" fn kernel(mut seed: u16) -> u16 {
    let mut data = [0; SIZE];
    for byte in &mut data {
        *byte = seed as u8;
        seed = seed.wrapping_add(37);
    }
    (0..PASSES).fold(0xFFFF, |crc, _| crc16(crc, &data))
}
