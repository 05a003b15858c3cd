//! PILOTA.OVL, which has the code that only collections need: an index file, the journal,
//! sorting, zips, long names and the helpers. `src/programs/pilota.rs` names its entries, and each is called only after [`load`].

use pilota::dos::{self, overlay};

/// The file's name.
pub const NAME: &[u8] = b"PILOTA.OVL";

/// Loads it, unless that has been done.
#[inline(never)]
pub fn load() -> dos::Result<()> {
    overlay::load(NAME)
}
