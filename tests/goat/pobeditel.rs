//! The calculator program, against records of the original listing.

use crate::dialogue::Desk;
use crate::{answers, game};
use pilota_programs::games::goat::calculator::{Calculator, Display};
use pilota_tests::table;

fn registers(fields: &[String]) -> Calculator {
    let numbers: Vec<i16> = fields.join(" ").split(' ').map(|it| it.parse().unwrap()).collect();
    let offset = numbers.get(6).copied().unwrap_or(numbers[4] % 10 - 5);
    Calculator { pieces: numbers[..5].try_into().unwrap(), last_step: numbers[5], offset }
}

fn display(reply: &str) -> Display {
    reply.parse().map_or(Display::Error, Display::Number)
}

/// Lines that ask for each recorded decision, and the answers.
pub fn decisions() -> (String, Vec<String>) {
    let (mut lines, mut expected) = (String::from("level Pobeditel\n"), Vec::new());
    for row in table("goat_decisions.tsv") {
        let goat: u8 = row[1].parse().unwrap();
        lines += &format!("position {} {goat} goat {}\ngo\n", row[0], row[2]);
        expected.extend(match display(&row[3]) {
            _ if goat > 90 || row[4] == "0" => vec!["error: the game is over".into()],
            Display::Number(to @ 91..) => vec![format!("move {to}"), "over: goat".into()],
            Display::Number(to @ 1..) => vec![format!("move {to}")],
            _ => vec!["move resign".into(), "over: wolves".into()],
        });
    }
    (lines, expected)
}

#[test]
fn every_recorded_decision() {
    for row in table("goat_decisions.tsv") {
        assert_eq!(registers(&row[..3]).run(), display(&row[3]), "{row:?}");
    }
    let (lines, expected) = decisions();
    assert_eq!(Desk::default().converse(&mut game(), lines), expected);
}

#[test]
fn every_recorded_game_with_its_registers() {
    let rows = table("goat_traces.tsv");
    let mut calculator = registers(&rows[0][6..]);
    for row in &rows {
        let shown = match row[2].split_once(' ') {
            Some((wolf, to)) => {
                calculator.enter(wolf.parse::<usize>().unwrap() - 1, to.parse().unwrap())
            }
            None if row[2] == "setup" => {
                calculator = registers(&row[6..]);
                continue;
            }
            None => calculator.run(),
        };
        assert_eq!((shown, &calculator), (display(&row[3]), &registers(&row[6..])), "{row:?}");
    }
}

#[test]
fn each_puzzle_is_solved_by_following_its_hints() {
    for (puzzle, steps) in [(1, 6), (2, 5), (3, 5)] {
        let mut lines = format!("puzzle {puzzle}");
        for _ in 0..steps {
            let hint = answers(&format!("{lines};hint")).pop().unwrap();
            lines += &hint.replace("hint: ", ";");
        }
        assert_eq!(answers(&lines)[steps..], ["move resign", "over: wolves"], "{lines}");
    }
    assert_eq!(answers("puzzle 1;pass;hint")[2], "hint: undo; the shortest win went another way");
}
