//! The real CHESS.COM on DOSBox-X's XT profile: its speed and its tactics.

use pilota_tests::{Profile, Result, disk, public_table};

/// The time for each position.
const SECONDS: u32 = 30;

/// Positions after some fifteen moves of well-known openings, quiet and sharp.
pub const MIDDLE_GAMES: [&str; 8] = [
    "r1b2rk1/2q1bppp/p2p1n2/npp1p3/3PP3/2P2N1P/PPBN1PP1/R1BQR1K1 b - - 2 12",
    "r1bqrnk1/pp2bppp/2p2n2/3p2B1/3P4/2NBPN2/PPQ2PPP/R4RK1 w - - 8 11",
    "2rq1rk1/pp1bppb1/3p1np1/4n2p/3NP2P/1BN1BP2/PPPQ2P1/2KR3R w - - 0 13",
    "r1bq1rk1/pppnn1bp/3p4/3Pp1p1/2P1Pp2/2N2P2/PP2BBPP/R2QNRK1 w - - 0 13",
    "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
    "2kr3r/ppqn1pp1/2pbpn1p/7P/3P4/5NN1/PPPBQPP1/2KR3R w - - 4 15",
    "2r2rk1/pb2qppp/1pn1pn2/8/3P4/P1NB1N2/1P2QPPP/3R1RK1 w - - 3 16",
    "3r1rk1/p1q2ppp/1p2pn2/2p5/2PP4/P1Q1P3/1B3PPP/R4RK1 w - - 0 18",
];

/// Thinks about one position in a new process. Returns the move, and the positions searched and made.
fn think(pc: &mut pilota_tests::Session, fen: &str) -> Result<(String, [u32; 2])> {
    let output = pc.pipe("CHESS /TEXT", &format!("position {fen}\nthink {SECONDS}\nstats\n"))?;
    let words: Vec<&str> = output.text.split_whitespace().collect();
    let ["best", best, "depth", _, "score", _, "nodes", nodes, "made", made] = words[..] else {
        panic!("unexpected answer to {fen}: {}", output.text);
    };
    Ok((best.to_owned(), [nodes, made].map(|count| count.parse().expect("a count"))))
}

/// Prints the speed in the middle game.
pub fn print_speed() -> Result {
    let drive = disk()?;
    let mut pc = drive.start(Profile::XtCga)?;
    let counts = MIDDLE_GAMES.iter().map(|fen| Ok(think(&mut pc, fen)?.1));
    let counts: Vec<[u32; 2]> = counts.collect::<Result<_>>()?;
    let mean =
        |index: usize| counts.iter().map(|pair| pair[index]).sum::<u32>() / counts.len() as u32;
    for (index, name) in ["Positions searched", "Of these, made on the board"].iter().enumerate() {
        let rates: Vec<u32> = counts.iter().map(|pair| pair[index] / SECONDS).collect();
        println!(
            "{name}: {} an XT second {rates:?}, {} a move",
            mean(index) / SECONDS,
            mean(index)
        );
    }
    Ok(())
}

/// Prints how many of the "Win at Chess" positions are solved.
pub fn print_tactics() -> Result {
    let Some(rows) = public_table("chess-wac.tsv") else { return Ok(()) };
    let drive = disk()?;
    let mut pc = drive.start(Profile::XtCga)?;
    let mut solved = 0;
    for (index, row) in rows.iter().enumerate() {
        let (best, _) = think(&mut pc, &row[1])?;
        solved += usize::from(row[3].split(',').any(|accepted| accepted == best));
        eprint!("\r{solved} of {}", index + 1);
    }
    println!("\nWin at Chess, {SECONDS} XT seconds each: {solved} of {}", rows.len());
    Ok(())
}
