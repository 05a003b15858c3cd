//! Uses the timer, the speaker, held keys, the joystick and handlers as its arguments say.
//!
//! Stack: 2048 bytes.
#![no_std]

use pilota::base::{Text, parse};
use pilota::dos::held::{HeldKeys, Scan};
use pilota::dos::interrupt::{self, Next, Registers, Shared};
use pilota::dos::joystick::Joystick;
use pilota::dos::spawn::{Command, Screen, Swap};
use pilota::dos::speaker::{Music, Note, Speaker};
use pilota::dos::timer::Timer;
use pilota::dos::{self, Path, clock, console, keyboard, port};

pilota::entry!(run);

const TUNE: &[Note] =
    &[Note::new(440, 200), Note::rest(300), Note::new(2093, 400), Note::new(55, 1100)];
const DRONE: &[Note] = &[Note::new(330, 60_000)];

static CALLS: Shared<u32> = Shared::new(0);

fn run() -> u8 {
    let (command, rest) = parse::word(dos::command_tail());
    let done = match command {
        b"state" => state(),
        b"timer" => timer(rest),
        b"service" => service(),
        b"play" => play(),
        b"music" => music(),
        b"keys" => keys(),
        b"stick" => stick(rest == b"2"),
        ending => take_everything_and(ending, rest),
    };
    done.map_or(1, |()| 7)
}

fn say(name: &str, numbers: &[u16]) {
    let mut line = Text::<80>::new();
    line.add(name);
    for &number in numbers {
        line.add(" ").number(number);
    }
    console::println(&line);
}

fn next_tick() -> u16 {
    let now = clock::seed();
    while clock::seed() == now {}
    clock::seed()
}

/// Prints all that the other commands change.
fn state() -> Option<()> {
    for number in [0x08, 0x09, 0x0D, 0x60] {
        let mut registers = Registers { ax: 0x3500 | number, ..Default::default() };
        // SAFETY: it only reads a vector.
        unsafe { interrupt::call(0x21, &mut registers) };
        say("vector", &[number, registers.es, registers.bx]);
    }
    let (start, mut highest) = (next_tick(), 0);
    // SAFETY: these ports only tell of the timer, the mask and the speaker.
    let (mask, gates) = unsafe {
        while clock::seed() == start {
            highest = highest.max(interrupt::without(|| {
                port::write(0x43, 0);
                port::read(0x40);
                port::read(0x40)
            }));
        }
        (port::read(0x21), port::read(0x61) & 3)
    };
    say("slow, mask, gates", &[(highest > 0xE0).into(), mask.into(), gates.into()]);
    Some(())
}

/// Prints the ticks of the clock in ten seconds of the timer, and how often the handler ran.
fn timer(hertz: &[u8]) -> Option<()> {
    let hertz = core::str::from_utf8(hertz).ok()?.parse().ok()?;
    let start = next_tick();
    let timer = Timer::start(hertz)?;
    Timer::start(hertz).is_none().then_some(())?;
    // SAFETY: the handler uses only a `Shared`.
    unsafe { timer.on_tick(Some(|| CALLS.with(|calls| *calls += 1))) };
    timer.wait_until(10 * u32::from(hertz));
    let (ticks, calls) = interrupt::without(|| (timer.ticks(), CALLS.get()));
    say("clock, uncalled", &[clock::seed().wrapping_sub(start), (ticks - calls) as u16]);
    Some(())
}

fn swap_and_fail(registers: &mut Registers) -> Next {
    let Registers { ax, bx, cx, dx, si, di, bp, ds, es, flags } = *registers;
    let flags = flags ^ Registers::CARRY;
    *registers =
        Registers { ax: bx, bx: cx, cx: dx, dx: si, si: di, di: bp, bp: ds, ds: es, es: ax, flags };
    Next::Done
}

