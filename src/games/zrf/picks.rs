//! A turn entered on the board, square by square.

use super::Zrf;
use super::chooser::choose;
use super::engine::part::{FROM, TO};
use crate::games::shell::{MoveText, Reply, Shell};
use pilota::base::Text;

/// What has been picked of this turn. Its finished parts are played in the engine, and so are seen.
pub struct Picks {
    /// The square of the piece in hand, or 0.
    pub from: u8,
    text: MoveText,
}

impl Picks {
    pub const EMPTY: Self = Self { from: 0, text: MoveText::new() };
}

impl Zrf {
    /// The square to pick next for a legal part: where it starts, or once that is known its end.
    /// It is 0 for the parts of another piece, and a pass in mid-turn is the piece's own square.
    #[inline(never)]
    pub(super) fn next_pick(&self, at: u16) -> u8 {
        let (header, state) = (self.engine.header(at), &self.engine.state);
        match (header[FROM], header[TO]) {
            (_, 0) if state.parts != 0 => state.last_to,
            (from, to) if state.parts != 0 || from == self.picks.from => to,
            (from, _) if self.picks.from == 0 => from,
            _ => 0,
        }
    }

    pub(super) fn pick_square(&mut self, shell: &mut Shell, square: u8) -> Reply {
        let Some(at) = self.part_for(shell, square) else { return Ok(()) };
        if at == self.engine.state.top {
            return self.take_in_hand(square);
        }
        if self.engine.state.parts == 0 {
            self.picks.text.clear();
        }
        let mut goes_on = self.engine.play_and_write(at, &mut self.picks.text);
        while goes_on && self.engine.is_implied() {
            goes_on = self.engine.play_and_write(self.engine.state.list, &mut self.picks.text);
        }
        if goes_on {
            self.picks.from = self.engine.state.last_to;
            shell.say("The turn goes on: pick the next square.");
            return Ok(());
        }
        self.engine.unplay();
        self.drop_picks();
        let text = self.picks.text;
        let reply = shell.submit(self, &text);
        self.explain(shell, reply)
    }

    /// The part that ends on `square`, after asking if there are several; the list's end if there
    /// is none; or `None` if the question was not answered.
    #[inline(never)]
    fn part_for(&self, shell: &mut Shell, square: u8) -> Option<u16> {
        let engine = &self.engine;
        let fits = |at| {
            self.next_pick(at) == square
                && (engine.state.parts != 0 || engine.header(at)[FROM] == self.picks.from)
        };
        let (mut names, mut count) = (Text::<600>::new(), 0);
        for at in engine.parts().filter(|&at| fits(at)) {
            engine.write_part(at, &mut names);
            names.push(b'\n');
            count += 1;
        }
        let choice = if count > 1 { choose(shell, "Which move?", &names)? } else { 0 };
        Some(engine.parts().filter(|&at| fits(at)).nth(choice.into()).unwrap_or(engine.state.top))
    }

    fn take_in_hand(&mut self, square: u8) -> Reply {
        let can_move = self.engine.parts().any(|at| self.engine.header(at)[FROM] == square);
        if self.engine.state.parts != 0 || !can_move {
            return Err("pick a marked square; Esc starts the turn again");
        }
        self.picks.from = if self.picks.from == square { 0 } else { square };
        Ok(())
    }

    /// Takes back all that was picked, and returns whether there was anything.
    #[inline(never)]
    pub(super) fn drop_picks(&mut self) -> bool {
        self.engine.abandon_turn();
        core::mem::take(&mut self.picks.from) != 0
    }
}
