//! Going into variations and out of them.

use crate::games::Reply;
use crate::games::chess::game::Chess;
use crate::games::chess::sheet::{NONE, ROOT};
use crate::games::shell::Shell;
use pilota::base::{Text, parse};

impl Chess {
    /// `line N` plays the Nth of those moves, and `line` offers them. `line 0` leaves a variation.
    #[inline(never)]
    pub(super) fn choose_line(&mut self, shell: &mut Shell, value: &[u8]) -> Reply {
        let mut choices = Text::<160>::new();
        let number = if !value.is_empty() {
            parse::number(value).ok_or("give the number of a line")?
        } else if shell.is_text() {
            self.sheet.write_choices(b' ', shell.line.add("lines: "));
            shell.say("");
            return Ok(());
        } else {
            self.sheet.write_choices(b'|', choices.add("Back to the main line|"));
            let items = choices.strip_suffix(b"|").unwrap_or(&choices);
            shell.choose_from(b"Lines", items, 1).ok_or("")?.into()
        };
        let tree = &self.sheet.tree;
        if number == 0 {
            let (mut node, mut fork) = (self.sheet.node, self.sheet.node);
            while node != ROOT {
                if tree.next(tree.parent(node)) != node {
                    fork = tree.parent(node);
                }
                node = tree.parent(node);
            }
            while self.sheet.node != fork && self.sheet.back() {}
        } else {
            let mut node = tree.next(self.sheet.node);
            for _ in 1..number {
                node = if node == NONE { break } else { tree.sibling(node) };
            }
            if !self.sheet.enter(node) {
                return Err("there is no such line here");
            }
        }
        shell.follow(self);
        shell.announce_end(self);
        Ok(())
    }
}
