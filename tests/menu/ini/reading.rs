use pilota::base::Text;
use pilota_programs::menu::groups::MAX_GROUPS;
use pilota_programs::menu::problem::Problem;
use pilota_programs::menu::record::{Fact, NO_YEAR};
use pilota_programs::menu::settings::association;
use pilota_programs::menu::syntax::{Field, MAX_LINE};

use super::{Menu, decode, random_entry, untidy_file};

#[test]
fn every_way_of_saving_gives_the_same_menu() {
    for seed in 0..400 {
        let mut random = fastrand::Rng::with_seed(seed);
        let entries: Vec<_> = (0..random.usize(1..20)).map(|_| random_entry(&mut random)).collect();
        let menu = Menu::read(untidy_file(&mut random, &entries));
        assert_eq!(menu.problems, [], "seed {seed}");
        assert_eq!(menu.entries(), entries, "seed {seed}");
        let titles: Vec<_> = entries.iter().map(|entry| entry[0].1.clone()).collect();
        assert_eq!(menu.titles(), titles, "seed {seed}");
        for number in 0..menu.count() {
            let record = menu.record(number);
            let group = decode(menu.catalog.borrow().index.groups.name(record.fact(Fact::Group)));
            assert_eq!(group, menu.value(number, Field::Group));
            let year = menu
                .value(number, Field::Year)
                .parse()
                .map_or(NO_YEAR, |year: u16| (year - 1900) as u8);
            assert_eq!(record.fact(Fact::Year), year);
        }
    }
}

#[test]
fn any_bytes_give_entries_with_a_title_and_a_program() {
    let pieces: [&[u8]; 14] = [
        b"[",
        b"]",
        b"\r",
        b"\n",
        b"\n[a]\n",
        b"run=",
        b"x",
        b" ",
        b"\"",
        b";",
        b"\xC3",
        b"\xA9",
        b"\x1A",
        &[b'y'; 300],
    ];
    for seed in 0..2000 {
        let mut random = fastrand::Rng::with_seed(seed);
        let file: Vec<u8> = (0..60).flat_map(|_| pieces[random.usize(..14)]).copied().collect();
        for entry in Menu::read(&file).entries() {
            assert_eq!([entry[0].0, entry[1].0], [Field::Title, Field::Run], "seed {seed}");
        }
    }
}

/// Indented lines are never skimmed, so they show what the general way makes of the same text.
#[test]
fn the_short_cut_for_plain_lines_changes_nothing() {
    let starts = ["[", "[", "run", "run = ", "group = ", "group=", "about", "dir =", "", ";"];
    let pieces = ["a", "B", "ab", "]", "]", " ", "=", ";", "\"", "é", "\t"];
    for seed in 0..500 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut line = |_| {
            let tail: String = (0..random.u8(..5)).map(|_| pieces[random.usize(..11)]).collect();
            [starts[random.usize(..10)], &tail, ["\r\n", "\r\n", "\n"][random.usize(..3)]].concat()
        };
        let lines: Vec<String> = (0..300).map(&mut line).collect();
        let [plain, indented] = ["", " "].map(|indent| {
            let menu = Menu::read(lines.join(indent));
            let groups = (0..menu.count())
                .map(|n| [Fact::Group, Fact::Year].map(|fact| menu.record(n).fact(fact)));
            (groups.collect::<Vec<_>>(), menu.titles(), menu.entries(), menu.problems)
        });
        assert_eq!(plain, indented, "seed {seed}");
    }
}

#[test]
fn bad_lines_are_numbered_and_the_rest_loads() {
    let menu = Menu::read(
        "blank = soon\nrun = EARLY\n[One]\nrun = A\nnonsense\nswap = maybe\nkey = F1\n\
         [No program]\nargs = 1\n[]\nrun = LOST\n[Open\nrun = B\nkiosk = yes\ncolour = red\n",
    );
    let expected = [
        (1, Problem::BadMinutes),
        (2, Problem::BeforeFirstEntry),
        (5, Problem::NoEquals),
        (6, Problem::NotYesOrNo),
        (7, Problem::BadKey),
        (8, Problem::NoRun),
        (10, Problem::NoTitle),
        (12, Problem::NoBracket),
        (14, Problem::AfterFirstEntry),
    ];
    assert_eq!(menu.problems, expected);
    assert_eq!(menu.titles(), ["One", "Open"]);
    assert_eq!([menu.value(0, Field::Run), menu.value(1, Field::Run)], ["A", "B"]);
}

