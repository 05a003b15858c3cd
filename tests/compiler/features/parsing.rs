//! Text: UTF-8, splitting, searching, and parsing numbers and addresses.
#![no_std]

include!("../digest.rs");

use core::net::Ipv4Addr;

const SETTINGS: &str = "  width = 80\r\nheight=-25\nbig = 4000000000\n\nhuge = -9223372036854775808\nover = 99999999999999999999\nbad = 1x\nempty =\nhost = 192.0.2.17\nимя = Победитель ♞\n";

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    let mut digest = Digest(seed);
    for line in opaque(SETTINGS).lines().filter(|line| !line.is_empty()) {
        let (key, value) = line.split_once('=').unwrap();
        let (key, value) = (key.trim(), value.trim());
        digest.bytes(key.as_bytes());
        digest.word(value.parse::<u8>().map_or_else(|error| 256 + *error.kind() as u16, u16::from));
        digest.bytes(&value.parse::<i16>().unwrap_or(1).to_le_bytes());
        digest.bytes(&value.parse::<u32>().unwrap_or(2).to_le_bytes());
        digest.bytes(&value.parse::<i64>().unwrap_or(3).to_le_bytes());
        digest.bytes(&i128::from_str_radix(value, opaque(36)).unwrap_or(4).to_le_bytes());
        digest.bytes(&value.parse().unwrap_or(Ipv4Addr::UNSPECIFIED).octets());
        digest.size(value.chars().count());
        digest.size(line.find("000").unwrap_or(99));
        digest.size(line.split_whitespace().count());
        digest.flag(key.eq_ignore_ascii_case("WIDTH"));
        for (at, character) in value.char_indices().rev() {
            digest.size(at);
            digest.bytes(character.to_ascii_uppercase().encode_utf8(&mut [0; 4]).as_bytes());
            digest.word(character.to_digit(16).unwrap_or(99) as u16);
        }
        let cut = &line.as_bytes()[..line.len() - 1];
        digest.size(str::from_utf8(cut).map_or_else(|error| error.valid_up_to(), str::len));
    }
    digest.0
}
