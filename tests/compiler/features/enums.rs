//! Enums with payloads and niches, dense and sparse matches, `?`, and drop order.
#![no_std]

include!("../digest.rs");

use core::cell::RefCell;
use core::num::NonZeroU16;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Shape {
    Point,
    Circle(u8),
    Box { width: u16, height: i32 },
    Named(&'static str),
    Nested(Option<bool>),
}

#[derive(Clone, Copy)]
#[repr(i16)]
enum Level {
    Low = -300,
    Middle = 7,
    High = 20000,
}

#[inline(never)]
fn shape(n: u16) -> Shape {
    match n % 7 {
        0 => Shape::Point,
        1 => Shape::Circle(n as u8),
        2 | 3 => Shape::Box { width: n, height: -i32::from(n) * 9 },
        4 => Shape::Named(if n & 8 == 0 { "goat" } else { "wolves" }),
        _ => Shape::Nested((n & 16 == 0).then_some(n & 32 == 0)),
    }
}

#[inline(never)]
fn area(shape: Shape) -> Result<NonZeroU16, Level> {
    let area = match shape {
        Shape::Point => return Err(Level::Low),
        Shape::Circle(radius @ ..100) => 3 * u16::from(radius).pow(2),
        Shape::Box { width, height } if height < -9999 => width ^ (height >> 8) as u16,
        Shape::Named(name) => name.len() as u16,
        Shape::Nested(inner) => inner.ok_or(Level::High)?.into(),
        _ => 0,
    };
    NonZeroU16::new(area).ok_or(Level::Middle)
}

#[inline(never)]
fn sparse(n: i32) -> u8 {
    match n {
        i32::MIN..-70000 => 1,
        -65536 => 2,
        -1 => 3,
        0 => 4,
        255..=257 => 5,
        65535 => 6,
        65536 => 7,
        0x7FFF_0000 => 8,
        _ => 9,
    }
}

struct Noisy<'a>(&'a RefCell<Digest>, u16);

impl Drop for Noisy<'_> {
    fn drop(&mut self) {
        self.0.borrow_mut().word(self.1);
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    let mut digest = Digest(seed);
    for _ in 0..60 {
        let (a, b) = (shape(digest.next()), shape(digest.next()));
        digest.word(area(a).map_or_else(|level| level as u16, NonZeroU16::get));
        digest.flag(a == b);
        digest.flag(a < b);
    }
    for n in opaque([i32::MIN, -70000, -65536, -1, 0, 1, 256, 65535, 65536, 0x7FFF_0000]) {
        digest.word(sparse(n).into());
    }
    let digest = RefCell::new(digest);
    for n in seed..seed + 4 {
        let mut held = (n & 1 == 0).then(|| Noisy(&digest, n));
        let _pair = [Noisy(&digest, 1), Noisy(&digest, 2)];
        if n & 2 == 0 {
            held.take();
        }
    }
    digest.into_inner().0
}
