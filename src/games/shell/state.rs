//! The shell's state, and the steps that commands and games are made of.

#[cfg(target_arch = "msp430")]
use super::Host as _;
use super::clock::Timer;
use super::host::HostRef;
use super::record::check_in_play;
use super::{Game, MoveText, Outcome, Record, Reply};
use pilota::base::{Random, Text, TextBuf, parse};

/// In [`Shell::players`]: no level of the computer, but a person.
pub const PERSON: u8 = 0;

/// Everything about a sitting that is not the game's own.
pub struct Shell<'a> {
    /// Who plays each side: [`PERSON`] or a level.
    pub players: [u8; 2],
    /// The level that the computer takes when it sits down.
    pub level: u8,
    /// The generator that `/SEED` seeds.
    pub random: Random,
    /// The ticks that each side has used on the screen. Set below zero, a clock counts down.
    pub clocks: [i32; 2],
    /// The line of output being built; [`say`](Self::say) ends it.
    pub line: Text<200>,
    pub(super) host: HostRef<'a>,
    pub(super) record: Record,
    pub(super) timer: Timer,
    /// The last line said on the screen.
    pub(super) message: Text<80>,
    pub(super) on_screen: bool,
    /// The computer does not take its turn until a move or `go`.
    pub(super) paused: bool,
    /// A person has moved since the game was begun, saved or loaded.
    pub(super) unsaved: bool,
    pub(super) exit_code: Option<u8>,
    #[cfg(target_arch = "msp430")]
    pub(super) screen: super::screen::Screen,
}

impl<'a> Shell<'a> {
    /// A shell for a line dialogue through `host`.
    #[allow(private_interfaces, reason = "on the 8086 only `run` has a host to give")]
    pub const fn new(host: HostRef<'a>) -> Self {
        Self {
            players: [PERSON; 2],
            level: 0,
            random: Random::ZERO,
            clocks: [0; 2],
            line: Text::new(),
            host,
            record: Record::NEW,
            timer: Timer::NEW,
            message: Text::new(),
            on_screen: false,
            paused: false,
            unsaved: false,
            exit_code: None,
            #[cfg(target_arch = "msp430")]
            screen: super::screen::Screen::NEW,
        }
    }

    /// The start and the moves of the game in hand.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Whether this is a line dialogue rather than the full screen.
    pub fn is_text(&self) -> bool {
        !self.on_screen
    }

    /// Makes this a line dialogue, as `/TEXT` does. For [`Game::argument`].
    pub fn use_text(&mut self) {
        self.on_screen = false;
    }

    /// Ends the program once the present command returns.
    pub fn quit(&mut self, exit_code: u8) {
        self.exit_code = Some(exit_code);
    }

    /// Adds `text` to [`line`](Self::line) and prints that, or shows it under the board.
    #[inline(always)]
    pub fn say<T: AsRef<[u8]> + ?Sized>(&mut self, text: &T) {
        self.say_bytes(text.as_ref());
    }

    #[inline(never)]
    fn say_bytes(&mut self, text: &[u8]) {
        self.line.add(text);
        if self.on_screen {
            self.message.set(&self.line);
        } else {
            self.host.print_line(&self.line);
        }
        self.line.clear();
    }

    /// Prints lines of text, or shows them in a window.
    #[inline(never)]
    pub fn page(&mut self, mut text: &[u8]) {
        #[cfg(target_arch = "msp430")]
        if self.on_screen {
            return self.show_page(text);
        }
        while !text.is_empty() {
            let line;
            (line, text) = parse::split(text, b'\n').unwrap_or((text, &[]));
            self.host.print_line(line);
        }
    }

    /// Reads a whole file, in any of the encodings that editors save plain text in.
    pub fn read_text_file(&mut self, path: &[u8], contents: &mut TextBuf) -> Reply {
        self.read_file(path, contents)?;
        super::saving::make_plain(contents);
        Ok(())
    }

    /// Reads a file as it is. One that does not fit makes `contents` overflow.
    pub fn read_file(&mut self, path: &[u8], contents: &mut TextBuf) -> Reply {
        self.host.read_file(path, contents).map_err(|cause| self.file_error(path, cause))
    }

    /// Writes a file, keeping the old one if that fails.
    pub fn write_file(&mut self, path: &[u8], contents: &[u8]) -> Reply {
        self.host.write_file(path, contents).map_err(|cause| self.file_error(path, cause))
    }

