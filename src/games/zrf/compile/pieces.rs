//! Compiles the piece types: names, letters, attributes, help and pictures.

use super::Compiler;
use super::clauses::flow;
use crate::games::shell::scene::Figure;
use crate::games::zrf::engine::Engine;
use crate::games::zrf::fault::Problem;
use crate::games::zrf::papers::Tag;
use crate::games::zrf::read::{Kind, word};
use crate::games::zrf::ruleset::{EMPTY, Feature, MAX_WORD, Ruleset, bit};
use pilota::base::{Text, TextBuf};

impl Compiler {
    /// Declares the type that a `piece` names, and returns it.
    #[inline(never)]
    fn declare_piece(&mut self, name: &mut TextBuf) -> u8 {
        let mut piece = 0;
        while piece == 0 && self.reader.next_list() {
            if self.reader.token == word::NAME {
                self.reader.item();
                piece = self.declare(Kind::Piece);
                self.reader.spell(name);
            }
            self.reader.leave();
        }
        if piece == 0 {
            self.fault(Problem::Nameless);
        }
        self.reader.restart_list();
        piece
    }

    /// `(piece (name name) (attribute name value)...)`, for those alone. It gets the first of its
    /// letters that is free, or else any that is, or else its initial.
    pub(super) fn piece_name(&mut self, rules: &mut Ruleset) {
        let mut name = Text::<{ MAX_WORD + 26 }>::new();
        let piece = self.declare_piece(&mut name);
        if piece <= rules.pieces {
            return;
        }
        rules.pieces = piece;
        rules.figures[usize::from(piece)] = Figure::find(&name).unwrap_or(Figure::Lettered) as u8;
        name.add("ABCDEFGHIJKLMNOPQRSTUVWXYZ").make_ascii_uppercase();
        let mut letters = name.iter().filter(|letter| letter.is_ascii_uppercase());
        let taken = &rules.letters[..usize::from(piece)];
        let free = letters.clone().find(|letter| piece <= 26 && !taken.contains(letter));
        rules.letters[usize::from(piece)] = *free.or(letters.next()).unwrap_or(&b'?');
        while self.reader.next_list() {
            if self.reader.token == word::ATTRIBUTE {
                self.reader.item();
                let attribute = bit(self.declare(Kind::Attribute) - 1);
                rules.note(Feature::Attributes);
                match self.reader.item() {
                    word::TRUE => rules.attributes[usize::from(piece)] |= attribute,
                    word::FALSE => {}
                    _ => self.fault(Problem::AttributeValue),
                }
            }
            self.reader.leave();
        }
    }

    /// Once the players and the types are known, gives each cell its meaning.
    pub(super) fn number_cells(&mut self, rules: &mut Ruleset, game: u16) {
        if rules.players.checked_mul(rules.pieces).is_none() {
            rules.pieces = 1;
            self.reader.error.raise(Problem::ManyPieces, game);
        }
        rules.owners[0] = EMPTY;
        for player in 0..rules.players {
            for piece in 1..=rules.pieces {
                let cell = usize::from(rules.cell(player, piece));
                (rules.types[cell], rules.owners[cell]) = (piece, bit(player));
            }
        }
        rules.setup = self.allocate(rules, rules.squares + 1);
        rules.reserves = self.allocate(rules, u16::from(rules.last_cell()) + 1);
    }

    /// `(piece (name name) (help "text") (image ...) (drops block...) (moves block...))`
    pub(super) fn piece(&mut self, engine: &mut Engine) {
        let mut line = Text::<160>::new();
        let piece = self.declare_piece(&mut line);
        if core::mem::replace(&mut self.making.compiled[usize::from(piece)], true) {
            return;
        }
        self.making.piece = piece;
        while self.reader.next_list() {
            match self.reader.token {
                word::DROPS => self.blocks(engine, true),
                word::MOVES => self.blocks(engine, false),
                word::HELP => self.reader.string(line.add(": ")),
                word::IMAGE => self.piece_pictures(&mut engine.rules),
                word::NAME | word::DESCRIPTION | word::DUMMY | word::ATTRIBUTE => {}
                _ => self.reader.skip_cosmetic(),
            }
            self.reader.leave();
        }
        flow(&mut line);
        self.file(&mut engine.rules, Tag::Legend, piece, &line);
    }

    /// `(image player "file"... ...)`. Further files are for other sets of pieces.
    fn piece_pictures(&mut self, rules: &mut Ruleset) {
        let mut player = 0;
        while self.reader.next() {
            if !self.reader.is_string() {
                player = self.reader.meaning(Kind::Player);
            } else if let known @ 1.. = core::mem::take(&mut player) {
                self.picture(rules, rules.cell(known - 1, self.making.piece));
            }
        }
    }
}
