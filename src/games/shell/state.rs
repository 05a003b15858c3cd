//! The shell's state, and its line of output.

use super::host::{Host, Machine};
use super::record::{MoveText, Record};
use super::timer::Timer;
use crate::games::Side;
use pilota::base::{Key, Random, Text};

/// In [`Shell::players`]: no level of the computer, but a person.
pub const PERSON: u8 = 0;

/// Everything about a sitting that is not the game's own.
pub struct Shell<'a> {
    /// Who plays each side: [`PERSON`] or a level.
    pub players: [u8; 2],
    /// The same for the seats after those, in a game that has any.
    pub further_players: [u8; 5],
    /// The level that the computer takes when it sits down.
    pub level: u8,
    /// The generator that `/SEED` seeds.
    pub random: Random,
    /// The ticks that each side has used on the screen. Set below zero, a clock counts down.
    pub clocks: [i32; 2],
    /// Whether each side's clock has counted down to zero, where it then stands.
    pub fallen_flags: [bool; 2],
    /// The line of output being built; [`say`](Self::say) ends it.
    pub line: Text<200>,
    /// Whether the board is to be text cells even where there is graphics, as `/PLAIN` asks.
    pub is_plain: bool,
    /// Whether there is to be no sound, as `/QUIET` asks.
    pub is_quiet: bool,
    pub(super) machine: Machine<'a>,
    pub(super) record: Record,
    pub(super) timer: Timer,
    /// The last line said on the screen.
    pub(super) message: Text<80>,
    /// Whether it was a refusal that has yet to be sounded.
    pub(super) was_refused: bool,
    /// The move that was advised in this position.
    pub(super) hint: MoveText,
    pub(super) on_screen: bool,
    /// The computer does not take its turn until a move or `go`.
    pub(super) paused: bool,
    /// A person has moved since the game was begun, saved or loaded.
    pub(super) unsaved: bool,
    /// The name that was last saved under.
    pub(super) last_saved: Text<79>,
    /// Whether that was a save of the game in hand.
    pub(super) was_game_saved: bool,
    pub(super) exit_code: Option<u8>,
    /// Whether keys are meant for this program, which they are not when input is redirected.
    pub(super) has_keyboard: bool,
    /// Whether the screen still holds the last drawing.
    pub(super) is_drawn: bool,
    /// The board shows the game in hand, and not an earlier one.
    pub(super) is_board_drawn: bool,
    /// Whether a move was made since the last drawing, so that its event is worth showing.
    pub(super) has_moved: bool,
    /// Keeps the clocks going. It is a pointer so that games without clocks lose their code.
    pub(super) on_tick: Option<fn(&mut Shell)>,
    pub(super) running_clock: Option<Side>,
    pub(super) last_tick: u16,
    /// A key that ended a game's use of the waiting time, and is still to be obeyed; or 0.
    pub(super) held_key: Key,
}

impl<'a> Shell<'a> {
    /// A shell for a line dialogue, through the PC's console or a `stand_in`.
    pub const fn new(stand_in: Option<&'a mut dyn Host>) -> Self {
        Self {
            players: [PERSON; 2],
            further_players: [PERSON; _],
            level: 0,
            random: Random::ZERO,
            clocks: [0; 2],
            fallen_flags: [false; 2],
            line: Text::new(),
            is_plain: false,
            is_quiet: false,
            machine: Machine(stand_in),
            record: Record::NEW,
            timer: Timer::new(0, 0),
            message: Text::new(),
            was_refused: false,
            hint: MoveText::new(),
            on_screen: false,
            paused: false,
            unsaved: false,
            last_saved: Text::new(),
            was_game_saved: false,
            exit_code: None,
            has_keyboard: false,
            is_drawn: false,
            is_board_drawn: false,
            has_moved: false,
            on_tick: None,
            // Not `None`, which is no zero byte and would put the whole shell into the file.
            running_clock: Some(Side::First),
            last_tick: 0,
            held_key: Key(0),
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

    /// Whether a person reads the answers, rather than a program that has redirected the input.
    pub fn has_keyboard(&self) -> bool {
        self.has_keyboard
    }

    /// The game in hand has something that no file has.
    pub fn note_change(&mut self) {
        self.unsaved = true;
    }

    /// A file has all of the game in hand.
    pub fn note_kept(&mut self) {
        self.unsaved = false;
    }

    /// Makes this a line dialogue, as `/TEXT` does. For `Game::argument`.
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
            self.machine.print_line(&self.line);
        }
        self.line.clear();
    }
}
