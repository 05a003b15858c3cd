//! The library's sorting, selection and binary search.
#![no_std]

include!("../digest.rs");

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    points: i8,
    time: u32,
}

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    let mut digest = Digest(seed);
    let mut words: [u16; 150] = core::array::from_fn(|_| digest.next());
    let mut scores = [(); 40]
        .map(|()| Score { points: digest.next() as i8 / 40, time: u32::from(digest.next()) << 5 });
    words[..opaque(150)].sort_unstable();
    words.iter().for_each(|&word| digest.word(word));
    digest.size(words.binary_search(&words[77]).unwrap());
    digest.size(words.partition_point(|&word| word < seed));
    scores[..opaque(40)].sort_unstable_by(|a, b| b.cmp(a));
    scores.iter().for_each(|score| digest.word((score.time >> 3) as u16 ^ score.points as u16));
    let mut bytes = words.map(|word| word as u8);
    digest.word((*bytes.select_nth_unstable(opaque(70)).1).into());
    digest.0
}
