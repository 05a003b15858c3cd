//! Counts the 8088's clocks for the same moves on each of four boards.

use pilota_simulator::sim::Machine;
use pilota_tests::{Result, root, test_path};
use pilota_toolchain::{Job, Kind, Opt, Toolchain};

const BOARDS: [(&str, &str); 5] = [
    ("Array of 64", "ByteBoard<Array64>"),
    ("10 x 12 mailbox", "ByteBoard<Mailbox<false>>"),
    ("10 x 12 mailbox, by differences", "ByteBoard<Mailbox<true>>"),
    ("16 columns (0x88), by differences", "ByteBoard<Columns16>"),
    ("Bitboards", "Bitboards"),
];
const DEPTH: u8 = 2;
/// The lines of that depth, as in `chess-perft.tsv`.
const LINES: u16 = 2079;

/// Builds and runs a count to `depth`, and returns the lines, the clocks and the bytes of code.
fn run(board: &str, depth: u8) -> Result<(u16, u64, u32)> {
    let work = tempfile::tempdir()?;
    let source = work.path().join("board.rs");
    let path = test_path("bench/chess/boards/mod.rs");
    let kernel = format!(
        "#![no_std] #![allow(unused)] #[path = {path:?}] mod boards; use boards::*;
        #[unsafe(no_mangle)] extern \"C\" fn kernel(seed: u16) -> u16 {{
            count::<{board}>(POSITION, (seed - 12345) as u8 + {depth})
        }}"
    );
    std::fs::write(&source, kernel)?;
    let job = Job { opt: Opt::Speed, ..Job::new(Kind::Kernel, &source, root(), work.path()) };
    let image = Toolchain::find()?.build(&job)?;
    let mut machine = Machine::kernel(&image.com);
    let lines = machine.run(u64::MAX).expect("the kernel ends");
    Ok((lines, machine.clocks(), image.code_bytes))
}

/// Prints the table. Setting the board up is not counted.
pub fn print() -> Result {
    println!("| Board | Clocks a move | Code bytes |\n|---|--:|--:|");
    for (name, board) in BOARDS {
        let ((_, set_up, _), (lines, clocks, bytes)) = (run(board, 0)?, run(board, DEPTH)?);
        assert_eq!(lines, LINES, "{name} miscounts");
        println!("| {name} | {} | {bytes} |", (clocks - set_up) / u64::from(lines));
    }
    Ok(())
}
