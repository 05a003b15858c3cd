//! How fast PILOTA.COM answers on the XT profile with 256 KB, and how much memory it takes. The
//! arguments are numbers of entries, or `zips`.

mod zips;

use pilota_tests::collection::ini;
use pilota_tests::{Drive, Profile, Result, Session, add_child, disk};

const ROWS: [&str; 16] = [
    "Building the index",
    "First screen",
    "Cursor move",
    "Cursor move that scrolls",
    "Page",
    "Other group",
    "First matches after a key",
    "All matches",
    "Favourite",
    "Edit",
    "Back from a swapped child",
    "Leaving, with the INI written",
    "Sorting by title, once",
    "By title: page",
    "By title: first matches",
    "Memory, KB",
];
/// Common letters, a rare one, a word, digits and a word that no title has; with what undoes them.
const SEARCHES: &str =
    "e s t Backspace Backspace Esc q u e s t Esc s e c r e t Esc 7 3 9 Esc z o r k Esc";

/// The longest that any of the keys takes.
fn slowest(pc: &mut Session, keys: &str) -> Result<f64> {
    keys.split(' ').try_fold(0.0, |slowest, key| {
        pc.press(key)?;
        Ok(pc.response_seconds()?.max(slowest))
    })
}

/// The time from a key until the screen is as wanted, which is looked at every clock tick.
fn until(pc: &mut Session, key: &str, is_done: impl Fn(&Session) -> bool) -> Result<f64> {
    let start = pc.seconds();
    pc.strike(key)?;
    while !is_done(pc) {
        assert!(pc.seconds() - start < 900.0, "{}", pc.screen());
        pc.run_for(0.05)?;
    }
    Ok(pc.seconds() - start)
}

/// Starts the menu, and waits for the line that it draws last.
fn start(pc: &mut Session) -> Result<f64> {
    pc.type_text("PILOTA")?;
    let seconds = until(pc, "Enter", |pc| pc.screen().contains("to find it"))?;
    pc.wait_idle().map(|_| seconds)
}

/// The slowest key's time until its first matches are drawn, which the status line follows, and until
/// all are found.
fn search(pc: &mut Session) -> Result<[f64; 2]> {
    let (mut slowest, mut typed) = ([0.0f64; 2], String::new());
    for key in SEARCHES.split(' ') {
        match key {
            "Esc" => typed.clear(),
            "Backspace" => _ = typed.pop(),
            letter => typed += letter,
        }
        let ending = if typed.is_empty() { "Ins Add".into() } else { format!("Find: {typed}") };
        let is_drawn = |pc: &Session| pc.screen().row(23).trim().ends_with(&ending);
        let has_rows =
            |pc: &Session| !pc.screen().row(2).chars().skip(18).take(34).all(|cell| cell == ' ');
        let first = until(pc, key, |pc| {
            is_drawn(pc) && (has_rows(pc) || pc.screen().contains("No title"))
        })?;
        let (first, all) = (if has_rows(pc) { first } else { 0.0 }, pc.response_seconds()?);
        slowest = [slowest[0].max(first.min(all)), slowest[1].max(all)];
    }
    Ok(slowest)
}

fn measure(drive: &Drive, profile: Profile, count: usize) -> Result<Vec<f64>> {
    drive.write_text("PILOTA.INI", &ini(count, "GAME.COM"))?;
    let mut pc = drive.machine(profile).memory(256).timeout(900.0).start()?;
    pc.set_patience(600.0);
    let free = pc.free_memory()?;
    let mut figures = vec![start(&mut pc)?];
    pc.press("F10")?;
    pc.wait_idle()?;
    figures.push(start(&mut pc)?);
    let memory = (free - pc.free_memory()?) / 1024;
    for keys in [
        ["Down"; 19].join(" "),
        ["Down"; 6].join(" "),
        "PgDn PgDn End PgUp Home".into(),
        "Left Left Right Right".into(),
    ] {
        figures.push(slowest(&mut pc, &keys)?);
    }
    figures.extend(search(&mut pc)?);
    figures.push(slowest(&mut pc, "Down F5")?);
    pc.press("Down F4 x")?;
    figures.push(slowest(&mut pc, "Enter")?);
    pc.press("Enter")?;
    pc.wait_for("Waiting")?;
    figures.extend([slowest(&mut pc, "Space")?, slowest(&mut pc, "F10")?]);
    start(&mut pc)?;
    pc.press("Ctrl+S t")?;
    let sorting = slowest(&mut pc, "Enter")?;
    figures.extend(match pc.screen().contains("by title") {
        true => [sorting, slowest(&mut pc, "PgDn PgDn End PgUp Home")?, search(&mut pc)?[0]],
        false => [f64::NAN; 3],
    });
    figures.push(memory as f64);
    Ok(figures)
}

fn main() -> Result {
    let arguments: Vec<_> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if arguments.iter().any(|word| word == "zips") {
        return zips::measure();
    }
    let mut runs = vec![
        (Profile::XtCga, 20),
        (Profile::XtCga, 1000),
        (Profile::XtCga, 10_000),
        (Profile::XtHercules, 10_000),
        (Profile::XtCga, 30_000),
    ];
    runs.retain(|(_, count)| arguments.is_empty() || arguments.contains(&count.to_string()));
    let mut columns = Vec::new();
    for &(profile, count) in &runs {
        let drive = disk()?;
        add_child(&drive, "bench/menu/pause.asm")?;
        drive.write("GAME.COM", drive.read("PAUSE.COM")?)?;
        columns.push(measure(&drive, profile, count)?);
    }
    let headings: String =
        runs.iter().map(|(profile, count)| format!(" {count}, {profile} |")).collect();
    println!("| |{headings}\n|---|{}", "--:|".repeat(runs.len()));
    for (row, name) in ROWS.iter().enumerate() {
        println!(
            "| {name} |{}",
            columns.iter().map(|column| format!(" {:.3} |", column[row])).collect::<String>()
        );
    }
    Ok(())
}
