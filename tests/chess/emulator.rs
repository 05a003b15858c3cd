//! CHESS.COM on an emulated XT.

use crate::*;
use pilota_tests::{Profile, Result, disk, pipe, scripts};

scripts!("chess/scripts": whole_game, editor, classic, files, clock, from_menu, study, browse, ponder);
scripts!("chess/faults": bracket_after_quote, file_letter_castling, glyph_without_blank, notes_kept, null_move, result_changed_on_save, tags_changed_on_save, title_above_tags, typographic_dashes, variant_tag);

#[test]
fn perft_to_depth_3() -> Result {
    let (mut input, mut expected) = (String::new(), String::new());
    for (fen, counts) in perft_rows() {
        input += &format!("position {fen}\n");
        for (depth, count) in (1..=3).zip(counts) {
            input += &format!("perft {depth}\n");
            expected += &format!("perft {depth} {count}\n");
        }
    }
    let drive = disk()?;
    let mut pc = drive.machine(Profile::XtCga).cycles(20_000).start()?;
    assert_eq!(pc.pipe("CHESS /TEXT", &input)?.text, expected);
    Ok(())
}

#[test]
fn native_and_8086_searches_visit_the_same_nodes() -> Result {
    // The second search of each position starts from the hash table of the first.
    let mut input = String::from("hash 32\n");
    for (fen, _) in perft_rows().into_iter().skip(1).step_by(2).take(8) {
        input += &format!("position {fen}\nsd 5\ngo\nstats\ngo\nstats\n");
    }
    let drive = disk()?;
    let mut pc = drive.machine(Profile::XtCga).memory(256).cycles(5000).start()?;
    let (on_8086, native) = (pc.pipe("CHESS /TEXT", &input)?.text, talk(&input));
    assert_eq!(on_8086.lines().collect::<Vec<_>>(), native);
    assert!(native.iter().filter(|line| line.starts_with("depth 5 ")).count() > 10);
    Ok(())
}

#[test]
fn thinks_no_longer_than_it_is_told() -> Result {
    let position = format!("position {}\n", perft_rows()[1].0);
    let idle = pipe("CHESS /TEXT", &position)?.seconds;
    let output = pipe("CHESS /TEXT", &format!("{position}think 2\n"))?;
    assert!(output.text.starts_with("best "));
    assert!((1.5..2.1).contains(&(output.seconds - idle)), "{}", output.seconds - idle);
    Ok(())
}

#[test]
fn reads_a_game_from_a_file_larger_than_memory() -> Result {
    let game = "[White \"A\"]\n\n1. d4 {".to_owned() + &"long ".repeat(600) + "} d5 *\n";
    let drive = disk()?;
    drive.write("BIG.PGN", game.repeat(100) + "1. f3 e5 2. g4 Qh4# 0-1")?;
    let mut pc = drive.machine(Profile::XtCga).memory(256).cycles(20_000).start()?;
    let output = pc.pipe("CHESS /TEXT", "load BIG 101\nperft 1\n")?;
    assert_eq!(output.text, "loaded BIG.PGN\nperft 1 0\n");
    Ok(())
}

#[test]
fn speaks_xboard_on_standard_input() -> Result {
    let output = pipe("CHESS /TEXT", "xboard\nnew\nforce\nf2f3\ne7e5\ng2g4\ngo\nping 1\n")?;
    assert_eq!(output.text, "move d8h4\n0-1 {Checkmate}\npong 1\n");
    Ok(())
}

#[test]
fn the_hash_table_takes_the_memory_that_there_is() -> Result {
    let drive = disk()?;
    for (memory, least) in [(640, 440), (256, 60)] {
        let output =
            drive.machine(Profile::XtCga).memory(memory).start()?.pipe("CHESS /TEXT", "hash\n")?;
        let kilobytes: u16 = output.text.split(' ').nth(1).unwrap().parse().unwrap();
        assert!(kilobytes >= least, "{}", output.text);
    }
    Ok(())
}

#[test]
fn without_its_overlay_it_plays_saves_and_loads_and_names_the_file_for_the_rest() -> Result {
    let drive = disk()?;
    std::fs::remove_file(drive.file("CHESS.OVL"))?;
    drive.write("N.PGN", "[White \"Ada\"] 1. e4 {mine} e5 (1... c5) *")?;
    drive.write("TWO.PGN", "1. e4 * 1. d4 *")?;
    drive.write("WIDE.PGN", b"\xFF\xFEe\x004\x00")?;
    let mut pc = drive.machine(Profile::XtCga).cycles(5000).start()?;
    let input =
        "sd 3\ne4\nload N\nback\nhint\nsave M\nposition 5k2/8/8/8/8/1P6/8/3K4 w\ngo\nload TWO 1\n";
    let output = pc.pipe("CHESS /TEXT", input)?;
    assert!(output.text.lines().count() == 6 && !output.text.contains("error"), "{}", output.text);
    assert!(drive.read_text("M.PGN")?.contains("1. e4 {mine} 1... e5 (1... c5) *"));
    for command in ["load TWO", "load WIDE", "edit", "perft 1", "draw", "analyse", "xboard"] {
        let output = pc.pipe("CHESS /TEXT", &format!("{command}\n"))?;
        assert!(
            output.text.starts_with("error: ") && output.text.contains("CHESS.OVL"),
            "{}",
            output.text
        );
    }
    assert_eq!(pc.pipe("CHESS /XBOARD", "")?.text, "error: CHESS.OVL: The file was not found\n");
    pilota_tests::script_with("chess/scripts/alone.script", |drive| {
        Ok(std::fs::remove_file(drive.file("CHESS.OVL"))?)
    })
}
