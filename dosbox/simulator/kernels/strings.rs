//! Join words, replace a phrase, capitalise sentences, wrap lines and count a word.
#![no_std]

const CAPACITY: usize = 2400;
const WORD_COUNT: usize = 320;
const WIDTH: usize = 38;

#[rustfmt::skip]
static WORDS: [&[u8]; 16] = [
    b"the", b"a", b"king", b"queen", b"takes", b"moves", b"behind", b"and",
    b"pawn", b"slowly", b"castle", b"guards", b"of", b"white", b"square.", b"again.",
];

struct Text {
    bytes: [u8; CAPACITY],
    length: usize,
}

impl Text {
    fn new() -> Self {
        Self { bytes: [0; CAPACITY], length: 0 }
    }

    fn push(&mut self, letter: u8) {
        self.bytes[self.length] = letter;
        self.length += 1;
    }

    fn append(&mut self, letters: &[u8]) {
        self.bytes[self.length..][..letters.len()].copy_from_slice(letters);
        self.length += letters.len();
    }

    fn letters(&mut self) -> &mut [u8] {
        &mut self.bytes[..self.length]
    }
}

fn replace(mut text: &[u8], old: &[u8], new: &[u8], out: &mut Text) {
    while let Some((&first, rest)) = text.split_first() {
        if text.starts_with(old) {
            out.append(new);
            text = &text[old.len()..];
        } else {
            out.push(first);
            text = rest;
        }
    }
}

fn capitalise(text: &mut [u8]) {
    let mut starting = true;
    for letter in text {
        if *letter == b'.' {
            starting = true;
        } else if starting && letter.is_ascii_alphabetic() {
            letter.make_ascii_uppercase();
            starting = false;
        }
    }
}

fn wrap(text: &[u8], out: &mut Text) {
    let mut column = 0;
    for word in text.split(|&letter| letter == b' ').filter(|word| !word.is_empty()) {
        if column + word.len() >= WIDTH {
            out.push(b'\n');
            column = 0;
        } else if column > 0 {
            out.push(b' ');
            column += 1;
        }
        out.append(word);
        column += word.len();
    }
}

fn count_word(text: &[u8], wanted: &[u8]) -> u16 {
    let words = text.split(|letter| !letter.is_ascii_alphabetic());
    words.filter(|word| word.eq_ignore_ascii_case(wanted)).count() as u16
}

#[unsafe(no_mangle)]
pub extern "C" fn kernel(mut seed: u16) -> u16 {
    let (mut draft, mut edited) = (Text::new(), Text::new());
    for _ in 0..WORD_COUNT {
        seed = seed.wrapping_mul(25173).wrapping_add(13849);
        draft.append(WORDS[usize::from(seed >> 12)]);
        draft.push(b' ');
    }
    replace(draft.letters(), b"castle", b"rook", &mut edited);
    capitalise(edited.letters());
    draft.length = 0;
    wrap(edited.letters(), &mut draft);
    let page = draft.letters();
    let count = count_word(page, b"queen");
    page.iter().fold(count, |sum, &letter| sum.wrapping_mul(3).wrapping_add(letter.into()))
}
