//! Saved games, and replacing the game in hand without the risk of losing it.
//!
//! ```text
//! Pilota CONNECT4 1
//! start 7 6
//! players 0 3
//! 4 4 5
//! end
//! ```

use super::commands::parse_level;
use super::record::MOVE_BYTES;
use super::{Game, Reply, Shell};
use pilota::base::{Text, TextBuf, parse};

const VERSION: &str = "1";

/// Room for a saved game with a line for each move, which people may prefer.
type FileText = Text<{ MOVE_BYTES + 2000 }>;

impl Shell<'_> {
    /// Puts `name` into `path`, without quotes, and with `extension` if it has none.
    #[inline(never)]
    pub fn file_name(name: &[u8], extension: &str, path: &mut TextBuf) -> Reply {
        let mut has_extension = false;
        for &byte in name {
            match byte {
                b'"' => continue,
                b'.' => has_extension = true,
                b'\\' | b'/' => has_extension = false,
                _ => {}
            }
            path.push(byte);
        }
        if path.is_empty() {
            return Err("give the name of a file");
        }
        if !has_extension {
            path.add(extension);
        }
        if path.overflowed() { Err("the name of the file is too long") } else { Ok(()) }
    }

    pub(super) fn use_file<G: Game>(&mut self, game: &mut G, name: &[u8], is_load: bool) -> Reply {
        let mut path = Text::<79>::new();
        Self::file_name(name, G::EXTENSION, &mut path)?;
        if is_load {
            self.replace_game(game, &path, true)?;
        } else {
            game.save(self, &path)?;
        }
        self.unsaved = false;
        self.line.add(if is_load { "loaded " } else { "saved " });
        self.say(&path);
        Ok(())
    }

    /// Loads the file or sets up the position that `text` names, or keeps the game in hand.
    #[inline(never)]
    pub(super) fn replace_game<G: Game>(
        &mut self,
        game: &mut G,
        text: &[u8],
        is_file: bool,
    ) -> Reply {
        self.confirm_loss(game)?;
        let record = self.record.clone();
        let kept = (self.clocks, self.paused, self.unsaved);
        let replaced = if is_file { game.load(self, text) } else { self.set_up(game, text) };
        self.paused = true;
        if replaced.is_err() {
            self.record = record;
            (self.clocks, self.paused, self.unsaved) = kept;
            game.read_start(self.record.start())?;
            self.record.replay(game)?;
        }
        replaced
    }

    fn set_up<G: Game>(&mut self, game: &mut G, text: &[u8]) -> Reply {
        if G::POSITION_IS_MOVES {
            game.new_game();
            self.begin_game(game);
            return self.replay_moves(game, text);
        }
        game.read_start(text)?;
        self.begin_game(game);
        Ok(())
    }

    /// Saves the game in the shell's own format.
    #[inline(never)]
    pub fn save_record<G: Game>(&mut self, _game: &mut G, path: &[u8]) -> Reply {
        let mut text = FileText::new();
        text.add("Pilota ").add(G::NAME).push(b' ').add(VERSION);
        text.add("\r\nstart ").add(self.record.start()).add("\r\nplayers ");
        text.push(b'0' + self.players[0]).push(b' ').push(b'0' + self.players[1]).add("\r\n");
        let mut line_start = text.len();
        for &byte in self.record.moves() {
            if byte == b' ' && text.len() - line_start > 64 {
                line_start = text.add("\r\n").len();
            } else {
                text.push(byte);
            }
        }
        self.write_file(path, text.add("\r\nend\r\n"))
    }

    /// Loads a game in the shell's own format.
    #[inline(never)]
    pub fn load_record<G: Game>(&mut self, game: &mut G, path: &[u8]) -> Reply {
        let mut text = FileText::new();
        self.read_text_file(path, &mut text)?;
        let mut rest = text.as_bytes();
        let mut expect = |word: &str, refusal| {
            let found;
            (found, rest) = parse::word(rest);
            if parse::same(found, word.as_bytes()) { Ok(()) } else { Err(refusal) }
        };
        expect("Pilota", "that file is not a saved game")?;
        expect(G::NAME, "that file belongs to another game")?;
        expect(VERSION, "that file is from another version")?;
        if text.overflowed() {
            return Err("that file is too long");
        }
        let mut players = self.players;
        let mut has_started = false;
        while !rest.is_empty() {
            let line;
            (line, rest) = parse::split(rest, b'\n').unwrap_or((rest, &[]));
            let (word, value) = parse::word(line);
            match parse::keyword(word, "start players end") {
                _ if word.is_empty() => {}
                Some(0) => {
                    game.read_start(value)?;
                    self.begin_game(game);
                    has_started = true;
                }
                _ if !has_started => return Err("that file lacks its start line"),
                Some(1) => {
                    let (first, second) = parse::word(value);
                    players = [parse_level::<G>(first)?, parse_level::<G>(second)?];
                }
                Some(_) => {
                    self.players = players;
                    return Ok(());
                }
                None => self.replay_moves(game, line)?,
            }
        }
        Err("that file is cut short: it lacks its end line")
    }
}

/// Blanks out byte order marks, non-breaking spaces and comments, and drops UTF-16's zero bytes.
pub(super) fn make_plain(text: &mut TextBuf) {
    let mut kept = 0;
    let mut previous = b'\n';
    let mut in_comment = false;
    for at in 0..text.len() {
        let byte = match text[at] {
            0 => continue,
            b'\r' | b'\n' => b'\n',
            0x80.. => b' ',
            byte => byte,
        };
        in_comment = byte != b'\n' && (in_comment || (previous <= b' ' && byte == b'#'));
        if !in_comment {
            text[kept] = byte;
            kept += 1;
        }
        previous = byte;
    }
    text.truncate(kept);
}
