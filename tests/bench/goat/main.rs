//! How long the perfect player of wolves and goat takes on an XT.
//!
//! The simulator finds the slowest of many positions, and the emulator times that one.

use pilota_programs::games::goat::board::SQUARES;
use pilota_simulator::sim::{Dos, Machine};
use pilota_tests::{Profile, Result, disk};

const SAMPLES: usize = 2000;
const REPEATS: usize = 20;

fn main() -> Result {
    let drive = disk()?;
    let (com, table) = (drive.read("GOAT.COM")?, drive.read("GOAT.TBL")?);
    let mut pc = drive.start(Profile::XtCga)?;
    let start_up = pc.pipe("GOAT /TEXT", "")?.seconds;
    println!(
        "| On an XT | XT seconds |\n|---|---|\n| Start, and check the table | {start_up:.2} |"
    );
    let mut rng = fastrand::Rng::with_seed(1);
    for side in ["goat", "wolves"] {
        let positions: Vec<String> = (0..SAMPLES).map(|_| question(side, &mut rng)).collect();
        let dos = Dos::new("/TEXT", &format!("solve\n{}", positions.concat()));
        let mut machine = Machine::program(&com, dos.file("GOAT.TBL", table.clone()));
        assert_eq!(machine.run(u64::MAX), Ok(0));
        let clocks = machine.dos.line_clocks.windows(2).map(|pair| pair[1] - pair[0]);
        let (_, slowest) = clocks.zip(&positions).max().expect("there are samples");
        let seconds = pc.pipe("GOAT /TEXT", &slowest.repeat(REPEATS))?.seconds - start_up;
        let (position, each) =
            (slowest.lines().next().unwrap_or_default(), seconds / REPEATS as f64);
        println!("| Slowest of {SAMPLES}: `{position}` | {each:.2} |");
    }
    Ok(())
}

fn question(side: &str, rng: &mut fastrand::Rng) -> String {
    let mut squares = SQUARES;
    rng.shuffle(&mut squares);
    let [a, b, c, d, goat, ..] = squares;
    format!("position {a} {b} {c} {d} {goat} {side}\nthink 1\n")
}
