//! Loading and saving PGN and FEN. A file is read as a stream, so it may be of any size.

mod plain;
mod scanner;
mod tags;

use super::board::START;
use super::{Chess, game};
use crate::games::shell::{PERSON, Rules, Shell};
use crate::games::{Reply, Side};
use pilota::base::{Text, TextBuf, parse, path};
use pilota::dos::{self, Reader, Writer};
use scanner::{RESULTS, Scanner, Tag, Token};
pub use tags::Tags;

const SECTOR: usize = 512;

/// The games in one page of a file's list.
const PAGE: u16 = 16;
type Page = Text<{ PAGE as usize * 70 }>;

/// Lets `work` scan a file.
#[inline(always)]
fn scan(
    shell: &mut Shell,
    path: &[u8],
    work: impl FnOnce(&mut Shell, &mut Scanner) -> Reply,
) -> Reply {
    let mut buffer = [0; 512];
    let file = dos::open_saved(path).map_err(|error| shell.file_error(path, error))?;
    if file.is_device() {
        return Err("that is the name of a device");
    }
    let mut reader = Reader::new(file, &mut buffer);
    let reply = work(shell, &mut Scanner::new(&mut || reader.next_byte()));
    reader.result().map_err(|error| shell.file_error(path, error)).and(reply)
}

/// Passes over games until `count` have ended. Returns `false` if the file ends first.
#[inline(never)]
fn skip_games(scanner: &mut Scanner, mut count: u16) -> bool {
    while count > 0 {
        match scanner.next() {
            Token::GameEnd => count -= 1,
            Token::FileEnd => return false,
            _ => {}
        }
    }
    true
}

/// Describes the next page of games, numbered from `first`, and returns how many there were.
#[inline(never)]
fn read_page(scanner: &mut Scanner, first: u16, separator: u8, page: &mut TextBuf) -> u16 {
    page.clear();
    let (mut count, mut about) = (0, Text::<60>::new());
    while count < PAGE {
        match scanner.next() {
            Token::Tag(tag) if tag >= Tag::White => {
                about.add(if tag == Tag::Black { " - " } else { "  " });
                scanner.show(24, &mut about);
            }
            // A game without those tags is known by its first moves.
            Token::Move if about.len() < 30 && !about.starts_with(b"  ") => {
                about.push(b' ').add(&scanner.text);
            }
            Token::GameEnd => {
                about.iter_mut().filter(|byte| **byte == b'|').for_each(|byte| *byte = b' ');
                page.number(first.saturating_add(count)).push(b'.').add(&about).push(separator);
                about.clear();
                count += 1;
            }
            Token::FileEnd => break,
            _ => {}
        }
    }
    count
}

/// Lists a page of a file's games from number `first`, or with 0 all, unless there is only one.
/// On the screen it returns the one chosen, and otherwise the first listed.
#[inline(never)]
pub(super) fn offer_games(
    shell: &mut Shell,
    path: &[u8],
    mut first: u16,
) -> Result<u16, &'static str> {
    let (mut page, is_optional) = (Page::new(), first == 0);
    first = first.max(1);
    scan(shell, path, |shell, scanner| {
        skip_games(scanner, first - 1);
        loop {
            let count =
                read_page(scanner, first, if shell.is_text() { b'\n' } else { b'|' }, &mut page);
            match (count, first) {
                (0 | 1, 1) if is_optional => return Ok(()),
                (0, _) => return Err("the file has no more games"),
                _ if shell.is_text() => {
                    shell.page(&page);
                    return Ok(());
                }
                _ => {}
            }
            if count == PAGE {
                page.add("More...|");
            }
            page.pop();
            let chosen = u16::from(shell.choose(path, &page).ok_or("")?);
            first = first.saturating_add(chosen);
            if chosen < PAGE {
                return Ok(());
            }
        }
    })?;
    Ok(first)
}

/// Whether a file holds no more than a save would: one position, or one game with the usual tags
/// and no notes. A collection is refused, since one game must never take the place of many.
pub(super) fn is_as_saved(shell: &mut Shell, path: &[u8]) -> Result<bool, &'static str> {
    scan(shell, path, |_, old| {
        if skip_games(old, 2) {
            Err("that file holds several games; choose another name")
        } else {
            Ok(())
        }
    })?;
    plain::is_plain(shell, path)
}

