//! Changing floppies while the PC runs.

use std::fs;
use std::path::Path;

use super::Session;
use crate::agent::Floppy;
use crate::geometry::Geometry;
use crate::machine::{fill_slot, slot};
use crate::{Error, Result, fail};

/// DOS takes a floppy for the same if it used it within two seconds, which no hand can beat.
const CHANGE_SECONDS: f64 = 2.5;

impl Session {
    /// Changes the floppy in a booted DOS's drive A: or B:, which takes 2.5 seconds. Unless it is
    /// `protected`, the guest's writes change the file.
    pub fn insert(&mut self, letter: char, image: impl AsRef<Path>, protected: bool) -> Result {
        let (letter, image) = (letter.to_ascii_uppercase(), image.as_ref());
        let Some((outgoing, was_protected)) = self.machine.floppy_in(letter) else {
            fail!("this PC has no floppy drive {letter}:");
        };
        Geometry::of_floppy(image)?;
        self.run_for(CHANGE_SECONDS)?;
        let floppy = if self.machine.boots {
            Floppy::open(image, protected, false)?
        } else if !self.machine.changes_floppies {
            fail!("only a booted DOS, or a script's, sees a change of floppy");
        } else if protected != was_protected {
            fail!("the emulator's own DOS needs a drive's floppies all protected or all writable");
        } else {
            let slot = slot(self.agent.emulator.work(), letter);
            if !protected {
                let size = Geometry::of_floppy(&outgoing)?.bytes();
                fs::write(&outgoing, &fs::read(&slot)?[..size]).map_err(Error::at(&outgoing))?;
                self.machine = self.machine.clone().floppy(letter, image);
            }
            fill_slot(&slot, image)?;
            Floppy::open(&slot, protected, true)?
        };
        self.agent.insert(usize::from(letter == 'B'), floppy);
        Ok(())
    }
}
