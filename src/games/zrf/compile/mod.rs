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

use super::engine::{Engine, Lines};
use super::fault::{Fault, Problem};
use super::layout::Centres;
use super::read::{Kind, Reader, Source, word};
use super::ruleset::{ANY_TYPE, FIRST, Ruleset, SECOND, Turn};
use crate::base::{Text, TextBuf};

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// Texts, options, players and move types.
    Names,
    /// The board, and the names of the pieces.
    Board,
    /// All that refers to those.
    Rules,
}

struct Compiler<'c, 'a> {
    reader: &'c mut Reader<'a>,
    rules: &'c mut Ruleset,
    lines: &'c mut Lines,
    is_variant: bool,
    /// By [`Kind`], how many there are. Zones count among the directions.
    declared: [u8; 8],
    /// The words of code so far.
    code_end: u16,
    configs: u8,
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

    /// Compiles game `number`, from 0, into `engine` and sets up its start. If that fails,
    /// [`error`](Self::error) says why.
    pub fn compile(&mut self, number: u16, engine: &mut Engine) -> bool {
        self.error = Fault::NONE;
        self.rewind();
        let (mut main, mut own) = (self.main_form, 0);
        for game in 0..number + 1 {
            let is_variant = self.next_game(&mut Text::<2>::new()) == Some(true);
            own = game + self.separators;
            if !is_variant {
                main = own;
            }
        }
        if engine.rules.map_starts[1] != 0 {
            self.store.forget_meanings();
        }
        engine.forget_game();
        let mut compiler = Compiler {
            reader: self,
            rules: &mut engine.rules,
            lines: &mut engine.lines,
            is_variant: false,
            declared: [0; _],
            code_end: 1,
            configs: 0,
            piece: 0,
            motions: 0,
            claimed: [false; _],
            compiled: [false; _],
            reverses: [0; _],
            centres: Centres::EMPTY,
        };
        compiler.game(main, own);
        if !self.failed() {
            engine.restart();
            self.error = engine.fault;
        }
        !self.failed()
    }
}

impl Compiler<'_, '_> {
    fn game(&mut self, main: u16, own: u16) {
        self.prepare_maps();
        for stage in [Stage::Names, Stage::Board, Stage::Rules] {
            if own != main {
                self.form(own, stage);
            }
            self.form(main, stage);
        }
        if self.rules.turns.is_empty() {
            for side in [FIRST, SECOND] {
                self.rules.turns.push(Turn { side, move_type: ANY_TYPE });
            }
        }
        self.rules.layout.arrange(&self.centres, self.rules.squares);
    }

    /// Reads the clauses of one stage from the game or variant with this number.
    #[inline(never)]
    fn form(&mut self, number: u16, stage: Stage) {
        self.reader.rewind();
        for _ in 0..number {
            self.reader.enter_form();
            self.reader.leave();
        }
        self.is_variant = self.reader.enter_form() == Some(true);
        let head = self.reader.place.index;
        while self.reader.next_list() {
            self.clause(stage);
            self.reader.leave();
        }
        let is_complete = self.declared[Kind::Player as usize] != 0
            && self.rules.squares != 0
            && self.rules.pieces != 0;
        if stage == Stage::Board && !self.is_variant && !is_complete {
            self.reader.error.raise(Problem::Incomplete, head);
        }
    }

    fn clause(&mut self, stage: Stage) {
        let name = self.reader.token;
        let own_stage = match name {
            word::PIECE if stage == Stage::Board => return self.piece_name(),
            word::BOARD => Stage::Board,
            word::PIECE | word::TURN_ORDER..=word::DRAW_CONDITION => Stage::Rules,
            _ => Stage::Names,
        };
        if stage != own_stage || !self.claims(name) {
            return;
        }
        match name {
            word::TITLE => self.reader.string(self.rules.names.title.clear()),
            word::DESCRIPTION => self.description(),
            word::PLAYERS => self.players(),
            word::MOVE_PRIORITIES => self.move_priorities(),
            word::OPTION => self.named_option(),
            word::PASS_TURN..=word::INCLUDE_OFF_PIECES => self.option(name),
            word::BOARD => self.board(),
            word::PIECE => self.piece(),
            word::TURN_ORDER => self.turn_order(),
            word::BOARD_SETUP => self.board_setup(),
            word::WIN_CONDITION..=word::DRAW_CONDITION => self.condition(name),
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
        if meaning != 0 && meaning != board::KILLED {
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
    fn declare(&mut self, kind: Kind) -> u8 {
        let mut number = self.reader.meaning(kind);
        if number == 0 {
            number = self.allocate(kind);
            self.reader.set_meaning(kind, number);
            if kind == Kind::Direction {
                self.rules.directions.push(number);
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
