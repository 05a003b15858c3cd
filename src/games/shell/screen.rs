//! The game on the full screen: drawing it after each change, and obeying keys and the mouse.

use super::dragging::wait_for_release;
use super::keys::{Keys, NEW_GAME};
use super::painters::Painters;
use super::prompts::CLOCK_GAP;
use super::record::GAME_OVER;
use super::scene::{Marks, Piece, Scene, Spot, Standing};
use super::sounds::{self, Sound};
use super::text::{panel, pause, status};
use super::{Game, PERSON, Rules, Shell, View};
use crate::games::Side;
use pilota::base::{Key, Text, TextBuf, parse};
use pilota::dos::mouse::{self, Button};
use pilota::{cp437, ui};

/// The ticks between the moves of two computers, so that a person can follow and stop them.
const MOVE_GAP: u8 = 6;

/// A view, the painter of its scenes, and what a person is in the middle of.
pub struct Screen<V: View> {
    view: V,
    painter: Painters<V::Board>,
    /// The spot that Enter would choose.
    cursor: Spot,
    /// The pieces on the board at the last drawing; a move that leaves fewer is a capture.
    pieces: Spot,
    /// Whether the piece under the cursor was in hand at the last drawing.
    is_holding: bool,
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
    pub const NEW: Self = Self {
        view: V::NEW,
        painter: Painters::NEW,
        cursor: 0,
        pieces: 0,
        is_holding: false,
        typed: Text::new(),
    };

    const KEYS: Keys = Keys(V::SHORTCUTS);

