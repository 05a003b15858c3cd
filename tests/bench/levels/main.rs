//! Matches between neighbouring levels: `cargo bench -p pilota-tests --bench levels [GAME]`.
//!
//! They run natively, with the positions that an XT searches in each level's time. Level 0 makes any
//! legal move. Each opening of two such moves is played with either colour.

#[path = "../../shell/dialogue.rs"]
mod dialogue;
#[path = "../../shell/sitting.rs"]
#[allow(dead_code, reason = "the shell's tests use the rest")]
mod sitting;

use pilota::base::{FarMemory, Key, Random, Text};
use pilota::dos::{FarBlock, keyboard, video};
use pilota_programs::games::goat::{Goat, GoatView, table};
use pilota_programs::games::search::{Level, NodeBudget, seconds};
use pilota_programs::games::shell::{Game, Player, Rules, View};
use pilota_programs::games::{Outcome, Side};
use sitting::Sitting;

const OPENINGS: u16 = 50;
/// A longer game counts as a draw.
const MOST_PLIES: u16 = 240;

struct Match<V: View> {
    sitting: Sitting<V>,
    nodes_a_second: u32,
}

impl<V: View> Match<V> {
    fn play_any_move(&mut self, random: &mut fastrand::Rng) {
        let before = self.sitting.shell.record().count();
        for _ in 0..1000 {
            let any = random.u16(..self.sitting.scene().spots);
            let spot = self.sitting.legal_spot(random).unwrap_or(any);
            // A pawn that promotes asks what it becomes.
            keyboard::type_ahead(Key::ENTER);
            _ = self.sitting.pick(spot);
            while keyboard::poll().is_some() {}
            if self.sitting.shell.record().count() > before {
                return;
            }
        }
        // Wolves that are stuck have no spot to choose.
        self.sitting.obey("pass");
    }

    /// The first side's half points.
    fn play(&mut self, levels: [u8; 2], seed: u16) -> u16 {
        self.sitting.obey("reset");
        self.sitting.obey("force");
        let (mut any, mut random) = (fastrand::Rng::with_seed(seed.into()), Random::new(seed));
        for ply in 0..MOST_PLIES {
            match self.sitting.game.outcome() {
                Some(Outcome::Win(side)) => return 2 * u16::from(side == Side::First),
                Some(Outcome::Draw) => break,
                None => {}
            }
            let level = levels[self.sitting.game.turn().index()];
            if level == 0 || ply < 2 {
                self.play_any_move(&mut any);
                continue;
            }
            let ticks = u32::from(V::Game::LEVELS[usize::from(level - 1)].ticks);
            let mut clock =
                NodeBudget::new(self.nodes_a_second * 10 * ticks / u32::from(seconds(10)));
            let mut best = Text::<80>::new();
            self.sitting.game.choose(level, &mut clock, &mut random, &mut best).unwrap();
            self.sitting.obey(str::from_utf8(&best).unwrap());
        }
        1
    }
}

fn report<V: View>(name: &str, sitting: Sitting<V>, nodes_a_second: u32) {
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    if wanted.is_some_and(|wanted| !name.contains(&wanted)) {
        return;
    }
    let mut games = Match { sitting, nodes_a_second };
    // Connect Four's Perfect has a benchmark of its own, with its book.
    let is_ranked = |level: &&Level| {
        level.name != "MELOLE" && (V::Game::NAME, level.name) != ("CONNECT4", "Perfect")
    };
    let levels = V::Game::LEVELS.iter().filter(is_ranked).count();
    let scores = (1..=levels as u8).map(|level| {
        let pair =
            |seed| 2 + games.play([level, level - 1], seed) - games.play([level - 1, level], seed);
        ((1..=OPENINGS).map(pair).sum::<u16>() * 25 / OPENINGS).to_string()
    });
    println!("| {name} | {} |", scores.collect::<Vec<_>>().join(", "));
}

fn goat_with_its_table() -> Sitting<GoatView> {
    let bytes = std::fs::read(pilota_tests::disk_folder().join("GOAT.TBL")).unwrap();
    let mut memory = FarBlock::allocate(bytes.len() as u16 / 16 + 1).unwrap();
    memory.write(0, 0, &bytes);
    let table = table::Table::new(memory, bytes.len() as u16).unwrap();
    Sitting { game: Box::new(Goat::with_table(table)), ..sitting::goat("") }
}

fn main() {
    video::start();
    println!("| Game | Each level's score against the one below, in percent |\n|---|---|");
    report("`GOAT`", goat_with_its_table(), 0);
    report("`CONNECT4`, 7 x 6", sitting::connect4("size 7 6"), 320);
    report("`AMOEBA`", sitting::amoeba(""), 380);
    report("`ZRF`, draughts", sitting::zrf("DRAUGHTS.ZRF", ""), 70);
    report("`CHESS`", sitting::chess(""), 450);
}
