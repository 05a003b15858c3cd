//! Loading `CHESS.OVL`, which has the code for all but playing, saving and loading a game.

use super::game::Chess;
use crate::games::shell::Shell;
use crate::games::{Reply, write_fault};
use pilota::dos::{self, Error, overlay};

pub(super) const OVERLAY: &str = "CHESS.OVL";

impl Chess {
    /// Loads the overlay. The hash table gives up its memory for that.
    #[inline(never)]
    pub(super) fn load_overlay(&mut self) -> dos::Result<()> {
        if !self.has_overlay {
            self.forget_search();
            overlay::load(OVERLAY.as_bytes())?;
            self.has_overlay = true;
            self.engine.learn_endings();
        }
        Ok(())
    }

    /// The same for a command, which is refused without it.
    #[inline(never)]
    pub(super) fn fetch_overlay(&mut self, shell: &mut Shell) -> Reply {
        if !self.has_overlay {
            shell.ask_for_disk(OVERLAY);
        }
        self.load_overlay().map_err(|error| {
            write_fault(OVERLAY, error, &mut shell.line);
            if error == Error::OUT_OF_MEMORY { "; try CHESS /PLAIN" } else { "" }
        })
    }
}
