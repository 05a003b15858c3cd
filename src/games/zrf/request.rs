//! What the command line asks for.

use super::sources::Disk;
use crate::games::shell::{FileName, Shell};
use pilota::base::{Arg, Args, parse};
use pilota::dos::{self, File, Path};

/// The file, and what to do with it.
pub struct Request {
    /// As the user named it, and where it was found.
    pub name: Path,
    pub path: Path,
    /// The game wanted, from 1; 0 to ask.
    pub variant: u16,
    pub is_check: bool,
}

impl Request {
    pub const EMPTY: Self =
        Self { name: Path::new(), path: Path::new(), variant: 0, is_check: false };

    pub fn argument(
        &mut self,
        shell: &mut Shell,
        argument: Arg,
        rest: &mut Args,
    ) -> Result<bool, &'static str> {
        match argument {
            Arg::Word(name) if self.name.is_empty() => {
                let mut file = FileName::NONE;
                file.read(name, ".ZRF")?;
                self.name.set(&file.path);
            }
            Arg::Switch(name) if parse::same(name, b"check") => {
                self.is_check = true;
                shell.use_text();
            }
            Arg::Switch(name) if parse::same(name, b"variant") => {
                let Some(Arg::Word(digits)) = rest.next() else { return Err(NO_VARIANT) };
                self.variant = variant_number(digits)?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Finds the file, which may also lie beside the program.
    #[inline(never)]
    pub fn find(&mut self) -> dos::Result<()> {
        self.path.set(&self.name);
        File::open(&self.name).map(drop).or_else(|error| {
            dos::beside_program(&self.name, &mut self.path);
            File::open(&self.path).map(drop).map_err(|_| error)
        })
    }

    /// The file that was found, and those beside it.
    #[inline(never)]
    pub fn disk(&self) -> Disk<'_> {
        Disk::new(&self.name, &self.path)
    }
}

pub const NO_VARIANT: &str = "there is no such variant";

pub fn variant_number(digits: &[u8]) -> Result<u16, &'static str> {
    parse::number(digits).filter(|&number| number != 0).ok_or(NO_VARIANT)
}
