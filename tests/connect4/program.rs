//! CONNECT4.COM in the emulator.

use pilota_tests::{Profile, Result, disk, pipe, scripts};

use crate::answers;
use crate::judge::Stones;
use pilota_programs::games::connect4::standard::Position;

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

/// The person plays safe moves by chance.
#[test]
fn perfect_wins_in_256_kb_beside_its_graphics() -> Result {
    let (drive, mut rng) = (disk()?, fastrand::Rng::with_seed(5));
    for profile in [Profile::XtCga, Profile::XtHercules] {
        let mut pc = drive.machine(profile).memory(256).start()?;
        pc.run("CONNECT4 /SIZE 7x6 /QUIET")?;
        pc.wait_for("Your move")?;
        pc.type_text("level perfect\ngo\n")?;
        let mut game = Vec::new();
        loop {
            let screen = pc.wait_idle()?;
            if screen.contains("Game over: red won") {
                break;
            }
            assert!(screen.contains("With best play red wins in"), "{screen}");
            let (text, number) = (screen.text(), format!(" {}. ", game.len() / 2 + 1));
            game.push(text.split(&number).nth(1).expect("the move is listed").as_bytes()[0] - b'1');
            let (position, open) =
                (Position::after(game.clone()), Stones::after(&game).open_columns());
            let reply =
                (0..7).max_by_key(|&x| (open >> x & 1, position.is_safe(x), rng.u32(..))).unwrap();
            game.push(reply);
            pc.type_text(&format!("{}\n", reply + 1))?;
        }
        assert!(game.len() > 10, "{game:?}");
    }
    Ok(())
}

#[test]
fn each_missing_file_is_named() -> Result {
    for name in ["CONNECT4.OVL", "CONNECT4.BK"] {
        let drive = disk()?;
        std::fs::remove_file(drive.path().join(name))?;
        let input = "size 7 6\nposition 4455\nsolve 9\nlevel perfect\ngo\n";
        let text = drive.start(Profile::XtCga)?.pipe("CONNECT4 /TEXT", input)?.text;
        assert!(text.starts_with("score 18\nmove "), "{text}");
        assert!(
            text.ends_with(&format!("{name}: The file was not found; Strong plays instead\n")),
            "{text}"
        );
    }
    Ok(())
}

#[test]
fn verdicts_stand_under_their_columns_until_the_next_move() -> Result {
    let drive = disk()?;
    let mut pc = drive.start(Profile::XtCga)?;
    pc.run("CONNECT4 /SIZE 7x6 /PLAIN")?;
    pc.wait_for("Your move")?;
    pc.press("Del")?;
    let text = pc.wait_for("wins: 4; draws: 3 5; loses: 1 2 6 7")?.text();
    let row = text.lines().find(|row| row.contains("loss")).expect("a row of verdicts");
    let words =
        row.split(|letter: char| !letter.is_ascii_lowercase()).filter(|word| !word.is_empty());
    assert_eq!(
        Vec::from_iter(words.take(7)),
        ["loss", "loss", "draw", "win", "draw", "loss", "loss"]
    );
    pc.type_text("force\n4\n")?;
    assert!(!pc.wait_idle()?.contains("loss"));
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
