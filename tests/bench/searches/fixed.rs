//! Searches that do the same work however fast the code is: they run from one of their looks at the
//! clock to a later one. None of these positions is among those that the profiles are recorded on.

use pilota_simulator::sim::{Cause, Dos, Machine};
use pilota_toolchain::{files_under, read_symbols};
use std::fs;
use std::path::Path;

/// A program, its arguments and its commands.
pub type Search = (&'static str, &'static str, &'static str);

pub const SEARCHES: [Search; 11] = [
    (
        "chess",
        "",
        "position r1b2rk1/2q1bppp/p2p1n2/npp1p3/3PP3/2P2N1P/PPBN1PP1/R1BQR1K1 b - - 2 12\nthink 3000",
    ),
    (
        "chess",
        "",
        "position 2rq1rk1/pp1bppb1/3p1np1/4n2p/3NP2P/1BN1BP2/PPPQ2P1/2KR3R w - - 0 13\nthink 3000",
    ),
    ("chess", "", "position 8/5pk1/6p1/3R4/r6P/6P1/5PK1/8 w - - 0 40\nthink 3000"),
    ("connect4", "", "think 3000"),
    ("connect4", "", "position 4453\nthink 3000"),
    ("connect4", "", "position 4444\nsolve 3000"),
    ("zrf", "DRAUGHTS /VARIANT 1", "think 3000"),
    ("zrf", "BREAKTHR /VARIANT 1", "think 3000"),
    ("zrf", "CONNECT4 /VARIANT 1", "think 3000"),
    ("zrf", "AMOEBA /VARIANT 1", "think 3000"),
    ("amoeba", "", "think 3000"),
];

/// The looks at the clock at which the count starts and ends.
const LOOKS: [u64; 2] = [20, 220];
/// The clocks between two checks of how far a search has come.
const STEP: u64 = 500;

/// A machine that is about to run a search, beside the rules files in `disk`.
pub fn machine(image: &[u8], (_, arguments, commands): Search, disk: &Path) -> Machine {
    let mut dos = Dos::new(&format!("{arguments} /TEXT /SEED 1"), &format!("{commands}\n"));
    for file in files_under(disk).expect("the disk") {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        if name.ends_with(".ZRF") || name == "ZRF.OVL" {
            dos = dos.file(&name, fs::read(&file).expect("a rules file"));
        }
    }
    Machine::program(image, dos)
}

/// `work` is the folder with the program's .COM and ELF files.
pub fn clocks(search: Search, work: &Path, disk: &Path) -> u64 {
    let built = work.join(search.0);
    let symbols = read_symbols(&built.with_extension("elf")).expect("the ELF file");
    let look = symbols.iter().find(|symbol| symbol.name.ends_with("Shell::must_stop"));
    let look = usize::from(look.expect("the function that looks at the clock").address);
    let image = fs::read(built.with_extension("com")).expect("the program");
    let mut machine = machine(&image, search, disk).profiled();
    let [start, end] = LOOKS.map(|looks| {
        while machine.costs()[look].count < looks {
            let stop = machine.run(machine.clocks() + STEP).map_err(|fault| fault.cause);
            assert_eq!(stop, Err(Cause::Timeout), "{search:?}: {}", machine.dos.text());
        }
        machine.clocks()
    });
    end - start
}
