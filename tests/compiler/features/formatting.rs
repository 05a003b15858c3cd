//! `core::fmt`: widths, radixes, wide integers, and derived `Debug`.
#![no_std]

include!("../digest.rs");

use core::fmt::{self, Write};

#[derive(Debug)]
#[allow(dead_code)]
struct Move {
    from: (u8, u8),
    capture: Option<Piece>,
    notes: [&'static str; 2],
}

#[derive(Debug)]
#[allow(dead_code)]
enum Piece {
    Goat,
    Wolf(i16),
}

struct Clock(u16);

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{:02}", self.0 / 60, self.0 % 60)
    }
}

fn print(out: &mut Digest, n: u16) -> fmt::Result {
    let (wide, width) = (u64::from(n) * 0x0001_2345_6789_ABCD, usize::from(n % 12));
    write!(out, "{n} {n:7} {n:<7}|{n:^#9x} {n:#018b} {n:o} {:+} {:X}", n as i16, n as i8)?;
    write!(out, "{} {wide} {} {wide:e}", wide as i32, -i128::from(wide) << 40)?;
    write!(out, "{:*>width$} {:.2} {} {:?} {}", "é", "wolves", n > 99, '\n', Clock(n))?;
    let capture = Some(if n & 1 == 0 { Piece::Goat } else { Piece::Wolf(n as i16) });
    let played = Move { from: (n as u8, 2), capture, notes: ["tab\t", "\"ß\""] };
    writeln!(out, "{played:?} {played:#?}")
}

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    let mut digest = Digest(seed);
    for _ in 0..6 {
        let n = digest.next();
        print(&mut digest, n).unwrap();
    }
    digest.0
}
