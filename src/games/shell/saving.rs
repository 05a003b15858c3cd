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
use super::{FileName, Game, Shell, TextFile};
use crate::games::Reply;
use pilota::base::{Text, parse};

/// The versions of the format. Only a game that ends in the shell's `resign` needs the second.
const VERSIONS: &str = "1 1.1";

/// Room for all the moves of a game on one line, even with two blanks between them.
const LONGEST_LINE: usize = MOVE_BYTES + 1500;

/// Room for a saved game as it is written.
type FileText = Text<{ MOVE_BYTES + 400 }>;

crate::keywords! {
    /// The words that begin a line which holds no moves.
    enum Heading { Start = "start", Players = "players", End = "end" }
}

impl Shell<'_> {
    pub(super) fn use_file<G: Game>(&mut self, game: &mut G, typed: &[u8], is_load: bool) -> Reply {
        let mut name = FileName::NONE;
        name.read(typed, G::EXTENSION)?;
        if is_load {
            self.replace_game(game, &name.path, true)?;
        } else {
            if self.is_taken(&name)? {
                let is_own = game.owns_file(self, &name.path)?;
                self.allow_replacing(&name, is_own, self.was_game_saved)?;
            }
            game.save(self, &name.path)?;
            self.note_saved(&name, true);
        }
        self.unsaved = false;
        self.line.add(if is_load { "loaded " } else { "saved " });
        self.say(&name.path);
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
        if G::KEEPS_MOVES {
            if is_file { game.load(self, text) } else { self.set_up(game, text) }?;
            self.follow(game);
            return Ok(());
        }
        let record = self.record.clone();
        let kept = (self.clocks, self.paused, self.unsaved, self.was_game_saved);
        let replaced = if is_file { game.load(self, text) } else { self.set_up(game, text) };
        self.paused = true;
        if replaced.is_err() {
            self.record = record;
            (self.clocks, self.paused, self.unsaved, self.was_game_saved) = kept;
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
    pub fn save_record<G: Game>(&mut self, game: &mut G, path: &[u8]) -> Reply {
        let mut text = FileText::new();
        text.add("Pilota ").add(G::NAME).add(if self.record.has_resigned() {
            " 1.1"
        } else {
            " 1"
        });
        text.add("\r\nstart ").add(self.record.start()).add("\r\nplayers");
        for seat in 0..game.seats().max(2) {
            text.push(b' ').push(b'0' + self.player_at::<G>(seat));
        }
        let mut line_start = text.add("\r\n").len();
        for &byte in self.record.moves() {
            if byte == b' ' && text.len() - line_start > 64 {
                line_start = text.add("\r\n").len();
            } else {
                text.push(byte);
            }
        }
        self.write_file(path, text.add("\r\nend\r\n"))
    }

    /// Whether a file is this game's, in the shell's own format and of this version.
    #[inline(never)]
    pub fn is_record<G: Game>(&mut self, path: &[u8]) -> Result<bool, &'static str> {
        let (mut buffer, mut line) = ([0; _], Text::<80>::new());
        TextFile::open(self, path, &mut buffer)?.next_line(self, &mut line)?;
        Ok(check_heading::<G>(&line).is_ok())
    }

    /// Loads a game in the shell's own format.
    #[inline(never)]
    pub fn load_record<G: Game>(&mut self, game: &mut G, path: &[u8]) -> Reply {
        let (mut buffer, mut line) = ([0; _], Text::<LONGEST_LINE>::new());
        let mut file = TextFile::open(self, path, &mut buffer)?;
        file.next_line(self, &mut line)?;
        check_heading::<G>(&line)?;
        let (mut players, mut further, mut has_started) =
            (self.players, self.further_players, false);
        loop {
            if !file.next_line(self, &mut line)? {
                return Err("that file is too long");
            }
            let (word, value) = parse::word(&line);
            match Heading::find(word) {
                _ if word.is_empty() => {
                    return Err("that file is cut short: it lacks its end line");
                }
                Some(Heading::Start) => {
                    game.read_start(value)?;
                    self.begin_game(game);
                    has_started = true;
                }
                _ if !has_started => return Err("that file lacks its start line"),
                Some(Heading::Players) => {
                    let (first, mut second) = parse::word(value);
                    if game.seats() > 2 {
                        let mut rest;
                        (second, rest) = parse::word(second);
                        for player in &mut further[..usize::from(game.seats() - 2)] {
                            let level;
                            (level, rest) = parse::word(rest);
                            *player = parse_level::<G>(level)?;
                        }
                    }
                    players = [parse_level::<G>(first)?, parse_level::<G>(second)?];
                }
                Some(Heading::End) => {
                    self.players = players;
                    if G::MOST_SEATS > 2 {
                        self.further_players = further;
                    }
                    return Ok(());
                }
                None => self.replay_moves(game, parse::trim(&line))?,
            }
        }
    }
}

/// Checks the first line of a saved game.
#[inline(never)]
fn check_heading<G: Game>(line: &[u8]) -> Reply {
    let (mark, rest) = parse::word(line);
    let (name, rest) = parse::word(rest);
    if !parse::same(mark, b"Pilota") {
        Err("that file is not a saved game")
    } else if !parse::same(name, G::NAME.as_bytes()) {
        Err("that file belongs to another game")
    } else if parse::keyword(rest, VERSIONS).is_none() {
        Err("that file is from another version")
    } else {
        Ok(())
    }
}
