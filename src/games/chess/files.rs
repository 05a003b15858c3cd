//! Loading and saving games.

use super::Chess;
use super::pgn::*;
use super::sheet::Sheet;
use crate::games::Reply;
use crate::games::shell::{PERSON, Shell};
use pilota::base::decode::Encoding;
use pilota::base::{Text, TextBuf, parse, path};
use pilota::dos;

/// What is to be done with a file.
#[derive(Clone, Copy)]
pub(super) enum Errand<'a> {
    /// Load the game with this number; with 0, offer a list.
    Load(u16),
    /// List a page of games from this number on.
    List(u16),
    /// List all games that mention a text.
    Find(&'a [u8]),
    /// Tell whether saving over it would lose nothing.
    Inspect,
    /// Add the game in hand at its end.
    Append,
}

type Answer = Result<bool, &'static str>;

pub(super) const NO_SUCH_GAME: &str = "the file has no such game, in PGN or FEN";

impl Chess {
    /// Opens a file and runs an errand in it. All go through here, so that there is one reader.
    #[inline(never)]
    pub(super) fn visit(&mut self, shell: &mut Shell, path: &[u8], errand: Errand) -> Answer {
        let mut buffer = [0; _];
        let mut lexer = Lexer::new(Source::open(shell, path, &mut buffer)?);
        let lexer = &mut lexer;
        if lexer.source.encoding != Encoding::Bytes {
            self.fetch_overlay(lexer.source.shell)?;
        }
        lexer.seek([0; _]);
        let mut reply = match errand {
            Errand::Load(number @ ..2) => self.take_game(lexer, path, number == 0),
            Errand::Inspect => self.inspect(lexer, path),
            _ => Ok(false),
        };
        if matches!(reply, Ok(false)) && !matches!(errand, Errand::Inspect) {
            self.fetch_overlay(lexer.source.shell)?;
            reply = self.visit_collection(lexer, path, errand).map(|()| true);
        }
        lexer.source.result.and(reply)
    }

    /// Loads the next game of a file, unless it `must_be_last` and is not. Returns whether it did.
    #[inline(never)]
    pub(super) fn take_game(
        &mut self,
        lexer: &mut Lexer,
        path: &[u8],
        must_be_last: bool,
    ) -> Answer {
        if !lexer.find_game() {
            return Err(NO_SUCH_GAME);
        }
        self.forget_search();
        let mut sheet = Sheet::BLANK;
        let reply = read_game(lexer, &mut sheet);
        if must_be_last && lexer.find_game() {
            lexer.source.shell.line.clear();
            return Ok(false);
        }
        lexer.source.result.and(reply)?;
        self.sheet = sheet;
        self.open_sheet();
        if !lexer.source.shell.is_text() && self.load_overlay().is_ok() {
            self.sheet.write_players(&mut self.players);
        }
        self.home.set(path);
        lexer.source.shell.begin_game(self);
        Ok(true)
    }

    /// A collection is refused outright, since one game must never take the place of many.
    fn inspect(&mut self, lexer: &mut Lexer, path: &[u8]) -> Answer {
        if !lexer.find_game() {
            return Ok(false);
        }
        // The game in hand has all the notes of the file that it came from.
        let (is_home, mut is_plain) = (parse::same(&self.home, path), true);
        let mut has_start = is_home;
        loop {
            let token = lexer.next();
            has_start |= matches!(token, Token::Tag | Token::Fen);
            is_plain &= match token {
                Token::End => break,
                Token::Tag => {
                    let name = parse::word(&lexer.text[1..]).0;
                    is_home
                        || parse::keyword(name, ROSTER)
                            .or(parse::keyword(name, "SetUp FEN"))
                            .is_some()
                }
                // An EPD's operations end in semicolons.
                Token::Fen => parse::split(&lexer.text, b';').is_none(),
                Token::Part(Part::Number(_) | Part::Dots | Part::Move | Part::Result(_)) => true,
                token => is_home && token != Token::Part(Part::Unknown),
            };
        }
        if lexer.find_game() {
            return Err("that file holds several games; choose another name");
        }
        Ok(is_plain && has_start && !lexer.has_heading)
    }

    /// Writes the game as PGN.
    #[inline(never)]
    pub(super) fn write_pgn(&self, shell: &Shell, sink: &mut dyn FnMut(&[u8])) {
        let mut defaults = Text::<40>::new();
        write_date(self.date, defaults.add("?|?|"));
        defaults.add("|?");
        for player in shell.players {
            defaults.add(if player == PERSON { "|?" } else { "|Pilota" });
        }
        write_game(&self.sheet, &defaults, sink);
    }

    /// Saves the game as PGN or, in a `.FEN` file, its position.
    #[inline(never)]
    pub(super) fn save_game(&mut self, shell: &mut Shell, path: &[u8]) -> Reply {
        let is_fen = parse::same(path::extension(path), b".fen");
        let written = dos::replace_file(path, &mut |file| {
            if is_fen {
                let mut fen = Text::<100>::new();
                self.sheet.position.write(&mut fen);
                file.line(&fen);
            } else {
                self.write_pgn(shell, &mut |text| _ = file.write(text));
            }
        });
        self.index.forget();
        written.map_err(|error| shell.file_error(path, error))?;
        if !is_fen {
            self.home.set(path);
        }
        Ok(())
    }
}

/// A PC without a clock starts in 1980, which is as good as no date.
fn write_date((year, month, day): (u16, u8, u8), out: &mut TextBuf) {
    if year <= 1980 {
        out.add("????.??.??");
    } else {
        out.number(year).push(b'.').padded(month.into(), 2, b'0').push(b'.').padded(
            day.into(),
            2,
            b'0',
        );
    }
}

/// Parts a line from the number that follows a file's name in it; 0 if there is none.
#[inline(never)]
pub(super) fn split_number(line: &[u8]) -> (&[u8], u16) {
    let (front, last) =
        line.split_at(line.iter().rposition(|&byte| byte == b' ').map_or(0, |at| at + 1));
    let front = parse::trim(front);
    match parse::number(last) {
        Some(number) if !front.is_empty() && !parse::same(front, b"load") => (front, number),
        _ => (line, 0),
    }
}
