//! Damaged rules files are refused or played, but never crash or hang the program.
//! `ZRF_FUZZ_CASES` sets the number of files.

use fastrand::Rng;
use pilota::base::Random;

use crate::dialogue::converse;
use crate::files::{SHIPPED, best, describe, load, random_game, shipped};

const WORDS: &str = "\" $1 $2 $0 x$1 0 -1 255 32767 -99999 n e a1 b2 add add-partial cascade \
    capture from to mark back else (create) (go to) (while true n) (while not-empty? cascade n) \
    (opposite n) (not Man) (opponent Pawn) repeat off stalemated repetition true (pass-turn true) \
    (pass-turn forced) (pass-partial true) (maximal-captures true) (unlink a1) (dummy z) \
    (positions (p 0 0 0 0)) (links n (a1 a1)) (set-flag f true) \"a/b/a\" \"\" (variant) () \
    (captured Man) (pieces-remaining 0) (move-type t) (add-partial t) (define n) and or not \
    flip change-owner (change-type Man) add-copy add-copy-partial attacked? (defended? n) marked? \
    neutral? goal-position? adjacent-to-enemy? (set-attribute a true) (attribute a true) a \
    (set-position-flag f true) (position-flag? f) (go last-to) (checkmated Man) (checkmated King) \
    (count-condition stalemated) (total-piece-count 3) (recycle-captures true) ?Dice White Black \
    (recycle-promotions true) (include-off-pieces true) (include \"G.ZRF\") (image White \"x\")";

/// Splits text into parentheses and words, without comments; or into whole lists and words.
fn split(text: &str, keeps_lists: bool) -> Vec<String> {
    let bare: Vec<_> = text.lines().map(|line| line.split(';').next().unwrap_or("")).collect();
    let spaced = bare.join(" ").replace('(', " ( ").replace(')', " ) ");
    let (mut items, mut depth) = (Vec::<String>::new(), 0);
    for word in spaced.split_whitespace() {
        match items.last_mut() {
            Some(list) if keeps_lists && depth > 0 => *list += &format!(" {word}"),
            _ => items.push(word.into()),
        }
        depth += i32::from(word == "(") - i32::from(word == ")");
    }
    items
}

/// The end of the word or list at `start`.
fn end_of(words: &[String], start: usize) -> usize {
    let mut depth = 0;
    let length = words[start..].iter().position(|word| {
        depth += i32::from(word == "(") - i32::from(word == ")");
        depth <= 0
    });
    start + length.map_or(1, |length| length + 1)
}

fn damage(words: &mut Vec<String>, extras: &[String], random: &mut Rng) {
    let (at, other) = (random.usize(..words.len()), random.usize(..words.len()));
    let end = if random.bool() { at } else { end_of(words, at) };
    let new = match random.u8(..4) {
        0 => words[other..end_of(words, other)].to_vec(),
        1 if end - at < words.len() => vec![],
        _ => vec![extras[random.usize(..extras.len())].clone()],
    };
    words.splice(at..end, new);
}

/// Returns whether the file could be played.
fn exercise(text: &[u8], random: &mut Rng) -> bool {
    let loaded = load(text, random.bool().then_some(1).filter(|_| load(text, None).games > 1));
    let Some(mut game) = loaded.game else {
        assert!(loaded.report.iter().any(|line| line.contains(": error: ")));
        return false;
    };
    assert!(converse(&mut *game, "show\nhelp").len() > 5);
    let mut random = Random::new(random.u16(..));
    match random_game(&mut game, &mut random, 12) {
        Err(fault) => assert!(describe(text, fault)[0].contains(": error: ")),
        Ok(_) if pilota_programs::games::shell::Rules::outcome(&*game).is_some() => {}
        Ok(_) => assert!(!best(&mut *game, 3, 100, &mut random).is_empty()),
    }
    true
}

#[test]
fn damaged_files_do_no_harm() {
    let cases =
        std::env::var("ZRF_FUZZ_CASES").map_or(8000, |count| count.parse().expect("a number"));
    let sources = SHIPPED.map(|name| split(&shipped(name), false));
    let extras = split(WORDS, true);
    let mut played = 0;
    for seed in 0..cases {
        let mut random = Rng::with_seed(seed);
        let mut words = sources[random.usize(..sources.len())].clone();
        for _ in 0..random.u8(1..4) {
            damage(&mut words, &extras, &mut random);
        }
        let mut text = words.join(" ").into_bytes();
        if seed % 8 == 0 {
            let at = random.usize(..text.len());
            text[at] = random.u8(..);
        }
        let run = std::panic::catch_unwind(|| exercise(&text, &mut random.clone()));
        played += u64::from(run.unwrap_or_else(|_| panic!("{seed}: {}", text.escape_ascii())));
    }
    assert!(played > cases / 20, "only {played} files got past the compiler");
}
