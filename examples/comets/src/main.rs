//! Comets: shoot them before they reach the town.
#![no_std]

mod game;
mod view;

use game::{Controls, Event, Game};
use pilota::base::Text;
use pilota::dos::held::{HeldKeys, Scan};
use pilota::dos::screen::SavedScreen;
use pilota::dos::speaker::{Music, Note, Speaker};
use pilota::dos::timer::Timer;
use pilota::dos::{Result, console};
use pilota::ui::pixels::{Cga320, Ega350, Hercules, Mode, Vga256};
use view::{Stage, View};

pilota::entry!(run);

const FRAMES_A_SECOND: u16 = 30;

const SHOT: &[Note] = &[Note::new(1760, 30)];
const HIT: &[Note] = &[Note::new(440, 60), Note::new(660, 60)];
const LANDING: &[Note] = &[Note::new(110, 250)];
const END: &[Note] = &[Note::new(392, 200), Note::new(330, 200), Note::new(262, 400)];

/// How well the machine kept up.
#[derive(Default)]
struct Pace {
    frames: u32,
    late: u32,
}

fn run() -> u8 {
    let played = if Vga256::is_available() {
        play::<Vga256>()
    } else if Ega350::is_available() {
        play::<Ega350>()
    } else if Hercules::is_available() {
        play::<Hercules>()
    } else {
        play::<Cga320>()
    };
    match played {
        Ok(Pace { frames, late }) => {
            console::println(
                Text::<40>::new().long(frames).add(" frames, ").long(late).add(" late."),
            );
            0
        }
        Err(error) => {
            console::eprintln(error.sentence());
            error.number()
        }
    }
}

fn play<S: Stage>() -> Result<Pace> {
    let _users_screen = SavedScreen::save()?;
    let mut view = View::<S>::open()?;
    let timer = Timer::start(FRAMES_A_SECOND).expect("nothing else has it");
    let mut keys = HeldKeys::start().expect("nothing else has it");
    let mut music = Music::new(Speaker::open().expect("nothing else has it"), &timer);
    let (mut game, mut pace) = (Game::new(), Pace::default());
    while !keys.was_pressed(Scan::ESCAPE) {
        let due = timer.ticks() + 1;
        let event = game.step(Controls {
            left: keys.is_down(Scan::LEFT),
            right: keys.is_down(Scan::RIGHT),
            fire: keys.was_pressed(Scan::SPACE) || keys.is_down(Scan::SPACE),
            start: keys.was_pressed(Scan::ENTER),
        });
        match event {
            Some(Event::Shot) if !music.is_playing() => music.play(SHOT),
            Some(Event::Hit) => music.play(HIT),
            Some(Event::Landing) => music.play(LANDING),
            Some(Event::End) => music.play(END),
            _ => {}
        }
        let was_running = view.shows_a_running_game();
        view.draw(&game);
        if was_running && game.is_running {
            pace.frames += 1;
            pace.late += u32::from(timer.ticks() >= due);
        }
        timer.wait_until(due);
    }
    Ok(pace)
}
