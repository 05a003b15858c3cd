//! Compiles one game of a file.
//!
//! Clauses may come in any order, so a game is read in stages. In each the variant is read first
//! and claims what it gives, and then the main game for the rest.

mod blocks;
mod board;
mod clauses;
mod emit;
mod goals;
mod grid;

use super::engine::Engine;
use super::fault::{Fault, Problem};
use super::layout::Centres;
use super::read::{Kind, Reader, Source, word};
use super::ruleset::{ANY_TYPE, FIRST, Ruleset, SECOND, Turn};
use pilota::base::{Text, TextBuf};
use pilota::dos::FarBlock;

/// The meaning of a square in `kill-positions`. It gets no number.
const KILLED: u8 = u8::MAX;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// Texts, options, players and move types.
    Names,
    /// The board, and the names of the pieces.
    Board,
    /// All that refers to those.
    Rules,
}

/// A rules file in memory, from which games can be compiled.
///
/// The ruleset is an argument of each method rather than a field: that way both have constant
/// addresses on the 8086, which makes the compiler much smaller and quicker.
pub struct Compiler<'a> {
    /// The file, and its faults.
    pub reader: Reader<'a>,
    is_variant: bool,
    /// By [`Kind`], how many there are. Zones count among the directions.
    declared: [u8; 8],
    /// The words of code so far.
    code_end: u16,
    configs: u8,
    /// The events at which the goal being compiled may hold.
    trigger: u8,
    /// The piece type whose blocks are being compiled.
    piece: u8,
    /// The instructions so far that can change what a test finds.
    motions: u16,
    /// By word, whether the variant has that clause or option.
    claimed: [bool; word::IMAGE as usize],
    /// By type, whether a piece is compiled.
    compiled: [bool; 32],
    /// By direction, the one with its links reversed, once that is asked for.
    reverses: [u8; 64],
    centres: Centres,
}

impl Reader<'_> {
    /// Reads a file, and returns the number of its games and variants: 0 after an error.
    pub fn open(&mut self, source: &mut dyn Source) -> u16 {
        self.read(source);
        self.rewind();
        let (mut games, mut has_main) = (0, false);
        while let Some(is_variant) = self.next_game(&mut Text::<2>::new()) {
            if !is_variant && !core::mem::replace(&mut has_main, true) {
                (self.main_game, self.main_form) = (games, games + self.separators);
            }
            games += 1;
        }
        if !has_main {
            self.error.raise(Problem::NoGame, Fault::NOWHERE);
        }
        if self.failed() { 0 } else { games }
    }

    /// Passes the next game or variant, writes its title, and returns whether it is a variant.
    #[inline(never)]
    pub fn next_game(&mut self, title: &mut TextBuf) -> Option<bool> {
        loop {
            let is_variant = self.enter_form()?;
            title.clear();
            while self.next_list() {
                if self.token == word::TITLE {
                    self.string(title.clear());
                }
                self.leave();
            }
            self.leave();
            // Such a variant is only a line in the menu of Zillions.
            if title.as_bytes() != b"-" {
                return Some(is_variant);
            }
            self.separators += 1;
        }
    }

    /// Enters the next `game` or `variant`, and returns whether it is a variant.
    #[inline(never)]
    fn enter_form(&mut self) -> Option<bool> {
        while self.next() {
            if !self.is_list() {
                let is_spare = self.token == word::SPARE_CLOSE;
                self.fault(if is_spare { Problem::SpareClose } else { Problem::StrayText });
                continue;
            }
            self.enter();
            match self.item() {
                word::GAME | word::VARIANT => return Some(self.token == word::VARIANT),
                word::DEFINE => {}
                _ => self.skip_cosmetic(),
            }
            self.leave();
        }
        None
    }

    /// Refuses the word in hand unless it does not touch the rules.
    fn skip_cosmetic(&mut self) {
        if !word::is_cosmetic(self.token) {
            self.fault(Problem::Unsupported);
        }
    }
}

