//! A turn entered on the board, square by square.

use super::Zrf;
use super::engine::Engine;
use super::limits::Square;
use crate::games::Reply;
use crate::games::shell::{MoveText, Shell};
use pilota::base::Text;

/// What has been picked of this turn. Its finished parts are played in the engine, and so are seen.
pub struct Picks {
    /// The square of the piece in hand, or 0.
    pub from: Square,
    text: MoveText,
}

impl Picks {
    pub const EMPTY: Self = Self { from: 0, text: MoveText::new() };

    /// The square to pick next for a legal part: where it starts, or once that is known its end.
    /// It is 0 for the parts of another piece, and a pass in mid-turn is the piece's own square.
    #[inline(never)]
    pub fn next_pick(&self, engine: &Engine, at: u16) -> Square {
        let (header, state) = (engine.header(at), &engine.state);
        match (header.from, header.to) {
            (_, 0) if state.parts != 0 => state.last_to,
            (from, to) if state.parts != 0 || from == self.from => to,
            (from, _) if self.from == 0 => from,
            _ => 0,
        }
    }

    pub fn pick(&mut self, game: &mut Zrf, shell: &mut Shell, square: Square) -> Reply {
        let engine = &mut game.engine;
        if engine.state.parts == 0 && engine.header(engine.state.list).to == 0 {
            return shell.submit(game, b"pass");
        }
        let Some(at) = self.part_for(engine, shell, square) else { return Ok(()) };
        if at == engine.state.top {
            return self.take_in_hand(engine, square);
        }
        if engine.state.parts == 0 {
            self.text.clear();
        }
        let mut goes_on = engine.play_and_write(at, &mut self.text);
        while goes_on && engine.is_implied() {
            goes_on = engine.play_and_write(engine.state.list, &mut self.text);
        }
        if goes_on {
            self.from = engine.state.last_to;
            shell.say("The turn goes on: pick the next square.");
            return Ok(());
        }
        engine.unplay();
        self.cancel(engine);
        let reply = shell.submit(game, &self.text);
        game.explain(shell, reply)
    }

    /// The part that ends on `square`, after asking if there are several; the list's end if there
    /// is none; or `None` if the question was not answered.
    #[inline(never)]
    fn part_for(&self, engine: &Engine, shell: &mut Shell, square: Square) -> Option<u16> {
        let fits = |at| {
            self.next_pick(engine, at) == square
                && (engine.state.parts != 0 || engine.header(at).from == self.from)
        };
        let (mut names, mut count) = (Text::<1200>::new(), 0);
        for at in engine.parts().filter(|&at| fits(at)) {
            engine.write_part(at, &mut names);
            names.push(b'\n');
            count += 1;
        }
        let choice = if count > 1 { shell.choose_line("Which move?", &names)? } else { 0 };
        Some(engine.parts().filter(|&at| fits(at)).nth(choice.into()).unwrap_or(engine.state.top))
    }

    fn take_in_hand(&mut self, engine: &Engine, square: Square) -> Reply {
        let can_move = engine.parts().any(|at| engine.header(at).from == square);
        if engine.state.parts != 0 || !can_move {
            return Err("pick a marked square; Esc starts the turn again");
        }
        self.from = if self.from == square { 0 } else { square };
        Ok(())
    }

    /// Takes back all that was picked, and returns whether there was anything.
    #[inline(never)]
    pub fn cancel(&mut self, engine: &mut Engine) -> bool {
        engine.abandon_turn();
        core::mem::take(&mut self.from) != 0
    }
}
