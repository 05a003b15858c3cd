//! Trait objects, function pointers, and calls with more arguments than registers.
#![no_std]

include!("../digest.rs");

use core::any::Any;

trait Named {
    fn name(&self) -> &'static str {
        "nobody"
    }
}

trait Player: Named + Any {
    fn play(&mut self, last: u16) -> u32;
}

struct Copycat;
struct Counter(u8);
struct Team<'a>([&'a mut dyn Player; 2]);

impl Named for Copycat {}
impl Named for Counter {
    fn name(&self) -> &'static str {
        "counter"
    }
}

impl Player for Copycat {
    fn play(&mut self, last: u16) -> u32 {
        last.into()
    }
}
impl Player for Counter {
    fn play(&mut self, last: u16) -> u32 {
        self.0 = self.0.wrapping_add(last as u8);
        u32::from(self.0) << 12
    }
}

#[inline(never)]
fn turn(team: &mut Team, digest: &mut Digest) {
    let player = &mut *team.0[usize::from(digest.next() & 1)];
    let played = player.play(digest.next());
    digest.bytes(&played.to_le_bytes());
    digest.bytes((player as &dyn Named).name().as_bytes());
    digest.size(size_of_val(player));
    digest.flag((player as &dyn Any).is::<Counter>());
}

type Many = fn(u8, u32, i16, u64, bool, &[u8], i8, u16, u128) -> (u64, u8);

#[inline(never)]
fn many(a: u8, b: u32, c: i16, d: u64, e: bool, f: &[u8], g: i8, h: u16, i: u128) -> (u64, u8) {
    let sum = u64::from(a) + 3 * u64::from(b) + 5 * u64::from(h) + (i >> 70) as u64;
    (sum ^ d ^ (i64::from(c) * i64::from(g)) as u64, f[usize::from(e)])
}

#[inline(never)]
fn shuffled(a: u8, b: u32, c: i16, d: u64, e: bool, f: &[u8], g: i8, h: u16, i: u128) -> (u64, u8) {
    many(g as u8, d as u32, h as i16, b.into(), !e, f, a as i8, c as u16, !i)
}

extern "C" fn foreign(a: u8, b: u32, c: i16) -> u32 {
    b.wrapping_add_signed(i32::from(c) * i32::from(a))
}

/// A state machine whose states are functions.
struct State(fn(u16) -> Option<State>);

fn even(n: u16) -> Option<State> {
    (n % 11 != 0).then_some(State(if n & 2 == 0 { even } else { odd }))
}
fn odd(n: u16) -> Option<State> {
    Some(State(if n & 4 == 0 { even } else { odd }))
}

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    let mut digest = Digest(seed);
    let mut team = Team([&mut Copycat, &mut Counter(3)]);
    for _ in 0..12 {
        turn(&mut team, &mut digest);
        let n = digest.next();
        let function = [many as Many, shuffled][usize::from(n & 1)];
        let wide = u128::from(n) * 0x1234_5678_9ABC_DEF0_1234_5678;
        let (long, byte) = function(
            n as u8,
            wide as u32,
            !n as i16,
            (wide >> 9) as u64,
            n & 2 == 0,
            b"xy",
            (n >> 8) as i8,
            n,
            wide,
        );
        digest.bytes(&long.to_le_bytes());
        digest.word(byte.into());
        let foreign = opaque(foreign as extern "C" fn(u8, u32, i16) -> u32);
        digest.bytes(&foreign(byte, long as u32, n as i16).to_le_bytes());
    }
    let mut state = Some(State(odd));
    while let Some(State(step)) = state {
        state = step(digest.next());
    }
    digest.0
}
