//! Which files a save may replace, and under which names.

use pilota_programs::games::chess::Chess;
use pilota_programs::games::melole::Melole;
use pilota_programs::games::shell::Game;
use pilota_tests::scripts;

use crate::dialogue::Desk;
use crate::nim::Nim;

scripts!("shell/scripts": replacing, replacing_classic);

/// Saves over a file that holds `old`. Returns the answer, and whether the file is unchanged.
fn save_over(game: &mut impl Game, command: &str, name: &str, old: &[u8]) -> (String, bool) {
    let mut desk = Desk::default();
    desk.files.insert(name.into(), old.into());
    let said = desk.converse(game, format!("force\n{command} {name}"));
    assert_eq!((said.len(), desk.files.len()), (1, 1), "{said:?}");
    (said[0].clone(), desk.files[name] == old)
}

fn refused(name: &str) -> (String, bool) {
    (format!("error: {name} exists and is no save of this game"), true)
}

#[test]
fn a_dialogue_replaces_only_saves_of_the_same_game() {
    let over = |old: &[u8]| save_over(&mut Nim::new(9), "save", "A.SAV", old);
    for own in ["Pilota NIM 1\r\nstart 3\r\nend\r\n", "\u{feff}# mine\npilota nim 1\n"] {
        assert_eq!(over(own.as_bytes()), ("saved A.SAV".into(), false));
    }
    let program = std::fs::read(pilota_tests::disk_folder().join("GOAT.COM")).unwrap();
    for other in [&b""[..], b"Pilota GOAT 1\r\n", b"Pilota NIM 2\r\n", b"(game)", &program] {
        assert_eq!(over(other), refused("A.SAV"));
    }
}

#[test]
fn chess_replaces_no_file_that_holds_more_than_it_would_write() {
    let mut desk = Desk::default();
    let moves = "position 4k3/P7/8/8/8/8/8/4K2R b K - 0 9\nforce\nKd7\nO-O\nKc7\na8=N+";
    desk.converse(&mut *Box::new(Chess::BLANK), format!("{moves}\nsave a\nsave a.fen"));
    let [pgn, fen] =
        ["A.PGN", "A.FEN"].map(|name| String::from_utf8(desk.files[name].clone()).unwrap());
    let over =
        |name, old: &str| save_over(&mut *Box::new(Chess::BLANK), "save", name, old.as_bytes());
    assert_eq!(over("A.PGN", &pgn), ("saved A.PGN".into(), false));
    assert_eq!(over("A.FEN", &fen), ("saved A.FEN".into(), false));
    for note in ["{best} Kc7", "Kc7!?", "Kc7 $1", "Kc7 (10... Ke7)", "Kc7 ; forced\r\n"] {
        assert_eq!(over("A.PGN", &pgn.replace("Kc7", note)), refused("A.PGN"), "{note}");
    }
    for other in [&format!("[WhiteElo \"2100\"]\n{pgn}"), &format!("Club night\n{pgn}"), "", "e4"] {
        assert_eq!(over("A.PGN", other), refused("A.PGN"), "{other}");
    }
    assert_eq!(over("A.FEN", "4k3/P7/8/8/8/8/8/4K2R w K - bm a8=Q+;"), refused("A.FEN"));
}

#[test]
fn matchboxes_replace_only_matchboxes() {
    let over = |name, old: &[u8]| save_over({ Melole::NEW }.prepare(), "keep", name, old);
    let letters = format!("Pilota HEXAPAWN 1\r\n{}\r\n", "a".repeat(37));
    assert_eq!(over("A.STR", &[0; 66]), ("kept A.STR".into(), false));
    assert_eq!(over("A.HXP", letters.as_bytes()), ("kept A.HXP".into(), false));
    for name in ["A.STR", "A.HXP", "A.TXT"] {
        assert_eq!(over(name, b"a letter to keep"), refused(name));
    }
}

#[test]
fn a_long_name_is_reported_as_stored_and_replaces_no_other() {
    let input = "force\n2\nsave saturday-anna\nreset\nsave saturday-marco\nload saturday-anna\n\
        show\n1\nsave Saturday-Anna\nsave x.savegame";
    let mut desk = Desk::default();
    assert_eq!(
        desk.converse(&mut Nim::new(9), input),
        [
            "saved saturday.SAV",
            "error: saturday.SAV exists and may be another's; give a shorter name",
            "loaded saturday.SAV",
            "7 sticks",
            "saved Saturday.SAV",
            "saved x.sav",
        ]
    );
    assert_eq!(desk.files.len(), 2);
}

#[test]
fn load_finds_whatever_save_accepted() {
    let (mut random, mut accepted) = (fastrand::Rng::with_seed(14), 0);
    for _ in 0..600 {
        let length = random.usize(1..14);
        let signs = std::iter::repeat_with(|| random.choice(*b"abSTR12fen--.. \"*;_$#").unwrap());
        let name = String::from_utf8(signs.take(length).collect()).unwrap();
        let input = format!("force\nsave {name}\nload {name}");
        for said in [
            Desk::default().converse(&mut *Box::new(Chess::BLANK), &input),
            Desk::default().converse({ Melole::NEW }.prepare(), &input),
        ] {
            if !said[0].starts_with("error: ") {
                assert_eq!(
                    said[1].split_once(' ').unwrap().1,
                    said[0].split_once(' ').unwrap().1,
                    "{name}"
                );
                accepted += 1;
            }
        }
    }
    assert!(accepted > 200, "{accepted}");
}

#[test]
fn a_name_with_a_blank_is_not_saved_under_but_still_loads() {
    let mut desk = Desk::default();
    desk.files.insert("ROUND 1.PGN".into(), b"1. e4 *".into());
    assert_eq!(
        desk.converse(&mut *Box::new(Chess::BLANK), "save round 2\nload \"round 1\""),
        ["error: use letters, digits and - in a file's name", "loaded round 1.PGN"]
    );
}
