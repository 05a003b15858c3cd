//! The game on the full screen: drawing it after each change, and obeying keys and the mouse.

use super::prompts::CLOCK_GAP;
use super::record::check_in_play;
use super::scene::{Scene, Shortcut, Standing};
use super::text::{Painter, panel, pause, status};
use super::{Game, PERSON, Rules, Shell, View};
use crate::games::Side;
use pilota::base::{Key, Text, TextBuf};
use pilota::ui;

/// The ticks between the moves of two computers, so that a person can follow and stop them.
const MOVE_GAP: u8 = 6;

/// The keys that every game has.
static COMMON_KEYS: [Shortcut; 11] = [
    Shortcut::new(Key::F1, "F1 Help", "help"),
    Shortcut::new(Key::F2, "F2 Save", "save "),
    Shortcut::new(Key::F3, "F3 Load", "load "),
    Shortcut::new(Key::F4, "F4 New", "reset"),
    Shortcut::new(Key::F5, "F5 Hint", "hint"),
    Shortcut::new(Key::F6, "F6 Go", "go"),
    Shortcut::new(Key::F7, "F7 Player 1", "player 1"),
    Shortcut::new(Key::F8, "F8 Player 2", "player 2"),
    Shortcut::new(Key::F9, "F9 Undo", "undo"),
    Shortcut::new(Key::F10, "F10 Redo", "redo"),
    Shortcut::new(Key::ESCAPE, "Esc Quit", "quit"),
];

/// A view, the painter of its scenes, and what a person is in the middle of.
pub struct Screen<V: View> {
    view: V,
    painter: Painter<V::Board>,
    /// The spot that Enter would choose.
    cursor: u8,
    typed: Text<120>,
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

impl<V: View> Screen<V> {
    /// All zero bytes, for a static.
    pub const NEW: Self =
        Self { view: V::NEW, painter: Painter::NEW, cursor: 0, typed: Text::new() };

    const KEYS: u8 = (COMMON_KEYS.len() + V::SHORTCUTS.len()) as u8;

    /// Plays until the user leaves. The screen must be open.
    pub fn play(&mut self, game: &mut V::Game, shell: &mut Shell) {
        (shell.on_screen, shell.has_keyboard) = (true, true);
        while shell.exit_code.is_none() {
            self.draw(game, shell, true);
            if !shell.is_computers_turn(game) {
                self.take_input(game, shell);
                continue;
            }
            if !shell.players.contains(&PERSON) {
                shell.show_status(b"A key stops the game.");
                pause(MOVE_GAP);
                shell.paused = shell.is_interrupted();
            }
            if !shell.paused {
                shell.let_computer_move(game);
            }
        }
    }

    /// Draws the game. Unless it `is_settled`, a command is still at work and has the bottom row.
    #[inline(never)]
    fn draw(&mut self, game: &V::Game, shell: &mut Shell, is_settled: bool) {
        let mut scene = Scene::default();
        self.view.describe(game, &mut scene);
        scene.sides = [game.side_name(Side::First), game.side_name(Side::Second)];
        let is_blank = !core::mem::replace(&mut shell.is_drawn, true);
        if is_blank {
            panel::draw_ground(Self::KEYS, Self::shortcut);
        }
        let is_placed = core::mem::replace(&mut shell.is_cursor_placed, true);
        if !is_placed || self.cursor >= scene.spots {
            self.cursor = scene.first_spot;
        }
        if is_settled {
            shell.show_status(b"");
        }
        self.painter.paint(&scene, is_blank, core::mem::take(&mut shell.has_moved));
        panel::draw_notes(&scene.notes[..usize::from(V::NOTES)]);
        if !is_settled && !is_blank {
            return;
        }
        let standing = standing(game, shell);
        panel::draw_players(&scene, &standing, V::HAS_CLOCKS);
        panel::draw_moves(&standing, V::NOTES + Painter::<V::Board>::LEGEND_ROWS, Self::KEYS);
        if V::HAS_CLOCKS {
            shell.on_tick = Some(run_clocks);
            run_clocks(shell);
            let is_running = game.outcome().is_none() && shell.record.count() > 0;
            shell.running_clock = is_running.then_some(game.turn());
        }
    }

