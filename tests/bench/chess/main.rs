//! Chess benchmarks, and the tuner of the evaluation.

mod games;
mod on_xt;
mod openings;
mod pawn_ending;
mod representations;
mod samples;
mod stockfish;
mod tuner;

const USAGE: &str = "cargo bench -p pilota-tests --bench chess -- [PART]
  boards                      8088 clocks of four ways to store a board
  speed                       positions an XT second (with boards, the default)
  tactics                     Win at Chess on the XT
  match [GAMES [NODES [ELO]]] against Stockfish; by default at the XT's nodes for 30 seconds
  book                        prints openings.txt, with Stockfish's verdicts
  pawn                        prints pawn_tree.rs, for king and pawn against king
  samples COUNT               prints scored positions
  tune FILE                   prints weights.rs, fitted to such positions";

fn main() -> pilota_tests::Result {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let words: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let number = |index: usize| words.get(index).map(|word| word.parse::<u32>().expect(USAGE));
    match words[..] {
        [] => {
            representations::print()?;
            on_xt::print_speed()?;
        }
        ["boards"] => representations::print()?,
        ["speed"] => _ = on_xt::print_speed()?,
        ["tactics"] => on_xt::print_tactics()?,
        ["match", ..] => {
            let nodes = number(2).map_or_else(on_xt::print_speed, Ok)?;
            games::play_match(
                number(1).unwrap_or(200) as u16,
                nodes,
                words.get(3).unwrap_or(&"1800"),
            );
        }
        ["book"] => openings::print_checked(),
        ["pawn"] => pawn_ending::print_tree(),
        ["samples", _] => samples::print(number(1).unwrap_or_default() as usize),
        ["tune", file] => tuner::print_weights(&std::fs::read_to_string(file)?),
        _ => eprintln!("{USAGE}"),
    }
    Ok(())
}
