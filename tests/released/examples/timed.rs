//! `TIMED PROGRAM [ARGUMENTS]` runs a child, and says how it ended and how long it took.
#![no_std]

use pilota::base::{Text, parse};
use pilota::dos::spawn::{Command, Screen};
use pilota::dos::{self, clock, console};

pilota::entry!(run);

fn run() -> u8 {
    let (program, arguments) = parse::word(dos::command_tail());
    if program.is_empty() {
        console::eprintln("Usage: TIMED PROGRAM [ARGUMENTS]");
        return 1;
    }
    let start = clock::ticks();
    match Command::new(program).arguments(arguments).screen(Screen::Keep).run() {
        Ok(exit) => {
            let mut line = Text::<60>::new();
            line.add("Exit code ").number(exit.code.into());
            console::println(line.add(" after ").long(clock::ticks() - start).add(" ticks"));
            exit.code
        }
        Err(error) => {
            console::eprintln(error.sentence());
            error.number()
        }
    }
}
