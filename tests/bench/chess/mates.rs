//! Solves the mates of a bare king, and defends against the engine.

use cozy_chess::{
    BitBoard, Square, get_bishop_moves, get_king_moves, get_knight_moves, get_rook_moves,
};
use pilota_programs::games::chess::engine::Engine;
use pilota_programs::games::chess::engine::hunt::{Hunters, squares_of};
use pilota_programs::games::chess::rules::book_format::Guide;
use pilota_programs::games::chess::rules::{
    BISHOP, BLACK, KING, KNIGHT, Position, QUEEN, ROOK, Setup, WHITE,
};
use pilota_programs::games::search::NodeBudget;

/// What an XT gets through in a hunt of five seconds.
pub const QUICK: u32 = 1200;

pub const ALL: [Hunters; 3] = [Hunters::Queen, Hunters::Rook, Hunters::BishopAndKnight];

/// The squares of the bare king, White's king, his first piece and his knight, six bits each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Placing(pub u32);

impl Placing {
    pub fn square(self, man: usize) -> Square {
        Square::index((self.0 >> (6 * man) & 63) as usize)
    }

    pub fn with(self, man: usize, square: Square) -> Self {
        Self(self.0 & !(63 << (6 * man)) | (square as u32) << (6 * man))
    }

    /// As the engine numbers it.
    pub fn wide_square(self, man: usize) -> u8 {
        let square = self.square(man) as u8;
        square + (square & 0x38)
    }
}

pub struct Solution {
    pub hunters: Hunters,
    /// For each placing with White to move, the moves to mate; 0 if there is none.
    moves: Vec<u8>,
}

impl Solution {
    pub fn men(&self) -> usize {
        if self.hunters == Hunters::BishopAndKnight { 4 } else { 3 }
    }

    fn occupied(&self, at: Placing) -> BitBoard {
        (0..self.men()).map(|man| at.square(man)).collect()
    }

    fn attacks(&self, at: Placing, man: usize, blockers: BitBoard) -> BitBoard {
        let from = at.square(man);
        match (man, self.hunters) {
            (0 | 1, _) => get_king_moves(from),
            (2, Hunters::Queen) => {
                get_rook_moves(from, blockers) | get_bishop_moves(from, blockers)
            }
            (2, Hunters::Rook) => get_rook_moves(from, blockers),
            (2, _) => get_bishop_moves(from, blockers),
            _ => get_knight_moves(from),
        }
    }

    fn guarded(&self, at: Placing) -> BitBoard {
        let blockers = self.occupied(at) ^ at.square(0).bitboard();
        (1..self.men()).fold(BitBoard::EMPTY, |all, man| all | self.attacks(at, man, blockers))
    }

    /// The squares that the bare king may go to.
    pub fn flights(&self, at: Placing) -> BitBoard {
        get_king_moves(at.square(0)) & !self.guarded(at)
    }

    pub fn moves_to_mate(&self, at: Placing) -> Option<u8> {
        Some(self.moves[at.0 as usize]).filter(|&moves| moves != 0)
    }

    /// Every placing that White, to move, wins. A bishop is on a dark square.
    pub fn won(&self) -> Vec<Placing> {
        (0..self.moves.len() as u32)
            .map(Placing)
            .filter(|&at| self.moves_to_mate(at).is_some())
            .collect()
    }

    /// Works backwards from the mates.
    pub fn new(hunters: Hunters) -> Self {
        let mut solution = Self { hunters, moves: Vec::new() };
        let count = 1 << (6 * solution.men());
        let (mut open_flights, mut lost) = (vec![u8::MAX; count], Vec::new());
        solution.moves = vec![0; count];
        for at in (0..count as u32).map(Placing) {
            if (solution.men() == 3 || BitBoard::DARK_SQUARES.has(at.square(2)))
                && solution.occupied(at).len() as usize == solution.men()
                && !get_king_moves(at.square(0)).has(at.square(1))
            {
                open_flights[at.0 as usize] = solution.flights(at).len() as u8;
                if solution.flights(at).is_empty() && solution.guarded(at).has(at.square(0)) {
                    lost.push(at);
                }
            }
        }
        let mut moves = 0;
        while !lost.is_empty() {
            moves += 1;
            for after in std::mem::take(&mut lost) {
                let occupied = solution.occupied(after);
                for man in 1..solution.men() {
                    for from in solution.attacks(after, man, occupied) & !occupied {
                        let won = after.with(man, from);
                        if solution.moves[won.0 as usize] == 0
                            && !solution.guarded(won).has(won.square(0))
                        {
                            solution.moves[won.0 as usize] = moves;
                            for from in get_king_moves(won.square(0)) {
                                let open = &mut open_flights[won.with(0, from).0 as usize];
                                *open -= u8::from(*open != u8::MAX);
                                lost.extend((*open == 0).then_some(won.with(0, from)));
                            }
                        }
                    }
                }
            }
        }
        solution
    }