    /// The reason to give when the file `path` could not be used.
    #[inline(never)]
    pub fn file_error(&mut self, path: &[u8], cause: &[u8]) -> &'static str {
        self.line.add(path).add(": ").add(cause);
        ""
    }

    /// On the screen, asks before an unfinished game that was not saved is dropped.
    /// Pass the refusal on: it is silent.
    pub fn confirm_loss(&mut self, game: &impl Game) -> Reply {
        if self.unsaved && self.record.count() > 0 && game.outcome().is_none() {
            self.confirm("This game is not saved. Give it up?")?;
        }
        Ok(())
    }

    /// Takes the game's present position as the start of a new game.
    #[inline(never)]
    pub fn begin_game(&mut self, game: &mut impl Game) {
        self.record.begin(game);
        self.clocks = [0; 2];
        self.paused = self.is_text();
        self.unsaved = false;
        #[cfg(target_arch = "msp430")]
        self.screen.begin_game();
    }

    /// Plays a move of a set-up or a file: it is listed, but nobody answers it.
    pub fn replay_move(&mut self, game: &mut impl Game, typed: &[u8]) -> Reply {
        self.paused = true;
        self.record.play(game, typed)
    }

    /// Replays the blank-separated `moves`. A refusal names the move and keeps those before it.
    #[inline(never)]
    pub fn replay_moves(&mut self, game: &mut impl Game, mut moves: &[u8]) -> Reply {
        while !moves.is_empty() {
            let next;
            (next, moves) = parse::word(moves);
            self.replay_move(game, next).inspect_err(|_| {
                self.line.add("move ").number(self.record.count() + 1);
                self.line.add(" (").add(next.get(..16).unwrap_or(next)).add("): ");
            })?;
        }
        Ok(())
    }

    /// Plays a person's move; the computer answers once the command has returned.
    /// Moving for the computer changes seats with it.
    #[inline(never)]
    pub fn submit(&mut self, game: &mut impl Game, typed: &[u8]) -> Reply {
        let mover = game.turn();
        self.record.play(game, typed)?;
        (self.paused, self.unsaved) = (false, true);
        if self.players[mover.other().index()] == PERSON {
            self.players[mover.other().index()] = self.players[mover.index()];
            self.players[mover.index()] = PERSON;
        }
        self.after_move(game);
        Ok(())
    }

    fn after_move(&mut self, game: &mut impl Game) {
        game.moved(self);
        self.announce_end(game);
    }

    pub(super) fn announce_end(&mut self, game: &impl Game) {
        if self.is_text() && game.outcome().is_some() {
            self.line.add("over: ");
            self.say(match game.outcome() {
                Some(Outcome::Win(side)) => game.side_name(side),
                _ => b"draw",
            });
        }
    }

    pub(super) fn is_computers_turn(&self, game: &impl Game) -> bool {
        !self.paused && self.players[game.turn().index()] != PERSON && game.outcome().is_none()
    }

    /// Asks the computer for a move, without playing it.
    #[inline(never)]
    pub(super) fn think(
        &mut self,
        game: &mut impl Game,
        level: u8,
        ticks: u16,
        best: &mut TextBuf,
    ) -> Reply {
        check_in_play(game)?;
        self.show_status(b"Thinking (a key makes me move)");
        let mut random = Random::new(self.random.word());
        game.choose(level, self.timer(ticks), &mut random, best)
    }

    #[inline(never)]
    pub(super) fn play_computers_move<G: Game>(&mut self, game: &mut G) -> Reply {
        let level = self.players[game.turn().index()];
        let ticks = game.ticks_for_move(self, &G::LEVELS[usize::from(level - 1)]);
        let mut best = MoveText::new();
        self.think(game, level, ticks, &mut best)?;
        self.record.play(game, &best)?;
        if self.is_text() {
            self.line.add("move ");
            self.say(&best);
        }
        self.after_move(game);
        Ok(())
    }
}

/// Without a screen there is nobody to ask, to show progress to or to be interrupted by.
#[cfg(not(target_arch = "msp430"))]
impl Shell<'_> {
    /// On the screen, asks a question. Pass the refusal on: it is silent.
    pub fn confirm(&mut self, _question: &str) -> Reply {
        Ok(())
    }

    /// On the screen, shows `text` under the board at once.
    pub fn show_status(&mut self, _text: &[u8]) {}

    /// Whether a key was pressed; the key is used up.
    pub fn is_interrupted(&mut self) -> bool {
        false
    }

    /// Has the whole screen drawn afresh, as is needed after a box of the game's own.
    pub fn repaint(&mut self) {}

    pub(super) fn prompt(&mut self) {}
}