impl<'a> Compiler<'a> {
    /// A compiler that keeps its file in `far`, which must be zeroed.
    pub fn new(far: &'a mut FarBlock) -> Self {
        Self {
            reader: Reader::new(far),
            is_variant: false,
            declared: [0; _],
            code_end: 0,
            configs: 0,
            trigger: 0,
            piece: 0,
            motions: 0,
            claimed: [false; _],
            compiled: [false; _],
            reverses: [0; _],
            centres: Centres::EMPTY,
        }
    }

    /// Compiles game `number`, from 0, into `engine` and sets up its start. If that fails, the
    /// reader's error says why.
    pub(super) fn compile(&mut self, number: u16, engine: &mut Engine) -> bool {
        let reader = &mut self.reader;
        reader.error = Fault::NONE;
        reader.rewind();
        let (mut main, mut own) = (reader.main_form, reader.main_form);
        for game in 0..if number == reader.main_game { 0 } else { number + 1 } {
            let is_variant = reader.next_game(&mut Text::<2>::new()) == Some(true);
            own = game + reader.separators;
            if !is_variant {
                main = own;
            }
        }
        if self.code_end != 0 {
            reader.store.forget_meanings();
        }
        if engine.rules.map_starts[1] != 0 {
            engine.forget_game();
        }
        (self.code_end, self.configs, self.declared) = (1, 0, [0; _]);
        (self.claimed, self.compiled, self.reverses) = ([false; _], [false; _], [0; _]);
        self.game(&mut engine.rules, main, own);
        if !self.reader.failed() {
            engine.restart();
            self.reader.error = engine.fault;
        }
        !self.reader.failed()
    }

    fn game(&mut self, rules: &mut Ruleset, main: u16, own: u16) {
        rules.prepare_maps();
        for stage in [Stage::Names, Stage::Board, Stage::Rules] {
            if own != main {
                self.form(rules, own, stage);
            }
            self.form(rules, main, stage);
        }
        if rules.turns.is_empty() {
            for side in [FIRST, SECOND] {
                rules.turns.push(Turn { side, move_type: ANY_TYPE });
            }
        }
        rules.layout.arrange(&self.centres, rules.squares);
        rules.layout.find_sites(&self.centres, rules.squares);
        rules.layout.find_labels(&rules.names, rules.squares);
    }

    /// Reads the clauses of one stage from the game or variant with this number.
    #[inline(never)]
    fn form(&mut self, rules: &mut Ruleset, number: u16, stage: Stage) {
        self.reader.rewind();
        for _ in 0..number {
            self.reader.enter_form();
            self.reader.leave();
        }
        self.is_variant = self.reader.enter_form() == Some(true);
        let head = self.reader.place.index;
        while self.reader.next_list() {
            self.clause(rules, stage);
            self.reader.leave();
        }
        let is_complete =
            self.declared[Kind::Player as usize] != 0 && rules.squares != 0 && rules.pieces != 0;
        if stage == Stage::Board && !self.is_variant && !is_complete {
            self.reader.error.raise(Problem::Incomplete, head);
        }
    }

    fn clause(&mut self, rules: &mut Ruleset, stage: Stage) {
        let name = self.reader.token;
        let own_stage = match name {
            word::PIECE if stage == Stage::Board => return self.piece_name(rules),
            word::BOARD => Stage::Board,
            word::PIECE | word::TURN_ORDER..=word::DRAW_CONDITION => Stage::Rules,
            _ => Stage::Names,
        };
        if stage != own_stage || !self.claims(name) {
            return;
        }
        match name {
            word::TITLE => self.reader.string(rules.names.title.clear()),
            word::DESCRIPTION => self.description(rules),
            word::PLAYERS => self.players(rules),
            word::MOVE_PRIORITIES => self.move_priorities(rules),
            word::OPTION => self.named_option(rules),
            word::PASS_TURN..=word::INCLUDE_OFF_PIECES => self.option(rules, name),
            word::BOARD => self.board(rules),
            word::PIECE => self.piece(rules),
            word::TURN_ORDER => self.turn_order(rules),
            word::BOARD_SETUP => self.board_setup(rules),
            word::WIN_CONDITION..=word::DRAW_CONDITION => self.condition(rules, name),
            _ => self.reader.skip_cosmetic(),
        }
    }

