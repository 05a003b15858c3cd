//! What a player finds without reading: the new-game box, the file picker, resigning and stepping.

use pilota_tests::{Result, pipe, scripts};

scripts!("shell/scripts": new_game, picker, stepping);

#[test]
fn a_resigned_game_is_saved_with_its_own_version_and_comes_back_over() -> Result {
    let dialogue = "force\n4\nresign\nsave X\nreset\nload X\n4\nundo\n4\nperft 1";
    let said = pipe("CONNECT4 /TEXT", dialogue)?.text;
    let lines: Vec<_> = said.lines().collect();
    assert_eq!(lines[..3], ["over: red", "saved X.SAV", "loaded X.SAV"], "{said}");
    assert_eq!(said.matches("error").count(), 1, "{said}");
    Ok(())
}
