//! Slices and arrays: copying, comparing, splitting, searching and patterns.
#![no_std]

include!("../digest.rs");

#[inline(never)]
fn ends(values: &[u16]) -> u16 {
    match values {
        [] => 0,
        [only] => *only,
        [first, middle @ .., last] => (first ^ last).wrapping_add(ends(middle)),
    }
}

#[inline(never)]
fn transposed(grid: [[u8; 5]; 3]) -> [[u8; 3]; 5] {
    core::array::from_fn(|x| core::array::from_fn(|y| grid[y][x]))
}

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    let mut digest = Digest(seed);
    let mut bytes: [u8; 41] = core::array::from_fn(|_| digest.next() as u8);
    let mut words: [u16; 19] = core::array::from_fn(|_| digest.next());
    let mut longs = words.map(|word| u32::from(word) * 999);
    for _ in 0..40 {
        let [from, to, count] = [(); 3].map(|()| usize::from(digest.next() % 10));
        bytes.copy_within(from..from + 3 * count, to);
        words.copy_within(from..from + count, to);
        longs[from..].rotate_left(count);
        bytes[to..][..count].fill(digest.next() as u8);
        words[from..][..count / 2].fill(digest.next());
        longs[to..][..count / 4].fill(u32::from(digest.next()) << 7);
        bytes[from..].reverse();
        let (left, right) = words.split_at_mut(9);
        left[..count].swap_with_slice(&mut right[..count]);
        digest.word(bytes[from..][..count].cmp(&bytes[to..][..from]) as u16);
        digest.flag(words[from..][..count] == words[to..][..count]);
        digest.flag(bytes.starts_with(&bytes[from..][..count / 4]));
        digest.flag(bytes.contains(&(count as u8)));
        digest.word(ends(&words[from..from + count]));
        digest.word((longs[from] >> 9) as u16);
        digest.size(bytes.split(|byte| byte & 7 == 0).map(<[u8]>::len).max().unwrap_or(0));
        digest.word(bytes.get(from * to).map_or(999, |&byte| byte.into()));
        digest.bytes(&bytes);
    }
    digest.bytes(transposed(bytes.as_chunks().0[..3].try_into().unwrap()).as_flattened());
    digest.0
}