impl Chess {
    /// Loads the game that [`Tags::wanted`] names.
    #[inline(never)]
    pub(super) fn load_game(&mut self, shell: &mut Shell, path: &[u8]) -> Reply {
        let number = match core::mem::take(&mut self.tags.wanted) {
            0 => offer_games(shell, path, 0)?,
            // Whoever means a name with a blank in it must see how it was understood.
            wanted if dos::open_saved(path).err() == Some(dos::Error::FILE_NOT_FOUND) => {
                shell.line.add("there is no ").add(path).add(" to take game ").number(wanted);
                return Err(" from");
            }
            wanted => wanted,
        };
        let mut values = [Text::new(); _];
        let reply = scan(shell, path, |shell, scanner| {
            skip_games(scanner, number - 1);
            self.read_game(shell, scanner, &mut values)
        });
        if reply.is_ok() {
            self.tags.values = values;
            self.unclaimed_plies = self.moves.len();
            self.replay();
        }
        reply
    }

    fn read_game(
        &mut self,
        shell: &mut Shell,
        scanner: &mut Scanner,
        tags: &mut [Text<60>],
    ) -> Reply {
        scanner.is_cut_short = false;
        self.open_file_game(shell, START.as_bytes())?;
        loop {
            match scanner.next() {
                Token::Tag(Tag::Fen) => self.open_file_game(shell, &scanner.text)?,
                Token::Tag(tag) => _ = tags[tag as usize].set(&scanner.text),
                Token::Move => shell.replay_move(self, &scanner.text).inspect_err(|_| {
                    self.copy_to_draft();
                    shell.line.add("move ").number(self.draft.move_number).add(" (");
                    shell.line.add(scanner.text.truncate(16)).add("): ");
                })?,
                _ if scanner.is_cut_short => return Err("a comment or variation has no end"),
                Token::GameEnd if scanner.text.is_empty() => return Ok(()),
                Token::GameEnd => {
                    tags[Tag::Result as usize].set(&scanner.text);
                    return Ok(());
                }
                Token::FileEnd => return Err("the file has no such game, in PGN or FEN"),
            }
        }
    }

    #[inline(never)]
    fn open_file_game(&mut self, shell: &mut Shell, fen: &[u8]) -> Reply {
        self.read_start(fen)?;
        self.unclaimed_plies = usize::MAX;
        self.replay();
        shell.begin_game(self);
        Ok(())
    }

    /// Saves the game as PGN or, in a `.FEN` file, its position.
    #[inline(never)]
    pub(super) fn save_game(&mut self, shell: &mut Shell, path: &[u8]) -> Reply {
        let written = dos::replace_file(path, &mut |file| {
            let mut text = Text::<{ SECTOR + 400 }>::new();
            if parse::same(path::extension(path), b".fen") {
                self.write_fen(&mut text);
            } else {
                self.write_pgn(shell, &mut text, file);
            }
            file.write(text.add("\r\n"));
        });
        written.map_err(|error| shell.file_error(path, error))
    }

    /// Passes `out` on to the `file` whenever a sector's worth of lines has gathered.
    fn write_pgn(&self, shell: &Shell, out: &mut TextBuf, file: &mut Writer) {
        let mut end_line = |out: &mut TextBuf| {
            if out.add("\r\n").len() >= SECTOR {
                file.write(out);
                out.clear();
            }
            out.len()
        };
        // A resignation that was loaded stands as long as the moves do.
        let loaded = self.tags.values[Tag::Result as usize].as_bytes();
        let outcome = shell.record().outcome(self);
        let is_kept = self.moves.len() == self.unclaimed_plies && outcome.is_none();
        let result = if is_kept && parse::keyword(loaded, RESULTS).is_some() {
            loaded
        } else {
            game::result(outcome)
        };
        for (&tag, value) in Tag::ALL.iter().zip(&self.tags.values) {
            let player = shell.players.get((tag as usize).wrapping_sub(Tag::White as usize));
            out.push(b'[').add(tag.word()).add(" \"").add(match player {
                _ if tag == Tag::Result => result,
                _ if !value.is_empty() => value,
                Some(&level) if level != PERSON => b"Pilota",
                _ if tag == Tag::Date => b"????.??.??",
                _ => b"?",
            });
            end_line(out.add("\"]"));
        }
        if !self.is_from_opening {
            out.add("[SetUp \"1\"]\r\n[FEN \"").add(shell.record().start()).add("\"]\r\n");
        }
        let mut line_start = end_line(out);
        let (mut number, mut side) = (self.start.move_number, shell.record().opener());
        let mut moves = shell.record().board_moves();
        if side == Side::Second && !moves.is_empty() {
            out.number(number).add("... ");
        }
        while !moves.is_empty() {
            let next;
            (next, moves) = parse::word(moves);
            match side {
                Side::First => _ = out.number(number).add(". "),
                Side::Second => number += 1,
            }
            side = side.other();
            if out.add(next).len() - line_start > 62 {
                line_start = end_line(out);
            } else {
                out.push(b' ');
            }
        }
        out.add(result).add("\r\n");
    }
}
