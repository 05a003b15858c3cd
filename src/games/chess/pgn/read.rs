//! Reads one game into a score sheet. Whatever it cannot read or play, it names.

use super::lexer::{Lexer, Token};
use super::words::{Part, result_in, to_ascii};
use crate::games::chess::rules::notation::{NO_MOVE, read_move};
use crate::games::chess::rules::{BLACK, START, Setup};
use crate::games::chess::sheet::*;
use crate::games::{Outcome, Reply};
use pilota::base::{List, Text, TextBuf, decode, parse};

crate::keywords! {
    /// The tags that say what is played.
    enum Tag {
        Fen = "FEN",
        SetUp = "SetUp",
        Result = "Result",
        Variant = "Variant",
        Position = "Position",
        StartPosition = "StartPosition",
        StartFen = "StartFEN",
        Odds = "Odds",
    }
}

/// The first words of a `Variant` that is ordinary chess.
const ORDINARY: &str = "standard chess normal classical from ? -";
const NULL_MOVES: &str = "-- Z0 0000 @@@@";
const UNKNOWN: &str = "that is no move";
const NO_END: &str = "a comment or variation has no end";

struct Reader<'a> {
    sheet: &'a mut Sheet,
    /// For each open variation, the move that it is an alternative to.
    branches: List<Id, 64>,
    /// Holds comments for the next move, if they stand where no move is before them.
    loose_end: Id,
    is_after_move: bool,
    /// The node that has the first piece of the comment in hand.
    commented: Id,
    /// What the file's move numbers exceed ours by. With a FEN, the first of them tells.
    offset: Option<u16>,
    lacks_fen: bool,
    /// A `)` right after a number is its punctuation.
    is_after_number: bool,
}

/// Reads the game that `lexer` is at, and goes to the end of its main line. The lexer is left behind
/// the game, even if that has a fault.
#[inline(never)]
pub fn read_game(lexer: &mut Lexer, sheet: &mut Sheet) -> Reply {
    let mut reader = Reader {
        loose_end: sheet.tree.reset(true).and_then(|()| sheet.tree.add_loose_end())?,
        sheet,
        branches: List::new(NONE),
        is_after_move: true,
        commented: ROOT,
        offset: Some(0),
        lacks_fen: false,
        is_after_number: false,
    };
    reader.set_up(START.as_bytes())?;
    loop {
        let token = lexer.next();
        if token == Token::End {
            return reader.finish(lexer.open_comment != 0);
        }
        if let Err(reason) = reader.take(token, &lexer.text) {
            let (line, text) = (&mut lexer.source.shell.line, lexer.text.truncate(40));
            if let Token::Part(_) = token {
                let number = reader.sheet.position.move_number;
                line.add("move ").number(number.wrapping_add(reader.offset.unwrap_or(0)));
                line.add(" (").add(text.truncate(16)).add("): ");
            } else if token == Token::Tag && !is_named(text, b"FEN") {
                decode::to_cp437(text, line);
                line.add(": ");
            }
            while lexer.next() != Token::End {}
            return Err(reason);
        }
        reader.is_after_number = matches!(token, Token::Part(Part::Number(_)));
    }
}

