//! Text as floats, by the quick way, the table of powers and the long decimal.
#![no_std]

include!("../digest.rs");

const TEXTS: [&str; 20] = [
    "0",
    "-0.0",
    "3.14159",
    "+.5e1",
    "1e23",
    "123456789012345678901234567890",
    "9007199254740993",
    "9007199254740993.0000000000000000000000001",
    "1.00000017881393432617187499",
    "2.2250738585072011e-308",
    "2.4703282292062327208828439643411068618252990130716238221279284125033775363e-324",
    "1.7976931348623158e308",
    "7.0064923216240854e-46",
    "1e400",
    "1e-70000",
    "-Infinity",
    "NaN",
    "",
    "1e",
    "1,5",
];

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    let mut digest = Digest(seed);
    for text in TEXTS.map(opaque) {
        digest.bytes(&text.parse().unwrap_or(77_f32).to_le_bytes());
        digest.bytes(&text.parse().unwrap_or(77_f64).to_le_bytes());
    }
    digest.0
}
