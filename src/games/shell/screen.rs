//! The full screen: keys, the mouse and the line under the board.

use super::cursor::Cursor;
use super::view::{BOARD_HEIGHT, BRIGHT};
use super::{PERSON, Reply, Shell, Side, View, panel};
use pilota::base::{Key, Text, TextBuf};
use pilota::dos::{clock, console, keyboard, video};
use pilota::ui::{self, Style};

/// The ticks between the moves of two computers, so that a person can follow and stop them.
const MOVE_GAP: u8 = 6;

/// The ticks between two looks at the clocks while the computer thinks.
const CLOCK_GAP: u8 = 8;

/// What the shell knows about the screen.
pub(super) struct Screen {
    cursor: Cursor,
    typed: Text<120>,
    /// Whether the screen still holds the last drawing.
    is_drawn: bool,
    /// Whether the cursor has been placed in this game.
    is_placed: bool,
    /// Whether keys are meant for this program, which they are not when input is redirected.
    pub(super) has_keyboard: bool,
    /// Keeps the clocks going. It is a pointer so that games without clocks lose their code.
    pub(super) on_tick: Option<fn(&mut Shell)>,
    pub(super) running: Option<Side>,
    pub(super) last_tick: u16,
}

impl Screen {
    pub(super) const NEW: Self = Self {
        cursor: Cursor::NEW,
        typed: Text::new(),
        is_drawn: false,
        is_placed: false,
        has_keyboard: false,
        on_tick: None,
        // Not `None`, which is no zero byte and would put the whole shell into the file.
        running: Some(Side::First),
        last_tick: 0,
    };

    pub(super) fn begin_game(&mut self) {
        (self.is_drawn, self.is_placed, self.running) = (false, false, None);
    }
}

/// Applies a typed character or Backspace to `line`; `false` for any other key.
#[inline(never)]
pub fn type_into(line: &mut TextBuf, key: Key) -> bool {
    match key.character() {
        Some(character) => _ = line.push(character),
        None if key == Key::BACKSPACE => _ = line.pop(),
        None => return false,
    }
    true
}

/// Lets `ticks` pass, or fewer if a key is waiting.
#[inline(never)]
fn pause(ticks: u8) {
    for _ in 0..ticks {
        let start = clock::seed();
        if keyboard::waiting() {
            return;
        }
        while clock::seed() == start {}
    }
}