// SAFETY, for all of it: the vectors are free, and the handlers use only what they are given.
fn service() -> Option<()> {
    let _hook = unsafe { interrupt::hook(0x60, swap_and_fail) }?;
    for flags in [0, Registers::CARRY] {
        let mut registers =
            Registers { ax: 1, bx: 2, cx: 3, dx: 4, si: 5, di: 6, bp: 7, ds: 8, es: 9, flags };
        unsafe { interrupt::call(0x60, &mut registers) };
        let Registers { ax, bx, cx, dx, si, di, bp, ds, es, flags } = registers;
        say("registers", &[ax, bx, cx, dx, si, di, bp, ds, es, flags & Registers::CARRY]);
    }
    let hook = |number| unsafe { interrupt::hook(number, |_| Next::PassOn) };
    let others = [0x60, 0x12, 0x61, 0x62, 0x63, 0x64, 0x65, 0x66, 0x67].map(hook);
    say("hooked", &others.each_ref().map(|other| other.is_some().into()));
    let mut registers = Registers::default();
    unsafe { interrupt::call(0x12, &mut registers) };
    say("passed on", &[registers.ax]);
    drop(others);
    let text = b"through DS:DX\r\n$";
    let mut registers = Registers { ax: 0x0900, dx: text.as_ptr() as u16, ..Default::default() };
    unsafe { interrupt::call(0x21, &mut registers) };
    hook(0x67).map(drop)
}

fn play() -> Option<()> {
    let mut speaker = Speaker::open()?;
    Speaker::open().is_none().then_some(())?;
    let start = next_tick();
    speaker.play(TUNE);
    say("ticks", &[clock::seed().wrapping_sub(start)]);
    speaker.tone(1000);
    next_tick();
    next_tick();
    Some(())
}

fn music() -> Option<()> {
    let timer = Timer::start(50)?;
    let mut music = Music::new(Speaker::open()?, &timer);
    timer.wait_until(1);
    music.play(TUNE);
    let (start, mut rounds) = (clock::seed(), 0_u16);
    while music.is_playing() {
        rounds = rounds.saturating_add(1);
    }
    say("ticks", &[clock::seed().wrapping_sub(start), (rounds > 500).into()]);
    drop(music);
    Speaker::open().map(drop)
}

/// At each press of Enter, prints what is down and what was tapped; at Esc, the BIOS's last key.
fn keys() -> Option<()> {
    let mut keys = HeldKeys::start()?;
    HeldKeys::start().is_none().then_some(())?;
    console::println("Ready");
    let mut count = 0;
    while !keys.was_pressed(Scan::ESCAPE) {
        if keys.was_pressed(Scan::ENTER) {
            count += 1;
            let [left, shift, a] =
                [Scan::LEFT, Scan::LEFT_SHIFT, Scan::of(b'a')].map(|key| keys.is_down(key).into());
            say("keys", &[count, left, shift, a, keys.was_pressed(Scan::SPACE).into()]);
        }
    }
    say("typed", &[core::iter::from_fn(keyboard::poll).last()?.0]);
    keyboard::type_ahead(pilota::base::Key::SPACE).then_some(())
}

/// Prints each key for 100 ticks, and then a reading.
fn stick(is_second: bool) -> Option<()> {
    let mut joystick = Joystick::open(is_second)?;
    let start = clock::seed();
    while clock::seed().wrapping_sub(start) < 100 {
        if let Some(key) = joystick.key() {
            say("key", &[key.0]);
        }
    }
    let stick = joystick.read();
    say("place", &[stick.x, stick.y].map(|axis| (i16::from(axis) + 100) as u16));
    Some(())
}

fn take_everything_and(ending: &[u8], child: &[u8]) -> Option<()> {
    let timer = Timer::start(200)?;
    let mut music = Music::new(Speaker::open()?, &timer);
    // SAFETY: nothing raises these interrupts.
    let others =
        unsafe { (interrupt::hook(0x0D, |_| Next::Done)?, interrupt::hook(0x60, swap_and_fail)?) };
    let keys = HeldKeys::start()?;
    music.play(DRONE);
    timer.wait_until(20);
    match ending {
        b"drop" => {
            drop((music, others, keys));
            drop(timer);
            return state();
        }
        b"look" => state()?,
        b"exit" => dos::exit(7),
        b"break" => _ = console::read_line(&mut Path::new()),
        b"handler" => {
            // SAFETY: the handler uses nothing.
            unsafe { timer.on_tick(Some(|| panic!())) };
            timer.wait_until(100);
        }
        b"swap" | b"keep" => {
            let (program, arguments) = parse::word(child);
            let swap = if ending == b"swap" { Swap::Yes } else { Swap::No };
            Command::new(program)
                .arguments(arguments)
                .swap(swap)
                .screen(Screen::Keep)
                .run()
                .ok()?;
            let start = next_tick();
            timer.wait_until(timer.ticks() + 200);
            (17..=19).contains(&clock::seed().wrapping_sub(start)).then_some(())?;
        }
        _ => panic!(),
    }
    Some(())
}