    /// After White's move, the placing that the longest defence leaves him, if he still wins there.
    pub fn defended(&self, at: Placing, random: &mut fastrand::Rng) -> Option<Placing> {
        let flights = self.flights(at).into_iter().map(|to| at.with(0, to));
        let longest = flights
            .max_by_key(|&next| (self.moves_to_mate(next).unwrap_or(u8::MAX), random.u8(..)))?;
        self.moves_to_mate(longest).map(|_| longest)
    }

    /// For each of White's moves that keeps the win, the placing that the longest defence leaves.
    pub fn successors(&self, at: Placing, random: &mut fastrand::Rng) -> Vec<Placing> {
        let (occupied, mut next) = (self.occupied(at), Vec::new());
        for man in 1..self.men() {
            next.extend(
                (self.attacks(at, man, occupied) & !occupied)
                    .into_iter()
                    .filter(|&to| man != 1 || !get_king_moves(at.square(0)).has(to))
                    .filter_map(|to| self.defended(at.with(man, to), random)),
            );
        }
        random.shuffle(&mut next);
        next
    }

    /// The engine's game from `at` against the longest defence, with so many `nodes` for a move: the
    /// placings in which it moved, and whether it mated within fifty.
    pub fn play(
        &self,
        mut at: Placing,
        guide: &Guide,
        nodes: u32,
        random: &mut fastrand::Rng,
    ) -> (Vec<Placing>, bool) {
        let (mut engine, mut earlier, mut game) = (Box::new(Engine::BLANK), Vec::new(), Vec::new());
        let first = [QUEEN, ROOK, BISHOP][self.hunters as usize];
        while game.len() < 50 {
            game.push(at);
            let (mut setup, mut position) = (Setup::BLANK, Position::BLANK);
            let pieces = [BLACK | KING, WHITE | KING, WHITE | first, WHITE | KNIGHT];
            (0..self.men()).for_each(|man| setup.set(at.wide_square(man), pieces[man]));
            setup.side = WHITE;
            position.set(&setup).expect("a legal position");
            earlier.push(squares_of(&setup, WHITE));
            engine.hunt(&position, guide, &earlier, &mut NodeBudget::new(nodes));
            let (from, to) = (engine.best.from(), engine.best.to());
            let man = (1..self.men()).find(|&man| at.wide_square(man) == from).expect("a man");
            at = at.with(man, Square::index(usize::from(to + (to & 7)) / 2));
            match self.defended(at, random) {
                Some(next) => at = next,
                None => {
                    return (
                        game,
                        self.flights(at).is_empty() && self.guarded(at).has(at.square(0)),
                    );
                }
            }
        }
        (game, false)
    }

    /// The placings whose mate is among the longest.
    pub fn hardest(&self) -> Vec<Placing> {
        let longest = self.moves.iter().max().copied().unwrap_or(0);
        let is_hard = |&at: &Placing| self.moves_to_mate(at) >= Some(longest - longest / 6);
        self.won().into_iter().filter(is_hard).collect()
    }
}

/// Prints how long the engine takes over hard mates, with so many `nodes` for a move.
pub fn print_lengths(guides: &[Guide], games: usize, nodes: u32) {
    for (hunters, guide) in ALL.into_iter().zip(guides) {
        let (solution, mut random) = (Solution::new(hunters), fastrand::Rng::with_seed(9));
        let starts = random.choose_multiple(solution.hardest(), games);
        let best: usize =
            starts.iter().filter_map(|&at| solution.moves_to_mate(at)).map(usize::from).sum();
        let played = starts.iter().map(|&at| solution.play(at, guide, nodes, &mut random));
        let lengths: Vec<usize> =
            played.filter_map(|(game, is_mate)| is_mate.then_some(game.len())).collect();
        println!(
            "{hunters:?}: {} of {games} mated, in {:.1} moves ({:.1} at best) and {} at most",
            lengths.len(),
            lengths.iter().sum::<usize>() as f64 / lengths.len() as f64,
            best as f64 / games as f64,
            lengths.iter().max().unwrap_or(&0)
        );
    }
}