impl Shell<'_> {
    /// Has the whole screen drawn afresh, as is needed after a box of the game's own.
    pub fn repaint(&mut self) {
        self.screen.is_drawn = false;
    }

    /// On the screen, asks a question. Pass the refusal on: it is silent.
    #[inline(never)]
    pub fn confirm(&mut self, question: &str) -> Reply {
        if self.is_text() {
            return Ok(());
        }
        self.repaint();
        if ui::confirm("", question) { Ok(()) } else { Err("") }
    }

    /// On the screen, shows `text` under the board at once.
    #[inline(never)]
    pub fn show_status(&mut self, text: &[u8]) {
        if self.on_screen {
            ui::field(0, BOARD_HEIGHT, 80, BRIGHT, text);
        }
    }

    /// Whether a key was pressed; the key is used up. Esc also stops two computers.
    #[inline(never)]
    pub fn is_interrupted(&mut self) -> bool {
        if !self.screen.has_keyboard {
            return false;
        }
        if (clock::seed() as u8).is_multiple_of(CLOCK_GAP) {
            self.tick();
        }
        let key = ui::poll_key();
        self.paused |= matches!(key, Some(Key::ESCAPE | Key::CTRL_C));
        key.is_some()
    }

    fn tick(&mut self) {
        if let Some(on_tick) = self.screen.on_tick {
            on_tick(self);
        }
    }

    pub(super) fn prompt(&mut self) {
        if self.screen.has_keyboard {
            console::print("> ");
        }
    }

    pub(super) fn show_page(&mut self, text: &[u8]) {
        ui::help("", text);
        self.repaint();
    }

    pub(super) fn play_on_screen<G: View>(&mut self, game: &mut G) {
        while self.exit_code.is_none() {
            self.draw(game);
            if !self.is_computers_turn(game) {
                self.take_input(game);
                continue;
            }
            if !self.players.contains(&PERSON) {
                self.show_status(b"A key stops the game.");
                pause(MOVE_GAP);
                self.paused = self.is_interrupted();
            }
            if !self.paused {
                self.let_computer_move(game);
            }
        }
    }

    fn draw<G: View>(&mut self, game: &mut G) {
        let mut is_blank = !core::mem::replace(&mut self.screen.is_drawn, true);
        if is_blank {
            panel::draw_background::<G>();
        }
        let is_placed = core::mem::replace(&mut self.screen.is_placed, true);
        if !is_placed || self.screen.cursor.spot >= game.spot_count() {
            self.screen.cursor.spot = game.first_spot();
        }
        self.show_status(b"");
        loop {
            game.draw(core::mem::take(&mut is_blank));
            let Some(ticks) = game.next_frame() else { break };
            pause(ticks);
        }
        self.draw_panel(game);
    }

    /// Reads keys until one has done something to the game.
    fn take_input<G: View>(&mut self, game: &mut G) {
        loop {
            self.draw_command_line(game);
            self.screen.cursor.show(game, true);
            let key = loop {
                if !G::HAS_CLOCKS {
                    break ui::wait_key();
                }
                match ui::wait_key_for(CLOCK_GAP.into()) {
                    Some(key) => break key,
                    None => self.tick(),
                }
            };
            self.screen.cursor.show(game, false);
            video::hide_cursor();
            self.message.clear();
            if self.obey_key(game, key) {
                return;
            }
        }
    }

    fn draw_command_line(&mut self, game: &impl View) {
        let typed = self.screen.typed.as_bytes();
        if !typed.is_empty() {
            let visible = typed.get(typed.len().saturating_sub(77)..).unwrap_or_default();
            ui::field(0, BOARD_HEIGHT, 80, Style::SELECTED, ">");
            return video::show_cursor(
                ui::put(2, BOARD_HEIGHT, Style::SELECTED, visible),
                BOARD_HEIGHT,
            );
        }
        let advice = if game.outcome().is_some() {
            "F4 starts a new game."
        } else if self.players[game.turn().index()] != PERSON {
            "F6 lets the computer move."
        } else {
            "Your move: use the arrows and Enter, click, or type a move or command."
        };
        let (style, text) = match self.message.as_bytes() {
            [] => (Style::PLAIN, advice.as_bytes()),
            message => (BRIGHT, message),
        };
        ui::field(0, BOARD_HEIGHT, 80, style, text);
    }

    /// Returns whether the game may have changed.
    fn obey_key<G: View>(&mut self, game: &mut G, key: Key) -> bool {
        let is_typing = !self.screen.typed.is_empty();
        if !is_typing && (game.key(self, key) || (key == Key::ESCAPE && game.cancel_pick())) {
            return true;
        }
        let is_pick = match key {
            Key::ENTER | Key::SPACE => !is_typing,
            Key::CLICK => {
                let (x, y) = ui::pointer();
                game.spot_at(x, y).map(|spot| self.screen.cursor.spot = spot).is_some()
            }
            Key::UP | Key::DOWN | Key::LEFT | Key::RIGHT => {
                self.screen.cursor.follow(game, key);
                return false;
            }
            _ => false,
        };
        if is_pick {
            self.screen.typed.clear();
            let reply = super::record::check_in_play(game)
                .and_then(|()| game.pick(self, self.screen.cursor.spot));
            self.report_refusal(reply);
            return true;
        }
        if is_typing && key == Key::ESCAPE {
            self.screen.typed.clear();
            return false;
        }
        if key != Key::ENTER {
            let command = panel::command_for::<G>(key);
            if type_into(&mut self.screen.typed, key) || command.is_empty() {
                return false;
            }
            if self.screen.typed.set(command).last() == Some(&b' ') {
                return false;
            }
        }
        let line = self.screen.typed;
        self.screen.typed.clear();
        game.cancel_pick();
        self.obey(game, &line);
        true
    }
}
