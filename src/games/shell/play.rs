//! The course of a game: its beginning, and the moves of people, files and the computer.

use super::{Game, MoveText, PERSON, Shell};
use crate::games::{Outcome, Reply};
use pilota::base::parse;

impl Shell<'_> {
    /// On the screen, asks before an unfinished game that was not saved is dropped.
    /// Pass the refusal on: it is silent.
    pub fn confirm_loss(&mut self, game: &impl Game) -> Reply {
        if self.unsaved && self.record.count() > 0 && self.record.outcome(game).is_none() {
            self.confirm(b"This game is not saved. Give it up?")?;
        }
        Ok(())
    }

    /// Takes the game's present position as the start of a new game.
    #[inline(never)]
    pub fn begin_game(&mut self, game: &mut impl Game) {
        self.record.begin(game);
        self.hint.clear();
        self.clocks = [0; 2];
        self.paused = self.is_text();
        (self.unsaved, self.was_game_saved) = (false, false);
        (self.is_board_drawn, self.running_clock) = (false, None);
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
    /// Of two seats, moving for the computer changes seats with it.
    #[inline(never)]
    pub fn submit(&mut self, game: &mut impl Game, typed: &[u8]) -> Reply {
        let (mover, is_duel) = (game.turn(), game.seats() == 2 && game.seat().is_some());
        self.record.play(game, typed)?;
        (self.paused, self.unsaved) = (false, true);
        if is_duel && self.players[mover.other().index()] == PERSON {
            self.players[mover.other().index()] = self.players[mover.index()];
            self.players[mover.index()] = PERSON;
        }
        self.after_move(game);
        Ok(())
    }

    fn after_move(&mut self, game: &mut impl Game) {
        self.hint.clear();
        if !self.record.has_resigned() {
            self.has_moved = true;
            game.moved(self);
        }
        self.announce_end(game);
    }

    /// In a dialogue, tells that the game is over, if it is.
    pub fn announce_end(&mut self, game: &impl Game) {
        let outcome = self.record.outcome(game);
        if self.is_text() && outcome.is_some() {
            self.line.add("over: ");
            self.say(match outcome {
                Some(Outcome::Win(side)) => game.side_name(side),
                _ => b"draw",
            });
        }
    }

    pub(super) fn is_computers_turn(&self, game: &impl Game) -> bool {
        !self.paused && self.mover(game) != PERSON && self.record.outcome(game).is_none()
    }

    /// Has the computer move, whoever's seat it is.
    #[inline(never)]
    pub fn play_computers_move<G: Game>(&mut self, game: &mut G) -> Reply {
        let level = self.mover(game);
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
