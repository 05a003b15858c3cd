//! A tour of the whole product on every real DOS in the folder that `DOS_IMAGES` names:
//!
//!     DOS_IMAGES=FOLDER cargo test -p pilota-tests --test host every_dos -- --ignored --nocapture

mod disks;

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{env, fs, iter, thread};

use pilota_tests::{Error, Machine, Profile, Result, Screen, Session, fail, wait_for_real_prompt};

use disks::Shelf;

const MENU: &str = "All programs";

/// Each game's key in the shipped menu, and its command.
const GAMES: [(char, &str); 6] = [
    ('M', "MELOLE"),
    ('G', "GOAT"),
    ('F', "CONNECT4"),
    ('A', "AMOEBA"),
    ('C', "CHESS"),
    ('Z', "ZRF NOUGHTS.ZRF"),
];

type Stage = fn(Machine, &Shelf) -> Result;

const STAGES: [(&str, Stage); 6] = [
    ("games", games_start_from_the_menu_and_save),
    ("programs", each_kind_of_program_starts),
    ("swapping", a_swapped_parent_keeps_512_bytes),
    ("scanning", the_menu_scans_and_saves),
    ("protected", a_protected_disk_plays_and_refuses_to_save),
    ("fixed disk", the_menu_swaps_to_a_fixed_disk),
];

#[test]
#[ignore = "needs boot disks in DOS_IMAGES"]
fn everything_works_in_640_and_256_kb() -> Result {
    let folder = PathBuf::from(env::var_os("DOS_IMAGES").expect("DOS_IMAGES names a folder"));
    let entries = fs::read_dir(&folder).map_err(Error::at(&folder))?;
    let mut images = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    images.retain(|path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("img")));
    images.sort();
    assert!(!images.is_empty(), "{} holds no .img file", folder.display());

    let tours = Mutex::new(images.iter().flat_map(|image| [(image, 640), (image, 256)]));
    let next = || tours.lock().unwrap().next();
    let work =
        || iter::from_fn(next).flat_map(|(image, size)| tour(image, size)).collect::<Vec<_>>();
    let failures: Vec<_> = thread::scope(|scope| {
        let count = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..count).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    });
    assert!(failures.is_empty(), "{failures:#?}");
    Ok(())
}

/// Takes one DOS through every stage, each from a new boot. Returns those that failed.
fn tour(image: &Path, kilobytes: u32) -> Vec<String> {
    let pc = format!("{} in {kilobytes} KB", image.file_name().unwrap().display());
    let machine = Machine::new(Profile::XtCga).memory(kilobytes);
    let mut failures = Vec::new();
    for (name, stage) in STAGES {
        let run = |shelf: Shelf| stage(machine.clone().boot(shelf.bare_dos(image)?), &shelf);
        if let Err(error) = Shelf::new().and_then(run) {
            println!("{pc}, {name}: {error}");
            failures.push(format!("{pc}, {name}"));
        }
    }
    println!("{pc}: {} of {} stages pass", STAGES.len() - failures.len(), STAGES.len());
    failures
}

/// Boots, accepts the date and time if asked, and goes to B:.
fn boot(machine: Machine) -> Result<Session> {
    let mut pc = machine.start()?;
    let has_prompt = |screen: &Screen| screen.contains("A>") || screen.contains("A:\\>");
    for question in ["date", "time"] {
        let is_ready = |screen: &Screen| has_prompt(screen) || has_word(screen, question);
        pc.wait_until("the prompt or a question", is_ready)?;
        pc.press("Enter")?;
    }
    pc.wait_until("the prompt", has_prompt)?;
    command(&mut pc, "B:")?;
    Ok(pc)
}

fn has_word(screen: &Screen, word: &str) -> bool {
    screen.text().to_lowercase().contains(word)
}

fn wait_for_word(pc: &mut Session, word: &str) -> Result {
    pc.wait_until(word, |screen| has_word(screen, word)).map(drop)
}

fn command(pc: &mut Session, line: &str) -> Result {
    pc.run(line)?;
    wait_for_real_prompt(pc).map(drop)
}

fn open_menu(pc: &mut Session) -> Result {
    pc.run("PILOTA")?;
    back_in_menu(pc)
}

fn back_in_menu(pc: &mut Session) -> Result {
    pc.wait_for(MENU)?;
    pc.wait_idle().map(drop)
}

fn ends_cleanly(pc: &mut Session) -> Result {
    match pc.wait_exit()? {
        0 => pc.memory_blocks().map(drop),
        code => Err(pc.failure(format!("the exit code is {code}"))),
    }
}

fn leave_menu(pc: &mut Session) -> Result {
    pc.press("F10")?;
    ends_cleanly(pc)
}

/// Waits for `tell.asm` to show `tail`, lets it end, and returns the bytes that it was given.
fn told(pc: &mut Session, tail: &str) -> Result<usize> {
    let shown = format!("[{tail}]");
    let size = |text: String| {
        let digits = text.split_once(&shown)?.1.get(..4)?;
        usize::from_str_radix(digits, 16).ok()
    };
    let screen = pc.wait_until(&shown, |screen| size(screen.text()).is_some())?;
    pc.press("Space")?;
    Ok(16 * size(screen.text()).expect("the screen passed"))
}

/// Starts an entry of the collection's menu, and comes back from it.
fn launch(pc: &mut Session, title: &str, tail: &str) -> Result<usize> {
    pc.type_text(&format!("{title}\n"))?;
    let bytes = told(pc, tail)?;
    pc.wait_idle()?;
    if !pc.screen().contains(MENU) {
        // The menu may first show what a program that failed has left on the screen.
        pc.press("Space")?;
    }
    back_in_menu(pc)?;
    pc.press(&format!("Backspace*{}", title.len()))?;
    Ok(bytes)
}

