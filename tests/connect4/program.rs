//! CONNECT4.COM in the emulator.

use pilota_tests::{Profile, Result, disk, pipe, scripts};

use crate::answers;

scripts!("connect4/scripts": two_people);

#[test]
fn the_computer_wins_a_game_on_the_screen() -> Result {
    let drive = disk()?;
    let mut pc = drive.start(Profile::XtCga)?;
    pc.run("CONNECT4 /SIZE 7x6 /SEED 1 /PLAIN")?;
    for column in "1276".chars().cycle().take(60) {
        if pc.wait_idle()?.contains("Game over") {
            break;
        }
        pc.type_text(&format!("{column}\n"))?;
    }
    let screen = pc.screen();
    assert!(screen.contains("Game over: yellow won"), "{screen}");
    assert!(screen.text().matches('☼').count() >= 4, "{screen}");
    Ok(())
}

#[test]
fn the_computer_announces_wins_and_losses() -> Result {
    let drive = disk()?;
    for (switch, moves, verdict) in [
        ("", "3163362652246", "With best play yellow wins in 1."),
        ("/TEXT", "2527323735655", "With best play red wins in 3."),
    ] {
        let mut pc = drive.start(Profile::XtCga)?;
        pc.run(&format!("CONNECT4 /SIZE 7x6 {switch}"))?;
        pc.wait_idle()?;
        pc.type_text(&format!("position {moves}\ngo\n"))?;
        pc.wait_for(verdict)?;
    }
    Ok(())
}

#[test]
fn a_key_makes_either_player_move_at_once() -> Result {
    let drive = disk()?;
    let mut pc = drive.start(Profile::XtCga)?;
    pc.run("CONNECT4 /CLASSIC")?;
    pc.wait_for("Classic")?;
    for commands in ["set win_deep 20\n", "level deep\n"] {
        pc.type_text(&format!("{commands}4\n"))?;
        pc.wait_for("Thinking")?;
        pc.run_for(3.0)?;
        let pressed = pc.seconds();
        pc.interrupt("Space")?;
        pc.wait_for("►red")?;
        assert!(pc.seconds() - pressed < 3.0);
    }
    Ok(())
}

#[test]
fn every_size_fits_beside_the_panel() -> Result {
    let drive = disk()?;
    let mut pc = drive.start(Profile::XtHercules)?;
    pc.run("CONNECT4 /PLAIN")?;
    pc.wait_for("Your move")?;
    let panel =
        |screen: &pilota_tests::Screen| Vec::from_iter((0..24).map(|row| screen.cell(row, 54)));
    let edge = panel(&pc.screen());
    for (width, height) in
        (4..=12).flat_map(|width| [4, 7, 8, 10, 12].map(|height| (width, height)))
    {
        pc.type_text(&format!("size {width} {height}\n"))?;
        let screen = pc.wait_idle()?;
        let board: String =
            (0..24).flat_map(|row| Vec::from_iter(screen.row(row).chars().take(54))).collect();
        assert_eq!(board.matches('∙').count(), width, "{screen}");
        assert_eq!(board.matches('·').count(), width * (height - 1), "{screen}");
        assert!(board.contains(&width.to_string()), "{screen}");
        assert_eq!(panel(&screen), edge);
    }
    Ok(())
}

#[test]
fn the_8086_answers_as_the_native_build_does() -> Result {
    let mut input =
        String::from("perft 4\nsize 12 12\nposition 12 12 11 1 10\nperft 3\nshow\nsize 7 6\n");
    for position in crate::middle_games(25, 30) {
        input += &format!("position {position}\nsolve 100\n");
    }
    input += "position 4455\nsolve 9\nlevel classic\nreset\n4\ng 3\nlevel medium\n5\nboard\n99\n";
    let output = pipe("CONNECT4 /TEXT /SEED 1", &input)?;
    assert_eq!(Vec::from_iter(output.text.lines()), answers(&input));
    Ok(())
}

#[test]
fn plays_with_no_memory_to_spare() -> Result {
    let text = crate::memory::pipe_without_free_memory(
        "CONNECT4",
        "position 4455\nsolve 9\nreset\nthink 1\n",
    )?;
    assert!(text.starts_with("score 29\nbest "), "{text}");
    Ok(())
}