impl Reader<'_> {
    #[inline(never)]
    fn set_up(&mut self, fen: &[u8]) -> Reply {
        let mut setup = Setup::BLANK;
        setup.read(fen)?;
        let outcome = self.sheet.recorded.0.filter(|_| self.sheet.start.side != 0);
        self.sheet.begin(&setup)?;
        self.sheet.recorded.0 = outcome;
        Ok(())
    }

    fn take(&mut self, token: Token, text: &TextBuf) -> Reply {
        let sheet = &mut *self.sheet;
        match token {
            Token::Tag if text.overflowed() => Err("the tag is too long"),
            Token::Tag => self.take_tag(text),
            Token::Fen => self.set_up(text),
            Token::Comment if self.is_after_move => {
                self.commented = sheet.node;
                sheet.tree.add_note(sheet.node, Place::After, text)
            }
            Token::Comment => {
                self.commented = self.loose_end;
                sheet.tree.add_note(self.loose_end, Place::Before, text)
            }
            Token::MoreComment => sheet.tree.add_note(self.commented, Place::Joined, text),
            Token::Open => {
                if !self.branches.push(sheet.node) {
                    return Err("variations lie over 64 deep");
                }
                self.is_after_move = false;
                if sheet.back() { Ok(()) } else { Err("a variation follows no move") }
            }
            Token::Close if self.is_after_number => Ok(()),
            Token::Close => self.close(),
            Token::Part(part) => self.take_part(part, text),
            Token::End => Ok(()),
        }
    }

    fn take_tag(&mut self, tag: &[u8]) -> Reply {
        let (mut shown, mut value) = (Text::<100>::new(), Text::<100>::new());
        let name = Tag::find(parse::word(&tag[1..]).0);
        if name.is_some() {
            write_value(tag, &mut shown);
        }
        let first_word = parse::word(&shown).0;
        match name {
            Some(Tag::Fen) if first_word.is_empty() => return Ok(()),
            Some(Tag::Fen) => {
                self.set_up(&shown)?;
                (self.sheet.has_fen, self.offset) = (true, None);
                return Ok(());
            }
            Some(Tag::SetUp) => {
                self.lacks_fen = first_word != b"0";
                return Ok(());
            }
            Some(Tag::Result) => {
                to_ascii(parse::split(tag, b'"').map_or(tag, |parts| parts.1), &mut value);
                if let Some(outcome) =
                    result_in(parse::trim(&value[..value.len().saturating_sub(2)]))
                {
                    self.sheet.recorded.0 = outcome;
                    return Ok(());
                }
            }
            None => {}
            _ if first_word.is_empty() => {}
            Some(Tag::Variant)
                if parse::keyword(first_word, ORDINARY).is_some()
                    && parse::split(&shown, b'9').is_none() => {}
            Some(Tag::Variant) => return Err("that is not ordinary chess"),
            Some(_) => return Err("only a FEN tag can set up the board"),
        }
        self.sheet.tree.add_note(ROOT, Place::Before, tag)
    }

    fn take_part(&mut self, part: Part, text: &[u8]) -> Reply {
        let sheet = &mut *self.sheet;
        match part {
            _ if self.lacks_fen && !sheet.has_fen => Err("there is a SetUp tag, but no FEN"),
            Part::Number(number) => {
                let offset = number.wrapping_sub(sheet.position.move_number);
                let is_right = *self.offset.get_or_insert(offset) == offset;
                if is_right { Ok(()) } else { Err("the number is wrong, or a move is missing") }
            }
            Part::Dots if self.is_after_number && sheet.position.side != BLACK => {
                Err("it is White's move")
            }
            Part::Dots => Ok(()),
            Part::Move => {
                let mv = read_move(&mut sheet.position, text);
                sheet
                    .add(mv.map_err(|reason| if reason == NO_MOVE { UNKNOWN } else { reason })?)?;
                sheet.tree.keep(sheet.node);
                sheet.tree.attach(self.loose_end, sheet.node, Place::Before);
                self.is_after_move = true;
                Ok(())
            }
            // An N behind a promotion is a knight that has lost its place, and no novelty.
            Part::Glyph(_)
                if text == b"N"
                    && (!self.is_after_move || sheet.tree.mv(sheet.node).promotion() != 0) =>
            {
                Err(UNKNOWN)
            }
            Part::Glyph(number) => sheet.tree.add_note(
                sheet.node,
                Place::After,
                Text::<4>::new().push(b'$').number(number.into()),
            ),
            Part::Result(outcome) => self.take_result(outcome),
            Part::Unknown if parse::keyword(text, NULL_MOVES).is_some() => {
                Err("a null move cannot be played")
            }
            Part::Unknown => Err(UNKNOWN),
        }
    }

    fn take_result(&mut self, outcome: Option<Outcome>) -> Reply {
        self.sheet.is_left_open = outcome.is_none();
        let recorded = &mut self.sheet.recorded.0;
        if outcome.is_some_and(|outcome| *recorded.get_or_insert(outcome) != outcome) {
            return Err("the Result tag says otherwise");
        }
        Ok(())
    }

    /// Ends a variation, and returns to the line that it came from.
    fn close(&mut self) -> Reply {
        let (branch, sheet) =
            (self.branches.pop().ok_or("a ) closes no variation")?, &mut *self.sheet);
        let fork = sheet.tree.parent(branch);
        if sheet.node == fork {
            sheet.tree.attach(self.loose_end, branch, Place::After);
        } else {
            sheet.tree.attach(self.loose_end, sheet.node, Place::After);
            sheet.judge();
        }
        while sheet.node != fork && sheet.back() {}
        sheet.enter(branch);
        self.is_after_move = false;
        Ok(())
    }

    fn finish(self, is_in_comment: bool) -> Reply {
        let sheet = self.sheet;
        if is_in_comment || !self.branches.is_empty() {
            return Err(NO_END);
        }
        sheet.tree.attach(self.loose_end, sheet.node, Place::After);
        sheet.judge();
        sheet.recorded.1 = sheet.node;
        if sheet.verdict().is_claim() && matches!(sheet.recorded.0, Some(Outcome::Win(_))) {
            sheet.tree.set_verdict(sheet.node, Verdict::InPlay);
        }
        sheet.tree.trim();
        Ok(())
    }
}
