//! Direct, mutual and indirect recursion, with locals whose addresses stay in use.
#![no_std]

include!("../digest.rs");

fn ackermann(m: u8, n: u16) -> u16 {
    match (m, n) {
        (0, _) => n + 1,
        (_, 0) => ackermann(m - 1, 1),
        _ => ackermann(m - 1, ackermann(m, n - 1)),
    }
}

fn fibonacci(n: u8) -> u32 {
    if n < 2 { 70000 } else { fibonacci(n - 1) + fibonacci(n - 2) }
}

#[inline(never)]
fn female(n: u16) -> u16 {
    if n == 0 { 1 } else { n - male(female(n - 1)) }
}

#[inline(never)]
fn male(n: u16) -> u16 {
    if n == 0 { 0 } else { n - female(male(n - 1)) }
}

struct Link<'a> {
    values: [u16; 3],
    outer: Option<&'a Link<'a>>,
}

/// Builds a list out of stack frames.
#[inline(never)]
fn descend(outer: Option<&Link>, depth: u8, digest: &mut Digest) {
    let link = Link { values: [(); 3].map(|()| digest.next()), outer };
    if depth > 0 {
        descend(Some(&link), depth - 1, digest);
        descend(outer, depth / 2, digest);
    }
    for link in core::iter::successors(Some(&link), |link| link.outer) {
        digest.word(link.values[usize::from(depth % 3)]);
    }
}

/// Is entered again only through `visit`, so no direct call shows the cycle.
#[inline(never)]
fn with_buffer(fill: u8, visit: &mut dyn FnMut(&[u8; 9])) {
    visit(&[fill; 9]);
}

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    let mut digest = Digest(seed);
    digest.word(ackermann(opaque(2), seed % 9));
    digest.bytes(&fibonacci(opaque(12)).to_le_bytes());
    digest.word(female(seed % 20 + 9));
    descend(None, opaque(6), &mut digest);
    with_buffer(seed as u8, &mut |outer| {
        with_buffer(outer[3] ^ 0x5A, &mut |inner| digest.bytes(inner));
        digest.bytes(outer);
    });
    digest.0
}
