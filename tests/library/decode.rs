//! Text reads the same however it was saved.

use pilota::base::decode::{self, Decoder, Encoding, Piece, Stop};
use pilota::base::{Text, TextBuf, cp437};

/// What people write, and what the PC shows for it.
const SHOWN: [(&str, &str); 20] = [
    ("a", "a"),
    ("Z ", "Z "),
    ("é", "é"),
    ("─┐", "─┐"),
    ("\u{A0}\u{2009}\u{202F}", "   "),
    ("\u{200B}\u{FEFF}", ""),
    ("–—−", "---"),
    ("‘’", "''"),
    ("„“”", "\"\"\""),
    ("e\u{301}C\u{327}A\u{30A}n\u{303}y\u{308}", "éÇÅñÿ"),
    ("z\u{30C}A\u{300}Y\u{308}", "zAY"),
    ("ÀãØý×", "AaOyx"),
    ("őŰ", "öÜ"),
    ("Ｑ", "Q"),
    // The low bytes of these are those of LF, CR, Ctrl-Z and zero.
    ("Њ", "?"),
    ("Ѝ", "?"),
    ("К", "?"),
    ("一", "?"),
    ("🐐", "?"),
    ("\u{10FFFF}", "?"),
];

fn encode(text: &str) -> Vec<u8> {
    text.chars().map(|character| cp437::from_char(character).unwrap()).collect()
}

/// The lines of `file`, each after `convert`.
fn lines(file: &[u8], convert: fn(&[u8], &mut TextBuf)) -> Vec<Vec<u8>> {
    let (mut decoder, mut bytes) = (Decoder::default(), file.iter().copied());
    let (mut lines, mut line, mut piece) = (Vec::new(), Text::<4000>::new(), Piece::new());
    loop {
        let stop = decoder.read(|| bytes.next(), &mut piece);
        assert!(!piece.overflowed());
        convert(&piece, &mut line);
        if stop == Stop::LineEnd || stop == Stop::End && !line.is_empty() {
            lines.push(line.to_vec());
            line.clear();
        }
        if stop == Stop::End {
            return lines;
        }
    }
}

/// A file in each encoding, with and without a mark, and the lines that it should show.
fn random_files(random: &mut fastrand::Rng) -> (Vec<Vec<u8>>, Vec<Vec<u8>>) {
    let ending = random.choice(["\r\n", "\n", "\r"]).unwrap();
    let (mut text, mut expected) = (String::new(), Vec::new());
    for number in 0..random.usize(1..6) {
        let most = random.choice([1, 5, 200]).unwrap();
        let parts = (0..random.usize(..most)).map(|_| random.choice(SHOWN).unwrap());
        let (written, shown): (String, String) = parts.unzip();
        let start = if number == 0 && random.bool() { "[" } else { "" };
        if number == 0 && start.is_empty() {
            text += ending;
            expected.push(Vec::new());
        }
        text += &[start, &written, ending].concat();
        expected.push(encode(&[start, &shown].concat()));
    }
    text += random.choice(["", "\0\0\0", "\x1A", "\x1A\0left in the sector"]).unwrap();
    let files = [format!("\u{FEFF}{text}"), text].into_iter().flat_map(|text| {
        let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), text.clone().into_bytes()]
    });
    (files.collect(), expected)
}

#[test]
fn every_encoding_gives_the_same_lines() {
    for seed in 0..500 {
        let (files, expected) = random_files(&mut fastrand::Rng::with_seed(seed));
        for (form, file) in files.iter().enumerate() {
            assert_eq!(lines(file, decode::to_cp437), expected, "seed {seed}, form {form}");
        }
    }
}

#[test]
fn a_file_in_memory_gives_the_same_lines_as_a_stream() {
    for seed in 0..500 {
        let (files, expected) = random_files(&mut fastrand::Rng::with_seed(seed));
        for file in files {
            let encoding = Encoding::of([file[0], *file.get(1).unwrap_or(&b' ')]);
            let (mut rest, mut text) = (&file[..], Text::<8000>::new());
            while let Some(point) = encoding.take(&mut rest) {
                decode::push_nearest(point, &mut text);
            }
            let lines: Vec<_> = text.split(|&byte| byte == b'\n').collect();
            let (padding, lines) = lines.split_last().unwrap();
            assert_eq!(lines, expected, "seed {seed}");
            assert!(matches!(padding, [] | [b' ']), "seed {seed}");
        }
    }
}

#[test]
fn stored_text_keeps_every_character() {
    for character in
        (' '..=char::MAX).filter(|&found| found < '\u{10400}' || (found as u32).is_multiple_of(97))
    {
        let text = format!("a{character}");
        let file: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        assert_eq!(lines(&file, decode::to_utf8), [text.as_bytes()]);
        if let Ok(point) = u16::try_from(u32::from(character)) {
            assert_eq!(decode::take_utf8(&mut &text.as_bytes()[1..]), Some(point));
        }
    }
}

#[test]
fn a_line_that_is_not_utf_8_passes_unchanged() {
    let art = encode("┌──┐ ├─┤ più\u{A0}");
    let file = [b"\xEF\xBB\xBF", &art[..], "\r\npiù\r\n".as_bytes(), &art].concat();
    assert_eq!(lines(&file, decode::to_cp437), [art.clone(), encode("più"), art]);
    let rule = vec![0xC4; 500];
    assert_eq!(lines(&rule, decode::to_cp437), [rule]);
}

#[test]
fn short_and_cut_files_end_cleanly() {
    let cases: [(&[u8], &[&[u8]]); 7] = [
        (b"", &[]),
        (b"a", &[b"a"]),
        (b"\n", &[b""]),
        (b"\0\0\0", &[]),
        (b"\xFF\xFE", &[]),
        (b"\xFF\xFEa\0\x1A", &[b"a"]),
        (b"a\xE2\x80", &[b"a\xE2\x80"]),
    ];
    for (file, expected) in cases {
        assert_eq!(lines(file, decode::to_cp437), expected, "{file:?}");
    }
}

#[test]
fn a_keyboard_is_not_asked_beyond_the_line() {
    let (mut decoder, mut piece) = (Decoder::default(), Piece::new());
    for (typed, expected) in [("\r\n", ""), ("é\r", "é"), ("\nquit\r", "quit")] {
        let mut keys = typed.bytes();
        let stop = decoder.read(|| Some(keys.next().expect("this would wait")), &mut piece);
        assert_eq!((stop, piece.as_bytes()), (Stop::LineEnd, expected.as_bytes()));
    }
}