    /// Whether a clause or option counts: one of the main game does not if the variant has it.
    fn claims(&mut self, name: u16) -> bool {
        let is_condition = (word::WIN_CONDITION..=word::DRAW_CONDITION).contains(&name);
        let name = if is_condition { word::WIN_CONDITION } else { name };
        self.claimed.get_mut(usize::from(name)).is_none_or(|claimed| {
            *claimed |= self.is_variant;
            *claimed == self.is_variant
        })
    }

    #[inline(never)]
    fn fault(&mut self, problem: Problem) {
        self.reader.fault(problem);
    }

    /// The square, direction, zone, piece or player that the item in hand must name; 0 if it fails.
    #[inline(never)]
    fn known(&mut self, kind: Kind) -> u8 {
        let meaning = self.reader.meaning(kind);
        if meaning != 0 && meaning != KILLED {
            return meaning;
        }
        self.fault(match kind {
            _ if self.reader.token == 0 => Problem::Unexpected,
            Kind::Square => Problem::NoSquare,
            Kind::Direction => Problem::NoDirection,
            Kind::Zone => Problem::NoZone,
            Kind::Piece => Problem::NoPiece,
            _ => Problem::NoPlayer,
        });
        0
    }

    /// Like [`known`](Self::known), for the next item.
    #[inline(never)]
    fn next_known(&mut self, kind: Kind) -> u8 {
        self.reader.next();
        self.known(kind)
    }

    /// The number of the thing that the item in hand names, which is new if the name is.
    #[inline(never)]
    fn declare(&mut self, rules: &mut Ruleset, kind: Kind) -> u8 {
        let mut number = self.reader.meaning(kind);
        if number == 0 {
            number = self.allocate(kind);
            self.reader.set_meaning(kind, number);
            if kind == Kind::Direction {
                rules.directions.push(number);
            }
        }
        number
    }

    /// A new number of this kind. Past the limit it is the last, and the game is refused.
    #[inline(never)]
    fn allocate(&mut self, kind: Kind) -> u8 {
        use super::ruleset::{MAX_MAPS, MAX_PIECES, MAX_SQUARES};
        let (counter, limit, problem) = match kind {
            Kind::Square => (kind, MAX_SQUARES, Problem::ManySquares),
            Kind::Direction | Kind::Zone => (Kind::Direction, MAX_MAPS, Problem::ManyDirections),
            Kind::Piece => (kind, MAX_PIECES, Problem::ManyPieces),
            Kind::Player => (kind, 2, Problem::TwoPlayers),
            Kind::MoveType => (kind, 64, Problem::Many),
            Kind::Flag => (kind, 16, Problem::Many),
        };
        let count = &mut self.declared[counter as usize];
        if *count == limit {
            self.reader.fault(problem);
        } else {
            *count += 1;
        }
        *count
    }

    /// The owner bit of the player that the item in hand must name.
    fn side(&mut self) -> u8 {
        if self.known(Kind::Player) == 2 { SECOND } else { FIRST }
    }

    /// The owner bits of the players in the rest of the list.
    #[inline(never)]
    fn sides(&mut self) -> u8 {
        let mut sides = 0;
        while self.reader.next() {
            sides |= self.side();
        }
        sides
    }

    /// Refuses the game if a list is full.
    fn require_room(&mut self, has_room: bool) {
        if !has_room {
            self.fault(Problem::Many);
        }
    }
}
