//! Files of many games: finding each, listing, searching and appending.

use crate::dialogue::Desk;
use crate::*;

fn collection(games: usize) -> String {
    let game = |n: usize| {
        format!("[White \"W{n}\"]\n[Black \"B\"]\n\n1. {}3 1-0\n\n", b"abcdefgh"[n % 8] as char)
    };
    (1..=games).map(game).collect()
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn a_collection_is_listed_and_never_overwritten() {
    let input = "load G\nlist G 19\nload G 20\nfen\nload G 21\nsave G";
    let (answers, desk) = with_file(collection(20), input);
    assert_eq!(answers[0], "1.  W1 - B");
    assert_eq!(answers[16..20], ["loaded G.PGN", "19.  W19 - B", "20.  W20 - B", "loaded G.PGN"]);
    assert!(answers[20].contains("/4P3/PPPP1PPP/"));
    assert!(answers[21].contains("no such game") && answers[22].contains("several games"));
    assert_eq!(desk.files["G.PGN"], collection(20).as_bytes());
}

/// Games that end in every way, with all that could be taken for an end. Game N opens with a FEN
/// whose move number is N.
fn awkward_collection(random: &mut fastrand::Rng, games: usize) -> String {
    let mut text = String::new();
    for number in 1..=games {
        let mut pick = |choices: &[&'static str]| *random.choice(choices).unwrap();
        let fen = format!("r3k3/8/8/8/8/8/8/4K2R w Kq - 0 {number}");
        text +=
            pick(&["", "", "Round 1.\n", "; a remark\n", "% 1-0\n", "{Before [it]}\n", "----\n"]);
        text +=
            pick(&["[Event \"A [1-0] {\"]\n", "[Event \"B\"][Site \"*\"]\n\n", "[Event “🐐”]\n"]);
        text += &format!("[FEN \"{fen}\"]\n");
        text += pick(&["\n", "", "{ 1-0\n[Event \"x\"] }"]);
        text += pick(&["O-O ", "0-0 ", "O–O ", "e1-g1 ", "O-O (Kf1 1-0) ", "O-O ; * {\n"]);
        text += &"{ [%clk 0:01:00] ½ } "
            .repeat(pick(&["", "x", "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"]).len());
        text += pick(&["O-O-O", "0-0-0+-", "O-O-O +/-", "O-O-O\n%*\n"]);
        text +=
            pick(&[" 1-0", " *", "*", " ½–½", " 1/2", " 0:1 {time}", " 0.5-0.5", " ½-½ ; agreed"]);
        text += pick(&["\n", "\n\n", "\r\n\r\n"]);
    }
    text
}

#[test]
fn every_game_is_found_in_any_order_however_it_ends() {
    let mut random = fastrand::Rng::with_seed(20);
    for games in [3, 40, 700] {
        let text = awkward_collection(&mut random, games);
        for contents in [utf16(&text), text.replace('\n', "\r\n").into(), text.into_bytes()] {
            let mut numbers: Vec<usize> = (1..=games).collect();
            random.shuffle(&mut numbers);
            numbers.truncate(60);
            let input: String =
                numbers.iter().map(|number| format!("load G {number}\nfen\n")).collect();
            let (answers, _) = with_file(contents, &format!("{input}load G {}", games + 1));
            for (number, answer) in numbers.iter().zip(answers.chunks(2)) {
                let fen = format!("2kr4/8/8/8/8/8/8/5RK1 w - - 2 {}", number + 1);
                assert_eq!(answer, ["loaded G.PGN", &fen]);
            }
            assert!(answers[2 * numbers.len()].contains("no such game"));
        }
    }
}

#[test]
fn a_game_without_a_result_or_moves_ends_at_the_next_tags() {
    let contents = "[Event \"A\"]\n\n[Event \"B\"]\n1. d4\n[White \"C\"]\n1. c4";
    let (answers, _) = with_file(contents, "load G 3\nfen\nload G 2\nfen\nload G 1\nfen");
    assert!(answers[1].contains("/2P5/") && answers[3].contains("/3P4/"), "{answers:?}");
    assert_eq!(answers[5], START);
}

#[test]
fn a_fault_in_the_first_game_does_not_hide_the_others() {
    let (answers, _) = with_file("1. e5 *\n\n1. d4 *", "load G\nload G 2");
    assert_eq!(answers[..2], ["1. e5", "2. d4"]);
    assert!(answers[2].starts_with("error: move 1 (e5)") && answers[3] == "loaded G.PGN");
}

#[test]
fn games_are_found_by_players_event_and_result() {
    let game = |white, event, result| {
        format!(
            "[Event \"{event}\"][Date \"1987.11.01\"][White \"{white}\"][Black \"Bea\"][Result \"{result}\"] e4 *\n"
        )
    };
    let contents = game("Ada", "Spring Cup", "1-0").repeat(30)
        + &game("Cy", "Winter Cup", "0-1")
        + &game("Ada", "Winter Cup", "0-1");
    let (answers, _) = with_file(&contents, "find G winter ADA\nfind G nobody");
    assert_eq!(
        answers,
        [
            "32.  Ada                Bea                0-1     Winter Cup           1987",
            "error: no game matches"
        ]
    );
    for (wanted, count) in [("", 32), ("cup", 32), ("0-1", 2), ("cy", 1), ("1987 spring", 30)] {
        assert_eq!(with_file(&contents, &format!("find G {wanted}")).0.len(), count, "{wanted}");
    }
}

#[test]
fn a_game_is_appended_in_the_files_own_form() {
    let old = collection(3);
    let crlf = old.replace('\n', "\r\n");
    let padded = format!("{}\x1A\x1A\0", crlf.trim_end());
    for (contents, kept) in [
        (old.clone().into(), old.len()),
        (utf16(&crlf), 2 * crlf.len()),
        (padded.clone().into(), padded.len() - 3),
    ] {
        let contents: Vec<u8> = contents;
        let (answers, desk) =
            with_file(&contents, "force\nd4\nNf6\nappend G\nreset\nload G 4\nfen\nload G 3");
        assert_eq!(answers[..2], ["added to G.PGN as game 4", "loaded G.PGN"]);
        assert!(
            answers[2].starts_with("rnbqkb1r/pppppppp/5n2/8/3P4/") && answers[3] == "loaded G.PGN"
        );
        assert_eq!(desk.files["G.PGN"][..kept], contents[..kept]);
        assert_eq!(desk.files["G.PGN"].contains(&b'\r'), contents.contains(&b'\r'));
    }
    let mut desk = Desk::default();
    let answers = desk.converse(&mut *game_from(START), "force\ne4\nappend NEW\nappend NEW");
    assert_eq!(answers, ["saved NEW.PGN", "added to NEW.PGN as game 2"]);
}

#[test]
fn nothing_is_appended_where_it_would_be_lost_or_out_of_place() {
    for (contents, cause) in [
        ("1. e4 {never closed", "ends in a comment"),
        ("1. e4 *\n{open", "ends in a comment"),
        (START, "no games in PGN"),
        ("Dear Sir,", "no games in PGN"),
    ] {
        let (answers, desk) = with_file(contents, "append G");
        assert!(answers[0].starts_with("error: ") && answers[0].contains(cause), "{answers:?}");
        assert_eq!(desk.files["G.PGN"], contents.as_bytes());
    }
}
