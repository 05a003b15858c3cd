//! Tries the part of `dos` that its first argument names, and prints what it saw.
//!
//! Stack: 2048 bytes.
//! Recursion: 0 levels.
#![no_std]

use pilota::base::{FarMemory, Text, parse};
use pilota::dos::{self, FarBlock, File, Path, clock, console, keyboard, video};

pilota::entry!(run);

fn run() -> u8 {
    dos::catch_errors();
    let (part, argument) = parse::word(dos::command_tail());
    let mut line = Text::<100>::new();
    let outcome = match parse::keyword(part, "lines far replace variable beside clock adapter") {
        Some(0) => lines(),
        Some(1) => far(&mut line),
        Some(2) => replace(argument, &mut line),
        Some(3) => Ok(_ = dos::environment(argument, &mut line)),
        Some(4) => {
            dos::beside_program(argument, &mut line);
            Ok(())
        }
        Some(5) => {
            wait(&mut line);
            Ok(())
        }
        _ => Ok(_ = line.add(parse::item(b"mono|CGA|EGA|VGA", video::adapter() as u8))),
    };
    if let Err(error) = outcome {
        line.set(error.sentence());
    }
    console::print(&line);
    outcome.map_or_else(|error| error.number(), |()| 0)
}

fn lines() -> dos::Result<()> {
    let mut line = Text::<8>::new();
    while console::read_line(&mut line) {
        console::print(&line);
        console::print(if line.overflowed() { "...\n" } else { ".\n" });
    }
    Ok(())
}

fn far(line: &mut Text<100>) -> dos::Result<()> {
    let before = FarBlock::largest();
    FarBlock::allocate(5000)?.set_row_word(4999, 6, 0xFFFF);
    let mut block = FarBlock::allocate(5000)?;
    block.write(4998, 30, &[1, 2]);
    block.set_word(32_767, 7);
    for value in [block.row_word(4999, 6), block.row_word(4999, 7), block.row_word(4095, 7)] {
        line.number(value).push(b' ');
    }
    drop(block);
    line.number(before - FarBlock::largest());
    Ok(())
}

fn replace(name: &[u8], line: &mut Text<100>) -> dos::Result<()> {
    dos::replace_file(name, &mut |writer| _ = writer.line("new"))?;
    let mut full = Path::new();
    dos::absolute(name, &mut full)?;
    line.add(&full).push(b' ').long(File::open(name)?.size()?);
    Ok(())
}

/// Waits for a key, and then for 40 ticks.
fn wait(line: &mut Text<100>) {
    console::println("Ready");
    keyboard::read();
    let start = clock::ticks();
    while clock::ticks() - start < 40 {}
    line.long(clock::ticks() - start).add(" ticks, hour ").number(clock::time_of_day().0.into());
}
