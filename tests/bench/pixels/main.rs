//! The simulator's clocks for drawing: `cargo bench -p pilota-tests --bench pixels`.
//!
//! A job's clocks are those of a run that does it eleven times, less those of one that does it once,
//! over ten. The program is built for size, as any is by default.

use pilota_simulator::sim::{CLOCKS_PER_SECOND, Dos, Machine};
use pilota_tests::{Drive, Result, add_child};

fn clocks(program: &[u8], job: &str) -> u64 {
    let [once, eleven_times] = [1, 11].map(|times| {
        let dos = Dos::new(&format!("{job} {times}"), "");
        let mut machine = Machine::program(program, dos);
        assert_eq!(machine.run(60 * CLOCKS_PER_SECOND), Ok(0), "{job}");
        machine.clocks()
    });
    (eleven_times - once) / 10
}

fn main() -> Result {
    let drive = Drive::new()?;
    add_child(&drive, "bench/pixels/program.rs")?;
    let program = drive.read("PROGRAM.COM")?;
    let milliseconds = |clocks| clocks as f64 * 1000.0 / CLOCKS_PER_SECOND as f64;
    println!("| Job | Clocks | Milliseconds | Of a plain `rep` |\n|---|--:|--:|--:|");
    for (name, job, plain) in [("Fill", 'F', 'S'), ("Copy", 'C', 'M')] {
        for (number, size) in ["320 x 200", "160 x 100", "32 x 32"].iter().enumerate() {
            let [ours, plain] = [job, plain].map(|job| clocks(&program, &format!("{job}{number}")));
            let ratio = ours as f64 / plain as f64;
            println!("| {name} {size} | {ours} | {:.1} | {ratio:.2} |", milliseconds(ours));
        }
    }
    for (name, job) in [
        ("Sprite 24 x 24, on a byte's edge", "A"),
        ("The same at any x, preshifted", "P"),
        ("The same at any x, not preshifted", "U"),
        ("40 characters", "T"),
        ("The same in 640 x 200", "W"),
    ] {
        let clocks = clocks(&program, job);
        println!("| {name} | {clocks} | {:.1} | |", milliseconds(clocks));
    }
    Ok(())
}
