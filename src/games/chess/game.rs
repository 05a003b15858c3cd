//! A game of chess: its start, its moves and how it ended.

use super::board::*;
use super::engine::Engine;
use super::launch::Launch;
use super::limits::Limits;
use super::notation::{read_move, write_san};
use super::pgn::Tags;
use crate::games::search::Clock;
use crate::games::shell::Rules;
use crate::games::{Outcome, Reply, Side};
use pilota::base::{List, TextBuf, parse};

/// The plies of the longest game. The shell's move list ends sooner.
const MAX_PLIES: usize = 1400;

crate::messages! {
    /// Whether and why the game is over.
    pub enum Verdict {
        /// It is not.
        InPlay = "",
        /// The side to move is mated.
        Checkmate = "Checkmate",
        /// The side that moved last had run out of time.
        TimeForfeit = "Time forfeit",
        /// The side to move has no move.
        Stalemate = "Stalemate",
        /// The position stands for the third time.
        Repetition = "Repetition",
        /// Fifty moves have passed without a capture or a pawn's move.
        FiftyMoves = "Fifty moves",
        /// Neither side can mate.
        NoMaterial = "Insufficient material",
    }
}

/// What lines of input mean at present.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    Play,
    Edit,
}

/// The game, the engine whose board it is played on, and the editor's draft.
pub struct Chess {
    /// The engine. Its board holds the present position.
    pub engine: Engine,
    pub(super) start: Setup,
    pub(super) moves: List<Move, MAX_PLIES>,
    pub(super) is_from_opening: bool,
    pub(super) verdict: Verdict,
    /// A loaded game had so many plies. Its players did not claim the draws on the way.
    pub(super) unclaimed_plies: usize,
    pub(super) limits: Limits,
    pub(super) mode: Mode,
    /// The position being edited, or a copy of the present one.
    pub(super) draft: Setup,
    /// The colour and kind that the editor places.
    pub(super) pen: u8,
    /// Who plays each side, while the editor keeps the computer from moving.
    pub(super) absent_players: [u8; 2],
    pub(super) is_flipped: bool,
    pub(super) launch: Launch,
    pub(super) tags: Tags,
}

impl Chess {
    /// All zero bytes, for a static. It is usable after [`Rules::new_game`].
    pub const BLANK: Self = Self {
        engine: Engine::BLANK,
        start: Setup::BLANK,
        moves: List::new(Move::NONE),
        is_from_opening: false,
        verdict: Verdict::InPlay,
        unclaimed_plies: 0,
        limits: Limits::NONE,
        mode: Mode::Play,
        draft: Setup::BLANK,
        pen: 0,
        absent_players: [0; 2],
        is_flipped: false,
        launch: Launch::Shell,
        tags: Tags::NONE,
    };

    /// Whether and why the game is over.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// Appends the present position as FEN.
    pub fn write_fen(&mut self, out: &mut TextBuf) {
        self.copy_to_draft();
        self.draft.write(out);
    }

    #[inline(never)]
    pub(super) fn copy_to_draft(&mut self) {
        self.engine.board.store(&mut self.draft);
        let plies = self.moves.len() as u16 + u16::from(self.start.side == BLACK);
        self.draft.move_number = self.start.move_number + plies / 2;
    }

    /// Begins a game from `setup`. A refusal changes nothing.
    #[inline(never)]
    pub(super) fn start_from(&mut self, setup: &Setup) -> Reply {
        let loaded = self.engine.board.load(setup);
        if loaded.is_ok() {
            self.engine.board.store(&mut self.start);
            self.start.move_number = setup.move_number;
            self.moves.clear();
            self.unclaimed_plies = 0;
            self.tags.clear();
            let mut fen = pilota::base::Text::<100>::new();
            self.start.write(&mut fen);
            self.is_from_opening = parse::same(&fen, START.as_bytes());
        }
        self.replay();
        loaded
    }

