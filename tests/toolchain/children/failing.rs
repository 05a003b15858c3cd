//! Fails in the way that its argument's last letter chooses.
#![no_std]

use core::hint::black_box;
use pilota::dos::{self, console};

pilota::entry!(run);

#[inline(never)]
fn several(way: u8) -> u8 {
    let bytes = black_box([1_u8; 4]);
    match way {
        b'a' => bytes[black_box(9)],
        b'b' => black_box(None::<u8>).expect("config missing"),
        b'c' => 1 / black_box(0),
        b'd' => bytes[..black_box(5)][0],
        b'e' => bytes[black_box(0)] + bytes[black_box(7)],
        _ => panic!("niveau {} erroné", bytes[0]),
    }
}

#[inline(never)]
fn either_way(way: u8) -> u8 {
    if way == b'g' { panic!("one way") } else { unreachable!() }
}

#[inline(never)]
fn cut(text: &str, at: usize) -> u8 {
    text[at..].len() as u8
}

#[inline(never)]
fn parsed(text: &str) -> u8 {
    text.parse().unwrap()
}

#[inline(never)]
fn sum(a: u8, b: u8) -> u8 {
    a + b
}

#[inline(never)]
fn down(depth: u16) -> u8 {
    let ballast = black_box([depth; 50]);
    if depth == 0 { 0 } else { down(depth - 1) ^ black_box(&ballast)[7] as u8 }
}

/// Recurs through a pointer, with no frame of its own.
#[inline(never)]
fn round() -> u8 {
    black_box(round as fn() -> u8)() ^ 1
}

struct Unprintable;

impl core::fmt::Display for Unprintable {
    fn fmt(&self, _: &mut core::fmt::Formatter) -> core::fmt::Result {
        panic!("{}", Unprintable)
    }
}

fn run() -> u8 {
    let way = dos::command_tail().last().copied().unwrap_or(0);
    let _session = dos::command_tail().contains(&b'/').then(|| pilota::ui::Session::open(false));
    match way {
        b'a'..=b'f' => several(way),
        b'g' | b'h' => either_way(way),
        b'i' => cut(black_box("é"), black_box(1)),
        b'j' => parsed(black_box("x")),
        b'k' => sum(black_box(200), black_box(100)),
        b'l' => down(black_box(70)),
        b'm' => down(black_box(1000)),
        b'n' => round(),
        b'o' => panic!("{}", Unprintable),
        _ => {
            console::println("All is well");
            0
        }
    }
}
