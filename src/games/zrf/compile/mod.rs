//! Compiles one game of a file.
//!
//! Clauses may come in any order, so a game is read in stages. In each the variant is read first
//! and claims what it gives, and then the main game for the rest.

mod blocks;
mod board;
mod clauses;
mod configs;
mod emit;
mod goals;
mod grid;
mod layout;
mod names;
mod pieces;
mod players;
mod predicates;
mod routines;
mod tables;
mod watches;

use super::engine::{Engine, Stack};
use super::fault::{Fault, Problem};
use super::papers::Tag;
use super::progress::Progress;
use super::read::{Reader, Store, word};
use super::ruleset::Ruleset;
use pilota::base::List;
use routines::Routines;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// Texts, options, players, move types and the names of the pieces.
    Names,
    Board,
    /// All that refers to those.
    Rules,
}

/// All that is forgotten between two games.
struct Making {
    is_variant: bool,
    /// By kind of name, how many there are. Zones count among the directions.
    declared: [u8; 8],
    /// The words of notes.
    noted: u16,
    configs: u8,
    /// The first player's config that the next one of the second may share.
    twin: u8,
    /// The events at which the goal being compiled may hold.
    events: u8,
    /// The piece type whose blocks are being compiled.
    piece: u8,
    /// The instructions so far that can change what a test finds.
    motions: u16,
    /// The token of the name of a plug-in, or 0.
    plug_in: u16,
    has_blocks: bool,
    /// By word, whether the variant has that clause or option.
    claimed: [bool; word::IMAGE as usize],
    /// By type, whether a piece is compiled.
    compiled: [bool; 256],
    /// By direction, the one with its links reversed, once that is asked for.
    reverses: [u8; 64],
}

impl Making {
    const NEW: Self = Self {
        is_variant: false,
        declared: [0; _],
        noted: 0,
        configs: 0,
        twin: 0,
        events: 0,
        piece: 0,
        motions: 0,
        plug_in: 0,
        has_blocks: false,
        claimed: [false; _],
        compiled: [false; _],
        reverses: [0; _],
    };
}

/// A rules file in memory, from which games can be compiled.
pub struct Compiler {
    /// The file, and its faults.
    pub reader: Reader,
    making: Making,
    routines: Routines,
    has_compiled: bool,
    /// The token that begins the game that was compiled last.
    head: u16,
    /// The warnings about whole games, which only `/CHECK` gives.
    pub doubts: List<Fault, 8>,
}

impl Compiler {
    /// A compiler, if there is far memory for one.
    #[inline(always)]
    pub fn new(progress: Progress) -> Option<Self> {
        Some(Self {
            reader: Reader::new(Store::memory()?, progress),
            making: Making::NEW,
            routines: Routines::NONE,
            has_compiled: false,
            head: 0,
            doubts: List::new(Fault::NONE),
        })
    }

    /// Compiles game `number`, from 0, into an `engine` that has none. If that fails, the reader's
    /// error says why.
    #[inline(never)]
    pub(super) fn compile(&mut self, number: u16, engine: &mut Engine) -> bool {
        self.reader.error = Fault::NONE;
        let (main, own) = self.reader.find_forms(number);
        if core::mem::replace(&mut self.has_compiled, true) {
            self.reader.store.forget_meanings();
        }
        (self.making, self.head) = (Making::NEW, 0);
        // Address 0 is an `END`.
        engine.rules.pool_end = 1;
        engine.rules.papers.open();
        for stage in [Stage::Names, Stage::Board, Stage::Rules] {
            if own != main {
                self.form(engine, own, stage);
            }
            self.form(engine, main, stage);
        }
        self.routines = Routines::NONE;
        if !self.reader.failed() {
            self.finish(engine);
        }
        !self.reader.failed()
    }

    /// Notes a doubt about the game that was compiled last.
    pub(super) fn doubt(&mut self, problem: Problem) {
        self.doubts.push(Fault { problem, token: self.head });
    }

    fn finish(&mut self, engine: &mut Engine) {
        if !self.making.has_blocks && self.making.plug_in != 0 {
            self.reader.error.raise(Problem::PlugIn, self.making.plug_in);
        }
        self.settle_players(&mut engine.rules);
        if tables::build(engine, self.making.noted)
            .and_then(|()| watches::build(&mut engine.rules))
            .is_none()
        {
            self.reader.error.raise(Problem::TooMuch, Fault::NOWHERE);
        }
        layout::arrange(&mut engine.rules);
        engine.rules.papers.shrink();
    }

