//! Applies one operation to the operands that it reads from the simulator's test port.
#![no_std]

use core::hint::black_box;

unsafe extern "C" {
    safe fn port_read(port: u16) -> u8;
    safe fn port_write(port: u16, byte: u8);
}

const TEST_PORT: u16 = 0xE9;

macro_rules! apply {
    ($float:ty, $operation:expr) => {{
        let operands =
            [(); 2].map(|()| <$float>::from_le_bytes([0; _].map(|_| port_read(TEST_PORT))));
        let [a, b] = black_box(operands);
        let result = match $operation {
            1 => a + b,
            2 => a * b,
            3 => a / b,
            _ => a,
        };
        black_box(result).to_le_bytes().into_iter().for_each(|byte| port_write(TEST_PORT, byte));
    }};
}

#[unsafe(no_mangle)]
pub extern "C" fn kernel(_: u16) -> u16 {
    let [bytes, operation] = [(); 2].map(|()| port_read(TEST_PORT));
    if bytes == 4 {
        apply!(f32, operation)
    } else {
        apply!(f64, operation)
    }
    0
}
