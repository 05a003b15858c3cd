//! ZRF.COM under DOS on an 8086.

use pilota_tests::{Button, Drive, Profile, Result, disk, pipe, scripts, table};

use crate::dialogue::converse;
use crate::files::{SHIPPED, game, listing, shipped, small};

scripts!("zrf/scripts": choose_and_play);

fn drive_with(text: impl AsRef<[u8]>) -> Result<Drive> {
    let drive = disk()?;
    drive.write("G.ZRF", text)?;
    Ok(drive)
}

/// The exit code and output of a command, with `text` as G.ZRF.
fn run(text: impl AsRef<[u8]>, command: &str, input: &str) -> Result<(u8, String)> {
    let drive = drive_with(text)?;
    let output =
        drive.machine(Profile::XtCga).memory(256).timeout(900.0).start()?.pipe(command, input)?;
    Ok((output.exit_code, output.text))
}

#[test]
fn shipped_files_pass_the_check_and_answer_as_they_do_natively() -> Result {
    let drive = disk()?;
    let mut pc = drive.start(Profile::XtCga)?;
    for name in SHIPPED {
        let check = pc.pipe(&format!("ZRF {name} /CHECK"), "")?;
        assert_eq!((check.exit_code, check.text), (0, format!("{name}.ZRF: ok\n")));
        let input = "moves\nperft 2\nshow\nhelp";
        let output = pc.pipe(&format!("ZRF {name} /TEXT"), input)?.text;
        assert_eq!(output.lines().collect::<Vec<_>>(), converse(&mut *game(shipped(name)), input));
    }
    Ok(())
}

#[test]
fn our_file_plays_amoeba() -> Result {
    plays_amoeba(shipped("AMOEBA").into())
}

#[test]
#[ignore = "needs ../shared/public"]
fn the_public_short_listing_plays_amoeba() -> Result {
    plays_amoeba(listing("tol-short").expect("the listing"))
}

fn plays_amoeba(text: Vec<u8>) -> Result {
    let row = &table("amoeba-positions.tsv")[0];
    let input = format!("position {}\nperft 2\ngo\n", row[7].replace(',', " "));
    let expected = format!("perft 2 {}\nmove {}\nover: white\n", row[2], row[6]);
    assert_eq!(run(text, "ZRF G /TEXT", &input)?, (0, expected));
    Ok(())
}

#[test]
fn faults_are_shown_and_set_the_exit_code() -> Result {
    let text = shipped("NOUGHTS").replace("(verify empty?)", "(verify emty?)");
    let report = "G.ZRF, line 22: error: unknown or unsupported word \"emty?\"\n    \
        (drops ((verify emty?) add)))\n                    ^\n";
    for command in ["ZRF G /CHECK", "ZRF G.ZRF /TEXT", "ZRF G"] {
        assert_eq!(run(&text, command, "")?, (1, report.into()), "{command}");
    }
    let warned = "G.ZRF, line 27: warning: spare ) skipped\n)\n^\nG.ZRF: ok\n";
    assert_eq!(run(shipped("NOUGHTS") + ")", "ZRF G /CHECK", "")?, (0, warned.into()));
    let missing = pipe("ZRF NONE /CHECK", "")?;
    assert!(
        missing.exit_code == 1 && missing.text.starts_with("error: NONE.ZRF: "),
        "{}",
        missing.text
    );
    Ok(())
}

#[test]
fn a_loop_that_only_play_meets_is_found() -> Result {
    let blocks = "(moves (e add) ((verify (last-to? c2))\n(while true n s)))";
    let text = small(blocks, "(White (Man b2)) (Black (Man b3))", "");
    let report = "G.ZRF, line 7: error: this while never ends\n(while true n s))))\n ^\n";
    assert_eq!(run(&text, "ZRF G /CHECK", "")?, (1, report.into()));
    let refused = format!("{report}error: the rules file has a fault\nperft 1 1\n");
    assert_eq!(run(&text, "ZRF G /TEXT", "b2-c2\nperft 1\n")?, (0, refused));
    Ok(())
}

