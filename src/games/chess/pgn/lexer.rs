//! Splits a file of PGN games, or of FEN lines, into tokens, and finds where games begin and end.

use super::source::{END, Mark, Source, is_in, stop};
use super::words::{Part, first_part, to_ascii};
use crate::games::chess::sheet::LONGEST_NOTE;
use pilota::base::{Text, parse};

/// What [`Lexer::next`] found. Its text is in [`Lexer::text`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token {
    /// A tag, made strict: `[Name "value"]`.
    Tag,
    /// A comment with its signs, or its first piece.
    Comment,
    /// The next piece of a long comment.
    MoreComment,
    /// A line that is a position, and so a whole game.
    Fen,
    Open,
    Close,
    Part(Part),
    /// The end of the game, or of the file.
    End,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Section {
    BetweenGames,
    Tags,
    Moves,
    /// Comments on the result's line still belong to its game.
    AfterResult,
}

pub struct Lexer<'a, 'b> {
    pub source: Source<'a, 'b>,
    /// Tags and comments stay UTF-8 if they are, so that they can be saved.
    pub text: Text<LONGEST_NOTE>,
    /// Whether text that is part of no game has been passed over.
    pub has_heading: bool,
    /// The class that ends the comment in hand, or 0.
    pub open_comment: u8,
    pub(super) section: Section,
    /// A second such tag begins another game, even if this one has no moves.
    pub(super) has_event: bool,
    /// The word in hand as the file has it.
    stored: Text<240>,
    /// The same as ASCII, and how much of it has been taken.
    pub(super) word: Text<250>,
    pub(super) taken: usize,
}

impl<'a, 'b> Lexer<'a, 'b> {
    #[inline(always)]
    pub fn new(source: Source<'a, 'b>) -> Self {
        Self {
            source,
            text: Text::new(),
            has_heading: false,
            open_comment: 0,
            section: Section::BetweenGames,
            has_event: false,
            stored: Text::new(),
            word: Text::new(),
            taken: 0,
        }
    }

    /// Goes to a place between games.
    #[inline(never)]
    pub fn seek(&mut self, mark: Mark) {
        self.source.seek(mark);
        self.end_game();
        self.open_comment = 0;
    }

    #[inline(never)]
    pub(super) fn end_game(&mut self) -> Token {
        (self.section, self.has_event) = (Section::BetweenGames, false);
        self.word.clear();
        Token::End
    }

    /// Passes over blanks, and returns whether a line has ended.
    #[inline(never)]
    fn skip_blanks(&mut self) -> bool {
        let mut is_new_line = false;
        while matches!(self.source.peek(), byte @ ..=b' ' if byte != END) {
            is_new_line |= is_in(self.source.take(), stop::LINE);
        }
        is_new_line
    }

    /// The next token.
    #[inline(never)]
    pub fn next(&mut self) -> Token {
        loop {
            self.text.clear();
            if self.open_comment != 0 && self.source.peek() != END {
                self.read_comment(self.open_comment);
                return Token::MoreComment;
            }
            if self.taken < self.word.len() {
                match self.next_part() {
                    Some(token) => return token,
                    None => continue,
                }
            }
            let (is_new_line, byte) = (self.skip_blanks(), self.source.peek());
            let is_comment = matches!(byte, b'{' | b';');
            match byte {
                _ if self.section == Section::AfterResult && (is_new_line || !is_comment) => break,
                END => break,
                b'{' | b';' => {
                    self.read_comment(if byte == b'{' { stop::BRACE } else { stop::LINE });
                    return Token::Comment;
                }
                b'[' if self.section == Section::Moves => break,
                b'[' => return self.read_tag(),
                b'%' if is_in(self.source.previous(), stop::LINE) => self.skip_line(),
                b'(' | b')' => {
                    self.source.take();
                    return if byte == b'(' { Token::Open } else { Token::Close };
                }
                _ if self.read_word() => return Token::Fen,
                _ => {}
            }
        }
        self.end_game()
    }

    #[inline(never)]
    fn skip_line(&mut self) {
        while !is_in(self.source.peek(), stop::LINE) {
            self.source.take_until(stop::LINE, self.text.clear());
        }
    }

    /// Takes the next word in hand. If it begins a FEN, reads that line instead and says so.
    fn read_word(&mut self) -> bool {
        let stored = self.stored.clear();
        if !is_in(stored.push(self.source.take())[0], stop::WORD) {
            self.source.take_until(stop::WORD, stored);
        }
        self.taken = 0;
        to_ascii(stored, self.word.clear());
        if self.section != Section::BetweenGames || !is_placing(&self.word) {
            return false;
        }
        self.source.take_until(stop::LINE, stored.clear());
        to_ascii(stored, self.text.add(&self.word));
        self.word.clear();
        self.section = Section::AfterResult;
        true
    }

    fn next_part(&mut self) -> Option<Token> {
        let rest = self.word.get(self.taken..)?;
        let (part, length) = first_part(rest);
        self.text.add(rest).truncate(length);
        self.taken += length;
        let part = part?;
        self.section = Section::Moves;
        if let Part::Result(_) = part {
            // Some end a variation with a result, which is then only a remark.
            self.word.clear();
            let mark = self.source.mark();
            self.skip_blanks();
            if self.source.peek() == b')' {
                self.text.insert(0, b'{');
                self.text.push(b'}');
                return Some(Token::Comment);
            }
            self.source.seek(mark);
            self.section = Section::AfterResult;
        }
        Some(Token::Part(part))
    }