    /// Reads the clauses of one stage from the game or variant with this number.
    #[inline(never)]
    fn form(&mut self, engine: &mut Engine, number: u16, stage: Stage) {
        self.reader.rewind();
        for _ in 0..number {
            self.reader.enter_form();
            self.reader.leave();
        }
        self.making.is_variant = self.reader.enter_form() == Some(true);
        let head = self.reader.place.index;
        self.head = if self.making.is_variant || self.head == 0 { head } else { self.head };
        while self.reader.next_list() {
            self.clause(engine, stage);
            self.reader.leave();
        }
        if stage == Stage::Board && !self.making.is_variant {
            let rules = &mut engine.rules;
            match self.making.plug_in {
                _ if rules.players != 0 && rules.squares != 0 && rules.pieces != 0 => {}
                0 => self.reader.error.raise(Problem::Incomplete, head),
                plug_in => self.reader.error.raise(Problem::PlugIn, plug_in),
            }
            self.number_cells(rules, head);
        }
    }

    fn clause(&mut self, engine: &mut Engine, stage: Stage) {
        let name = self.reader.token;
        let own_stage = match name {
            word::PIECE if stage == Stage::Names => return self.piece_name(&mut engine.rules),
            word::BOARD => Stage::Board,
            word::PIECE | word::TURN_ORDER..=word::COUNT_CONDITION => Stage::Rules,
            _ => Stage::Names,
        };
        if stage != own_stage || !self.claims(name) {
            return;
        }
        let rules = &mut engine.rules;
        match name {
            word::TITLE => self.reader.string(rules.title.clear()),
            word::DESCRIPTION => self.description(rules),
            word::PLAYERS => self.players(rules),
            word::MOVE_PRIORITIES => self.move_priorities(rules),
            word::ENGINE => {
                self.reader.next();
                self.making.plug_in = self.reader.place.index;
            }
            word::OPTION => self.named_option(rules),
            word::PASS_TURN..=word::INCLUDE_OFF_PIECES => self.option(rules, name),
            word::MOVE_SOUND..=word::DRAW_SOUND => self.sound(rules, name),
            word::BOARD => self.board(engine),
            word::PIECE => self.piece(engine),
            word::TURN_ORDER => self.turn_order(rules),
            word::BOARD_SETUP => self.board_setup(rules),
            word::WIN_CONDITION..=word::COUNT_CONDITION => self.condition(engine, name),
            _ => self.reader.skip_cosmetic(),
        }
    }

    /// Whether a clause or option counts: one of the main game does not if the variant has it.
    fn claims(&mut self, name: u16) -> bool {
        let is_condition = (word::WIN_CONDITION..=word::COUNT_CONDITION).contains(&name);
        let name = if is_condition { word::WIN_CONDITION } else { name };
        let Making { claimed, is_variant, .. } = &mut self.making;
        claimed.get_mut(usize::from(name)).is_none_or(|claimed| {
            *claimed |= *is_variant;
            *claimed == *is_variant
        })
    }

    #[inline(never)]
    fn fault(&mut self, problem: Problem) {
        self.reader.fault(problem);
    }

    /// Refuses the game if a list is full.
    fn require_room(&mut self, has_room: bool) {
        if !has_room {
            self.fault(Problem::Many);
        }
    }

    /// Appends to the notes.
    #[inline(never)]
    fn note(&mut self, stack: &mut Stack, word: u16) {
        if stack.reserve(self.making.noted + 1) {
            stack.set(self.making.noted, word);
            self.making.noted += 1;
        } else {
            self.fault(Problem::TooMuch);
        }
    }

    /// So many zeros in the pool. After a fault they are those from address 0.
    #[inline(never)]
    fn allocate(&mut self, rules: &mut Ruleset, words: u16) -> u16 {
        rules.allocate_zeros(words).unwrap_or_else(|| {
            self.fault(Problem::TooMuch);
            0
        })
    }

    /// Appends an entry to the papers, and returns it.
    #[inline(never)]
    fn file(&mut self, rules: &mut Ruleset, tag: Tag, number: u8, contents: &[u8]) -> u16 {
        rules.papers.add(tag, number, contents).unwrap_or_else(|| {
            self.reader.error.raise(Problem::NoMemory, Fault::NOWHERE);
            0
        })
    }
}
