//! The joystick, in the simulator: the emulator has none without a window.

use pilota::base::Key;
use pilota_simulator::sim::{Dos, GamePort, Machine};

use super::PROGRAM;

const CLOCKS_PER_TICK: u64 = 4 << 16;
const REST: Option<u32> = Some(50_000);

/// A change at the game port, and the tick at which it comes.
type Move = (u64, fn(&mut GamePort));

/// The exit code and the output of a program that watches the stick for 100 ticks.
fn watch(arguments: &str, moves: &[Move]) -> (u16, String) {
    let dos = Dos::new(format!("stick {arguments}").trim_end(), "");
    let mut machine = Machine::program(&PROGRAM, dos);
    for (tick, change) in moves {
        machine.run(tick * CLOCKS_PER_TICK).expect_err("it is still running");
        change(&mut machine.game_port);
    }
    let code = machine.run(200 * CLOCKS_PER_TICK).unwrap();
    (code, String::from_utf8_lossy(&machine.dos.output).replace("\r\n", "\n"))
}

fn plug_in(port: &mut GamePort) {
    port.ohms = [REST, REST, None, None];
}

fn keys(text: &str) -> Vec<Key> {
    text.lines().filter_map(|line| line.strip_prefix("key ")?.parse().ok().map(Key)).collect()
}

/// From 0 to 200 on each axis.
fn place(text: &str) -> Vec<u16> {
    let numbers = text.split_once("place ").expect("a reading").1.split_whitespace();
    numbers.map(|number| number.parse().unwrap()).collect()
}

#[test]
fn a_missing_stick_is_not_opened() {
    assert_eq!(watch("", &[]).0, 1);
    assert_eq!(watch("2", &[(0, plug_in)]).0, 1);
    assert_eq!(watch("", &[(0, |port| port.ohms[0] = REST)]).0, 1);
}

#[test]
fn the_stick_and_its_buttons_are_keys_and_only_arrows_repeat() {
    let moves: [Move; 12] = [
        (0, plug_in),
        (5, |port| port.ohms[0] = Some(0)),
        (8, |port| port.ohms[0] = Some(100_000)),
        (11, plug_in),
        // Not far enough, and then held for the delay and two repeats.
        (15, |port| port.ohms[1] = Some(35_000)),
        (20, |port| port.ohms[1] = Some(5_000)),
        (30, plug_in),
        (40, |port| port.ohms[1] = Some(90_000)),
        (42, plug_in),
        (50, |port| port.buttons[0] = true),
        (70, |port| port.buttons = [false, true, false, false]),
        (90, |port| port.ohms = [Some(25_000), Some(150_000), None, None]),
    ];
    let (code, text) = watch("", &moves);
    let up = [Key::UP; 3];
    let expected = [&[Key::LEFT, Key::RIGHT][..], &up, &[Key::DOWN, Key::ENTER, Key::ESCAPE]];
    assert_eq!((code, keys(&text)), (7, expected.concat()));
    assert!(matches!(place(&text)[..], [45..=58, 200]), "{text}");
}

#[test]
fn a_stuck_button_and_an_unplugged_stick_do_nothing() {
    let second = |port: &mut GamePort| {
        (port.ohms, port.buttons[2]) = ([None, None, Some(70_000), Some(30_000)], true);
    };
    let (code, text) = watch("2", &[(0, second), (50, |port| port.ohms = [None; 4])]);
    assert_eq!((code, keys(&text), place(&text)), (7, vec![], vec![100, 100]));
}

#[test]
fn the_stick_moves_through_the_menu_and_starts_an_entry() -> pilota_tests::Result {
    let menu = std::fs::read(pilota_tests::disk_folder().join("PILOTA.COM"))?;
    let ini = b"[A]\nrun = A.COM\n[B]\nrun = B.COM\nask = Why?\n".into();
    let mut machine = Machine::program(&menu, Dos::new("", "").file("PILOTA.INI", ini));
    let moves: [Move; 5] = [
        (0, plug_in),
        (40, |port| port.ohms[1] = Some(100_000)),
        (44, plug_in),
        (48, |port| port.buttons[0] = true),
        (70, plug_in),
    ];
    for (tick, change) in moves {
        machine.run(tick * CLOCKS_PER_TICK).expect_err("it is still running");
        change(&mut machine.game_port);
    }
    let screen: Vec<u8> = machine.memory()[0xB8000..][..4000].iter().step_by(2).copied().collect();
    assert!(String::from_utf8_lossy(&screen).contains("Why?"));
    Ok(())
}