    /// The common keys, and after them the game's own.
    #[inline(never)]
    fn shortcut(index: u8) -> &'static Shortcut {
        let index = usize::from(index);
        COMMON_KEYS.get(index).unwrap_or_else(|| &V::SHORTCUTS[index - COMMON_KEYS.len()])
    }

    /// The command that a key, or a click on its label, stands for; empty if there is none.
    fn command_for(key: Key) -> &'static str {
        let key = if key == Key::CTRL_C { Key::ESCAPE } else { key };
        let clicked = panel::key_at(ui::pointer(), Self::KEYS).filter(|_| key == Key::CLICK);
        for index in 0..Self::KEYS {
            let shortcut = Self::shortcut(index);
            if shortcut.key == key || clicked == Some(index) {
                return shortcut.command;
            }
        }
        ""
    }

    /// Reads keys until one has done something to the game.
    fn take_input(&mut self, game: &mut V::Game, shell: &mut Shell) {
        loop {
            self.draw_command_line(game, shell);
            self.painter.show_cursor(self.cursor, true);
            let key = loop {
                if !V::HAS_CLOCKS {
                    break ui::wait_key();
                }
                match ui::wait_key_for(CLOCK_GAP.into()) {
                    Some(key) => break key,
                    None => shell.tick(),
                }
            };
            self.painter.show_cursor(self.cursor, false);
            status::end_typing();
            shell.message.clear();
            if self.obey_key(game, shell, key) {
                return;
            }
        }
    }

    fn draw_command_line(&self, game: &V::Game, shell: &Shell) {
        if !self.typed.is_empty() {
            status::show_typed(&self.typed);
        } else if !shell.message.is_empty() {
            status::show_message(&shell.message);
        } else if game.outcome().is_some() {
            status::show_advice("F4 starts a new game.");
        } else if shell.players[game.turn().index()] != PERSON {
            status::show_advice("F6 lets the computer move.");
        } else {
            status::show_advice(
                "Your move: use the arrows and Enter, click, or type a move or command.",
            );
        }
    }

    /// Returns whether the game may have changed.
    fn obey_key(&mut self, game: &mut V::Game, shell: &mut Shell, key: Key) -> bool {
        let is_typing = !self.typed.is_empty();
        if !is_typing
            && (self.view.key(game, shell, key)
                || key == Key::ESCAPE && self.view.cancel_pick(game))
        {
            return true;
        }
        let is_pick = match key {
            Key::ENTER | Key::SPACE => !is_typing,
            Key::CLICK => self.painter.spot_at(ui::pointer()).map(|at| self.cursor = at).is_some(),
            Key::UP | Key::DOWN | Key::LEFT | Key::RIGHT => {
                self.cursor = self.painter.neighbour(self.cursor, key);
                return false;
            }
            _ => false,
        };
        if is_pick {
            self.typed.clear();
            let reply = check_in_play(game).and_then(|()| self.view.pick(game, shell, self.cursor));
            shell.report_refusal(reply);
            return true;
        }
        if is_typing && key == Key::ESCAPE {
            self.typed.clear();
            return false;
        }
        if key != Key::ENTER {
            if type_into(&mut self.typed, key) {
                return false;
            }
            let command = Self::command_for(key);
            if command.is_empty() || self.typed.set(command).last() == Some(&b' ') {
                return false;
            }
        }
        let line = self.typed;
        self.typed.clear();
        self.view.cancel_pick(game);
        shell.obey(game, &line);
        while game.carry_on(shell) {
            self.draw(game, shell, false);
        }
        true
    }
}

fn standing<'a, G: Game>(game: &G, shell: &'a Shell) -> Standing<'a> {
    let name = |player| match player {
        PERSON => "Person",
        level => G::LEVELS[usize::from(level - 1)].name,
    };
    Standing {
        players: [name(shell.players[0]), name(shell.players[1])],
        turn: game.turn(),
        outcome: game.outcome(),
        moves: shell.record.moves(),
        plies: shell.record.count() + shell.record.opener() as u16,
    }
}

/// Charges the time since the last call to the side to move, and shows both clocks.
#[inline(never)]
fn run_clocks(shell: &mut Shell) {
    let now = shell.now();
    let passed = now.wrapping_sub(core::mem::replace(&mut shell.last_tick, now));
    if let Some(side) = shell.running_clock {
        shell.clocks[side.index()] += i32::from(passed);
    }
    panel::draw_clocks(&shell.clocks);
}
