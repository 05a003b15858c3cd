//! Puts published crates to work. What it prints must not depend on the machine.
#![no_std]

extern crate alloc;

use alloc::{string::String, vec::Vec};
use base64::Engine;
use core::fmt::Write;
use core::hint::black_box;
use nom::character::complete::{alpha1, char, i32 as number, space0};
use nom::sequence::{preceded, separated_pair};
use nom::{IResult, Parser, multi::separated_list1};
use pilota::dos::console;
use serde::{Deserialize, Serialize};

pilota::entry!(run);

#[derive(Serialize, Deserialize, PartialEq)]
enum Piece {
    Goat,
    Wolf { at: u8, hunger: i64 },
}

#[derive(Serialize, Deserialize, PartialEq)]
struct Game<'a> {
    name: &'a str,
    year: u32,
    pieces: heapless::Vec<Piece, 4>,
    best: Option<(i16, bool)>,
}

bitflags::bitflags! {
    #[derive(Clone, Copy)]
    struct Attributes: u8 {
        const READ_ONLY = 1;
        const HIDDEN = 2;
        const ARCHIVE = 32;
    }
}

fn scores(text: &str) -> IResult<&str, Vec<(&str, i32)>> {
    let score = separated_pair(preceded(space0, alpha1), char('='), number);
    separated_list1(char(','), score).parse(text)
}

fn report(out: &mut String) -> core::fmt::Result {
    let pieces =
        [Piece::Goat, Piece::Wolf { at: 91, hunger: -5_000_000_000 }].into_iter().collect();
    let game = black_box(Game { name: "Kozlik", year: 1987, pieces, best: Some((-300, true)) });
    let mut buffer = [0; 64];
    let bytes = postcard::to_slice(&game, &mut buffer).unwrap();
    writeln!(out, "postcard {}", hex::encode(&bytes))?;
    let back = |bytes| postcard::from_bytes::<Game>(black_box(bytes)).ok();
    writeln!(out, "serde {} {}", back(bytes) == Some(game), back(&bytes[..9]).is_none())?;
    writeln!(out, "base64 {}", base64::engine::general_purpose::STANDARD.encode(&bytes))?;
    let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    writeln!(out, "crc {:08x}", crc.checksum(black_box(b"123456789")))?;

    let (rest, scores) = scores(black_box("wolf=70000, goat=-3, wolf=12;")).unwrap();
    writeln!(out, "nom {} {rest}", scores.len())?;
    let mut sums = hashbrown::HashMap::<_, i32, fnv::FnvBuildHasher>::default();
    for (name, score) in scores {
        *sums.entry(name).or_default() += score;
    }
    let mut squares = hashbrown::HashMap::<u16, u32, fnv::FnvBuildHasher>::default();
    squares.extend((0..black_box(300)).map(|n| (n, u32::from(n).pow(2))));
    squares.retain(|n, _| n % 3 != 0);
    let total: u32 = squares.values().sum();
    writeln!(out, "hashbrown {} {} {total}", sums["wolf"], sums["goat"])?;

    let mut recent = heapless::Deque::<u16, 3>::new();
    for year in 1981..black_box(1988) {
        if recent.is_full() {
            recent.pop_front();
        }
        recent.push_back(year).unwrap();
    }
    writeln!(out, "heapless {}", recent.iter().sum::<u16>())?;
    writeln!(out, "itoa {}", itoa::Buffer::new().format(black_box(i64::MIN)))?;
    let attributes = Attributes::from_bits_truncate(black_box(0x25));
    writeln!(out, "bitflags {}", (attributes ^ Attributes::HIDDEN).bits())?;

    for x in black_box([0.5f32, 2.0, 10.25]) {
        let [sine, root, power] = [libm::sinf(x), libm::sqrtf(x), libm::expf(x)].map(f32::to_bits);
        writeln!(out, "libm {sine:08x} {root:08x} {power:08x}")?;
    }
    writeln!(out, "libm {:016x}", libm::log(black_box(1987.0)).to_bits())?;
    Ok(())
}

fn run() -> u8 {
    let mut out = String::new();
    report(&mut out).unwrap();
    console::print(&out);
    0
}
