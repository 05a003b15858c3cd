//! Records the profiles that our programs are built with.

use crate::fixed::{Search, machine};
use pilota_simulator::sim::{CLOCKS_PER_SECOND, Machine};
use pilota_toolchain::{Error, Job, Toolchain, programs};
use std::fs;
use std::path::Path;

pub const SEARCHES: [Search; 21] = [
    (
        "chess",
        "",
        "position r1bqrnk1/pp2bppp/2p2n2/3p2B1/3P4/2NBPN2/PPQ2PPP/R4RK1 w - - 8 11\nthink 30\n\
        position r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10\nthink 30\n\
        position 3r1rk1/p1q2ppp/1p2pn2/2p5/2PP4/P1Q1P3/1B3PPP/R4RK1 w - - 0 18\nthink 30\n\
        position 8/2p2pk1/1p4p1/p2r3p/P2N3P/1P3KP1/2R2P2/2b5 b - - 0 40\nthink 30\n\
        position 8/5k2/3p4/1p1Pp2p/pP2Pp1P/P4P1K/8/8 b - - 0 50\nthink 10\n\
        position 8/8/4k3/8/2r5/4KP2/6P1/3R4 w - - 0 60\nthink 10",
    ),
    (
        "chess",
        "",
        "load GAME\nload GAME\nload GAME\nload GAME\nload GAME\nload GAME\nload GAME\n\
        position 8/8/8/3k4/8/8/8/KNB5 w\nthink 150",
    ),
    ("connect4", "", "position 4\nthink 20"),
    ("connect4", "", "position 444452\nthink 20"),
    ("connect4", "", "position 4343\nsolve 20"),
    ("connect4", "", "position 44443322\nsolve 20"),
    ("connect4", "", "size 7 6\nposition 4444413322\nsolve 40\nposition 434447414322\nsolve 60"),
    (
        "connect4",
        "",
        "size 7 6\nposition 1757152124566217\nsolve 60\nposition 44445\nverdict 1\nposition 4222564457\nthink 10",
    ),
    ("zrf", "DRAUGHTS /VARIANT 1", "go\nforce\ngo\nthink 30"),
    ("zrf", "DRAUGHTS /VARIANT 2", "think 10"),
    ("zrf", "CONNECT4 /VARIANT 1", "d1\nthink 20"),
    ("zrf", "WOLVES /VARIANT 1", "think 5"),
    ("zrf", "BREAKTHR /VARIANT 1", "position d2-d3 e7-e6 d3-d4 d7-d6 e2-e3 f7-f6\nthink 30"),
    ("zrf", "AMOEBA /VARIANT 1", "go\nforce\ngo\nthink 5"),
    ("zrf", "CHESS /VARIANT 1", "e2-e4\nthink 10"),
    ("zrf", "REVERSI /VARIANT 1", "d3\nthink 5"),
    ("zrf", "TAFL /VARIANT 1", "think 5"),
    ("zrf", "HEXAPAWN /VARIANT 1", ""),
    ("zrf", "NOUGHTS /VARIANT 1", "think 2"),
    ("amoeba", "", "go\nforce\ngo\nthink 20"),
    ("amoeba", "", "go\nforce\ngo\nforce\ngo\nforce\ngo\nforce\ngo\nthink 20"),
];

const GAME: &str = "[Event \"Training\"]\n[White \"A\"]\n[Black \"B\"]\n[Result \"*\"]\n\n\
    1. d4 Nf6 2. c4 e6 3. Nc3 Bb4 4. e3 O-O 5. Bd3 d5 6. Nf3 c5 7. O-O Nc6 8. a3 Bxc3 9. bxc3 dxc4\n\
    10. Bxc4 Qc7 11. Bd3 e5 12. Qc2 Re8 13. Nxe5 Nxe5 14. dxe5 Qxe5 15. f3 Bd7 16. a4 Rad8 17. e4 Bc6\n\
    18. Rd1 h6 19. Be3 b6 20. Bc4 Rxd1+ 21. Rxd1 Qe7 22. Bb5 Bxb5 23. axb5 Rd8 24. Rxd8+ Qxd8 *\n";

/// Runs one of the searches in a program with probes, beside the files of `disk`.
pub fn run(image: &[u8], search: Search, disk: &Path) -> Machine {
    let mut machine = machine(image, search, disk);
    let files = &mut machine.dos.files;
    files.insert("GAME.PGN".into(), GAME.into());
    for book in ["CHESS.BK", "CONNECT4.BK"] {
        files.insert(book.into(), fs::read(disk.join(book)).expect("the book"));
    }
    assert_eq!(machine.run(600 * CLOCKS_PER_SECOND), Ok(0), "{search:?}");
    assert!(!machine.dos.text().contains("error"), "{search:?}: {}", machine.dos.text());
    machine
}

/// Writes each program's profile anew, or `only` one. `root` is the checkout, and `unpack` runs UNPACK.COM.
pub fn record(
    root: &Path,
    disk: &Path,
    only: Option<&str>,
    work: &Path,
    unpack: impl Fn(&[u8]) -> Machine,
) -> Result<(), Error> {
    let toolchain = Toolchain::find()?;
    for job in programs(root, work)? {
        let Some(file) = job.profile.clone().filter(|_| only.is_none_or(|name| name == job.name()))
        else {
            continue;
        };
        // The counters need room, and nothing that is recorded needs the whole stack.
        let (overlay, stack) = (Vec::new(), job.stack.min(8192));
        let probed =
            Job { has_probes: true, exe: true, overlay, stack, recursion: None, ..job.clone() };
        let image = toolchain.build(&probed)?;
        let new = work.join("new.profile");
        for search in SEARCHES.into_iter().filter(|search| search.0 == job.name()) {
            image.record(run(&image.com, search, disk).probe_counts(), &new)?;
        }
        if job.name() == "unpack" {
            image.record(unpack(&image.com).probe_counts(), &new)?;
        }
        fs::copy(&new, &file).and_then(|_| fs::remove_file(&new)).expect("a writable checkout");
        println!("{}", file.display());
    }
    Ok(())
}
