//! Keeping the matchboxes in a file, and recalling them.

use super::Melole;
use super::graph::{self, FIRST_HEXAPAWN};
use super::strategy::{self, StrategyFile};
use crate::games::Reply;
use crate::games::shell::{FileName, Shell, TextFile};
use pilota::base::{Text, TextBuf, parse};

pub(super) const UNSAVED: &str = "What MELOLE has learnt is not kept. Give it up?";

#[inline(never)]
fn has_extension(path: &[u8], extension: &[u8; 4]) -> bool {
    path.last_chunk::<4>().is_some_and(|end| parse::same(end, extension))
}

pub(super) fn is_strategy_file(path: &[u8]) -> bool {
    has_extension(path, b".STR") || has_extension(path, b".HXP")
}

/// Reads the bytes of a file for evens, or the words of one for hexapawn.
#[inline(never)]
fn read(shell: &mut Shell, path: &[u8], is_hexapawn: bool, file: &mut TextBuf) -> Reply {
    if !is_hexapawn {
        return shell.read_file(path, file);
    }
    let (mut buffer, mut line) = ([0; _], Text::<100>::new());
    let mut lines = TextFile::open(shell, path, &mut buffer)?;
    loop {
        lines.next_line(shell, &mut line)?;
        if line.is_empty() || file.add(&line).push(b' ').overflowed() {
            return Ok(());
        }
    }
}

impl Melole {
    #[inline(never)]
    pub(super) fn confirm_forgetting(&self, shell: &mut Shell, is_hexapawn: bool) -> Reply {
        if self.unsaved[usize::from(is_hexapawn)] {
            shell.confirm(UNSAVED.as_bytes())
        } else {
            Ok(())
        }
    }

    /// Recalls or keeps the boxes of one game: the file's extension says which, or else the game
    /// in hand.
    #[inline(never)]
    pub(super) fn use_strategy_file(
        &mut self,
        shell: &mut Shell,
        name: &FileName,
        is_recall: bool,
    ) -> Reply {
        let (path, mut file) = (name.path.as_bytes(), StrategyFile::new());
        let is_hexapawn =
            has_extension(path, b".HXP") || (self.is_hexapawn() && !has_extension(path, b".STR"));
        if is_recall {
            self.confirm_forgetting(shell, is_hexapawn)?;
            read(shell, path, is_hexapawn, &mut file)?;
            if is_hexapawn {
                strategy::read_hexapawn(&mut self.learner, &file)?;
            } else {
                strategy::read_evens(&mut self.learner, &file)?;
            }
        } else {
            if shell.is_taken(name)? {
                read(shell, path, is_hexapawn, &mut file)?;
                let is_own = if is_hexapawn {
                    strategy::hexapawn_letters(&file).is_some()
                } else {
                    strategy::is_evens(&file)
                };
                shell.allow_replacing(name, is_own, true)?;
            }
            self.write_strategy(is_hexapawn, file.clear());
            shell.write_file(path, &file)?;
            shell.note_saved(name, false);
        }
        self.unsaved[usize::from(is_hexapawn)] = false;
        shell.line.add(if is_recall { "recalled " } else { "kept " });
        shell.say(path);
        Ok(())
    }

    fn write_strategy(&self, is_hexapawn: bool, file: &mut TextBuf) {
        if is_hexapawn {
            return strategy::write_hexapawn(&self.learner, file);
        }
        // What was learnt with more counters than are in play now is kept too.
        let mut count = self.count;
        for node in 2 * count..FIRST_HEXAPAWN {
            if self.learner.boxes[usize::from(node)] != graph::fresh(node) {
                count = graph::counters_left(node);
            }
        }
        strategy::write_evens(&self.learner, count, file);
    }
}
