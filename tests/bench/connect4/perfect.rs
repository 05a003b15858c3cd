//! Level Perfect in the .COM and 256 KB, against the best moves of the crate `connect-four-ai`.

use crate::console::{Console, Times};
use connect_four_ai::{Position, Solver};
use pilota_tests::Result;

/// Plays games that begin with up to six `stones` played by chance. Perfect moves next.
pub fn play(stones: usize, games: u32) -> Result {
    let (mut solver, mut rng) = (Solver::new(), fastrand::Rng::with_seed(stones as u64));
    let mut console = Console::start_in("CONNECT4", 256)?;
    console.ask("size 7 6")?;
    console.ask("level perfect")?;
    // By the result that the opening allows: the games, and those in which Perfect got it.
    let (mut kept, mut times) = ([[0; 2]; 3], Times::default());
    for _ in 0..games {
        let opening: String = (0..stones).map(|_| rng.char('1'..='7')).collect();
        let mut position = Position::from_moves(&opening).unwrap_or_default();
        let allowed = solver.solve(&position).signum();
        console.ask(&format!("position {opening}"))?;
        let mut line = String::from("go");
        let result = loop {
            let (answer, seconds) = console.ask(&line)?;
            times.0.push(seconds);
            match answer.iter().find_map(|line| line.strip_prefix("over: ")) {
                Some("draw") => break 0,
                Some(winner) => break if winner == ["red", "yellow"][stones % 2] { 1 } else { -1 },
                None => position.play(answer[0]["move ".len()..].parse::<usize>().unwrap() - 1),
            }
            line = play_best(&mut position, &mut solver, &mut rng).to_string();
        };
        let counts = &mut kept[(1 - allowed) as usize];
        (counts[0], counts[1]) = (counts[0] + 1, counts[1] + u32::from(result >= allowed));
    }
    let [[wins, won], [draws, drawn], [lost, _]] = kept;
    println!(
        "Perfect after {stones} stones: {won} of {wins} wins and {drawn} of {draws} draws kept, {lost} lost games; {times}"
    );
    Ok(())
}

/// Plays one of the best columns, and returns its number.
fn play_best(position: &mut Position, solver: &mut Solver, rng: &mut fastrand::Rng) -> usize {
    let scores = solver.get_all_move_scores(position);
    let column = (0..7).max_by_key(|&column| (scores[column], rng.u32(..))).unwrap_or(0);
    position.play(column);
    column + 1
}

/// The first move of a new program, in games at whose end of the book the proof is longest.
pub fn time_proofs(games: &[&str]) -> Result {
    for game in games {
        let mut console = Console::start("CONNECT4")?;
        for command in ["size 7 6", "level perfect", &format!("position {game}")] {
            console.ask(command)?;
        }
        let (answer, seconds) = console.ask("go")?;
        println!("Perfect's first move after {game}: {answer:?} in {seconds:.1} s");
    }
    Ok(())
}
