//! A PC that runs freely, for a person to play.

use std::time::Duration;

use crate::agent::Agent;
use crate::{Key, Machine, Result, Screen, cp437};

/// A PC whose clock never stops. Dropping it ends the emulator.
pub struct Live(Agent);

impl Machine {
    /// Starts the PC without a window and runs DOS `commands`; it switches itself off after them.
    pub fn start_live(&self, commands: &[&str]) -> Result<Live> {
        let mut agent = self.clone().turbo(false).start()?.agent;
        let batch = [&["@echo off", "cls"], commands, &["exit\n"]].concat().join("\n");
        std::fs::write(agent.emulator.work().join("GO.BAT"), cp437::encode(&batch)?)?;
        agent.queue(&"Y:GO\n".chars().map(Key::typing).collect::<Result<Vec<_>>>()?);
        agent.release();
        Ok(Live(agent))
    }
}

impl Live {
    /// Queues a key. Returns false if 255 are waiting already.
    pub fn press(&mut self, key: Key) -> bool {
        self.0.queue(&[key]) == 1
    }

    /// Moves the mouse to a cell. Bit 0 of `buttons` is the left one, bit 1 the right.
    pub fn mouse(&mut self, row: usize, column: usize, buttons: u16) {
        self.0.set_mouse((column * 8, row * 8), buttons);
    }

    /// The screen, if the guest has copied it since the last call. Call this often: it also passes
    /// keys to a busy guest.
    pub fn refresh(&mut self) -> Option<Screen> {
        if self.0.queued() > 0 {
            self.0.force_key();
        }
        self.0.fresh_screen()
    }

    /// Whether the emulator still runs. Fails if it ended badly.
    pub fn is_running(&mut self) -> Result<bool> {
        match self.0.emulator.listen(Duration::ZERO) {
            Err(_) if self.0.emulator.has_quit() => Ok(false),
            heard => heard.map(|()| true),
        }
    }
}
