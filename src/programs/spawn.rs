//! SPAWN.COM: the launcher as a command, and the demonstration of 1987.
//!
//! Stack: 1024 bytes.
//! Recursion: 0 levels.
#![no_std]

use pilota::base::{Arg, Key, Text, parse, path};
use pilota::dos::screen::{self, SavedScreen};
use pilota::dos::spawn::{Command, Exit, Manner, Screen, Swap, hand_over};
use pilota::dos::{self, Error, Path, console, keyboard};
use pilota_programs::errand::{Errand, Report, Tail};

pilota::entry!(run);

const HELP: &str = "\
Runs a program and restores the screen.

SPAWN [switches] PROGRAM [ARGUMENTS]
SPAWN /DEMO

/SWAP   Swap out even to a floppy
/KEEP   Do not swap out
/HIGH   Load above 64 KB
/PAUSE  Then wait for a key
/LEAVE  Leave the screen alone
";

const BAD_USAGE: u8 = 1;

pilota_programs::keywords! {
    enum Switch {
        Swap = "SWAP", Keep = "KEEP", High = "HIGH", Pause = "PAUSE", Leave = "LEAVE",
        Demo = "DEMO", Help = "?",
    }
}

pilota_programs::messages! {
    enum Ending { CtrlC = "Stopped by Ctrl-C", Aborted = "Aborted", Resident = "Stays resident" }
}

#[derive(Default)]
struct Options {
    swap: Swap,
    screen: Screen,
    pause: bool,
    above_64k: bool,
}

fn run() -> u8 {
    if let Some(errand) = Errand::read(dos::command_tail()) {
        return run_for_menu(&errand);
    }
    let mut options = Options::default();
    let mut arguments = dos::arguments();
    loop {
        match arguments.next() {
            Some(Arg::Word(program)) => return spawn(program, arguments.rest(), &options),
            Some(Arg::Switch(name)) => match Switch::find(name) {
                Some(Switch::Swap) => options.swap = Swap::Yes,
                Some(Switch::Keep) => options.swap = Swap::No,
                Some(Switch::High) => options.above_64k = true,
                Some(Switch::Pause) => options.pause = true,
                Some(Switch::Leave) => options.screen = Screen::Keep,
                Some(Switch::Demo) => return demonstrate(&mut options),
                Some(Switch::Help) => {
                    console::print(HELP);
                    return 0;
                }
                None => {
                    complain(name, b"No such switch; try /?");
                    return BAD_USAGE;
                }
            },
            None => {
                console::print(HELP);
                return BAD_USAGE;
            }
        }
    }
}

/// Runs a program for which the menu has left memory, and brings the menu back.
#[inline(never)]
fn run_for_menu(errand: &Errand) -> u8 {
    let result = SavedScreen::save().and_then(|_users_screen| {
        screen::reset();
        let mut command = Command::new(errand.program);
        command.arguments(errand.arguments).directory(errand.directory).screen(Screen::Keep);
        command.pause(errand.pause).above_64k(errand.above_64k).literal(errand.literal);
        let exit = command.run()?;
        // The menu will not see what a failed program has said.
        if exit.code != 0 && !errand.pause {
            console::eprint("\nPress a key.");
            keyboard::read();
        }
        Ok(exit)
    });
    let (mut tail, mut menu) = (Tail::new(), Path::new());
    let program = path::file_name(errand.program);
    Report { result, program, bookmark: errand.bookmark }.write(&mut tail);
    loop {
        dos::beside_program(b"PILOTA.COM", &mut menu);
        let error = hand_over(&menu, &tail);
        if error == Error::OUT_OF_MEMORY {
            // A program has stayed resident just above us.
            return spawn(&menu, &tail, &Options::default());
        }
        complain(&menu, b"Put its disk back and press a key, or Esc");
        if keyboard::read() == Key::ESCAPE {
            return error.number();
        }
    }
}

/// Returns the child's exit code, or the DOS error number.
#[inline(never)]
fn spawn(program: &[u8], arguments: &[u8], options: &Options) -> u8 {
    let mut command = Command::new(program);
    command.arguments(arguments).swap(options.swap).screen(options.screen);
    match command.pause(options.pause).above_64k(options.above_64k).run() {
        Ok(Exit { code, manner }) => {
            let ending = match manner {
                Manner::Normal => return code,
                Manner::CtrlC => Ending::CtrlC,
                Manner::CriticalError => Ending::Aborted,
                Manner::Resident => Ending::Resident,
            };
            complain(program, ending.text());
            code
        }
        Err(error) => {
            report(
                program,
                Text::<64>::new().add(error.sentence()).add(": error "),
                error.number(),
            );
            error.number()
        }
    }
}

#[inline(never)]
fn complain(subject: &[u8], sentence: &[u8]) {
    console::eprint(subject);
    console::eprint(": ");
    console::eprintln(sentence);
}

#[inline(never)]
fn report(subject: &[u8], label: &[u8], number: u8) {
    complain(subject, Text::<64>::new().add(label).number(number.into()));
}

/// Felice Sobrero's: a screen full of shading survives three programs.
fn demonstrate(options: &mut Options) -> u8 {
    screen::fill(177);
    console::print("Press a key.\n");
    keyboard::read();
    options.screen = Screen::Clear;
    let mut lines = &b"GWBASIC.EXE PROVA.BAS EDIT.EXE PROVA.DOC DEBUG.COM"[..];
    while !lines.is_empty() {
        let program = parse::take(&mut lines, b' ');
        let mut file = parse::take(&mut lines, b' ');
        let mut path = Path::new();
        if !file.is_empty() && !dos::exists(file) {
            file = dos::program_folder(&mut path).add(file);
        }
        report(program, b"status ", spawn(program, file, options));
    }
    0
}
