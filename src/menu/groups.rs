//! The names of the groups, in the order in which they first appear.

use super::problem::Problem;
use pilota::base::parse;

/// The most groups in a menu.
pub const MAX_GROUPS: usize = 50;
/// How much of a group's name counts.
pub const GROUP_LENGTH: usize = 20;

/// Each name after its length, as the index stores them. The first without a length ends them.
pub struct Groups(pub [[u8; 1 + GROUP_LENGTH]; MAX_GROUPS]);

impl Groups {
    /// None.
    pub const NONE: Self = Self([[0; _]; _]);

    /// How many there are.
    #[inline(never)]
    pub fn count(&self) -> u8 {
        self.0.iter().take_while(|name| name[0] != 0).count() as u8
    }

    /// The name of group `number`, counted from 1; empty if there is none.
    #[inline]
    pub fn name(&self, number: u8) -> &[u8] {
        match self.0.get(usize::from(number).wrapping_sub(1)) {
            Some([length, name @ ..]) => &name[..usize::from(*length).min(GROUP_LENGTH)],
            None => &[],
        }
    }

    /// The number of the group with this name, which is added if it is new; 0 for no name.
    #[inline(never)]
    pub fn number(&mut self, name: &[u8]) -> Result<u8, Problem> {
        let name = &name[..name.len().min(GROUP_LENGTH)];
        if name.is_empty() {
            return Ok(0);
        }
        for ([length, known @ ..], number) in self.0.iter_mut().zip(1..) {
            let known = &mut known[..name.len()];
            if *length == 0 {
                *length = name.len() as u8;
                known.copy_from_slice(name);
            }
            if *length == name.len() as u8 && parse::same(known, name) {
                return Ok(number);
            }
        }
        Err(Problem::TooManyGroups)
    }
}
