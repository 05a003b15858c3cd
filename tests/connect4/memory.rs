//! Running a game on a PC that it fills. Amoeba's tests include this file.

use pilota_tests::{Profile, Result, disk};

/// The answers of `program /TEXT` with less than a kilobyte free, which leaves next to no table.
pub fn pipe_without_free_memory(program: &str, input: &str) -> Result<String> {
    let (drive, command) = (disk()?, format!("{program} /TEXT"));
    let mut pc = drive.start(Profile::XtCga)?;
    pc.run(&command)?;
    pc.wait_idle()?;
    let blocks = pc.memory_blocks()?;
    let table = blocks.iter().rfind(|block| block.owner != 0).expect("the game owns memory");
    assert_eq!(table.bytes, 256 * 1024);
    let kilobytes = u32::from(table.segment).div_ceil(64);
    let mut small = drive.machine(Profile::XtCga).memory(kilobytes).start()?;
    Ok(small.pipe(&command, input)?.text)
}
