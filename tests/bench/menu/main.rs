//! How fast PILOTA.COM answers on the XT profile, and how much memory it takes.

use pilota_tests::{Drive, Profile, Result, Session, add_child, disk};

const WORDS: [&str; 16] = [
    "Space", "Quest", "King's", "Dragon", "Rally", "Empire", "Castle", "Secret", "Island", "Star",
    "Legend", "Tennis", "Master", "Desert", "Pirates", "Chess",
];

/// Entries as a scan writes them; if `described`, each with a description too.
fn ini(count: usize, described: bool) -> String {
    let mut random = fastrand::Rng::with_seed(1987);
    let mut word = || WORDS[random.usize(..WORDS.len())];
    let mut text = String::new();
    for number in 0..count {
        let (title, group) = (format!("{} {} {number}", word(), word()), word());
        text += &format!("\n[{title}]\nrun = GAME.COM\ndir = GAMES\ngroup = {group}\n");
        if described {
            text += &format!("about = A game of {} and {}, for one or two.\n", word(), word());
        }
    }
    text
}

/// The longest that any of the keys takes.
fn slowest(pc: &mut Session, keys: &str) -> Result<f64> {
    keys.split(' ').try_fold(0.0, |slowest, key| {
        pc.press(key)?;
        Ok(pc.response_seconds()?.max(slowest))
    })
}

/// Starts the menu, and looks at every clock tick for the line that it draws last.
fn seconds_to_first_screen(pc: &mut Session) -> Result<f64> {
    pc.type_text("PILOTA")?;
    let start = pc.seconds();
    pc.strike("Enter")?;
    while !pc.screen().contains("to find it") {
        pc.run_for(0.05)?;
    }
    Ok(pc.seconds() - start)
}

fn measure(drive: &Drive, profile: Profile, count: usize, described: bool) -> Result {
    let text = ini(count, described);
    drive.write_text("PILOTA.INI", &text)?;
    let mut pc = drive.start(profile)?;
    let free = pc.free_memory()?;
    let first_screen = seconds_to_first_screen(&mut pc)?;
    let all_read = pc.response_seconds()?;
    let memory = (free - pc.free_memory()?) / 1024;
    // The later moves scroll a list that is longer than the screen.
    let step = slowest(&mut pc, ["Down"; 25].join(" ").as_str())?;
    let filter = slowest(&mut pc, "e s t Backspace Backspace Backspace s e c r e t Esc z Esc")?;
    pc.press("Enter")?;
    pc.wait_for("Waiting")?;
    let back = slowest(&mut pc, "Space")?;
    let size = drive.read("PILOTA.INI")?.len() / 1024;
    println!(
        "| {profile} | {count} | {size} | {first_screen:.2} | {all_read:.2} | {step:.3} | \
         {filter:.3} | {back:.2} | {memory} |"
    );
    Ok(())
}

fn main() -> Result {
    let drive = disk()?;
    add_child(&drive, "bench/menu/pause.asm")?;
    drive.write("GAMES/GAME.COM", drive.read("PAUSE.COM")?)?;
    println!(
        "| Machine | Entries | INI, KB | First screen | All read | Move | Filter key | Back from a swap | Memory, KB |"
    );
    println!("|---|---|---|---|---|---|---|---|---|");
    for (count, described) in [(20, true), (500, false), (1000, false), (2000, false), (1000, true)]
    {
        measure(&drive, Profile::XtCga, count, described)?;
    }
    measure(&drive, Profile::XtHercules, 1000, false)
}