#[test]
fn a_line_is_read_up_to_the_limit_wherever_it_lies() {
    for ending in ["\r\n", "\n", "\r"] {
        for offset in 0..520 {
            let line = |length: usize| format!("args={}", "x".repeat(length - 5));
            let (fits, too_long) = (line(MAX_LINE), line(MAX_LINE + 1 + offset * 3));
            let comment = format!(";{}", " ".repeat(offset));
            let file = [&comment, "[A]", &fits, "run=A", &too_long, "[B]", "run=B"].join(ending);
            let menu = Menu::read(file);
            assert_eq!(menu.problems, [(5, Problem::TooLong)], "offset {offset}");
            assert_eq!(menu.titles(), ["A", "B"]);
        }
    }
}

#[test]
fn an_overlong_title_does_not_hand_its_keys_to_the_entry_before() {
    let menu = Menu::read(format!("[A]\nrun=A\n[{}]\nrun=B\n", "t".repeat(600)));
    assert_eq!(menu.problems, [(3, Problem::NoTitle)]);
    assert_eq!(menu.value(0, Field::Run), "A");
}

#[test]
fn titles_and_values_stay_text() {
    let menu = Menu::read(
        "[Game [1987]] ; [old]\nrun: GAME\nargs = \"a b\" \"c\" ; #1 /x\nabout = “It’s” – À ☃\n",
    );
    assert_eq!(menu.titles(), ["Game [1987]"]);
    assert_eq!(menu.value(0, Field::Args), "\"a b\" \"c\" ; #1 /x");
    assert_eq!(menu.value(0, Field::About), "\"It's\" - A ?");
}

#[test]
fn accents_saved_apart_are_joined() {
    let menu = Menu::read(
        "[C\u{327}e\u{301}a\u{300}o\u{302}U\u{308}A\u{30A}N\u{303}y\u{308}u\u{301}z\u{30C}Ｑ]\nrun=A",
    );
    assert_eq!(menu.titles(), ["ÇéàôÜÅÑÿúzQ"]);
}

#[test]
fn the_limits_are_reported_and_what_fits_is_kept() {
    let entry = |number: usize| format!("[{number}]\nrun=A\ngroup={}\n", number.min(MAX_GROUPS));
    let menu = Menu::read((0..MAX_GROUPS + 1).map(entry).collect::<String>());
    assert_eq!(menu.problems, [(153, Problem::TooManyGroups)]);
    assert_eq!((menu.count(), menu.catalog.borrow().index.groups.count()), (51, 50));
}

#[test]
fn a_password_means_kiosk_mode_unless_that_is_turned_off() {
    let is_kiosk = |file| Menu::read(file).catalog.borrow().settings.is_kiosk();
    assert!(is_kiosk("Password = x") && is_kiosk("kiosk=ON"));
    assert!(!is_kiosk("") && !is_kiosk("password = x\nkiosk = no"));
}

#[test]
fn associations_come_from_the_settings_or_are_built_in() {
    let menu = Menu::read(".Txt = \"LIST /W\"\n.bas=QBASIC /RUN %1\n[A]\nrun=A\n.doc = NO\n");
    let opener = |extension: &str| {
        let mut command = Text::<40>::new();
        association(&menu.catalog.borrow().document, extension.as_bytes(), &mut command);
        decode(&command)
    };
    assert_eq!(
        [".TXT", ".BAS", ".ZRF", ".DOC"].map(opener),
        ["LIST /W", "QBASIC /RUN %1", "ZRF", ""]
    );
}

#[test]
fn the_shipped_menu_is_sound_and_may_swap() {
    let menu = Menu::read(include_bytes!("../../../src/disk/PILOTA.INI"));
    assert_eq!(menu.problems, []);
    assert_eq!(menu.value(0, Field::Run), "MELOLE.COM");
    assert!((0..menu.count()).all(|number| menu.value(number, Field::Swap).is_empty()));
}
