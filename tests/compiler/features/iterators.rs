//! Chains of iterators, and closures that borrow, change and own their surroundings.
#![no_std]

include!("../digest.rs");

#[inline(never)]
fn counter(mut total: u32, step: u8) -> impl FnMut(u16) -> u32 {
    move |more| {
        total += u32::from(more) * u32::from(step);
        total
    }
}

#[inline(never)]
fn twice(action: &mut dyn FnMut(u16) -> u32) -> u32 {
    action(3) ^ action(500)
}

#[inline(never)]
fn once<T>(action: impl FnOnce() -> T) -> T {
    action()
}

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    let mut digest = Digest(seed);
    let values: [u16; 24] = core::array::from_fn(|_| digest.next() % 1000);
    let all = || values.iter().copied();
    digest.word(all().filter(|n| n % 3 == 0).map(|n| n / 3).sum());
    digest.word(all().zip(all().rev()).map(|(a, b)| a.abs_diff(b)).max().unwrap());
    digest.size(all().enumerate().min_by_key(|&(_, n)| n ^ 0x155).unwrap().0);
    digest.size(all().skip_while(|&n| n < 700).step_by(3).count());
    digest.word(all().flat_map(|n| 0..n % 4).chain(7..=9).fold(0, |sum, n| sum ^ (sum << 1) ^ n));
    digest.word(
        all()
            .cycle()
            .skip(30)
            .take(9)
            .scan(0, |sum, n| {
                *sum += n;
                Some(*sum)
            })
            .last()
            .unwrap(),
    );
    digest.size(values.windows(3).filter(|three| three.is_sorted()).count());
    digest.size(values.chunk_by(|a, b| a < b).count());
    digest.flag(all().try_fold(60000u16, u16::checked_add).is_none());
    digest.word((all().take(4).map(u64::from).product::<u64>() >> 20) as u16);
    for chunk in values.rchunks(5) {
        digest.size(chunk.iter().rposition(|n| n & 1 == 0).unwrap_or(9));
    }
    let mut peeking = all().peekable();
    while let Some(n) = peeking.next() {
        digest.flag(peeking.next_if(|&next| next > n).is_some());
    }
    let collatz = |&n: &u32| (n > 1).then(|| if n % 2 == 0 { n / 2 } else { 3 * n + 1 });
    digest.size(core::iter::successors(Some(seed.into()), collatz).count());
    (opaque(250u8)..=255).for_each(|n| digest.word(n.into()));
    ('a'..='z').rev().step_by(usize::from(seed % 7) + 1).for_each(|c| digest.word(c as u16));
    digest.bytes(&twice(&mut counter(seed.into(), opaque(9))).to_le_bytes());
    let mut calls = 0;
    twice(&mut |n| {
        calls += u32::from(n ^ seed);
        calls
    });
    digest.word(once(move || values)[calls as usize % 16]);
    digest.0
}
