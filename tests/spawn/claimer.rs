//! Takes the serial port and the screen, and then ends in the way that its argument names.
//!
//! Stack: 2048 bytes.
//! Recursion: 0 levels.
#![no_std]

use pilota::base::parse;
use pilota::dos::screen::SavedScreen;
use pilota::dos::serial::Serial;
use pilota::dos::spawn::{Command, Screen, Swap};
use pilota::dos::{self, File, clock, console};
use pilota::ui;

pilota::entry!(run);

unsafe extern "C" {
    fn software_interrupt(number: u8, registers: &mut [u16; 9]);
    fn port_write(port: u16, value: u8);
}

fn run() -> u8 {
    let (ending, child) = parse::word(dos::command_tail());
    if ending == b"unclaimed" {
        enter_graphics();
        panic!();
    }
    if ending == b"session" {
        return open_a_file_in_a_session().unwrap_or(1);
    }
    let (Some(mut port), Ok(screen)) = (Serial::open(false, 1), SavedScreen::save()) else {
        return 1;
    };
    if Serial::open(false, 1).is_some() || Serial::open(true, 1).is_some() || !echoes(&mut port) {
        return 2;
    }
    if ending == b"swap" || ending == b"keep" {
        core::mem::drop(screen);
        let (program, arguments) = parse::word(child);
        let swap = if ending == b"swap" { Swap::Yes } else { Swap::No };
        let _ = Command::new(program).arguments(arguments).swap(swap).screen(Screen::Keep).run();
        dos::exit(if echoes(&mut port) { 7 } else { 3 });
    }
    enter_graphics();
    match ending {
        b"drop" => {
            drop(port);
            return if Serial::open(false, 1).is_some_and(|mut port| echoes(&mut port)) {
                7
            } else {
                4
            };
        }
        b"forget" => core::mem::forget((port, screen)),
        b"exit" => dos::exit(7),
        b"break" => _ = console::read_line(&mut dos::Path::new()),
        b"abort" => _ = File::create(b"A:\\NEW"),
        _ => panic!(),
    }
    7
}

fn open_a_file_in_a_session() -> dos::Result<u8> {
    let _session = ui::Session::open(false)?;
    ui::frame(&ui::Rect::new(0, 0, 80, 25), "Frame", ui::Style::BOX);
    ui::wait_key();
    let _ = File::open(b"B:NONE");
    ui::wait_key();
    Ok(7)
}

fn enter_graphics() {
    // SAFETY: setting a mode touches no memory of ours.
    unsafe { software_interrupt(0x10, &mut [4, 0, 0, 0, 0, 0, 0, 0, 0]) };
}

/// Whether a byte comes back, by interrupt, from a port that is looped to itself.
fn echoes(port: &mut Serial) -> bool {
    // SAFETY: this is the modem control register of the port that is open.
    unsafe { port_write(0x3FC, 0x1B) };
    port.write(b"!");
    let start = clock::ticks();
    while port.peek().is_none() && clock::ticks() - start < 5 {}
    port.read() == Some(b'!') && port.read().is_none()
}