fn games_start_from_the_menu_and_save(machine: Machine, shelf: &Shelf) -> Result {
    let floppy = shelf.shipped()?;
    let mut pc = boot(machine.floppy('B', &floppy))?;
    open_menu(&mut pc)?;
    for (key, game) in GAMES {
        pc.press(&format!("Alt+{key}"))?;
        if game.starts_with("ZRF") {
            pc.wait_for("NOUGHTS.ZRF")?;
            // It is the last of the files.
            pc.press("End")?;
            pc.press("Enter")?;
        }
        pc.wait_for("Your move")?;
        pc.press("F6")?;
        pc.wait_idle()?;
        pc.type_text(&format!("save {key}\n"))?;
        wait_for_word(&mut pc, "saved")?;
        pc.press("Esc")?;
        back_in_menu(&mut pc)?;
    }
    leave_menu(&mut pc)?;

    for (key, game) in GAMES {
        command(&mut pc, "CLS")?;
        pc.run(&format!("{game} /TEXT"))?;
        pc.wait_until("its prompt", |screen| screen.text().contains("\n>\n"))?;
        pc.type_text(&format!("load {key}\n"))?;
        pc.wait_for("loaded")?;
        pc.type_text("quit\n")?;
        ends_cleanly(&mut pc)?;
    }
    disks::check(&floppy)
}

fn each_kind_of_program_starts(machine: Machine, shelf: &Shelf) -> Result {
    let floppy = shelf.collection()?;
    let mut pc = boot(machine.floppy('B', &floppy))?;
    command(&mut pc, "VER")?;
    // Before 3.1 a second shell has no room even for this short SET.
    let has_room =
        !["n 2.", "n 3.0"].iter().any(|old| pc.screen().text().replace("  ", " ").contains(old));
    open_menu(&mut pc)?;
    launch(&mut pc, "A com file", " one")?;
    launch(&mut pc, "An exe file", " two")?;
    launch(&mut pc, "A batch file", " three")?;
    if has_room {
        launch(&mut pc, "With a setting", " A220 I5 D1")?;
    }
    leave_menu(&mut pc)?;
    disks::check(&floppy)
}

fn bytes_at_the_prompt(pc: &mut Session) -> Result<usize> {
    pc.run("TELL")?;
    let bytes = told(pc, "")?;
    command(pc, "CLS").map(|()| bytes)
}

fn lost_at_most_512(pc: &Session, alone: usize, as_child: usize) -> Result {
    if as_child + 512 < alone {
        return Err(pc.failure(format!("the child lost {} bytes", alone - as_child)));
    }
    Ok(())
}

fn a_swapped_parent_keeps_512_bytes(machine: Machine, shelf: &Shelf) -> Result {
    let floppy = shelf.collection()?;
    let mut pc = boot(machine.floppy('B', &floppy))?;
    let alone = bytes_at_the_prompt(&mut pc)?;
    pc.run("SPAWN /SWAP TELL")?;
    let as_child = told(&mut pc, "")?;
    lost_at_most_512(&pc, alone, as_child)?;
    if pc.wait_exit()? != 3 {
        return Err(pc.failure("Spawn lost the exit code"));
    }
    open_menu(&mut pc)?;
    let as_child = launch(&mut pc, "Swapped out", "")?;
    lost_at_most_512(&pc, alone, as_child)?;
    leave_menu(&mut pc)?;
    disks::check(&floppy)
}

fn the_menu_scans_and_saves(machine: Machine, shelf: &Shelf) -> Result {
    let floppy = shelf.collection()?;
    let mut pc = boot(machine.floppy('B', &floppy))?;
    command(&mut pc, "PILOTA /SCAN B:\\GAMES")?;
    ends_cleanly(&mut pc)?;
    open_menu(&mut pc)?;
    pc.press("F5")?;
    pc.wait_idle()?;
    pc.type_text("beta\n")?;
    pc.wait_for("[]")?;
    holds(&floppy, "PILOTA.INI", &["BETA.EXE", "favourite", "TELL.COM one"])?;
    disks::check(&floppy)
}

fn holds(floppy: &Path, name: &str, words: &[&str]) -> Result {
    let text = disks::read(floppy, name)?;
    match words.iter().find(|word| !text.contains(*word)) {
        Some(word) => fail!("{name} lacks {word}:\n{text}"),
        None => Ok(()),
    }
}

fn a_protected_disk_plays_and_refuses_to_save(machine: Machine, shelf: &Shelf) -> Result {
    let mut pc = boot(machine.floppy('B', shelf.collection()?))?;
    // Unlike the emulator's own drives, an inserted floppy refuses as a real BIOS does.
    pc.insert('B', shelf.shipped()?, true)?;
    open_menu(&mut pc)?;
    pc.press("F5")?;
    wait_for_word(&mut pc, "protected")?;
    pc.press("Down Alt+A")?;
    pc.wait_for("Your move")?;
    pc.type_text("save X\n")?;
    wait_for_word(&mut pc, "protected")?;
    pc.type_text("quit\n")?;
    back_in_menu(&mut pc)?;
    leave_menu(&mut pc)
}

fn the_menu_swaps_to_a_fixed_disk(machine: Machine, shelf: &Shelf) -> Result {
    let mut pc = boot(machine.floppy('B', shelf.collection()?).fixed_disk(shelf.fixed()?))?;
    command(&mut pc, "COPY *.* C:")?;
    command(&mut pc, "C:")?;
    let alone = bytes_at_the_prompt(&mut pc)?;
    open_menu(&mut pc)?;
    let as_child = launch(&mut pc, "By default", "")?;
    lost_at_most_512(&pc, alone, as_child)?;
    leave_menu(&mut pc)
}
