//! A game of chess as the shell's rules see it, with all that the program keeps beside it.

use super::engine::Engine;
use super::launch::Launch;
use super::limits::Limits;
use super::mind::Mind;
use super::pgn::Index;
use super::rules::notation::read_move;
use super::rules::*;
use super::sheet::{ROOT, Sheet, Verdict};
use crate::games::search::Clock;
use crate::games::shell::Rules;
use crate::games::{Outcome, Reply, Side};
use pilota::base::{Text, TextBuf, parse};
use pilota::dos::clock;

/// More plies than the panel can list.
const LISTED_PLIES: usize = 18;

/// What lines of input mean at present.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    Play,
    Edit,
}

/// The game, the engine and the editor's draft.
pub struct Chess {
    /// The engine, which has a board of its own.
    pub engine: Engine,
    /// The game.
    pub sheet: Sheet,
    /// The day on which it began; zeros if it came from a file.
    pub(super) date: (u16, u8, u8),
    /// The file that it was loaded from or saved to.
    pub(super) home: Text<79>,
    /// Its players' surnames, for the panel.
    pub(super) players: Text<24>,
    /// Whether each side has offered a draw that still stands.
    pub(super) offers: [bool; 2],
    pub(super) limits: Limits,
    pub(super) mind: Mind,
    pub(super) mode: Mode,
    /// The position being edited.
    pub(super) draft: Setup,
    /// The colour and kind that the editor places.
    pub(super) pen: u8,
    /// Who plays each side, while the editor keeps the computer from moving.
    pub(super) absent_players: [u8; 2],
    pub(super) is_flipped: bool,
    pub(super) launch: Launch,
    /// Whether the overlay has been loaded. Calling its code before that would panic.
    pub(super) has_overlay: bool,
    pub(super) index: Index,
    /// The game that the next `load` is to take, from 1; 0 to offer a list.
    pub(super) wanted: u16,
}

impl Chess {
    /// All zero bytes, for a static. It is usable after [`Rules::new_game`].
    pub const BLANK: Self = Self {
        engine: Engine::BLANK,
        sheet: Sheet::BLANK,
        date: (0, 0, 0),
        home: Text::new(),
        players: Text::new(),
        offers: [false; 2],
        limits: Limits::NONE,
        mind: Mind::BLANK,
        mode: Mode::Play,
        draft: Setup::BLANK,
        pen: 0,
        absent_players: [0; 2],
        is_flipped: false,
        launch: Launch::Shell,
        has_overlay: false,
        index: Index::NONE,
        wanted: 0,
    };

    /// Whether and why the game is over.
    #[inline(never)]
    pub fn verdict(&self) -> Verdict {
        self.sheet.verdict()
    }

    /// Appends the present position as FEN.
    pub fn write_fen(&self, out: &mut TextBuf) {
        self.sheet.position.write(out);
    }

    /// Begins a game from `setup`. A refusal changes nothing.
    #[inline(never)]
    pub(super) fn start_from(&mut self, setup: &Setup) -> Reply {
        self.sheet.begin(setup)?;
        self.sheet.tree.reset(false)?;
        self.sheet.tree.trim();
        self.sheet.judge();
        self.open_sheet();
        self.date = clock::now().date();
        Ok(())
    }

    /// Forgets what belonged to the game before.
    #[inline(never)]
    pub(super) fn open_sheet(&mut self) {
        (self.date, self.offers) = ((0, 0, 0), [false; 2]);
        self.home.clear();
        self.players.clear();
        self.mind.open_game(self.sheet.is_from_opening());
    }

    /// Gives the hash table's memory back.
    #[inline(never)]
    pub(super) fn forget_search(&mut self) {
        self.engine.forget();
        self.mind.is_ready = false;
    }

    /// Lets the sheet grow if it must, at the cost of the hash table.
    #[inline(never)]
    pub(super) fn make_room(&mut self) {
        if self.sheet.tree.is_full() {
            self.forget_search();
            self.sheet.tree.grow();
        }
    }

    /// Plays a legal move, which declines any draw that the other side has offered.
    #[inline(never)]
    pub(super) fn advance(&mut self, mv: Move) -> Reply {
        self.make_room();
        self.sheet.play(mv)?;
        self.offers[self.turn().index()] = false;
        Ok(())
    }

    /// Ends the game off the board.
    #[inline(never)]
    pub(super) fn conclude(&mut self, verdict: Verdict) -> Reply {
        self.make_room();
        self.sheet.add(Move::NONE)?;
        self.sheet.tree.set_verdict(self.sheet.node, verdict);
        self.offers = [false; 2];
        Ok(())
    }
}

impl Rules for Chess {
    const KEEPS_MOVES: bool = true;

    fn turn(&self) -> Side {
        self.sheet.turn()
    }

    fn opener(&self) -> Side {
        if self.sheet.start.side == WHITE { Side::First } else { Side::Second }
    }

    #[inline(never)]
    fn outcome(&self) -> Option<Outcome> {
        if self.mode == Mode::Edit { None } else { self.verdict().outcome(self.turn()) }
    }

    fn side_name(&self, side: Side) -> &[u8] {
        if side == Side::First { b"white" } else { b"black" }
    }

    #[inline(never)]
    fn play(&mut self, typed: &[u8], listed: &mut TextBuf) -> Reply {
        if parse::same(typed, b"resign") {
            self.conclude(Verdict::Resigned)?;
        } else {
            let mv = read_move(&mut self.sheet.position, typed)?;
            self.advance(mv)?;
        }
        self.sheet.tree.write(self.sheet.node, listed);
        Ok(())
    }

    fn restart(&mut self) {
        self.sheet.rewind();
    }

    #[inline(never)]
    fn new_game(&mut self) {
        self.forget_search();
        _ = self.read_start(START.as_bytes());
    }

    #[inline(never)]
    fn take_back(&mut self) -> bool {
        self.offers = [false; 2];
        self.sheet.withdraw()
    }

    #[inline(never)]
    fn browse(&mut self, is_back: bool) -> bool {
        self.offers = [false; 2];
        if is_back { self.sheet.back() } else { self.sheet.forward() }
    }

    fn write_moves(&self, out: &mut TextBuf) -> u16 {
        let (tree, mut line, mut node) = (&self.sheet.tree, [ROOT; LISTED_PLIES], self.sheet.node);
        for place in line.iter_mut().rev() {
            (*place, node) = (node, tree.parent(node));
        }
        for &node in line.iter().filter(|&&node| node != ROOT) {
            tree.write(node, out);
            if self.has_overlay {
                tree.write_notes(node, false, out);
            }
            out.push(b' ');
        }
        self.sheet.plies
    }

    fn write_start(&self, out: &mut TextBuf) {
        self.sheet.start.write(out);
    }

    #[inline(never)]
    fn read_start(&mut self, text: &[u8]) -> Reply {
        let mut setup = Setup::BLANK;
        setup.read(text)?;
        self.start_from(&setup)
    }

    fn perft(&mut self, depth: u8, clock: &mut dyn Clock) -> u32 {
        self.mind.is_ready = false;
        if self.load_overlay().is_ok() {
            self.engine.perft(&self.sheet.position, depth, clock)
        } else {
            0
        }
    }

    fn perft_refusal(&mut self) -> Reply {
        if self.has_overlay { Ok(()) } else { Err("that needs CHESS.OVL") }
    }
}
