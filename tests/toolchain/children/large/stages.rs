//! Over 100 KB of code, and 20 KB of initial data. The tests run this natively too.

#[derive(Clone, Copy)]
pub struct State {
    pub words: [u32; 4],
    /// The number of the stage that is to panic.
    pub failing: u16,
}

type Stage = fn(&mut State, &mut dyn FnMut(&mut State));

static TABLE: [u16; 10_000] = {
    let (mut table, mut index) = ([1_u16; _], 1);
    while index < table.len() {
        table[index] = table[index - 1].wrapping_mul(25173).wrapping_add(13849);
        index += 1;
    }
    table
};

const fn key(stage: u16, round: u32) -> u32 {
    (stage as u32 + 1).wrapping_mul(0x9E37_79B9).rotate_left(round)
}

const fn places(first: u16) -> [usize; 3] {
    [first as usize % 4, (first as usize + 1) % 4, (first as usize + 2) % 4]
}

/// Mixes the state in its own way, before and after `inner`.
#[inline(never)]
fn stage<const N: u16>(state: &mut State, inner: &mut dyn FnMut(&mut State)) {
    let words = &mut state.words;
    words[usize::from(state.failing == N) << 2] ^= 1;
    macro_rules! rounds {
        ($words:expr, $($round:literal)*) => {$(
            let [a, b, c] = const { places(N + $round) };
            $words[a] = $words[a].wrapping_add($words[b] ^ const { key(N, $round) });
            $words[c] = $words[c].wrapping_sub($words[a] | const { key(N, 16 + $round) });
        )*};
    }
    rounds!(words, 1 2 3 4 5 6);
    words[0] ^= words[1] / (words[2] >> 20 | 1) + u32::from(TABLE[usize::from(N) * 30]);
    inner(state);
    rounds!(state.words, 7 8 9 10 11 12);
}

macro_rules! stages {
    ($($tens:literal)*) => { stages!(@ $($tens [0 1 2 3 4 5 6 7 8 9])*); };
    (@ $($tens:literal [$($ones:literal)*])*) => {
        pub static STAGES: &[Stage] = &[$($(stage::<{ 10 * $tens + $ones }>,)*)*];

        /// Calls each stage by name.
        pub fn in_turn(state: &mut State) {
            $($(stage::<{ 10 * $tens + $ones }>(state, &mut |_| ());)*)*
        }
    };
}

stages!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16);

/// Calls the stages through pointers, each within the one before, and `innermost` within them all.
pub fn nested(stages: &[Stage], state: &mut State, innermost: &mut dyn FnMut()) {
    match stages {
        [first, rest @ ..] => first(state, &mut |state| nested(rest, state, innermost)),
        [] => innermost(),
    }
}

impl State {
    pub const START: Self = Self { words: [1, 9, 8, 7], failing: u16::MAX };

    pub fn sum(&self) -> u32 {
        let entry = TABLE[(self.words[0] % 10_000) as usize];
        self.words.iter().fold(entry.into(), |sum, &word| sum.rotate_left(3) ^ word)
    }
}
