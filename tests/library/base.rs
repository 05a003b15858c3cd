use pilota::base::{Arg, Args, FarMemory, Key, List, Random, Text, cp437, parse, path};

fn shown(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).expect("ASCII")
}

#[test]
fn numbers_print_and_parse_as_in_std() {
    let mut random = fastrand::Rng::with_seed(1);
    let edges = [0, 9, 10, 9_999, 10_000, 65_535, 65_536, 100_000_000, u32::MAX];
    for long in edges.into_iter().chain((0..5000).map(|_| random.u32(..) >> random.u8(..32))) {
        let (short, mut text) = (long as u16, Text::<40>::new());
        text.long(long).push(b' ').padded(short, 4, b'0').push(b' ').signed(short as i16);
        assert_eq!(shown(&text), format!("{long} {short:04} {}", short as i16));
        let digits = long.to_string();
        assert_eq!(parse::long(digits.as_bytes()), Some(long));
        assert_eq!(parse::number(digits.as_bytes()), digits.parse().ok());
    }
    for bad in ["", "-1", "1 ", "1x", "4294967296", "42949672950"] {
        assert_eq!((parse::number(bad.as_bytes()), parse::long(bad.as_bytes())), (None, None));
    }
}

#[test]
fn text_and_lists_keep_what_fits_and_say_so() {
    let mut text = Text::<4>::new();
    assert!(!text.add("abcd").overflowed());
    assert!(text.set("abc").add("de").overflowed());
    assert_eq!(shown(&text), "abcd");
    let mut list = List::<u8, 2>::default();
    assert_eq!([list.push(1), list.push(2), list.push(3)], [true, true, false]);
    assert_eq!((list.pop(), &*list), (Some(2), &[1][..]));
}

#[test]
fn words_and_tables() {
    assert_eq!(parse::word(b" \tgo  far away\r"), (&b"go"[..], &b"far away"[..]));
    assert_eq!(
        [&b"UNDO"[..], b"und", b""].map(|word| parse::keyword(word, "show undo")),
        [Some(1), None, None]
    );
    assert_eq!([0, 1, 2, 3].map(|index| shown(parse::item(b"a||c", index))), ["a", "", "c", ""]);
}

#[test]
fn arguments_as_dos_users_type_them() {
    let found: Vec<_> = Args::new(b" C:\\A.ZRF/text /SEED:5\t/x=6 \"a /b\"").collect();
    let (switch, word) = (
        |name: &'static str| Arg::Switch(name.as_bytes()),
        |text: &'static str| Arg::Word(text.as_bytes()),
    );
    let expected = [
        word("C:\\A.ZRF"),
        switch("text"),
        switch("SEED"),
        word("5"),
        switch("x"),
        word("6"),
        word("a /b"),
    ];
    assert_eq!(found, expected);
}

#[test]
fn paths_are_taken_apart_and_followed() {
    let name = b"C:\\A.B/GO.EXE";
    let parts = [
        path::folder(name),
        path::file_name(name),
        path::extension(name),
        path::extension(b"A.B\\C"),
    ];
    assert_eq!(parts.map(shown), ["C:\\A.B/", "GO.EXE", ".EXE", ""]);
    for (route, expected) in [
        ("", "C:\\A\\B"),
        ("../x/./y/", "C:\\A\\X\\Y"),
        ("..\\..\\..", "C:\\"),
        ("\\z", "C:\\Z"),
        ("d:/z", "D:\\Z"),
    ] {
        let mut directory = Text::<40>::new();
        path::follow(directory.set("C:\\A\\B"), route.as_bytes());
        assert_eq!(shown(&directory), expected);
    }
}

#[test]
fn code_page_437_goes_both_ways() {
    assert_eq!(pilota::cp437!("già ►═"), b"gi\x85 \x10\xCD");
    assert!((0x80..=0xFF).all(|code| cp437::from_char(cp437::to_char(code)) == Some(code)));
    assert_eq!(cp437::from_char('Ж'), None);
}

#[test]
fn keys_from_the_bios() {
    assert_eq!(
        [0x4800, 0x48E0, 0x1C0D, 0].map(Key::from_bios),
        [Key::UP, Key::UP, Key::ENTER, Key::CTRL_C]
    );
    let alt = |code| Key::from_bios(code).alt_character();
    assert_eq!(
        [0x1000, 0x2600, 0x3200, 0x8100, 0x3B00, 0x1071].map(alt),
        [Some(b'Q'), Some(b'L'), Some(b'M'), Some(b'0'), None, None]
    );
}

#[test]
fn random_numbers_are_even_within_a_seed_and_across_neighbouring_seeds() {
    let mut one = Random::new(0);
    let within: Vec<_> = (0..6000).map(|_| one.below(6)).collect();
    let across: Vec<_> = (0..6000).map(|seed| Random::new(seed).below(6)).collect();
    for throws in [within, across] {
        for face in 0..6 {
            let count = throws.iter().filter(|&&throw| throw == face).count();
            assert!((880..1120).contains(&count), "{face} came {count} times");
        }
    }
}

#[test]
fn byte_and_word_slices_are_the_same_far_memory() {
    fn exercise(memory: &mut (impl FarMemory + ?Sized)) -> [u16; 4] {
        memory.set_row_word(4100, 7, 0x1234);
        memory.write(1, 15, &[1, 2, 3]);
        [
            memory.rows(),
            memory.byte_at(4099, 31).into(),
            memory.word(16),
            memory.row_byte(1, 15).into(),
        ]
    }
    assert_eq!(exercise(&mut vec![0u8; 80_000][..]), [5000, 0x12, 0x0302, 1]);
    assert_eq!(exercise(&mut vec![0u16; 40_000][..]), [5000, 0x12, 0x0302, 1]);
}