    /// Reads a comment up to the first byte of `class`, or as much of it as fits.
    #[inline(never)]
    fn read_comment(&mut self, class: u8) {
        self.source.take_until(class, &mut self.text);
        let byte = self.source.peek();
        self.open_comment = if class == stop::LINE && is_in(byte, class) { 0 } else { class };
        if byte == b'}' && self.text.len() < LONGEST_NOTE {
            self.text.push(self.source.take());
            self.open_comment = 0;
        }
    }

    /// Reads a tag whose brackets, quotes or escapes may be missing.
    #[inline(never)]
    fn read_tag(&mut self) -> Token {
        let mark = self.source.mark();
        self.text.push(self.source.take());
        self.skip_blanks();
        self.source.take_until(stop::WORD, &mut self.text);
        if parse::same(&self.text, b"[Event") && core::mem::replace(&mut self.has_event, true) {
            self.seek(mark);
            return Token::End;
        }
        let is_new_line = self.skip_blanks();
        let is_quoted = self.source.peek() == b'"';
        if is_quoted {
            self.source.take();
        } else if self.section == Section::BetweenGames && self.source.peek() == b']' {
            return Token::Part(Part::Unknown);
        }
        self.section = Section::Tags;
        self.text.add(" \"");
        if is_quoted || !is_new_line {
            self.read_value(is_quoted);
        }
        self.text.add("\"]");
        Token::Tag
    }

    fn read_value(&mut self, is_quoted: bool) {
        let (start, tag, source) = (self.text.len(), &mut *self.text, &mut self.source);
        while !tag.overflowed() {
            source.take_until(stop::TAG, tag);
            match source.peek() {
                b'\\' => {
                    source.take();
                    let is_escape = matches!(source.peek(), b'"' | b'\\');
                    tag.push(b'\\').push(if is_escape { source.take() } else { b'\\' });
                }
                b'"' => {
                    source.take();
                    let mark = source.mark();
                    while source.peek() <= b' ' && source.take() != END {}
                    if source.peek() == b']' {
                        source.take();
                        return;
                    }
                    source.seek(mark);
                    tag.add("\\\"");
                }
                b']' if !is_quoted => {
                    source.take();
                    break;
                }
                byte if is_in(byte, stop::LINE) => break,
                _ => _ = tag.push(source.take()),
            }
        }
        // It was not closed properly, so what should have closed it is in the value.
        for closing in [&b" "[..], b"]", b"\\\"", "”".as_bytes()] {
            if tag.len() >= start + closing.len() && tag.ends_with(closing) {
                tag.truncate(tag.len() - closing.len());
            }
        }
        if tag.get(start..).is_some_and(|value| value.starts_with("“".as_bytes())) {
            (0..3).for_each(|_| tag.remove(start));
        }
    }

    /// Goes to the start of the next game, past any heading. Returns `false` at the file's end.
    #[inline(never)]
    pub fn find_game(&mut self) -> bool {
        // Comments before a game belong to it, unless a heading follows them.
        let (mut comments, mut is_line_start) = (None, true);
        loop {
            is_line_start |= self.skip_blanks();
            let mark = self.source.mark();
            if self.source.peek() == END {
                return false;
            }
            if self.source.peek() == b'#' && is_line_start {
                self.skip_line();
                self.has_heading = true;
                continue;
            }
            let is_game = self.source.rest().starts_with(b"[Event \"")
                || match self.next() {
                    Token::Comment | Token::MoreComment => {
                        comments = comments.or(Some(mark));
                        continue;
                    }
                    Token::Tag => is_line_start || self.text.len() > 2 && self.has_quotes(mark),
                    Token::Fen => true,
                    Token::Part(Part::Move) if is_line_start => !self.is_title(true),
                    Token::Part(Part::Number(number)) if is_line_start || number == 1 => {
                        self.has_move_next() && !self.is_title(is_line_start)
                    }
                    _ => false,
                };
            self.seek(comments.filter(|_| is_game).unwrap_or(mark));
            if is_game {
                return true;
            }
            self.source.take();
            self.source.take_until(stop::WORD, self.text.clear());
            (comments, is_line_start, self.has_heading) = (None, false, true);
        }
    }

    /// Whether the tag at `mark` has a quote where it should.
    fn has_quotes(&mut self, mark: Mark) -> bool {
        self.seek(mark);
        self.source.take_until(stop::TAG, self.text.clear());
        self.source.peek() == b'"'
    }

    fn has_move_next(&mut self) -> bool {
        loop {
            match self.next() {
                Token::Part(Part::Dots) | Token::Close | Token::Comment | Token::MoreComment => {}
                token => return token == Token::Part(Part::Move),
            }
        }
    }

    /// After what may be a first move: whether it is rather part of a title above some tags.
    #[inline(never)]
    fn is_title(&mut self, mut is_clean: bool) -> bool {
        for _ in 0..12 {
            match self.next() {
                Token::Part(Part::Unknown) => is_clean = false,
                Token::Part(Part::Result(_)) => break,
                Token::End => return !is_clean && self.source.peek() == b'[',
                _ => {}
            }
        }
        false
    }
}

/// Whether a word is meant as the first field of a FEN, rather than as a date or an address.
fn is_placing(word: &[u8]) -> bool {
    let mut slashes = 0;
    for byte in word {
        match byte {
            b'/' => slashes += 1,
            b'.' | b':' => return false,
            _ => {}
        }
    }
    slashes > 3
}
