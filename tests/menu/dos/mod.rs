//! PILOTA.COM in the emulator.

mod browsing;
mod collections;
mod editing;
mod end_to_end;
mod launching;
mod leaving;
mod starting;
mod zips;

use pilota_tests::{Drive, Machine, Profile, Result, Screen, Session, add_child, disk_folder};

const CLOCK_ROW: usize = 0;
const STATUS_ROW: usize = 23;

/// A drive with PILOTA.COM, this INI, and TELL.COM, which writes down how it was started.
fn drive_with(ini: &str) -> Result<Drive> {
    let drive = Drive::new()?;
    drive.copy(&disk_folder().join("PILOTA.COM"), "PILOTA.COM")?;
    drive.write_text("PILOTA.INI", ini)?;
    add_child(&drive, "menu/dos/tell.asm")?;
    Ok(drive)
}

/// The same with all that ships.
fn full_drive_with(ini: &str) -> Result<Drive> {
    let drive = pilota_tests::disk()?;
    drive.write_text("PILOTA.INI", ini)?;
    add_child(&drive, "menu/dos/tell.asm")?;
    Ok(drive)
}

/// Copies TELL.COM to each of the blank-separated names.
fn add_tells(drive: &Drive, names: &str) -> Result {
    names.split(' ').try_for_each(|name| drive.write(name, drive.read("TELL.COM")?))
}

/// The directory and the tail that TELL.COM last had, with `|` between them.
fn told(drive: &Drive) -> Result<String> {
    Ok(drive.read_text("TOLD.TXT")?[2..].to_owned())
}

fn open(drive: &Drive) -> Result<Session> {
    open_on(&drive.machine(Profile::XtCga), "PILOTA")
}

fn open_on(machine: &Machine, command: &str) -> Result<Session> {
    let mut pc = machine.start()?;
    pc.run(command)?;
    pc.wait_for("All programs")?;
    pc.wait_idle()?;
    Ok(pc)
}

/// Presses keys, and returns the screen once something waits for the next one.
fn press(pc: &mut Session, keys: &str) -> Result<Screen> {
    pc.press(keys)?;
    pc.wait_idle()
}

fn status(screen: &Screen) -> String {
    screen.row(screen.rows() - 2).trim().to_owned()
}

/// The rows of the list that are not empty, and the selected one.
fn list(screen: &Screen) -> (Vec<String>, String) {
    let text =
        |row| screen.row(row).chars().skip(18).take(34).collect::<String>().trim().to_owned();
    let rows = 2..screen.rows() - 3;
    let selected = rows.clone().find(|&row| screen.cell(row, 18).attribute & 0x20 != 0);
    (
        rows.map(text).filter(|text| !text.is_empty()).collect(),
        selected.map(text).unwrap_or_default(),
    )
}

/// Entries `Game 1` to `Game COUNT`.
fn numbered(count: usize) -> String {
    (1..=count).map(|number| format!("[Game {number}]\nrun = TELL {number}\n")).collect()
}
