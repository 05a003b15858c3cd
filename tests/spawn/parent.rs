//! A program that uses all of the Spawn library, and checks that it comes back whole.
//!
//! Stack: 2048 bytes.
//! Recursion: 0 levels.
#![no_std]

use pilota::base::{Arg, Args, FarMemory, List, Text, parse};
use pilota::dos::screen::{self, SavedScreen};
use pilota::dos::spawn::{Command, Swap};
use pilota::dos::{self, FarBlock, File, Once, console, keyboard};

pilota::entry!(run);

unsafe extern "C" {
    fn software_interrupt(number: u8, registers: &mut [u16; 9]);
    safe fn code_segment() -> u16;
}

const SWITCHES: &str = "SWAP KEEP DIR SET IN LITERAL SHELL TIMES KB GROW WAIT PANIC";

static NEAR: Once<[u16; 200]> = Once::new([0; 200]);

#[derive(Default)]
struct Options {
    swap: Swap,
    directory: &'static [u8],
    literal: bool,
    shell: bool,
    repeats: u16,
    kilobytes: u16,
    grow: bool,
    wait: bool,
}

fn run() -> u8 {
    let mut options = Options { repeats: 1, kilobytes: 1, ..Options::default() };
    let (mut variables, mut folders) = (List::<&[u8], 4>::new(&[]), List::<&[u8], 4>::new(&[]));
    let mut arguments = dos::arguments();
    let mut program: &[u8] = &[];
    while let Some(argument) = arguments.next() {
        match argument {
            Arg::Word(word) => {
                program = word;
                break;
            }
            Arg::Switch(name) => match parse::keyword(name, SWITCHES) {
                Some(0) => options.swap = Swap::Yes,
                Some(1) => options.swap = Swap::No,
                Some(2) => options.directory = word(&mut arguments),
                Some(3) => _ = variables.push(word(&mut arguments)),
                Some(4) => _ = folders.push(word(&mut arguments)),
                Some(5) => options.literal = true,
                Some(6) => options.shell = true,
                Some(7) => options.repeats = parse::number(word(&mut arguments)).unwrap_or(0),
                Some(8) => options.kilobytes = parse::number(word(&mut arguments)).unwrap_or(0),
                Some(9) => options.grow = true,
                Some(10) => options.wait = true,
                _ => panic_on_another_screen(),
            },
        }
    }
    // The shell that starts us would act on `>`, and cannot pass a long tail.
    let mut tail = Text::<200>::new();
    for &byte in arguments.rest() {
        match byte {
            b'}' => tail.push(b'>'),
            b'~' => tail.push(b'\r'),
            b'*' => tail.add(&[b'x'; 60]),
            _ => tail.push(byte),
        };
    }
    let mut command = if options.shell { Command::shell() } else { Command::new(program) };
    command.arguments(&tail).swap(options.swap).directory(options.directory);
    command.variables(&variables).search(&folders).literal(options.literal);
    if !options.wait {
        command.screen(dos::spawn::Screen::Keep);
    }
    run_and_check(&command, &options).unwrap_or(255)
}

fn word(arguments: &mut Args<'static>) -> &'static [u8] {
    match arguments.next() {
        Some(Arg::Word(word)) => word,
        _ => &[],
    }
}

fn panic_on_another_screen() {
    let _users = SavedScreen::save();
    screen::fill(b'1');
    let _own = SavedScreen::save();
    screen::fill(b'2');
    panic!();
}

fn run_and_check(command: &Command, options: &Options) -> dos::Result<u8> {
    let near = NEAR.take();
    (1..).zip(near.iter_mut()).for_each(|(number, word)| *word = number);
    let mut blocks = [None, None, None, None, None, None];
    blocks[0] = Some(marked(options.kilobytes * 64)?);
    let mut path = Text::<128>::new();
    dos::environment(b"COMSPEC", &mut path);
    let (free, handles) = (FarBlock::largest(), free_handles());

    if options.wait {
        keyboard::read();
    }
    let mut outcome = Err(dos::Error(0));
    for round in 1..=options.repeats {
        outcome = command.run();
        if options.grow {
            blocks[usize::from(round)] = Some(marked(round * 300)?);
        }
    }
    if options.wait {
        keyboard::read();
    }

    let mut line = Text::<128>::new();
    dos::environment(b"COMSPEC", &mut line);
    let is_whole = line.as_bytes() == path.as_bytes()
        && (1..).zip(near).all(|(number, word)| *word == number)
        && blocks.iter().flatten().all(is_marked)
        && free_handles() == handles
        && (outcome.is_err() || transfer_segment() == code_segment());
    line.set("\noutcome=");
    match outcome {
        Ok(exit) => line
            .add(parse::item(b"exit|ctrl-c|abort|resident", exit.manner as u8))
            .push(b' ')
            .number(exit.code.into()),
        Err(error) => line.add("error ").number(error.number().into()),
    };
    line.add("\nparent=").add(if is_whole { "whole" } else { "damaged" });
    console::println(line.add("\nlost=").number(free.wrapping_sub(FarBlock::largest())));
    Ok(0)
}

fn marked(rows: u16) -> dos::Result<FarBlock> {
    let mut block = FarBlock::allocate(rows)?;
    (0..rows).for_each(|row| block.set_row_word(row, row as u8, row ^ rows));
    Ok(block)
}

fn is_marked(block: &FarBlock) -> bool {
    (0..block.rows()).all(|row| block.row_word(row, row as u8) == row ^ block.rows())
}

fn free_handles() -> usize {
    let files: [_; 20] = core::array::from_fn(|_| File::open(b"NUL").ok());
    files.iter().flatten().count()
}

fn transfer_segment() -> u16 {
    let mut registers = [0x2F00, 0, 0, 0, 0, 0, 0, 0, 0];
    // SAFETY: the function only reports the disk transfer address.
    unsafe { software_interrupt(0x21, &mut registers) };
    registers[7]
}