    /// Brings the board from the start to the last move.
    #[inline(never)]
    pub(super) fn replay(&mut self) {
        _ = self.engine.board.load(&self.start);
        let mut repetitions = 0;
        for &mv in self.moves.iter() {
            self.engine.board.make(mv);
            repetitions = self.engine.board.remember();
        }
        self.judge(repetitions);
    }

    /// Plays a legal move.
    #[inline(never)]
    pub(super) fn advance(&mut self, mv: Move) -> Reply {
        if !self.moves.push(mv) {
            return Err("the game is too long to go on");
        }
        self.engine.board.make(mv);
        let repetitions = self.engine.board.remember();
        self.judge(repetitions);
        Ok(())
    }

    #[inline(never)]
    fn judge(&mut self, repetitions: u8) {
        let board = &mut self.engine.board;
        self.verdict = match () {
            () if board.can_move() => match () {
                () if self.moves.len() < self.unclaimed_plies => Verdict::InPlay,
                () if repetitions >= 2 => Verdict::Repetition,
                () if board.state.quiet_plies >= 100 => Verdict::FiftyMoves,
                () if board.lacks_mating_material() => Verdict::NoMaterial,
                () => Verdict::InPlay,
            },
            () if board.is_check() => Verdict::Checkmate,
            () => Verdict::Stalemate,
        };
    }
}

/// A result as PGN writes it.
pub(super) fn result(outcome: Option<Outcome>) -> &'static [u8] {
    match outcome {
        Some(Outcome::Win(Side::First)) => b"1-0",
        Some(Outcome::Win(Side::Second)) => b"0-1",
        Some(Outcome::Draw) => b"1/2-1/2",
        None => b"*",
    }
}

impl Rules for Chess {
    fn turn(&self) -> Side {
        if self.engine.board.state.side == WHITE { Side::First } else { Side::Second }
    }

    #[inline(never)]
    fn outcome(&self) -> Option<Outcome> {
        match self.verdict {
            _ if self.mode == Mode::Edit => None,
            Verdict::InPlay => None,
            Verdict::Checkmate => Some(Outcome::Win(self.turn().other())),
            Verdict::TimeForfeit => Some(Outcome::Win(self.turn())),
            _ => Some(Outcome::Draw),
        }
    }

    fn side_name(&self, side: Side) -> &[u8] {
        if side == Side::First { b"white" } else { b"black" }
    }

    #[inline(never)]
    fn play(&mut self, typed: &[u8], listed: &mut TextBuf) -> Reply {
        let mv = read_move(&mut self.engine.board, typed)?;
        write_san(&mut self.engine.board, mv, listed);
        self.advance(mv)
    }

    fn restart(&mut self) {
        self.moves.clear();
        self.replay();
    }

    #[inline(never)]
    fn new_game(&mut self) {
        _ = self.read_start(START.as_bytes());
        self.engine.forget();
    }

    #[inline(never)]
    fn take_back(&mut self) -> bool {
        self.moves.pop();
        self.replay();
        true
    }

    fn write_start(&self, out: &mut TextBuf) {
        self.start.write(out);
    }

    #[inline(never)]
    fn read_start(&mut self, text: &[u8]) -> Reply {
        let mut setup = Setup::BLANK;
        setup.read(text)?;
        self.start_from(&setup)
    }

    fn perft(&mut self, depth: u8, clock: &mut dyn Clock) -> u32 {
        count_lines(&mut self.engine.board, depth, clock)
    }
}

#[inline(never)]
fn count_lines(board: &mut Board, depth: u8, clock: &mut dyn Clock) -> u32 {
    if depth == 0 {
        return 1;
    }
    if depth > 1 && clock.must_stop(0) {
        return 0;
    }
    let (before, first) = (board.state, board.generate_all());
    let mut count = 0u32;
    while let Some(mv) = board.pop(first) {
        if board.make(mv) {
            count = count.wrapping_add(count_lines(board, depth - 1, clock));
            board.unmake(mv, &before);
        }
    }
    count
}
