//! Chess benchmarks, and the tuner of the evaluation.

#[allow(dead_code, reason = "the build uses the rest")]
#[path = "../../../asm/tables/book.rs"]
mod book;
mod contestants;
mod games;
mod guides;
mod mates;
mod on_xt;
mod openings;
mod pawn_ending;
mod representations;
mod samples;
mod stockfish;
mod study;
mod tuner;

const USAGE: &str = "cargo bench -p pilota-tests --bench chess -- [PART]
  boards                      8088 clocks of four ways to store a board
  speed                       positions an XT second (with boards, the default)
  study                       loading and skipping games; keys while it ponders
  tactics                     Win at Chess on the XT
  match [GAMES [JOBS]]        against Fairy-Max, which needs an idle core for each job
  versus COM [GAMES [LEVEL [JOBS]]]  against another CHESS.COM
  book                        prints openings.txt, with Stockfish's verdicts
  mates [GAMES [NODES]]       the lengths of mates against the longest defence
  guides                      prints guides.txt, for those mates
  pawn                        prints pawn_tree.rs, for king and pawn against king
  samples COUNT [SEED]        prints scored positions
  tune FILE                   prints weights.rs, fitted to such positions";

fn main() -> pilota_tests::Result {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let words: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let number = |index: usize| words.get(index).map(|word| word.parse::<u32>().expect(USAGE));
    let count = |index: usize, default: u32| number(index).unwrap_or(default) as usize;
    match words[..] {
        [] => {
            representations::print()?;
            on_xt::print_speed()?;
        }
        ["boards"] => representations::print()?,
        ["speed"] => on_xt::print_speed()?,
        ["study"] => study::print_files().and_then(|()| study::print_keys())?,
        ["tactics"] => on_xt::print_tactics()?,
        ["match", ..] => games::against_fairy_max(count(1, 40), count(2, 1))?,
        ["versus", other, ..] => {
            games::against_version(other.as_ref(), count(2, 400), count(3, 5) as u8, count(4, 1))?
        }
        ["book"] => openings::print_checked(),
        ["mates", ..] => {
            mates::print_lengths(&book::guides(), count(1, 300), number(2).unwrap_or(mates::QUICK))
        }
        ["guides"] => guides::print(),
        ["pawn"] => pawn_ending::print_tree(),
        ["samples", _, ..] => samples::print(count(1, 0), number(2).unwrap_or(1).into()),
        ["tune", file] => tuner::print_weights(&std::fs::read_to_string(file)?),
        _ => eprintln!("{USAGE}"),
    }
    Ok(())
}