    /// Plays until the user leaves. The screen must be open.
    pub fn play(&mut self, game: &mut V::Game, shell: &mut Shell) {
        (shell.on_screen, shell.has_keyboard) = (true, true);
        while shell.exit_code.is_none() {
            self.draw(game, shell, true);
            if !shell.is_computers_turn(game) {
                self.take_input(game, shell);
                continue;
            }
            if !shell.has_person(game) {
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
        if !shell.hint.is_empty() {
            V::mark_hint(game, &shell.hint, &mut scene);
        }
        if is_blank {
            self.painter.clear();
            panel::draw_ground(Self::KEYS.count(), |index| Self::KEYS.get(index));
        }
        let is_new_game = !core::mem::replace(&mut shell.is_board_drawn, true);
        if is_new_game && !is_blank {
            self.painter.clear_board();
        }
        let is_blank = is_blank || is_new_game;
        if is_new_game || self.cursor >= scene.spots {
            self.cursor = scene.first_spot;
        }
        let under_cursor = scene.places.get(usize::from(self.cursor));
        self.is_holding = under_cursor.is_some_and(|place| place.marks.has(Marks::PICKED));
        if is_settled && (is_blank || shell.is_computers_turn(game)) {
            shell.show_status(b"");
        }
        let has_moved = core::mem::take(&mut shell.has_moved);
        self.view.illustrate(game, &scene, is_blank);
        self.painter.paint(&scene, is_blank, has_moved);
        let pieces = scene.places.iter().filter(|place| place.piece != Piece::NONE).count() as Spot;
        let is_capture = pieces < core::mem::replace(&mut self.pieces, pieces);
        panel::draw_notes(&scene.notes[..usize::from(V::NOTES)]);
        if !is_settled && !is_blank {
            return;
        }
        let standing = standing(game, shell);
        panel::draw_players(&scene, &standing, V::HAS_CLOCKS);
        let notes = V::NOTES + Painters::<V::Board>::LEGEND_ROWS;
        panel::draw_moves(&standing, notes, Self::KEYS.count(), V::Game::abridge);
        let outcome = standing.outcome;
        if V::HAS_CLOCKS {
            shell.on_tick = Some(run_clocks);
            run_clocks(shell);
            let is_running = outcome.is_none()
                && !shell.paused
                && shell.record.count() > 0
                && !shell.fallen_flags[game.turn().index()];
            shell.running_clock = is_running.then_some(game.turn());
        }
        let usual = match outcome {
            Some(_) => Sound::End,
            None if is_capture => Sound::Capture,
            None => Sound::Move,
        };
        if let Some(sound) = game.sound(usual).filter(|_| has_moved) {
            shell.sound(sound.tune());
        }
    }

    /// Reads keys until one has done something to the game.
    fn take_input(&mut self, game: &mut V::Game, shell: &mut Shell) {
        loop {
            self.draw_command_line(game, shell);
            self.painter.show_cursor(self.cursor, true);
            if core::mem::take(&mut shell.was_refused) {
                shell.sound(sounds::REFUSAL);
            }
            let key = loop {
                if !V::HAS_CLOCKS {
                    break ui::wait_key();
                }
                if game.bide(shell, self.typed.is_empty() && shell.message.is_empty()) {
                    return self.painter.show_cursor(self.cursor, false);
                }
                match shell.take_held_key().or_else(|| ui::wait_key_for(CLOCK_GAP.into())) {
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
        let mut line = Text::<80>::new();
        game.write_remark(&mut line);
        if !self.typed.is_empty() {
            status::show_typed(&self.typed);
        } else if !shell.message.is_empty() {
            status::show_message(&shell.message);
        } else if V::Game::KEEPS_MOVES && !line.is_empty() {
            status::show_message(&line);
        } else if shell.record.outcome(game).is_some() {
            status::show_advice(cp437!(
                "F4 starts a new game, and Alt+N at another level. Ctrl+← looks back."
            ));
        } else if shell.mover(game) != PERSON {
            status::show_advice(b"F6 lets the computer move.");
        } else {
            line.add("Your move: ").add(game.advice()).add(" Arrows and Enter, or click.");
            status::show_advice(&line);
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
            let count = shell.record.count();
            self.pick(game, shell);
            if key == Key::CLICK
                && shell.is_drawn
                && shell.is_board_drawn
                && shell.record.count() == count
            {
                self.follow_drag(game, shell);
            }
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
            let command = Self::KEYS.command_for(key);
            if command.is_empty() || self.typed.set(command).last() == Some(&b' ') {
                return false;
            }
        }
        self.obey_typed(game, shell);
        true
    }

    /// Chooses the spot under the cursor.
    #[inline(never)]
    fn pick(&mut self, game: &mut V::Game, shell: &mut Shell) {
        shell.message.clear();
        let reply = match game.outcome() {
            Some(_) => Err(GAME_OVER),
            None => self.view.pick(game, shell, self.cursor),
        };
        shell.report_refusal(reply);
    }

    /// After a press that did not finish a move, letting go on another spot chooses that too.
    fn follow_drag(&mut self, game: &mut V::Game, shell: &mut Shell) {
        self.draw(game, shell, true);
        let target = wait_for_release().and_then(|cell| self.painter.spot_at(cell));
        let Some(target) = target.filter(|&target| target != self.cursor) else { return };
        if !self.is_holding {
            // The press put down a piece that was in hand already.
            self.pick(game, shell);
        }
        // If that was a second, quick click, its press must not choose the spot again.
        mouse::pressed(Button::Left);
        self.cursor = target;
        self.pick(game, shell);
    }

    /// Obeys the command line, once a box has asked for whatever it lacks.
    fn obey_typed(&mut self, game: &mut V::Game, shell: &mut Shell) {
        let mut line = Text::<120>::new();
        line.add(parse::trim(&self.typed));
        self.typed.clear();
        self.view.cancel_pick(game);
        if parse::same(&line, NEW_GAME.as_bytes()) {
            let reply = shell.offer_new_game(game);
            return shell.report_refusal(reply);
        }
        if game.files_for(&line).is_none_or(|kinds| shell.ask_for_file(&mut line, kinds)) {
            shell.obey(game, &line);
        }
        while game.carry_on(shell) {
            self.draw(game, shell, false);
        }
    }
}

fn standing<'a, G: Game>(game: &G, shell: &'a Shell) -> Standing<'a> {
    let name = |side| match shell.player_at::<G>(game.seat_of(side)) {
        _ if game.seat_of(side) >= game.seats() => "",
        PERSON => "Person",
        level => G::LEVELS[usize::from(level - 1)].name,
    };
    let is_paired = game.seats() == 2;
    Standing {
        players: [name(Side::First), name(Side::Second)],
        turn: game.turn(),
        outcome: shell.record.outcome(game),
        moves: shell.record.moves(),
        plies: shell.record.count() + if is_paired { shell.record.opener() as u16 } else { 0 },
        is_paired,
    }
}

/// Charges the time since the last call to the side to move, and shows both clocks.
#[inline(never)]
fn run_clocks(shell: &mut Shell) {
    let now = shell.now();
    let passed = now.wrapping_sub(core::mem::replace(&mut shell.last_tick, now));
    if let Some(side) = shell.running_clock {
        let clock = &mut shell.clocks[side.index()];
        let was_counting_down = *clock < 0;
        *clock += i32::from(passed);
        if was_counting_down && *clock >= 0 {
            (*clock, shell.running_clock) = (0, None);
            shell.fallen_flags[side.index()] = true;
        }
    }
    panel::draw_clocks(&shell.clocks);
}
