//! The computer's moves against a bare king.

use super::book::{Book, FILE};
use super::engine::hunt::{Hunters, squares_of};
use super::game::Chess;
use super::sheet::ROOT;
use crate::games::search::Clock;
use crate::games::write_fault;
use pilota::base::List;

impl Chess {
    /// Lets the engine hunt, if this is an ending that the book has a guide for. Returns whether it did.
    #[inline(never)]
    pub(super) fn hunt_king(&mut self, clock: &mut dyn Clock) -> bool {
        let (tree, position) = (&self.sheet.tree, &self.sheet.position);
        let Some(hunters) = Hunters::of(position) else { return false };
        let mut guide = [[0; _]; _];
        if let Err(error) =
            Book::open().and_then(|mut book| book.read_guide(hunters as u8, &mut guide))
        {
            write_fault(FILE, error, self.mind.book_remark.clear());
            return false;
        }
        let (mut before, mut node, mut earlier) =
            (position.clone(), self.sheet.node, List::<_, 50>::new([0; _]));
        loop {
            if before.side == position.side {
                earlier.push(squares_of(&before, position.side));
            }
            if node == ROOT || before.quiet_plies == 0 {
                break;
            }
            before.take_back(tree.mv(node), tree.undo(node));
            node = tree.parent(node);
        }
        self.mind.is_ready = false;
        self.engine.hunt(position, &guide, &earlier, clock);
        true
    }
}