#[test]
fn the_limits_fit_the_stack_and_256_kb() -> Result {
    let setup = "(White (Man b2))";
    for (open, close) in [("(if friend? ", ")"), ("(not ", ")")] {
        let nest = |inner| open.repeat(56) + inner + &close.repeat(56);
        let block = if open == "(not " {
            format!("(verify {}) n add", nest("friend?"))
        } else {
            nest("n add")
        };
        let text = small(&format!("(moves ({block}))"), setup, "");
        assert_eq!(run(text, "ZRF G /TEXT", "perft 1\n")?, (0, "perft 1 1\n".into()));
    }
    let filler = |n| format!("(define filler-{n} ($1 (verify empty?) (if friend? $1 add)))\n");
    let text = (0..700).map(filler).collect::<String>() + &shipped("NOUGHTS");
    assert_eq!(run(text, "ZRF G /TEXT", "perft 2\n")?, (0, "perft 2 72\n".into()));
    Ok(())
}

#[test]
fn variants_are_listed_and_a_faulty_one_keeps_the_game() -> Result {
    let text = shipped("CONNECT4") + "(variant (title \"Bad\") (flop))";
    let input = "force\nvariant\nvariant 9\nd1\nvariant 3\nd2\nvariant 2\nd2\n";
    let (_, output) = run(text, "ZRF G /TEXT", input)?;
    let lines: Vec<_> = output.lines().collect();
    let list = ["variant 1: Connect Four", "variant 2: Avoid Four", "variant 3: Bad"];
    assert_eq!((&lines[..3], lines[3]), (&list[..], "error: there is no such variant"));
    assert!(lines[4].ends_with("word \"flop\""), "{output}");
    assert_eq!(lines[7..], ["error: that is not a legal move; moves lists them"]);
    assert!(pipe("ZRF /TEXT", "")?.text.contains("DRAUGHTS.ZRF\n"));
    Ok(())
}

#[test]
fn a_turn_is_picked_part_by_part() -> Result {
    let blocks =
        "(moves (move-type a) (n (add-partial b)) (move-type b) (e (add Man King)) (w add))";
    let text = small(blocks, "(White (Man b1)) (Black (King d4))", "");
    let drive = drive_with(text)?;
    let mut pc = drive.machine(Profile::XtCga).mouse(true).start()?;
    pc.run("ZRF G /PLAIN")?;
    let (row, column) = pc.wait_for("Your move")?.find(" k ").expect("the king");
    pc.click(row, column, Button::Left)?;
    pc.wait_for("pick a marked square")?;
    pc.press("Left*2 Down*3 Enter Up Enter")?;
    pc.wait_for("The turn goes on")?;
    pc.press("Esc Down Enter Up Enter Right Enter")?;
    pc.wait_for("b2-c2=K")?;
    pc.press("Down Enter")?;
    let screen = pc.wait_for("Game over")?;
    assert!(screen.contains("(K)") && screen.contains("1.b1-b2-c2=K "), "{}", screen.text());
    Ok(())
}

#[test]
fn the_check_doubts_a_game_without_an_end_or_a_beginning() -> Result {
    let text = shipped("NOUGHTS");
    let endless = text[..text.find("(win-condition").unwrap()].to_owned() + ")";
    for (text, doubt) in [
        (endless, "the game has no end condition"),
        (text.replace("Mark off 5", "Mark a1 a2 a3 off 5"), "the game is over at the start"),
    ] {
        let (code, output) = run(text, "ZRF G /CHECK", "")?;
        assert!(code == 0 && output.contains(&format!("warning: {doubt}\n")), "{output}");
        assert!(output.ends_with("G.ZRF: it loads, but is no whole game\n"), "{output}");
    }
    Ok(())
}

#[test]
fn every_shipped_game_thinks_in_256_kb() -> Result {
    let drive = disk()?;
    let mut pc = drive.machine(Profile::XtCga).memory(256).timeout(900.0).start()?;
    for name in SHIPPED {
        let output = pc.pipe(&format!("ZRF {name} /TEXT /SEED 1"), "think 4\n")?;
        assert!(
            output.exit_code == 0 && output.text.starts_with("best "),
            "{name}: {}",
            output.text
        );
    }
    Ok(())
}
