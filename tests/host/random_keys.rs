//! Seeded random keys for each program: no hang, panic, stack overflow or damaged memory chain.
//!
//! `PILOTA_KEYS=100000 cargo test -p pilota-tests --test host random_keys -- --nocapture` is the
//! long run, `PILOTA_SEED` gives other keys, and `PILOTA_SWITCHES=/PLAIN` text boards.

use std::env;

use pilota_tests::{Drive, Key, Profile, Result, Session, add_child, disk};

use crate::GAMES;

const BATCH: usize = 100;
/// Start-up fills the stack with this word.
const UNUSED_STACK: [u8; 2] = 0x57AC_u16.to_le_bytes();

fn setting(name: &str, default: usize) -> usize {
    env::var(name).map_or(default, |value| value.parse().expect("a number"))
}

/// Mostly keys that make progress in a game, with enough of everything else.
fn random_keys(seed: u64) -> Result<impl Iterator<Item = Key>> {
    let likely = Key::list(
        "Enter*12 Space*3 Up*4 Down*4 Left*4 Right*4 Esc Tab Backspace Home End PgUp PgDn Ins Del \
         F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 1*2 2*2 3*2 4 5 6 7 8 a b c d e f g h s*2 n*2",
    )?;
    let mut random = fastrand::Rng::with_seed(seed);
    Ok(std::iter::repeat_with(move || match random.u16(..1000) {
        0 => "Ctrl+Break".parse().expect("a key's name"),
        1..100 => Key(random.u16(1..0x85) << 8),
        100..200 => Key(random.u16(1..256)),
        200..300 => Key::typing(random.char(' '..='~')).expect("ASCII can be typed"),
        _ => likely[random.usize(..likely.len())],
    }))
}

/// The bytes of stack that the running program has never touched, or `None` between two runs.
fn unused_stack(pc: &mut Session) -> Result<Option<usize>> {
    let blocks = pc.memory_blocks()?;
    let programs = blocks.iter().filter(|block| block.owner == block.segment);
    // The shell and AGAIN come first. While a helper runs, the menu is only a stub.
    let Some(program) = programs.skip(2).last().filter(|_| pc.is_idle()) else { return Ok(None) };
    let memory = pc.read_memory(usize::from(program.segment) * 16, program.bytes);
    let words: Vec<_> = memory.chunks(2).map(|word| word == UNUSED_STACK).collect();
    Ok(Some(2 * words.split(|unused| !unused).map(<[_]>::len).max().unwrap_or(0)))
}

fn torment(drive: &Drive, command: &str) -> Result {
    let (count, seed) = (setting("PILOTA_KEYS", 1000), setting("PILOTA_SEED", 1987));
    add_child(drive, "host/children/again.asm")?;
    add_child(drive, "host/children/nothing.asm")?;
    let mut pc = drive.start(Profile::XtCga)?;
    // The menu's DOS shell would keep every later key.
    pc.run("SET COMSPEC=C:\\NOTHING.COM")?;
    pc.run(&format!("SET PILOTA={}", env::var("PILOTA_SWITCHES").unwrap_or_default()))?;
    let (program, arguments) = command.split_once(' ').unwrap_or((command, ""));
    pc.run(&format!("AGAIN {program}.COM {arguments}"))?;
    // Later looks may all fall between two runs of a program that every key ends.
    pc.wait_idle()?;
    // A scan would offer it, and without arguments it says that the program died.
    std::fs::remove_file(drive.file("AGAIN.COM"))?;
    let mut least_stack = unused_stack(&mut pc)?.unwrap_or(usize::MAX);
    pc.set_patience(0.2);

    let mut keys = random_keys(seed as u64)?;
    for sent in (BATCH..=count).step_by(BATCH) {
        pc.send(&keys.by_ref().take(BATCH).collect::<Vec<_>>())?;
        let died = pc.screen().contains("THE PROGRAM DIED");
        least_stack = least_stack.min(unused_stack(&mut pc)?.unwrap_or(usize::MAX));
        if died || least_stack < 16 {
            let fate = if died { "died" } else { "used up its stack" };
            return Err(pc.failure(format!("{command} {fate} within {sent} keys of seed {seed}")));
        }
    }
    assert!(least_stack < usize::MAX, "{command} was never seen waiting for a key");
    let seconds = pc.seconds();
    println!(
        "{command}: {count} keys in {seconds:.0} XT seconds, {least_stack} bytes of stack to spare"
    );
    Ok(())
}

#[test]
fn menu() -> Result {
    let drive = disk()?;
    add_child(&drive, "host/children/nothing.asm")?;
    for program in ["MELOLE", "GOAT", "CONNECT4", "AMOEBA", "ZRF", "CHESS", "SPAWN"] {
        drive.write(&format!("{program}.COM"), drive.read("NOTHING.COM")?)?;
    }
    torment(&drive, "PILOTA")
}

#[test]
fn spawn_demonstration() -> Result {
    torment(&disk()?, "SPAWN /DEMO")
}

macro_rules! games {
    ($($name:ident = $index:literal),+) => {$(
        #[test]
        fn $name() -> Result {
            torment(&disk()?, GAMES[$index])
        }
    )+};
}

games!(melole = 0, melole_classic = 1, goat = 2, connect4 = 3, amoeba = 4, zrf = 5, chess = 6);
